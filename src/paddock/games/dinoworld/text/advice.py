"""Why one move is better than another: by the sheets that they leave, or by the numbers that they take."""

from typing import Final

from paddock.games.dinoworld.judge.choices.drawing import Drawing
from paddock.games.dinoworld.judge.choices.layout import Layout
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, PEN, PICK
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.games.dinoworld.text import phrases
from paddock.games.dinoworld.text.reasons import Reasons, named, times, wants_path
from paddock.kit import State
from paddock.kit.extras import (
    Adviser,
    Cause,
    Course,
    Features,
    Weights,
    causes_of,
    counted,
    listed,
    position_after,
)

# All of these are lost with the last way out.
WAY_OUT: Final = ("open ends", "ground", "shape", "connections")


class DinoWorldAdviser(Adviser):
    close = 2.0
    whims = ("whim",)

    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def when(self, state: State, seat: int, turn: int) -> str:
        position = _position(state)
        return f"Round {position.round}" + (", security roll" if position.guarding else "")

    def reason(self, sample: State, seat: int, course: Course) -> str:
        last = course.length - 1
        state = _position(position_after(sample, seat, course.actions[:last]))
        return Reasons(state, seat, self._weights, course.actions[last:]).of(course.actions[last])

    def causes(self, sample: State, seat: int, one: Course, other: Course) -> list[Cause]:
        last = min(one.length, other.length) - 1
        shared = next((at for at in range(last) if one.actions[at] != other.actions[at]), last)
        state = _position(position_after(sample, seat, one.actions[:shared]))
        step = state.frames(seat)[-1][0]
        ours, theirs = (_position(position_after(sample, seat, course.actions)) for course in (one, other))
        are_finished = ours.is_paused(seat) and theirs.is_paused(seat)
        if step in (PEN, BUILD, PATHS):
            return self._of_sheets(state, seat, ours, theirs)
        # The order of picks decides what is drawn, and a pick may come with its drawing.
        if step is PICK and are_finished and ours.sheets[seat].boxes == theirs.sheets[seat].boxes:
            return self._of_sheets(state, seat, ours, theirs)
        actions = [one.actions[shared], other.actions[shared]]
        terms, instead = state.game.judge.terms(state.sample(seat, 0), seat, actions)
        found = causes_of(terms, instead, {}, phrases.GUARDING if step is GUARD else phrases.NUMBERS)
        return [
            _with_figures(cause, terms, instead, ours.sheets[seat], theirs.sheets[seat]) for cause in found
        ]

    def later(self, sample: State, seat: int, worse: Course, better: Course) -> str:
        state = _position(sample)
        step, _, args = state.frames(seat)[-1]
        if step is GROUP:
            return _of_grouping(state, seat, worse, better)
        if step is GUARD:
            ours, theirs = (_position(position_after(state, seat, it.actions)) for it in (worse, better))
            has_more = ours.sheets[seat].breakouts > theirs.sheets[seat].breakouts
            return phrases.GUARDING["breakout penalty"].less if has_more else ""
        if step is not ASSIGN:
            return ""
        kinds, first = state.rules.parts.kinds, state.rules.assign
        given, instead = (kinds[course.actions[0] - first].title for course in (worse, better))
        return (
            f"makes every later {step.field(args, 'value')} give the {given}, where the {instead} pays better"
        )

    def _of_sheets(self, state: Position, seat: int, ours: Position, theirs: Position) -> list[Cause]:
        sheet, other = ours.sheets[seat], theirs.sheets[seat]
        if sheet.out_of_room != other.out_of_room:
            judge = state.game.judge
            return [Cause("room", judge.lead(ours, seat) - judge.lead(theirs, seat), _ending(sheet))]
        features, instead = self._features(state, seat, sheet), self._features(state, seat, other)
        found = causes_of(features, instead, self._weights, phrases.LAYOUT)
        layout = Layout(Outlook(state, seat, self._weights))
        if bool(sheet.open_ends) == bool(other.open_ends):
            return [_with_squares(cause, layout, sheet, other) for cause in found]
        points = sum(cause.points for cause in found if cause.name in WAY_OUT)
        if (points > 0) != bool(sheet.open_ends):
            return [_with_squares(cause, layout, sheet, other) for cause in found]
        blocks = "closes" if state.frames(seat)[-1][0] is PATHS else "covers"
        lost = f"{blocks} your paths' last way out, so nothing more can be connected"
        way_out = Cause("way out", points, "keeps a way out for your paths" if sheet.open_ends else lost)
        return [way_out, *(cause for cause in found if cause.name not in WAY_OUT)]

    def _features(self, state: Position, seat: int, sheet: Sheet) -> Features:
        """A later sheet's features, at the prices of the decision."""
        outlook = Outlook(state, seat, self._weights)
        layout, before = Layout(outlook), state.sheets[seat]
        drawn = [
            (squares, layout.ground.beside(squares), layout.connection_worth(kind, 0))
            for kind, squares in sheet.items[len(before.items) :]
        ]
        features = layout.features(sheet.empty, sheet.reached, layout.waiting + drawn)
        features["fragile neighbours"] = sum(
            Drawing(outlook, kind).features(squares)["fragile neighbours"]
            for kind, squares in sheet.items[len(before.items) :]
        )
        spent = sum(sheet.crosses) - sum(before.crosses)
        features["extra paths"] = spent * outlook.future
        return features


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state


def _of_grouping(state: Position, seat: int, worse: Course, better: Course) -> str:
    """All that sets two groupings apart is what they draw, and the shifts that they spend."""
    ours, theirs = (_drawn(state, seat, course) for course in (worse, better))
    shifts, fewer = (sum(a in state.rules.shifts for a in course.actions) for course in (worse, better))
    parts = ["spends a die shift"] if shifts > fewer else []
    if ours != theirs:
        parts.append(f"draws {ours or 'nothing'} in place of {theirs or 'nothing'}")
    return f"{listed(parts)}, which does worse when the bot plays on" if parts else ""


def _drawn(state: Position, seat: int, course: Course) -> str:
    sheet = _position(position_after(state, seat, course.actions)).sheets[seat]
    titles = sorted(f"the {item.kind.title}" for item in sheet.items[len(state.sheets[seat].items) :])
    return listed([times(title, titles.count(title)) for title in dict.fromkeys(titles)]) if titles else ""


def _ending(sheet: Sheet) -> str:
    return "runs out of room, which ends the game" if sheet.out_of_room else "keeps the game going"


def _with_figures(cause: Cause, terms: Features, instead: Features, sheet: Sheet, other: Sheet) -> Cause:
    """A cause among the numbers, in more exact words where there are some."""
    fame, other_fame = terms.get("fame", 0.0), instead.get("fame", 0.0)
    if cause.name == "fame":
        return cause._replace(words=f"draws {fame:.0f} fame this round, not {other_fame:.0f}")
    if cause.name == "room" and ("game ends" in terms) != ("game ends" in instead):
        ends = "leaves too little room to go on" if "game ends" in terms else "leaves room to go on"
        return cause._replace(words=ends)
    boxes = zip(sheet.parts.kinds, sheet.boxes, other.boxes, strict=True)
    written = [f"the {own} to the {kind.title}" for kind, own, theirs in boxes if own and own != theirs]
    if cause.name == "numbering" and written:
        later = "more" if cause.points > 0 else "less"
        return cause._replace(words=f"gives {listed(written)}, and so gets {later} out of later rolls")
    if cause.name == "closing":
        return cause._replace(words="closes your park" if sheet.is_closed else "keeps your park open")
    return cause


def _with_squares(cause: Cause, layout: Layout, sheet: Sheet, other: Sheet) -> Cause:
    """A cause in the layout, in more exact words where the two sheets bear them out."""
    ends, other_ends = sheet.open_ends.bit_count(), other.open_ends.bit_count()
    if cause.name == "open ends" and (ends - other_ends) * cause.points > 0:
        return cause._replace(words=f"leaves {counted(ends, 'open end')}, not {other_ends}")
    more = _reachable(sheet) - _reachable(other)
    if cause.name == "ground" and more * cause.points > 0 and abs(more) > 1:
        words = f"keeps {more} more squares within reach" if more > 0 else f"cuts {-more} more squares off"
        return cause._replace(words=f"{words} {'of' if more > 0 else 'from'} your paths")
    way, other_way = _mean_way(layout, sheet), _mean_way(layout, other)
    if cause.name == "ground" and (other_way - way) * cause.points > 0:
        pieces = counted(way, "path piece")
        return cause._replace(words=f"leaves the free squares {pieces} away on average, not {other_way}")
    if cause.name == "connections":
        better, worse = (sheet, other) if cause.points > 0 else (other, sheet)
        if items := _connected_only(better, worse):
            return cause._replace(
                words=f"gets {items} connected" if cause.points > 0 else f"leaves {items} unconnected"
            )
    return cause


def _mean_way(layout: Layout, sheet: Sheet) -> int:
    """How many pieces it takes to get to a free square that can be reached, on average."""
    counts = [ring.bit_count() for ring in layout.rings(sheet.empty, sheet.reached)]
    return round(sum(steps * count for steps, count in enumerate(counts, 1)) / max(sum(counts), 1))


def _reachable(sheet: Sheet) -> int:
    return sheet.parts.ground.region(sheet.open_ends, sheet.empty).bit_count()


def _connected_only(sheet: Sheet, other: Sheet) -> str:
    """What is connected on one sheet and not on the other."""
    names = _connected(sheet)
    for name in _connected(other):
        if name in names:
            names.remove(name)
    return listed([times(name, names.count(name)) for name in dict.fromkeys(names)]) if names else ""


def _connected(sheet: Sheet) -> list[str]:
    items = zip(sheet.items, sheet.crosses, strict=True)
    return [
        named(it.kind, crosses)
        for it, crosses in items
        if sheet.is_connected(it) and wants_path(it.kind, crosses)
    ]
