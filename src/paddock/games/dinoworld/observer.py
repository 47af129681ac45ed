"""Welcome to DinoWorld as numbers: one's own sheet as it is, and the others at the last roll."""

from functools import lru_cache
from typing import ClassVar, Final

from paddock.games.dinoworld.rules.abilities import ABILITIES
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.ground import EDGES, Ground, squares_in
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.games.dinoworld.rules.state import DinoWorldState
from paddock.kit import View
from paddock.kit.extras import Numbers, Observer

STEPS: Final = ("group", "pick", "assign", "pen", "build", "line", "path", "use", "guard")


class DinoWorldObserver(Observer):
    version: ClassVar[int] = 1

    def __init__(self, game: DinoWorld) -> None:
        super().__init__(game)
        flags, numbers, seats, parts = self.flags, self.numbers, self.seats, game.parts
        ground = self._ground = game.ground
        kinds, grid = [kind.id for kind in parts.kinds], (range(ground.rows), range(ground.columns))
        faces, values = range(1, parts.faces + 1), range(1, parts.faces * parts.top_level + 1)
        dice, largest = max(parts.top_level, parts.security_dice), max(kind.size for kind in parts.kinds)

        self._map = flags("map", "The map, by lake or entrance, row and column.", ("lake", "entrance"), *grid)
        self._items = flags("items", "Pens and buildings, by seat, kind, row, column.", seats, kinds, *grid)
        self._joins = flags(
            "joins", "An item goes on east or south, by seat, direction, row, column.", seats, "es", *grid
        )
        self._paths = flags("paths", "The paths' exits, by seat, edge, row and column.", seats, EDGES, *grid)
        self._crosses = numbers("crosses", "By seat, row and column.", seats, *grid, high=largest)
        self._boxes = flags("boxes", "The numbers written, by seat, kind and number.", seats, kinds, values)
        self._lines = flags("lines", "Filled security lines, by seat and total.", seats, parts.panel)
        self._full = flags("out_of_room", "The seats that had no room for something.", seats)
        self._breakouts = numbers("breakouts", "Each seat's breakouts.", seats, high=len(ground.names))
        self._scores = numbers("scores", "Each seat's score so far.", seats, high=1000, low=-1000)

        self._round = numbers("round", "The round.", high=len(ground.names))
        self._level = flags("level", "The park level.", range(1, parts.top_level + 1))
        self._phase = flags("phase", "Which roll is being worked.", ("drawing", "security"))
        self._dice = numbers("dice", "The round's dice, counted by face.", faces, high=dice)
        self._security = numbers("security_dice", "The latest security roll, by face.", faces, high=dice)

        self._step = flags("step", "The question that the observer is asked.", STEPS)
        self._shifted = numbers("own_dice", "Dice to take, after shifts, by face.", faces, high=dice)
        self._values = numbers("values", "The numbers still to resolve.", values, high=dice)
        self._assigning = flags("assigning", "The new number that needs a box.", values)
        self._drawing = flags("drawing", "The kind being drawn.", kinds)
        self._pen = flags("pen", "The unfinished pen, by row and column.", *grid)
        self._line = flags("line", "A line of the panel may be filled next.")
        self._pieces = numbers("pieces", "Dice with paths still to draw, by face.", faces, high=dice)
        self._using = flags("using", "The ability for which a building takes a cross.", ABILITIES)
        self._landmarks = squares_in(ground.lake), squares_in(ground.entrance)
        self._line_places = {total: place for place, total in enumerate(parts.panel)}

    def fill(self, out: Numbers, state: DinoWorldState, seat: int) -> None:
        lake, entrance = self._landmarks
        _mark(out, self._map.row(0), lake)
        _mark(out, self._map.row(1), entrance)
        for owner, sheet in enumerate(state.sheets_in_sight(seat)):
            row = self.relative(owner, seat)
            self._fill_sheet(out, sheet, row)
            out[self._scores.row(row)] = state.points(owner, sheet)
        out[self._round.offset] = state.round
        out[self._level.row(state.level - 1)] = out[self._phase.row(state.guarding)] = 1
        # Faces and values count from 1.
        out.count(self._dice.offset - 1, state.dice)
        out.count(self._security.offset - 1, state.security_dice)
        self._fill_work(out, state.work(seat))

    def _fill_sheet(self, out: Numbers, sheet: Sheet, row: int) -> None:
        for number, item in enumerate(sheet.items):
            squares, going_east, going_south = _shape(self._ground, item.squares)
            _mark(out, self._items.row(row, item.kind.index), squares)
            _mark(out, self._crosses.row(row), squares, sheet.crosses[number])
            _mark(out, self._joins.row(row, 0), going_east)
            _mark(out, self._joins.row(row, 1), going_south)
        for edge, paths in enumerate([sheet.north, sheet.east, sheet.south, sheet.west]):
            _mark(out, self._paths.row(row, edge), squares_in(paths))
        for kind, value in enumerate(sheet.boxes):
            if value:
                out[self._boxes.row(row, kind) + value - 1] = 1
        for total in sheet.lines:
            out[self._lines.row(row, self._line_places[total])] = 1
        out[self._full.row(row)] = sheet.out_of_room
        out[self._breakouts.row(row)] = sheet.breakouts

    def _fill_work(self, out: Numbers, work: View) -> None:
        for part in (self._step, self._assigning, self._drawing, self._using):
            part.count(out, [work[part.name]])
        self._shifted.count(out, work["dice"])
        self._values.count(out, work["values"])
        self._pieces.count(out, work["paths"])
        for name in work["pen"]:
            out[self._pen.offset + self._ground.numbers[name]] = 1
        out[self._line.offset] = work["line"]


def _mark(out: Numbers, plane: int, squares: list[int], value: int = 1) -> None:
    for square in squares:
        out[plane + square] = value


@lru_cache(maxsize=1024)
def _shape(ground: Ground, item: int) -> tuple[list[int], list[int], list[int]]:
    """An item's squares, those from which it goes on east, and those from which it goes on south."""
    east, south = item & ground.has_east & item >> 1, item & item >> ground.columns
    return squares_in(item), squares_in(east), squares_in(south)
