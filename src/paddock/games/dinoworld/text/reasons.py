"""What a move does for a park, in a sentence."""

from collections.abc import Sequence

from paddock.games.dinoworld.judge.choices.drawing import Drawing
from paddock.games.dinoworld.judge.choices.layout import Layout
from paddock.games.dinoworld.judge.choices.numbers import Numbers, frequencies
from paddock.games.dinoworld.judge.choices.shifting import turned
from paddock.games.dinoworld.judge.danger import uses_left
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, LINE, PEN, PICK
from paddock.games.dinoworld.rules.breakouts import strike
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.ground import only
from paddock.games.dinoworld.rules.groupings import Values, legal_groupings
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import Weights, counted, listed, position_after


class Reasons:
    """The reasons for the actions of one seat's present decision.

    With a `plan`, which is the rest of the seat's work on this roll, they name what that leads to.
    """

    def __init__(self, state: Position, seat: int, weights: Weights, plan: Sequence[int] = ()) -> None:
        self._plan = plan
        self._state = state
        self._seat = seat
        self._rules = state.rules
        self._outlook = Outlook(state, seat, weights)
        self._sheet = state.sheets[seat]
        self._step, _, self._args = state.frames(seat)[-1]

    def of(self, action: int) -> str:
        words = self._words(action)
        return f"{words[0].upper()}{words[1:]}."

    def _words(self, action: int) -> str:
        rules, step, args, kinds = self._rules, self._step, self._args, self._rules.parts.kinds
        if step is GROUP:
            if action in rules.shifts:
                return self._shift(*rules.shifts[action])
            return f"gives {self._gifts(rules.taken[action])}"
        if step is PICK:
            return f"gives {self._gifts((action - rules.pick,))} first, while there is the most room"
        if step is ASSIGN:
            return self._box(step.field(args, "value"), kinds[action - rules.assign])
        if step is PEN:
            species, pen = args
            kind = kinds[species]
            pen |= only(action - rules.pen)
            if pen.bit_count() == kind.size:
                return self._place(kind, pen)
            whole = Drawing(self._outlook, kind).best_pen(pen)[1]
            return f"is part of a pen that {self._place(kind, whole)}"
        if step is BUILD:
            return self._place(kinds[step.field(args, "building")], rules.built[action])
        if step is LINE:
            return self._line(action)
        if step is PATHS:
            return self._finish() if action == rules.done else self._path(*rules.laid[action])
        if step is GUARD:
            return self._guard(action)
        return self._use(action - rules.use)

    # Numbers

    def _gifts(self, values: Values) -> str:
        numbers, gifts = Numbers(self._outlook), []
        order = numbers.best_order(values)
        planned = self._planned_boxes()
        written = planned or numbers.plan(order).boxes
        values = tuple(sorted(order, key=lambda value: value not in written))
        for count, value in enumerate(values, 1):
            boxes = planned or numbers.plan(values[:count]).boxes
            if value not in boxes:
                gifts.append(f"nothing for the {value}")
                continue
            kind = self._rules.parts.kinds[boxes.index(value)]
            merit = _merit(kind) if self._sheet.fits(kind) else "no room: the game ends"
            gift = f"the {kind.title} ({merit})"
            is_new = value not in self._sheet.boxes and value not in values[: count - 1]
            gifts.append(f"a new number for {gift}" if is_new else gift)
        return listed([times(gift, gifts.count(gift)) for gift in dict.fromkeys(gifts)])

    def _planned_boxes(self) -> list[int]:
        if not self._plan:
            return []
        end = position_after(self._state, self._seat, self._plan)
        assert isinstance(end, Position)
        return end.sheets[self._seat].boxes

    def _shift(self, die: int, face: int) -> str:
        numbers = Numbers(self._outlook)
        ways = legal_groupings(self._state, self._seat, turned(self._args, die, face))
        planned = [self._rules.taken[action] for action in self._plan if action in self._rules.taken]
        values = planned[0] if planned else max(ways, key=lambda way: numbers.best_plan(way).worth)
        more = sum(action in self._rules.shifts for action in self._plan[1:])
        first = f"with {counted(more, 'more shift')}, " if more else ""
        return f"{first}lets you take {listed([str(value) for value in values])}, for {self._gifts(values)}"

    def _box(self, value: int, kind: Kind) -> str:
        parts = self._rules.parts
        share = frequencies(parts.faces, parts.top_level)[value]
        dice = counted(parts.top_level, "die", "dice")
        rolls = f"{_share(share)} of rolls of {dice}"
        words = f"gives the {kind.title} ({_merit(kind)}) a number that {rolls} offer"
        if not self._sheet.fits(kind):
            return f"{words}, but there is no room for it, so the game ends"
        if kind.level == self._outlook.level < parts.top_level:
            return f"{words}, and counts towards level {kind.level + 1}"
        return words

    # Drawing

    def _place(self, kind: Kind, squares: int) -> str:
        sheet, after, ground = self._sheet, self._sheet.copy(), self._rules.ground
        after.draw_item(kind, squares)
        around = ground.beside(squares)
        if not (kind.can_score or kind.is_public):
            clauses = [f"places the {kind.title}, which needs no path,"]
        elif squares & sheet.reached:
            clauses = [f"connects {named(kind, 0)}"]
        else:
            return self._unconnected(kind, squares, self._pieces_to(after, around))
        items = zip(sheet.items, sheet.crosses, strict=True)
        pens = [item for item, crosses in items if item.kind.is_pen and crosses < item.kind.limit]
        if kind.is_pen and pens and not any(item.squares & around for item in pens):
            clauses.append("touches no other dinosaur")
        return listed([*clauses, _ends(after)])

    def _unconnected(self, kind: Kind, squares: int, pieces: int) -> str:
        """To connect an item is to cover an open end, so a place that doesn't is one that saves them."""
        ends = self._sheet.open_ends
        where = (
            f"{counted(pieces, 'path piece')} from a connection" if pieces else "where no path can reach it"
        )
        if not ends or ends & squares:
            return f"puts the {kind.title} {where}"
        kept = "your last way out" if ends.bit_count() == 1 else f"your {ends.bit_count()} open ends"
        return f"keeps {kept} free, by putting the {kind.title} {where}"

    def _pieces_to(self, sheet: Sheet, around: int) -> int:
        """The fewest pieces that could lead to one of these squares; 0 if none can."""
        rings = Layout(self._outlook).rings(sheet.empty, sheet.reached)
        return next((steps for steps, ring in enumerate(rings, 1) if ring & around), 0)

    def _path(self, square: int, exits: int, is_extra: bool) -> str:
        sheet, after = self._sheet, self._sheet.copy()
        after.draw_path(square, exits)
        ends = _ends(after)
        waiting = [
            (item, crosses)
            for item, crosses in zip(sheet.items, sheet.crosses, strict=True)
            if not sheet.is_connected(item) and wants_path(item.kind, crosses)
        ]
        joined = [named(item.kind, crosses) for item, crosses in waiting if after.is_connected(item)]
        if joined:
            names = listed([times(name, joined.count(name)) for name in dict.fromkeys(joined)])
            return f"connects {names}, and {ends}" if len(joined) > 1 else f"connects {names} and {ends}"
        if after.linked == sheet.linked:
            piece = "an extra piece" if is_extra else "the piece"
            return f"puts {piece} aside, unlinked, and {ends}"
        for item, _ in sorted(waiting, key=lambda pair: -pair[0].kind.fame):
            around = self._rules.ground.beside(item.squares)
            if 0 < self._pieces_to(after, around) < self._pieces_to(sheet, around):
                return f"leads towards the {item.kind.title} and {ends}"
        return f"extends your paths and {ends}" if sheet.linked else f"starts from the entrance and {ends}"

    def _finish(self) -> str:
        if self._args:
            return "there is no room for a path, so the game ends"
        return f"keeps {counted(uses_left(self._sheet, 'extra-path'), 'extra path')} for later"

    def _use(self, square: int) -> str:
        number = self._sheet.item_on(square)
        kind = self._sheet.items[number].kind
        left = kind.limit - self._sheet.crosses[number] - 1
        if left:
            return f"leaves this {kind.title} {counted(left, 'use')}"
        return f"uses up this {kind.title}, so that no escape can take a use from it"

    # Security

    def _line(self, action: int) -> str:
        rules, sheet = self._rules, self._sheet
        total = None if action == rules.line_none else sheet.next_line(action == rules.line_top)
        if total is None:
            return "leaves the security panel as it is"
        title, count = rules.parts.panel[total].title, len(sheet.threatened(total))
        pens = {0: f"any later {title} pen", 1: f"your {title} pen"}.get(count, f"your {title} pens")
        odds = _share(rules.parts.odds[total])
        return f"guards {pens} from a total of {total}, which comes on {odds} of rolls"

    def _guard(self, action: int) -> str:
        total = sum(self._args)
        if action == self._rules.accept:
            kept = counted(uses_left(self._sheet, "shift-security"), "shift")
            return f"keeps {kept} for later; the {total} {self._damage(total)}"
        shifts = [self._rules.shifts[step] for step in self._plan or [action] if step in self._rules.shifts]
        shifted = total + sum(face - die for die, face in shifts)
        first = f"with {counted(len(shifts) - 1, 'more shift')}, " if len(shifts) > 1 else ""
        otherwise = f"Left alone, the {total} {self._damage(total)}"
        return f"{first}makes the total {shifted}, which {self._damage(shifted)}. {otherwise}"

    def _damage(self, total: int) -> str:
        sheet, after = self._sheet, self._sheet.copy()
        pens = sheet.threatened(total)
        if not pens:
            return "does no damage"
        if escapes := strike(after, pens):
            loss = sheet.score().total - after.score().total
            return f"lets {counted(len(escapes), 'dinosaur')} escape ({-loss:+})"
        return f"damages {counted(len(pens), f'{sheet.items[pens[0]].kind.title} pen')}"


def _merit(kind: Kind) -> str:
    if kind.can_score:
        return f"{kind.fame} fame on {counted(kind.size, 'square')}"
    if kind.ability == "fill-line":
        return "a security line"
    uses = {"extra-path": "extra path", "shift-security": "security shift", "shift-acquisition": "die shift"}
    return counted(kind.limit, uses[kind.ability])


def wants_path(kind: Kind, crosses: int) -> bool:
    if kind.ability == "attraction":
        return not crosses
    return crosses < kind.limit and (kind.is_pen or kind.is_public)


def named(kind: Kind, crosses: int) -> str:
    worth = f"+{kind.fame}" if kind.can_score else counted(kind.limit - crosses, "use")
    return f"the {kind.title} ({worth})"


def _share(share: float) -> str:
    return "under 1%" if share < 0.01 else f"{share:.0%}"


def times(words: str, count: int) -> str:
    return {1: words, 2: f"{words} twice"}.get(count, f"{words} {count} times")


def _ends(sheet: Sheet) -> str:
    ends = sheet.open_ends.bit_count()
    return f"leaves {counted(ends, 'open end')}" if ends else "leaves no open end"
