"""Judges Outback Crossing by the points that each trail is expected to score in the end."""

from typing import Final

from paddock.engine.judge import Features, Judge, Plan
from paddock.engine.state import State
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.plans import plan
from paddock.games.outback.judge.playout import Playout
from paddock.games.outback.judge.prospects import prospects, time_left
from paddock.games.outback.judge.ratings import easy, normal
from paddock.games.outback.judge.sketch import Sketch
from paddock.games.outback.judge.wording import Reasons
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.turns import TURN

SEEDS: Final = range(2**28)


class OutbackJudge(Judge):
    def __init__(self, game: Outback) -> None:
        self._outlook = Outlook(game.tiles, game.players)

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        state = _position(sample)
        board = Sketch(self._outlook, state)
        return [normal(self._outlook, board, state, seat, action) for action in actions]

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return [easy(self._outlook, _position(sample), seat, action) for action in actions]

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        return plan(self._outlook, _position(sample), seat, actions, ratings)

    def playout(self, sample: State, seat: int, action: int) -> float:
        state = _position(sample)
        rules = state.rules
        seed = state.chance.clone().pick(rules.bag.stream, SEEDS)
        if action != rules.draw:
            state.apply(seat, action)
            while not state.is_over and state.frames()[-1][0] is not TURN:
                self.play_on(state, seat)
        mover = seat if action == rules.draw else (seat + 1) % rules.players
        return Playout(self._outlook, state, seat, seed).lead(mover, must_draw=action == rules.draw)

    def prospects(self, state: State, seat: int) -> Features:
        return prospects(self._outlook, _position(state), seat)

    def time_left(self, state: State) -> float:
        return time_left(_position(state))

    def reason(self, sample: State, seat: int, action: int) -> str:
        return Reasons(self._outlook, _position(sample), seat).of(action)


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state
