"""What training can do for a judge that declares no weights: correct it by what any game's moves show."""

from typing import Final

from paddock.engine.state import State
from paddock.titles.adviser import Adviser
from paddock.titles.judge import Features, Judge, Plan, Tables, in_points, weigh

# Each correction starts at nothing, and is varied by so many points.
STEPS: Final = {
    "points at once": 0.3,
    "rivals' points at once": 0.3,
    "moving again": 1.0,
    "choices left to rivals": 0.1,
    "ending the game ahead": 2.0,
    "ending the game behind": 2.0,
}


class AdjustedJudge(Judge):
    """Another judge, with weighted corrections to its ratings."""

    def __init__(self, judge: Judge, tables: Tables) -> None:
        self._judge, self._weights = judge, tables["normal"]

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        corrections = [weigh(_features(sample, seat, action), self._weights) for action in actions]
        ratings = self._judge.rate(sample, seat, actions)
        return [rating + more for rating, more in zip(ratings, corrections, strict=True)]

    def terms(self, sample: State, seat: int, actions: list[int]) -> list[Features]:
        corrections = [in_points(_features(sample, seat, action), self._weights) for action in actions]
        terms = self._judge.terms(sample, seat, actions)
        return [own | more for own, more in zip(terms, corrections, strict=True)]

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._judge.glance(sample, seat, actions)

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        return self._judge.plan(sample, seat, actions, ratings)

    def playout(self, sample: State, seat: int, action: int) -> float:
        return self._judge.playout(sample, seat, action)

    def prospects(self, state: State, seat: int) -> Features:
        return self._judge.prospects(state, seat)

    def adviser(self) -> Adviser:
        return self._judge.adviser()

    def time_left(self, state: State) -> float:
        return self._judge.time_left(state)

    def reason(self, sample: State, seat: int, action: int) -> str:
        return self._judge.reason(sample, seat, action)


def _features(sample: State, seat: int, action: int) -> Features:
    after = sample.clone()
    after.apply(seat, action)
    gains = [now - before for now, before in zip(after.scores(), sample.scores(), strict=True)]
    acting = after.to_act()
    has_won = after.is_over and seat in after.winners()
    return {
        "points at once": float(gains[seat]),
        "rivals' points at once": (sum(gains) - gains[seat]) / max(len(gains) - 1, 1),
        "moving again": float(seat in acting),
        "choices left to rivals": float(sum(len(after.legal(rival)) for rival in acting if rival != seat)),
        "ending the game ahead": float(has_won),
        "ending the game behind": float(after.is_over and not has_won),
    }
