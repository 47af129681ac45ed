"""A box is a game's components as data. This module finds, merges and checks boxes."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from os import PathLike
from os.path import isfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, TypeAlias

from pydantic import BaseModel, Field

from paddock.boxes.forms import get
from paddock.boxes.origins import BoxFault, Value, flatten, nest
from paddock.boxes.schema import MISSING, Label, Part, check
from paddock.boxes.spelling import Speller, keys_at, spelled
from paddock.support.errors import BadInput
from paddock.support.files import as_text, read_bytes, read_text
from paddock.support.key_lines import KeyPath, line_of
from paddock.support.toml_text import parse_toml, split_thousands
from paddock.support.words import bare, closest, quote, suggest

if TYPE_CHECKING:
    from paddock.titles.title import Title

# Finds a title by the name that a box's header gives.
TitleLookup: TypeAlias = "Callable[[str], Title]"

BOX_FORMAT: Final = 1
MOST_BYTES: Final = 512 * 1024
MOST_DEPTH: Final = 16
MOST_VALUES: Final = 50_000
# The key of a component's shorthand for typing. No printed copy has one to compare it with.
LETTER: Final = "letter"
# The name of the one box of a game that ships none.
EMPTY_BOX: Final = "standard"


class Header(Part):
    """The `[box]` table."""

    format: Literal[1] = 1
    game: str
    name: Label | None = None
    extends: str | None = None
    copy_of: str | None = None
    as_written: list[Annotated[str, Field(max_length=200)]] = Field(default_factory=list)
    remove: list[Annotated[str, Field(max_length=200)]] = Field(default_factory=list)
    sources: dict[str, Annotated[str, Field(max_length=300)]] = Field(default_factory=dict)


class _Headed(Part):
    box: Header


@dataclass(frozen=True, eq=False)
class Box:
    """A game's components. `parts` is its schema, filled in. `extends` and `copy_of` are as in its file."""

    game: str
    name: str
    sources: dict[str, str]
    values: dict[KeyPath, Value]
    parts: Any
    extends: str | None = None
    copy_of: str | None = None

    def origin(self, *path: str | Collection[str], but: tuple[str, ...] = ()) -> str:
        """The origin of a value, or the least certain origin of the values in a table `but` some keys.

        A step of the path may be several keys, so that a mark covers just the values that stand beside it:
        `origin("species", in_play, "points")`. A letter counts only if it is asked for.
        """
        paths = list(self.values)
        for depth, step in enumerate(path):
            keys = (step,) if isinstance(step, str) else step
            paths = [at for at in paths if len(at) > depth and at[depth] in keys]
        if path[-1:] != (LETTER,):
            paths = [at for at in paths if at[-1] != LETTER]
        found = {self.values[at].origin for at in paths if set(but).isdisjoint(at[len(path) :])}
        return min(found, key=lambda origin: (origin != "house", origin != "owner", origin), default="house")

    def doubts(self) -> Iterator[BoxFault]:
        """Its values that can be played, but are probably slips."""
        return self.parts.doubts() if isinstance(self.parts, Part) else iter(())

    def document(self) -> dict[str, Any]:
        """The whole box, origins included, in the shape of its file."""
        header = {"format": BOX_FORMAT, "game": self.game, "name": self.name, "sources": self.sources}
        return {"box": header, **nest(self.values, with_origins=True)}

    @cached_property
    def json(self) -> str:
        return json.dumps(self.document(), separators=(",", ":"))

    @cached_property
    def digest(self) -> str:
        """A hash that is equal for boxes that play alike, whatever their names and origins."""
        return sha256(json.dumps(_canonical(self.parts), default=str).encode()).hexdigest()[:16]


def changed_values(old: Box, new: Box) -> dict[str, tuple[Value | None, Value | None]]:
    """The old and new values by dotted key, wherever the value or its origin differs."""
    pairs = {path: (old.values.get(path), new.values.get(path)) for path in old.values | new.values}
    return {".".join(path): pair for path, pair in pairs.items() if pair[0] != pair[1]}


def _canonical(value: Any) -> Any:
    """The value with each part's keys sorted. A table of pieces keeps its order, which numbers them."""
    if isinstance(value, BaseModel):
        return {key: _canonical(getattr(value, key)) for key in sorted(value.model_fields_set)}
    if isinstance(value, dict):
        return {key: _canonical(inner) for key, inner in value.items()}
    return [_canonical(inner) for inner in value] if isinstance(value, list | tuple) else value


def shipped_boxes(title: Title) -> list[str]:
    """The names of the boxes in a game's package, oldest first. The last is the default."""
    names = (path.stem for path in (title.folder / "box").glob("*.toml"))
    return sorted(names, key=lambda name: (len(name), name)) or [EMPTY_BOX]


def find_box(title: Title, wanted: str | PathLike[str] | None = None) -> Box:
    names = shipped_boxes(title)
    if wanted is None or wanted in names:
        return _shipped(title, str(wanted or names[-1]))
    if not isinstance(wanted, str | PathLike):
        raise BadInput(f"A box is a name or a path, not {quote(wanted)}.")
    if isinstance(wanted, str) and re.fullmatch(r"[\w -]{0,100}", wanted) and not Path(wanted).is_file():
        if bare(wanted) in names:
            return _shipped(title, bare(wanted))
        hint = _with_ending(Path(wanted)) or suggest(wanted, names)
        raise BadInput(f"{title.label} has no box or file called {quote(wanted)}. {hint}")
    return read_box(Path(wanted), title)


def base_of(title: Title, box: Box, claimed: str | None = None) -> str:
    """The name of the shipped box that this one started from.

    Values that are not the owner's came from it, so they decide. Where they fit several, it is the one
    `claimed`, or else the most alike, or else the newest.
    """
    inherited = {path for path, (_, origin) in box.values.items() if origin != "owner"}

    def distance(name: str) -> tuple[int, bool, int]:
        theirs = _shipped(title, name).values
        shared = box.values.keys() & theirs.keys()
        same = {path for path in shared if box.values[path].value == theirs[path].value}
        return len(inherited - same), name != claimed, len(box.values | theirs) - len(same)

    return min(reversed(shipped_boxes(title)), key=distance)


@cache
def _shipped(title: Title, name: str) -> Box:
    path = title.folder / "box" / f"{name}.toml"
    if name == EMPTY_BOX and not path.exists():
        return box_from_values(title, name, {}, {})
    return _from_text(read_text(path, MOST_BYTES), str(path), title, forgiving=False)


def read_box(path: Path, title: Title | TitleLookup) -> Box:
    try:
        data = read_bytes(path, MOST_BYTES)
    except BadInput as error:
        raise BadInput(f"{error} {_with_ending(path)}".rstrip()) from None
    return box_from_bytes(data, str(path), title)


def _with_ending(path: Path) -> str:
    """A hint, if the name lacks only the ending that a file manager may hide."""
    meant = f"{path}.toml"
    # Unlike Path.is_file, this doesn't raise on a name that is too long.
    return f"Did you mean {quote(meant)}?" if isfile(meant) else ""  # noqa: PTH113


def box_from_bytes(data: bytes, filename: str, title: Title | TitleLookup) -> Box:
    """The box in a person's file. With a lookup in place of a title, the box names its own game."""
    text = as_text(data, filename, MOST_BYTES)
    return _from_text(text, filename, title, forgiving=True)


def _from_text(text: str, filename: str, title: Title | TitleLookup, forgiving: bool) -> Box:
    document = parse_toml(text, filename, MOST_DEPTH)
    try:
        if forgiving:
            _refuse_split_numbers(text)
        box = _build(title, document, Path(filename).stem[:60] or "box", text if forgiving else None)
        if forgiving:
            _refuse_doubts(box, _header(document, text))
    except BoxFault as fault:
        line = line_of(text, fault.path, fault.culprit)
        where = f"{filename}, line {line}" if line else filename
        raise BadInput(f"{where}: {fault.describe()}") from None
    return box


def _refuse_split_numbers(text: str) -> None:
    for path, written in split_thousands(text):
        one, two = written.replace(",", ""), written.replace(",", ", ")
        cause = f"{written} would be read as two numbers. Write {one} for one, or {two} for two."
        raise BoxFault(path, cause)


def _refuse_doubts(box: Box, header: Header) -> None:
    """Refuses a file's probable slips. A stored box is never asked, so a new doubt can't lock one out."""
    meant = set(map(bare, header.as_written))
    for doubt in box.doubts():
        dotted = ".".join(doubt.path)
        if bare(dotted) not in meant:
            way_out = f'If it is meant, put as_written = ["{dotted}"] in the [box] table.'
            raise BoxFault(doubt.path, f"{doubt} {way_out}")


def box_from_document(title: Title, document: dict[str, Any]) -> Box:
    try:
        return _build(title, document, "box", None)
    except BoxFault as fault:
        raise BadInput(f"The stored box can't be used: {fault.describe()}") from None


def box_within(title: Title, document: dict[str, Any], text: str) -> Box:
    """A box that is part of another file, the `text`. Raises BoxFault."""
    try:
        return _build(title, document, "box", None)
    except BoxFault:
        return _build(title, document, "box", text)


def box_from_values(title: Title, name: str, sources: dict[str, str], values: dict[KeyPath, Value]) -> Box:
    """The box with an editor's values, which need no respelling. Raises BoxFault."""
    _check_size(nest(values, with_origins=True))
    check(_Headed, {"box": {"game": title.name, "name": name, "sources": sources}})
    return Box(title.name, name, sources, values, check(title.schema, nest(values, with_origins=False)))


def _build(title: Title | TitleLookup, document: dict[str, Any], fallback_name: str, text: str | None) -> Box:
    """The checked box of a parsed file. Given the `text` that it came from, the document is respelled."""
    _check_size(document)
    header = _header(document, text)
    try:
        title = title(header.game) if callable(title) else title
    except BadInput as error:
        raise BoxFault(("box", "game"), str(error)) from None
    if not title.is_called(header.game):
        raise BoxFault(("box", "game"), f"this box is for {quote(header.game)}, not {title.name!r}.")

    values, sources = _inherit(title, header)
    tables = {path[:depth] for path in values for depth in range(1, len(path))}
    body = {key: table for key, table in document.items() if bare(key) != "box"}
    if text is not None:
        body = Speller(title.schema, text, values, ["origin"]).respell(body)
    try:
        own = flatten(body, "owner")
    except BoxFault as fault:
        raise _mistyped_key(title, body, fault) from None
    names = {bare(name): name for name in sources}
    for path, (value, origin) in own.items():
        if path in tables or any(path[:depth] in values for depth in range(1, len(path))):
            raise BoxFault(path, f"a table and a single value are mixed up here; compare {header.extends}.")
        source = origin.partition(":")[2]
        if source and source not in sources:
            if bare(source) not in names:
                cause = f"[box.sources] has no source {quote(source)}. {suggest(source, sources)}"
                raise BoxFault((*path[:-1], "origin"), cause)
            own[path] = Value(value, f"published:{names[bare(source)]}")
    values.update(own)
    try:
        parts = check(title.schema, nest(values, with_origins=False))
    except BoxFault as fault:
        raise _mistyped_id(fault, tables) from None
    name = header.name or fallback_name
    return Box(title.name, name, sources, values, parts, header.extends, header.copy_of)


def _header(document: dict[str, Any], text: str | None) -> Header:
    own = {key: table for key, table in document.items() if bare(key) == "box"}
    if not own:
        close = closest("box", document)
        if close and len(close) < 5:
            raise BoxFault((close,), "unknown key. Did you mean 'box'?")
        raise BoxFault((), 'a box needs a [box] table that names its game, as in game = "NAME".')
    headed = check(_Headed, own if text is None else Speller(_Headed, text).respell(own))
    assert isinstance(headed, _Headed)
    return headed.box


def _mistyped_key(title: Title, body: dict[str, Any], fault: BoxFault) -> BoxFault:
    """The fault, moved from an origin without a value to the mistyped key that left it so."""
    if fault.path[-2:-1] != ("origin",):
        return fault
    table, meant = fault.path[:-2], fault.path[-1]
    known, given = keys_at(title.schema, table), get(body, table)
    slip = closest(meant, (key for key in given if key not in (*known, "origin")))
    if slip and meant in known and meant not in given:
        return BoxFault((*table, slip), f"unknown key. Did you mean {meant!r}?")
    return fault


def _mistyped_id(fault: BoxFault, inherited: set[KeyPath]) -> BoxFault:
    """The fault, moved from a missing key to the mistyped id that made its table a new one."""
    table = fault.path[:-1]
    if str(fault) == MISSING and table and table not in inherited:
        siblings = [path[-1] for path in sorted(inherited) if path[:-1] == table[:-1]]
        if close := closest(table[-1], siblings):
            cause = f"this is new, so it needs every key, such as {fault.path[-1]}. Did you mean {close!r}?"
            return BoxFault(table, cause)
    return fault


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
    for index, dotted in enumerate(header.remove):
        removed = list(values)
        for depth, key in enumerate(dotted.split(".")):
            keys = dict.fromkeys(path[depth] for path in removed if len(path) > depth)
            meant = spelled(key, keys)
            if meant not in keys:
                cause = f"the box that this extends has no {quote(dotted)}. {suggest(key, keys)}"
                raise BoxFault(("box", "remove", str(index)), cause)
            removed = [path for path in removed if path[depth : depth + 1] == (meant,)]
        for path in removed:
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
