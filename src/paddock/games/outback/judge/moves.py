"""What an action does to the tiles on the board."""

from paddock.games.outback.judge.outlook import Changes
from paddock.games.outback.judge.sketch import Sketch
from paddock.games.outback.rules import action_tiles, placing, turns
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position


def outcomes(state: Position, seat: int, action: int) -> list[Changes]:
    """The changes to the board, for each way to finish what the action begins. None if no tile moves."""
    rules, cells = state.rules, state.cells
    step, _, args = state.frames()[-1]
    if action >= rules.claim:
        return []
    if step is turns.TURN:
        return [{action - rules.play: state.zones.kinds(rules.hold[seat])[0]}]
    if step is placing.PLACE:
        return [{action: state.zones.kinds(rules.drawn[seat])[0]}]
    if step is action_tiles.MOVE_FROM:
        start = action - rules.move
        return [{start: EMPTY, end: cells[start]} for end in state.empty]
    if step is action_tiles.MOVE_TO:
        start = step.field(args, "picked")
        return [{start: EMPTY, action: cells[start]}]
    if step is action_tiles.REMOVE:
        return [{action - rules.remove: EMPTY}]
    one = action - rules.swap
    others = state.occupied() if step is action_tiles.SWAP_FIRST else [step.field(args, "picked")]
    return [{one: cells[other], other: cells[one]} for other in others if cells[other] != cells[one]]


def best_outcome(board: Sketch, state: Position, seat: int, action: int) -> Changes:
    return max(outcomes(state, seat, action), key=lambda changes: board.gain(seat, changes))


def claims_after_lifting(state: Position, seat: int, spot: int) -> list[int]:
    """The spots to which the token could go."""
    state.lift_token(spot)
    spots = [action - state.rules.claim for action in state.claims(seat)]
    state.put_token(spot, seat)
    return spots
