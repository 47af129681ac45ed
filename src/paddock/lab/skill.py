"""Skill against luck: what each level of bot is worth, and how far one bot's score strays."""

import math
from collections import Counter
from itertools import accumulate, pairwise
from typing import Final

from paddock.lab.estimates import Estimate, around
from paddock.lab.quantities import Quantity
from paddock.lab.results import Difference, judged
from paddock.lab.studies import Study

SKILL: Final = "Skill"


def spread(counts: Counter[int]) -> Estimate | None:
    """The standard deviation of one number a game. Its interval, on a log scale, allows for long tails."""
    games = counts.total()
    if games < 4:
        return None
    mean = sum(value * n for value, n in counts.items()) / games
    second, fourth = (sum((v - mean) ** k * n for v, n in sorted(counts.items())) / games for k in (2, 4))
    if not second:
        return Estimate(0, 0, 0, 0, games)
    value = math.sqrt(second * games / (games - 1))
    log = around(
        math.log(value), math.sqrt((fourth / second**2 - (games - 3) / (games - 1)) / games) / 2, games
    )
    return Estimate(value, math.exp(log.low), math.exp(log.high), value * log.error, games)


def usual(counts: Counter[int]) -> tuple[int, int]:
    """The range that is left without the lowest tenth and the highest."""
    values, total = sorted(counts), counts.total()
    ranks = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    return next(v for v, n in ranks if 10 * n > total), next(v for v, n in ranks if 10 * n >= 9 * total)


def tested(study: Study) -> list[Difference]:
    """Seats, components and the steps between levels, judged as one family."""
    return judged([*study.results.lifts, *_steps(study)], study.results.games)


def _steps(study: Study) -> list[Difference]:
    """Levels meet the same luck but aren't paired here, which errs towards caution."""
    steps = []
    for weaker, stronger in pairwise(study.rungs):
        base, value = (rung.results.estimate("score.1") for rung in (weaker, stronger))
        if base and value:
            error, games = math.hypot(base.error, value.error), min(base.games, value.games)
            quantity = Quantity(SKILL, f"{stronger.level} over {weaker.level}")
            change = around(value.value - base.value, error, games)
            steps.append(Difference(f"skill.{stronger.level}", quantity, base, value, change))
    return steps
