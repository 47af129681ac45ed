"""A sheet from a view, as what its templates draw and say."""

from collections import Counter
from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

import orjson

from paddock.games.dinoworld.board.shapes import Cell, cells_of, centre, heart, middle, outline, track
from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.ground import Ground, exits_name, includes, squares_in
from paddock.games.dinoworld.rules.saving import sheet_from_data
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import counted, listed

# A square's name, note and tip.
Words = tuple[str, str, str]

COMPASS: Final = {"n": "north", "e": "east", "s": "south", "w": "west"}


def sheet_of(parts: Components, data: dict[str, Any]) -> Sheet:
    """A view's sheet as a `Sheet`. It is cached and shared, so copy it before changing it."""
    return _sheet_of(parts, orjson.dumps(data).decode())


@lru_cache(maxsize=64)
def _sheet_of(parts: Components, data: str) -> Sheet:
    return sheet_from_data(parts, orjson.loads(data))


@cache
def path_name(exits: str) -> str:
    if len(exits) == 4:
        return "Crossing"
    shape = {1: "Dead end", 2: "Straight" if exits in ("ns", "ew") else "Bend", 3: "Junction"}[len(exits)]
    return f"{shape}, {listed(COMPASS[way] for way in exits)}"


def percent(chance: float) -> str:
    return f"{chance:.0%}"


class Plot(NamedTuple):
    """A pen or a building where it stands. `spare` are the middles of the squares beside its picture."""

    kind: Kind
    squares: tuple[str, ...]
    border: str
    roof: str
    picture: Cell
    is_roomy: bool
    spare: tuple[Cell, ...]
    middles: tuple[Cell, ...]
    crosses: int = 0
    connected: bool = False
    scores: bool = False
    risk: float = 0.0

    @property
    def escaped(self) -> bool:
        return self.kind.is_pen and self.crosses >= self.kind.limit

    @property
    def note(self) -> str:
        kind = self.kind
        if self.escaped:
            return "It has escaped, and scores nothing."
        link = "Connected" if self.connected else "Not connected to the entrance"
        link += f": {kind.fame} fame." if self.scores else "."
        if kind.is_pen:
            hit = f"{percent(self.risk)} chance of a hit next roll" if self.risk else "safe from the dice"
            return f"{link} Damage {self.crosses} of {kind.limit}, {hit}."
        if kind.ability == "attraction":
            return "It is damaged, and scores nothing." if self.crosses else link
        if kind.ability == "fill-line":
            return ""
        uses = f"{counted(kind.limit - self.crosses, 'use')} left."
        return f"{link} {uses}" if kind.is_public else uses


@lru_cache(maxsize=8192)
def _bare_plot(ground: Ground, kind: Kind, squares: int) -> Plot:
    cells = cells_of(ground, squares)
    pictured = heart(cells)
    return Plot(
        kind=kind,
        squares=tuple(ground.names_of(squares)),
        border=outline(cells, 2, 7 if kind.is_pen else 4),
        roof=outline(cells, 8, 2),
        picture=middle(pictured),
        is_roomy=len(pictured) == 4,
        spare=tuple(centre(cell) for cell in cells if cell not in pictured),
        middles=tuple(centre(cell) for cell in cells),
    )


@lru_cache(maxsize=64)
def _bare_squares(ground: Ground) -> dict[str, Words]:
    words = {name: (f"Empty square {name}", "", "") for name in ground.names}
    (entrance,) = ground.names_of(ground.entrance)
    words[entrance] = (f"Empty square {entrance}, at the entrance", "", "")
    return words | {name: (f"Lake on {name}", "", "") for name in ground.names_of(ground.lake)}


class Park:
    def __init__(self, parts: Components, data: dict[str, Any]) -> None:
        sheet = self.sheet = sheet_of(parts, data)
        ground = parts.ground
        self.score = sheet.score()
        self.plots = [self._plot(sheet, number) for number in range(len(sheet.items))]
        self.open_ends = [centre(cell) for cell in cells_of(ground, sheet.open_ends)]
        self.linked = self._tracks(sheet.linked)
        self.loose = self._tracks(sheet.paths & ~sheet.linked)

    def squares(self) -> dict[str, Words]:
        sheet, ground = self.sheet, self.sheet.parts.ground
        words = _bare_squares(ground).copy()
        for name in ground.names_of(sheet.open_ends):
            words[name] = (words[name][0], "A path here can be linked to the entrance.", "")
        for square in squares_in(sheet.paths):
            name, link = ground.names[square], "Linked" if includes(sheet.linked, square) else "Not linked"
            exits = exits_name(sheet.exits_at(square))
            words[name] = (f"{path_name(exits)}, on {name}", f"{link} to the entrance.", "")
        for plot in self.plots:
            kind, note = plot.kind, plot.note
            words |= {name: (f"{kind.title} on {name}", note, kind.id) for name in plot.squares}
        return words

    def rows(self) -> list[tuple[tuple[str, Words], ...]]:
        squares, columns = tuple(self.squares().items()), self.sheet.parts.ground.columns
        return [squares[first : first + columns] for first in range(0, len(squares), columns)]

    def contents(self) -> str:
        """How many there are of each kind, for a screen reader."""
        kinds = Counter(f"{p.kind.title} pen" if p.kind.is_pen else p.kind.title for p in self.plots)
        drawn = [f"{title} ({n})" if n > 1 else title for title, n in kinds.items()]
        return listed([*drawn, counted(self.sheet.paths.bit_count(), "path")])

    def fame(self) -> list[tuple[Kind, int]]:
        """The kinds that score, with how many of each do."""
        scoring = Counter(plot.kind for plot in self.plots if plot.scores)
        return sorted(scoring.items(), key=lambda pair: -pair[0].fame * pair[1])

    def wasted(self) -> int:
        """The fame of what stands whole, but is not connected."""
        whole = (p for p in self.plots if not (p.escaped if p.kind.is_pen else p.crosses))
        return sum(plot.kind.fame for plot in whole if not plot.connected)

    def _plot(self, sheet: Sheet, number: int) -> Plot:
        item = sheet.items[number]
        return _bare_plot(sheet.parts.ground, item.kind, item.squares)._replace(
            crosses=sheet.crosses[number],
            connected=sheet.is_connected(item),
            scores=item in self.score.dinosaurs + self.score.attractions,
            risk=sheet.risk(item.kind),
        )

    def _tracks(self, squares: int) -> str:
        cells = cells_of(self.sheet.parts.ground, squares)
        pieces = zip(cells, map(self.sheet.exits_at, squares_in(squares)), strict=True)
        return "".join(track(cell, exits_name(exits)) for cell, exits in pieces)
