"""A box as TOML that a person can read and edit."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final

import tomlkit
from tomlkit.items import Item, Table

from paddock.boxes.loading import Box, base_of, box_from_document, shipped_boxes
from paddock.boxes.origins import nest
from paddock.support.errors import BadInput

if TYPE_CHECKING:
    from paddock.titles.title import Title

_PREFACE: Final = (
    "Each table's `origin` says where its values come from: rulebook, published, house or owner.",
    'When you enter or confirm a value from your own copy, make its origin "owner".',
    "Try the file with: paddock box check FILE",
)


def box_as_toml(title: Title, box: Box, base: str | None = None) -> str:
    """The whole box as a file. `base` is the shipped box that it is thought to have started from."""
    return _as_toml(_whole(title, box, base), _PREFACE)


def _whole(title: Title, box: Box, base: str | None) -> dict[str, Any]:
    shipped = box.name if box.name in shipped_boxes(title) else None
    document = box.document()
    document["box"]["copy_of"] = base_of(title, box, base or box.copy_of or shipped or box.extends)
    if doubtful := _doubtful(box):
        document["box"]["as_written"] = doubtful
    return document


def _doubtful(box: Box) -> list[str]:
    """The keys for which its file would be refused, unless it said that they are meant."""
    return [".".join(doubt.path) for doubt in box.doubts()]


def changes_as_toml(title: Title, box: Box, base: Box, preface: Sequence[str]) -> str:
    """A file that extends the shipped `base`, or the whole box if that would reorder its pieces."""
    tables = {path[:depth] for path in box.values for depth in range(1, len(path) + 1)}
    gone = (
        next(path[:depth] for depth in range(1, len(path) + 1) if path[:depth] not in tables)
        for path in base.values
        if path not in tables
    )
    header = {
        "game": box.game,
        "extends": base.name,
        "remove": [".".join(path) for path in dict.fromkeys(gone)],
        "as_written": _doubtful(box),
        "sources": {name: text for name, text in box.sources.items() if base.sources.get(name) != text},
    }
    own = {path: value for path, value in box.values.items() if base.values.get(path) != value}
    short = {"box": {key: value for key, value in header.items() if value}, **nest(own, with_origins=True)}
    with suppress(BadInput):
        if box_from_document(title, short).digest == box.digest:
            return _as_toml(short, preface)
    whole = _whole(title, box, base.name)
    del whole["box"]["name"]
    return _as_toml(whole, preface)


def _as_toml(tables: dict[str, Any], preface: Sequence[str]) -> str:
    document = tomlkit.document()
    for line in preface:
        document.add(tomlkit.comment("".join(filter(str.isprintable, line))))
    for key, value in tables.items():
        document.add(key, _section(value) if isinstance(value, dict) else _inline(value))
    return tomlkit.dumps(document)


def _section(values: dict[str, Any]) -> Table:
    """A TOML table. Its keys must keep their order, so a table before a plain value is inline."""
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
