"""Which actions `strong` compares, and how many playouts a decision can afford."""

from paddock.engine.judge import Plan
from paddock.games.outback.judge import weights
from paddock.games.outback.judge.moves import best_outcome
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.sketch import Sketch
from paddock.games.outback.rules import action_tiles, placing, turns
from paddock.games.outback.rules.position import Position


def plan(outlook: Outlook, state: Position, seat: int, actions: list[int], ratings: list[float]) -> Plan:
    rules, (step, _, _) = state.rules, state.frames()[-1]
    rating = dict(zip(actions, ratings, strict=True))
    order = sorted(actions, key=lambda action: -rating[action])
    if step is turns.TURN:
        claims = [action for action in order if rules.claim <= action < rules.lift]
        plays = [action for action in order if action < rules.claim]
        draws = [action for action in order if action == rules.draw]
        chosen = claims[: weights.CLAIMS] + plays[: weights.PLAYS] + draws
        return Plan(chosen, _playouts(state, weights.TURN_WORK))
    if step is action_tiles.SWAP_FIRST:
        # Either tile of a pair leads to the same swap.
        board = Sketch(outlook, state)
        pairs = {frozenset(best_outcome(board, state, seat, action)): action for action in order[::-1]}
        order = [action for action in order if action in pairs.values()]
    chosen = [a for a in order[: weights.CHOICES] if rating[a] >= rating[order[0]] - weights.WITHIN]
    if rules.keep in actions and rules.keep not in chosen:
        chosen.append(rules.keep)
    uses = [
        rules.tiles.actions[args[0]].times for step, _, args in state.frames() if step is action_tiles.USE
    ]
    decisions = max(uses, default=1) * (1 if step in (placing.PLACE, action_tiles.REMOVE) else 2)
    return Plan(chosen, _playouts(state, weights.TILE_WORK / decisions), weights.TRUST)


def _playouts(state: Position, work: float) -> int:
    """A playout's work is its turns, and a few more to set it up, times the tokens that each must weigh."""
    rules = state.rules
    turns_left = len(state.empty) + sum(state.tokens) + weights.SET_UP_TURNS
    return round(work / turns_left / (rules.tokens * rules.players))
