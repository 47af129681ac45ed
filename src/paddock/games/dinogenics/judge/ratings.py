"""Rates the moves of one decision: by habit where there is one, and otherwise by trying them."""

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.habits import rate_by_habit
from paddock.games.dinogenics.judge.moves import try_answers, try_turn
from paddock.games.dinogenics.judge.trials import Trials
from paddock.games.dinogenics.judge.weights import UNCONSIDERED
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.kit.extras import Weights


def rate(sample: Position, seat: int, actions: list[int], weights: Weights) -> list[float]:
    appraisal, frame = Appraisal(Outlook(sample, seat, weights)), sample.frames()[-1]
    ratings = rate_by_habit(appraisal, sample, frame, actions)
    if ratings is not None:
        return ratings
    tried = (try_turn if frame[0] is TURN else try_answers)(Trials(appraisal), actions)
    return [tried[action].worth if action in tried else UNCONSIDERED for action in actions]
