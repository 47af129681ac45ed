"""Squares and path pieces as SVG geometry."""

from collections.abc import Collection
from functools import lru_cache
from itertools import product
from typing import Final

from paddock.games.dinoworld.rules.ground import Ground, squares_in

Cell = tuple[int, int]

SQUARE: Final = 40
# Clockwise, like a path's exits: north, east, south, west.
WAYS: Final = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


def cells_of(ground: Ground, squares: int) -> list[Cell]:
    return [(square % ground.columns, square // ground.columns) for square in squares_in(squares)]


def from_corner(cells: Collection[Cell]) -> list[Cell]:
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return [(x - left, y - top) for x, y in cells]


def centre(cell: Cell) -> Cell:
    return cell[0] * SQUARE + SQUARE // 2, cell[1] * SQUARE + SQUARE // 2


def outline(cells: Collection[Cell], inset: int, radius: int) -> str:
    """The border of some squares, holes included, drawn a little inside them with round corners."""
    # An edge is its start and its direction, and has its square on the right.
    edges = {
        ((x + (1 + dx + dy) // 2, y + (1 + dy - dx) // 2), (-dy, dx))
        for (x, y), (dx, dy) in product(cells, WAYS.values())
        if (x + dx, y + dy) not in cells
    }
    path = ""
    while edges:
        first = edge = min(edges)
        pen = "M"
        while pen == "M" or edge != first:
            (x, y), (dx, dy) = edge
            x, y = x + dx, y + dy
            # Turning right first keeps apart squares that touch only at a corner.
            nx, ny = next(way for way in ((-dy, dx), (dx, dy), (dy, -dx)) if ((x, y), way) in edges)
            if (nx, ny) != (dx, dy):
                cx, cy = x * SQUARE - inset * (dy + ny), y * SQUARE + inset * (dx + nx)
                path += f"{pen}{cx - radius * dx} {cy - radius * dy}"
                path += f"Q{cx} {cy} {cx + radius * nx} {cy + radius * ny}"
                pen = "L"
            edge = (x, y), (nx, ny)
            edges.remove(edge)
        path += "Z"
    return path


@lru_cache(maxsize=4096)
def track(cell: Cell, exits: str) -> str:
    """The middle line of a path piece."""
    x, y = centre(cell)
    ends = [f"{x + WAYS[way][0] * SQUARE // 2} {y + WAYS[way][1] * SQUARE // 2}" for way in exits]
    if len(ends) == 2:
        return f"M{ends[0]}Q{x} {y} {ends[1]}"
    return "".join(f"M{x} {y}L{end}" for end in ends)


def heart(cells: Collection[Cell]) -> list[Cell]:
    """Where a picture goes: the two by two block nearest the middle, or else the square nearest it."""
    if len(cells) == 2:
        return list(cells)
    blocks = [[(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)] for x, y in cells]
    blocks = [block for block in blocks if all(cell in cells for cell in block)]
    mx, my = middle(cells)
    return min(
        blocks or [[cell] for cell in cells],
        key=lambda block: (middle(block)[0] - mx) ** 2 + (middle(block)[1] - my) ** 2,
    )


def middle(cells: Collection[Cell]) -> Cell:
    xs, ys = zip(*map(centre, cells), strict=True)
    return sum(xs) // len(xs), sum(ys) // len(ys)
