"""Trying a move on a copy of the position, and playing out the choices that it leads to.

A trial steps through the frames itself, so that it can stop where the move's effects end, and put what can
be expected of a draw or a die in the place of one lucky or unlucky outcome.
"""

from typing import Final

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.habits import asking_price, rate_by_habit, rolls
from paddock.games.dinogenics.rules.effects.amounts import amount, modifier
from paddock.games.dinogenics.rules.effects.interpreter import node_of
from paddock.games.dinogenics.rules.locations import hq, training
from paddock.games.dinogenics.rules.locations.cards import deck_named
from paddock.games.dinogenics.rules.model.goods import CREDIT, DECK, MANIP, VP
from paddock.games.dinogenics.rules.model.position import Position, Row
from paddock.games.dinogenics.rules.season.rampage import CHECK
from paddock.games.dinogenics.rules.season.turns import END_TURN, TURN, Borrow, borrow, why_closed
from paddock.kit import Args
from paddock.kit.extras import ASKS, ASKS_IF_CHOICE, Features, Frame, weigh

# Decisions that come back after each answer, and whose answers can be weighed one at a time.
SERIAL: Final = ("city", "hq", "may", "choose", "take", "act-where", "turn")
# Effects of an edited box can set each other off without end. After this many choices a trial takes any.
MOST_CHOICES: Final = 3000


def turn_floor(state: Position) -> int:
    """The frames that will be left when this turn is over, or is back at sending its worker."""
    frames = state.frames()
    ends = [at + 1 for at, (step, _, _) in enumerate(frames) if step is TURN or step is END_TURN]
    return ends[-1] if ends else len(frames)


class Trial:
    """A position, and the features of what has been skipped on the way to it."""

    __slots__ = ("expected", "rolls", "state", "timing", "worth")

    def __init__(self, state: Position, expected: Features) -> None:
        self.state = state
        self.expected = expected
        # The features of the move itself, which say nothing of the position.
        self.timing: Features = {}
        self.worth = 0.0
        # The steps of the rolls that were skipped, by name.
        self.rolls: tuple[str, ...] = ()

    def copy(self) -> "Trial":
        return Trial(self.state.clone(), self.expected.copy())

    def expect(self, feature: str, more: float) -> None:
        self.expected[feature] = self.expected.get(feature, 0.0) + more


class Trials:
    """Tries the moves of one decision, at that decision's prices."""

    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self._outlook, self._seat = appraisal.outlook, appraisal.outlook.seat
        self._choices = 0
        # The worth of taking each location's action now, by which a borrowed action is picked.
        self.visits: dict[int, float] = {}

    def features(self, trial: Trial) -> Features:
        return self.appraisal.features(trial.state) | trial.expected

    def rated(self, trial: Trial) -> Trial:
        trial.worth = weigh(self.features(trial), self._outlook.weights)
        return trial

    def attempt(self, start: Trial, action: int) -> Trial:
        """The answer and all that it sets off, but not the next round of a serial decision."""
        trial = start.copy()
        frames = trial.state.frames()
        step, seat, args = frames.pop()
        floor = len(frames)
        step.apply(trial.state, seat, args, action)
        if len(frames) > floor and frames[floor][0] is step and step.name in SERIAL:
            floor += 1
        return self.finish(trial, floor)

    def finish(self, trial: Trial, floor: int) -> Trial:
        """Play on until only `floor` frames are left."""
        while len(frames := trial.state.frames()) > floor and self._choices < 2 * MOST_CHOICES:
            frame = step, seat, args = frames[-1]
            if step.mode in (ASKS, ASKS_IF_CHOICE):
                trial = self._decide(trial, frame)
            elif step is training.TRAINED or step is hq.OCEAN:
                trial = self._roll(trial)
            else:
                frames.pop()
                if not self._foresee(trial, frame):
                    step.run(trial.state, seat, args)
        return self.rated(trial)

    def _decide(self, trial: Trial, frame: Frame) -> Trial:
        state, (step, seat, args) = trial.state, frame
        legal = step.legal(state, seat, args)
        self._choices += 1
        if len(legal) > 1 and seat == self._seat and step.name != "reroll" and self._choices < MOST_CHOICES:
            ratings = rate_by_habit(self.appraisal, state, frame, legal)
            if ratings is None:
                legal = self._worth_borrowing(legal, step.rest(args)) if isinstance(step, Borrow) else legal
                return max([self.attempt(trial, action) for action in reversed(legal)], key=lambda t: t.worth)
            legal = [legal[ratings.index(max(ratings))]]
        state.frames().pop()
        if legal:
            # The last answer declines, where that is allowed.
            step.apply(state, seat, args, legal[-1])
        return trial

    def _worth_borrowing(self, legal: list[int], used: Args) -> list[int]:
        """The most promising location that this effect has not used, and declining."""
        acts = self._outlook.rules.acts
        places = [action - acts.visit for action in legal if action != acts.done]
        fresh = [place for place in places if place not in used] or places
        best = acts.visit + max(fresh, key=self._visit)
        return [best, acts.done] if acts.done in legal else [best]

    def _visit(self, number: int) -> float:
        if number not in self.visits:
            state, place = self._outlook.state, self._outlook.rules.parts.places[number]
            self.visits[number] = -1e6
            if not why_closed(state, self._seat, place):
                trial = Trial(state.clone(), {})
                borrow(trial.state, self._seat, place)
                self.visits[number] = self.finish(trial, len(state.frames())).worth
        return self.visits[number]

    def _roll(self, trial: Trial) -> Trial:
        """Go on from the likeliest price of a roll at the HQ, corrected to the mean of them all."""
        state, goods = trial.state, trial.state.parks[self._seat].goods
        prices: dict[tuple[int, int] | None, list[Row]] = {}
        for faces in rolls(state):
            credits, vp = price = asking_price(state, self._seat, faces)
            can_pay = credits <= goods[CREDIT] and vp <= goods[VP]
            prices.setdefault(price if can_pay else None, []).append(faces)
        outcomes = []
        for alike in prices.values():
            outcome = trial.copy()
            outcome.state.dice = alike[0]
            step, seat, args = outcome.state.frames().pop()
            step.run(outcome.state, seat, args)
            outcomes.append((len(alike), self.finish(outcome, len(state.frames()) - 1)))
        mean = sum([ways * outcome.worth for ways, outcome in outcomes]) / sum([ways for ways, _ in outcomes])
        likeliest = max(outcomes, key=lambda pair: pair[0])[1]
        likeliest.expect("luck", mean - likeliest.worth)
        return likeliest

    def _foresee(self, trial: Trial, frame: Frame) -> bool:
        """Put what can be expected of a draw or a rampage check in its place. Whether the frame was one."""
        state, (step, seat, args) = trial.state, frame
        if step is CHECK:
            if dino := state.parks[seat].dino(step.field(args, "dinosaur")):
                feature = "rampage checks" if seat == self._seat else "rivals' checks"
                trial.expect(feature, self._outlook.rampage(dino.species))
            return True
        if step.name not in ("draft", "gain") or (node := node_of(state, args)).what not in DECK:
            return False
        if seat == self._seat:
            drawn = kept = amount(state, seat, node.n, step.field(args, "me"))
            price = node.written.price
            if step.name == "draft":
                drawn += modifier(state, seat, f"draw {node.source.id}")
                kept = min(node.written.keep, state.parks[seat].goods[CREDIT] // price if price else drawn)
            worth = self.appraisal.draw(deck_named(state, node.what), max(drawn, 0), kept, price)
            trial.expect("cards to be drawn", worth)
            excess = state.hand_size(seat) + kept - state.rules.hand_limit(seat)
            if excess > 0 and DECK[node.what] != MANIP:
                trial.expect("cards over the limit", float(excess))
        return True
