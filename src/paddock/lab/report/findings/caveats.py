"""How far a run's findings can be trusted."""

from collections.abc import Callable, Iterator
from typing import Final

from paddock.engine.game import Game
from paddock.lab.report.findings.phrases import MOST_NAMED, few_names
from paddock.lab.run.crashes import Crash
from paddock.lab.stats import number_format
from paddock.lab.stats.number_format import about
from paddock.lab.stats.results import FEWEST_GAMES, Difference
from paddock.lab.stats.skill import beaten_by_random
from paddock.lab.stats.studies import Comparison, Study
from paddock.support.words import counted, listed

BOTS: Final = "This is bots' play, not people's. People may find plans that these bots miss."


def warnings(run: Study | Comparison) -> Iterator[str]:
    """The findings that weaken all the others."""
    sides = [run.results] if isinstance(run, Study) else [run.old, run.new]
    games, crashed = sides[0].games, len({crash.number for crash in run.crashes})
    yield from of_crashes(run.crashes)
    if games + crashed < run.wanted:
        yield f"The run stopped early. It played {games + crashed:,} of {number_format.games(run.wanted)}."
    if games < FEWEST_GAMES:
        yield (
            f"There are too few games to judge. No difference is called real on fewer than {FEWEST_GAMES}, "
            f"and this run has {games}. Play a few hundred."
        )
    yield from of_skipping([side.match.game for side in sides])
    if isinstance(run, Study):
        yield from _of_weak_bots(run)


def of_crashes(crashes: list[Crash]) -> Iterator[str]:
    if crashes:
        first = crashes[0]
        which = "It" if len(crashes) == 1 else "The first"
        record = f" Its record is {first.record}" if first.record else ""
        yield (
            f"{counted(len(crashes), 'game')} crashed. Leaving crashes out may bias every figure. "
            f"{which} was game {first.number + 1}, with the box {first.box}: {first.cause.rstrip('.')}."
            + record
        )


def of_skipping(games: list[Game]) -> Iterator[str]:
    if titles := list(dict.fromkeys(title for game in games for title in game.by_hand())):
        yield f"Bots skip effects that are applied by hand. Left out: {few_names(titles, 8)}."


def _of_weak_bots(study: Study) -> Iterator[str]:
    if beaten := beaten_by_random(study):
        yield (
            f"The bots are at fault. Random moves do better than {listed(beaten)}, so that is no sound play "
            "of this box, and the figures here say little about the game. Train the bots on the box "
            "(paddock train), or mend the game's judge."
        )


def promising(family: list[Difference], told: Callable[[Difference], str]) -> Iterator[str]:
    """Names the unsettled differences that the fewest games would settle. `told` words each one."""
    # Of two that mirror each other, as two seats do, one is enough.
    open_ = {
        (one.settled_by, abs(one.change.value)): one
        for one in reversed(family)
        if one.settled_by and one.change.games >= FEWEST_GAMES
    }
    if each := [f"{told(open_[key])} (with {about(key[0])})" for key in sorted(open_)[:MOST_NAMED]]:
        yield (
            f"More games could settle more. They might confirm {'; '.join(each)}. "
            "These counts hold if each is as large as it looks, but the most striking of many often isn't."
        )


def corrected(family: list[Difference]) -> Iterator[str]:
    if family:
        yield (
            f"The findings are corrected for making {counted(len(family), 'comparison')}. Luck alone would "
            "bring a false finding in about one run in 20. Brackets hold 95% intervals, each taken alone."
        )
