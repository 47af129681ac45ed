"""The works window: fences, moves, and a new dinosaur's place."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from paddock.games.dinogenics.rules.effects.interpreter import fire, fire_copied, fire_own
from paddock.games.dinogenics.rules.island.geometry import SIDES, Island, has, members, minus, plus
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import FENCE, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Decision, Step

if TYPE_CHECKING:
    from paddock.games.dinogenics.rules.model.actions import Actions


@mypyc_attr(acyclic=True)
class Window:
    """A works window's fields. `is_late` is Upkeep's last window, and `moved` is a set of dinosaurs."""

    __slots__ = ("is_late", "moved", "newcomer")

    def __init__(self, newcomer: int = NOTHING, is_late: int = 0, moved: int = 0) -> None:
        self.newcomer = newcomer
        self.is_late = is_late
        self.moved = moved

    def as_args(self) -> Args:
        return self.newcomer, self.is_late, self.moved


def window_of(args: Args) -> Window:
    newcomer, is_late, moved = args
    return Window(newcomer, is_late, moved)


def open_window(state: Position, seat: int, window: Window) -> None:
    state.stack.append((WORKS, seat, window.as_args()))


def fence_steps(state: Position, seat: int, may_dismantle: bool) -> dict[int, int]:
    """Each step that changes fences, with those that it leaves standing, if the reserve covers it."""
    fences, first = state.parks[seat].habitats.fences, state.rules.acts.fence
    singles = {action: plus(fences, action - first) for action in single_fences(state, seat)}
    return singles | pen_steps(state, seat, may_dismantle)


def single_fences(state: Position, seat: int) -> list[int]:
    """The actions that put up one fence."""
    park, first = state.parks[seat], state.rules.acts.fence
    if not park.goods[FENCE]:
        return []
    return state.rules.island.empty_edges(park.habitats.fences, first)


def pen_steps(state: Position, seat: int, may_dismantle: bool) -> dict[int, int]:
    """Those of `fence_steps` that enclose, extend or dismantle. Rules G68, G69."""
    park, rules = state.parks[seat], state.rules
    # No step takes more fences than a space has sides, so larger reserves can share an answer.
    reserve = min(park.goods[FENCE], len(SIDES))
    known, case = park.habitats.areas.pen_steps, 2 * reserve + may_dismantle
    if case not in known:
        known[case] = _pen_steps(rules.island, rules.acts, park.habitats.fences, reserve, may_dismantle)
    return known[case]


def _pen_steps(
    island: Island, acts: "Actions", fences: int, reserve: int, may_dismantle: bool
) -> dict[int, int]:
    areas, most, steps = island.areas(fences), fences.bit_count() + reserve, {}
    if reserve:
        for space in members(areas.open):
            if (after := island.enclosed(fences, space)).bit_count() <= most:
                steps[acts.enclose + space] = after
    for area in areas.every:
        if area.is_pen:
            for space in island.openings(area, areas.open):
                if (after := island.extended(fences, area, space)).bit_count() <= most:
                    steps[acts.extend[island.door(area, space), space]] = after
        if may_dismantle and (after := island.dismantled(fences, area)) != fences:
            steps[acts.dismantle + members(area.spaces)[0]] = after
    return steps


def destinations(state: Position, seat: int, dino: Dino, window: Window) -> int:
    """The spaces to which a dinosaur may move. A newcomer must keep a place. Rules G36, G68, G69a."""
    habitats = state.parks[seat].habitats
    spaces = habitats.places(dino.species, dino)
    newcomer = None if window.newcomer == NOTHING else state.rules.parts.species[window.newcomer]
    if window.is_late:
        spaces = habitats.settling(dino, spaces)
    if newcomer is not None and not habitats.has_free_space_for(newcomer):
        for space in members(spaces):
            if not habitats.with_move(dino, space).places(newcomer):
                spaces = minus(spaces, space)
    return spaces


def movable(state: Position, seat: int, window: Window) -> dict[int, Dino]:
    found: dict[int, Dino] = {}
    for dino in state.parks[seat].dinos:
        if not has(window.moved, dino.number) and destinations(state, seat, dino, window):
            found.setdefault(state.rules.acts.about(state.rules.acts.move, dino), dino)
    return found


def set_fences(state: Position, seat: int, fences: int, step: str) -> None:
    park, names = state.parks[seat], state.rules.island.edge_names
    before = park.habitats.fences
    park.goods[FENCE] -= fences.bit_count() - before.bit_count()
    park.habitats = park.habitats.with_fences(fences)
    if state.events is not None:
        added = [names[edge] for edge in members(fences) if not has(before, edge)]
        removed = [names[edge] for edge in members(before) if not has(fences, edge)]
        state.tell("fences", seat, {"step": step, "added": added, "removed": removed})


def move(state: Position, seat: int, dino: Dino, space: int) -> None:
    park = state.parks[seat]
    if state.events is not None:
        state.tell_dino("move", seat, dino, to=state.rules.island.names[space])
    park.habitats = park.habitats.with_move(dino, space)


def add_dinosaur(state: Position, seat: int, species: Species, space: int) -> None:
    park = state.parks[seat]
    dino = Dino(park.born, species, space)
    park.born += 1
    park.habitats = park.habitats.with_dinos((*park.dinos, dino))
    state.tell_dino("place", seat, dino)
    fire_copied(state, seat, species)
    fire_own(state, seat, species, dino.number)
    fire(state, seat, "placed", dino)


class FirstPen(Decision[Position]):
    """Chooses the space of a park's first pen. Rule G9."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Choose the park space for your first pen."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.acts.enclose + space for space in members(state.rules.island.park)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        fences = state.rules.island.enclosed(0, action - state.rules.acts.enclose)
        state.parks[seat].goods[FENCE] += fences.bit_count()
        set_fences(state, seat, fences, state.rules.actions[action])


class AfterFences(Step[Position]):
    """Opens a window after an action or a token that gave the seat fences on its turn. Rule G68."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if state.has_fences and seat == state.turn:
            state.has_fences = False
            open_window(state, seat, Window())


class Works(Decision[Position]):
    """A works window. With a newcomer, placing it closes the window. Rules G36, G68, G69, G69a."""

    fields = ("newcomer", "is_late", "moved")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        window = window_of(args)
        if window.newcomer != NOTHING:
            species = state.rules.parts.species[window.newcomer]
            return f"Place the {species.title}. You may build fences first."
        if state.upkeep:
            return "A dinosaur is not settled. You may build fences and move dinosaurs."
        return "Build fences and move dinosaurs, if you wish."

    def _steps(self, state: Position, seat: int, window: Window) -> dict[int, int]:
        return pen_steps(state, seat, not (window.is_late or state.parks[seat].dismantled))

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        window, acts, park = window_of(args), state.rules.acts, state.parks[seat]
        legal = single_fences(state, seat)
        for action in self._steps(state, seat, window):
            legal.append(action)
        for action in movable(state, seat, window):
            legal.append(action)
        if window.newcomer == NOTHING:
            legal.append(acts.done)
            return legal
        places = park.habitats.places(state.rules.parts.species[window.newcomer])
        return legal + [acts.place + space for space in members(places)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        window, rules = window_of(args), state.rules
        verb = rules.acts.verbs[action]
        if verb == "place":
            add_dinosaur(state, seat, rules.parts.species[window.newcomer], action - rules.acts.place)
        elif verb == "move":
            state.push(MOVE_TO, seat, movable(state, seat, window)[action].number, *args)
        elif verb != "done":
            if verb == "fence":
                fences = plus(state.parks[seat].habitats.fences, action - rules.acts.fence)
            else:
                fences = self._steps(state, seat, window)[action]
            set_fences(state, seat, fences, rules.actions[action])
            state.parks[seat].dismantled |= verb == "dismantle"
            state.stack.append((WORKS, seat, args))


class MoveTo(Decision[Position]):
    """Chooses where a dinosaur moves, and goes back to its window. Rule G68."""

    fields = ("dinosaur", "newcomer", "is_late", "moved")

    def mover(self, state: Position, seat: int, args: Args) -> tuple[Dino, Window]:
        number, newcomer, is_late, moved = args
        dino = state.parks[seat].dino(number)
        assert dino is not None
        return dino, Window(newcomer, is_late, moved)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        dino, _ = self.mover(state, seat, args)
        return f"Move the {dino.species.title} to where?"

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        dino, window = self.mover(state, seat, args)
        return [state.rules.acts.place + space for space in members(destinations(state, seat, dino, window))]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        dino, window = self.mover(state, seat, args)
        move(state, seat, dino, action - state.rules.acts.place)
        open_window(state, seat, Window(window.newcomer, window.is_late, plus(window.moved, dino.number)))


WORKS: Final = Works("works", skippable=True)
MOVE_TO: Final = MoveTo("move-to", skippable=True)
AFTER_FENCES: Final = AfterFences("after-fences")
FIRST_PEN: Final = FirstPen("first-pen", skippable=True)
STEPS: Final = (WORKS, MOVE_TO, AFTER_FENCES, FIRST_PEN)
