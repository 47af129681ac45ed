"""Rates the moves of DinoGenics for bots, by the named features of the position that each leads to."""

from typing import Final

from paddock.engine.judge import Features, Judge, Weights
from paddock.engine.state import State
from paddock.games.dinogenics.judge.appraisal import Appraisal
from paddock.games.dinogenics.judge.fencing import needs_works
from paddock.games.dinogenics.judge.habits import rate_by_habit
from paddock.games.dinogenics.judge.outlook import Outlook
from paddock.games.dinogenics.judge.prospects import prospects, time_left
from paddock.games.dinogenics.judge.reasons import reason
from paddock.games.dinogenics.judge.trials import Trial, Trials
from paddock.games.dinogenics.judge.weights import SHORT_SIGHTED, UNCONSIDERED, WEIGHTS
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.position import Position
from paddock.games.dinogenics.rules.turns import TURN

# How many of the best moves get a closer look.
SHORTLIST: Final = 3
# What a move must gain to be better than leaving things alone.
TRIFLE: Final = 1e-3


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state


class DinoGenicsJudge(Judge):
    def __init__(self, game: DinoGenics, weights: Weights = WEIGHTS) -> None:
        self._rules = game
        self._weights = weights

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._rate(_position(sample), seat, actions, self._weights)

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._rate(_position(sample), seat, actions, SHORT_SIGHTED)

    def prospects(self, state: State, seat: int) -> Features:
        return prospects(_position(state), seat)

    def time_left(self, state: State) -> float:
        return time_left(_position(state))

    def reason(self, sample: State, seat: int, action: int) -> str:
        return reason(_position(sample), seat, action)

    def _rate(self, sample: Position, seat: int, actions: list[int], weights: Weights) -> list[float]:
        appraisal, frame = Appraisal(Outlook(sample, seat, weights)), sample.frames()[-1]
        ratings = rate_by_habit(appraisal, sample, frame, actions)
        if ratings is not None:
            return ratings
        rate = self._rate_turn if frame[0] is TURN else self._rate_answers
        worths = rate(appraisal, actions)
        return [worths.get(action, UNCONSIDERED) for action in actions]

    def _rate_answers(self, appraisal: Appraisal, actions: list[int]) -> dict[int, float]:
        """The best few, and the best of each verb, are followed to the end: a sale may pay for a hotel."""
        acts, state, trials = self._rules.acts, appraisal.outlook.state, Trials(appraisal)
        tried = {action: trials.attempt(Trial(state, {}), action) for action in actions}
        ranked = sorted(actions, key=lambda action: -tried[action].worth)
        best_of_verb = {acts.verbs[action]: action for action in reversed(ranked)}
        worths = {}
        for action in dict.fromkeys([*ranked[:SHORTLIST], *best_of_verb.values()]):
            first = tried[action].worth
            worths[action] = trials.finish(tried[action], len(state.frames()) - 1).worth
            # Of two orders that end alike, the one that gains sooner is safer.
            worths[action] += TRIFLE * (action in (acts.done, acts.no)) + first * TRIFLE**2
        return worths

    def _rate_turn(self, appraisal: Appraisal, actions: list[int]) -> dict[int, float]:
        acts, outlook, trials = self._rules.acts, appraisal.outlook, Trials(appraisal)
        if acts.works in actions and needs_works(outlook.state, outlook.seat):
            return {acts.works: 0.0}
        start, worths = Trial(outlook.state, {}), {}
        direct = [acts.worker + place.number for place in self._rules.parts.direct]
        # Locations that borrow another's action come last, to reuse what is known of the others.
        for action in sorted(actions, key=lambda action: action not in direct):
            if acts.verbs[action] in ("worker", "share", "rest"):
                worths[action] = trials.attempt(start, action).worth
                if acts.verbs[action] == "worker":
                    trials.visits[action - acts.worker] = worths[action]
        best = sorted(worths, key=lambda action: -worths[action])[:SHORTLIST]
        for action in actions:
            if acts.verbs[action] == "use":
                token = self._rules.parts.tokens[action - acts.use]
                if token.modifiers or self._rules.values.tokens[token.id].timing == "before":
                    worths[action] = self._rate_token(appraisal, trials, action, best, actions)
        return worths

    def _rate_token(
        self, appraisal: Appraisal, trials: Trials, use: int, best: list[int], usual: list[int]
    ) -> float:
        """A strengthening token, with the best moves and those that it opens. Others are used afterwards."""
        outlook, acts = appraisal.outlook, self._rules.acts
        used = trials.attempt(Trial(outlook.state, {}), use)
        moves = [a for a in TURN.legal(used.state, outlook.seat, ()) if a in best or a not in usual]
        moves = [a for a in moves if acts.verbs[a] != "share" or acts.worker + a - acts.share not in usual]
        kept = appraisal.effects.token(self._rules.parts.tokens[use - acts.use]) * min(outlook.workers, 2) / 2
        worth = max([trials.attempt(used, action).worth for action in moves], default=UNCONSIDERED)
        return worth - outlook.weights["token kept"] * kept - TRIFLE
