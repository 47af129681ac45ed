"""Skill against luck: what each level of bot is worth, and how far one bot's score strays."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise, product

from paddock.lab.stats.estimates import Estimate, around
from paddock.lab.stats.quantities import Quantity
from paddock.lab.stats.results import Difference, Results, judged
from paddock.lab.stats.studies import Rung, Study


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
    kurtosis = fourth / second**2
    error_of_log = math.sqrt((kurtosis - (games - 3) / (games - 1)) / games) / 2
    log = around(math.log(value), error_of_log, games)
    return Estimate(value, math.exp(log.low), math.exp(log.high), value * log.error, games)


def usual(counts: Counter[int]) -> tuple[int, int]:
    """The range from the 10th percentile to the 90th."""
    values, total = sorted(counts), counts.total()
    ranks = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    return next(v for v, n in ranks if 10 * n > total), next(v for v, n in ranks if 10 * n >= 9 * total)


def can_lose(played: Iterable[Results]) -> bool:
    """Whether a bot could lose. A solo game may have no way to, and then its wins say nothing."""
    return any(one.match.game.players > 1 or one.sums.mean("wins.1") < 1 for one in played)


def tested(study: Study) -> list[Difference]:
    """Seats, components and the steps between levels, judged as one family."""
    return judged([*study.results.lifts, *_gains(study, pairwise(study.rungs))], study.results.games)


def beaten_by_random(study: Study) -> list[str]:
    """The bots that do worse than random moves in their place, by more than luck would explain.

    Wins decide where they differ, since a bot may give up points to win.
    """
    rungs = {rung.level: rung for rung in study.rungs}
    if (random := rungs.pop("random", None)) is None:
        return []
    gains = judged(list(_gains(study, [(random, rung) for rung in rungs.values()])), study.results.games)
    real = {one.key: one.change.value for one in gains if one.is_real}
    return [name for name in rungs if real.get(f"skill.wins.{name}", real.get(f"skill.score.{name}", 0)) < 0]


def _gains(study: Study, steps: Iterable[tuple[Rung, Rung]]) -> Iterator[Difference]:
    """The gain from one level to another, in score and in wins, since a bot may win by blocking.

    Levels meet the same luck but aren't paired here, which errs towards caution.
    """
    kinds = ("wins", "score") if can_lose(rung.results for rung in study.rungs) else ("score",)
    for (weaker, stronger), kind in product(steps, kinds):
        base, value = (rung.results.estimate(f"{kind}.1") for rung in (weaker, stronger))
        if base and value:
            errors = [base.error, value.error]
            if kind == "wins":
                # A bot that never won shows no error, but its interval has a width.
                errors = [max(one.error, (one.high - one.low) / 4) for one in (base, value)]
            change = around(value.value - base.value, math.hypot(*errors), min(base.games, value.games))
            quantity = Quantity("Skill", f"from {weaker.level} to {stronger.level}", kind == "wins")
            yield Difference(f"skill.{kind}.{stronger.level}", quantity, base, value, change)
