"""Judges Outback Crossing by the points that each trail is expected to score in the end."""

from paddock.engine.judge import Features, Judge
from paddock.engine.state import State
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.prospects import prospects, time_left
from paddock.games.outback.judge.ratings import easy, normal
from paddock.games.outback.judge.wording import Reasons
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position


class OutbackJudge(Judge):
    def __init__(self, game: Outback) -> None:
        self._outlook = Outlook(game.tiles)

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return [normal(self._outlook, _position(sample), seat, action) for action in actions]

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return [easy(self._outlook, _position(sample), seat, action) for action in actions]

    def prospects(self, state: State, seat: int) -> Features:
        return prospects(self._outlook, _position(state), seat)

    def time_left(self, state: State) -> float:
        return time_left(_position(state))

    def reason(self, sample: State, seat: int, action: int) -> str:
        return Reasons(self._outlook, _position(sample), seat).of(action)


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state
