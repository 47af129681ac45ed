"""The controls from which a game builds the forms of its box editor.

A control edits the value at its `key`, in the table or list that holds it. Forms are built anew from the
values after each change, so a menu may depend on another. Those values may be unfinished or wrong: the
box's schema judges them, not the form.
"""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Final, NamedTuple, TypeAlias

from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.support.words import fold

# A box, or one of its tables, as plain data without origins.
Values: TypeAlias = dict[str, Any]

STALE: Final = "That is no longer on this form."

# A spreadsheet may add decimals, or spaces between thousands. "1,200" and "1.200" could mean either.
_WHOLE: Final = re.compile(r"([+-]?) ?(\d{1,9}|\d{1,3}(?: \d{3}){1,2})(?:[.,]00?)?")
_DASHES: Final = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")


@dataclass(frozen=True)
class Control:
    """One input of a form. `usual` shows while its key is absent. Emptying an `optional` one removes it."""

    key: str
    label: str
    _: KW_ONLY
    hint: str = ""
    usual: Any = None
    optional: bool = False

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        """The new value, or None for none. `given` is what was typed or chosen."""
        raise BadInput(STALE)

    def inner(self, value: Any) -> Sequence[Control]:
        return ()


def whole_number(text: str) -> int | None:
    """The whole number that was typed or pasted, if it is one."""
    found = _WHOLE.fullmatch(fold(text).translate(_DASHES))
    return int(found[1] + found[2].replace(" ", "")) if found else None


@dataclass(frozen=True)
class Number(Control):
    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        text = "".join(given).strip()
        if (number := whole_number(text)) is not None:
            return number
        return None if self.optional and not text else text


@dataclass(frozen=True)
class Blank(Number):
    """A number within a sentence. Its key is a dotted path. The words carry the sign of a negative one."""

    shown: str
    is_negative: bool

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        number = super().changed(value, act, given)
        if not isinstance(number, int):
            # An empty blank has no number to keep the sign.
            return f"-{number.lstrip('-')}" if self.is_negative else number.lstrip("-")
        return -abs(number) if self.is_negative else abs(number)


class Sentence(NamedTuple):
    """A sentence on offer, with `_` for each blank, and the entries of a list that it stands for.

    A blank is empty in the entries too. One that `is_verbatim` only quotes the words searched for.
    """

    text: str
    entries: list[Any]
    is_verbatim: bool = False


@dataclass(frozen=True)
class Sentences(Control):
    """A list that reads as text. `reading()` gives its words and blanks, and `find(words)` other sentences.

    A change gives the words searched for, and then the chosen sentence's text, or nothing for the first.
    """

    reading: Callable[[], Sequence[str | Blank]]
    find: Callable[[str], Sequence[Sentence]]

    @property
    def text(self) -> str:
        return "".join(piece.shown if isinstance(piece, Blank) else piece for piece in self.reading())

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        if act not in ("replace", "extend") or not given:
            raise BadInput(STALE)
        words, *texts = given
        chosen = next((one for one in self.find(words) if not texts or one.text in texts), None)
        if chosen is None:
            raise BadInput(STALE)
        kept = (value or []) if act == "extend" else []
        return kept + copy.deepcopy(chosen.entries)

    def inner(self, value: Any) -> Sequence[Control]:
        return [piece for piece in self.reading() if isinstance(piece, Blank)]


@dataclass(frozen=True)
class Text(Control):
    size: str = "line"  # Or "letter", or "long".

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        text = " ".join("".join(given).split())
        return None if self.optional and not text else text


@dataclass(frozen=True)
class Flag(Control):
    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        return bool(given) or (None if self.optional else False)


@dataclass(frozen=True)
class Menu(Control):
    """One of `choices`, which maps values to labels. A label "Group: choice" puts it under a heading."""

    choices: Mapping[Any, str]

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        text = "".join(given)
        return None if self.optional and not text else _chosen(self.choices, text)


@dataclass(frozen=True)
class Several(Control):
    """A list of any of the choices, each at most once. Those already in it keep their order."""

    choices: Mapping[Any, str]

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        kept = [old for old in value or () if str(old) in given]
        new = [choice for choice in self.choices if str(choice) in given and choice not in kept]
        return kept + new or (None if self.optional else [])


@dataclass(frozen=True)
class Switch(Control):
    """A menu that replaces a whole value with `make(choice)`. With the key "", the value that holds it."""

    choices: Mapping[Any, str]
    chosen: Any
    make: Callable[[Any], Any]

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        return self.make(_chosen(self.choices, "".join(given)))


@dataclass(frozen=True)
class Group(Control):
    """A table. An `optional` one is added, as `blank`, and removed whole. With the key "", it only arranges.

    `inline` sets its controls side by side. `folded` hides them until asked, for what few owners need.
    """

    controls: Sequence[Control]
    inline: bool = False
    folded: bool = False
    blank: Values | None = None

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        if not self.optional:
            raise BadInput(STALE)
        return copy.deepcopy(self.blank) if act == "add" else None

    def inner(self, value: Any) -> Sequence[Control]:
        return () if self.optional and value is None else self.controls


@dataclass(frozen=True)
class Series(Control):
    """A list. `item(key, value)` gives the control of each entry, whose key is its index as text.

    With a `noun`, entries can be added (as `blank`), removed and moved.
    """

    item: Callable[[str, Any], Control]
    noun: str = ""
    blank: Any = None
    inline: bool = False

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        entries = list(value or ())
        at = next((at for at in range(len(entries)) if [str(at)] == list(given)), None)
        if self.noun and act == "add":
            entries.append(copy.deepcopy(self.blank))
        elif self.noun and act == "remove" and at is not None:
            del entries[at]
        elif self.noun and act == "raise" and at:
            entries.insert(at - 1, entries.pop(at))
        else:
            raise BadInput(STALE)
        return entries or (None if self.optional else [])

    def inner(self, value: Any) -> Sequence[Control]:
        return [self.item(str(at), entry) for at, entry in enumerate(value or ())]


class Cell(NamedTuple):
    """A square of a Grid. `marks` are classes in the game's `editor.css`, `name` is spoken, `text` shown."""

    marks: str
    name: str
    text: str = ""


@dataclass(frozen=True)
class Grid(Control):
    """Squares to click or drag over. `paint(table, brush, squares)` changes the table that holds the key.

    `squares` are (column, row) from the top left, in the order touched. `brushes` maps a cell's mark to a
    label; with just one, `paint` should toggle. `also` names other keys of the table that it edits.
    """

    rows: Sequence[Sequence[Cell]]
    brushes: Mapping[str, str]
    paint: Callable[[Values, str, list[tuple[int, int]]], None]
    also: Sequence[str] = ()

    def changed(self, value: Any, act: str, given: Sequence[str]) -> Any:
        squares = {f"{x},{y}": (x, y) for y, row in enumerate(self.rows) for x in range(len(row))}
        if act not in self.brushes or not given or not set(given) <= set(squares):
            raise BadInput(STALE)
        table = copy.deepcopy(value)
        self.paint(table, act, [squares[name] for name in dict.fromkeys(given)])
        return table


def _chosen(choices: Mapping[Any, str], text: str) -> Any:
    for choice in choices:
        if str(choice) == text:
            return choice
    raise BadInput(STALE)


class Placed(NamedTuple):
    """A control in a form. `name` tells it from all others there, and `path` leads to its value."""

    control: Control
    name: str
    path: KeyPath
    value: Any
    inner: list[Placed]

    @property
    def paths(self) -> list[KeyPath]:
        """The paths of all the values that it edits."""
        also = self.control.also if isinstance(self.control, Grid) else ()
        return [self.path, *((*self.path[:-1], key) for key in also)]


def place(controls: Sequence[Control], values: Values, path: KeyPath, prefix: str = "f") -> list[Placed]:
    """The controls of the table at this path, with their values."""
    placed = []
    for number, control in enumerate(controls):
        at = (*path, *control.key.split(".")) if control.key else path
        suffix = "" if control.key.isdecimal() else f"_{number}"
        name = f"{prefix}-{control.key}{suffix}"
        value = get(values, at)
        placed.append(Placed(control, name, at, value, place(control.inner(value), values, at, name)))
    return placed


def walk(form: Sequence[Placed]) -> Iterator[Placed]:
    for placed in form:
        yield placed
        yield from walk(placed.inner)


def apply(placed: Placed, values: Values, act: str, given: Sequence[str]) -> None:
    path = placed.path[:-1] if isinstance(placed.control, Grid) else placed.path
    put(values, path, placed.control.changed(get(values, path), act, given))


def get(values: Any, path: KeyPath) -> Any:
    for key in path:
        if isinstance(values, list):
            values = values[int(key)] if key.isdecimal() and int(key) < len(values) else None
        else:
            values = values.get(key) if isinstance(values, dict) else None
    return values


def put(values: Any, path: KeyPath, value: Any) -> None:
    """Sets the value at a path. None removes the key."""
    for key in path[:-1]:
        values = values[int(key)] if isinstance(values, list) else values.setdefault(key, {})
    if isinstance(values, list):
        values[int(path[-1])] = "" if value is None else value
    elif value is None:
        values.pop(path[-1], None)
    else:
        values[path[-1]] = value
