"""The best that each seat could do on a board, remembered, since playouts pass through the same few."""

from typing import Final

from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.sketch import NO_CHOICE, NOWHERE, Choice, Sketch, best_gains
from paddock.games.outback.rules.position import Position

REMEMBERED: Final = 1000
# The effects that change tiles which lie on the board.
UPSETS: Final = ("move", "swap", "remove")


class Openings:
    """The best that a seat could do on this board with each kind of tile."""

    def __init__(self, board: Sketch, seat: int) -> None:
        self.placings = board.placings(seat)
        self.removals = board.removals(seat)
        self.best = best_gains(self.placings)
        self.mean = board.average(self.best)
        self._board = board
        self._seat = seat
        self._choices: dict[str, Choice] = {}

    def choice(self, effect: str) -> Choice:
        """The best use of one of the `UPSETS`."""
        if effect not in self._choices:
            if effect == "move":
                found = self._board.best_move(self._seat, self.removals, self.placings)
            elif effect == "swap":
                found = self._board.best_swap(self._seat, self.removals)
            else:
                found = NO_CHOICE
                for cell, gain in self.removals.items():
                    if gain > found[0]:
                        found = (gain, cell, NOWHERE)
            self._choices[effect] = found
        return self._choices[effect]

    def gain(self, effect: str) -> float:
        gain, cell, _ = self.choice(effect)
        return 0.0 if cell == NOWHERE else gain

    def cell_for(self, tile: int) -> int:
        return next(cell for cell, gains in self.placings.items() if gains[tile] == self.best[tile])


class Survey:
    """What has been worked out about one board with its tokens."""

    def __init__(self, board: Sketch) -> None:
        self.board = board
        self._openings: dict[int, Openings] = {}
        # By the seat, the mover and the action tiles spent: what the board adds to the seat's lead.
        self.estimates: dict[tuple[int, ...], float] = {}

    def openings(self, seat: int) -> Openings:
        found = self._openings.get(seat)
        if found is None:
            found = self._openings[seat] = Openings(self.board, seat)
        return found


class Surveys:
    """The surveys of recent boards."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._known: dict[tuple[int, ...], Survey] = {}

    def of(self, state: Position) -> Survey:
        key = tuple(state.cells + state.owners)
        found = self._known.get(key)
        if found is None:
            if len(self._known) >= REMEMBERED:
                self._known.clear()
            found = self._known[key] = Survey(Sketch(self._outlook, state))
        return found
