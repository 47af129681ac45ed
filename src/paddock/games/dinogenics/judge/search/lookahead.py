"""Playing on for a few turns, to the end of the season at most.

Every seat takes the move that looks best at once. As in a trial, what can be expected of a draw stands in
for the draw, so that playouts differ by little but the rivals' hands.
"""

from typing import Final

from paddock.games.dinogenics.dino.play import carry_out
from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.moves import try_turn
from paddock.games.dinogenics.judge.trials import Trial, Trials
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.seasons import SEASON
from paddock.games.dinogenics.rules.season.turns import NEXT_TURN, TURN
from paddock.games.dinogenics.rules.season.upkeep import CLOSE
from paddock.kit.extras import Weights, weigh

# The turns of all seats that a playout may take. It always takes whole rounds.
TURNS: Final = 8
MOST_ROUNDS: Final = 4


def _floor(state: Position) -> int:
    """The frames that will be left once all that is under way is done."""
    frames = state.frames()
    for at in range(len(frames), 0, -1):
        if frames[at - 1][0] in (TURN, NEXT_TURN, CLOSE, SEASON):
            return at
    return 0


def _rounds_ahead(state: Position) -> int:
    return min(max(TURNS // state.rules.players, 1), MOST_ROUNDS)


def turns_ahead(state: Position) -> int:
    """About how many turns a playout takes, which is what it costs."""
    rounds = _rounds_ahead(state)
    return max(sum([min(park.workers, rounds) for park in state.parks]), 1)


class Lookahead:
    """One playout, from the point of view of a seat."""

    def __init__(self, state: Position, seat: int, weights: Weights) -> None:
        self.state, self._seat, self._weights = state, seat, weights
        # What each seat can expect of the draws and dice that have been skipped.
        self._skipped = [0.0] * state.rules.players
        is_out = state.turn == seat and all(step is not TURN for step, _, _ in state.frames())
        self._last_workers = state.parks[seat].workers + is_out - _rounds_ahead(state)

    def play(self, action: int) -> None:
        trials = self._trials(self._seat)
        self._follow(trials, trials.attempt(Trial(self.state, {}), action))
        while frames := self.state.frames():
            step, seat, args = frames[-1]
            if step is NEXT_TURN:
                frames.pop()
                step.run(self.state, seat, args)
            elif step is not TURN or (seat == self._seat and self._is_far_enough()):
                return
            elif seat >= self.state.rules.sitters:
                self._automate()
            else:
                self._take_turn(seat)

    def worth(self, seat: int) -> float:
        outlook = Outlook(self.state, seat, self._weights, as_it_stands=True)
        return weigh(Appraisal(outlook).features(self.state), outlook.weights) + self._skipped[seat]

    def _is_far_enough(self) -> bool:
        return self.state.parks[self._seat].workers <= self._last_workers

    def _trials(self, seat: int) -> Trials:
        return Trials(Appraisal(Outlook(self.state, seat, self._weights)))

    def _take_turn(self, seat: int) -> None:
        trials = self._trials(seat)
        tried = try_turn(trials, TURN.legal(self.state, seat, (0,)))
        self._follow(trials, max(tried.values(), key=lambda trial: trial.worth))

    def _automate(self) -> None:
        frames, sitters = self.state.frames(), self.state.rules.sitters
        while frames[-1][1] >= sitters:
            step, seat, args = frames.pop()
            carry_out(self.state, step, seat, args)
        if _floor(self.state) < len(frames):
            self._follow(self._trials(self._seat), Trial(self.state, {}))

    def _follow(self, trials: Trials, trial: Trial) -> None:
        trial = trials.finish(trial, _floor(trial.state))
        outlook = trials.appraisal.outlook
        self._skipped[outlook.seat] += weigh(trial.expected, outlook.weights)
        self.state = trial.state
