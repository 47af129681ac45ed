"""The lie of the park: what housing would take, the steps of a works window, and where tiles go."""

from typing import Final

from paddock.games.dinogenics.rules.island.geometry import has, members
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
    for space in habitats.enclosure_places(species):
        kind = habitats.kind(space)
        suits = kind == species.home or (kind, species.home) == ("dome", "pen")
        if suits and (kind == "water" or _is_welcome(species, habitats.herd(space))):
            return 0
    if species.home != "pen":
        return 0 if species.home == "open" and habitats.open_spaces() else HOMELESS
    island, fences, fewest = habitats.island, habitats.fences, HOMELESS
    vacant = habitats.unoccupied(habitats.open_spaces())
    for area in habitats.areas.every:
        herd = habitats.homes.get(area, [])
        if area.is_pen and _is_welcome(species, herd):
            short = species.size + sum([dino.species.size for dino in herd]) - habitats.room_in(area)
            needed = island.fences_to_extend(fences, area, short, vacant)
            if needed is not None:
                fewest = min(fewest, needed)
    for space in members(vacant):
        enclosed = island.enclosed(fences, space)
        first = enclosed.bit_count() - fences.bit_count()
        if first + species.size - 1 < fewest:
            needed = island.fences_to_extend(enclosed, island.plots[space], species.size - 1, vacant)
            if needed is not None:
                fewest = min(fewest, first + needed)
    return fewest


def _is_welcome(species: Species, herd: list[Dino]) -> bool:
    return all(d.species is species or (d.species.mixes and species.mixes) for d in herd)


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
    """How good a space is for a tile: out of the pens' way, and leaving the shore to Large Facilities."""
    island = habitats.island
    if not has(island.park, space):
        return -1 if has(island.shore, space) and not kind.is_large else 0
    pens = habitats.penned_spaces()
    near = island.beside(pens) | pens
    harm = 1 + len([other for other in members(island.adjacent[space]) if has(habitats.free, other)])
    if has(pens, space):
        has_spare_room = habitats.room(space) > sum([dino.species.size for dino in habitats.herd(space)])
        harm += 20 if has_spare_room else 100
    if has(near, space):
        harm += 6
    if has(island.beside(near), space):
        harm += 2
    return -harm
