"""Trials that end where a sample would have to make something up, so that a hint says only what is sure."""

from typing import Final

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.trials import Trial, Trials
from paddock.kit.extras import Frame

# Steps that turn up what the seat can't know beforehand.
REVEALING: Final = ("spy", "refresh", "restock", "foresee", "sighting")


class SureTrials(Trials):
    def __init__(self, appraisal: Appraisal) -> None:
        super().__init__(appraisal)
        self.has_chosen = False

    def _decide(self, trial: Trial, frame: Frame) -> Trial:
        step, seat, args = frame
        if step.name in REVEALING or (seat != self._seat and step.name in ("discard", "pass-card")):
            trial.state.frames().clear()
            return trial
        if step.name == "reroll":
            trial.state.frames().pop()
            return trial
        self.has_chosen |= len(step.legal(trial.state, seat, args)) > 1
        return super()._decide(trial, frame)

    def _foresee(self, trial: Trial, frame: Frame) -> bool:
        step, _, _ = frame
        if step.name in REVEALING:
            trial.state.frames().clear()
            return True
        return super()._foresee(trial, frame)

    def _roll(self, trial: Trial) -> Trial:
        rolled = Trials(self.appraisal).finish(trial.copy(), len(trial.state.frames()) - 1)
        trial.expect("luck", rolled.worth - self.rated(trial).worth)
        step, _, _ = trial.state.frames()[-1]
        trial.rolls += (step.name,)
        trial.state.frames().clear()
        return trial
