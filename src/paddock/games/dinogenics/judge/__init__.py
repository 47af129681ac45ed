"""Rates the moves of DinoGenics for bots, by the named features of the position that each leads to."""

from typing import Final

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.habits import rate_by_habit
from paddock.games.dinogenics.judge.prospects import prospects, time_left
from paddock.games.dinogenics.judge.ratings import rate, terms
from paddock.games.dinogenics.judge.search.lookahead import Lookahead
from paddock.games.dinogenics.judge.search.plans import plan
from paddock.games.dinogenics.judge.weights import GUESSES, SEARCH, SHORT_SIGHTED, TABLES, sets_for
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.advice import DinoGenicsAdviser
from paddock.games.dinogenics.text.reasons import reason
from paddock.kit import Judge, State
from paddock.kit.extras import Features, Plan, Tables, Trainable

UNTRAINED: Final = {"normal": GUESSES, "search": SEARCH}


class DinoGenicsJudge(Judge):
    def __init__(self, game: DinoGenics, tables: Tables) -> None:
        self._rules = game
        self._weights, self._search = tables["normal"], tables["search"]

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return rate(_position(sample), seat, actions, self._weights)

    def terms(self, sample: State, seat: int, actions: list[int]) -> list[Features]:
        return terms(_position(sample), seat, actions, self._weights)

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return rate(_position(sample), seat, actions, SHORT_SIGHTED)

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        """A habit needs no search."""
        state = _position(sample)
        appraisal = Appraisal(Outlook(state, seat, self._weights))
        if rate_by_habit(appraisal, state, state.frames()[-1], actions) is not None:
            return Plan([actions[ratings.index(max(ratings))]], 0)
        return plan(state, dict(zip(actions, ratings, strict=True)), self._search["trust in ratings"])

    def playout(self, sample: State, seat: int, action: int) -> float:
        ahead = Lookahead(_position(sample), seat, self._weights)
        ahead.play(action)
        rivals = [
            ahead.worth(rival) if rival < self._rules.sitters else self.forecast(ahead.state, rival)
            for rival in ahead.state.rivals(seat)
        ]
        return ahead.worth(seat) - self._search["rivals' worth"] * sum(rivals, 0.0) / max(len(rivals), 1)

    def prospects(self, state: State, seat: int) -> Features:
        return prospects(_position(state), seat)

    def adviser(self) -> DinoGenicsAdviser:
        return DinoGenicsAdviser(self._weights, DinoGenicsJudge(self._rules, UNTRAINED))

    def time_left(self, state: State) -> float:
        return time_left(_position(state))

    def reason(self, sample: State, seat: int, action: int) -> str:
        return reason(_position(sample), seat, action, self._weights)


JUDGE: Final = Trainable(DinoGenicsJudge, TABLES, sets_for)


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state
