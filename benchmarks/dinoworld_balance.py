"""Measures a sheet of Welcome to DinoWorld against its balance targets, on its first map."""

import sys
from collections.abc import Iterator
from typing import Final

from benchmarks import dinoworld_policies as policies
from benchmarks.policies import Policy
from benchmarks.targets import HOLDS, Bench, Reading, Target, main
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.results import Results, differences, results_of

GAMES: Final = 300
PLAYERS: Final = (1, 2, 3, 4)
ENDERS: Final = {
    "ends for lack of room when ahead": policies.EndsWhenAhead,
    "and fills the map fast when ahead": policies.FillsWhenAhead,
    "and fills it fast from the start": policies.Races,
    "or risks a third breakout when ahead": policies.ClosesWhenAhead,
}


def _tables(bench: Bench) -> Iterator[tuple[str, Results]]:
    for players in PLAYERS:
        yield "solo" if players == 1 else f"{players} players", bench.play([bench.bot] * players)


def _kinds(bench: Bench) -> list[Kind]:
    game = bench.game()
    assert isinstance(game, DinoWorld)
    return game.parts.kinds


def _duel(bench: Bench, name: str, policy: type[Policy]) -> Reading:
    """A policy that is plainly no threat after a fifth of the games plays no more."""
    target, bots = Target(name, high=0.6), [policy.named(), bench.bot]
    wins = bench.play(bots, max(2, bench.games // 5)).estimate("wins.1")
    return target, wins if target.verdict(wins) == HOLDS else bench.play(bots).estimate("wins.1")


def _cost(bench: Bench, policy: type[Policy]) -> Estimate | None:
    """The points that it loses alone, on the same dice, as a share of the bot's mean."""
    matches = bench.match([bench.bot]), bench.match([policy.named()])
    tally = bench.tally(matches)
    usual, denied = results_of(matches, tally)
    score = next(found for found in differences(usual, denied, tally.pairs) if found.key == "score.1")
    mean, (value, low, high, error, games) = score.base.value, score.change
    return Estimate(-value / mean, -high / mean, -low / mean, error / mean, games) if mean > 0 else None


def course(bench: Bench) -> Iterator[Reading]:
    """Length, levels and endings"""
    for table, results in _tables(bench):
        for key, least, style in (
            ("length", None, ".1f"),
            ("usual-length", 0.9, ".1%"),
            ("top-level", 0.9, ".1%"),
            ("top-level-rounds", 5, ".1f"),
            ("ending.out-of-room", 0.15, ".1%"),
            # With the Visitor Center at level 1, a park can dodge the pens that would close it.
            ("ending.closed", None, ".1%"),
        ):
            target = Target(f"{table}: {results.quantities[key].label}", style=style)
            yield target._replace(low=least) if least else target, results.estimate(key)


def skill(bench: Bench) -> Iterator[Reading]:
    """The bot alone, and against weaker players"""
    yield Target("solo mean", 110, style=".1f"), bench.play([bench.bot]).estimate("score.1")
    for policy, least in ((policies.Random, 0.98), (policies.Careless, 0.75)):
        wins = bench.play([bench.bot, policy.named()]).estimate("wins.1")
        yield Target(f"wins against {policy.__name__}", least), wins


def items(bench: Bench) -> Iterator[Reading]:
    """Copies of each item on a sheet"""
    for table, results in _tables(bench):
        for kind in _kinds(bench):
            yield Target(f"{table}: {kind.title}", 0.5, style=".2f"), results.estimate(f"copies.{kind.id}")


def abilities(bench: Bench) -> Iterator[Reading]:
    """The cost of never using an ability. Unwarned, the bot still draws the building and counts on it"""
    titles = {kind.ability: kind.title for kind in _kinds(bench)}
    for (ability, is_warned), policy in policies.DENIED.items():
        if ability in titles:
            name = f"{titles[ability]}, {'warned' if is_warned else 'unwarned'}"
            # The Visitor Center is there from level 1, as in the rulebook, so a whole game leans on it.
            target = Target(name) if ability == "shift-acquisition" else Target(name, high=0.2)
            yield target, _cost(bench, policy)


def endings(bench: Bench) -> Iterator[Reading]:
    """Wins against the bot of a policy that ends the game early"""
    return (_duel(bench, name, policy) for name, policy in ENDERS.items())


def favourites(bench: Bench) -> Iterator[Reading]:
    """Wins against the bot of a policy that always takes one item"""
    return (_duel(bench, k.title, policies.ALWAYS[k.id]) for k in _kinds(bench) if k.id in policies.ALWAYS)


SECTIONS: Final = (course, skill, items, abilities, endings, favourites)

if __name__ == "__main__":
    sys.exit(main("dinoworld", SECTIONS, GAMES))
