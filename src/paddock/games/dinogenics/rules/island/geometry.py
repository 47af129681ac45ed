"""The island's spaces and edges. A set of either is an int with a bit each."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from paddock.games.dinogenics.box import schema

SIDES: Final = {"w": (-1, 0), "n": (0, 1), "e": (1, 0), "s": (0, -1)}
OUTSIDE: Final = -1
MOST_REMEMBERED: Final = 4096
_MEMBERS: Final[dict[int, tuple[int, ...]]] = {}


def members(mask: int) -> tuple[int, ...]:
    found = _MEMBERS.get(mask)
    if found is None:
        found = tuple([bit for bit in range(mask.bit_length()) if mask >> bit & 1])
        _remember(_MEMBERS, mask, found)
    return found


def _remember(cache: dict[int, Any], mask: int, value: object) -> None:
    """Compiled code reads a plain dict in a third of the time that `lru_cache` takes."""
    if len(cache) >= MOST_REMEMBERED:
        cache.clear()
    cache[mask] = value


def has(mask: int, member: int) -> bool:
    return bool(mask >> member & 1)


def plus(mask: int, member: int) -> int:
    return mask | 1 << member


def minus(mask: int, member: int) -> int:
    return mask & ~(1 << member)


@mypyc_attr(acyclic=True)
class Area:
    """Joined spaces and all their `edges`. Those of the `border` have it on one side only. Rule G63."""

    __slots__ = ("border", "edges", "is_pen", "spaces")

    def __init__(self, spaces: int, edges: int, border: int, is_pen: bool) -> None:
        self.spaces = spaces
        self.edges = edges
        self.border = border
        self.is_pen = is_pen


_NO_AREA: Final = Area(0, 0, 0, False)


@mypyc_attr(acyclic=True)
class Areas:
    """The areas into which some fences divide the park. Rule G63."""

    __slots__ = ("every", "of", "open", "open_edges", "pen_steps")

    def __init__(self, spaces: int) -> None:
        self.every: list[Area] = []
        # By space. Only park spaces lie in one.
        self.of = [_NO_AREA] * spaces
        # The spaces in open areas, and their edges.
        self.open = 0
        self.open_edges = 0
        # The answers that `works.pen_steps` has found for these fences.
        self.pen_steps: dict[int, dict[int, int]] = {}


class Island:
    """The ground that every park has: its spaces, sectors and edges. Rules G60, G62."""

    def __init__(self, island: schema.Island) -> None:
        rows = island.rows[::-1]
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self.columns, self.rows = max(map(len, rows)), len(rows)
        self.centres = [at for at, mark in marks.items() if mark == "V"]
        # Spaces are numbered in space order: up each column, from the left.
        self.at = sorted(at for at, mark in marks.items() if mark in "PC")
        self.names = [f"{'abcdefgh'[x]}{y + 1}" for x, y in self.at]
        self.numbers = {name: space for space, name in enumerate(self.names)}
        self.park = sum(1 << space for space, at in enumerate(self.at) if marks[at] == "P")
        self.commercial = (1 << len(self.at)) - 1 & ~self.park
        self.sectors = {
            "park": self.park,
            "commercial": self.commercial,
            "either": self.park | self.commercial,
        }
        self.shore = sum({1 << self.numbers[name] for name in island.shore})
        self.beds = island.beds

        # Each edge's name, its spaces, and the side of the first space on which it lies.
        self.edge_names: list[str] = []
        self.edges: list[tuple[int, int, str]] = []
        self.edges_of = [0] * len(self.at)
        self.adjacent = [0] * len(self.at)
        # For each park space, the edge to each of its neighbours.
        self.doors: list[list[tuple[int, int]]] = [[] for _ in self.at]
        self.outer = 0
        for space, (x, y) in enumerate(self.at):
            for side, (dx, dy) in SIDES.items():
                beyond = x + dx, y + dy
                other = self.at.index(beyond) if marks.get(beyond) == marks[x, y] else OUTSIDE
                self.adjacent[space] |= 0 if other == OUTSIDE else 1 << other
                if self.park >> space & 1 and (other == OUTSIDE or other > space):
                    self._add_edge(space, other, side)
        # Each space alone: a new pen, or the habitat of an enclosure that stands on it.
        self.plots = [Area(1 << space, edges, edges, False) for space, edges in enumerate(self.edges_of)]
        self._known_areas: dict[int, Areas] = {}

    def _add_edge(self, space: int, other: int, side: str) -> None:
        edge = len(self.edges)
        self.edges.append((space, other, side))
        self.edges_of[space] |= 1 << edge
        if other == OUTSIDE:
            self.outer |= 1 << edge
            self.edge_names.append(f"{self.names[space]}-{side}")
        else:
            self.edges_of[other] |= 1 << edge
            self.doors[space].append((edge, other))
            self.doors[other].append((edge, space))
            self.edge_names.append(f"{self.names[space]}-{self.names[other]}")

    def beside(self, spaces: int) -> int:
        found = 0
        for space in members(spaces):
            found |= self.adjacent[space]
        return found

    def openings(self, pen: Area, spaces: int) -> tuple[int, ...]:
        """Those of these spaces that lie beside the pen."""
        return members(self.beside(pen.spaces) & spaces)

    def door(self, pen: Area, space: int) -> int:
        """The pen's first space that is adjacent to this one."""
        return members(pen.spaces & self.adjacent[space])[0]

    def empty_edges(self, fences: int, first: int) -> list[int]:
        """The edges with no fence, numbered from `first`."""
        return [first + edge for edge in range(len(self.edges)) if not fences >> edge & 1]

    def areas(self, fences: int) -> Areas:
        found = self._known_areas.get(fences)
        if found is None:
            found = self._divide(fences)
            _remember(self._known_areas, fences, found)
        return found

    def _divide(self, fences: int) -> Areas:
        areas, left = Areas(len(self.at)), self.park
        while left:
            first = (left & -left).bit_length() - 1
            joined, spaces, edges, border = [first], 1 << first, 0, 0
            for space in joined:
                edges |= self.edges_of[space]
                border ^= self.edges_of[space]
                for edge, other in self.doors[space]:
                    if not fences >> edge & 1 and not spaces >> other & 1:
                        spaces |= 1 << other
                        joined.append(other)
            area = Area(spaces, edges, border, not border & ~fences)
            areas.every.append(area)
            for space in joined:
                areas.of[space] = area
            if not area.is_pen:
                areas.open |= spaces
                areas.open_edges |= edges
            left ^= spaces
        return areas

    # The fences that each works step leaves standing (G68)

    def enclosed(self, fences: int, space: int) -> int:
        return fences | self.edges_of[space]

    def extended(self, fences: int, pen: Area, space: int) -> int:
        return (fences | self.edges_of[space]) & ~(pen.border & self.edges_of[space])

    def dismantled(self, fences: int, area: Area) -> int:
        """A fence that bounds another pen too stays up."""
        shared = 0
        for other in self.areas(fences).every:
            if other.is_pen and other.spaces != area.spaces:
                shared |= other.border
        return fences & (shared | ~area.edges)

    def fences_to_extend(self, fences: int, area: Area, times: int, vacant: int) -> int | None:
        """The reserve that extends a pen by the cheapest vacant space, so many times, if there is room."""
        pen, border = area.spaces, area.border
        start, needed = fences.bit_count(), 0
        for _ in range(times):
            ways = []
            for space in members(self.beside(pen) & vacant & ~pen):
                edges = self.edges_of[space]
                after = (fences | edges) & ~(border & edges)
                ways.append((after.bit_count(), space, after))
            if not ways:
                return None
            count, space, fences = min(ways)
            pen |= 1 << space
            border ^= self.edges_of[space]
            needed = max(needed, count - start)
        return needed
