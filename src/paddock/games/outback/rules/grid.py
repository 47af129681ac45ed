"""Cells, trails and spots.

Cells count from a1 along each row. Trail t has the spots 2t and 2t + 1, so a spot's trail is `spot // 2`.
"""

from functools import cache
from operator import itemgetter
from string import ascii_lowercase
from typing import Final

EMPTY: Final = -1


class Grid:
    """The geometry of one side of the board. Rule O1."""

    def __init__(self, size: int) -> None:
        self.size = size
        line = range(size)
        self.cells = [f"{ascii_lowercase[column]}{row + 1}" for row in line for column in line]
        self.trails = [
            *(tuple(row * size + column for column in line) for row in line),
            *(tuple(row * size + column for row in line) for column in line),
            tuple(step * size + step for step in line),
            tuple(step * size + size - 1 - step for step in line),
        ]
        # Each picks its trail's tiles out of the cells.
        self.readers = [itemgetter(*trail) for trail in self.trails]
        self.spots = [
            *(f"row {row + 1} {end}" for row in line for end in ("left", "right")),
            *(f"column {ascii_lowercase[column]} {end}" for column in line for end in ("top", "bottom")),
            *(f"diagonal {self.cells[trail[end]]}" for trail in self.trails[-2:] for end in (0, -1)),
        ]
        self.far_ends = [spot ^ 1 for spot in range(len(self.spots))]
        self.trails_through = [
            [number for number, trail in enumerate(self.trails) if cell in trail] for cell in range(size**2)
        ]


@cache
def scatterings(size: int, tiles: int) -> list[tuple[int, ...]]:
    """Every set of cells of which no two share a row, a column or any diagonal. Rule O3."""
    if not tiles:
        return [()]
    return [
        (*others, cell)
        for others in scatterings(size, tiles - 1)
        for cell in range(others[-1] + 1 if others else 0, size**2)
        if not any(_in_line(size, cell, other) for other in others)
    ]


def _in_line(size: int, one: int, other: int) -> bool:
    down, across = abs(one // size - other // size), abs(one % size - other % size)
    return down == 0 or across == 0 or down == across
