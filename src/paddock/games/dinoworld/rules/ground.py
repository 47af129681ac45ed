"""A map's geometry. A set of squares is an int with a bit a square, counted from a1 along each row.

Other modules treat it as a set: `|` is union, `&` intersection, `& ~` difference and `bit_count()` size.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from string import ascii_lowercase
from typing import Final

from paddock.games.dinoworld.box.schema import Map

# A path piece is a set of exits, with a bit an edge.
EDGES: Final = "nesw"
_EXITS_NAMES: Final = ["".join([EDGES[n] for n in range(4) if exits >> n & 1]) for exits in range(16)]
NORTH: Final = 1
EAST: Final = 2
SOUTH: Final = 4
WEST: Final = 8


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
    while squares:
        lowest = squares & -squares
        found.append(lowest.bit_length() - 1)
        squares ^= lowest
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
        roomy = 0
        while empty.bit_count() >= size:
            region = self.region(empty & -empty, empty)
            if region.bit_count() >= size:
                roomy |= region
            empty ^= region
        return roomy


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
    """Lists the actions of a set of squares, eight at a time, from a table that fills as it is used."""

    __slots__ = ("_actions", "_bytes", "_table")

    def __init__(self, actions: Sequence[tuple[int, ...]]) -> None:
        self._actions = actions
        self._bytes = (len(actions) + 7) // 8
        # By a byte's place in the set, and then by its value.
        self._table: list[tuple[int, ...] | None] = [None] * (256 * self._bytes)

    def on(self, squares: int) -> list[int]:
        found: list[int] = []
        self.add(found, squares)
        return found

    def add(self, found: list[int], squares: int) -> None:
        for place, byte in enumerate(squares.to_bytes(self._bytes, "little")):
            if byte:
                actions = self._table[256 * place + byte]
                if actions is None:
                    actions = tuple([a for bit in squares_in(byte) for a in self._actions[8 * place + bit]])
                    self._table[256 * place + byte] = actions
                found += actions
