"""Hints, the cost of a move that was played, and who is likely to win."""

from collections.abc import Sequence
from math import exp, pi, sqrt
from statistics import fmean, stdev
from typing import Final, NamedTuple

from paddock.bots.explaining import PLAYED_ON, TRIFLE, chief_causes, explained, margin, sentence
from paddock.bots.options import SEED, Option, options
from paddock.engine.chance import seeded
from paddock.engine.state import State
from paddock.engine.undo import DraftedGame
from paddock.titles.adviser import Cause, Course, position_after
from paddock.titles.board import Offers
from paddock.titles.find_offer import Offered, offered

MOST_HINTS: Final = 3
# A move is clearly ahead if by so many times the margin for a close one.
CLEARLY: Final = 3.0
# No move, with all that follows it before something new is seen, is looked at for more actions than this.
LONGEST_RUN: Final = 64
# The doubt, in points, of a game that has fitted none.
USUAL_DOUBT: Final = 10.0


class Advice(NamedTuple):
    """A recommended move. `reason` says what it does, `standing` how it compares, and `why` the cause.

    `plan` is the move and what later hints will add to it, until something new is seen. `button` is the
    label of any button that plays it.
    """

    move: Offered
    reason: str
    standing: str
    why: str
    behind: float
    plan: list[str]
    button: str


class Mistake(NamedTuple):
    """A move that had a better one. `cost` is in points of the seat's lead, with its standard `error`.

    `loss` and `gain` say what made the difference, of the move played and of the better one. `causes` has
    its names, and is empty if only playouts show it.
    """

    played: Offered
    better: Offered
    cost: float
    error: float
    loss: str
    gain: str
    causes: list[str]


class _Move(NamedTuple):
    offer: Offered
    course: Course


class Teacher:
    """Advises one seat at one decision, from samples alone. The same position always gets the same advice.

    `budget` is the share of a table's search that it makes.
    """

    def __init__(self, state: State, seat: int, names: Sequence[str], budget: float = 1.0) -> None:
        self._state, self._seat = state.sample(seat, SEED), seat
        self._names, self._budget = names, budget
        self._adviser = state.game.judge.adviser()
        self._offers = self._offers_in(self._state)

    def hints(self) -> list[Advice]:
        """The best move, and any that come close."""
        best, *others = options(self._state, self._seat, self._adviser, self._budget)
        first = self._move([best.action], self._budget)
        moves, found, lead, why = [first], list[Advice](), "", ""
        for option in others:
            # A pen is the same pen from whichever square it is begun.
            if any(option.action in move.course.alone().actions for move in moves):
                continue
            is_close = self._is_close(option)
            if len(moves) == MOST_HINTS or (found and not is_close):
                break
            move = self._move([option.action], self._budget if is_close else 0.0)
            drawback = self._drawback(move.course, first.course, option)
            if not is_close:
                # A search is made to rank moves, and a few playouts are no measure of a wide gap.
                how = "Clearly ahead" if option.behind > CLEARLY * self._adviser.close else "Ahead"
                lead = f"{how} of “{move.offer.label}”."
                why = f"That other move {drawback or PLAYED_ON}." if drawback or option.is_played_out else ""
                break
            moves.append(move)
            standing = "about as good" if option.behind < TRIFLE else f"{margin(option.behind)} behind"
            because = f"It {drawback}." if drawback else ""
            found.append(self._advice(move, sentence(standing), because, option.behind))
        return [self._advice(first, lead, why, 0.0), *found]

    def played(self, actions: Sequence[str]) -> Offered:
        """The one decision with which this run of actions begins."""
        drafted, run = DraftedGame(self._state), []
        for name in actions:
            # A step that showed something new in the game may not do so in a sample.
            question = drafted.question(self._seat)
            if question is None or name not in question.actions:
                break
            run.append(name)
            drafted, final = drafted.play(self._seat, [name], confirms=False)
            if final:
                break
        return self._decision(self._parsed(run)).offer

    def mistake(self, played: Offered, samples: int) -> Mistake | None:
        """How a move compares with the first hint, unless it is a hint too or was applied by hand."""
        state, seat = self._state, self._seat
        if state.for_bots(seat) != state.legal(seat):
            return None
        actions, ranked = self._parsed(played.actions), options(state, seat, self._adviser, self._budget)
        better = self._move([ranked[0].action], self._budget)
        close = [o.action for o in ranked[1:] if o.action in actions and self._is_close(o)]
        hinted = [better, *[self._move([action], self._budget) for action in close]]
        if any(sorted(move.offer.actions) == sorted(played.actions) for move in hinted):
            return None
        own = Course(self._run_from(actions, 0.0), len(actions))
        # Other samples than those that chose the better move, whose luck would flatter it.
        deals = [state.sample(seat, SEED + 1 + number) for number in range(samples)]
        costs = [self._playout(deal, better.course) - self._playout(deal, own) for deal in deals]
        cost, error = fmean(costs), stdev(costs) / sqrt(samples)
        if cost <= 0:
            return None
        losses = self._causes(own, better.course)
        loss = explained(losses, -cost) or self._adviser.later(state, seat, own, better.course) or PLAYED_ON
        gain = sentence(explained(self._causes(better.course, own), cost))
        gain = gain or self._adviser.reason(state, seat, better.course)
        names = [cause.name for cause in chief_causes(losses, -cost)]
        return Mistake(played, better.offer, cost, error, sentence(loss), gain, names)

    def _is_close(self, option: Option) -> bool:
        return option.is_worthy and option.behind <= self._adviser.close

    def _advice(self, move: _Move, standing: str, why: str, behind: float) -> Advice:
        reason = self._adviser.reason(self._state, self._seat, move.course)
        buttons = [button.label for button in self._offers.buttons if button.actions == move.offer.actions]
        plan = self._named(move.course.actions)
        return Advice(move.offer, reason, standing, why, behind, plan, buttons[0] if buttons else "")

    def _drawback(self, course: Course, best: Course, option: Option) -> str:
        """Why a move is behind the best, if that can be told."""
        if option.behind < TRIFLE:
            return ""
        if not option.is_played_out:
            return explained(self._causes(course.alone(), best.alone()), -option.behind, 1)
        words = explained(self._causes(course, best), -option.behind, 1)
        return words or self._adviser.later(self._state, self._seat, course, best)

    def _causes(self, one: Course, other: Course) -> list[Cause]:
        return self._adviser.causes(self._state, self._seat, one, other)

    def _move(self, first: list[int], budget: float) -> _Move:
        return self._decision(self._run_from(first, budget))

    def _run_from(self, first: list[int], budget: float) -> list[int]:
        """These actions, and the first hints that would follow them while they can still be undone."""
        seat, run = self._seat, first.copy()
        drafted, final = DraftedGame(self._state).play(seat, self._named(first), confirms=False)
        while not final and len(run) < LONGEST_RUN:
            run.append(options(drafted.draft(seat).state, seat, self._adviser, budget)[0].action)
            drafted, final = drafted.play(seat, self._named(run[-1:]), confirms=False)
        return run

    def _decision(self, run: list[int]) -> _Move:
        """The gesture with which a run begins, with any more that the game counts as the same decision."""
        gestures = [offered(self._offers, self._named(run))]
        length = len(gestures[0].actions)
        while length < len(run):
            state = position_after(self._state, self._seat, run[:length])
            if not self._adviser.continues(state, self._seat):
                break
            gestures.append(offered(self._offers_in(state), self._named(run[length:])))
            length += len(gestures[-1].actions)
        course = Course(run, length)
        if len(gestures) == 1:
            return _Move(gestures[0], course)
        label = self._adviser.label(self._state, self._seat, course, [gesture.label for gesture in gestures])
        targets = list(dict.fromkeys([target for gesture in gestures for target in gesture.targets]))
        return _Move(Offered(label, self._named(run[:length]), targets), course)

    def _playout(self, sample: State, course: Course) -> float:
        state = sample.clone()
        for action in course.actions[: course.length - 1]:
            state.apply(self._seat, action)
        return self._adviser.price(state, self._seat, course.actions[course.length - 1])

    def _offers_in(self, state: State) -> Offers:
        question = DraftedGame(state).question(self._seat)
        assert question is not None
        board = state.game.title.board(state.game)
        return board.offers(state.view(self._seat), self._seat, question, self._names)

    def _named(self, actions: Sequence[int]) -> list[str]:
        return [self._state.game.actions[action] for action in actions]

    def _parsed(self, names: Sequence[str]) -> list[int]:
        state, actions = self._state, list[int]()
        for name in names:
            actions.append(state.parse(self._seat, name))
            state = position_after(state, self._seat, actions[-1:])
        return actions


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
    doubt = game.judge.tables.get("doubt", {})
    first, last = doubt.get("start", USUAL_DOUBT) ** 2, doubt.get("end", USUAL_DOUBT) ** 2
    # The error of a lead is taken to be logistic, with the fitted variance.
    scale = sqrt(3 * max(last + (first - last) * game.judge.time_left(state), 1.0)) / pi
    odds = [exp((forecast - max(forecasts)) / scale) for forecast in forecasts]
    return [own / sum(odds, 0.0) for own in odds]
