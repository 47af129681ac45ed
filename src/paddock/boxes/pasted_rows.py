"""Which component each pasted line is about. One that says so goes there, or is refused."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Final

from paddock.boxes.families import Family, Row
from paddock.support.errors import BadInput
from paddock.support.words import closest, fold, quote

_AROUND_A_NUMBER: Final = re.compile(r"^(no\b\.?|nr\b\.?|#)|\.0$|[ -]")
_NUMBER: Final = re.compile(r"[a-z]?\d+")


def plain_number(text: str) -> str:
    """A component's number without its spelling: "No. N-02" is "n2"."""
    return re.sub(r"(?<!\d)0+(?=\d)", "", _AROUND_A_NUMBER.sub("", fold(text)))


def are_numbers(family: Family, cells: Sequence[str], may_be_bare: bool) -> bool:
    """Whether a column with no known heading has components' numbers. Bare digits could be amounts."""
    filled = list(filter(None, cells))
    return (
        any(row.number for row in family.rows)
        and all(_NUMBER.fullmatch(plain_number(cell)) for cell in filled)
        and any(may_be_bare or re.match(r"[^\W\d]|#", cell) for cell in filled)
    )


def numbered_rows(family: Family, lines: Sequence[tuple[str, str]]) -> list[Row]:
    """The row of each number and name. A line with no number goes by its name."""
    known = {plain_number(row.number): row for row in family.rows if row.number}
    rows = []
    for number, name in lines:
        row = known.get(plain_number(number)) if number else _row_called(family, name)
        if row is None:
            raise BadInput(
                f"No {family.kind.noun} in this grid has the number {quote(number)}. "
                "Leave out that row, or paste into the grid of the whole box."
            )
        if name and row.has_known_name and fold(name) != fold(row.entry.title):
            raise BadInput(f"Number {quote(number)} is {row.entry.title}, not {quote(name)}.")
        rows.append(row)
    return _each_once(rows)


def named_rows(family: Family, start: int, names: Sequence[str], is_aimed: bool) -> list[Row]:
    """The row of each name.

    A new name replaces one that we made up only where its place is sure: at least half of the names are
    the grid's and in its order, or it is a single line that `is_aimed` at that name.
    """
    titles = [fold(row.entry.title) for row in family.rows]
    in_place = [
        titles[start + at : start + at + 1] == [n] for at, n in enumerate(map(fold, names)) if n in titles
    ]
    is_sure = all(in_place) and (2 * len(in_place) >= len(names) or (is_aimed and len(names) == 1))
    if twice := [name for name, times in Counter(map(fold, names)).items() if name and times > 1]:
        raise BadInput(f"{quote(next(name for name in names if fold(name) == twice[0]))} has two rows.")
    rows = []
    for at, name in enumerate(names, start):
        here = family.rows[at] if is_sure and at < len(titles) else None
        is_here = here and (fold(name) == titles[at] or not name or not here.has_known_name)
        rows.append(here if here and is_here else _row_called(family, name))
    return rows


def _row_called(family: Family, name: str) -> Row:
    if not name:
        raise BadInput(f"A row doesn't say which {family.kind.noun} it is.")
    called = [row for row in family.rows if fold(row.entry.title) == fold(name)]
    if len(called) == 1:
        return called[0]
    if not called and (close := closest(name, [row.entry.title for row in family.rows])):
        advice = f"Did you mean {quote(close)}?"
    elif any(row.number for row in family.rows):
        advice = "Give its number in a column headed 'No.', or type the name over ours first."
    else:
        advice = "Type the name over ours first, or leave out that row."
    raise BadInput(f"No single {family.kind.noun} here is called {quote(name)}. {advice}")


def _each_once(rows: list[Row]) -> list[Row]:
    times = Counter(row.entry.path for row in rows)
    if twice := next((row for row in rows if times[row.entry.path] > 1), None):
        raise BadInput(f"{twice.label} has two rows.")
    return rows
