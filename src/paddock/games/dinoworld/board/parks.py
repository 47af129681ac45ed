"""A sheet from a view, as what its templates draw and say."""

from collections import Counter
from functools import cache, lru_cache
from typing import Any, Final, NamedTuple

import orjson

from paddock.games.dinoworld.board.shapes import Cell, cells_of, centre, heart, middle, outline, track
from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.ground import Ground, exits_name, squares_in
from paddock.games.dinoworld.rules.saving import sheet_from_data
from paddock.games.dinoworld.rules.sheet import Item, Sheet
from paddock.kit.extras import counted, listed

# A square's name, note and tip.
Words = tuple[str, str, str]

COMPASS: Final = {"n": "north", "e": "east", "s": "south", "w": "west"}
# About one for each seat of a busy server, since many moves leave a sheet as it was.
KEPT_SHEETS: Final = 1024


def sheet_of(parts: Components, data: dict[str, Any]) -> Sheet:
    """A view's sheet as a `Sheet`. It is cached and shared, so copy it before changing it."""
    return _sheet_of(parts, orjson.dumps(data))


@lru_cache(maxsize=KEPT_SHEETS)
def _sheet_of(parts: Components, data: bytes) -> Sheet:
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


@lru_cache(maxsize=8192)
def _plot(ground: Ground, item: Item, crosses: int, connected: bool, scores: bool, risk: float) -> Plot:
    bare = _bare_plot(ground, item.kind, item.squares)
    return bare._replace(crosses=crosses, connected=connected, scores=scores, risk=risk)


@lru_cache(maxsize=8192)
def _plot_words(plot: Plot) -> dict[str, Words]:
    kind, note = plot.kind, plot.note
    return {name: (f"{kind.title} on {name}", note, kind.id) for name in plot.squares}


@lru_cache(maxsize=8192)
def _path(ground: Ground, square: int, exits: int, is_linked: bool) -> tuple[str, Words, str]:
    """The name of a path's square, its words and its middle line."""
    name, ways, link = ground.names[square], exits_name(exits), "Linked" if is_linked else "Not linked"
    (cell,) = cells_of(ground, 1 << square)
    return name, (f"{path_name(ways)}, on {name}", f"{link} to the entrance.", ""), track(cell, ways)


@lru_cache(maxsize=64)
def _bare_squares(ground: Ground) -> dict[str, Words]:
    words = {name: (f"Empty square {name}", "", "") for name in ground.names}
    (entrance,) = ground.names_of(ground.entrance)
    words[entrance] = (f"Empty square {entrance}, at the entrance", "", "")
    return words | {name: (f"Lake on {name}", "", "") for name in ground.names_of(ground.lake)}


class Park:
    # It is made for one drawing, which must not be remembered by it.
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, parts: Components, data: dict[str, Any]) -> None:
        sheet = self.sheet = sheet_of(parts, data)
        ground = parts.ground
        self.score = sheet.score()
        scoring = {*self.score.dinosaurs, *self.score.attractions}
        risks = {kind: sheet.risk(kind) for kind in {item.kind for item in sheet.items}}
        self.plots = [
            _plot(ground, item, crosses, sheet.is_connected(item), item in scoring, risks[item.kind])
            for item, crosses in zip(sheet.items, sheet.crosses, strict=True)
        ]
        self.open_ends = [centre(cell) for cell in cells_of(ground, sheet.open_ends)]
        linked, loose = (
            [_path(ground, at, sheet.exits_at(at), is_linked) for at in squares_in(squares)]
            for squares, is_linked in ((sheet.linked, True), (sheet.paths & ~sheet.linked, False))
        )
        self.linked, self.loose = ("".join([line for _, _, line in paths]) for paths in (linked, loose))
        self._paths = linked + loose

    def squares(self) -> dict[str, Words]:
        ground = self.sheet.parts.ground
        words = _bare_squares(ground).copy()
        for name in ground.names_of(self.sheet.open_ends):
            words[name] = (words[name][0], "A path here can be linked to the entrance.", "")
        for name, said, _ in self._paths:
            words[name] = said
        for plot in self.plots:
            words |= _plot_words(plot)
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
