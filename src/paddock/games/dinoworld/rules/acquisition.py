"""The Acquisition phase: from the dice to numbers, and from numbers to pens and buildings."""

from typing import Final

from paddock.games.dinoworld.rules.abilities import shifted, shifts, use
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.ground import actions_on, only
from paddock.games.dinoworld.rules.groupings import groupings, legal_groupings
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.text import prompts
from paddock.kit import Args, Decision
from paddock.kit.extras import Frame, distinct


class Group(Decision[Position]):
    """Keeps the dice apart or adds them, after any shifts. Rules W6, W8, W30."""

    fields = ("*dice",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        dice = args
        if len(dice) == 1:
            return prompts.TAKE_OR_SHIFT
        return prompts.GROUP_OR_SHIFT if shifts(state, seat, "shift-acquisition", dice) else prompts.GROUP

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        dice = args
        takes = [state.rules.takes[values] for values in legal_groupings(state, seat, dice)]
        return takes + shifts(state, seat, "shift-acquisition", dice)

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        dice = args
        takes, legal = state.rules.takes, legal_groupings(state, seat, dice)
        return {takes[values]: prompts.TOO_FEW_BOXES for values in groupings(dice) if values not in legal}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        dice = args
        if action in state.rules.shifts:
            dice = shifted(state, seat, dice, action)
            state.then(use(state, seat, "shift-acquisition"), GROUP.frame(seat, *dice))
        else:
            state.push(PICK, seat, *state.rules.taken[action])


class Pick(Decision[Position]):
    """Resolves one of the values that are left, in the player's order. Rules W10, W11."""

    fields = ("*values",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return prompts.PICK

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        values = distinct(args)
        sheet = state.sheets[seat]
        # Numbers that give nothing have no order worth asking about, so they go last.
        if len(values) > 1 and not sheet.open_boxes(state.level):
            values = [value for value in values if value in sheet.boxes] or [values[0]]
        return [state.rules.pick + value for value in values]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        values = list(args)
        sheet, value = state.sheets[seat], action - state.rules.pick
        values.remove(value)
        steps: list[Frame] = []
        if kind := sheet.kind_for(value):
            steps = acquire(state, seat, kind)
        elif sheet.open_boxes(state.level):
            steps = [ASSIGN.frame(seat, value)]
        else:
            state.whisper("no-box", seat, {"value": value})
        if values:
            steps.append(PICK.frame(seat, *values))
        state.then(*steps)


class Assign(Decision[Position]):
    """Writes a new value in an open box. Rules W7, W9."""

    fields = ("value",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (value,) = args
        return prompts.ASSIGN.format(value=value)

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.assign + kind.index for kind in state.sheets[seat].open_boxes(state.level)]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        refusals = {}
        for kind in state.rules.parts.kinds:
            if written := state.sheets[seat].boxes[kind.index]:
                refusals[state.rules.assign + kind.index] = prompts.BOX_FILLED.format(value=written)
            elif kind.level > state.level:
                refusals[state.rules.assign + kind.index] = prompts.BOX_CLOSED.format(level=kind.level)
        return refusals

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (value,) = args
        kind = state.rules.parts.kinds[action - state.rules.assign]
        state.sheets[seat].boxes[kind.index] = value
        state.whisper("assign", seat, {"value": value, "item": kind.id})
        state.then(*acquire(state, seat, kind))


def acquire(state: Position, seat: int, kind: Kind) -> list[Frame]:
    """The steps that follow from getting an item. One that fits nowhere is not drawn. Rules W14, W29."""
    sheet = state.sheets[seat]
    steps: list[Frame] = []
    if not sheet.fits(kind):
        sheet.out_of_room = True
        state.whisper("no-room", seat, {"item": kind.id})
    elif kind.is_pen:
        steps.append(PEN.frame(seat, kind.index, 0))
    else:
        steps.append(BUILD.frame(seat, kind.index))
    if kind.ability == "fill-line":
        steps.append(LINE.frame(seat))
    return steps


def _draw(state: Position, seat: int, kind: Kind, squares: int) -> None:
    sheet = state.sheets[seat]
    sheet.draw_item(kind, squares)
    if kind.ability == "fill-line":
        sheet.crosses[-1] += 1
    if state.events is not None:
        state.whisper("item", seat, state.item_facts(seat, -1))


class Pen(Decision[Position]):
    """Draws a pen, a square at a time. `pen` is the set of its squares so far. Rules W4, W12."""

    fields = ("species", "pen")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        species, pen = args
        kind = state.rules.parts.kinds[species]
        return prompts.pen(kind.title, kind.size, pen.bit_count())

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        species, pen = args
        return state.rules.pens.on(state.sheets[seat].next_squares(state.rules.parts.kinds[species], pen))

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        species, pen = args
        rules, sheet = state.rules, state.sheets[seat]
        free, legal = sheet.empty & ~pen, sheet.next_squares(rules.parts.kinds[species], pen)
        why = prompts.PEN_NOT_JOINED if pen else prompts.PEN_TOO_LARGE
        refusals = dict.fromkeys(rules.pens.on(free & ~legal), why)
        return refusals | dict.fromkeys(rules.pens.on(rules.ground.everywhere & ~free), prompts.SQUARE_TAKEN)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        species, pen = args
        kind = state.rules.parts.kinds[species]
        pen |= only(action - state.rules.pen)
        if pen.bit_count() < kind.size:
            state.push(PEN, seat, species, pen)
        else:
            _draw(state, seat, kind, pen)


class Build(Decision[Position]):
    """Draws a building, in any rotation. Rules W4, W13."""

    fields = ("building",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (building,) = args
        return prompts.BUILD.format(building=state.rules.parts.kinds[building].title)

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (building,) = args
        empty, ways = state.sheets[seat].empty, state.rules.builds[building]
        return actions_on([(lister, rotation.anchors(empty)) for rotation, lister in ways])

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (building,) = args
        _draw(state, seat, state.rules.parts.kinds[building], state.rules.built[action])


class Line(Decision[Position]):
    """Fills the next line from either end of the security panel, or none. Rule W29."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return prompts.LINE

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        rules, sheet = state.rules, state.sheets[seat]
        ends = [(rules.line_top, True), (rules.line_bottom, False)]
        return [action for action, carnivore in ends if sheet.next_line(carnivore)] + [rules.line_none]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        sheet = state.sheets[seat]
        total = None if action == state.rules.line_none else sheet.next_line(action == state.rules.line_top)
        if total is not None:
            sheet.lines = tuple(sorted((*sheet.lines, total)))
            state.whisper("line", seat, {"total": total})


GROUP: Final = Group("group", skippable=True)
PICK: Final = Pick("pick", skippable=True)
ASSIGN: Final = Assign("assign", skippable=True)
PEN: Final = Pen("pen")
BUILD: Final = Build("build")
LINE: Final = Line("line", skippable=True)
STEPS: Final = (GROUP, PICK, ASSIGN, PEN, BUILD, LINE)
