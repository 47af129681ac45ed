"""Confidence sequences: intervals that hold at every sample size at once, so a run may stop when it likes.

This is the asymptotic one of Waudby-Smith, Arbour, Sinha, Kennedy and Ramdas: Robbins' normal mixture, with
the sample's own variance.
"""

import math
from dataclasses import dataclass
from typing import Final

from paddock.lab.stats.estimates import LEVEL, Estimate

# Before this, the sample's variance is too uncertain for an interval.
FEWEST_PAIRS: Final = 30
# The sequence is at its tightest here. It is fixed, so that a run may be given more games.
_TIGHTEST_AT: Final = 300
# Made-up differences of a usual size. Without them, a rare effect that has yet to show would look certain.
_IMAGINED: Final = 2


@dataclass
class Moments:
    """The count, sum and sum of squares of whole numbers, which add up alike in any order."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def note(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def scatter(self) -> float:
        """The sum of squares about the mean."""
        return (self.count * self.squares - self.total**2) / self.count if self.count else 0.0

    @property
    def deviation(self) -> float:
        return math.sqrt(self.scatter / (self.count - 1)) if self.count > 1 else 0.0


def running_mean(moments: Moments, usual: float, unit: int = 1, level: float = LEVEL) -> Estimate:
    """The mean in `unit`s, of at least one number. `usual` is the size that one of them might well have.

    With probability about 1 - `level`, no interval that it ever gives for a run misses the true mean.
    """
    count = moments.count
    mean = moments.total / count / unit
    if count < FEWEST_PAIRS:
        return Estimate(mean, -math.inf, math.inf, math.inf, count)
    variance = (moments.scatter / unit**2 + _IMAGINED * usual**2) / (count - 1)
    error = math.sqrt(variance / count)
    surprise = -2 * math.log(level)
    weight = count * (surprise + math.log(surprise + 1)) / _TIGHTEST_AT
    reach = error * math.sqrt((weight + 1) / weight * (math.log(weight + 1) + surprise))
    return Estimate(mean, mean - reach, mean + reach, error, count)
