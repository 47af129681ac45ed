"""Searches values of a box toward targets. Every trial meets the same luck, and the winner then meets new."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, Final, NamedTuple

import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, IntDistribution

from paddock.lab.run.batches import Work
from paddock.lab.run.matches import Match
from paddock.lab.run.pool import Pool
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.results import Results
from paddock.lab.stats.tally import Tally
from paddock.lab.tuning.parameters import Parameter, with_values
from paddock.lab.tuning.targets import Target
from paddock.support.errors import BadInput
from paddock.titles.game_spec import spec_of

# For each parameter, the place of one of its choices.
Point = tuple[int, ...]

# The share of the trials after which changes that the best does not need are taken back.
_SEARCHING: Final = 0.7


class Rank(NamedTuple):
    """A trial's standing. Lower is better: meet the targets, then with a margin, then with least change."""

    miss: float
    thinness: float
    change: float

    @property
    def loss(self) -> float:
        """The rank as one number, for Optuna."""
        return 2 + self.miss if self.miss else 1 + self.thinness if self.thinness else self.change


class Trial(NamedTuple):
    """One box tried: a value for each parameter, and either an estimate for each target or a `fault`."""

    values: tuple[Any, ...]
    found: Sequence[Estimate | None] = ()
    fault: str = ""


class Tuning:
    """A search. `trials` grows as it goes, so whoever interrupts it still has the best so far."""

    def __init__(
        self, match: Match, parameters: Sequence[Parameter], targets: Sequence[Target], games: int
    ) -> None:
        self.match, self.parameters, self.targets, self.games = match, parameters, targets, games
        self.fresh_seed = match.luck(0, "fresh") % 10**9
        self.trials: list[Trial] = []
        self._as_it_is = tuple(parameter.now for parameter in parameters)
        self._points: dict[Point, Trial] = {}
        self._played = 0

    def most_trials(self, wanted: int) -> int:
        boxes = math.prod(len(parameter.choices) for parameter in self.parameters)
        if self._point_of(self._as_it_is) is None:
            boxes += 1
        return min(wanted, boxes)

    def best(self) -> Trial | None:
        return min((trial for trial in self.trials if not trial.fault), key=self.rank, default=None)

    def rank(self, trial: Trial) -> Rank:
        pairs = list(zip(self.targets, trial.found, strict=False))
        miss = math.inf if trial.fault else sum(target.miss(found) for target, found in pairs)
        thinness = 0 if miss else max(target.thinness(found) for target, found in pairs if found)
        changes = [
            parameter.change(value) for parameter, value in zip(self.parameters, trial.values, strict=True)
        ]
        return Rank(miss, thinness, sum(changes) / len(changes))

    def pilot(self, pool: Pool, games: int) -> Sequence[Estimate | None]:
        """Each target's estimate from a few games of the box as it is, which show how noisy they are."""
        few = Tuning(self.match, self.parameters, self.targets, games)
        trial = few._play(pool, self._as_it_is, self.match.luck(0, "pilot") % 10**9, lambda played: None)
        return trial.found or [None] * len(self.targets)

    def search(self, pool: Pool, wanted: int, progress: Callable[[int], None]) -> None:
        """Plays trials up to the number wanted. `progress` counts games, here and on through `check`."""
        count, luck = self.most_trials(wanted), Random(self.match.luck(0, "search"))
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(n_startup_trials=min(10, count // 3), seed=luck.getrandbits(32))
        study = optuna.create_study(sampler=sampler)
        space = {parameter.key: _distribution(parameter) for parameter in self.parameters}

        def ask(point: Point | None) -> tuple[optuna.Trial, Point]:
            if point:
                study.enqueue_trial(dict(zip(space, point, strict=True)))
            asked = study.ask(space)
            return asked, tuple(asked.params[key] for key in space)

        first = self._point_of(self._as_it_is)
        if first is None:
            self.trials.append(self._play(pool, self._as_it_is, self.match.seed, progress))
        while len(self.trials) < count:
            is_late = len(self.trials) >= count * _SEARCHING
            asked, point = ask(self._untried(self._smaller_changes()) if is_late else first)
            first = None
            if point in self._points:
                study.tell(asked, state=optuna.trial.TrialState.FAIL)
                asked, point = ask(self._untried(self._others(luck)))
            values = tuple(
                parameter.choices[at] for parameter, at in zip(self.parameters, point, strict=True)
            )
            trial = self._points[point] = self._play(pool, values, self.match.seed, progress)
            self.trials.append(trial)
            study.tell(asked, self.rank(trial).loss)

    def check(self, pool: Pool, winner: Trial, progress: Callable[[int], None]) -> tuple[Trial, Trial]:
        """Plays the box as it is and the winner, on seeds that had no part in choosing the winner."""
        before = self._play(pool, self._as_it_is, self.fresh_seed, progress)
        if winner.values == before.values:
            return before, before
        return before, self._play(pool, winner.values, self.fresh_seed, progress)

    def _play(self, pool: Pool, values: tuple[Any, ...], seed: int, progress: Callable[[int], None]) -> Trial:
        game, earlier = self.match.game, self._played
        self._played += self.games
        try:
            game = game.title.open(with_values(game.box, self.parameters, values), game.options)
        except BadInput as error:
            return Trial(values, fault=f"refused: {error}")
        match, tally = Match(spec_of(game), self.match.bots, seed), Tally.empty(1)
        measuring = not all(re.fullmatch(r"(wins|score|seat)\.\d+", target.key) for target in self.targets)
        for batch in pool.batches(Work((match,), measuring), range(self.games)):
            for crash in batch.tally.crashes:
                return Trial(values, fault=f"game {crash.number + 1} crashed: {crash.cause}")
            tally.add(batch.tally)
            progress(earlier + tally.played)
        results = Results(match, tally.sides[0], tally.games)
        return Trial(values, [results.estimate(target.key) for target in self.targets])

    def _point_of(self, values: Sequence[Any]) -> Point | None:
        try:
            return tuple(
                parameter.choices.index(value)
                for parameter, value in zip(self.parameters, values, strict=True)
            )
        except ValueError:
            return None

    def _untried(self, points: Iterator[Point]) -> Point | None:
        return next((point for point in points if point not in self._points), None)

    def _smaller_changes(self) -> Iterator[Point]:
        """The best point with one value put back, or half of the way back, or one step."""
        best = self.best()
        if best is None or self.rank(best).miss or (point := self._point_of(best.values)) is None:
            return
        for share in (1, 2, math.inf):
            for index, (parameter, at) in enumerate(zip(self.parameters, point, strict=True)):
                if parameter.now in parameter.choices and (parameter.is_ordered or share == 1):
                    way = parameter.choices.index(parameter.now) - at
                    step = int(way / share) or (way > 0) - (way < 0)
                    yield (*point[:index], at + step, *point[index + 1 :])

    def _others(self, luck: Random) -> Iterator[Point]:
        """Points for when Optuna repeats itself: the neighbours of the best, and then any."""
        best = self.best()
        point = (self._point_of(best.values) if best else None) or ()
        steps = [(index, at + step) for index, at in enumerate(point) for step in (-1, 1)]
        for index, at in luck.sample(steps, len(steps)):
            if at in range(len(self.parameters[index].choices)):
                yield (*point[:index], at, *point[index + 1 :])
        while True:
            yield tuple(luck.randrange(len(parameter.choices)) for parameter in self.parameters)


def _distribution(parameter: Parameter) -> BaseDistribution:
    count = len(parameter.choices)
    return IntDistribution(0, count - 1) if parameter.is_ordered else CategoricalDistribution(range(count))
