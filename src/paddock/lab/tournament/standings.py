"""The sums of a tournament's deals. They are whole numbers, so a checkpoint keeps them exactly."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from itertools import permutations, product
from typing import Any

from paddock.lab.tournament.schedule import Merit

# The bots who are compared with each other, each with how it finished.
Finish = Sequence[tuple[int, Merit]]


@dataclass
class LineUp:
    """The deals of some bots: how many, how often each pair meets in one, and the moments of their halves."""

    bots: list[int]
    meetings: list[list[int]]
    deals: int
    sums: list[int]
    products: list[list[int]]


@dataclass
class Standings:
    """`halves[a][b]` counts 2 for each time that a finished ahead of b, and 1 for each tie."""

    halves: list[list[int]]
    # By bot: the seats that it has played, and its total score in them.
    seats: list[int]
    scores: list[int]
    deals: int = 0
    line_ups: dict[str, LineUp] = field(default_factory=dict)

    @staticmethod
    def empty(bots: int) -> "Standings":
        return Standings(_zeros(bots), [0] * bots, [0] * bots)

    def meetings(self, one: int, other: int) -> int:
        return (self.halves[one][other] + self.halves[other][one]) // 2

    def add_deal(self, finishes: Sequence[Finish]) -> None:
        earned, met = Counter[int](), Counter[tuple[int, int]]()
        for finish in finishes:
            for bot, (_, score, *_tie_breaks) in finish:
                self.seats[bot] += 1
                self.scores[bot] += score
            for (one, merit), (other, rival) in permutations(finish, 2):
                if one != other:
                    halves = 1 if merit == rival else 2 if merit > rival else 0
                    self.halves[one][other] += halves
                    earned[one] += halves
                    met[one, other] += 1
        self.deals += 1
        line_up = self._line_up(sorted(bot for bot, _ in finishes[0]), met)
        line_up.deals += 1
        for at, bot in enumerate(line_up.bots):
            line_up.sums[at] += earned[bot]
        for (row, one), (column, other) in product(enumerate(line_up.bots), repeat=2):
            line_up.products[row][column] += earned[one] * earned[other]

    def _line_up(self, seated: list[int], met: Counter[tuple[int, int]]) -> LineUp:
        key, bots = " ".join(map(str, seated)), sorted(set(seated))
        if key not in self.line_ups:
            meetings = [[met[one, other] for other in bots] for one in bots]
            self.line_ups[key] = LineUp(bots, meetings, 0, [0] * len(bots), _zeros(len(bots)))
        return self.line_ups[key]

    def save(self) -> dict[str, Any]:
        return asdict(self)

    @staticmethod
    def restore(saved: dict[str, Any]) -> "Standings":
        line_ups = {key: LineUp(**line_up) for key, line_up in saved["line_ups"].items()}
        return Standings(saved["halves"], saved["seats"], saved["scores"], saved["deals"], line_ups)


def _zeros(size: int) -> list[list[int]]:
    return [[0] * size for _ in range(size)]
