"""Judges Outback Crossing by the points that each trail is expected to score in the end."""

from typing import Final

from paddock.games.outback.judge.lookahead import Lookahead
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.plans import finalists, playouts, shortlist
from paddock.games.outback.judge.playout import Playout
from paddock.games.outback.judge.prospects import prospects, time_left
from paddock.games.outback.judge.ratings import easy, normal
from paddock.games.outback.judge.sketch import Memory, Sketch
from paddock.games.outback.judge.weights import ENDGAME, ENDGAME_HORIZON, HORIZON
from paddock.games.outback.rules.action_tiles import USE
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.turns import TURN
from paddock.games.outback.text.advice import OutbackAdviser
from paddock.games.outback.text.reasons import Reasons
from paddock.kit import Judge, State, Stream
from paddock.kit.extras import Features, Plan, fitted

PLAYOUTS: Final = Stream("playouts", ())
SEEDS: Final = range(2**28)


class OutbackJudge(Judge):
    def __init__(self, game: Outback) -> None:
        self._outlook = Outlook(game.tiles, game.players)
        self._memory = Memory()
        leads = fitted(game.title.folder, "duel" if game.players == 2 else "crowd", "leads.toml")
        self._lookahead = Lookahead(self._outlook, leads)

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        state = _position(sample)
        board = Sketch(self._outlook, state)
        return [normal(self._outlook, board, state, seat, action) for action in actions]

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return [easy(self._outlook, _position(sample), seat, action) for action in actions]

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        state, estimates = _position(sample), {}
        for action in shortlist(Sketch(self._outlook, state), state, seat, actions, ratings):
            # The position as it stands is a fairer guide to a draw than any one tile.
            is_draw = action == state.rules.draw
            playout = self._start(state, seat) if is_draw else self._after(state.clone(), seat, action)
            estimates[action] = self._lookahead.lead(playout, 0)
        return Plan(finalists(state, estimates, self._outlook.empty_row), playouts(state))

    def playout(self, sample: State, seat: int, action: int) -> float:
        state = _position(sample)
        turns = HORIZON if len(state.empty) > ENDGAME + 1 else ENDGAME_HORIZON
        return self._lookahead.lead(self._after(state, seat, action), turns)

    def _start(self, state: Position, seat: int) -> Playout:
        return Playout(self._outlook, self._memory, state, seat, state.chance.pick(PLAYOUTS, SEEDS))

    def _after(self, state: Position, seat: int, action: int) -> Playout:
        """The position at the end of the seat's turn."""
        if action == state.rules.draw:
            playout = self._start(state, seat)
            playout.take_turn(must_draw=True)
            return playout
        effect, uses = "", 0
        if under_way := state.action_under_way():
            # The playout takes over the action tile's other uses, so as to note their luck.
            tile, uses = under_way
            effect = state.rules.tiles.actions[tile].effect
            frames = state.frames()
            frames[frames.index(USE.frame(seat, tile, uses))] = USE.frame(seat, tile, 0)
        state.apply(seat, action)
        while not state.is_over and state.frames()[-1][0] is not TURN:
            self.play_on(state, seat)
        playout = self._start(state, seat)
        playout.finish_turn(effect, uses)
        return playout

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
