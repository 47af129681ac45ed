"""A box as TOML that a person can read and edit."""

import json
from typing import Any, Final

import tomlkit
from tomlkit.items import Item, Table

from paddock.engine.boxes import Box

_PREFACE: Final = (
    "Each table's `origin` says where its values come from: rulebook, published, house or owner.",
    'When you enter or confirm a value from your own copy, make its origin "owner".',
    "Try the file with: paddock box check FILE",
)


def box_as_toml(box: Box) -> str:
    document = tomlkit.document()
    for line in _PREFACE:
        document.add(tomlkit.comment(line))
    for key, value in box.document().items():
        document.add(key, _section(value) if isinstance(value, dict) else _inline(value))
    return tomlkit.dumps(document)


def _section(values: dict[str, Any]) -> Table:
    """Keys keep their order, which numbers a game's pieces. So a table before a plain value is inline."""
    keys = [key for key in values if key != "origin"]
    inline = max((at + 1 for at, key in enumerate(keys) if not isinstance(values[key], dict)), default=0)
    table = tomlkit.table(is_super_table=bool(keys) and not inline)
    for key in keys[:inline]:
        table.add(key, _inline(values[key]))
    if "origin" in values:
        table.add("origin", _inline(values["origin"]))
    for key in keys[inline:]:
        table.add(key, _section(values[key]))
    return table


def _inline(value: Any) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(inner) for key, inner in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    if isinstance(value, str) and not value.isprintable():
        # tomlkit would use escapes of TOML 1.1, which Python's own parser refuses.
        quoted = json.dumps(value, ensure_ascii=False)
        return tomlkit.value("".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted))
    item: Item = tomlkit.item(value)
    return item
