"""A sheet as text, in the notation that `paddock score` reads."""

from collections import Counter
from typing import Any

from paddock.games.dinoworld.rules.components import Components
from paddock.kit.extras import grid


def with_diagram(parts: Components, sheet: dict[str, Any]) -> dict[str, Any]:
    """The sheet of a view, with a `park` in place of its items and paths."""
    ground, letters = parts.ground, {kind.id: kind.letter for kind in parts.kinds}
    squares = dict.fromkeys(ground.names, ".") | dict.fromkeys(ground.names_of(ground.lake), "~")
    squares |= sheet["paths"]
    copies = Counter[str]()
    for item in sheet["items"]:
        copies[item["item"]] += 1
        for number, square in enumerate(item["squares"]):
            label = f"{letters[item['item']]}{copies[item['item']]}"
            squares[square] = f"{label}x" if number < item["crosses"] else label
    return sheet | {"items": None, "paths": None, "park": grid(list(squares.values()), ground.columns)}
