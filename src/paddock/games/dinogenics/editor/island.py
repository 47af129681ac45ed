"""The island, as squares to paint."""

from typing import Final

from paddock.kit.extras import Cell, Control, Grid, Number, Values

COLUMNS: Final = "abcdefgh"
# Each letter of a row: its mark, and its name.
_LANDS: Final = {
    "P": ("dg-park", "Park"),
    "C": ("dg-commercial", "Commercial"),
    "V": ("dg-centre", "Visitor Center"),
    ".": ("dg-sea", "Sea"),
}
_SHORE: Final = "dg-shore"


def lands(rows: list[str]) -> dict[str, str]:
    """The letter of each space that is not sea."""
    lines = enumerate(reversed(rows), 1)
    return {f"{COLUMNS[x]}{y}": land for y, line in lines for x, land in enumerate(line) if land != "."}


def _names(rows: list[str], margin: int) -> list[list[str]]:
    """The squares' names, from the top left. The margin is above and to the right, so that none changes."""
    width, height = (min(n + margin, len(COLUMNS)) for n in (max(map(len, rows)), len(rows)))
    return [[f"{column}{y}" for column in COLUMNS[:width]] for y in range(height, 0, -1)]


def cells(rows: list[str], shore: list[str], margin: int = 0) -> list[list[Cell]]:
    land = lands(rows)

    def cell(space: str) -> Cell:
        mark, name = _LANDS[land.get(space, ".")]
        if space in shore:
            mark, name = f"{mark} {_SHORE}", f"{name}, on the shore"
        return Cell(mark, f"{space}: {name}", space if space in land else "")

    return [[cell(space) for space in line] for line in _names(rows, margin)]


def _paint(island: Values, brush: str, squares: list[tuple[int, int]]) -> None:
    names, land, shore = _names(island["rows"], 1), lands(island["rows"]), island["shore"]
    touched = [names[y][x] for x, y in squares]
    if brush == _SHORE:
        rest = [space for space in shore if space not in touched]
        shore = rest if touched[0] in shore else sorted(rest + touched)
    else:
        letter = next(letter for letter, (mark, _) in _LANDS.items() if mark == brush)
        if letter == "V":
            land, touched = {space: "C" if old == "V" else old for space, old in land.items()}, touched[-1:]
        land |= dict.fromkeys(touched, letter)
        rows = ["".join(land.get(space, ".") for space in line) for line in names]
        while len(rows) > 1 and not rows[0].strip("."):
            del rows[0]
        width = max(1, *(len(line.rstrip(".")) for line in rows))
        island["rows"] = [line[:width] for line in rows]
    island["shore"] = [space for space in shore if land.get(space) in ("P", "C")]


def form(box: Values, island: Values) -> list[Control]:
    brushes = dict(_LANDS.values()) | {_SHORE: "Shore, on or off"}
    hint = "Pick a brush and paint. Large Facilities go only on the shore. Paint the sea to add land."
    squares = cells(island["rows"], island["shore"], 1)
    return [
        Grid("rows", "Spaces", squares, brushes, _paint, ("shore",), hint=hint),
        Number("beds", "Beds in the Visitor Center"),
    ]
