"""Trials that make the choices of a plan, so that a hint names only what the next hints will do."""

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.sure_trials import SureTrials
from paddock.games.dinogenics.judge.trials import Trial, turn_floor
from paddock.kit.extras import ASKS, Frame


class PlannedTrials(SureTrials):
    """Tries a plan once. Past its end the choices are the judge's."""

    def __init__(self, appraisal: Appraisal, plan: list[int]) -> None:
        super().__init__(appraisal)
        self._plan = plan.copy()

    def first(self) -> Trial:
        """The plan's first action, and all that it sets off."""
        return self.attempt(Trial(self.appraisal.outlook.state, {}), self._plan.pop(0))

    def whole(self) -> Trial:
        """The plan, to the end of the turn."""
        trial = self.first()
        while self._plan and trial.state.frames():
            trial = self.finish(trial, len(trial.state.frames()) - 1)
        return self.finish(trial, turn_floor(trial.state))

    def _decide(self, trial: Trial, frame: Frame) -> Trial:
        step, seat, args = frame
        legal = step.legal(trial.state, seat, args)
        if not self._plan or not legal or (len(legal) == 1 and step.mode != ASKS):
            return super()._decide(trial, frame)
        action = self._plan.pop(0)
        if seat != self._seat or action not in legal:
            self._plan.clear()
            return super()._decide(trial, frame)
        self.has_chosen |= len(legal) > 1
        trial.state.frames().pop()
        step.apply(trial.state, seat, args, action)
        return trial
