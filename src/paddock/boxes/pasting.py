"""Cells copied from a spreadsheet, entered into a family's grid. All of them are taken, or none."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple
from unicodedata import category

from paddock.boxes.editing import Revision
from paddock.boxes.families import NAME, Family, Row
from paddock.boxes.forms import Placed, whole_number
from paddock.boxes.schema import plain_cause
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.support.words import closest, counted, fold, listed, quote

_NAME_HEADINGS: Final = ("name", "title")
_TOTALS: Final = ("total", "totals", "sum", "grand total")
_FENCE: Final = re.compile(r"^```\w*(\r\n?|\n|$)", re.MULTILINE)
_MOST_NAMED: Final = 3
_MOST_CELLS: Final = 10_000
# What a sheet shows in a cell that doesn't apply.
_NOTHING: Final = ("", "-", "\N{EN DASH}", "\N{EM DASH}")

Line = list[str]


class Pasted(NamedTuple):
    box: Revision
    news: str


class _Cell(NamedTuple):
    row: Row
    column: str
    text: str

    @property
    def place(self) -> str:
        return f"{self.row.entry.title}, {self.column}"

    @property
    def control(self) -> Placed | None:
        return self.row.name if self.column == NAME else self.row.cells.get(self.column)


def pasted(box: Revision, family: Family, row: int, column: str, text: str) -> Pasted:
    """The box with the text entered from this cell on. Any headings and names in it say where instead."""
    try:
        lines = _lines(text)
        columns, lines, ignored = _columns(family, column, lines)
        cells = list(_cells(family, row, columns, lines))
        after = _entered(box, cells)
    except BadInput as error:
        raise BadInput(f"Nothing was pasted. {error}") from None
    renamed = [f"{cell.row.entry.title} is now {cell.text}. " for cell in cells if cell.column == NAME]
    names = "".join(renamed[:_MOST_NAMED])
    if len(renamed) > _MOST_NAMED:
        names += f"{len(renamed) - _MOST_NAMED} more got new names. "
    numbers = counted(len(cells) - len(renamed), "number")
    left_out = (
        f" Left out, as no column here has that heading: {listed(map(quote, ignored))}." if ignored else ""
    )
    return Pasted(after, f"Pasted {numbers}.{left_out} {names}Undo takes all of it back.")


def _lines(text: str) -> list[Line]:
    text = _FENCE.sub("", text.removeprefix("\N{BOM}"))
    try:
        lines = list(csv.reader(io.StringIO(text, newline=""), delimiter=_separator(text)))
    except csv.Error:
        raise BadInput("That doesn't read as cells of a spreadsheet.") from None
    lines = [line for line in lines if fold(next(filter(None, line), "")).strip(":") not in _TOTALS]
    width = max(map(len, lines), default=0)
    if width * len(lines) > _MOST_CELLS:
        raise BadInput(f"It has more than {_MOST_CELLS:,} cells.")
    return [[" ".join(cell.split()) for cell in line] + [""] * (width - len(line)) for line in lines]


def _separator(text: str) -> str:
    """A spreadsheet copies with tabs. In a saved file's text, commas follow a name or a heading."""
    if "\t" in text:
        return "\t"
    if ";" in text:
        return ";"
    return "," if re.search(r'[^\d\s]"?,[ ,"]{0,20}\d', text) else "\t"


def _heading(family: Family, text: str) -> str:
    """The column that a heading means: by its label, its key in a file, or the start of its label."""
    words = fold(text).strip(":*")
    if not words or whole_number(text) is not None:
        return ""
    if words in (*_NAME_HEADINGS, fold(family.kind.noun), fold(family.kind.section)):
        return NAME
    keys = {
        cell.control.key.replace("_", " "): label for row in family.rows for label, cell in row.cells.items()
    }
    known = keys | {fold(label): label for label in family.columns}
    begun = [label for label in family.columns if fold(label).startswith(words + " ")]
    return known.get(words.replace("_", " ")) or (begun[0] if len(begun) == 1 else "")


def _columns(family: Family, start: str, lines: list[Line]) -> tuple[list[str], list[Line], list[str]]:
    """Each pasted column's label or "", the lines below any headings, and the unknown headings."""
    titles = {fold(row.entry.title) for row in family.rows}
    by_column = list(zip(*lines, strict=True))
    named = next((at for at, cells in enumerate(by_column) if titles.intersection(map(fold, cells))), None)
    for at, line in enumerate(lines):
        columns = [_heading(family, cell) for cell in line]
        if set(columns) - {""} and not titles.intersection(map(fold, line)):
            if NAME not in columns and named is not None and not columns[named]:
                columns[named] = NAME
            if twice := [label for label in columns if label and columns.count(label) > 1]:
                raise BadInput(f"Two columns are headed {twice[0]}.")
            return (
                columns,
                lines[at + 1 :],
                [cell for cell, c in zip(line, columns, strict=True) if cell and not c],
            )
        if _has_number(line):
            break
    onward = family.columns[family.columns.index(start) :] if start != NAME else family.columns
    if named is None and start == NAME:
        named = 0
    columns = onward if named is None else [""] * named + [NAME, *onward]
    for at, cells in enumerate(by_column):
        if (at >= len(columns) or not columns[at]) and (extra := next(filter(None, cells), "")):
            raise BadInput(f"There is no column for {quote(extra)}. From here on they are {listed(onward)}.")
    return columns, lines, []


def _cells(family: Family, start: int, columns: list[str], lines: list[Line]) -> Iterator[_Cell]:
    tables = [dict(zip(columns, line, strict=False)) for line in lines]
    if NAME in columns:
        # With names to go by, a line with no name and no number is only a gap.
        tables = [table for table in tables if table[NAME] or _has_number(table.values())]
        rows = _named_rows(family, start, [table[NAME] for table in tables])
    else:
        while tables and not any(tables[-1].values()):
            tables.pop()
        rows = family.rows[start:]
        if len(tables) > len(rows):
            raise BadInput(
                f"It has {len(tables)} rows, but from {rows[0].entry.title} on there are {len(rows)}."
            )
    for row, table in zip(rows, tables, strict=False):
        for column, text in table.items():
            is_same_name = column == NAME and fold(text) == fold(row.entry.title)
            if column and text not in _NOTHING and not is_same_name:
                yield _Cell(row, column, text)


def _has_number(texts: Iterable[str]) -> bool:
    return any(whole_number(text) is not None for text in texts)


def _named_rows(family: Family, start: int, names: list[str]) -> list[Row]:
    """The row of each name. If they are in the grid's order, a new one replaces a name that we made up."""
    titles = [fold(row.entry.title) for row in family.rows]
    in_order = all(
        titles[start + at : start + at + 1] == [name]
        for at, name in enumerate(map(fold, names))
        if name in titles
    )
    rows, times = [], Counter(map(fold, names))
    for at, name in enumerate(names):
        here = family.rows[start + at] if in_order and start + at < len(titles) else None
        if name and times[fold(name)] > 1:
            raise BadInput(f"{quote(name)} has two rows.")
        if here and (fold(name) == titles[start + at] or not name or not here.has_known_name):
            rows.append(here)
        elif titles.count(fold(name)) == 1:
            rows.append(family.rows[titles.index(fold(name))])
        else:
            close = closest(name, [row.entry.title for row in family.rows])
            advice = (
                f"Did you mean {quote(close)}?"
                if close
                else "Add or rename one first, or leave out that row."
            )
            raise BadInput(f"No single {family.kind.noun} here is called {quote(name)}. {advice}")
    return rows


def _entered(box: Revision, cells: list[_Cell]) -> Revision:
    given: dict[KeyPath, object] = {}
    places: dict[KeyPath, _Cell] = {}
    faults = []
    for cell in cells:
        value = cell.text if cell.column == NAME else whole_number(cell.text)
        if cell.control is None:
            faults += [f"{cell.place}: it has no such number."] if value != 0 else []
        elif any(category(letter) == "Cc" for letter in cell.text):
            faults.append(f"{cell.place}: {quote(cell.text)} has a control character.")
        elif value is None:
            faults.append(f"{cell.place}: {quote(cell.text)} is not a whole number.")
        elif cell.control.value is not None or value != cell.control.control.usual:
            given[cell.control.path], places[cell.control.path] = value, cell
    if not cells:
        raise BadInput("It has no numbers for these columns.")
    if not faults:
        after, before = box.as_printed(given), {fault.describe() for fault in box.faults}
        for fault in (fault for fault in after.faults if fault.describe() not in before):
            at, entry = places.get(fault.path), after.entry_at(fault.path)
            where = f"{at.place}, {quote(at.text)}" if at else entry.title if entry else "The box"
            faults.append(f"{where}: {plain_cause(fault)}")
    if faults:
        more = len(faults) - _MOST_NAMED
        raise BadInput(" ".join(faults[:_MOST_NAMED]) + (f" And {more} more." if more > 0 else ""))
    return after
