"""Plays a match and reports how each bot did."""

import math
import time
from collections.abc import Callable
from statistics import NormalDist
from typing import Final, NamedTuple

from paddock.lab.matches import Match, Totals, play_games
from paddock.lab.pool import cores, play_in_pool

_Z: Final = NormalDist().inv_cdf(0.975)
# About what it costs to start workers. A run that ends sooner is better off without them.
_SECONDS_ALONE: Final = 0.5


class Standing(NamedTuple):
    name: str
    win_rate: float
    interval: tuple[float, float]
    mean_score: float


def simulate(
    match: Match, games: int, workers: int | None = None, progress: Callable[[int], None] = lambda games: None
) -> list[Standing]:
    """A standing for each of the match's contestants. `workers` changes only how long it takes."""
    names = match.contestants()
    totals = Totals.zero(len(names))

    def collect(more: Totals) -> None:
        totals.add(more)
        progress(totals.games)

    deadline = time.monotonic() + (_SECONDS_ALONE if workers is None else 0)
    workers = workers or cores()
    while totals.games < games:
        rest = range(totals.games, games)
        if workers > 1 and len(rest) > max(1, totals.games) and time.monotonic() >= deadline:
            play_in_pool(match, rest, min(workers, len(rest)), collect)
        else:
            collect(play_games(match, rest[:1]))
    return [
        Standing(name, float(wins / games), wilson(float(wins / games), games), points / games)
        for name, wins, points in zip(names, totals.wins, totals.points, strict=True)
    ]


def wilson(rate: float, games: int, z: float = _Z) -> tuple[float, float]:
    """Wilson's score interval. Split wins vary less than whole ones, so they only make it cautious."""
    weight = z**2 / games
    middle = (rate + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight)
    return (middle - reach if rate > 0 else 0.0, middle + reach if rate < 1 else 1.0)
