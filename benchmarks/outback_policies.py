"""Ways to play Outback Crossing that a balanced box should not reward."""

from functools import cache
from typing import Final

from benchmarks.policies import Policy
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.games.outback.judge import JUDGE
from paddock.games.outback.judge.moves import claims_after_lifting, outcomes
from paddock.games.outback.judge.outlook import Outlook, outlook_of
from paddock.games.outback.judge.weights import URGENT
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.turns import TURN
from paddock.titles.judge import Judge

GREEDY_CLAIM: Final = 6
# The promise, in empty rows, for which a saved token waits.
PATIENCE: Final = 1.6


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state


def _is_turn(state: Position) -> bool:
    return state.frames()[-1][0] is TURN


def _claims(state: Position, actions: list[int]) -> list[int]:
    return [action for action in actions if state.rules.claim <= action < state.rules.lift]


def _is_end_near(state: Position, seat: int) -> bool:
    """As `normal` has it: there is about one turn to spare for the tokens that are left."""
    return len(state.empty) <= (state.tokens[seat] + 1) * state.rules.players


def _outlook(game: Outback) -> Outlook:
    return outlook_of(game.tiles, game.players)


class Random(Policy):
    """Picks a kind of move, and then one of that kind. The level `random` would seldom draw."""

    def allowed(self, sample: State, seat: int, actions: list[int]) -> list[int]:
        kinds: dict[str, list[int]] = {}
        for action in actions:
            kinds.setdefault(sample.game.actions[action].split()[0], []).append(action)
        return [self._random.choice(self._random.choice(list(kinds.values())))]


class Greedy(Policy):
    """Goes by its present points, less the mean of its rivals'. It draws unless its Hold tile gains."""

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return [self._gain(_position(sample), seat, action) for action in actions]

    def _gain(self, state: Position, seat: int, action: int) -> float:
        rules = state.rules
        if action >= rules.draw:
            return 0.01
        if action >= rules.lift:
            spot = action - rules.lift
            best = max(state.score_at(other).total for other in claims_after_lifting(state, seat, spot))
            return best - state.score_at(spot).total
        if action >= rules.claim:
            points = state.score_at(action - rules.claim).total
            return points + (URGENT if points >= GREEDY_CLAIM or _is_end_near(state, seat) else -URGENT)
        outlook, shares = _outlook(rules), {seat: 1.0}
        return max(
            sum(
                (outlook.score(state, spot, changes).total - state.score_at(spot).total)
                * shares.get(state.owners[spot], -1 / (rules.players - 1))
                for spot in outlook.spots(changes)
                if state.owners[spot] != NOBODY
            )
            for changes in outcomes(state, seat, action)
        )


class _Timing(Policy):
    """Claims the best spot when the end is near or `is_due` says so, and at no other time."""

    def is_due(self, state: Position, seat: int, promise: float) -> bool:
        """`promise` is the best spot's, in empty rows."""
        raise NotImplementedError

    def allowed(self, sample: State, seat: int, actions: list[int]) -> list[int]:
        state = _position(sample)
        if not _is_turn(state) or not (claims := _claims(state, actions)):
            return actions
        outlook = _outlook(state.rules)
        best = max(outlook.promise(state, action - state.rules.claim) for action in claims)
        if _is_end_near(state, seat) or self.is_due(state, seat, best / outlook.empty_row):
            return claims
        return [action for action in actions if action not in claims]


class ClaimsAtOnce(_Timing):
    def is_due(self, state: Position, seat: int, promise: float) -> bool:
        return True


class SavesAllButOne(_Timing):
    """Claims with its first token at once, and saves the others for a trail that promises much."""

    def is_due(self, state: Position, seat: int, promise: float) -> bool:
        return state.tokens[seat] == state.rules.tokens or promise >= PATIENCE


class SavesAll(_Timing):
    def is_due(self, state: Position, seat: int, promise: float) -> bool:
        return False


@cache
def _judge_without_all_different(game: Outback) -> Judge:
    twin = Outback(game.title, game.box, game.options)
    twin.tiles.all_different = 0
    return JUDGE(twin)


class IgnoresAllDifferent(Policy):
    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return _judge_without_all_different(_position(sample).rules).rate(sample, seat, actions)
