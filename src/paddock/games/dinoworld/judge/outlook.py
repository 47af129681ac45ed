"""How much of the game is left, and what things are worth meanwhile."""

from paddock.games.dinoworld.judge.sketches.habits import habits_for
from paddock.games.dinoworld.judge.sketches.prices import Prices
from paddock.games.dinoworld.judge.sketches.tracing import traced
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import Weights


class Outlook:
    """One seat's sheet, and the time in which it can still pay off."""

    def __init__(self, state: Position, seat: int, weights: Weights, sheet: Sheet | None = None) -> None:
        self.sheet = sheet or state.sheets[seat]
        self.parts = self.sheet.parts
        self.level = state.level
        self.weights = weights
        self._rivals = [*state.shown[:seat], *state.shown[seat + 1 :]]
        self._prices: Prices | None = None
        sheets = [self.sheet, *self._rivals]
        # The rounds after this one.
        self.rounds = 0.0 if self.sheet.out_of_room else self._rounds_left(sheets)
        # Falls from 1 to 0 as room and open ends stop being worth saving.
        self.future = min(1.0, self.rounds / weights["rounds of winding down"])

    @property
    def hope(self) -> float:
        """Falls from 1 to a half with the paths that are yet to come."""
        return (1 + self.future) / 2

    @property
    def prices(self) -> Prices:
        if self._prices is None:
            park, rivals = traced(self.sheet, self.hope), self._rivals
            room = min([sheet.empty.bit_count() for sheet in rivals], default=park.room)
            lead = park.score() - max([sheet.score().total for sheet in rivals]) if rivals else 0.0
            habits = habits_for(self.parts, self.weights)
            self._prices = Prices(habits, park, self.level, 0 if self.sheet.out_of_room else room, lead)
        return self._prices

    def shorten(self, rounds: float) -> None:
        self.rounds = min(self.rounds, rounds)
        self.future = min(1.0, self.rounds / self.weights["rounds of winding down"])

    def _rounds_left(self, sheets: list[Sheet]) -> float:
        parts, weights = self.parts, self.weights
        room = float(min(sheet.empty.bit_count() for sheet in sheets))
        rounds = 0.0
        for level in range(self.level, parts.top_level + 1):
            sizes = [kind.size for kind in parts.kinds if kind.level <= level]
            size = sum(sizes) / len(sizes)
            pace = level + size * (1 + weights["items an extra die"] * (level - 1))
            until_full = max(0.0, room - size * weights["items of waste"]) / pace
            boxes = [kind.index for kind in parts.kinds if kind.level == level]
            blank = min(sum(not sheet.boxes[box] for box in boxes) for sheet in sheets)
            until_next = blank * weights["rounds a box"]
            if level == parts.top_level or until_full <= until_next:
                return rounds + until_full
            rounds += until_next
            room -= until_next * pace
        return rounds
