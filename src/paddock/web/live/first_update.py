"""The update that comes in a table's page, so that the board need not wait for the socket."""

import re
from typing import Any, Final, NamedTuple

import orjson
from markupsafe import Markup

_DRAWING: Final = re.compile(r'<use href="(/static/[^"#]+)#([^"]+)"')


class FirstUpdate(NamedTuple):
    """`drawings` has one from each sprite that the board uses. A page that shows them fetches those early."""

    json: Markup
    drawings: list[str]


def first_update(update: dict[str, Any] | None) -> FirstUpdate:
    """Takes what a new `PageDiff` gives."""
    assert update is not None
    sprites = dict(_DRAWING.findall("".join(update["regions"].values())))
    # Only "<" can end a script element.
    json = orjson.dumps(update).decode().replace("<", "\\u003c")
    return FirstUpdate(Markup(json), [f"{sprite}#{drawing}" for sprite, drawing in sprites.items()])
