"""The best few actions of a decision, and how far each is behind the first.

They depend only on what the seat knows. So a hint, the hint that foresaw it and a review all find the same.
"""

from random import Random
from typing import Final, NamedTuple

from paddock.bots.explaining import TRIFLE
from paddock.bots.search import playouts
from paddock.engine.state import State
from paddock.titles.adviser import Adviser
from paddock.titles.judge import Features, closest

SEED: Final = 0
MOST_RATED: Final = 8
# Judges rate what they would never play further than this below the best.
OUT_OF_THE_QUESTION: Final = 1000.0
ROUNDING: Final = 1e-9


class Option(NamedTuple):
    """An action, and the points by which it is `behind`: in playouts, or else by its rating.

    One that is not `worthy` is there only to be compared with the best.
    """

    action: int
    behind: float
    is_played_out: bool
    is_worthy: bool = True


def options(state: State, seat: int, adviser: Adviser, budget: float) -> list[Option]:
    """Best first. `budget` is the share of a table's playouts to spend; with none, the ratings decide."""
    judge, actions = state.game.judge, state.for_bots(seat)
    if len(actions) == 1:
        return [Option(actions[0], 0.0, False)]
    ratings = judge.rate(state.sample(seat, SEED), seat, actions)
    rating = dict(zip(actions, ratings, strict=True))
    if not budget:
        return [Option(actions[ratings.index(max(ratings))], 0.0, False)]
    plan = judge.plan(state.sample(seat, SEED), seat, actions, ratings)
    if not plan.actions:
        rated = closest(rating, MOST_RATED, OUT_OF_THE_QUESTION)
        return _behind({action: rating[action] for action in rated}, False)
    left = plan.actions
    if plan.trust and len(left) > 1:
        terms = dict(zip(left, judge.terms(state.sample(seat, SEED), seat, left), strict=True))
        for action, own in terms.items():
            for whim in adviser.whims:
                own.pop(whim, 0.0)
            rating[action] = sum(own.values(), 0.0)
        # A few lucky playouts could otherwise put a move first that only does harm.
        left = [action for action in left if not any(_outdoes(terms[a], terms[action]) for a in terms)]
    if len(left) == 1:
        foils = [Option(a, rating[left[0]] - rating[a], False, False) for a in actions if plan.trust]
        foils = [foil for foil in foils if TRIFLE <= foil.behind < OUT_OF_THE_QUESTION]
        return [Option(left[0], 0.0, False), *sorted(foils, key=lambda foil: foil.behind)[:1]]
    samples = max(1, round(plan.playouts / adviser.haste * budget / len(left)))
    worths = {
        action: (plan.trust * rating[action] + sum(results, 0.0)) / (plan.trust + samples)
        for action, results in zip(
            left, playouts(judge, state, seat, left, samples, Random(SEED)), strict=True
        )
    }
    return _behind(worths, True)


def _outdoes(one: Features, other: Features) -> bool:
    """Whether one action is better in some term and worse in none. A lone term is just the rating."""
    gains = [one.get(name, 0.0) - other.get(name, 0.0) for name in one | other]
    return len(gains) > 1 and max(gains) > ROUNDING and min(gains) > -ROUNDING


def _behind(worths: dict[int, float], is_played_out: bool) -> list[Option]:
    order = sorted(worths, key=lambda action: -worths[action])
    return [Option(action, worths[order[0]] - worths[action], is_played_out) for action in order]
