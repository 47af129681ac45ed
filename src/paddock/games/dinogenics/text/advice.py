"""Why one move is better than another, by the parks to which their plans lead."""

from collections import Counter
from typing import Final

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import FEEDING, Outlook
from paddock.games.dinogenics.judge.features.timing import timing
from paddock.games.dinogenics.judge.planned_trials import PlannedTrials
from paddock.games.dinogenics.judge.trials import Trial, Trials, turn_floor
from paddock.games.dinogenics.rules.effects.amounts import beds, reputation
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model import goods
from paddock.games.dinogenics.rules.model.park import Park
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import END_TURN, TURN
from paddock.games.dinogenics.rules.season.upkeep import hungry
from paddock.games.dinogenics.text.differences import PHRASES
from paddock.games.dinogenics.text.gains import named, prize
from paddock.games.dinogenics.text.reasons import reason
from paddock.games.dinogenics.text.terms import NOUNS, a, things
from paddock.kit import Judge, State
from paddock.kit.extras import (
    Adviser,
    Cause,
    Course,
    Features,
    Weights,
    causes_of,
    counted,
    listed,
    position_after,
)

# The causes that are a number of one good: its place, its noun, and whether more of it is better.
GOODS: Final = {
    "credits": (goods.CREDIT, "credit", True),
    "fences": (goods.FENCE, "fence", True),
    "goats": (goods.GOAT, "goat", True),
    "scandals": (goods.SCANDAL, "scandal", False),
}
DRAW: Final = "cards to be drawn"
# What comes with a dinosaur, and with a facility or a specialist.
OF_A_DINOSAUR: Final = ("dinosaurs", "visitors", "turn order", "effects", "points")
OF_AN_ASSET: Final = ("goats", "visitors", "turn order", "effects", "points")


class DinoGenicsAdviser(Adviser):
    close = 1.5
    haste = 3.0

    def __init__(self, weights: Weights, untrained: Judge) -> None:
        self._weights, self._untrained = weights, untrained

    def price(self, sample: State, seat: int, action: int) -> float:
        """Training lets weights drift from the scale of the score. The first guesses keep nearer to it."""
        return self._untrained.playout(sample, seat, action)

    def when(self, state: State, seat: int, turn: int) -> str:
        position = _position(state)
        if not position.season:
            return "Before the first season"
        steps = [step for step, _, _ in position.frames()]
        if TURN not in steps and END_TURN not in steps:
            return f"Season {position.season}" + (", Upkeep" if position.upkeep else "")
        left = position.parks[seat].workers - (TURN in steps and position.turn == seat)
        worker = f"with {counted(left, 'worker')} to come" if left > 0 else "last worker"
        return f"Season {position.season}, {worker}"

    def reason(self, sample: State, seat: int, course: Course) -> str:
        last = course.length - 1
        state = _position(position_after(sample, seat, course.actions[:last]).clone())
        return reason(state, seat, course.actions[last], self._weights, course.actions[last + 1 :])

    def causes(self, sample: State, seat: int, one: Course, other: Course) -> list[Cause]:
        appraisal = Appraisal(Outlook(_position(sample), seat, self._weights))
        trials = [PlannedTrials(appraisal, course.actions) for course in (one, other)]
        ours, theirs = (each.whole() for each in trials)
        features = trials[0].features(ours) | _timing(appraisal.outlook, one)
        instead = trials[1].features(theirs) | _timing(appraisal.outlook, other)
        found = causes_of(features, instead, appraisal.outlook.weights, PHRASES)
        if DRAW in features.keys() ^ instead.keys():
            found = [_of_a_draw(cause) for cause in found]
        found = [_of_a_roll(cause, ours, theirs) if cause.name == "luck" else cause for cause in found]
        return Parks(_position(sample), ours.state, theirs.state, seat).reworded(found)

    def later(self, sample: State, seat: int, worse: Course, better: Course) -> str:
        state = _position(sample)
        if state.rules.acts.verbs[worse.actions[0]] == "use" and worse.actions[0] not in better.actions:
            return PHRASES["token kept"].less
        # Causes stop where something is turned up, and the better move may settle a dinosaur after that.
        trials = Trials(Appraisal(Outlook(state, seat, self._weights)))
        begun = [trials.attempt(Trial(state, {}), course.actions[0]) for course in (worse, better)]
        ours, theirs = (trials.finish(it, turn_floor(it.state)).state.parks[seat] for it in begun)
        return "" if _strays(theirs) else _unsettling(ours)


class Parks:
    """Two parks that can come of one position, and the facts in which the first differs from the second."""

    def __init__(self, before: Position, ours: Position, theirs: Position, seat: int) -> None:
        self._states, self._seat = (ours, theirs), seat
        self._before, self._ours, self._theirs = before.parks[seat], ours.parks[seat], theirs.parks[seat]

    def reworded(self, causes: list[Cause]) -> list[Cause]:
        """Joins the causes that come of one dinosaur or asset, and gives the others their figures."""
        for name, joined in (("dinosaur", OF_A_DINOSAUR), ("asset", OF_AN_ASSET)):
            points = sum(cause.points for cause in causes if cause.name in joined)
            words = self._dinosaur(points > 0) if name == "dinosaur" else self._asset(points > 0)
            if words and points:
                causes = [Cause(name, points, words), *(c for c in causes if c.name not in joined)]
        return [cause._replace(words=self._figures(cause) or cause.words) for cause in causes]

    def _parks(self, is_better: bool) -> tuple[Park, Park]:
        """The better park, and the worse."""
        return (self._ours, self._theirs) if is_better else (self._theirs, self._ours)

    def _dinosaur(self, is_better: bool) -> str:
        better, worse = self._parks(is_better)
        extra = list(_species(better) - _species(worse))
        if not extra:
            return ""
        if _species(better)[extra[0]] <= _species(self._before)[extra[0]]:
            return f"{'keeps' if is_better else 'loses'} your {extra[0]}"
        return f"creates {a(extra[0])}" if is_better else f"creates no {listed(extra, 'or')} this turn"

    def _asset(self, is_better: bool) -> str:
        better, worse = self._parks(is_better)
        extra = list(_assets(better) - _assets(worse))
        if not extra:
            return ""
        titles = listed(extra)
        if all(_assets(better)[title] <= _assets(self._before)[title] for title in extra):
            return f"{'keeps' if is_better else 'loses'} the use of your {titles}"
        return f"gets you the {titles}" if is_better else f"goes without the {titles}"

    def _figures(self, cause: Cause) -> str:
        if cause.name in GOODS:
            good, noun, is_good = GOODS[cause.name]
            more = self._ours.goods[good] - self._theirs.goods[good]
            if (more if is_good else -more) * cause.points > 0:
                return self._left(good, noun)
            if cause.name == "goats":
                return f"makes your carnivores {'easier' if cause.points > 0 else 'harder'} to feed later"
        if cause.name == "points":
            return self._points(cause)
        if cause.name == "visitors":
            return self._visitors(cause)
        if cause.name == "unsettled":
            if not _strays(self._ours):
                return "leaves no dinosaur unsettled"
            if cause.points < 0:
                return _unsettling(self._ours)
        if cause.name == "hunger" and cause.points < 0:
            state = self._states[0]
            if state.upkeep <= FEEDING and (eaters := hungry(state, self._seat)):
                return f"leaves you short of goats for your {named(eaters)} this season"
        return ""

    def _left(self, good: int, noun: str) -> str:
        own = self._ours.goods[good]
        left = things(own, noun) if own else f"no {NOUNS[noun][1]}"
        return f"leaves you {left}, not {self._theirs.goods[good]}"

    def _points(self, cause: Cause) -> str:
        """The judge counts among its points whatever is sure to score."""
        scoring, sign = self._states[0].rules.values.scoring, 1 if cause.points > 0 else -1
        worths = {
            (goods.VP, "vp"): 1.0,
            (goods.CREDIT, "credit"): 1 / scoring.credits_per,
            (goods.VISITOR, "visitor"): scoring.visitor_vp / scoring.visitors_per,
        }
        parts = {
            (good, noun): sign * worth * (self._ours.goods[good] - self._theirs.goods[good])
            for (good, noun), worth in worths.items()
        }
        good, noun = max(parts, key=lambda part: parts[part])
        return self._left(good, noun) if parts[good, noun] >= abs(cause.points) / 4 else ""

    def _visitors(self, cause: Cause) -> str:
        for what, count in (("beds", beds), ("reputation", reputation)):
            own, other = (count(state, self._seat) for state in self._states)
            if (own - other) * cause.points > 0:
                return f"{cause.words} ({what} {own}, not {other})"
        return ""


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state


def _timing(outlook: Outlook, course: Course) -> Features:
    acts, places = outlook.rules.acts, outlook.rules.parts.places
    sent = [action - acts.worker for action in course.actions if acts.verbs[action] == "worker"]
    return timing(outlook, places[sent[0]]) if sent else {}


def _of_a_draw(cause: Cause) -> Cause:
    """Rewords the difference in draws for two moves of which only one draws."""
    _, more, less = PHRASES[DRAW]
    words = {
        more: "draws new cards, which are likely to do more",
        less: "passes up a draw of new cards",
    }
    return cause._replace(words=words.get(cause.words, cause.words))


def _of_a_roll(cause: Cause, ours: Trial, theirs: Trial) -> Cause:
    """Names the prize of the roll that only the luckier move makes."""
    luckier, other = (ours, theirs) if cause.points > 0 else (theirs, ours)
    rolls = [roll for roll in luckier.rolls if roll not in other.rolls]
    if not rolls:
        return cause
    does = "gets a roll" if cause.points > 0 else "passes up a roll"
    return cause._replace(words=f"{does} for {prize(luckier.state, rolls[0])}")


def _strays(park: Park) -> list[Dino]:
    return [dino for dino in park.dinos if dino.number in park.habitats.faults]


def _unsettling(park: Park) -> str:
    strays = _strays(park)
    return f"leaves your {named(strays)} unsettled and liable to rampage" if strays else ""


def _species(park: Park) -> Counter[str]:
    return Counter(dino.species.title for dino in park.dinos)


def _assets(park: Park) -> Counter[str]:
    tiles = [tile.kind.title for tile in park.tiles if not tile.damaged]
    return Counter([*tiles, *(card.title for card in park.specialists)])
