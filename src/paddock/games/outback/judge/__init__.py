"""Judges Outback Crossing by the points that each trail is expected to score in the end."""

from typing import Final

from paddock.games.outback.judge.lookahead import Lookahead, examples
from paddock.games.outback.judge.outlook import outlook_of
from paddock.games.outback.judge.plans import finalists, playouts, shortlist
from paddock.games.outback.judge.playouts import luck_of
from paddock.games.outback.judge.prospects import prospects, time_left
from paddock.games.outback.judge.ratings import Normal, easy
from paddock.games.outback.judge.sketch import Sketch
from paddock.games.outback.judge.weights import LEADS, NORMAL
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position
from paddock.games.outback.text.advice import OutbackAdviser
from paddock.games.outback.text.reasons import Reasons
from paddock.kit import Judge, State
from paddock.kit.extras import Features, Plan, Tables, Trainable, WeightTable


class OutbackJudge(Judge):
    def __init__(self, game: Outback, tables: Tables) -> None:
        self._outlook = outlook_of(game.tiles, game.players)
        self._normal = Normal(self._outlook, tables["normal"])
        self._lookahead = Lookahead(game, tables)

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        state = _position(sample)
        return self._normal.rate(Sketch(self._outlook, state), state, seat, actions)

    def terms(self, sample: State, seat: int, actions: list[int]) -> list[Features]:
        state = _position(sample)
        board = Sketch(self._outlook, state)
        return [self._normal.terms(board, state, seat, action) for action in actions]

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return [easy(self._outlook, _position(sample), seat, action) for action in actions]

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        state, estimates = _position(sample), {}
        for action in shortlist(Sketch(self._outlook, state), state, seat, actions, ratings):
            playout = self._lookahead.start(state.clone(), seat)
            # The position as it stands is a fairer guide to a draw than any one tile.
            if action != state.rules.draw:
                playout.finish_turn(action)
            estimates[action] = self._lookahead.estimate(playout)
        return Plan(finalists(state, estimates, self._outlook.empty_row), playouts(state))

    def playout(self, sample: State, seat: int, action: int) -> float:
        return self._lookahead.lead(_position(sample), seat, action)

    def luck(self, before: Position, seat: int, action: int, after: Position) -> float:
        """The points of lead that chance gave the seat in this move."""
        return self._lookahead.weigh(luck_of(self._lookahead.surveys, after, seat, action, before.spent))

    def prospects(self, state: State, seat: int) -> Features:
        return prospects(self._outlook, _position(state), seat)

    def adviser(self) -> OutbackAdviser:
        return OutbackAdviser(self._outlook)

    def time_left(self, state: State) -> float:
        return time_left(_position(state))

    def reason(self, sample: State, seat: int, action: int) -> str:
        return Reasons(self._outlook, _position(sample), seat).of(action)


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state


def _luck(before: Position, seat: int, action: int, after: Position) -> list[float]:
    judge, luck = before.game.judge, [0.0] * before.rules.players
    assert isinstance(judge, OutbackJudge)
    luck[seat] = judge.luck(before, seat, action, after)
    return luck


JUDGE: Final = Trainable(
    OutbackJudge,
    {"normal": WeightTable(NORMAL), "leads": WeightTable(LEADS, level="strong", examples=examples)},
    luck=_luck,
)
