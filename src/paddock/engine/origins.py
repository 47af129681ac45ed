"""Where each value of a box comes from.

In a file, any table may have an `origin` key: one origin for all that it holds, or a table of its keys'
origins with a `default`. In memory a box is flat: each value has a path and an origin.
"""

from collections import Counter
from typing import Any, Final, NamedTuple, TypeAlias

from paddock.engine.words import quote, suggest

KeyPath: TypeAlias = tuple[str, ...]

ORIGINS: Final = ("rulebook", "published", "house", "owner")


class Value(NamedTuple):
    value: Any
    origin: str


class BoxFault(Exception):
    """A fault at a key of a box. Whoever holds the file adds its name and the line.

    `others` are the faults that were found with it.
    """

    def __init__(self, path: KeyPath, cause: str) -> None:
        super().__init__(cause)
        self.path = path
        self.others: list[BoxFault] = []


def flatten(table: dict[str, Any], inherited: str, at: KeyPath = ()) -> dict[KeyPath, Value]:
    declared = table.get("origin", inherited)
    origins = dict(declared) if isinstance(declared, dict) else {"default": declared}
    for key, origin in origins.items():
        if key != "default" and key not in table:
            raise BoxFault((*at, "origin"), f"there is no key {quote(key)} here. {suggest(key, table)}")
        kind, colon, source = str(origin).partition(":")
        if kind not in ORIGINS:
            raise BoxFault((*at, "origin"), f"{quote(origin)} is not an origin. {suggest(kind, ORIGINS)}")
        if (kind == "published" and not source) or (kind != "published" and colon):
            raise BoxFault((*at, "origin"), "only a published value has a source, written as 'published:P1'.")
    flat: dict[KeyPath, Value] = {}
    for key, value in table.items():
        origin = origins.get(key, origins.get("default", inherited))
        if key == "origin":
            continue
        if isinstance(value, dict):
            flat.update(flatten(value, origin, (*at, key)))
        else:
            flat[(*at, key)] = Value(value, origin)
    return flat


def nest(flat: dict[KeyPath, Value], with_origins: bool) -> dict[str, Any]:
    root: dict[str, Any] = {}
    origins: dict[KeyPath, tuple[dict[str, Any], dict[str, str]]] = {}
    for path, (value, origin) in flat.items():
        table = root
        for key in path[:-1]:
            table = table.setdefault(key, {})
        table[path[-1]] = value
        origins.setdefault(path[:-1], (table, {}))[1][path[-1]] = origin
    if with_origins:
        for table, by_key in origins.values():
            usual = Counter(by_key.values()).most_common(1)[0][0]
            others = {key: origin for key, origin in by_key.items() if origin != usual}
            table["origin"] = {"default": usual, **others} if others else usual
    return root
