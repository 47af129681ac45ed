"""What a run found, with intervals, and which of its differences are more than luck."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

from paddock.lab.run.matches import Match
from paddock.lab.stats.estimates import Estimate, difference, games_to_settle, holm, p_value, ratio
from paddock.lab.stats.quantities import Quantity, quantities
from paddock.lab.stats.tally import Sums, Tally

# On fewer games, an interval's own width is too uncertain for a claim.
FEWEST_GAMES: Final = 20


class Difference(NamedTuple):
    """A tested difference: `change` is `value` less `base`. `is_real` allows for the number tested.

    `settled_by` is a number of games, for one that is not.
    """

    key: str
    quantity: Quantity
    base: Estimate
    value: Estimate
    change: Estimate
    is_real: bool = False
    settled_by: int | None = None


@dataclass(frozen=True)
class Results:
    """The sums of one match's games, and the estimates made from them."""

    match: Match
    sums: Sums
    games: int

    @cached_property
    def quantities(self) -> dict[str, Quantity]:
        return quantities(self.match)

    def estimate(self, key: str) -> Estimate | None:
        moments = self.sums.moments.get(key)
        return ratio(moments, self.quantities[key].is_share) if moments else None

    def histogram(self, key: str) -> Counter[int]:
        """The counts of each `length`, of a contestant's `score.N`, or of the `score` of all bots."""
        keys = [f"score.{n + 1}" for n in range(len(self.match.bots))] if key == "score" else [key]
        return sum((self.sums.counts.get(key, Counter()) for key in keys), Counter())

    @cached_property
    def spread(self) -> float:
        """The standard deviation of the bots' scores."""
        scores = self.histogram("score")
        mean = sum(score * n for score, n in scores.items()) / scores.total()
        return math.sqrt(sum((score - mean) ** 2 * n for score, n in sorted(scores.items())) / scores.total())

    @cached_property
    def by_wins(self) -> bool:
        """Whether `lifts` are in wins. They are in points where the bots nearly always win, or seldom."""
        rates = [self.estimate(f"wins.{n + 1}") for n in range(len(self.match.bots))]
        return 0.1 <= sum(rate.value for rate in rates if rate) / len(rates) <= 0.9

    @cached_property
    def lifts(self) -> list[Difference]:
        """For each seat and component, how its bots did beside all bots. It is no proof of a cause."""
        found = []
        for key, quantity in self.quantities.items():
            moments = self.sums.moments.get(f"{'wins' if self.by_wins else 'score'} of {key}")
            if not moments or not moments[2]:
                continue
            value, base = ratio(moments, self.by_wins), self._everyone(moments)
            # A few takers who all lost show no spread, though any few seats would vary this much.
            seats = self.games * len(self.match.bots)
            spread = math.sqrt(base.value * (1 - base.value)) if self.by_wins else self.spread
            change = difference(moments, spread * math.sqrt(max(0, moments[4] / moments[2] - 1) / seats))
            if value and change:
                found.append(Difference(key, quantity, base, value, change))
        return judged(found, self.games)

    def _everyone(self, moments: list[int]) -> Estimate:
        base = ratio([self.games, *moments[3:5], *moments[-3:]], self.by_wins)
        assert base is not None
        return base


def results_of(matches: tuple[Match, ...], tally: Tally) -> list[Results]:
    return [Results(match, sums, tally.games) for match, sums in zip(matches, tally.sides, strict=True)]


def differences(old: Results, new: Results, pairs: Sums, asked: Collection[str] = ()) -> list[Difference]:
    """The tested difference in every measure that both boxes have.

    Those `asked` for beforehand come first, and are corrected only for each other.
    """
    found = []
    for key, quantity in new.quantities.items():
        if moments := pairs.moments.get(key):
            base, value, change = old.estimate(key), new.estimate(key), difference(moments)
            if base and value and change:
                change = change._replace(games=min(base.games, value.games))
                found.append(Difference(key, quantity, base, value, change))
    named, others = [one for one in found if one.key in asked], [one for one in found if one.key not in asked]
    return [*judged(named, new.games), *judged(others, new.games)]


def judged(found: list[Difference], games: int) -> list[Difference]:
    chances = [p_value(one.change) if one.change.games >= FEWEST_GAMES else 1.0 for one in found]
    return [
        one._replace(
            is_real=is_real, settled_by=None if is_real else _settled_by(one.change, games, len(found))
        )
        for one, is_real in zip(found, holm(chances), strict=True)
    ]


def _settled_by(change: Estimate, games: int, comparisons: int) -> int | None:
    """The games that would settle a change, in at least `FEWEST_GAMES` of which its measure would apply."""
    needed = games_to_settle(change, games, comparisons)
    return needed and max(needed, math.ceil(FEWEST_GAMES * games / change.games))
