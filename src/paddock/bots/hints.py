"""Hints, the cost of a move that was played, and who is likely to win."""

from collections.abc import Sequence
from math import exp, pi, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final, NamedTuple

from paddock.bots.search import ranked, rated
from paddock.engine.chance import seeded
from paddock.engine.state import State
from paddock.engine.undo import DraftedGame
from paddock.titles.find_offer import Offered, offered
from paddock.titles.judge import favourite, fitted

MOST_HINTS: Final = 3
# No gesture on a board takes more actions than this.
LONGEST_RUN: Final = 24
# Judges rate what they would never play further than this below the best.
OUT_OF_THE_QUESTION: Final = 1000.0
# The doubt, in points, of a game that has fitted none.
USUAL_DOUBT: Final = 10.0


class Advice(NamedTuple):
    """A recommended move, and the reason for it in words."""

    move: Offered
    reason: str


class Mistake(NamedTuple):
    """A move that had a better one. `cost` is in points of the seat's lead, with its standard `error`."""

    played: Offered
    better: Advice
    cost: float
    error: float


class Teacher:
    """Advises one seat at one decision, from samples alone."""

    def __init__(self, state: State, seat: int, names: Sequence[str], seed: int) -> None:
        self._luck = Random(seed)
        self._state, self._seat = state.sample(seat, self._luck.getrandbits(64)), seat
        self._judge = state.game.judge
        question = DraftedGame(self._state).question(seat)
        assert question is not None
        self._offers = state.game.title.board(state.game).offers(
            self._state.view(seat), seat, question, names
        )

    def gesture(self, actions: Sequence[str]) -> Offered:
        return offered(self._offers, actions)

    def hints(self, most: int = MOST_HINTS, budget: float = 1.0) -> list[Advice]:
        """The best moves, best first. With no budget there is no search."""
        state, seat = self._state, self._seat
        actions = state.for_bots(seat)
        if budget and len(actions) > 1:
            rating = ranked(state, seat, actions, self._luck, budget)
        else:
            rating = rated(state.clone(), seat, actions)
        order = list(rating)
        found: list[Advice] = []
        for action in order[: 2 * most]:
            if len(found) == most or (found and rating[action] < rating[order[0]] - OUT_OF_THE_QUESTION):
                break
            move = self.gesture(self._run_from(action))
            if all(sorted(move.actions) != sorted(other.move.actions) for other in found):
                found.append(Advice(move, self._judge.reason(*self._completing(state, move))))
        return found

    def mistake(self, played: Offered, samples: int, budget: float) -> Mistake | None:
        """How a move compares with the best, if that is another. What is done by hand is not judged."""
        if self._state.for_bots(self._seat) != self._state.legal(self._seat):
            return None
        better = self.hints(1, budget)[0]
        if sorted(better.move.actions) == sorted(played.actions):
            return None
        costs = []
        for _ in range(samples):
            sample = self._state.sample(self._seat, self._luck.getrandbits(64))
            best = self._judge.playout(*self._completing(sample, better.move))
            costs.append(best - self._judge.playout(*self._completing(sample, played)))
        return Mistake(played, better, fmean(costs), stdev(costs) / sqrt(samples))

    def _run_from(self, first: int) -> list[str]:
        """The action, and those that the judge would follow it with while they can still be undone."""
        seat, names = self._seat, self._state.game.actions
        drafted, run = DraftedGame(self._state), [names[first]]
        while len(run) < LONGEST_RUN:
            drafted, final = drafted.play(seat, run[-1:], confirms=False)
            if final:
                break
            run.append(names[favourite(self._judge, drafted.draft(seat).state.sample(seat, 0), seat)])
        return run

    def _completing(self, sample: State, move: Offered) -> tuple[State, int, int]:
        """The position before a gesture's last action, the seat, and that action."""
        state, seat = sample.clone(), self._seat
        for name in move.actions[:-1]:
            state.apply(seat, state.parse(seat, name))
        return state, seat, state.parse(seat, move.actions[-1])


def outlook(state: State) -> list[float]:
    """Each seat's chance of winning; or for a lone player, the expected score."""
    game, state = state.game, state.clone()
    # A forecast may roll. The state's own source could be a script, or give another figure each time.
    state.chance = seeded(0, "outlook")
    forecasts = [game.judge.forecast(state, seat) for seat in range(game.players)]
    if game.players == 1:
        return forecasts
    if state.is_over:
        winners = state.winners()
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]
    doubt = game.judge.tables.get("doubt") or fitted(game.title.folder, "doubt")
    first, last = doubt.get("start", USUAL_DOUBT) ** 2, doubt.get("end", USUAL_DOUBT) ** 2
    # The error of a lead is taken to be logistic, with the fitted variance.
    scale = sqrt(3 * max(last + (first - last) * game.judge.time_left(state), 1.0)) / pi
    odds = [exp((forecast - max(forecasts)) / scale) for forecast in forecasts]
    return [own / sum(odds, 0.0) for own in odds]
