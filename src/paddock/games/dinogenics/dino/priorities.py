"""Which dinosaur, facility, fence or rival DiNO picks. A tie goes to the oldest or first. Rule S37."""

from collections.abc import Sequence
from typing import Final

from paddock.games.dinogenics.dino.deck import draw_hint
from paddock.games.dinogenics.dino.locations.housing import note_gap
from paddock.games.dinogenics.rules.effects.amounts import amount, beds, matching, modifier, reputation
from paddock.games.dinogenics.rules.effects.interpreter import effect_of, node_of
from paddock.games.dinogenics.rules.effects.op_dinosaurs import INFECTED, by_action, with_reputation
from paddock.games.dinogenics.rules.island.geometry import OUTSIDE, SIDES, has
from paddock.games.dinogenics.rules.island.habitats import Dino, Tile
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.rules.locations.hq import OCEAN
from paddock.games.dinogenics.rules.model.goods import VISITOR, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.rampage import FACE
from paddock.games.dinogenics.rules.season.upkeep import FEED
from paddock.kit import Args

# Left, top, right, bottom.
_SIDES: Final = list(SIDES)


# Dinosaurs


def _worth(state: Position, seat: int, dino: Dino) -> tuple[int, int]:
    return dino.species.vp + dino.growth, amount(state, seat, dino.species.rep)


def to_feed(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    hungry = FEED.choices(state, seat, args)
    return max(legal, key=lambda action: _worth(state, seat, hungry[action]))


def _least_valued(state: Position, seat: int, dinos: list[Dino]) -> int:
    choices = by_action(state, seat, sorted(dinos, key=lambda dino: dino.growth))
    least = min(_worth(state, seat, dino) for dino in dinos)
    tied = {action: dino for action, dino in choices.items() if _worth(state, seat, dino) == least}
    species = {dino.species for dino in tied.values()}
    hinted = draw_hint(state, seat, species) if len(species) > 1 else None
    return min(tied, key=lambda action: (tied[action].species is not hinted, tied[action].number))


def to_risk(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    """The one that makes a check, or is removed."""
    node, me = effect_of(state, args)
    return _least_valued(state, seat, matching(state, seat, node.written.of, me))


def to_infect(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    return _least_valued(state, seat, with_reputation(state, seat, INFECTED.field(args, "reputation")))


# Facilities and fences


def evicts(state: Position, seat: int, tile: Tile) -> bool:
    lost = 0 if tile.damaged else tile.kind.fixed("beds")
    return state.parks[seat].goods[VISITOR] > beds(state, seat) - lost


def dearest(state: Position, seat: int, tiles: Sequence[Tile]) -> Tile:
    costs = state.rules.dino.mainland.costs(state, seat, tiles)
    return tiles[costs.index(max(costs))]


def _first_to_go(state: Position, seat: int, tiles: Sequence[Tile]) -> Tile:
    """Empty hotels, other commercial tiles, park tiles, and last occupied hotels; the cheapest of those."""

    def rank(tile: Tile) -> int:
        if tile.kind.is_hotel:
            return 3 if evicts(state, seat, tile) else 0
        return 2 if has(state.rules.island.park, tile.space) else 1

    first = min([rank(tile) for tile in tiles])
    group = [tile for tile in tiles if rank(tile) == first]
    costs = state.rules.dino.mainland.costs(state, seat, group)
    return group[costs.index(min(costs))]


def _tiles(state: Position, seat: int, first: int, legal: list[int]) -> list[Tile]:
    return [tile for tile in state.parks[seat].tiles if first + tile.space in legal]


def to_damage(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    first = state.rules.acts.on_tile["damage"]
    return first + _first_to_go(state, seat, _tiles(state, seat, first, legal)).space


def to_repair(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    first = state.rules.acts.on_tile["repair"]
    return first + dearest(state, seat, _tiles(state, seat, first, legal)).space


def renewable(state: Position, seat: int, legal: list[int]) -> list[Tile]:
    tiles = _tiles(state, seat, state.rules.acts.on_tile["demolish"], legal)
    return [tile for tile in tiles if not evicts(state, seat, tile)]


def to_demolish(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    first = state.rules.acts.on_tile["demolish"]
    renews = state.rules.dino.ruling(node_of(state, args).source).policy == "renews"
    if renews and (tiles := renewable(state, seat, legal)):
        return first + dearest(state, seat, tiles).space
    return first + _first_to_go(state, seat, _tiles(state, seat, first, legal)).space


def to_break(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    """A fence by its lowest-VP dinosaur, then by space, then by side. It notes the gap, to refill it."""
    first, dinos = state.rules.acts.break_, state.parks[seat].dinos

    def seen_from(space: int, side: int) -> tuple[bool, int, int, int]:
        there = [_worth(state, seat, dino)[0] for dino in dinos if dino.space == space]
        return not there, min(there, default=0), space, side

    def rank(action: int) -> tuple[bool, int, int, int]:
        space, other, name = state.rules.island.edges[action - first]
        near = seen_from(space, _SIDES.index(name))
        return near if other == OUTSIDE else min(near, seen_from(other, (_SIDES.index(name) + 2) % 4))

    action = min(legal, key=rank)
    note_gap(state, seat, action - first)
    return action


def to_wreck(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    return (to_break if state.rules.acts.verbs[legal[0]] == "break" else to_damage)(state, seat, args, legal)


# Rivals, who are listed in turn order


def leader(state: Position, rivals: Sequence[int]) -> int:
    """The rival whom it harms."""

    def standing(rival: int) -> tuple[int, int, int]:
        park = state.parks[rival]
        return park.goods[VP], reputation(state, rival), sum(not tile.damaged for tile in park.tiles)

    return max(rivals, key=standing)


def to_harm(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    first = state.rules.acts.rival
    return first + leader(state, [action - first for action in legal])


def to_help(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    return min(legal, key=lambda action: state.parks[action - state.rules.acts.rival].goods[VP])


def to_demote(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    return max(legal, key=lambda action: reputation(state, action - state.rules.acts.rival))


# Dice


def to_reroll(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    """Any Rampage Die that isn't calm, and an Open Ocean Roll that is all drops. Rule S42."""
    is_washout = state.stack[-1][0] is OCEAN and set(state.dice) == {dice.DROP}
    is_rampage = dice.REROLL.field(args, "die") == dice.RAMPAGE_DIE
    return state.rules.acts.yes if is_rampage or is_washout else state.rules.acts.no


def to_soothe(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    """Only a slash that would kill in its own park. Rule S42."""
    park = state.parks[seat]
    checking = [FACE.field(ints, "dinosaur") for step, _, ints in state.stack if step is FACE]
    dino = park.dino(checking[-1]) if dice.SOOTHE.field(args, "roller") == seat else None
    is_deadly = dino and dino.species.lethal and park.goods[VISITOR]
    is_guarded = park.guarded < modifier(state, seat, "guard")
    return state.rules.acts.yes if is_deadly and not is_guarded else state.rules.acts.no
