"""The lie of the park: what housing would take, the steps of a works window, and where tiles go."""

from typing import Final

from paddock.games.dinogenics.rules.island.geometry import members
from paddock.games.dinogenics.rules.island.habitats import Dino, Habitats
from paddock.games.dinogenics.rules.island.housing import Plan, plans
from paddock.games.dinogenics.rules.island.works import Window
from paddock.games.dinogenics.rules.model.components import Facility, Species
from paddock.games.dinogenics.rules.model.goods import FENCE, NOTHING
from paddock.games.dinogenics.rules.model.position import Position

# More fences than any housing takes.
HOMELESS: Final = 99


def fences_for(habitats: Habitats, species: Species) -> int:
    """About how many fences one more dinosaur needs. `plans` is exact, but too slow for every card held."""
    island, areas = habitats.island, habitats.areas
    for space in members(habitats.places(species) & ~habitats.free):
        kind = habitats.kind(space)
        suits = kind == species.home or (kind, species.home) == ("dome", "pen")
        if suits and (kind == "water" or _is_welcome(species, habitats.homes.get(-(1 << space), []))):
            return 0
    if species.home != "pen":
        return 0 if species.home == "open" and areas.open & habitats.free else HOMELESS
    vacant = areas.open & habitats.free
    for dino in habitats.dinos:
        vacant &= ~(1 << dino.space)
    fewest = HOMELESS
    for area in areas.every:
        herd = habitats.homes.get(area.spaces, [])
        if area.is_pen and _is_welcome(species, herd):
            sizes = species.size + sum([dino.species.size for dino in herd])
            short = sizes - (area.spaces & habitats.free).bit_count()
            fewest = min(
                fewest, _extension(habitats, habitats.fences, area.spaces, area.border, short, vacant)
            )
    for space in members(vacant):
        edges = island.edges_of[space]
        first = (edges & ~habitats.fences).bit_count()
        if first + species.size - 1 < fewest:
            rest = _extension(habitats, habitats.fences | edges, 1 << space, edges, species.size - 1, vacant)
            fewest = min(fewest, first + rest)
    return fewest


def _is_welcome(species: Species, herd: list[Dino]) -> bool:
    return all(d.species is species or (d.species.mixes and species.mixes) for d in herd)


def _extension(habitats: Habitats, fences: int, pen: int, border: int, short: int, vacant: int) -> int:
    """The reserve that it takes to extend a pen by the cheapest space, `short` times."""
    island, start, needed = habitats.island, fences.bit_count(), 0
    for _ in range(short):
        ways = [
            (((fences | island.edges_of[space]) & ~(border & island.edges_of[space])).bit_count(), space)
            for space in members(island.beside(pen) & vacant & ~pen)
        ]
        if not ways:
            return HOMELESS
        count, space = min(ways)
        edges = island.edges_of[space]
        fences, pen, border = (fences | edges) & ~(border & edges), pen | 1 << space, border ^ edges
        needed = max(needed, count - start)
    return needed


def affordable(state: Position, seat: int, species: Species, mover: Dino | None = None) -> Plan | None:
    """The cheapest plan, if the reserve covers it. A search that stops at the estimate is much shorter."""
    habitats, reserve = state.parks[seat].habitats, state.parks[seat].goods[FENCE]
    estimate = min(fences_for(habitats, species), reserve)
    found = plans(habitats, species, mover, estimate) or plans(habitats, species, mover, reserve)
    return found[0] if found else None


def works_step(state: Position, seat: int, window: Window, legal: list[int]) -> int:
    """The next step of a window. Fences stay in reserve until they settle a dinosaur.

    It never dismantles, and the other steps run out, so the window ends.
    """
    rules, habitats = state.rules, state.parks[seat].habitats
    unsettled = [dino for dino in habitats.dinos if dino.number in habitats.faults]
    for dino in sorted(unsettled, key=lambda dino: -dino.species.vp):
        if plan := affordable(state, seat, dino.species, dino):
            step = (
                rules.action_named(plan.steps[0]) if plan.steps else rules.acts.about(rules.acts.move, dino)
            )
            if step is not None and step in legal:
                return step
    if window.newcomer == NOTHING:
        return rules.acts.done
    species = rules.parts.species[window.newcomer]
    if plan := affordable(state, seat, species):
        step = rules.action_named(plan.steps[0]) if plan.steps else rules.acts.place + plan.space
        if step is not None and step in legal:
            return step
    number = state.parks[seat].born

    def harm(space: int) -> tuple[int, bool]:
        after = habitats.with_dinos((*habitats.dinos, Dino(number, species, space)))
        return len(after.faults), habitats.kind(space) == "open"

    return rules.acts.place + min(members(habitats.places(species)), key=harm)


def needs_works(state: Position, seat: int) -> bool:
    habitats = state.parks[seat].habitats
    return any(affordable(state, seat, d.species, d) for d in habitats.dinos if d.number in habitats.faults)


def rate_move(habitats: Habitats, dino: Dino, space: int) -> float:
    return -len(habitats.with_move(dino, space).faults)


def rate_site(habitats: Habitats, kind: Facility, space: int) -> float:
    """Tiles keep out of the pens' way, and leave the shore to Large Facilities."""
    island = habitats.island
    shore = 0 if kind.is_large else island.shore >> space & 1
    if not island.park >> space & 1:
        return -shore
    pens = island.park & ~habitats.areas.open
    near = island.beside(pens) | pens
    free = (island.adjacent[space] & habitats.free).bit_count()
    spare = pens >> space & 1 and habitats.room(space) > sum(
        [dino.species.size for dino in habitats.homes.get(habitats.home_of(space), ())]
    )
    penned = (pens >> space & 1) * (20 if spare else 100)
    return -(penned + 6 * (near >> space & 1) + 2 * (island.beside(near) >> space & 1) + free + 1)
