"""Linear fits, as sums that each game adds to."""

from collections.abc import Sequence
from math import ceil
from typing import Final, NamedTuple

import numpy as np

from paddock.bots.playing import seed_for
from paddock.bots.training.arena import Arena
from paddock.bots.training.jobs import Job, Play, Sums, add, parts, rounded
from paddock.titles.judge import Features
from paddock.titles.trainable import Example, trainable_of

# A stopped run loses at most one of this many parts.
PARTS: Final = 20
# Joins the names of an equation's row and column in a key. The right-hand side's column has no name.
_BY: Final = "\t"


class Examples(NamedTuple):
    """The equations from the examples that a game gives for one of its tables."""

    arena: Arena
    table: str

    def play(self, number: int) -> Sums:
        arena = self.arena
        examples = trainable_of(arena.game.title).tables[self.table].examples
        assert examples is not None
        seed = seed_for(arena.seed, number, f"fit {self.table}")
        return equations(list(examples(arena.game, arena.start, seed)))


def equations(examples: Sequence[Example]) -> Sums:
    """The normal equations."""
    if not examples:
        return {}
    instruments = [one.features if one.instruments is None else one.instruments for one in examples]
    sides: list[Features] = [one.features | {"": one.target} for one in examples]
    rows = sorted({name for features in instruments for name in features})
    columns = sorted({name for features in sides for name in features})
    left = np.array([[features.get(name, 0.0) for name in rows] for features in instruments])
    right = np.array([[features.get(name, 0.0) for name in columns] for features in sides])
    return {
        f"{row}{_BY}{column}": product
        for row, products in zip(rows, (left.T @ right).tolist(), strict=True)
        for column, product in zip(columns, products, strict=True)
    }


def summed(job: Job, games: int, play: Play) -> Sums:
    total: Sums = {}
    for numbers in parts(games, max(ceil(games / PARTS), 8)):
        add(total, play(job, numbers, len(numbers)))
    return total


def solve(sums: Sums, ridge: float) -> dict[str, float]:
    """Solves a ridge regression. The ridge is a share of the diagonal, so features' units don't matter."""
    names = sorted({name for key in sums if _BY in key for name in key.split(_BY) if name})
    if not names:
        return {}
    left = np.array([[sums.get(f"{row}{_BY}{column}", 0.0) for column in names] for row in names])
    right = np.array([sums.get(f"{row}{_BY}", 0.0) for row in names])
    weights = np.linalg.solve(left + ridge * np.diag(np.abs(np.diag(left)) + 1), right)
    return {name: rounded(weight) for name, weight in zip(names, weights.tolist(), strict=True)}
