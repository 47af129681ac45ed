"""Which actions `strong` compares, and how many playouts a decision can afford."""

from typing import Final

from paddock.games.outback.judge.lookahead import ENDGAME
from paddock.games.outback.judge.moves import best_outcome
from paddock.games.outback.judge.sketch import Sketch
from paddock.games.outback.rules import action_tiles, placing, turns
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import closest

# `strong` estimates so many actions, and plays out the best few of those that are close, in empty rows.
SCREENED: Final = 12
FINALISTS: Final = 4
CLOSE: Final = 0.25
CLOSE_AT_THE_END: Final = 0.8
# A whole turn's playouts, times the cells of all the trails that can be claimed.
WORK: Final = 11_000


def shortlist(
    board: Sketch, state: Position, seat: int, actions: list[int], ratings: list[float]
) -> list[int]:
    """The actions that deserve an estimate."""
    rules, step = state.rules, state.frames()[-1][0]
    order = [actions[at] for at in sorted(range(len(actions)), key=lambda at: -ratings[at])]
    if step is action_tiles.SWAP_FIRST:
        # Either tile of a pair leads to the same swap.
        pairs = {frozenset(best_outcome(board, state, seat, action)): action for action in order[::-1]}
        order = [action for action in order if action in pairs.values()]
    tiles = [action for action in order if action < rules.claim]
    tokens = [action for action in order if rules.claim <= action < rules.draw]
    most = SCREENED // 2 if step is turns.TURN else SCREENED
    return tiles[:most] + tokens[:most] + [action for action in order if action >= rules.draw]


def finalists(state: Position, estimates: dict[int, float], unit: float) -> list[int]:
    """The actions whose estimates are too close to the best to call. A draw's is rough, so it stays."""
    close = closest(estimates, FINALISTS, unit * (CLOSE if len(state.empty) > ENDGAME else CLOSE_AT_THE_END))
    draw = state.rules.draw
    return [*close[: FINALISTS - 1], draw] if draw in estimates and draw not in close else close


def playouts(state: Position) -> int:
    """The playouts for this decision. Half of a turn's come before the draw, and the rest are shared."""
    rules, step = state.rules, state.frames()[-1][0]
    decisions = 1 if step in (turns.TURN, placing.PLACE, action_tiles.REMOVE) else 2
    if under_way := state.action_under_way():
        tile, _ = under_way
        decisions *= rules.tiles.actions[tile].times
    # A playout's cost grows with the tiles on claimed trails.
    return round(WORK / 2 / decisions / (rules.tokens * rules.players * rules.grid.size))
