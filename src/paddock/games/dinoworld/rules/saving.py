"""A sheet as plain data, for views and saved games."""

from functools import lru_cache
from typing import Any

from paddock.games.dinoworld.rules.components import Components
from paddock.games.dinoworld.rules.ground import Ground, exits_name, exits_named, squares_in
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit import BrokenState


@lru_cache(maxsize=8192)
def item_squares(ground: Ground, squares: int) -> tuple[str, ...]:
    """The names of an item's squares, cached since every view needs them again."""
    return tuple(ground.names_of(squares))


def sheet_to_data(sheet: Sheet) -> dict[str, Any]:
    parts, ground = sheet.parts, sheet.parts.ground
    return {
        "boxes": {kind.id: value for kind, value in zip(parts.kinds, sheet.boxes, strict=True) if value},
        "items": [
            {"item": kind.id, "squares": list(item_squares(ground, squares)), "crosses": crosses}
            for (kind, squares), crosses in zip(sheet.items, sheet.crosses, strict=True)
        ],
        "paths": {ground.names[at]: exits_name(sheet.exits_at(at)) for at in squares_in(sheet.paths)},
        "lines": list(sheet.lines),
        "breakouts": sheet.breakouts,
        "out_of_room": sheet.out_of_room,
    }


def sheet_from_data(parts: Components, data: dict[str, Any]) -> Sheet:
    sheet, ground = Sheet(parts), parts.ground
    for item, value in data["boxes"].items():
        sheet.boxes[parts.by_id[item].index] = int(value)
    for item in data["items"]:
        sheet.draw_item(parts.by_id[item["item"]], ground.named(item["squares"]))
        sheet.crosses[-1] = int(item["crosses"])
    for square, exits in data["paths"].items():
        sheet.draw_path(ground.numbers[square], exits_named(exits))
    sheet.lines = tuple(sorted(map(int, data["lines"])))
    sheet.breakouts = int(data["breakouts"])
    sheet.out_of_room = bool(data["out_of_room"])
    return sheet


def audit_sheet(sheet: Sheet) -> None:
    ground = sheet.parts.ground
    layers = [ground.lake, sheet.empty, sheet.paths, *(item.squares for item in sheet.items)]
    if sum(layers) != ground.everywhere or sum(map(int.bit_count, layers)) != len(ground.names):
        raise BrokenState("a square is used twice, or not accounted for")
    escaped = 0
    for (kind, squares), crosses in zip(sheet.items, sheet.crosses, strict=True):
        if squares.bit_count() != kind.size or not 0 <= crosses <= kind.size:
            raise BrokenState(f"a {kind.title} has the wrong number of squares or crosses")
        escaped += kind.is_pen and crosses >= kind.limit
    if escaped != sheet.breakouts:
        raise BrokenState("the breakouts are not the escaped pens")
    numbers = [value for value in sheet.boxes if value]
    if len(set(numbers)) < len(numbers) or not set(sheet.lines) <= set(sheet.parts.panel):
        raise BrokenState("a number is in two boxes, or a filled line is not on the panel")
