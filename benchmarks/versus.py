"""Plays one bot against a field of another, such as the last release's, with the seats rotated.

A bot is a level, `level@FILE`, `module:Class`, or `old-` and a level. Each seed is played from every seat.
"""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from time import process_time
from typing import Final, NamedTuple

import paddock
from benchmarks import release_bots
from paddock.bots import LEVELS, Bot, judged, split_name
from paddock.bots.playing import seed_for
from paddock.bots.training.arena import points_less_luck
from paddock.bots.weights import read_weights
from paddock.engine.build import build_name
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.lab.stats.estimates import around, wilson

OLD: Final = {f"old-{kind.level}": kind for kind in release_bots.Released.__subclasses__()}


class Contest(NamedTuple):
    game: str
    box: str | None
    options: tuple[tuple[str, str], ...]
    bot: str
    field: str
    budget: float
    seed: int


class Result(NamedTuple):
    win: float
    score: float
    lead: float
    seconds: float
    field_seconds: float


class Timed(Bot):
    """A named bot, and the CPU time for which it has thought."""

    def __init__(self, name: str, seed: int, budget: float) -> None:
        super().__init__(seed)
        level, file = split_name(name)
        self.seconds = 0.0
        if name in OLD:
            self._bot: Bot = OLD[name](seed, budget)
        elif level in LEVELS:
            self._bot = judged(level, seed, read_weights(Path(file)) if file else None, budget)
        else:
            self._bot = paddock.bot(name, seed)

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        began = process_time()
        action = self._bot.choose(state, seat)
        if isinstance(self._bot, release_bots.Released):
            self.seconds = self._bot.seconds
        else:
            self.seconds += process_time() - began
        return action


@cache
def game_of(contest: Contest) -> Game:
    return paddock.load(contest.game, contest.box, **dict(contest.options))


def play(contest: Contest, number: int) -> Result:
    game = game_of(contest)
    deal, mine = divmod(number, game.sitters)
    names = [contest.bot if seat == mine else contest.field for seat in range(game.sitters)]
    seeds = [seed_for(contest.seed, deal, f"versus seat {seat}") for seat in range(game.sitters)]
    bots = [Timed(name, seed, contest.budget) for name, seed in zip(names, seeds, strict=True)]
    state = game.new(seed_for(contest.seed, deal, "versus"))
    points, winners = points_less_luck(state, dict(enumerate(bots))), state.winners()
    others = [own for seat, own in enumerate(points) if seat != mine]
    return Result(
        win=1 / len(winners) if mine in winners else 0.0,
        score=state.scores()[mine],
        lead=points[mine] - fmean(others or [0.0]),
        seconds=bots[mine].seconds,
        field_seconds=bots[mine - 1].seconds,
    )


def mean_of(values: list[float], sitters: int) -> str:
    """A mean with its interval, for which a seed's games count as one."""
    seeds = [fmean(values[at : at + sitters]) for at in range(0, len(values), sitters)]
    mean = around(fmean(seeds), stdev(seeds) / sqrt(len(seeds)), len(seeds))
    return f"{mean.value:.1f} ({mean.low:.1f} to {mean.high:.1f})"


def report(contest: Contest, results: list[Result]) -> str:
    game, wins = game_of(contest), fmean(result.win for result in results)
    low, high = wilson(wins, len(results))
    parts = [
        f"wins {wins:.1%} ({low:.1%} to {high:.1%})",
        f"scores {mean_of([result.score for result in results], game.sitters)}",
    ]
    if game.players > 1:
        parts.append(f"leads by {mean_of([result.lead for result in results], game.sitters)} less luck")
    parts.append(f"thinks for {fmean(result.seconds for result in results):.3f} s a game")
    if game.sitters > 1:
        parts[-1] += f" against {fmean(result.field_seconds for result in results):.3f}"
    rivals = f" against {contest.field}" if game.sitters > 1 else ""
    return f"{game}, {build_name()}, {len(results)} games\n{contest.bot}{rivals} {', '.join(parts)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.versus", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("bot")
    parser.add_argument("field", nargs="?", default="old-normal", help="(default: %(default)s)")
    parser.add_argument("--box")
    parser.add_argument("--option", action="append", default=[], metavar="K=V")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--budget", type=float, default=1.0, help="strong's share of a table's search")
    parser.add_argument("--seed", type=int, default=2027, metavar="S", help="(default: %(default)s)")
    parser.add_argument("--workers", type=int, metavar="W", help="(default: one a core)")
    given = parser.parse_args()
    options = tuple((key, value) for key, _, value in (pair.partition("=") for pair in given.option))
    contest = Contest(given.game, given.box, options, given.bot, given.field, given.budget, given.seed)
    try:
        sitters = game_of(contest).sitters
        for name in (contest.bot, contest.field):
            Timed(name, 0, contest.budget)
    except paddock.BadInput as error:
        parser.error(str(error))
    if given.games < 2 * sitters or given.games % sitters:
        parser.error(f"--games must be a multiple of {sitters}, and at least {2 * sitters}")
    if contest.bot in OLD or (contest.field in OLD and sitters > 1):
        release_bots.release_build()
    with ProcessPoolExecutor(given.workers, multiprocessing.get_context("spawn")) as pool:
        print(report(contest, list(pool.map(partial(play, contest), range(given.games)))))


if __name__ == "__main__":
    main()
