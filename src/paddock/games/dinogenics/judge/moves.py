"""Which moves of a decision are tried, and how far."""

from typing import Final

from paddock.games.dinogenics.judge.features.fencing import needs_works
from paddock.games.dinogenics.judge.features.timing import timing
from paddock.games.dinogenics.judge.trials import Trial, Trials
from paddock.games.dinogenics.judge.weights import UNCONSIDERED
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.kit.extras import weigh

# How many of the best moves get a closer look.
SHORTLIST: Final = 3
# What a move must gain to be better than leaving things alone.
TRIFLE: Final = 1e-3


def try_answers(trials: Trials, actions: list[int]) -> dict[int, Trial]:
    """Try each answer. The best few, and of each verb, go to the end: a sale may pay for a hotel."""
    state = trials.appraisal.outlook.state
    acts = state.rules.acts
    tried = {action: trials.attempt(Trial(state, {}), action) for action in actions}
    ranked = sorted(actions, key=lambda action: -tried[action].worth)
    best_of_verb = {acts.verbs[action]: action for action in reversed(ranked)}
    ends = {}
    for action in dict.fromkeys([*ranked[:SHORTLIST], *best_of_verb.values()]):
        first = tried[action].worth
        ends[action] = trials.finish(tried[action], len(state.frames()) - 1)
        # Of two orders that end alike, the one that gains sooner is safer.
        ends[action].worth += TRIFLE * (action in (acts.done, acts.no)) + first * TRIFLE**2
    return ends


def try_turn(trials: Trials, actions: list[int]) -> dict[int, Trial]:
    outlook = trials.appraisal.outlook
    rules, acts, start = outlook.rules, outlook.rules.acts, Trial(outlook.state, {})
    if acts.works in actions and needs_works(outlook.state, outlook.seat):
        return {acts.works: trials.attempt(start, acts.works)}
    tried = {}
    direct = [acts.worker + place.number for place in rules.parts.direct]
    # Locations that borrow another's action come last, to reuse what is known of the others.
    for action in sorted(actions, key=lambda action: action not in direct):
        if acts.verbs[action] in ("worker", "share", "rest"):
            tried[action] = trials.attempt(start, action)
            if acts.verbs[action] == "worker":
                trials.visits[action - acts.worker] = tried[action].worth
            _add_timing(trials, tried[action], action)
    best = sorted(tried, key=lambda action: -tried[action].worth)[:SHORTLIST]
    for action in actions:
        if acts.verbs[action] == "use":
            token = rules.parts.tokens[action - acts.use]
            if token.modifiers or rules.values.tokens[token.id].timing == "before":
                tried[action] = _try_token(trials, action, best, actions)
    return tried


def _try_token(trials: Trials, use: int, best: list[int], usual: list[int]) -> Trial:
    """A strengthening token, worth the best of the best moves and those it opens. Others are used later."""
    outlook, acts = trials.appraisal.outlook, trials.appraisal.outlook.rules.acts
    used = trials.attempt(Trial(outlook.state, {}), use)
    moves = [a for a in TURN.legal(used.state, outlook.seat, (0,)) if a in best or a not in usual]
    moves = [a for a in moves if acts.verbs[a] != "share" or acts.worker + a - acts.share not in usual]
    token = outlook.rules.parts.tokens[use - acts.use]
    kept = trials.appraisal.effects.token(token) * min(outlook.workers, 2) / 2
    used.expect("token kept", -kept)
    tried = [_add_timing(trials, trials.attempt(used, action), action) for action in moves]
    if not tried:
        used.worth = UNCONSIDERED
        return used
    chosen = max(tried, key=lambda trial: trial.worth)
    chosen.worth -= TRIFLE
    return chosen


def _add_timing(trials: Trials, trial: Trial, action: int) -> Trial:
    outlook, acts = trials.appraisal.outlook, trials.appraisal.outlook.rules.acts
    if acts.verbs[action] == "worker":
        trial.timing = timing(outlook, outlook.rules.parts.places[action - acts.worker])
        trial.worth += weigh(trial.timing, outlook.weights)
    return trial
