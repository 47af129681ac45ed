"""Bradley-Terry ratings on the Elo scale, from who finished ahead of whom.

The games of a deal share their luck, and the pairs of a game share its seats. So the errors are
cluster-robust (a sandwich estimate), with a deal as the cluster.
"""

import math
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, stdtrit

from paddock.lab.stats.estimates import LEVEL
from paddock.lab.tournament.standings import Standings

Array = NDArray[np.float64]

MEAN: Final = 1500
# 400 points are odds of 10 to 1.
SCALE: Final = 400 / math.log(10)
MOST_STEPS: Final = 200


class Rating(NamedTuple):
    """A rating with its 95% interval, as a distance from the mean of this field."""

    value: float
    low: float
    high: float


def ratings(standings: Standings) -> list[Rating]:
    count = len(standings.seats)
    # Each bot gets one imagined tie, spread over its rivals, which keeps an unbeaten bot's rating finite.
    imagined = (1 - np.eye(count)) / (count - 1)
    wins = (np.array(standings.halves) + imagined) / 2
    meetings = wins + wins.T
    strengths = _fitted(wins)
    odds = _odds(strengths)

    # An imagined tie varies as half a win and half a loss would, so a clean sweep is not taken for certainty.
    spread = _laplacian(imagined * (odds**2 + odds.T**2) / 2)
    freedom = max(standings.deals - (count - 1), 1)
    spread += _spread_of_deals(standings, odds) * standings.deals / freedom
    inverse = _inverse(_laplacian(meetings * odds * odds.T))
    reaches = stdtrit(freedom, 1 - LEVEL / 2) * np.sqrt(np.diag(inverse @ spread @ inverse))
    rows = MEAN + SCALE * np.column_stack([strengths, strengths - reaches, strengths + reaches])
    # Rounded, since the last digits depend on the machine.
    return [Rating(*row) for row in rows.round(1).tolist()]


def _fitted(wins: Array) -> Array:
    """The likeliest strengths, with a mean of 0, by Newton's method with short steps."""
    strengths, meetings = np.zeros(len(wins)), wins + wins.T
    for _ in range(MOST_STEPS):
        odds = _odds(strengths)
        step = _inverse(_laplacian(meetings * odds * odds.T)) @ (wins - meetings * odds).sum(axis=1)
        longest = np.abs(step).max()
        strengths += step / max(longest, 1)
        if longest < 1e-9:
            break
    return strengths


def _spread_of_deals(standings: Standings, odds: Array) -> Array:
    """The sum over deals of the outer product of each bot's wins less those expected."""
    spread = np.zeros_like(odds)
    for line_up in standings.line_ups.values():
        among = np.ix_(line_up.bots, line_up.bots)
        expected = (np.array(line_up.meetings) * odds[among]).sum(axis=1)
        crossed = np.outer(line_up.sums, expected) / 2
        squared = np.array(line_up.products) / 4 + line_up.deals * np.outer(expected, expected)
        spread[among] += squared - crossed - crossed.T
    return spread


def _odds(strengths: Array) -> Array:
    """The chance that each row's bot finishes ahead of each column's."""
    return expit(strengths[:, None] - strengths)


def _laplacian(weights: Array) -> Array:
    laplacian: Array = np.diag(weights.sum(axis=1)) - weights
    return laplacian


def _inverse(laplacian: Array) -> Array:
    """The inverse among vectors with a mean of 0, since only differences of strength matter."""
    mean = 1 / len(laplacian)
    inverse: Array = np.linalg.inv(laplacian + mean).astype(np.float64) - mean
    return inverse
