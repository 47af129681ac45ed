"""Everything that a report shows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple

from paddock.bots import LEVELS
from paddock.lab.run.batches import Work
from paddock.lab.run.crashes import Crash
from paddock.lab.run.matches import Match
from paddock.lab.run.pool import Pool
from paddock.lab.run.runs import Run
from paddock.lab.stats.results import Difference, Results, differences, results_of

MOST_SKILL_GAMES: Final = 2500
_QUICK_LEVELS: Final = ("random", "easy", "normal")


class Rung(NamedTuple):
    """The match's first games, played with this level as the first bot: see `wins.1` and `score.1`."""

    level: str
    results: Results


@dataclass(frozen=True)
class Study:
    """All that a report shows of one match, weakest rung first. `wanted` is the games asked for."""

    results: Results
    wanted: int
    crashes: list[Crash]
    rungs: list[Rung]


@dataclass(frozen=True)
class Comparison:
    """All that a report shows of two boxes. `wanted` is the games asked for, and `asked` any measures."""

    old: Results
    new: Results
    differences: list[Difference]
    wanted: int
    crashes: list[Crash]
    asked: tuple[str, ...] = ()


def skill_runs(match: Match, games: int) -> dict[str, Run]:
    """A run for each other quick level as the first bot, with a quarter as many games."""
    count = min(games, max(20, games // 4), MOST_SKILL_GAMES)
    return {
        level: Run(Work((match._replace(bots=(level, *match.bots[1:])),)), count)
        for level in _QUICK_LEVELS
        if level != match.bots[0]
    }


def study_of(run: Run, pool: Pool, progress: Callable[[int], None] = lambda played: None) -> Study:
    """Plays the games for skill against luck, unless the run was stopped. `progress` counts those."""
    (results,) = results_of(run.work.matches, run.tally)
    rungs, crashes, played = [Rung(results.match.bots[0], results)], list(run.tally.crashes), 0
    extras = {} if run.stopped else skill_runs(results.match, run.games)
    for level, extra in extras.items():
        tally = extra.play(pool, lambda more: progress(played + more))  # noqa: B023
        played, crashes = played + tally.played, crashes + tally.crashes
        if extra.stopped:
            run.stopped, run.was_interrupted = extra.stopped, extra.was_interrupted
            run.save_checkpoint()
            break
        if tally.games:
            rungs.append(Rung(level, *results_of(extra.work.matches, tally)))
    order = {level: rank for rank, level in enumerate(LEVELS)}
    rungs.sort(key=lambda rung: order.get(rung.level, len(order)))
    return Study(results, run.games, crashes, rungs)


def comparison_of(run: Run, asked: tuple[str, ...] = ()) -> Comparison:
    old, new = results_of(run.work.matches, run.tally)
    found = differences(old, new, run.tally.pairs, asked)
    return Comparison(old, new, found, run.games, run.tally.crashes, asked)
