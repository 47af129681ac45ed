"""What a number, a roll or a half-drawn sheet would lead to, in words."""

from collections.abc import Sequence
from typing import Any, Final

from paddock.games.dinoworld.rules.breakouts import strike
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.saving import item_squares
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import counted, listed

ENDS: Final = "the game ends after this round"


def gives(sheet: Sheet, level: int, value: int, among: Sequence[int] = ()) -> str:
    """What the value brings. The values that it is `among` may need the open boxes too."""
    kind, boxes = sheet.kind_for(value), sheet.open_boxes(level)
    if kind is not None:
        return kind.title
    if not boxes:
        return "Nothing"
    gift = "Your choice" if len(boxes) > 1 else boxes[0].title
    return f"{gift} or nothing" if sheet.is_short_of_boxes(level, among) else gift


def shortage(sheet: Sheet, level: int, values: Sequence[int]) -> str:
    """Says that the player must choose which new values get the open boxes; empty if there is no need."""
    if not sheet.is_short_of_boxes(level, values):
        return ""
    boxes = counted(len(sheet.open_boxes(level)), "open box", "open boxes")
    return f"You have {boxes} for {len(sheet.new_values(values))} new numbers."


def left_out(sheet: Sheet, level: int, value: int, among: Sequence[int]) -> str:
    """What the other new values lose if this one takes the last open box."""
    others = [f"the {other}" for other in sheet.new_values(among) if other != value]
    if value in sheet.boxes or len(sheet.open_boxes(level)) != 1 or not others:
        return ""
    return f"That leaves no box for {listed(others, 'or')}."


def owed(sheet: Sheet, values: Sequence[int]) -> list[Kind]:
    """What these numbers oblige the player to draw, as far as their boxes already say."""
    return [kind for value in values if (kind := sheet.kind_for(value))]


def forced(sheet: Sheet, level: int, values: Sequence[int]) -> list[Kind]:
    """What a lone new value obliges the player to draw, when there is only one box for it."""
    new, boxes = sheet.new_values(values), sheet.open_boxes(level)
    return boxes * values.count(new[0]) if len(new) == len(boxes) == 1 else []


def room_warning(sheet: Sheet, kinds: Sequence[Kind], paths: int) -> str:
    for kind in kinds:
        if not sheet.fits(kind):
            return f"There is no room for the {kind.title}, so {ENDS}."
    if sum(kind.size for kind in kinds) + paths > sheet.empty.bit_count():
        return f"There is no room for all that you must draw, so {ENDS}."
    return ""


def security_outcome(sheet: Sheet, total: int) -> tuple[str, str]:
    """What the total does, and a warning if that closes the park."""
    pens = sheet.threatened(total)
    if not pens:
        return f"{total} hits nothing.", ""
    after = sheet.copy()
    escapes = strike(after, pens)
    text = f"{total} hits {counted(len(pens), f'{sheet.items[pens[0]].kind.title} pen')}"
    if escapes:
        loose = listed(sheet.items[escape.pen].kind.title for escape in escapes)
        text += f". Breaking out: {loose} ({after.score().total - sheet.score().total:+})"
    return f"{text}.", f"A total of {total} closes your park and ends the game." if after.is_closed else ""


def panel_lines(sheet: Sheet) -> list[tuple[int, bool, bool, str, list[str]]]:
    """Each total: whether it is filled, whether it threatens, what it does, and its species' squares."""
    lines, ground = [], sheet.parts.ground
    for total, species in sheet.parts.panel.items():
        squares = [name for kind, pen in sheet.items if kind is species for name in item_squares(ground, pen)]
        is_threat = bool(sheet.threatened(total))
        lines.append((total, total in sheet.lines, is_threat, security_outcome(sheet, total)[0], squares))
    return lines


def caution(sheet: Sheet, work: dict[str, Any], walls_in: bool) -> str:
    """What is at stake in the steps since the last roll, while they can still be undone."""
    if sheet.is_closed:
        return "This closes your park and ends the game."
    if sheet.out_of_room:
        return f"Your park is out of room, so {ENDS}."
    if work["step"] == "guard":
        return security_outcome(sheet, sum(work["dice"]))[1]
    drawing = [sheet.parts.by_id[work["drawing"]]] if work["drawing"] else []
    walled = "Your entrance is now walled in: nothing more can be connected."
    warning = room_warning(sheet, drawing + owed(sheet, work["values"]), len(work["paths"]))
    return warning or (walled if walls_in and sheet.empty else "")
