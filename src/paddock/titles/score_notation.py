"""What every notation for positions shares: numbered lines, comments, headings and a spreadsheet's cells."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from string import ascii_lowercase
from typing import Final, NamedTuple

from paddock.support.errors import BadInput
from paddock.support.words import counted, fold

EMPTY_SQUARE: Final = "."
HEADING_WORDS: Final = frozenset(
    {"board", "claim", "claims", "game", "grid", "name", "names", "notes", "park", "player", "players"}
    | {"position", "positions", "result", "results", "score", "scores", "sheet", "tokens", "trails"}
)
_SMALL_WORDS: Final = frozenset({"and", "by", "final", "of", "our", "per", "the", "their"})
_DELIMITERS: Final = ",;\t"
_MOST_LINES_A_ROW: Final = 12


class TypedLine(NamedTuple):
    """A line without its comment, as cells without their quotes.

    It `is_saved` by a spreadsheet if all of the file's lines have the same number of cells.
    """

    number: int
    cells: list[str]
    delimiter: str
    is_saved: bool

    @property
    def text(self) -> str:
        return self.delimiter.join(self.cells)

    @property
    def is_blank(self) -> bool:
        return not fold(self.text).strip(" ,;")

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"line {self.number}: {cause}")


class Row(NamedTuple):
    """A row of a grid, with its squares in lower case."""

    line: TypedLine
    squares: list[str]


def lines_of(text: str) -> list[TypedLine]:
    """The lines that say something, and the rows of blank cells, which may be a grid's."""
    # Not splitlines(), which would count lines that an editor doesn't.
    readings = {delimiter: dict(_rows(text.split("\n"), delimiter)) for delimiter in _DELIMITERS}
    delimiter = max(readings, key=lambda each: sum(map(len, readings[each].values())))
    rows = readings[delimiter]
    widths = {len(cells) for cells in rows.values()}
    is_saved = len(widths) == 1 and widths != {1}
    whole = without_margin([TypedLine(number, cells, delimiter, is_saved) for number, cells in rows.items()])
    said = [
        line._replace(cells=_without_comment(line.cells))
        for line in whole
        if not line.text.lstrip(" ").startswith("#")
    ]
    return [line for line in said if len(line.cells) > 1 or not line.is_blank]


def without_margin(lines: list[TypedLine]) -> list[TypedLine]:
    """The lines without their first columns, if those are blank in all of them."""
    margin = min((at for line in lines for at, cell in enumerate(line.cells) if fold(cell)), default=0)
    return [line._replace(cells=line.cells[margin:]) for line in lines]


def _rows(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the number of its first line."""
    at = 0
    while at < len(lines):
        # "sep=;" is a hint for Excel.
        if re.fullmatch(r'"?sep=."?| *(#.*)?', lines[at]):
            at += 1
            continue
        ahead = (f"{line}\n" for line in lines[at : at + _MOST_LINES_A_ROW])
        reader = csv.reader(ahead, delimiter=delimiter, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            # Its quotes are not a spreadsheet's, as in a name that begins with one.
            cells, length = [lines[at]], 1
        yield at + 1, cells
        at += length


def _without_comment(cells: list[str]) -> list[str]:
    for at, cell in enumerate(cells):
        if "#" in cell:
            return [*cells[:at], cell.partition("#")[0], *[""] * (len(cells) - at - 1)]
    return cells


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def is_heading(text: str) -> bool:
    """Whether it only says what comes next, as 'Claims:' or 'Name, Claim 1' does. 'Player' is somebody."""
    words = set(words_in(re.sub(r"(?<=claim) ?\d", "", fold(text))))
    if words == {"player"}:
        return False
    return bool(words & HEADING_WORDS) and words <= HEADING_WORDS | _SMALL_WORDS


def read_grid(
    lines: Sequence[TypedLine],
    width: int,
    height: int,
    split: Callable[[str], list[str]],
    landmark: tuple[str, int] | None = None,
) -> list[Row]:
    """The rows of a grid that should have this size. The caller checks that it has.

    `split` makes squares of some text. A `landmark` is a square, and the first row that always has it.
    """
    letters = list(ascii_lowercase[:width])
    rows = _without_numbers([line for line in lines if split(line.text) != letters])
    filled = [Row(line, split(line.text)) for line in rows if not line.is_blank]
    has_gaps = any(len(squares) < width and _has_cells(line, width) for line, squares in filled)
    has_dots = any(EMPTY_SQUARE in squares for _, squares in filled)
    if not has_gaps and (has_dots or len(filled) >= height):
        return filled

    grid = [
        Row(line, _by_cell(line, width, split) if _has_cells(line, width) else split(line.text))
        for line in rows
        if _has_cells(line, width) or not line.is_blank
    ]
    if len(filled) >= height:
        return [row for row in grid if not row.line.is_blank]
    return _without_spacers(grid, width, height, landmark) if grid else []


def _without_numbers(lines: list[TypedLine]) -> list[TypedLine]:
    """The lines without their rows' numbers, if each has its own."""
    numbered = [line for line in lines if not line.is_blank]
    found = [re.match(rf"\s*{row}\b[ .:]*", line.cells[0]) for row, line in enumerate(numbered, 1)]
    if not numbered or not all(found):
        return lines
    rests = [number.string[number.end() :] for number in found if number]
    return [
        line._replace(cells=[rest, *line.cells[1:]] if rest else line.cells[1:])
        for line, rest in zip(numbered, rests, strict=True)
    ]


def _has_cells(line: TypedLine, width: int) -> bool:
    """Whether a line has a cell a square. Only a spreadsheet may leave out its blank last columns."""
    return line.is_saved or len(line.cells) >= width


def _by_cell(line: TypedLine, width: int, split: Callable[[str], list[str]]) -> list[str]:
    cells = [split(cell) for cell in line.cells]
    if any(len(cell) > 1 for cell in cells):
        return split(line.text)
    while len(cells) > width and not cells[-1]:
        cells.pop()
    return [cell[0] if cell else EMPTY_SQUARE for cell in cells] + [EMPTY_SQUARE] * (width - len(cells))


def _without_spacers(grid: list[Row], width: int, height: int, landmark: tuple[str, int] | None) -> list[Row]:
    """The grid's own rows, without the blank ones above and below that only set it apart."""
    filled = [at for at, row in enumerate(grid) if not row.line.is_blank] or [0]
    if landmark and grid[-1].line.is_saved:
        square, row_of_square = landmark
        top = next((at for at, row in enumerate(grid) if square in row.squares), -1) - row_of_square
        if 0 <= top <= filled[0] and filled[-1] < top + height:
            # A spreadsheet leaves out its last rows too, if they are blank.
            return (grid + [Row(grid[-1].line, [EMPTY_SQUARE] * width)] * height)[top : top + height]
    tops = [top for top in range(filled[0] + 1) if filled[-1] < top + height <= len(grid)]
    if len(tops) > 1:
        cause = f"there are {counted(len(grid), 'row')} from here, and the grid has {height}"
        fix = f"To show where it lies, type {EMPTY_SQUARE} in a cell of its first row and of its last"
        raise grid[0].line.fault(f"{cause}. {fix}.")
    return grid[tops[0] : tops[0] + height] if tops else grid
