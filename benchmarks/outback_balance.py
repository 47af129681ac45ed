"""Measures a box of Outback Crossing against its balance targets."""

import sys
from collections.abc import Iterator
from typing import Final

from benchmarks import outback_policies as policies
from benchmarks.policies import Policy
from benchmarks.targets import Bench, Reading, Target, main
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.results import Results

GAMES: Final = 1800
# The turns that a game should last, by the number of players.
TURNS: Final = {2: (35, 50), 3: (35, 50), 4: (35, 50), 5: (55, 75), 6: (55, 75)}
# A match of one against a field has these players, and a third of the games.
FIELDS: Final = (2, 4, 6)
TIMINGS: Final = {
    "claims with every token at once": policies.ClaimsAtOnce,
    "saves all tokens but one": policies.SavesAllButOne,
    "saves all tokens to the end": policies.SavesAll,
}


def _tables(bench: Bench) -> Iterator[tuple[int, Results]]:
    return ((players, bench.play([bench.bot] * players)) for players in TURNS)


def _wins(bench: Bench, one: str, field: str, players: int) -> Estimate | None:
    return bench.play([one, *[field] * (players - 1)], max(2, bench.games // 3)).estimate("wins.1")


def _wins_of(bench: Bench, policy: type[Policy], players: int) -> Estimate | None:
    return _wins(bench, policy.named(), bench.bot, players)


def seats(bench: Bench) -> Iterator[Reading]:
    """Each seat wins within 6 points of its fair share"""
    for players, results in _tables(bench):
        for seat in range(1, players + 1):
            target = Target(f"{players} players: seat {seat}", 1 / players - 0.06, 1 / players + 0.06)
            yield target, results.estimate(f"seat.{seat}")


def course(bench: Bench) -> Iterator[Reading]:
    """Length, ties and trails"""
    for players, results in _tables(bench):
        for key, target in {
            "length": Target("turns", *TURNS[players], ".1f"),
            "score": Target("mean total", style=".1f"),
            "shared-wins": Target("shared wins", high=0.09),
            "first-claim-diagonal": Target("first claim is a diagonal", 0.2, 0.5),
            "all-different": Target("tokens that score as all different", 0.1, 0.3),
        }.items():
            yield target._replace(name=f"{players} players: {target.name}"), results.estimate(key)


def skill(bench: Bench) -> Iterator[Reading]:
    """The bot's wins against a field of weaker players"""
    for players in FIELDS:
        for policy, least in ((policies.Random, 0.8), (policies.Greedy, 1.5 / players)):
            target = Target(f"{players} players: against {policy.__name__}", least)
            yield target, _wins(bench, bench.bot, policy.named(), players)


def tokens(bench: Bench) -> Iterator[Reading]:
    """No timing of claims wins 8 points over its fair share against the bot"""
    for players in FIELDS:
        for name, policy in TIMINGS.items():
            target = Target(f"{players} players: {name}", high=1 / players + 0.08)
            yield target, _wins_of(bench, policy, players)


def variety(bench: Bench) -> Iterator[Reading]:
    """To ignore the all-different points wins less than a fair share against the bot"""
    for players in FIELDS:
        target = Target(f"{players} players", high=1 / players)
        yield target, _wins_of(bench, policies.IgnoresAllDifferent, players)


SECTIONS: Final = (seats, course, skill, tokens, variety)

if __name__ == "__main__":
    sys.exit(main("outback", SECTIONS, GAMES))
