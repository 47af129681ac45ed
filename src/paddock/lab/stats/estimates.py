"""Estimates from a tally's sums. Games are independent, though the seats of one game are not."""

import math
from collections.abc import Sequence
from itertools import combinations_with_replacement
from statistics import NormalDist
from typing import Final, NamedTuple

LEVEL: Final = 0.05
_Z: Final = NormalDist().inv_cdf(1 - LEVEL / 2)


class Estimate(NamedTuple):
    """A value with its 95% interval, its standard error, and the number of games that it rests on."""

    value: float
    low: float
    high: float
    error: float
    games: int

    def lies_within(self, low: float, high: float) -> bool:
        return low <= self.low and self.high <= high


def wilson(rate: float, games: float, z: float = _Z) -> tuple[float, float]:
    """Wilson's score interval. Split wins vary less than whole ones, so they only make it cautious."""
    weight = z**2 / games
    middle = (rate + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight)
    return (middle - reach if rate > 0 else 0.0, middle + reach if rate < 1 else 1.0)


def ratio(moments: Sequence[int], is_share: bool) -> Estimate | None:
    """An estimate of the first fraction in these moments, or None if it never applied."""
    games, some, of = moments[:3]
    if not of:
        return None
    value = some / of
    error = _error(moments, [of, -some, 0, 0], of * of)
    if not is_share:
        return around(value, error, games)
    # As many independent trials as would give this error. With no spread at all, count one a game.
    trials = value * (1 - value) / error**2 if 0 < error < math.inf and 0 < value < 1 else games
    return Estimate(value, *wilson(value, trials), error, games)


def difference(moments: Sequence[int], least_error: float = 0.0) -> Estimate | None:
    """An estimate of the first fraction less the second, allowing for their correlation."""
    games, a, of_a, b, of_b = moments[:5]
    if not of_a or not of_b:
        return None
    slopes = [of_a * of_b**2, -a * of_b**2, -of_b * of_a**2, b * of_a**2]
    error = _error(moments, slopes, (of_a * of_b) ** 2)
    return around((a * of_b - b * of_a) / (of_a * of_b), max(error, least_error), games)


def _error(moments: Sequence[int], slopes: Sequence[int], scale: int) -> float:
    """The standard error, by the delta method. A game's influence is its numbers times `slopes` / `scale`."""
    games, size = moments[0], 2 if len(moments) == 6 else 4
    if games < 2:
        return math.inf
    pairs = combinations_with_replacement(range(size), 2)
    products = moments[1 + size :]
    total = sum(slopes[i] * slopes[j] * (1 + (i != j)) * s for (i, j), s in zip(pairs, products, strict=True))
    return math.sqrt(total / scale**2 * games / (games - 1))


def around(value: float, error: float, games: int) -> Estimate:
    from scipy.special import stdtrit

    reach = float(stdtrit(games - 1, 1 - LEVEL / 2)) * error if games > 1 else math.inf
    return Estimate(value, value - reach, value + reach, error, games)


def p_value(change: Estimate) -> float:
    """The chance of a change this far from none, if there is none."""
    from scipy.special import stdtr

    if change.games < 2 or not change.value:
        return 1.0
    # A change that was the same in every game is as telling as a coin that always fell one way.
    if not change.error:
        return 2.0 ** (1 - change.games)
    return 2 * float(stdtr(change.games - 1, -abs(change.value) / change.error))


def holm(p_values: Sequence[float]) -> list[bool]:
    """Which p-values are significant by Holm's method, at a family-wise error rate of 5%."""
    is_real = [False] * len(p_values)
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[at] > LEVEL / (len(p_values) - rank):
            break
        is_real[at] = True
    return is_real


def games_to_settle(change: Estimate, games: int, comparisons: int) -> int | None:
    """The games needed for 80% power to detect a change of the size seen. None for no change."""
    if not change.value or not math.isfinite(change.error):
        return None
    normal = NormalDist()
    needed = normal.inv_cdf(1 - LEVEL / 2 / comparisons) + normal.inv_cdf(0.8)
    return max(2 * games, math.ceil(games * (needed * change.error / change.value) ** 2))
