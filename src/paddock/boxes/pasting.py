"""Cells copied from a spreadsheet, entered into a family's grid. All of them are taken, or none."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple
from unicodedata import category

from paddock.boxes.editing import Revision
from paddock.boxes.families import NAME, NUMBER, Family, Row
from paddock.boxes.forms import Placed, whole_number
from paddock.boxes.pasted_rows import are_numbers, named_rows, numbered_rows
from paddock.boxes.schema import plain_cause
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.support.words import counted, fold, listed, quote

_NAME_HEADINGS: Final = ("name", "title")
_NUMBER_HEADING: Final = re.compile(r"(\w+ )?(no|nr|num|number|id|#)\.?")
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
        return f"{self.row.label}, {self.column}"

    @property
    def control(self) -> Placed | None:
        return self.row.name if self.column == NAME else self.row.cells.get(self.column)


def pasted(box: Revision, family: Family, row: int, column: str, text: str) -> Pasted:
    """The box with the text entered from this cell on. Headings, names and card numbers overrule that."""
    try:
        lines = _lines(text)
        columns, below, ignored = _columns(family, column, lines)
        cells = list(_cells(family, row, columns, below, is_aimed=column == NAME and below == lines))
        after = _entered(box, cells)
    except BadInput as error:
        raise BadInput(f"Nothing was pasted. {error}") from None
    renamed = [f"{cell.row.label} is now {cell.text}. " for cell in cells if cell.column == NAME]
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
    if label := known.get(words.replace("_", " ")):
        return label
    if _NUMBER_HEADING.fullmatch(words) and any(row.number for row in family.rows):
        return NUMBER
    return begun[0] if len(begun) == 1 else ""


def _columns(family: Family, start: str, lines: list[Line]) -> tuple[list[str], list[Line], list[str]]:
    """Each pasted column's label or "", the lines below any headings, and the unknown headings."""
    titles = {fold(row.entry.title) for row in family.rows}
    by_column = list(zip(*lines, strict=True))
    named = next((at for at, cells in enumerate(by_column) if titles.intersection(map(fold, cells))), None)
    for at, line in enumerate(lines):
        columns = [_heading(family, cell) for cell in line]
        if set(columns) - {""} and not titles.intersection(map(fold, line)):
            below = [cells[at + 1 :] for cells in by_column]
            if NAME not in columns and named is not None and not columns[named]:
                columns[named] = NAME
            unknown = [place for place, label in enumerate(columns) if not label and any(below[place])]
            numbered = [place for place in unknown if are_numbers(family, below[place], may_be_bare=False)]
            if NUMBER not in columns and numbered:
                columns[numbered[0]] = NUMBER
            # A sheet's first column says what each row is about.
            if not {NAME, NUMBER}.intersection(columns) and unknown and not any(columns[: unknown[0]]):
                first = next(filter(None, below[unknown[0]]))
                raise BadInput(f"No {family.kind.noun} here goes by {quote(first)}. Use the grid's names.")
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
    if by_column and named != 0 and are_numbers(family, by_column[0], start == NAME or named == 1):
        has_names = len(by_column) > 1 and any(by_column[1]) and not _has_number(by_column[1])
        columns = [NUMBER, *([NAME] if has_names else []), *onward]
    elif named is not None or start == NAME:
        columns = [""] * (named or 0) + [NAME, *onward]
    else:
        columns = onward
    for at, cells in enumerate(by_column):
        if (at >= len(columns) or not columns[at]) and (extra := next(filter(None, cells), "")):
            raise BadInput(f"There is no column for {quote(extra)}. From here on they are {listed(onward)}.")
    return columns, lines, []


def _cells(
    family: Family, start: int, columns: list[str], lines: list[Line], is_aimed: bool
) -> Iterator[_Cell]:
    tables = [dict(zip(columns, line, strict=False)) for line in lines]
    if NUMBER in columns:
        tables = [
            table for table in tables if table[NUMBER] or table.get(NAME) or _has_number(table.values())
        ]
        rows = numbered_rows(family, [(table.pop(NUMBER), table.get(NAME, "")) for table in tables])
    elif NAME in columns:
        # With names to go by, a line with no name and no number is only a gap.
        tables = [table for table in tables if table[NAME] or _has_number(table.values())]
        rows = named_rows(family, start, [table[NAME] for table in tables], is_aimed)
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
