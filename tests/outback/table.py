"""Sets out a position from a diagram, and plays named actions on it with scripted draws."""

from collections import Counter

import paddock
from paddock.engine.chance import Scripted
from paddock.engine.events import seen_by
from paddock.games.outback.rules.turns import TURN

LETTERS = {"K": "kangaroo", "W": "wombat", "E": "echidna", "P": "platypus", "D": "dingo", "M": "emu"}
LETTERS |= {"T": "devil", "*": "wild", ".": None}
SPARSE = "K.... ..W.. ....E .P... ....."
ONE_GAP = "KKKKK WWWWW EEEEE PPPPP DDDD."


class Table:
    """`rows` is the board. `holds` has a letter or `.` a seat, and `claims` a list of spots a seat.

    The bag holds every other tile, unless `bag` lists its tiles. Seat 0 is to move.
    """

    def __init__(self, rows=SPARSE, holds="..", claims=(), bag=None, box="house-1"):
        game = self.game = paddock.load("outback", box, players=len(holds))
        state = self.state = game.blank(Scripted(()))
        number = game.tiles.ids.index
        letters = "".join(rows.split())
        assert len(letters) == len(state.cells)
        for cell, letter in enumerate(letters):
            if letter != ".":
                state.put(cell, number(LETTERS[letter]))
        for hold, letter in zip(game.hold, holds, strict=True):
            if letter != ".":
                state.zones.add(hold, number(LETTERS[letter]), audience=0)
        for seat, spots in enumerate(claims):
            for spot in spots:
                state.put_token(game.grid.spots.index(spot), seat)
        out = Counter(number(LETTERS[letter]) for letter in letters + holds if letter != ".")
        rest = (Counter(game.all_tiles) - out).elements()
        state.zones.fill(game.bag, rest if bag is None else map(number, bag))
        state.events = []
        state.push(TURN, 0)

    def play(self, *actions, draws=()):
        """Whoever is to act takes each action. `draws` are all the tiles that come from the bag."""
        script = self.state.chance = Scripted(draws)
        for action in actions:
            self.state.apply(self.turn, self.state.parse(self.turn, action))
        assert script.outcomes == []
        return self

    def refusal(self, action):
        try:
            self.state.parse(self.turn, action)
        except paddock.IllegalAction as error:
            return str(error)
        return ""

    def legal(self, verb=""):
        """What follows the verb in each legal action that has it; without a verb, the whole names."""
        names = [self.state.name(self.turn, action) for action in self.state.legal(self.turn)]
        return {name.removeprefix(verb).strip() for name in names if name.startswith(verb)}

    def cells(self, letters):
        """The cells that show one of these letters."""
        wanted = [LETTERS[letter] for letter in letters]
        return {cell for cell, tile in self.view()["cells"].items() if tile in wanted}

    def view(self, seat=None):
        return self.state.view(seat)

    def heard(self, seat=None):
        return [seen for event in self.state.events if (seen := seen_by(event, seat))]

    @property
    def turn(self):
        (seat,) = self.state.to_act()
        return seat

    @property
    def verbs(self):
        return {name.split()[0] for name in self.legal()}

    @property
    def holds(self):
        return "".join(_letter(self.view(s)["seats"][s]["hold"]) for s in range(self.game.players))

    @property
    def rows(self):
        letters, size = "".join(map(_letter, self.view()["cells"].values())), self.game.grid.size
        return " ".join(letters[start : start + size] for start in range(0, len(letters), size))

    @property
    def bag(self):
        return Counter(self.game.tiles.ids[tile] for tile in self.state.zones.contents(self.game.bag))


def _letter(tile):
    return next(letter for letter, name in LETTERS.items() if name == tile)


def points(trail, under, box="house-1"):
    """What a trail scores for a token on the animal `under`. The board's other cells are empty."""
    size = len(trail)
    spots = {"K": "row 1 left", "W": "row 2 left", "E": "row 3 left", "T": "diagonal a1"}
    cells = ["."] * size**2
    for step, letter in enumerate(trail):
        cells[step * size + step if under == "T" else "KWE".index(under) * size + step] = letter
    return Table("".join(cells), ".." if size == 5 else ".....", [[spots[under]]], box=box).state.scores()[0]
