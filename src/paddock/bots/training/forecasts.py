"""Fits a judge's forecast of the final score, and the doubt about it, to `normal`'s games.

The forecast is a ridge regression of the points still to come on the judge's prospects. Its doubt is the
variance of its error in a lead, as a line in the time left.
"""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from paddock.bots import Bot
from paddock.bots.playing import play_out, seed_for
from paddock.bots.training.arena import Arena, bot_by
from paddock.bots.training.jobs import Play, Sums
from paddock.bots.training.regression import equations, solve, summed
from paddock.bots.training.settings import settings_by_set
from paddock.bots.training.verdicts import Verdict, mean_with_interval, moments
from paddock.engine.state import State
from paddock.titles.game_spec import GameSpec, open_spec, spec_of
from paddock.titles.judge import Features, Weights
from paddock.titles.trainable import DOUBT, FORECAST, Example, trainable_of

POSITIONS_A_GAME: Final = 30
MOST_SITTERS: Final = 5
# So that positions which good play avoids are known to be bad.
SLIPS: Final = 0.02
RIDGE: Final = 1e-3


class Position(NamedTuple):
    time_left: float
    prospects: list[Features]
    to_come: list[int]

    def errors(self, weights: Weights) -> list[float]:
        return [
            points - sum(weights.get(name, 0.0) * amount for name, amount in features.items())
            for features, points in zip(self.prospects, self.to_come, strict=True)
        ]


class Slipping(Bot):
    """Another bot, but for a random move now and then."""

    def __init__(self, seed: int, steady: Bot) -> None:
        super().__init__(seed)
        self._steady = steady

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        slips = self._random.random() < SLIPS
        return self._random.choice(actions) if slips else self._steady.choose(state, seat)


class SelfPlay(NamedTuple):
    """Games in each of these settings in turn: to fit a forecast, or to try one that has been fitted."""

    arena: Arena
    setups: tuple[GameSpec, ...]
    fitted: Weights | None = None

    def play(self, number: int) -> Sums:
        sample = list(self._positions(number))
        if self.fitted is None:
            rows = [row for at in sample for row in zip(at.prospects, at.to_come, strict=True)]
            return equations([Example(features, points) for features, points in rows])
        before, after = (_error(sample, w) for w in (self.arena.start.get(FORECAST, {}), self.fitted))
        doubts = []
        for position in sample:
            first, *others = position.errors(self.fitted)
            if others:
                times = {"start": position.time_left, "end": 1 - position.time_left}
                doubts.append(Example(times, (first - others[0]) ** 2))
        return equations(doubts) | moments(before - after) | {"error": after}

    def _positions(self, number: int) -> Iterator[Position]:
        game, tables = open_spec(self.setups[number % len(self.setups)]), self.arena.start
        luck = Random(seed_for(self.arena.seed, number, "fit" if self.fitted is None else "try the fit"))
        steady = bot_by(game, "normal", tables, luck.getrandbits(64))
        players: dict[int, Bot] = dict.fromkeys(range(game.sitters), Slipping(luck.getrandbits(64), steady))
        state, passed = game.new(luck.getrandbits(64)), list[State]()
        play_out(state, players, lambda before, *_: passed.append(before))
        judge = trainable_of(game.title).judge(game, tables)
        for then in luck.sample(passed, min(len(passed), POSITIONS_A_GAME)):
            prospects = [judge.prospects(then, seat) for seat in range(game.players)]
            to_come = [final - score for final, score in zip(state.scores(), then.scores(), strict=True)]
            yield Position(judge.time_left(then), prospects, to_come)


def fit_forecast(arena: Arena, games: int, check_games: int, play: Play) -> Verdict:
    """A forecast is kept if it is clearly the closer in fresh games, since nobody plays by it."""
    job = SelfPlay(arena, _settings_of_the_set(arena))
    weights = solve(summed(job, games, play), RIDGE)
    sums = summed(job._replace(fitted=weights), check_games, play)
    doubt = {name: round(sqrt(max(variance, 1.0)), 1) for name, variance in solve(sums, 1e-9).items()}
    gain, low, high = mean_with_interval(sums)
    error = sums["error"] / sums["count"]
    words = (
        f"its error in {check_games} fresh games is {error:.1f} points, "
        f"smaller by {gain:.1f} (95% interval {low:.1f} to {high:.1f})"
    )
    tables = {name: found for name, found in ((FORECAST, weights), (DOUBT, doubt)) if found}
    return Verdict(FORECAST, tables, low > 0, gain, (low, high), check_games, words)


def _error(sample: list[Position], weights: Weights) -> float:
    return sqrt(fmean(miss**2 for position in sample for miss in position.errors(weights)))


def _settings_of_the_set(arena: Arena) -> tuple[GameSpec, ...]:
    """The arena's setting, and the others that will use the same forecast."""
    game = arena.game
    alike = settings_by_set(game.title, game.box).get(trainable_of(game.title).sets(game)[0], [])
    return tuple(
        dict.fromkeys([arena.setup, *(spec_of(one) for one in alike if one.sitters <= MOST_SITTERS)])
    )
