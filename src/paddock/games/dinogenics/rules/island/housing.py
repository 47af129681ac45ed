"""The cheapest fences that settle a dinosaur and unsettle no other."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from paddock.games.dinogenics.rules.island.geometry import Area, Island, members
from paddock.games.dinogenics.rules.island.habitats import Dino, Habitats, Tile
from paddock.games.dinogenics.rules.model.components import Species

# A pen with more gaps than this is not worth mending as it stands.
MOST_GAPS: Final = 4
# Fences that might do, the spaces to try in them, the reserve that they need, and their steps.
Layout = tuple[int, int, int, tuple[str, ...]]


class Plan(NamedTuple):
    """A way to house a dinosaur: works steps by name, then its space. It needs `fences` in reserve."""

    fences: int
    steps: tuple[str, ...]
    space: int


def plans(
    habitats: Habitats, species: Species, mover: Dino | None = None, reserve: int | None = None
) -> tuple[Plan, ...]:
    """The cheapest plan for each space, best first. A `mover` is a dinosaur that is in the park already.

    Given a `reserve`, it looks only for plans that need no more, which is much quicker.
    """
    most = len(habitats.island.edges) if reserve is None else reserve
    return _plans(habitats.island, habitats.fences, habitats.tiles, habitats.dinos, species, mover, most)


@lru_cache(maxsize=4096)
def _plans(
    island: Island,
    fences: int,
    tiles: tuple[Tile, ...],
    dinos: tuple[Dino, ...],
    species: Species,
    mover: Dino | None,
    reserve: int,
) -> tuple[Plan, ...]:
    now = Habitats(island, fences, tiles, dinos)
    others = tuple([dino for dino in dinos if dino is not mover])
    number = mover.number if mover else max([dino.number for dino in dinos], default=0) + 1
    places = now.with_dinos(others).places(species)
    best: dict[int, tuple[tuple[int, ...], Plan]] = {}
    sizes = species.size + sum(d.species.size for d in others if d.number in now.faults)
    layouts: list[Layout] = [(fences, places, 0, ())]
    if species.home == "pen":
        layouts += _layouts(now, sizes, reserve)
    for after, spaces, needed, steps in layouts:
        tried: dict[Area, int | None] = {}
        areas = island.areas(after)
        for space in members(spaces & places):
            home = island.plots[space] if space in now.enclosures else areas.of[space]
            if home not in tried:
                faults = Habitats(island, after, tiles, (*others, Dino(number, species, space))).faults
                is_good = number not in faults and faults.keys() <= now.faults.keys()
                tried[home] = len(faults) if is_good else None
            if (unsettled := tried[home]) is not None:
                # A dome is kept for those that need one, and an empty space is easier on the eye.
                wasteful = now.kind(space) == "dome" and species.home != "dome"
                crowd = sum(dino.space == space for dino in others)
                moves = mover is not None and space != mover.space
                rank = needed, unsettled, wasteful, after.bit_count(), len(steps), moves, crowd, space
                if space not in best or rank < best[space][0]:
                    best[space] = rank, Plan(needed, steps, space)
    return tuple([plan for _, plan in sorted(best.values())])


def _layouts(now: Habitats, most_steps: int, reserve: int) -> Iterator[Layout]:
    """The pens that can be had by mending an area or enclosing a space, and then extending."""
    island, start = now.island, now.fences.bit_count()
    # Like layouts, with one space of the pen in place of them all.
    frontier: list[tuple[int, int, int, tuple[str, ...]]] = []
    for area in now.areas.every:
        gaps = now.gaps(area)
        if len(gaps) <= MOST_GAPS:
            steps = tuple([f"fence {island.edge_names[edge]}" for edge in gaps])
            frontier.append((now.fences | area.border, members(area.spaces)[0], len(gaps), steps))
    fresh: list[tuple[int, int, int, tuple[str, ...]]] = []
    for space in members(now.open_spaces()):
        after = island.enclosed(now.fences, space)
        fresh.append((after, space, after.bit_count() - start, (f"enclose {island.names[space]}",)))
    seen = {now.fences}
    for depth in range(min(max(most_steps, 1), MOST_GAPS) + 1):
        grown = fresh if depth == 0 else []
        for fences, anchor, needed, steps in frontier:
            if needed > reserve:
                continue
            areas = island.areas(fences)
            pen = areas.of[anchor]
            if steps:
                yield fences, pen.spaces, needed, steps
            for space in island.openings(pen, areas.open & now.free):
                if (after := island.extended(fences, pen, space)) not in seen:
                    seen.add(after)
                    step = f"extend {island.names[island.door(pen, space)]} to {island.names[space]}"
                    grown.append((after, anchor, max(needed, after.bit_count() - start), (*steps, step)))
        frontier = grown
