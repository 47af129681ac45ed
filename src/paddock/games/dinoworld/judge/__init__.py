"""Judges the moves and positions of Welcome to DinoWorld for bots, hints and reviews."""

from paddock.games.dinoworld.judge.lookahead import Lookahead
from paddock.games.dinoworld.judge.plans import plan
from paddock.games.dinoworld.judge.prospects import prospects, rounds_to_come
from paddock.games.dinoworld.judge.ratings import Rater
from paddock.games.dinoworld.judge.weights import DOUBTFUL_ROUNDS, SHORT_SIGHTED, WEIGHTS
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.text.advice import DinoWorldAdviser
from paddock.games.dinoworld.text.reasons import Reasons
from paddock.kit import Judge, State
from paddock.kit.extras import Features, Plan, Weights


class DinoWorldJudge(Judge):
    def __init__(self, game: DinoWorld, weights: Weights = WEIGHTS) -> None:
        self._weights = weights
        self._rater = Rater(game, weights)
        self._beginner = Rater(game, SHORT_SIGHTED)
        self._lookahead = Lookahead(game, self._rater, weights)

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._rater.rate(_position(sample), seat, actions)

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._beginner.rate(_position(sample), seat, actions)

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        return plan(self._lookahead, _position(sample), seat, actions, ratings)

    def playout(self, sample: State, seat: int, action: int) -> float:
        return self._lookahead.playout(_position(sample), seat, action)

    def prospects(self, state: State, seat: int) -> Features:
        return prospects(_position(state), seat, self._weights)

    def adviser(self) -> DinoWorldAdviser:
        return DinoWorldAdviser(self._weights)

    def time_left(self, state: State) -> float:
        if state.is_over:
            return 0.0
        position = _position(state)
        rounds = rounds_to_come(position, self._weights) + (0.0 if position.guarding else 0.5)
        return rounds / (rounds + DOUBTFUL_ROUNDS)

    def reason(self, sample: State, seat: int, action: int) -> str:
        return Reasons(_position(sample), seat, self._weights).of(action)


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state
