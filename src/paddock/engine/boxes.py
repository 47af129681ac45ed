"""A box is a game's components as data. This module finds, merges and checks boxes."""

from __future__ import annotations

import json
import re
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, Field

from paddock.engine.boxschema import Label, Part, check
from paddock.engine.errors import BadInput
from paddock.engine.origins import BoxFault, KeyPath, Value, flatten, nest
from paddock.engine.registry import title_named
from paddock.engine.textfiles import as_text, read_bytes
from paddock.engine.title import Title
from paddock.engine.words import quote, suggest

BOX_FORMAT: Final = 1
MOST_BYTES: Final = 512 * 1024
MOST_DEPTH: Final = 16
MOST_VALUES: Final = 50_000


class Header(Part):
    """The `[box]` table."""

    format: Literal[1] = 1
    game: str
    name: Label | None = None
    extends: str | None = None
    remove: list[str] = Field(default_factory=list)
    sources: dict[str, Annotated[str, Field(max_length=300)]] = Field(default_factory=dict)


class _Headed(Part):
    box: Header


@dataclass(frozen=True, eq=False)
class Box:
    """`parts` is the game's schema, filled and checked. `extends` is the shipped box that its file named."""

    game: str
    name: str
    sources: dict[str, str]
    values: dict[KeyPath, Value]
    parts: Any
    extends: str | None = None

    def origin(self, *path: str) -> str:
        """The origin of a value, or the least certain origin of the values in a table."""
        found = {origin for at, (_, origin) in self.values.items() if at[: len(path)] == path}
        return min(found, key=lambda origin: (origin != "house", origin != "owner", origin), default="house")

    def document(self) -> dict[str, Any]:
        """The whole box, origins included, in the shape of its file."""
        header = {"format": BOX_FORMAT, "game": self.game, "name": self.name, "sources": self.sources}
        return {"box": header, **nest(self.values, with_origins=True)}

    @cached_property
    def json(self) -> str:
        return json.dumps(self.document(), separators=(",", ":"))

    @cached_property
    def digest(self) -> str:
        """Equal for boxes that play alike, whatever their names and origins."""
        return sha256(json.dumps(_canonical(self.parts), default=str).encode()).hexdigest()[:16]


def _canonical(value: Any) -> Any:
    """A part's keys may come in any order, but the order of a table of pieces numbers them."""
    if isinstance(value, BaseModel):
        return {key: _canonical(getattr(value, key)) for key in sorted(value.model_fields_set)}
    if isinstance(value, dict):
        return {key: _canonical(inner) for key, inner in value.items()}
    return [_canonical(inner) for inner in value] if isinstance(value, list | tuple) else value


def shipped_boxes(title: Title) -> list[str]:
    """Oldest first; the last is the default."""
    names = (path.stem for path in (title.folder / "box").glob("*.toml"))
    return sorted(names, key=lambda name: (len(name), name))


def find_box(title: Title, wanted: str | PathLike[str] | None = None) -> Box:
    names = shipped_boxes(title)
    if wanted is None or wanted in names:
        return _shipped(title, str(wanted or names[-1]))
    if not isinstance(wanted, str | PathLike):
        raise BadInput(f"A box is a name or a path, not {quote(wanted)}.")
    if isinstance(wanted, str) and re.fullmatch(r"[\w -]{0,100}", wanted) and not Path(wanted).is_file():
        raise BadInput(f"{title.label} has no box or file called {quote(wanted)}. {suggest(wanted, names)}")
    return read_box(Path(wanted), title)


@cache
def _shipped(title: Title, name: str) -> Box:
    return read_box(title.folder / "box" / f"{name}.toml", title)


def read_box(path: Path, title: Title | None = None) -> Box:
    return box_from_bytes(read_bytes(path, MOST_BYTES), str(path), title)


def box_from_bytes(data: bytes, filename: str, title: Title | None = None) -> Box:
    """Without a title, the box names its own game."""
    text = as_text(data, filename, MOST_BYTES)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise BadInput(f"{filename}: nests deeper than the limit of {MOST_DEPTH} levels.") from None
    except ValueError as error:
        at = re.search(r"at line (\d+)", str(error))
        culprit = f" The line is {quote(text.split(chr(10))[int(at[1]) - 1])}." if at else ""
        raise BadInput(f"{filename}: is not valid TOML: {error}.{culprit}") from None
    try:
        return _build(title, document, Path(filename).stem[:60] or "box")
    except BoxFault as fault:
        line = _line_of(text, fault.path)
        raise BadInput(f"{filename}{f', line {line}' if line else ''}: {_describe(fault)}") from None


def box_from_document(title: Title, document: dict[str, Any]) -> Box:
    try:
        return _build(title, document, "box")
    except BoxFault as fault:
        raise BadInput(f"The stored box can't be used: {_describe(fault)}") from None


def box_from_values(title: Title, name: str, sources: dict[str, str], values: dict[KeyPath, Value]) -> Box:
    """For an editor, which needs no forgiving. Raises BoxFault."""
    _check_size(nest(values, with_origins=True))
    check(_Headed, {"box": {"game": title.name, "name": name, "sources": sources}})
    return Box(title.name, name, sources, values, check(title.schema, nest(values, with_origins=False)))


def _build(title: Title | None, document: dict[str, Any], fallback_name: str) -> Box:
    _check_size(document)
    if "box" not in document:
        raise BoxFault((), 'a box needs a [box] table that names its game, as in game = "NAME".')
    headed = check(_Headed, {"box": document["box"]})
    assert isinstance(headed, _Headed)
    header = headed.box
    try:
        title = title or title_named(header.game)
    except BadInput as error:
        raise BoxFault(("box", "game"), str(error)) from None
    if header.game.strip().lower() != title.name:
        raise BoxFault(("box", "game"), f"this box is for {quote(header.game)}, not {title.name!r}.")

    values, sources = _inherit(title, header)
    own = flatten({key: table for key, table in document.items() if key != "box"}, "owner")
    tables = {path[:depth] for path in values for depth in range(1, len(path))}
    for path, (_, origin) in own.items():
        if path in tables or any(path[:depth] in values for depth in range(1, len(path))):
            raise BoxFault(path, f"a table and a single value are mixed up here; compare {header.extends}.")
        source = origin.partition(":")[2]
        if source and source not in sources:
            raise BoxFault((*path[:-1], "origin"), f"[box.sources] has no source {quote(source)}.")
    values.update(own)
    parts = check(title.schema, nest(values, with_origins=False))
    return Box(title.name, header.name or fallback_name, sources, values, parts, header.extends)


def _inherit(title: Title, header: Header) -> tuple[dict[KeyPath, Value], dict[str, str]]:
    values: dict[KeyPath, Value] = {}
    sources = header.sources
    if header.extends is not None:
        names = shipped_boxes(title)
        if header.extends not in names:
            cause = f"there is no box {quote(header.extends)}. {suggest(header.extends, names)}"
            raise BoxFault(("box", "extends"), cause)
        base = _shipped(title, header.extends)
        values, sources = dict(base.values), base.sources | sources
    for dotted in header.remove:
        prefix = tuple(dotted.split("."))
        doomed = [path for path in values if path[: len(prefix)] == prefix]
        if not doomed:
            raise BoxFault(("box", "remove"), f"the box that this extends has no {quote(dotted)}.")
        for path in doomed:
            del values[path]
    return values, sources


def _check_size(document: dict[str, Any]) -> None:
    level: list[Any] = [document]
    count = 0
    for _ in range(MOST_DEPTH + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        count += len(level)
        if count > MOST_VALUES:
            raise BoxFault((), f"holds more than the limit of {MOST_VALUES} values.")
    if level:
        raise BoxFault((), f"nests deeper than the limit of {MOST_DEPTH} levels.")


def _describe(fault: BoxFault) -> str:
    return f"{'.'.join(fault.path)}: {fault}" if fault.path else str(fault)


def _line_of(text: str, path: KeyPath) -> int | None:
    """The line that sets this key, or else its nearest table. TOML parsers don't keep lines."""
    best, best_depth = None, 0
    table: KeyPath = ()
    for number, line in enumerate(text.split("\n"), 1):
        match = re.match(r"\s*(\[*)([\w.\-\"' \t]{1,200})[\]=]", line)
        if match:
            keys = tuple(key.strip(" \t\"'") for key in match[2].split("."))
            table = keys if match[1] else table
            here = table if match[1] else table + keys
            if here == path[: len(here)] and len(here) > best_depth:
                best, best_depth = number, len(here)
    return best
