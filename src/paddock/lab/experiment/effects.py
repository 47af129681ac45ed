"""An experiment's sums, the effects that follow from them, and the rule by which each gift stops."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass, field
from statistics import median
from typing import Any, Final, NamedTuple

from paddock.lab.stats.estimates import LEVEL, Estimate
from paddock.lab.stats.sequences import Moments, running_mean

# An effect is clear once it is known to within this share of itself, or of the spread of scores.
OF_ITSELF: Final = 1 / 3
OF_THE_SPREAD: Final = 1 / 10
# A gift that could not be given in so many games, the first of a run, is dropped.
MOST_TRIES: Final = 50
FEWEST_IN_A_FAMILY: Final = 3
# The half-width of a median's 95% interval, in standard errors of the mean.
MEDIAN_REACH: Final = 1.96 * math.sqrt(math.pi / 2)


class Pair(NamedTuple):
    """What a gift changed for its receiver in one deal. `wins` is in the ledger's parts of a win."""

    score: int
    wins: int
    moment: int


class Effect(NamedTuple):
    """What a gift causes. It was `tried` in some games, and given in `score.games` of them.

    `standing` is "strong" or "weak" if it differs from the family's median by more than luck among so many.
    """

    key: str
    score: Estimate
    wins: Estimate
    tried: int
    moment: float
    is_clear: bool
    standing: str


@dataclass
class Arm:
    """One gift's sums."""

    score: Moments = field(default_factory=Moments)
    wins: Moments = field(default_factory=Moments)
    moments: int = 0
    tried: int = 0
    is_open: bool = True


class Ledger:
    """The sums of an experiment's deals, taken in order. A win has `whole` parts."""

    def __init__(self, keys: tuple[str, ...], whole: int, within: float | None) -> None:
        self.arms = {key: Arm() for key in keys}
        # The receivers' scores without any gift.
        self.baseline = Moments()
        self._whole, self._within = whole, within

    @property
    def open_keys(self) -> tuple[str, ...]:
        return tuple(key for key, arm in self.arms.items() if arm.is_open)

    @property
    def spread(self) -> float:
        """The standard deviation of a score, and at least one point."""
        return max(self.baseline.deviation, 1.0)

    def note(self, score: int, pairs: dict[str, Pair | None]) -> None:
        """Takes one deal: the receiver's score without a gift, and what each gift changed, if given."""
        self.baseline.note(score)
        for key, pair in pairs.items():
            arm = self.arms[key]
            arm.tried += 1
            if pair:
                arm.score.note(pair.score)
                arm.wins.note(pair.wins)
                arm.moments += pair.moment
        middle = self.median()
        for arm in (self.arms[key] for key in pairs):
            arm.is_open = not self._is_clear(arm, middle) if arm.score.count else arm.tried < MOST_TRIES

    def median(self) -> float | None:
        """The family's median effect on the score. None for too few gifts."""
        means = [arm.score.total / arm.score.count for arm in self.arms.values() if arm.score.count]
        return median(means) if len(means) >= FEWEST_IN_A_FAMILY else None

    def effects(self) -> list[Effect]:
        """The effect of each gift that was ever given, the largest first."""
        middle = self.median()
        found = [
            Effect(
                key,
                running_mean(arm.score, self.spread),
                self._wins(arm),
                arm.tried,
                arm.moments / arm.score.count,
                not arm.is_open,
                self._standing(arm, middle),
            )
            for key, arm in self.arms.items()
            if arm.score.count
        ]
        return sorted(found, key=lambda effect: -effect.score.value)

    def _wins(self, arm: Arm) -> Estimate:
        wins = running_mean(arm.wins, 1.0, self._whole)
        return wins._replace(low=max(wins.low, -1.0), high=min(wins.high, 1.0))

    def _is_clear(self, arm: Arm, middle: float | None) -> bool:
        score = running_mean(arm.score, self.spread)
        reach = score.high - score.value
        if self._within is not None:
            return reach <= self._within
        # In a family, a rough figure will do only for a gift that is known to stand apart.
        is_placed = middle is None or bool(self._standing(arm, middle))
        return reach <= OF_THE_SPREAD * self.spread or (is_placed and reach <= OF_ITSELF * abs(score.value))

    def _standing(self, arm: Arm, middle: float | None) -> str:
        if middle is None:
            return ""
        score = running_mean(arm.score, self.spread, level=LEVEL / len(self.arms))
        doubt = self._doubt_of_median()
        return "strong" if score.low > middle + doubt else "weak" if score.high < middle - doubt else ""

    def _doubt_of_median(self) -> float:
        """How far the median may be off. Of a few gifts it is little surer than one of them."""
        given = [running_mean(arm.score, self.spread) for arm in self.arms.values() if arm.score.count]
        return MEDIAN_REACH * median(score.error for score in given) / math.sqrt(len(given))

    def save(self) -> dict[str, Any]:
        return {
            "baseline": asdict(self.baseline),
            "arms": {key: asdict(arm) for key, arm in self.arms.items()},
        }

    def restore(self, saved: dict[str, Any]) -> None:
        self.baseline = Moments(**saved["baseline"])
        for key in self.arms:
            arm = saved["arms"][key]
            self.arms[key] = Arm(**arm | {name: Moments(**arm[name]) for name in ("score", "wins")})
