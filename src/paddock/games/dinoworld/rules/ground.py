"""A map's geometry. A set of squares is an int with a bit a square, counted from a1 along each row.

Other modules treat it as a set: `|` is union, `&` intersection, `& ~` difference and `bit_count()` size.
"""

from collections.abc import Iterable
from itertools import product
from string import ascii_lowercase
from typing import Any, Final

from mypy_extensions import i64

from paddock.games.dinoworld.box.schema import Map

# A path piece is a set of exits, with a bit an edge.
EDGES: Final = "nesw"
_EXITS_NAMES: Final = ["".join([EDGES[n] for n in range(4) if exits >> n & 1]) for exits in range(16)]
NORTH: Final = 1
EAST: Final = 2
SOUTH: Final = 4
WEST: Final = 8
# The bits that are set in each byte. A large int is quickest to walk a byte at a time.
_BITS: Final = [bytes([bit for bit in range(8) if byte >> bit & 1]) for byte in range(256)]


def exits_named(letters: str) -> int:
    return sum(1 << EDGES.index(letter) for letter in letters)


def exits_name(exits: int) -> str:
    return _EXITS_NAMES[exits]


def turnings(exits: int) -> tuple[int, ...]:
    """A piece's different rotations, clockwise from the lowest, so that equal shapes give equal tuples."""
    lowest = min((exits << turn | exits >> 4 - turn) & 15 for turn in range(4))
    return tuple(dict.fromkeys((lowest << turn | lowest >> 4 - turn) & 15 for turn in range(4)))


def only(square: int) -> int:
    """The set of this one square."""
    return 1 << square


def includes(squares: int, square: int) -> bool:
    return bool(squares >> square & 1)


def first_square(squares: int) -> int:
    """The first of these squares in reading order."""
    return (squares & -squares).bit_length() - 1


def squares_in(squares: int) -> list[int]:
    found = []
    first = 0
    for byte in squares.to_bytes(squares.bit_length() + 7 >> 3, "little"):
        if byte:
            for bit in _BITS[byte]:
                found.append(first + bit)
        first += 8
    return found


class Ground:
    """A map's squares, its lake and its entrance."""

    def __init__(self, name: str, sheet: Map) -> None:
        self.name = name
        self.columns = sheet.columns
        self.rows = sheet.rows
        self.names = [f"{ascii_lowercase[x]}{y + 1}" for y in range(self.rows) for x in range(self.columns)]
        self.numbers = {square: number for number, square in enumerate(self.names)}
        self.everywhere = (1 << len(self.names)) - 1
        self.lake = self.named(square.lower() for square in sheet.lake)
        self.entrance = self.named([sheet.entrance.lower()])
        self.entrance_exit = exits_named(sheet.entrance_edge)
        first_column = sum(1 << y * self.columns for y in range(self.rows))
        self.has_west = self.everywhere & ~first_column
        self.has_east = self.everywhere & ~(first_column << self.columns - 1)

    def named(self, names: Iterable[str]) -> int:
        return sum({1 << self.numbers[name] for name in names})

    def names_of(self, squares: int) -> list[str]:
        return [self.names[square] for square in squares_in(squares)]

    def beside(self, squares: int) -> int:
        """Every square that shares an edge with one of these. Rule W3."""
        across = (squares & self.has_east) << 1 | (squares & self.has_west) >> 1
        return (across | squares << self.columns | squares >> self.columns) & self.everywhere

    def inner_edges(self, squares: int) -> int:
        """How many edges lie between two of these squares."""
        across = squares & self.has_east & squares >> 1
        down = squares & squares >> self.columns
        return across.bit_count() + down.bit_count()

    def region(self, start: int, within: int) -> int:
        """The squares of `within` that are joined to `start`."""
        while (grown := start | self.beside(start) & within) != start:
            start = grown
        return start

    def has_room(self, empty: int, size: int) -> bool:
        """Whether `roomy` would find any. It stops at the first region that is large enough."""
        while empty:
            region = empty & -empty
            while region.bit_count() < size and (more := self.beside(region) & empty & ~region):
                region |= more
            if region.bit_count() >= size:
                return True
            empty ^= region
        return False

    def roomy(self, empty: int, size: int) -> int:
        """The empty squares whose region has at least this many."""
        # Spreading from every straight run of that length at once leaves few regions to measure.
        roomy = self.region(self._run_starts(empty, size), empty)
        empty ^= roomy
        while empty.bit_count() >= size:
            region = self.region(empty & -empty, empty)
            if region.bit_count() >= size:
                roomy |= region
            empty ^= region
        return roomy

    def _run_starts(self, empty: int, length: int) -> int:
        """The squares from which so many empty ones run east, or south."""
        east = south = empty
        with_east = empty & self.has_east
        for _ in range(length - 1):
            east = with_east & east >> 1
            south = empty & south >> self.columns
        return east | south


class Rotation:
    """One way round for a building. Its anchor is its first square in reading order."""

    def __init__(self, ground: Ground, degrees: int, cells: list[tuple[int, int]]) -> None:
        self.degrees = degrees
        # Columns and rows from the anchor.
        self.cells = cells
        self._anchors = sum(
            1 << y * ground.columns + x
            for x, y in product(range(ground.columns), range(ground.rows))
            if all(0 <= x + dx < ground.columns and y + dy < ground.rows for dx, dy in cells)
        )
        self._offsets = [dy * ground.columns + dx for dx, dy in cells] if self._anchors else []
        self._squares = sum(1 << offset for offset in self._offsets)

    def anchors(self, empty: int) -> int:
        """The squares on which the anchor can go, so that the building covers only empty ones."""
        anchors = self._anchors
        for offset in self._offsets:
            anchors &= empty >> offset
        return anchors

    def at(self, anchor: int) -> int:
        return self._squares << anchor


def rotations_of(ground: Ground, cells: list[tuple[int, int]]) -> list[Rotation]:
    """A building's different rotations. It is never mirrored. Rule W13."""
    rotations: list[Rotation] = []
    for degrees in (0, 90, 180, 270):
        cells = sorted(cells, key=lambda cell: cell[::-1])
        cells = [(x - cells[0][0], y - cells[0][1]) for x, y in cells]
        if all(cells != rotation.cells for rotation in rotations):
            rotations.append(Rotation(ground, degrees, cells))
        cells = [(-y, x) for x, y in cells]
    return rotations


class Lister:
    """The actions of one kind, by square. Any square that can be asked for has `each` of them."""

    __slots__ = ("actions", "each")

    def __init__(self, actions: list[tuple[int, ...]]) -> None:
        # Compiled code would make each int anew if it knew their type.
        self.actions: list[tuple[Any, ...]] = actions
        self.each: int = max(map(len, actions))

    def on(self, squares: int) -> list[int]:
        return actions_on([(self, squares)])


def actions_on(choices: list[tuple[Lister, int]]) -> list[int]:
    """Each lister's actions on its squares. There may be hundreds, so the list is made at its full length."""
    found: list[Any] = [None] * sum(lister.each * squares.bit_count() for lister, squares in choices)
    filled: i64 = 0
    for lister, squares in choices:
        by_square = lister.actions
        first: i64 = 0
        for byte in squares.to_bytes(len(by_square) + 7 >> 3, "little"):
            if byte:
                for bit in _BITS[byte]:
                    for action in by_square[first + bit]:
                        found[filled] = action
                        filled += 1
            first += 8
    return found
