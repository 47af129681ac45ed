"""The mainland of a real game, which DiNO sees only through the players' answers."""

from collections.abc import Collection, Iterable, Sequence
from typing import Final

from paddock.games.dinogenics.box.automa import HERE
from paddock.games.dinogenics.companion import known_box
from paddock.games.dinogenics.companion.known_box import (
    NEWS_SPACES,
    OTHER,
    OTHER_HOTEL,
    OTHER_STAR,
    OTHER_TILES,
    RISKY_CARD,
    is_stand_in,
)
from paddock.games.dinogenics.companion.questions import NO, NONE, YES, players_at
from paddock.games.dinogenics.dino.mainland import SECTORS, Mainland
from paddock.games.dinogenics.dino.stacks import Wishes
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.island.habitats import Tile
from paddock.games.dinogenics.rules.locations.hq import printed_cost
from paddock.games.dinogenics.rules.model.components import Component, Facility, Place
from paddock.games.dinogenics.rules.model.goods import CREDIT, DNA, EDNA, MANIP, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import occupants

PRICES: Final = range(13)
# More of each card than one step draws.
_COPIES: Final = 12
_MOST_MANIPULATIONS: Final = 99


def offer_every_card(state: Position) -> None:
    """Put every kind of card in each deck and pile, so that the rules can take whichever the players name."""
    rules = state.rules
    dna, edna = (tuple(dict.fromkeys(rules.parts.deck_cards[deck])) for deck in (DNA, EDNA))
    state.zones.fill(rules.decks[DNA], dna * _COPIES)
    state.zones.fill(rules.decks[EDNA], edna * _COPIES)
    state.zones.fill(rules.decks[MANIP], [face_down(state)] * _MOST_MANIPULATIONS)
    state.discards[:] = [dna, (), ()]
    state.market = dna + edna


def face_down(state: Position) -> int:
    """A Manipulation card that nobody has seen, or that the box doesn't name."""
    return state.rules.parts.by_key[f"manipulations.{OTHER}"].number


def named(state: Position, numbers: Iterable[int], components: Sequence[Component]) -> list[str]:
    """The names of those of these components that the players could recognise, by their titles."""
    known = players_at(state).known
    found = [part for number in set(numbers) if known.is_named((part := components[number]).table, part.id)]
    return [part.id for part in sorted(found, key=lambda part: part.title)]


def ask_tile(state: Position, seat: int, kind: str, supplies: Sequence[str], *about: str) -> int:
    """Asks which tile of these supplies it is. NOTHING if there is none."""
    players, parts = players_at(state), state.rules.parts
    options = named(state, [tile for supply in supplies for tile in parts.tiles[supply]], parts.facilities)
    if "bag" in supplies:
        options.append(OTHER_HOTEL)
    options += [name for supply in supplies if parts.tiles[supply] for name in OTHER_TILES.get(supply, ())]
    name = players.ask(kind, seat, [*options, NONE], *about)
    if name == OTHER_HOTEL:
        name = f"{name}-{players.ask('beds', seat, known_box.HOTEL_SIZES)}"
    return NOTHING if name == NONE else parts.by_key[f"facilities.{name}"].number


class RealMainland(Mainland):
    """It keeps nothing itself, since one game serves many tables."""

    def is_known_full(self, state: Position, seat: int, place: Place) -> bool:
        if ("full", place.id) in players_at(state).noted:
            return True
        return self._has_known_spaces(state, place) and super().is_known_full(state, seat, place)

    def has_room(self, state: Position, seat: int, place: Place) -> bool:
        players = players_at(state)
        fewest_spaces = place.spaces if self._has_known_spaces(state, place) else 1
        most_workers = len(occupants(state, seat, place)) + players.noted.get(("sent",), 0)
        if place.table == "facilities" or most_workers < fewest_spaces:
            return True
        if players.ask("free", seat, (YES, NO), place.id) == NO:
            players.noted["full", place.id] = True
        return ("full", place.id) not in players.noted

    def _has_known_spaces(self, state: Position, place: Place) -> bool:
        if place.host is not None:
            return not is_stand_in(place.host.id)
        return not players_at(state).known.is_house("locations", place.id, "spaces")

    def special(self, state: Position, seat: int, news: Component) -> Place | None:
        players, parts = players_at(state), state.rules.parts
        if news.key not in players.known.unknown or players.known.has_printed_ruling(news.table, news.id):
            return super().special(state, seat, news)
        name = players.ask_once("special", seat, [NONE, HERE, *(place.id for place in parts.locations)])
        if name == HERE:
            return parts.hosted[parts.news[parts.by_key[f"news.{NEWS_SPACES}"].number]]
        return parts.place_named.get(name)

    def find_card(self, state: Position, seat: int, pile: str, wishes: Wishes) -> int:
        players, species = players_at(state), state.rules.parts.species
        possible = state.market if pile == "market" else state.discards[DNA]
        wanted = dict.fromkeys(card for group in wishes for card in sorted(group) if card in possible)
        unsure, found = [], NOTHING
        for card in wanted:
            is_there = players.noted.get(("lies", pile, card))
            if is_there:
                found = card
                break
            if is_there is None:
                unsure.append(card)
        answer = players.ask(pile, seat, [*(species[card].id for card in unsure), NONE])
        for card in unsure:
            players.noted["lies", pile, card] = species[card].id == answer
            if species[card].id == answer:
                return card
        return found

    def boneyard_holds(self, state: Position, seat: int, wanted: Collection[int], n: int) -> bool:
        keys = [state.rules.parts.species[card].key for card in wanted if card in state.discards[DNA]]
        return bool(keys) and players_at(state).ask("enough", seat, (YES, NO), str(n), *keys) == YES

    def sell(self, state: Position, seat: int, card: int) -> None:
        players, species = players_at(state), state.rules.parts.species[card]
        super().sell(state, seat, card)
        if players.known.is_house("species", species.id, "sell"):
            purse.gain(state, seat, CREDIT, int(players.ask_once("sell", seat, PRICES, species.key)), "")

    def find_tile(self, state: Position, seat: int, wanted: Collection[Facility]) -> int | None:
        players, parts = players_at(state), state.rules.parts
        sold = [kind.number for kind in wanted if kind.number in parts.tiles["bag"] + parts.tiles["stack"]]
        names = [name for name in named(state, sold, parts.facilities) if ("gone", name) not in players.noted]
        answer = players.ask("on-top", seat, [*names, NONE])
        if answer != NONE:
            return self._show(state, parts.by_key[f"facilities.{answer}"].number)
        # The first stack is never refilled.
        players.noted |= {
            ("gone", parts.facilities[tile].id): True for tile in sold if tile in parts.tiles["stack"]
        }
        return None

    def top_tile(self, state: Position, seat: int, stack: int) -> int | None:
        tile = ask_tile(state, seat, "stack", ["bag" if stack else "stack"], str(stack + 1))
        return None if tile == NOTHING else self._show(state, tile)

    def _show(self, state: Position, tile: int) -> int:
        """Lay a tile on a stack, and return the action that builds it."""
        state.stacks = ((tile,), *state.stacks[1:])
        return state.rules.acts.build_from(0, tile)

    def large_facility(self, state: Position, seat: int, slot: int) -> int:
        state.large = (ask_tile(state, seat, "large", ["large"], str(slot + 1)),)
        return state.large[0]

    def specialist(self, state: Position, seat: int, slot: str) -> int:
        players, parts = players_at(state), state.rules.parts
        # DiNO treats one by its cost, so one whose cost and effect are both unknown is as good as nameless.
        names = [
            name
            for name in named(state, parts.specialist_cards, parts.specialists)
            if players.known.is_printed("specialists", name, "cost")
            or f"specialists.{name}" not in players.known.unknown
        ]
        star_cost = printed_cost(state, parts.by_key[f"specialists.{OTHER_STAR}"].number)
        name = players.ask("specialist", seat, [*names, OTHER_STAR, OTHER, NONE], slot, str(star_cost))
        state.specialists = (NOTHING if name == NONE else parts.by_key[f"specialists.{name}"].number,)
        return state.specialists[0]

    def remove_token(self, state: Position, seat: int, slot: int) -> None:
        state.tell("remove-token", seat, {"slot": slot + 1})

    def turn_over(self, state: Position, seat: int, card: int) -> int:
        parts = state.rules.parts
        if parts.cards[card].id not in (OTHER, RISKY_CARD):
            return card
        options = [RISKY_CARD] if state.parks[seat].dinos else []
        options += [OTHER, *named(state, parts.deck_cards[MANIP], parts.cards)]
        return parts.by_key[f"manipulations.{players_at(state).ask('manipulation', seat, options)}"].number

    def costs(self, state: Position, seat: int, tiles: Sequence[Tile]) -> list[int]:
        players = players_at(state)

        def called(tile: Tile) -> tuple[str, ...]:
            """A stand-in is told from others by where it lies."""
            where = (state.space_name(tile), str(seat)) if is_stand_in(tile.kind.id) else ()
            return (tile.kind.key, *where)

        if len(set(map(called, tiles))) == 1:
            return [0] * len(tiles)
        return [
            tile.kind.cost
            if players.known.is_printed("facilities", tile.kind.id, "cost")
            else int(players.ask_once("cost", seat, PRICES, *called(tile)))
            for tile in tiles
        ]

    def sectors(self, state: Position, seat: int, kind: Facility) -> Sequence[str]:
        players = players_at(state)
        if kind.sector == "either" and players.known.is_house("facilities", kind.id, "sector"):
            return [players.ask_once("sector", seat, SECTORS, kind.key)]
        return SECTORS
