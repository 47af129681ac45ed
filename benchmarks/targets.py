"""What the balance benchmarks share: targets, their verdicts, the games behind them and the command line."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, Final, NamedTuple

from paddock.boxes.loading import Box, find_box
from paddock.cli.options import bot_named
from paddock.engine.errors import BrokenState
from paddock.engine.game import Game
from paddock.lab.run.batches import Work
from paddock.lab.run.matches import Match
from paddock.lab.run.pool import MOST_WORKERS, Pool
from paddock.lab.run.runs import Run
from paddock.lab.stats import number_format
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.results import Results, results_of
from paddock.lab.stats.tally import Tally
from paddock.support.errors import BadInput
from paddock.support.words import counted
from paddock.titles.game_spec import spec_of
from paddock.titles.registry import title_named
from paddock.titles.title import Title

HOLDS: Final = "holds"
UNSETTLED: Final = "within the interval"
MISSED: Final = "MISSED"


class Target(NamedTuple):
    """A line of a report, which may be of any figure; `paddock tune`'s targets are of the lab's measures.

    `style` is a format. Without bounds, a figure is only for information.
    """

    name: str
    low: float = -inf
    high: float = inf
    style: str = ".1%"

    def bounds(self) -> str:
        return number_format.bounds(self.low, self.high, lambda end: f"{end:{self.style}}")

    def verdict(self, figure: Estimate | None) -> str:
        """It holds, or is missed, only if the whole interval says so. With no figure it is missed."""
        if not self.bounds():
            return ""
        if figure is None or figure.high < self.low or figure.low > self.high:
            return MISSED
        return HOLDS if figure.lies_within(self.low, self.high) else UNSETTLED

    def line(self, figure: Estimate | None) -> str:
        value, interval, games = "none", "", ""
        if figure:
            value, games = f"{figure.value:{self.style}}", counted(figure.games, "game")
            interval = f"({figure.low:{self.style}} to {figure.high:{self.style}})"
        found = f"  {self.name:<52}{value:>7} {interval:<19}{games:>11}"
        return f"{found}  {self.bounds():<17}{self.verdict(figure)}".rstrip()


@dataclass
class Bench:
    """Plays matches with one box and seed. `bot` is the one that the targets are about."""

    title: Title
    box: Box
    bot: str
    games: int
    seed: int
    pool: Pool
    _played: dict[tuple[Work, int], Tally] = field(default_factory=dict)

    def game(self, **options: Any) -> Game:
        return self.title.open(self.box, options)

    def match(self, bots: Sequence[str], **options: Any) -> Match:
        """There is a player for each bot, unless `players` says that there are more."""
        return Match(spec_of(self.game(**{"players": len(bots), **options})), tuple(bots), self.seed)

    def play(self, bots: Sequence[str], games: int | None = None, **options: Any) -> Results:
        matches = (self.match(bots, **options),)
        return results_of(matches, self.tally(matches, games))[0]

    def tally(self, matches: tuple[Match, ...], games: int | None = None) -> Tally:
        """Of one match, or of two that meet the same luck. Nothing is played twice."""
        key = Work(matches), games or self.games
        if key not in self._played:
            run = Run(*key)
            tally = run.play(self.pool)
            if run.was_interrupted:
                raise KeyboardInterrupt
            if tally.crashes or run.stopped:
                raise BrokenState(f"a game didn't end: {run.stopped or tally.crashes[0].cause}")
            self._played[key] = tally
        return self._played[key]


Reading = tuple[Target, Estimate | None]
# It is named on the command line, and its docstring's first line is its heading.
Section = Callable[[Bench], Iterable[Reading]]


def report(bench: Bench, sections: Iterable[Section]) -> bool:
    """Prints each figure as it is measured, and says whether none was missed."""
    print(f"{bench.title.label}, box {bench.box.name}, played by {bench.bot}, seed {bench.seed}")
    print("Each figure has its 95% interval, its games, its target and a verdict.")
    verdicts: Counter[str] = Counter()
    for section in sections:
        print(f"\n{(section.__doc__ or section.__name__).splitlines()[0]}")
        for target, figure in section(bench):
            print(target.line(figure), flush=True)
            verdicts[target.verdict(figure)] += 1
    print(f"\n{'; '.join(f'{verdict}: {verdicts[verdict]}' for verdict in (HOLDS, UNSETTLED, MISSED))}")
    return not verdicts[MISSED]


def main(game: str, sections: Sequence[Section], games: int, arguments: Sequence[str] | None = None) -> int:
    """The exit status: 1 if a target is missed, and 2 if they can't be measured."""
    title, named = title_named(game), {section.__name__: section for section in sections}
    parser = _parser(title, named, games)
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.sections if name not in named]:
        parser.error(f"there is no section {unknown[0]!r}; choose from {', '.join(named)}")
    if options.games < 2:
        parser.error("--games must be 2 or more")
    if options.workers is not None and not 1 <= options.workers <= MOST_WORKERS:
        parser.error(f"--workers must be from 1 to {MOST_WORKERS}")
    try:
        box, bot = find_box(title, options.box), bot_named("--bot", options.bot)
        with Pool(options.workers) as pool:
            bench = Bench(title, box, bot, options.games, options.seed, pool)
            return 0 if report(bench, [named[name] for name in options.sections or named]) else 1
    except (BadInput, BrokenState) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _parser(title: Title, sections: Mapping[str, Section], games: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=f"python -m benchmarks.{title.name}_balance",
        description=f"Measure a box of {title.label} against its balance targets. Exits 1 if any is missed.",
    )
    usual = "(default: %(default)s)"
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(sections)} (default: all)")
    parser.add_argument("--box", help="a name or a file (default: the newest)")
    parser.add_argument("--bot", default="normal", help=f"a level, or module:Class {usual}")
    parser.add_argument("--games", type=int, default=games, metavar="N", help=f"for one figure {usual}")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help=usual)
    parser.add_argument("--workers", type=int, metavar="W", help="(default: one a core)")
    return parser
