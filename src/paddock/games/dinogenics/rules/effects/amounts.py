"""Counting: an effect's amounts and filters, modifiers, prices and reputation.

`me` is the number of the dinosaur, or the space of the tile, whose effect is counting.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from paddock.games.dinogenics.box.vocabulary import Count
from paddock.games.dinogenics.rules.island.habitats import Dino, Tile
from paddock.games.dinogenics.rules.model import former
from paddock.games.dinogenics.rules.model.components import Amount, Node
from paddock.games.dinogenics.rules.model.goods import DNA, GOOD, MANIP, NOTHING, PROMOTION
from paddock.games.dinogenics.rules.model.position import Position

# The most that an amount can be. Without it, goods that count themselves would grow without bound.
MOST_AMOUNT: Final = 999
_PRICE_OF: Final = {kind: f"price {kind}" for kind in ("dna", "facility", "training")}


def amount(state: Position, seat: int, n: Amount, me: int = NOTHING) -> int:
    """What an amount of the box comes to for the seat now."""
    if isinstance(n, int):
        return n
    total = _count(state, seat, n, me)
    if n.beyond:
        total = max(total - n.beyond, 0)
    total = total * n.times // n.per
    if n.most is not None:
        total = min(total, n.most)
    if n.minus:
        total = max(total - amount(state, seat, n.minus, me), 0)
    return min(total, MOST_AMOUNT)


def _count(state: Position, seat: int, n: Count, me: int) -> int:
    park = state.parks[seat]
    match n.count:
        case "dinos":
            return len(matching(state, seat, n.of, me))
        case "species":
            return len({dino.species for dino in matching(state, seat, n.of, me)})
        case "world":
            return sum(len(matching(state, other, n.of, me)) for other in state.order)
        case "herds":
            return sum(count > 1 for count in Counter(dino.species for dino in park.dinos).values())
        case "facilities":
            return sum(not tile.damaged and _is_tile(state, tile, n.of) for tile in park.tiles)
        case "built":
            return sum(_is_tile(state, tile, n.of) for tile in park.tiles)
        case "vacancies":
            sectors = state.rules.island.sectors
            spaces = sum({sectors[word] for word in n.of if word in sectors}) or sectors["either"]
            return spaces.bit_count() - sum(spaces >> tile.space & 1 for tile in park.tiles)
        case "settled" | "settled-species":
            found = [dino.species for dino in park.settled() if is_match(state, seat, dino, n.of, me)]
            return len(found if n.count == "settled" else set(found))
        case "fossils":
            cards = Counter(
                card for card in state.discards[DNA] if not state.rules.parts.species[card].is_wild
            )
            return sum(count >= n.least for count in cards.values())
        case "bigpen":
            pens = [area.spaces for area in park.habitats.areas.every if area.is_pen]
            return max([(spaces & park.habitats.free).bit_count() for spaces in pens], default=0)
        case "room" | "neighbours" | "strangers":
            dino = park.dino(me)
            return _around(state, seat, n, dino) if dino else 0
        case "rep":
            return reputation(state, seat)
        case "season":
            return state.season
        case "training":
            return len(park.training)
        case "dna":
            return state.hand_size(seat)
        case "manip":
            return state.zones.count(state.rules.hands[seat][MANIP])
    return park.goods[GOOD[n.count]]


def _around(state: Position, seat: int, n: Count, dino: Dino) -> int:
    habitats, island = state.parks[seat].habitats, state.rules.island
    if n.count == "room":
        return habitats.room(dino.space)
    if n.count == "neighbours":
        near = [tile for tile in habitats.tiles if island.adjacent[dino.space] >> tile.space & 1]
        return sum(not tile.damaged and _is_tile(state, tile, n.of) for tile in near)
    home = habitats.home_of(dino.space)
    return sum(
        other != home
        and bool(island.beside(home.spaces) & other.spaces)
        and habitats.kind(herd[0].space) != "open"
        and any(stranger.species is not dino.species for stranger in herd)
        for other, herd in habitats.homes.items()
    )


def matching(state: Position, seat: int, filters: Sequence[str], me: int) -> list[Dino]:
    return [dino for dino in state.parks[seat].dinos if is_match(state, seat, dino, filters, me)]


def is_match(state: Position, seat: int, dino: Dino, filters: Sequence[str], me: int) -> bool:
    return not filters or any(_is(state, seat, dino, word, me) for word in filters)


def _is(state: Position, seat: int, dino: Dino, word: str, me: int) -> bool:
    habitats, species = state.parks[seat].habitats, dino.species
    match word:
        case "self" | "other":
            return (dino.number == me) == (word == "self")
        case "water":
            return species.home == word
        case "lone":
            return sum(other.species is species for other in habitats.dinos) == 1
        case "unpenned":
            return habitats.kind(dino.space) == "open"
        case "beside":
            return bool(habitats.home_of(dino.space).spaces & habitats.island.adjacent[me])
    return word in (species.id, species.diet)


def _is_tile(state: Position, tile: Tile, filters: Sequence[str]) -> bool:
    sector = "park" if state.rules.island.park >> tile.space & 1 else "commercial"
    return not filters or any(
        w in (tile.kind.id, sector) or (w == "hotel" and tile.kind.is_hotel) for w in filters
    )


def holds(state: Position, seat: int, node: Node, me: int) -> bool:
    """Whether the condition of an `if` is met."""
    mine, test = amount(state, seat, node.n, me), node.written.test
    if test == "at-least":
        return mine >= node.written.least
    if test == "none":
        return mine == 0
    best = max([amount(state, rival, node.n, me) for rival in state.rivals(seat)], default=0)
    return mine >= 1 and (mine > best or (test == "top" and mine == best))


def modifier(state: Position, seat: int, key: str) -> int:
    """A modifier's sum over the seat's park, the active news and this turn's Training Token."""
    if key not in state.rules.modifiers:
        return 0
    total, parts, held = 0, state.rules.parts, state.parks[seat].holdings.modifiers
    if key in held:
        for n, me in held[key]:
            total += amount(state, seat, n, me)
    if state.active != NOTHING:
        for name, n in parts.news[state.active].modifiers:
            total += amount(state, seat, n) if name == key else 0
    if state.token != NOTHING and seat == state.turn:
        for name, n in parts.tokens[state.token].modifiers:
            total += amount(state, seat, n) if name == key else 0
    return total


def price(state: Position, seat: int, credits: int, kind: str = "") -> int:
    """What the seat pays of a price in credits. Rule G41."""
    special = modifier(state, seat, _PRICE_OF[kind]) if kind else 0
    return max(credits + special + modifier(state, seat, "price any"), 0)


def toll_price(state: Position, seat: int, credits: int) -> int:
    """What the seat pays of a toll for sharing a space."""
    return credits if state.keeps(former.FIXED_TOLL) else price(state, seat, credits)


def beds(state: Position, seat: int) -> int:
    """How many visitors the park can hold. Rule G20."""
    return max(state.rules.island.beds + modifier(state, seat, "beds"), 0)


def reputation(state: Position, seat: int) -> int:
    """Settled dinosaurs, modifiers and Promotion Tokens, added up. Rule G22."""
    park = state.parks[seat]
    dinosaurs = sum(amount(state, seat, dino.species.rep) for dino in park.settled())
    return dinosaurs + modifier(state, seat, "rep") + park.goods[PROMOTION]
