"""Compares a few moves by playing on from samples of what the seat can't see."""

from math import ceil, log2
from random import Random

from paddock.engine.state import State
from paddock.titles.judge import Judge


def playouts(
    judge: Judge, state: State, seat: int, actions: list[int], samples: int, luck: Random
) -> list[list[float]]:
    """Each action's results. All meet the same samples, so their differences owe less to chance."""
    results: list[list[float]] = [[] for _ in actions]
    for _ in range(samples):
        sample = state.sample(seat, luck.getrandbits(64))
        for action, own in zip(actions, results, strict=True):
            own.append(judge.playout(sample.clone(), seat, action))
    return results


def any_best(actions: list[int], ratings: list[float], luck: Random) -> int:
    """One of the best-rated actions, at random. Ratings that differ only by rounding are tied."""
    best = max(ratings) - 1e-9
    return luck.choice([action for action, rating in zip(actions, ratings, strict=True) if rating >= best])


def rated(sample: State, seat: int, actions: list[int], judge: Judge | None = None) -> dict[int, float]:
    """Each action's rating, the highest first. The judge may change the sample."""
    ratings = (judge or sample.game.judge).rate(sample, seat, actions)
    return dict(sorted(zip(actions, ratings, strict=True), key=lambda pair: -pair[1]))


def ranked(
    state: State, seat: int, actions: list[int], luck: Random, budget: float, judge: Judge | None = None
) -> dict[int, float]:
    """Like `rated`, but in the order of a search. `budget` is the share of a table's playouts to spend.

    Each round drops the worse half of the moves and gives the rest more samples (successive halving).
    """
    judge, seed = judge or state.game.judge, luck.getrandbits(64)
    rating = rated(state.sample(seat, seed), seat, actions, judge)
    plan = judge.plan(state.sample(seat, seed), seat, actions, [rating[action] for action in actions])
    left = plan.actions.copy()
    order = [action for action in rating if action not in left]
    worth = {action: plan.trust * rating[action] for action in left}
    rounds = ceil(log2(max(len(left), 1)))
    for _ in range(rounds):
        samples = max(1, round(plan.playouts * budget / rounds / len(left)))
        for action, results in zip(left, playouts(judge, state, seat, left, samples, luck), strict=True):
            worth[action] += sum(results, 0.0)
        left.sort(key=lambda action: -worth[action])
        half = ceil(len(left) / 2)
        left, order = left[:half], left[half:] + order
    return {action: rating[action] for action in left + order}
