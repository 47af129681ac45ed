"""DiNO's island: where its tiles go, its plans for housing a dinosaur, and its works."""

from collections.abc import Iterator
from typing import NamedTuple

from paddock.games.dinogenics.rules.island.geometry import has, members, plus
from paddock.games.dinogenics.rules.island.habitats import Dino, Habitats
from paddock.games.dinogenics.rules.island.works import Window, add_dinosaur, move, set_fences
from paddock.games.dinogenics.rules.model.components import Facility, Species
from paddock.games.dinogenics.rules.model.goods import FENCE, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args

# Works steps by name, each with the fences that it leaves standing.
Steps = tuple[tuple[str, int], ...]


def site_for(state: Position, seat: int, kind: Facility) -> int | None:
    """The space for a tile. Of two sectors, it takes that with fewer Large Facilities. Rules S33, S42."""
    habitats, island = state.parks[seat].habitats, state.rules.island
    sites, penned = habitats.unoccupied(habitats.sites(kind)), habitats.penned_spaces()

    def large_tiles(sector: str) -> int:
        return sum(has(island.sectors[sector], tile.space) for tile in habitats.tiles if tile.kind.is_large)

    for sector in sorted(state.rules.dino.mainland.sectors(state, seat, kind), key=large_tiles):
        for space in state.rules.dino.spaces[f"large_{sector}" if kind.is_large else sector]:
            if has(sites, space) and not has(penned, space):
                return space
    return None


class Plan(NamedTuple):
    """It takes `fences` from the reserve, and puts the dinosaur on `space`."""

    fences: int
    steps: Steps
    space: int


class Planner:
    """The ways to settle one dinosaur, new or not, that unsettle no other. Rules S34, S35."""

    def __init__(self, state: Position, seat: int, dino: Dino) -> None:
        self._island, self._order, self._dino = state.rules.island, state.rules.dino.spaces["pens"], dino
        self._now = state.parks[seat].habitats
        self._others = self._now.without(dino)
        self._vacant = self._others.unoccupied(self._now.free)

    def best(self, reserve: int) -> Plan | None:
        """The fewest fences, and of equals the first found. For a pen species a dome comes last."""
        wants_pen, plans = self._dino.species.home == "pen", list(self._as_it_stands())
        if wants_pen and all(self._now.kind(plan.space) == "dome" for plan in plans):
            pens = [plan for plan in (*self._extensions(), *self._new_pen()) if plan.fences <= reserve]
            plans = pens or plans
        elif wants_pen:
            plans = [plan for plan in plans if self._now.kind(plan.space) != "dome"]
        return min(plans, key=lambda plan: plan.fences, default=None)

    def _as_it_stands(self) -> Iterator[Plan]:
        now, seen = self._now, set()
        for space in members(self._others.places(self._dino.species)):
            if (home := now.home_of(space)) not in seen:
                seen.add(home)
                yield from self._tried((), space)

    def _extensions(self) -> Iterator[Plan]:
        areas = self._now.areas
        pens = {areas.of[space].spaces: space for space in self._order if areas.of[space].is_pen}
        for space in pens.values():
            yield from self._grown((), space)

    def _new_pen(self) -> list[Plan]:
        island, fences = self._island, self._now.fences
        for space in self._usable(fences):
            steps = ((f"enclose {island.names[space]}", island.enclosed(fences, space)),)
            if plans := self._tried(steps, space) or self._grown(steps, space):
                return plans
        return []

    def _usable(self, fences: int) -> list[int]:
        in_the_open = self._island.areas(fences).open
        return [space for space in self._order if has(self._vacant, space) and has(in_the_open, space)]

    def _grown(self, steps: Steps, anchor: int) -> list[Plan]:
        """Extend the pen around a space until the dinosaur is settled in it."""
        island, fences = self._island, steps[-1][1] if steps else self._now.fences
        pen = island.areas(fences).of[anchor]
        for space in self._usable(fences):
            if has(island.beside(pen.spaces), space):
                name = f"extend {island.names[island.door(pen, space)]} to {island.names[space]}"
                steps += ((name, island.extended(fences, pen, space)),)
                return self._tried(steps, space) or self._grown(steps, anchor)
        return []

    def _tried(self, steps: Steps, space: int) -> list[Plan]:
        """The plan, if it works. In a pen, the dinosaur takes a space of its own where there is one."""
        now, dino = self._now, self._dino
        fences = steps[-1][1] if steps else now.fences
        if space not in now.enclosures and (area := self._island.areas(fences).of[space]).is_pen:
            space = next((other for other in members(area.spaces) if has(self._vacant, other)), space)
        after = Habitats(self._island, fences, now.tiles, (*self._others.dinos, dino._replace(space=space)))
        if dino.number in after.faults or not after.faults.keys() <= now.faults.keys():
            return []
        most = max([standing.bit_count() - now.fences.bit_count() for _, standing in steps], default=0)
        return [Plan(max(most, 0), steps, space)]


def plan_for(state: Position, seat: int, species: Species, extra: int = 0) -> Plan | None:
    """For a new dinosaur, with `extra` fences in reserve. The plan's fences include any for mending."""
    park = state.parks[seat]
    reserve = park.goods[FENCE] + extra
    if extra or state.minds[seat].gaps or park.habitats.faults:
        state = state.clone()
        state.parks[seat].goods[FENCE] = reserve
        _mend(state, seat)
    left = state.parks[seat].goods[FENCE]
    plan = Planner(state, seat, Dino(park.born, species, NOTHING)).best(left)
    return plan and plan._replace(fences=plan.fences + reserve - left)


def note_gap(state: Position, seat: int, edge: int) -> None:
    mind = state.minds[seat]
    state.minds = {**state.minds, seat: mind._replace(gaps=(*mind.gaps, edge))}


def _build(state: Position, seat: int, steps: Steps) -> None:
    for name, fences in steps:
        set_fences(state, seat, fences, name)
    mind, standing = state.minds[seat], state.parks[seat].habitats.fences
    gaps = tuple([edge for edge in mind.gaps if not has(standing, edge)])
    state.minds = {**state.minds, seat: mind._replace(gaps=gaps)}


def _mend(state: Position, seat: int) -> None:
    """Refill its gaps while fences last, and then rehouse each unsettled dinosaur that has a plan."""
    park, names = state.parks[seat], state.rules.island.edge_names
    for edge in state.minds[seat].gaps[: park.goods[FENCE]]:
        _build(state, seat, ((f"fence {names[edge]}", plus(park.habitats.fences, edge)),))
    for dino in park.dinos:
        if dino.number not in park.habitats.faults:
            continue
        if plan := Planner(state, seat, dino).best(park.goods[FENCE]):
            _build(state, seat, plan.steps)
            if plan.space != dino.space:
                move(state, seat, dino, plan.space)


def works(state: Position, seat: int, args: Args) -> None:
    """Mend its park, and then house any newcomer. Rule S36."""
    _mend(state, seat)
    park, newcomer = state.parks[seat], Window(*args).newcomer
    if newcomer != NOTHING:
        species = state.rules.parts.species[newcomer]
        plan = Planner(state, seat, Dino(park.born, species, NOTHING)).best(park.goods[FENCE])
        _build(state, seat, plan.steps if plan else ())
        # Only an Open Ocean Roll can bring a dinosaur that has no plan.
        spaces = (plan.space,) if plan else members(park.habitats.places(species))
        if spaces:
            add_dinosaur(state, seat, species, spaces[0])
