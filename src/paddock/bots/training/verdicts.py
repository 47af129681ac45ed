"""Whether new weights beat the old on seeds that training never saw."""

from math import ceil, sqrt
from statistics import fmean
from typing import Final, NamedTuple

from paddock.bots.training.arena import Arena
from paddock.bots.training.jobs import CRASH, Play, Sums, add, parts
from paddock.titles.judge import Tables
from paddock.titles.trainable import FORECAST

CONFIDENCE: Final = 0.95
FEWEST_SEEDS: Final = 2
SEEDS_A_PART: Final = 16


class Verdict(NamedTuple):
    """What training made of a table. `gain` is in points a game, and `words` say how it was measured."""

    table: str
    tables: dict[str, dict[str, float]]
    is_kept: bool
    gain: float
    interval: tuple[float, float]
    games: int
    words: str

    def sentence(self) -> str:
        what = FORECAST if self.table == FORECAST else f'"{self.table}" weights'
        return f"{'Kept' if self.is_kept else 'Did not keep'} the new {what}: {self.words}."


class Check(NamedTuple):
    """The new tables against the arena's own. Where they meet, they play again with seats swapped."""

    arena: Arena
    new: Tables

    def play(self, number: int) -> Sums:
        arena, count = self.arena, self.arena.pairs_in(number)
        gains = arena.bout([(self.new, arena.start)] * count, number, "check")
        if arena.games_in(number) == 1:
            gains += [-loss for loss in arena.bout([(arena.start, self.new)] * count, number, "check")]
        ahead = fmean(0.5 if gain == 0 else float(gain > 0) for gain in gains)
        return moments(fmean(gains)) | {"ahead": ahead}


def check(arena: Arena, table: str, weights: dict[str, float], games: int, play: Play) -> Verdict:
    """Keeps the weights only if the whole interval of their gain is above 0, and no game crashed."""
    job, sums = Check(arena, {**arena.start, table: weights}), Sums()
    for numbers in parts(max(ceil(games / 2), FEWEST_SEEDS), SEEDS_A_PART):
        add(sums, play(job, numbers, 2 * len(numbers)))
    gain, low, high = mean_with_interval(sums)
    played, has_crashed = 2 * int(sums["count"]), any(key.startswith(CRASH) for key in sums)
    words = (
        f"in {played} fresh games they did {gain:+.1f} points against the old (95% interval {low:+.1f} to "
        f"{high:+.1f}), and were ahead in {sums['ahead'] / sums['count']:.0%}"
    )
    if has_crashed:
        words += ", but other games crashed"
    return Verdict(table, {table: weights}, low > 0 and not has_crashed, gain, (low, high), played, words)


def moments(value: float) -> Sums:
    return {"count": 1.0, "sum": value, "squares": value**2}


def mean_with_interval(sums: Sums) -> tuple[float, float, float]:
    """The mean of some `moments`, and the ends of its interval by Student's t."""
    from scipy.special import stdtrit  # slow to import, and no worker needs it

    count, mean = sums["count"], sums["sum"] / sums["count"]
    freedom = max(count - 1, 1)
    variance = max(sums["squares"] - count * mean**2, 0.0) / freedom
    reach = float(stdtrit(freedom, (1 + CONFIDENCE) / 2)) * sqrt(variance / count)
    return mean, mean - reach, mean + reach
