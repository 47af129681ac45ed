"""What a game tells bots about the worth of its moves and positions.

A game need only supply `rate`. Every method is given a sample, which it may change unless it says otherwise.
"""

from collections.abc import Mapping
from types import MappingProxyType

from mypy_extensions import mypyc_attr

from paddock.engine.state import State
from paddock.titles.adviser import Adviser

# How much of each named thing a move or a position has, and the points for one unit of each.
Features = dict[str, float]
Weights = Mapping[str, float]
# A judge's weights, by the name of their table.
Tables = Mapping[str, Weights]


def weigh(features: Features, weights: Weights) -> float:
    total = 0.0
    for name, amount in features.items():
        total += weights[name] * amount
    return total


def in_points(features: Features, weights: Weights) -> Features:
    """What each feature adds to `weigh`."""
    return {name: weights[name] * amount for name, amount in features.items()}


def closest(worths: dict[int, float], most: int, margin: float) -> list[int]:
    """The best actions, best first: at most so many, and none as far as the margin below the first."""
    ranked = sorted(worths, key=lambda action: -worths[action])[:most]
    return [action for action in ranked if worths[action] > worths[ranked[0]] - margin]


class Plan:
    """A search: these actions share so many playouts. The ratings count for as much as `trust` of them."""

    __slots__ = ("actions", "playouts", "trust")

    def __init__(self, actions: list[int], playouts: int, trust: float = 0.0) -> None:
        self.actions = actions
        self.playouts = playouts
        self.trust = trust


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge:
    """Rates moves and forecasts scores for bots, hints and reviews. By default it looks one move ahead."""

    # The weights that it was made with, if its game is `Trainable`.
    tables: Tables = MappingProxyType({})

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        """A worth for each action, in points where a Plan trusts them. Otherwise only their order matters."""
        return self.glance(sample, seat, actions)

    def terms(self, sample: State, seat: int, actions: list[int]) -> list[Features]:
        """Each action's rating as named parts, which add up to it."""
        return [{"rating": rating} for rating in self.rate(sample, seat, actions)]

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        """Ratings as a beginner would give them: sensible, but short-sighted."""
        ratings = []
        for action in actions:
            after = sample.clone()
            after.apply(seat, action)
            ratings.append(float(after.scores()[seat]))
        return ratings

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        """What is worth a search at a table's budget. With fewer than two actions there is none."""
        best = sorted(range(len(actions)), key=lambda at: -ratings[at])[:3]
        return Plan([actions[at] for at in best], 24)

    def playout(self, sample: State, seat: int, action: int) -> float:
        """The seat's lead, in points, once the action is taken and the game has gone on a little."""
        sample.apply(seat, action)
        for _ in range(4 * sample.game.players):
            if sample.is_over:
                break
            self.play_on(sample, sample.to_act()[0])
        return self.lead(sample, seat)

    def play_on(self, sample: State, seat: int) -> None:
        """Takes the action that is rated highest."""
        sample.apply(seat, favourite(self, sample, seat))

    def lead(self, state: State, seat: int) -> float:
        """The seat's forecast, less the mean of its rivals'."""
        rivals = [self.forecast(state, rival) for rival in range(state.game.players) if rival != seat]
        return self.forecast(state, seat) - (sum(rivals, 0.0) / len(rivals) if rivals else 0.0)

    def forecast(self, state: State, seat: int) -> float:
        """The seat's expected final score. It leaves the state as it is."""
        total = float(state.scores()[seat])
        weights = self.tables.get("forecast", {})
        if not state.is_over:
            for name, amount in self.prospects(state, seat).items():
                total += weights.get(name, 0.0) * amount
        return total

    def prospects(self, state: State, seat: int) -> Features:
        """What bears on the points that any seat, acting or not, has yet to gain. It changes nothing."""
        return {}

    def time_left(self, state: State) -> float:
        """The share of the game that is left: about 1 at the start, and 0 at the end."""
        return 0.0 if state.is_over else 1.0

    def reason(self, sample: State, seat: int, action: int) -> str:
        """What is good about a legal action, as a sentence for the seat's player; or nothing."""
        return ""

    def adviser(self) -> Adviser:
        """What puts its findings into words, for hints and reviews."""
        return Adviser()


def favourite(judge: Judge, sample: State, seat: int) -> int:
    """The first of the actions that are rated highest. It leaves the sample as it is."""
    actions = sample.for_bots(seat)
    ratings = judge.rate(sample.clone(), seat, actions) if len(actions) > 1 else [0.0]
    return actions[ratings.index(max(ratings))]
