"""Hidden things, and who knows each of them.

A card is a small int, its kind. An audience is a bit mask of seats. `draw`, `peek`, `reveal` and `give`
are the only ways for a card to become known, so views, undo limits and samples can be derived from here.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Final

from paddock.engine.chance import Chance, Stream
from paddock.engine.int_lists import count_below

EVERYONE: Final = 0xFFFF
SPECTATOR: Final = 0x8000
MOST_SEATS: Final = 15

# A zone stores `kind << KIND | audience`, in tuples, so that a clone shares them.
KIND: Final = 16


def audience_of(seat: int | None) -> int:
    return SPECTATOR if seat is None else 1 << seat


class Zone:
    """A place for face-down cards. `audience` always sees them; `holds` limits their kinds.

    A seat's zone has no order, unless it is `in_order`.
    """

    __slots__ = ("audience", "faces", "holds", "in_order", "index", "name")

    def __init__(
        self, index: int, name: str, faces: Sequence[str], audience: int, holds: frozenset[int] | None
    ) -> None:
        self.index = index
        self.name = name
        self.faces = faces
        self.audience = audience
        self.holds = holds
        self.in_order = not audience


class Deck:
    """A draw pile: a fixed top, an unordered pool and a fixed bottom, each listed from the top down."""

    __slots__ = ("bottom", "pool", "stream", "top")

    def __init__(self, stream: Stream, pool: int, top: Zone, bottom: Zone) -> None:
        self.stream = stream
        self.pool = pool
        self.top = top
        self.bottom = bottom


class Layout:
    """The decks and zones of one game. Cards with the same `faces` have the same backs."""

    __slots__ = ("decks", "zones")

    def __init__(self) -> None:
        self.decks: list[Deck] = []
        self.zones: list[Zone] = []

    def zone(
        self,
        name: str,
        faces: Sequence[str],
        owner: int | None = None,
        holds: Iterable[int] | None = None,
        in_order: bool = False,
    ) -> Zone:
        audience = 0 if owner is None else audience_of(owner)
        zone = Zone(len(self.zones), name, faces, audience, None if holds is None else frozenset(holds))
        zone.in_order |= in_order
        self.zones.append(zone)
        return zone

    def deck(self, name: str, faces: Sequence[str]) -> Deck:
        top, bottom = self.zone(f"{name} top", faces), self.zone(f"{name} bottom", faces)
        deck = Deck(Stream(name, faces), len(self.decks), top, bottom)
        self.decks.append(deck)
        return deck


class Zones:
    """What lies in a layout now. `shown` gathers the seats that have learned something."""

    __slots__ = ("_cards", "_pools", "layout", "shown")

    def __init__(self, layout: Layout, cards: list[tuple[int, ...]], pools: list[list[int]]) -> None:
        self.layout = layout
        self._cards = cards
        self._pools = pools
        self.shown = 0

    @staticmethod
    def empty(layout: Layout) -> Zones:
        return Zones(layout, [()] * len(layout.zones), [[] for _ in layout.decks])

    def clone(self) -> Zones:
        return Zones(self.layout, self._cards.copy(), [pool.copy() for pool in self._pools])

    # What the rules may ask

    def count(self, zone: Zone) -> int:
        return len(self._cards[zone.index])

    def kinds(self, zone: Zone) -> list[int]:
        return [card >> KIND for card in self._cards[zone.index]]

    def size(self, deck: Deck) -> int:
        cards = self._cards
        return len(self._pools[deck.pool]) + len(cards[deck.top.index]) + len(cards[deck.bottom.index])

    def can_draw(self, deck: Deck, only: range | None = None) -> bool:
        pool = self._pools[deck.pool]
        if only is None:
            return bool(pool) or self.size(deck) > 0
        return count_below(pool, only.start) < count_below(pool, only.stop)

    def contents(self, deck: Deck) -> list[int]:
        return [*self.kinds(deck.top), *self._pools[deck.pool], *self.kinds(deck.bottom)]

    # What a view may ask

    def seen(self, zone: Zone, seat: int | None) -> list[int]:
        """The cards in a hand that the seat knows, sorted, since their order could tell of the others."""
        bit = audience_of(seat)
        return sorted(card >> KIND for card in self._cards[zone.index] if card & bit)

    def seen_in_order(self, zone: Zone, seat: int | None) -> list[int | None]:
        """A deck's top or bottom, with None for each card that the seat doesn't know."""
        bit = audience_of(seat)
        return [card >> KIND if card & bit else None for card in self._cards[zone.index]]

    def in_sight(self, zone: Zone, seat: int | None) -> list[int | None]:
        """Every card, or None for one that the seat doesn't know; sorted, unless the zone has an order."""
        known = self.seen_in_order(zone, seat)
        return known if zone.in_order else sorted(known, key=lambda kind: -1 if kind is None else kind)

    # The ways in

    def draw(self, chance: Chance, deck: Deck, into: Zone, only: range | None = None) -> int:
        """Move the next card into a zone. With `only`, pick among those kinds in the pool."""
        cards = self._cards
        pool = self._pools[deck.pool]
        if only is not None:
            card = self.deal(chance, deck, only) << KIND
        elif pool and not cards[deck.top.index]:
            card = pool.pop(chance.pick(deck.stream, pool)) << KIND
        else:
            end = deck.top.index if cards[deck.top.index] else deck.bottom.index
            card = cards[end][0]
            cards[end] = cards[end][1:]
            self.shown |= into.audience & ~card
        cards[into.index] += (card | into.audience,)
        return card >> KIND

    def deal(self, chance: Chance, deck: Deck, only: range | None = None) -> int:
        """Take a random card from the pool, face up."""
        pool = self._pools[deck.pool]
        if only is None:
            return pool.pop(chance.pick(deck.stream, pool))
        first = count_below(pool, only.start)
        return pool.pop(first + chance.pick(deck.stream, pool[first : count_below(pool, only.stop)]))

    def peek(self, chance: Chance, deck: Deck, depth: int, seat: int) -> list[int]:
        """Show a seat the top cards, which stay where they are."""
        top, bottom = list(self._cards[deck.top.index]), self._cards[deck.bottom.index]
        while len(top) < depth and self._pools[deck.pool]:
            top.append(self.deal(chance, deck) << KIND)
        short = max(depth - len(top), 0)
        top += bottom[:short]
        self._cards[deck.bottom.index] = bottom[short:]
        self._cards[deck.top.index] = self._show(top[:depth], audience_of(seat)) + tuple(top[depth:])
        return self.kinds(deck.top)[:depth]

    def reveal(self, zone: Zone, audience: int = EVERYONE) -> None:
        self._cards[zone.index] = self._show(self._cards[zone.index], audience)

    def give(self, source: Zone, kind: int, into: Zone, witnesses: int = 0) -> None:
        """Pass a card face down. Those who don't see which lose track of the source's cards."""
        witnesses |= source.audience | into.audience
        cards = self._cards
        if len(cards[source.index]) == 1:
            witnesses |= cards[source.index][0] & EVERYONE
        self.shown |= witnesses & ~source.audience
        self.take(source, kind)
        cards[source.index] = tuple([card & (~EVERYONE | witnesses) for card in cards[source.index]])
        cards[into.index] += (kind << KIND | witnesses,)

    # Open moves

    def add(self, zone: Zone, kind: int, audience: int = EVERYONE) -> None:
        """Put a card that `audience` has just seen into a zone."""
        self._cards[zone.index] += (kind << KIND | audience | zone.audience,)

    def take(self, zone: Zone, kind: int) -> None:
        """Remove a card face up. Whoever knew of copies there now knows of one fewer."""
        rest: list[int] = []
        # Gathers the audiences of all the copies, so that each viewer forgets just one of them.
        leaving = -1
        for card in self._cards[zone.index]:
            if card >> KIND != kind:
                rest.append(card)
            elif leaving < 0:
                leaving = card
            else:
                rest.append(card & leaving)
                leaving |= card
        if leaving < 0:
            raise LookupError(f"no {zone.faces[kind]} in {zone.name}")
        self._cards[zone.index] = tuple(rest)

    def exchange(self, zone: Zone, at: int, kind: int) -> int:
        """Put a face-up card in the place of one of a zone's, which is then shown to everyone."""
        cards = self._cards[zone.index]
        self.shown |= EVERYONE & ~cards[at]
        self._cards[zone.index] = (*cards[:at], kind << KIND | EVERYONE, *cards[at + 1 :])
        return cards[at] >> KIND

    def take_only(self, zone: Zone) -> int:
        """Remove the one card of a zone, face up."""
        (card,) = self._cards[zone.index]
        self._cards[zone.index] = ()
        return card >> KIND

    def fill(self, deck: Deck, kinds: Iterable[int]) -> None:
        self._pools[deck.pool] = sorted(kinds)

    def pull(self, deck: Deck, kind: int) -> None:
        """Take a named card out of the pool, as a set-up may before shuffling."""
        self._pools[deck.pool].remove(kind)

    def mix_in(self, deck: Deck, kind: int) -> None:
        pool = self._pools[deck.pool]
        pool.insert(count_below(pool, kind), kind)

    def _show(self, cards: Iterable[int], audience: int) -> tuple[int, ...]:
        shown = []
        for card in cards:
            self.shown |= audience & ~card
            shown.append(card | audience)
        return tuple(shown)

    # Samples and saves

    def redeal(self, seat: int | None, chance: Chance) -> None:
        """Deal afresh every card that the seat doesn't know, keeping no trace of the true deal."""
        bit = audience_of(seat)
        for faces in {id(zone.faces): zone.faces for zone in self.layout.zones}.values():
            zones = [zone for zone in self.layout.zones if zone.faces is faces]
            decks = [deck for deck in self.layout.decks if deck.stream.faces is faces]
            stream = decks[0].stream if decks else Stream(zones[0].name, faces)
            unknown = [card >> KIND for zone in zones for card in self._cards[zone.index] if not card & bit]
            unknown = sorted(unknown + [kind for deck in decks for kind in self._pools[deck.pool]])
            # Zones that take only some kinds go first, while those kinds are sure to be left.
            for zone in sorted(zones, key=lambda zone: len(zone.faces if zone.holds is None else zone.holds)):
                self._cards[zone.index] = tuple(
                    _pull(chance, stream, unknown, zone.holds) << KIND | zone.audience
                    if kind is None
                    else kind << KIND | zone.audience | bit
                    for kind in self.in_sight(zone, seat)
                )
            for deck in decks[1:]:
                self.fill(deck, [_pull(chance, stream, unknown, None) for _ in self._pools[deck.pool]])
            if decks:
                self.fill(decks[0], unknown)

    def deal_afresh(self, knowers: int, chance: Chance) -> None:
        """Replace every card that any of these seats doesn't know. Whoever saw one sees its successor."""
        before = self._cards
        # For a moment the spectator stands for them all, and knows just the cards that stay.
        self._cards = [
            tuple([card | SPECTATOR if card & knowers == knowers else card & ~SPECTATOR for card in cards])
            for cards in before
        ]
        self.redeal(None, chance)
        for index, cards in enumerate(before):
            fresh = [card & ~EVERYONE for card in self._cards[index] if not card & SPECTATOR]
            self._cards[index] = tuple(
                [card if card & knowers == knowers else fresh.pop() | card & EVERYONE for card in cards]
            )

    def census(self, faces: Sequence[str]) -> Counter[int]:
        """Every card with these backs that is in a deck or zone."""
        found = Counter[int]()
        for zone in self.layout.zones:
            if zone.faces is faces:
                found.update(self.kinds(zone))
        for deck in self.layout.decks:
            if deck.stream.faces is faces:
                found.update(self._pools[deck.pool])
        return found

    def save(self) -> dict[str, Any]:
        return {
            "pools": {
                deck.stream.name: [deck.stream.faces[kind] for kind in self._pools[deck.pool]]
                for deck in self.layout.decks
            },
            "cards": {
                zone.name: [[zone.faces[card >> KIND], card & EVERYONE] for card in self._cards[zone.index]]
                for zone in self.layout.zones
                if self._cards[zone.index]
            },
        }

    def restore(self, saved: dict[str, Any]) -> None:
        for deck in self.layout.decks:
            self.fill(deck, [deck.stream.faces.index(face) for face in saved["pools"][deck.stream.name]])
        for zone in self.layout.zones:
            self._cards[zone.index] = tuple(
                zone.faces.index(face) << KIND | audience & EVERYONE
                for face, audience in saved["cards"].get(zone.name, ())
            )


def _pull(chance: Chance, stream: Stream, kinds: list[int], only: frozenset[int] | None) -> int:
    options = kinds if only is None else [kind for kind in kinds if kind in only]
    kind = options[chance.pick(stream, options)]
    kinds.remove(kind)
    return kind
