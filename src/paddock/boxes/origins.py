"""Where each value of a box comes from.

In a file, any table may have an `origin` key: one origin for all that it holds, or a table of its keys'
origins with a `default`. In memory a box is flat: each value has a path and an origin.
"""

from collections import Counter
from typing import Any, Final, NamedTuple

from paddock.support.key_lines import KeyPath
from paddock.support.words import bare, printable, quote, suggest

ORIGINS: Final = ("rulebook", "published", "house", "owner")


class Value(NamedTuple):
    value: Any
    origin: str


class BoxFault(Exception):
    """A fault at a key of a box. Whoever holds the file adds its name and the line.

    `culprit` is the word at fault, where the key holds many. `others` are the faults found with this one.
    """

    def __init__(self, path: KeyPath, cause: str, culprit: str = "") -> None:
        super().__init__(cause)
        self.path = path
        self.culprit = culprit
        self.others: list[BoxFault] = []

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.path, str(self)), vars(self)

    def describe(self) -> str:
        return f"{'.'.join(map(printable, self.path))}: {self}" if self.path else str(self)


def clash(path: KeyPath, other: KeyPath) -> BoxFault:
    """The fault of two components with one value. It names both, since either may have just changed."""
    fault = BoxFault(path, f"{other[-2]} has this {path[-1]} too.")
    fault.others = [BoxFault(other, f"{path[-2]} has this {path[-1]} too.")]
    return fault


def flatten(table: dict[str, Any], inherited: str, at: KeyPath = ()) -> dict[KeyPath, Value]:
    declared = table.get("origin", inherited)
    keys = {bare(key): key for key in ("default", *table)}
    origins: dict[str, str] = {}
    for given, origin in (declared if isinstance(declared, dict) else {"default": declared}).items():
        where, key = (*at, "origin", given), keys.get(bare(given))
        if key is None:
            cause = f"there is no key {quote(given)} here. {suggest(given, keys.values())}"
            raise BoxFault(where, cause)
        if key in origins:
            raise BoxFault(where, "is given twice. Keep one.")
        origins[key] = _origin(origin, where if isinstance(declared, dict) else where[:-1])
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


def _origin(given: object, at: KeyPath) -> str:
    kind, colon, source = given.partition(":") if isinstance(given, str) else ("", "", "")
    kind, source = bare(kind), source.strip()
    if kind not in ORIGINS:
        raise BoxFault(at, f"{quote(given)} is not an origin. {suggest(kind, ORIGINS)}")
    if (kind == "published" and not source) or (kind != "published" and colon):
        raise BoxFault(at, "only a published value has a source, written as 'published:P1'.")
    return kind + colon + source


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
