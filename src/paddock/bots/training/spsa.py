"""Simultaneous perturbation (SPSA): two oppositely varied copies play, and the weights move to the better.

A point counts each weight's distance from its start, in steps of that weight's own size.
"""

from math import ceil, exp, sqrt
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from paddock.bots.playing import seed_for
from paddock.bots.training.arena import Arena
from paddock.bots.training.jobs import Play, Sums, parts, rounded
from paddock.titles.judge import Tables
from paddock.titles.trainable import WeightTable, trainable_of

# A step multiplies a weight by e to this power, unless its table gives it a size.
LOG_STEP: Final = 0.3
# Noise alone carries a weight about this many steps in a whole run, and no one result more than the second.
WANDERING: Final = 1.3
FASTEST: Final = 0.05
# The result is the mean over this last share of the run.
AVERAGED: Final = 0.3
# No result counts for more than this many times the usual size of one.
CLIP: Final = 2.5
# The weights move this many times at most, after no fewer bouts than the second, which workers share.
MOST_MOVES: Final = 120
FEWEST_BOUTS: Final = 8

Point = dict[str, float]


class Round(NamedTuple):
    """The bouts around one point. `usual` is the root mean square of the results so far."""

    arena: Arena
    table: str
    point: Point
    usual: float

    def play(self, number: int) -> Sums:
        arena, practice = self.arena, _table(self.arena, self.table).practice
        luck = Random(seed_for(arena.seed, number, f"vary {self.table}"))
        count = 1 if practice else arena.pairs_in(number)
        ways = [{name: luck.choice((-1.0, 1.0)) for name in self.point} for _ in range(count)]
        pairs = [(self._varied(way, 1), self._varied(way, -1)) for way in ways]
        if practice:
            results = [practice(arena.game, *pairs[0], luck.getrandbits(48))]
        else:
            results = arena.bout(pairs, number, f"train {self.table}")
        limit = CLIP * self.usual or max(map(abs, results))
        clipped = [max(-limit, min(result, limit)) for result in results]
        slopes = {
            f"slope {name}": sum(result * way[name] for result, way in zip(clipped, ways, strict=True))
            for name in self.point
        }
        return slopes | {"results": len(results), "squares": sum(result**2 for result in results)}

    def _varied(self, way: Point, sign: int) -> Tables:
        point = {name: steps + sign * way[name] for name, steps in self.point.items()}
        return {**self.arena.start, self.table: weights_at(self.arena, self.table, point)}


def climb(arena: Arena, name: str, games: int, play: Play) -> dict[str, float]:
    """The table's weights after about so many games."""
    table = _table(arena, name)
    games_a_bout = 1.0 if table.practice else arena.games_a_bout()
    bouts = ceil(games / games_a_bout)
    results = bouts if table.practice else sum(map(arena.pairs_in, range(bouts)))
    rate = min(WANDERING / sqrt(results), FASTEST)
    point = {weight: 0.0 for weight in table.guesses if table.steps.get(weight) != 0}
    path, seen, squares, usual = [], 0.0, 0.0, 0.0
    for numbers in parts(bouts, max(FEWEST_BOUTS, ceil(bouts / MOST_MOVES))):
        sums = play(Round(arena, name, point, usual), numbers, len(numbers) * games_a_bout)
        seen, squares = seen + sums["results"], squares + sums["squares"]
        usual = sqrt(squares / seen)
        if usual:
            point = {key: steps + rate * sums[f"slope {key}"] / usual for key, steps in point.items()}
        path.append(point)
    last = path[-ceil(AVERAGED * len(path)) :]
    mean = {key: fmean(passed[key] for passed in last) for key in point}
    return {key: rounded(weight) for key, weight in weights_at(arena, name, mean).items()}


def weights_at(arena: Arena, name: str, point: Point) -> dict[str, float]:
    sizes, weights = _table(arena, name).steps, dict(arena.start[name])
    for key, steps in point.items():
        if key in sizes:
            weights[key] += steps * sizes[key]
        else:
            weights[key] *= exp(steps * LOG_STEP)
    return weights


def _table(arena: Arena, name: str) -> WeightTable:
    return trainable_of(arena.game.title).tables[name]
