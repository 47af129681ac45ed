"""Measures each bot level against the one below it, and `strong` alone.

A seed is played twice, with the seats swapped. The games are doubled until a 99% interval is clear of the
target, which is stricter than the 95% that is printed because it is looked at several times.
"""

import argparse
import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise
from math import sqrt
from statistics import NormalDist, fmean, stdev
from time import perf_counter, process_time
from typing import Final, NamedTuple

import paddock
from paddock.bots import LEVELS, frugal
from paddock.engine.build import build_name
from paddock.engine.game import Game
from paddock.lab.run.pool import cores
from paddock.lab.stats.estimates import wilson
from paddock.titles.registry import title_named

# Tuning uses lower seeds.
FIRST_SEED: Final = 1_000_000
FEWEST_GAMES: Final = 20
MOST_GAMES: Final = {"outback": 640, "dinoworld": 320, "dinogenics": 160}
BUDGET: Final = 0.25
SPOT_GAMES: Final = 6
WIN_RATE: Final = 0.6
TURN_SECONDS: Final = 2.0


class Rung(NamedTuple):
    """What is measured is the first level's wins, or with a target above 1 its score."""

    game: str
    levels: tuple[str, ...]
    target: float = WIN_RATE
    options: tuple[tuple[str, str], ...] = ()
    budget: float = BUDGET


class Result(NamedTuple):
    win: float
    score: int
    lead: int
    slowest_turn: float


ALONE: Final = (
    Rung("dinoworld", ("strong",), 175, (("map", "A"),)),
    Rung("dinogenics", ("strong",), 0.5, (("scenario", "18"),)),
)
Run = Callable[[Rung, range], list[Result]]


@cache
def game_of(rung: Rung) -> Game:
    return paddock.load(rung.game, None, players=len(rung.levels), **dict(rung.options))


def play(rung: Rung, number: int) -> Result:
    count = len(rung.levels)
    seed, mine = FIRST_SEED + number // count, number % count
    levels = rung.levels[mine:] + rung.levels[:mine]
    bots = [frugal(level, count * seed + seat, rung.budget) for seat, level in enumerate(levels)]
    state, turn, slowest = game_of(rung).new(seed), 0.0, 0.0
    while not state.is_over:
        seat = state.to_act()[0]
        if state.is_paused(seat):
            state.resume(seat)
            turn = 0.0 if seat == mine else turn
            continue
        began = process_time()
        action = bots[seat].choose(state, seat)
        turn += (process_time() - began) * (seat == mine)
        slowest, state.pausing = max(slowest, turn), True
        state.apply(seat, action)
    scores, winners = state.scores(), state.winners()
    return Result(
        (mine in winners) / max(len(winners), 1), scores[mine], scores[mine] - scores[mine - 1], slowest
    )


def estimate(rung: Rung, results: list[Result], confidence: float) -> tuple[float, float, float]:
    """The figure, and the ends of its interval."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    if rung.target <= 1:
        rate = fmean(result.win for result in results)
        return rate, *wilson(rate, len(results), z)
    scores = [result.score for result in results]
    mean, reach = fmean(scores), z * stdev(scores) / sqrt(len(scores))
    return mean, mean - reach, mean + reach


def climb(rung: Rung, run: Run, most: int) -> list[Result]:
    results = run(rung, range(min(FEWEST_GAMES, most)))
    while len(results) < most:
        _, low, high = estimate(rung, results, 0.99)
        if not low <= rung.target <= high:
            break
        results += run(rung, range(len(results), min(2 * len(results), most)))
    return results


def line(rung: Rung, results: list[Result]) -> str:
    figure, low, high = estimate(rung, results, 0.95)
    style = ".0%" if rung.target <= 1 else ".0f"
    name = " against ".join(rung.levels) + "".join(f", {key} {value}" for key, value in rung.options)
    lead = f"by {fmean(result.lead for result in results):+.1f} points, " if len(rung.levels) > 1 else ""
    verdict = "met" if low >= rung.target else "NOT met" if high < rung.target else "within the interval"
    return (
        f"  {name:<24}{figure:5{style}} ({low:{style}} to {high:{style}}) {lead}in {len(results)} games; "
        f"the target of {rung.target:{style}} is {verdict}"
    )


def report(game: str, run: Run, most: int) -> Iterator[str]:
    yield title_named(game).label
    rungs = [Rung(game, (upper, lower)) for lower, upper in pairwise(LEVELS)]
    for rung in (*rungs, *(alone for alone in ALONE if alone.game == game)):
        yield line(rung, climb(rung, run, most))
    spot = run(rungs[-1]._replace(budget=1.0), range(min(SPOT_GAMES, most)))
    slowest = max(result.slowest_turn for result in spot)
    yield (
        f"  at a table's budget     won {sum(result.win for result in spot):g} of {len(spot)}, by "
        f"{fmean(result.lead for result in spot):+.1f} points; its slowest turn took {slowest:.2f} s "
        f"of CPU, so the target of {TURN_SECONDS:g} s is {'met' if slowest < TURN_SECONDS else 'NOT met'}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ladder", description=__doc__)
    parser.add_argument("games", nargs="*", help=f"any of {', '.join(MOST_GAMES)} (default: all)")
    parser.add_argument("--most", type=int, metavar="N", help=f"games for one figure (default: {MOST_GAMES})")
    options = parser.parse_args()
    if unknown := set(options.games) - set(MOST_GAMES):
        parser.error(f"there is no game {unknown.pop()!r}")
    if options.most is not None and options.most < 2:
        parser.error("--most must be 2 or more")
    began = perf_counter()
    print(f"The ladder, {build_name()}, with strong at {BUDGET:g} of a table's budget. Intervals are 95%.")
    with ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn")) as pool:

        def run(rung: Rung, numbers: range) -> list[Result]:
            return list(pool.map(partial(play, rung), numbers))

        for game in options.games or MOST_GAMES:
            for text in report(game, run, options.most or MOST_GAMES[game]):
                print(text, flush=True)
    print(f"That took {(perf_counter() - began) / 60:.0f} minutes.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
