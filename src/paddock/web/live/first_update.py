"""The update that comes in a table's page, so that the board need not wait for the socket."""

import re
from typing import Final, NamedTuple

import orjson
from markupsafe import Markup

from paddock.tables.model.table import Table
from paddock.web.live.page_diff import PageDiff

_DRAWING: Final = re.compile(r'<use href="(/static/[^"#]+)#([^"]+)"')


class FirstUpdate(NamedTuple):
    """`drawings` has one from each sprite that the board uses. A page that shows them fetches those early."""

    json: Markup
    drawings: list[str]


def first_update(table: Table, holder: str) -> FirstUpdate:
    update = PageDiff(table, holder).update(table)
    assert update is not None
    sprites = dict(_DRAWING.findall("".join(update["regions"].values())))
    # Only "<" can end a script element.
    json = orjson.dumps(update).decode().replace("<", "\\u003c")
    return FirstUpdate(Markup(json), [f"{sprite}#{drawing}" for sprite, drawing in sprites.items()])
