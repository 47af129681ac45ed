"""Rates the moves of one decision: by habit where there is one, and otherwise by trying them."""

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.habits import rate_by_habit
from paddock.games.dinogenics.judge.moves import try_answers, try_turn
from paddock.games.dinogenics.judge.trials import Trial, Trials
from paddock.games.dinogenics.judge.weights import UNCONSIDERED
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.kit.extras import Features, Weights, in_points


def rate(sample: Position, seat: int, actions: list[int], weights: Weights) -> list[float]:
    appraisal = Appraisal(Outlook(sample, seat, weights))
    ratings = rate_by_habit(appraisal, sample, sample.frames()[-1], actions)
    if ratings is not None:
        return ratings
    tried = _try(Trials(appraisal), actions)
    return [tried[action].worth if action in tried else UNCONSIDERED for action in actions]


def terms(sample: Position, seat: int, actions: list[int], weights: Weights) -> list[Features]:
    """The parts of each rating, in points."""
    appraisal = Appraisal(Outlook(sample, seat, weights))
    ratings = rate_by_habit(appraisal, sample, sample.frames()[-1], actions)
    if ratings is not None:
        return [{"habit": float(rating)} for rating in ratings]
    trials = Trials(appraisal)
    tried = _try(trials, actions)
    return [_terms_of(trials, tried.get(action)) for action in actions]


def _try(trials: Trials, actions: list[int]) -> dict[int, Trial]:
    is_sending = trials.appraisal.outlook.state.frames()[-1][0] is TURN
    return try_turn(trials, actions) if is_sending else try_answers(trials, actions)


def _terms_of(trials: Trials, trial: Trial | None) -> Features:
    if trial is None or trial.worth == UNCONSIDERED:
        return {"not considered": UNCONSIDERED}
    found = in_points(trials.features(trial) | trial.timing, trials.appraisal.outlook.weights)
    return found | {"tie-break": trial.worth - sum(found.values())}
