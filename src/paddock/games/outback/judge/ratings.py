"""How `easy` and `normal` rate actions, without a search."""

from paddock.games.outback.judge.moves import claims_after_lifting, outcomes
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.sketch import Sketch, best_gains
from paddock.games.outback.judge.weights import EASY, EASY_HOLD, URGENT
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.turns import TURN
from paddock.kit.extras import Features, Weights, weigh


class Normal:
    """Rates an action by the change in expected final points: the seat's, less the mean of its rivals'."""

    def __init__(self, outlook: Outlook, weights: Weights) -> None:
        self._spite = weights["rivals' trails"]
        self._action_tile = weights["action tiles"] * outlook.empty_row
        self._hold = weights["hold tile"]
        self._patience = weights["patience"] * outlook.empty_row
        self._early_patience = weights["early patience"] * outlook.empty_row

    def rate(self, board: Sketch, state: Position, seat: int, actions: list[int]) -> list[float]:
        return [
            max([board.gain(seat, changes, self._spite) for changes in outcomes(state, seat, action)])
            if action < state.rules.claim
            else sum(self.terms(board, state, seat, action).values(), 0.0)
            for action in actions
        ]

    def terms(self, board: Sketch, state: Position, seat: int, action: int) -> Features:
        rules = state.rules
        if action < rules.claim:
            best = max(outcomes(state, seat, action), key=lambda way: board.gain(seat, way, self._spite))
            own = board.gain(seat, best, 0.0)
            return {"own trails": own, "rivals' trails": board.gain(seat, best, self._spite) - own}
        if action == rules.draw:
            return {"average animal": _average_draw(board, seat), "action tiles": self.action_worth(state)}
        if action == rules.keep:
            return {"hold tile": self.hold_worth(_average_draw(board, seat))}
        if action == rules.pass_:
            return {}
        if action >= rules.lift:
            spot = action - rules.lift
            promise = max([board.promise(other) for other in claims_after_lifting(state, seat, spot)])
            return {"trail claimed": promise, "trail given up": -board.promise(spot)}
        promise = board.promise(action - rules.claim)
        if state.frames()[-1][0] is not TURN:
            return {"trail claimed": promise}
        is_due = self.is_time_to_claim(state, seat, promise)
        return {"trail claimed": promise, "time to claim": URGENT if is_due else -URGENT}

    def is_time_to_claim(self, state: Position, seat: int, promise: float) -> bool:
        tokens = state.tokens[seat]
        if len(state.empty) <= (tokens + 1) * state.rules.players:
            return promise > 0
        return promise >= (self._patience if tokens == 1 else self._early_patience)

    def hold_worth(self, average_draw: float) -> float:
        return self._hold * average_draw

    def action_worth(self, state: Position) -> float:
        """What the chance of an action tile adds to a draw."""
        bag, wild = state.zones.contents(state.rules.bag), state.rules.tiles.wild
        return self._action_tile * len([tile for tile in bag if tile > wild]) / max(len(bag), 1)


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


def _average_draw(board: Sketch, seat: int) -> float:
    return board.average(best_gains(board.placings(seat)))
