"""The Acquisition phase: from the dice to numbers, and from numbers to pens and buildings."""

from typing import Final

from paddock.games.dinoworld.rules.abilities import shifted, shifts, use
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.groupings import groupings, legal_groupings
from paddock.games.dinoworld.rules.position import Position
from paddock.kit import Args, Decision
from paddock.kit.extras import counted


class Group(Decision[Position]):
    """Its arguments are the seat's dice, after any shifts."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        if len(args) == 1:
            return "Take the number, or shift the die first."
        shift = " You may shift a die first." if shifts(state, seat, "shift-acquisition", args) else ""
        return f"Keep the dice apart, or add them.{shift}"

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        takes = [state.rules.takes[v] for v in legal_groupings(state, seat, args)]
        return takes + shifts(state, seat, "shift-acquisition", args)

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        legal = legal_groupings(state, seat, args)
        why = "This game began under earlier rules, which allow no more new numbers than you have open boxes."
        return {state.rules.takes[values]: why for values in groupings(args) if values not in legal}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action in state.rules.shifts:
            state.push(GROUP, seat, *shifted(state, seat, args, action))
            use(state, seat, "shift-acquisition")
        else:
            state.push(PICK, seat, *state.rules.taken[action])


class Pick(Decision[Position]):
    """Its arguments are the values still to be resolved."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Choose which number to resolve next."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        sheet, values = state.sheets[seat], list(dict.fromkeys(args))
        # Numbers that give nothing have no order worth asking about, so they go last.
        if len(values) > 1 and not sheet.open_boxes(state.level):
            values = [value for value in values if value in sheet.boxes] or values[:1]
        return [state.rules.pick + value for value in values]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        sheet, value = state.sheets[seat], action - state.rules.pick
        if len(args) > 1:
            at = args.index(value)
            state.push(PICK, seat, *args[:at], *args[at + 1 :])
        kind = sheet.kind_for(value)
        if kind is not None:
            _acquire(state, seat, kind)
        elif sheet.open_boxes(state.level):
            state.push(ASSIGN, seat, value)
        else:
            state.whisper("no-box", seat, {"value": value})


class Assign(Decision[Position]):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{args[0]} is a new number. Choose what it gives you from now on."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.assign + kind.index for kind in state.sheets[seat].open_boxes(state.level)]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        boxes = state.sheets[seat].boxes
        return {
            state.rules.assign + kind.index: f"This box already has the number {boxes[kind.index]}."
            if boxes[kind.index]
            else f"This box opens at park level {kind.level}."
            for kind in state.rules.parts.kinds
            if boxes[kind.index] or kind.level > state.level
        }

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        kind = state.rules.parts.kinds[action - state.rules.assign]
        state.sheets[seat].boxes[kind.index] = args[0]
        state.whisper("assign", seat, {"value": args[0], "item": kind.id})
        _acquire(state, seat, kind)


def _acquire(state: Position, seat: int, kind: Kind) -> None:
    sheet = state.sheets[seat]
    if kind.ability == "fill-line":
        state.push(LINE, seat)
    if not sheet.fits(kind):
        sheet.out_of_room = True
        state.whisper("no-room", seat, {"item": kind.id})
    elif kind.is_pen:
        state.push(PEN, seat, kind.index, 0)
    else:
        state.push(BUILD, seat, kind.index)


def _draw(state: Position, seat: int, kind: Kind, squares: int) -> None:
    sheet = state.sheets[seat]
    sheet.draw_item(kind, squares)
    if kind.ability == "fill-line":
        sheet.crosses[-1] += 1
    if state.events is not None:
        state.whisper("item", seat, state.item_facts(seat, -1))


class Pen(Decision[Position]):
    """Its arguments are the species and the squares chosen so far."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        kind = state.rules.parts.kinds[args[0]]
        left = counted(kind.size - args[1].bit_count(), "more square" if args[1] else "joined square")
        return f"Draw the {kind.title} pen: {left}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        rules, empty, pen = state.rules, state.sheets[seat].empty, args[1]
        if pen:
            return rules.pens.on(rules.ground.beside(pen) & empty & ~pen)
        return rules.pens.on(rules.ground.roomy(empty, rules.parts.kinds[args[0]].size))

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        rules, free = state.rules, state.sheets[seat].empty & ~args[1]
        why = "A pen's squares must be joined by their edges." if args[1] else "The pen doesn't fit here."
        legal = set(state.legal(seat))
        refusals = {action: why for action in rules.pens.on(free) if action not in legal}
        return refusals | dict.fromkeys(
            rules.pens.on(rules.ground.everywhere & ~free), "This square is not empty."
        )

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        kind, pen = state.rules.parts.kinds[args[0]], args[1] | 1 << action - state.rules.pen
        if pen.bit_count() < kind.size:
            state.stack.append((PEN, seat, (args[0], pen)))
        else:
            _draw(state, seat, kind, pen)


class Build(Decision[Position]):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"Place the {state.rules.parts.kinds[args[0]].title}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        legal: list[int] = []
        for rotation, lister in state.rules.builds[args[0]]:
            lister.add(legal, rotation.anchors(state.sheets[seat].empty))
        return legal

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        _draw(state, seat, state.rules.parts.kinds[args[0]], state.rules.built[action])


class Line(Decision[Position]):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "You may fill a line of the security panel: it will do no more damage."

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
