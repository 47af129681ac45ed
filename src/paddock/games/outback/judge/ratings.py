"""How `easy` and `normal` rate actions, without a search."""

from paddock.games.outback.judge.moves import claims_after_lifting, outcomes
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.sketch import Sketch, best_gains
from paddock.games.outback.judge.weights import EASY, EASY_HOLD, HOLD_WORTH, PATIENCE, URGENT
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.turns import TURN
from paddock.kit.extras import weigh


def normal(outlook: Outlook, board: Sketch, state: Position, seat: int, action: int) -> float:
    """The change in expected final points: the seat's, less the mean of its rivals'."""
    rules = state.rules
    if action < rules.claim:
        return max([board.gain(seat, changes) for changes in outcomes(state, seat, action)])
    if action == rules.draw:
        return _average_draw(board, state, seat)
    if action == rules.keep:
        return HOLD_WORTH * _average_draw(board, state, seat)
    if action == rules.pass_:
        return 0.0
    if action >= rules.lift:
        spot = action - rules.lift
        best = max(board.promise(other) for other in claims_after_lifting(state, seat, spot))
        return best - board.promise(spot)
    promise = board.promise(action - rules.claim)
    if state.frames()[-1][0] is not TURN:
        return promise
    is_due = promise > 0 and _is_time_to_claim(outlook, state, seat, promise)
    return promise + URGENT if is_due else promise - URGENT


def easy(outlook: Outlook, state: Position, seat: int, action: int) -> float:
    """The points that the seat gains at once. It claims trails first, and pays no heed to its rivals."""
    rules = state.rules
    if action < rules.claim:
        return max([weigh(outlook.features(state, seat, c), EASY) for c in outcomes(state, seat, action)])
    if action >= rules.draw:
        return EASY_HOLD
    if action < rules.lift:
        return URGENT + _at_a_glance(outlook, state, action - rules.claim)
    spot = action - rules.lift
    best = max(_at_a_glance(outlook, state, other) for other in claims_after_lifting(state, seat, spot))
    return best - _at_a_glance(outlook, state, spot)


def _at_a_glance(outlook: Outlook, state: Position, spot: int) -> float:
    points = float(outlook.score(state, spot).total)
    return weigh({"points": points, "promise": outlook.promise(state, spot)}, EASY)


def _is_time_to_claim(outlook: Outlook, state: Position, seat: int, promise: float) -> bool:
    rules, tokens = state.rules, state.tokens[seat]
    if tokens > 1 or len(state.empty) <= (tokens + 1) * rules.players:
        return True
    return promise >= PATIENCE * outlook.empty_row


def _average_draw(board: Sketch, state: Position, seat: int) -> float:
    bag = [tile for tile in state.zones.contents(state.rules.bag) if tile in state.rules.tiles.animals]
    best = best_gains(board.placings(seat))
    return sum([best[tile] for tile in bag], 0.0) / len(bag) if bag else 0.0
