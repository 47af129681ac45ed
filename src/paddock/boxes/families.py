"""The numbers of all the entries of one kind, as rows and columns. They are read off the entries' forms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from paddock.boxes import forms
from paddock.boxes.editing import Entry, Revision
from paddock.boxes.editor import Kind
from paddock.boxes.forms import Control, Group, Number, Placed, Sentences, Series
from paddock.support.key_lines import KeyPath

NAME: Final = "Name"
NUMBER: Final = "No."


class Row(NamedTuple):
    """An entry's controls: that of its `name`, if it has one, and its numbers by their columns' labels.

    `number` identifies it: the one printed on it, or the id by which an entry with no name is called.
    """

    entry: Entry
    number: str
    name: Placed | None
    cells: dict[str, Placed]

    @property
    def label(self) -> str:
        return (
            f"{self.entry.title} ({NUMBER} {self.number})" if self.number and self.name else self.entry.title
        )

    def origin_of(self, placed: Placed) -> str:
        """Of a control's value, or of the list that holds it. A value that is left out has none."""
        held = self.entry.values.get(placed.path) or self.entry.values.get(placed.path[:-1])
        return held.origin if held else ""

    @property
    def has_known_name(self) -> bool:
        """Whether a source gives its name, so that no copy has another."""
        return self.name is None or self.origin_of(self.name) not in ("house", "owner")


class Family:
    def __init__(self, box: Revision, kind: Kind, entries: Sequence[Entry]) -> None:
        self.kind = kind
        self.rows = [_row(box, entry) for entry in entries if entry.kind is kind and entry.values]
        widest_first = sorted(self.rows, key=lambda row: -len(row.cells))
        self.columns = list(dict.fromkeys(label for row in widest_first for label in row.cells))

    def has_column(self, label: str) -> bool:
        return label in (NAME, *self.columns)

    @property
    def values(self) -> dict[KeyPath, object]:
        """The numbers that the box holds, as opposed to those that it leaves at their usual values."""
        return {
            cell.path: cell.value
            for row in self.rows
            for cell in row.cells.values()
            if cell.value is not None
        }


def has_numbers(box: Revision, entry: Entry) -> bool:
    return bool(entry.kind.noun and entry.values and _row(box, entry).cells)


def _row(box: Revision, entry: Entry) -> Row:
    controls = entry.kind.form(box.tables, forms.get(box.tables, entry.path))
    form = forms.place([_pruned(control) for control in controls], box.tables, entry.path)
    name = next((placed for placed in forms.walk(form) if placed.path == (*entry.path, "title")), None)
    if name is None or name.value is None:
        return Row(entry, entry.path[-1], None, dict(_numbers(form)))
    return Row(entry, box.editor.number(entry.path), name, dict(_numbers(form)))


def _pruned(control: Control) -> Control:
    """An effect and what is folded away are emptied, but keep their places, from which controls are named."""
    if isinstance(control, Sentences) or (isinstance(control, Group) and control.folded):
        return Group(control.key, "", ())
    return (
        replace(control, controls=list(map(_pruned, control.controls)))
        if isinstance(control, Group)
        else control
    )


def _numbers(form: Sequence[Placed]) -> Iterator[tuple[str, Placed]]:
    for placed in form:
        if isinstance(placed.control, Number):
            yield placed.control.label, placed
        elif isinstance(placed.control, Group):
            yield from _numbers(placed.inner)
        elif isinstance(placed.control, Series):
            yield from _numbers([item for item in placed.inner if isinstance(item.control, Number)])
