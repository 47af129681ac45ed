"""A view of Welcome to DinoWorld as numbers: one's own sheet as it is, and the others at the last roll."""

from paddock.games.dinoworld.rules.abilities import ABILITIES
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.ground import EDGES, squares_in
from paddock.kit import View
from paddock.kit.extras import Floats, Observer

STEPS = ("group", "pick", "assign", "pen", "build", "line", "path", "use", "guard")


class DinoWorldObserver(Observer):
    version = 1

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

    def fill(self, out: Floats, view: View, seat: int) -> None:
        for name, squares in (("lake", self._ground.lake), ("entrance", self._ground.entrance)):
            for square in squares_in(squares):
                out[self._map.at(name) + square] = 1
        for other, sheet in enumerate(view["sheets"]):
            self._fill_sheet(out, view["mine"] if other == seat else sheet, self.relative(other, seat))
        out[self._round.offset] = view["round"]
        out[self._level.at(view["level"])] = out[self._phase.at(view["phase"])] = 1
        self._dice.count(out, view["dice"])
        self._security.count(out, view["security_dice"])
        self._fill_work(out, view["work"])

    def _fill_sheet(self, out: Floats, sheet: View, row: int) -> None:
        numbers, columns = self._ground.numbers, self._ground.columns
        east, south, crosses = self._joins.at(row, "e"), self._joins.at(row, "s"), self._crosses.at(row)
        for item in sheet["items"]:
            plane, squares = self._items.at(row, item["item"]), {numbers[name] for name in item["squares"]}
            for square in squares:
                out[plane + square] = 1
                out[crosses + square] = item["crosses"]
                out[east + square] = square + 1 in squares and (square + 1) % columns > 0
                out[south + square] = square + columns in squares
        planes = {edge: self._paths.at(row, edge) for edge in EDGES}
        for name, exits in sheet["paths"].items():
            for edge in exits:
                out[planes[edge] + numbers[name]] = 1
        for kind, value in sheet["boxes"].items():
            out[self._boxes.at(row, kind, value)] = 1
        self._lines.count(out, sheet["lines"], row)
        out[self._full.at(row)] = sheet["out_of_room"]
        out[self._breakouts.at(row)] = sheet["breakouts"]
        out[self._scores.at(row)] = sheet["score"]

    def _fill_work(self, out: Floats, work: View) -> None:
        for part in (self._step, self._assigning, self._drawing, self._using):
            part.count(out, [work[part.name]])
        self._shifted.count(out, work["dice"])
        self._values.count(out, work["values"])
        self._pieces.count(out, work["paths"])
        for name in work["pen"]:
            out[self._pen.offset + self._ground.numbers[name]] = 1
        out[self._line.offset] = work["line"]
