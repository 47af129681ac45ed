"""A playout: the seat's turn on its own sheet, then the rest of the game in sketches.

Most points hang on the numbers, and on when the game ends, which show only many rounds later. Sketches are
quick enough to get there.
"""

from random import Random
from typing import Final, NamedTuple

from paddock.games.dinoworld.judge.choices.shifting import Shifting
from paddock.games.dinoworld.judge.danger import uses_left
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.ratings import Rater
from paddock.games.dinoworld.judge.sketches.habits import Habits, fitted_habits
from paddock.games.dinoworld.judge.sketches.sketch import Sketch, play_out
from paddock.games.dinoworld.judge.sketches.tracing import beyond_a_sketch, traced
from paddock.games.dinoworld.judge.weights import BEYOND_A_SKETCH, UNCONSIDERED
from paddock.games.dinoworld.rules.acquisition import ASSIGN, GROUP, LINE
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.groupings import Values, legal_groupings
from paddock.games.dinoworld.rules.position import Position
from paddock.kit import Stream
from paddock.kit.extras import Weights, weigh

# A playout plays about this many rounds of sketches, over as many games as that takes.
ROUNDS_A_PLAYOUT: Final = 160
REMEMBERED_TURNS: Final = 64
SEEDS: Final = range(2**24)


class Turn(NamedTuple):
    """The seat's park and any rival's, once the work on the latest roll is done; and other points of lead."""

    parks: list[Sketch]
    points: float


class Lookahead:
    def __init__(self, game: DinoWorld, rater: Rater, weights: Weights) -> None:
        self._rules = game
        self._rater = rater
        self._weights = weights
        self._luck = Stream("sketches", ())
        self._known_habits: dict[str, Habits] = {}
        # A turn has no chance in it, so every sample would play it the same way.
        self._turns: dict[tuple[object, ...], Turn] = {}

    def playout(self, sample: Position, seat: int, action: int) -> float:
        turn = self._turn(sample, seat, action)
        # The games and their dice must not depend on the action, or on any other since the roll.
        room = min([sheet.empty.bit_count() for sheet in sample.shown])
        rounds = 1 + 2 * room / turn.parks[0].habits.pace
        games = max(1, round(ROUNDS_A_PLAYOUT / rounds / len(turn.parks)))
        seed, total = sample.chance.pick(self._luck, SEEDS, 0), 0.0
        for number in range(games):
            parks = [park.copy() for park in turn.parks]
            play_out(parks, sample.level, not sample.guarding, Random(seed * games + number))
            total += parks[0].score() - (parks[1].score() if len(parks) > 1 else 0.0)
        return total / games + turn.points

    def _turn(self, sample: Position, seat: int, action: int) -> Turn:
        sheet = sample.sheets[seat]
        drawn = (sheet.items, sheet.north, sheet.east, sheet.south, sheet.west, sheet.empty, sheet.lines)
        marks = (*sheet.boxes, *sheet.crosses, sheet.breakouts, sheet.out_of_room)
        rolls = (sample.level, sample.dice, sample.security_dice, sample.guarding)
        key = (action, drawn, marks, rolls, sample.shown, *sample.frames(seat))
        turn = self._turns.get(key)
        if turn is None:
            if len(self._turns) >= REMEMBERED_TURNS:
                self._turns.clear()
            turn = self._turns[key] = self._played(sample, seat, action)
        return turn

    def _played(self, sample: Position, seat: int, action: int) -> Turn:
        sample.pausing = True
        sample.apply(seat, action)
        while not sample.is_paused(seat):
            actions = sample.legal(seat)
            worths = self.rate(sample, seat, actions)
            sample.apply(seat, actions[worths.index(max(worths))])
        return self._sketched(sample, seat)

    def _sketched(self, sample: Position, seat: int) -> Turn:
        sheets, others, points = sample.shown, [], 0.0
        rivals = [rival for rival in range(self._rules.players) if rival != seat]
        if rivals:
            # The rival who is nearest to ending the game stands for them all.
            first = min(rivals, key=lambda n: 0 if sheets[n].out_of_room else 1 + sheets[n].empty.bit_count())
            others.append(self._rival(sample, seat, first))
            usual = sum([sheets[rival].score().total for rival in rivals]) / len(rivals)
            points = sheets[first].score().total - usual
        outlook = Outlook(sample, seat, self._weights)
        is_last = outlook.sheet.out_of_room or outlook.sheet.is_closed or any(p.has_ended for p in others)
        if not is_last:
            points += weigh(beyond_a_sketch(outlook), BEYOND_A_SKETCH)
        return Turn([traced(outlook, self._habits(is_own=True), is_last), *others], points)

    def _rival(self, sample: Position, seat: int, rival: int) -> Sketch:
        outlook = Outlook(sample, rival, self._weights, sample.shown[rival])
        park = traced(outlook, self._habits(is_own=False))
        if sample.guarding:
            park.guard(sum(sample.security_dice), 1)
        else:
            roll = sum([(face - 1) * outlook.parts.faces**die for die, face in enumerate(sample.dice)])
            park.draw(len(sample.dice), roll, sample.shown[seat].empty.bit_count())
        return park

    def _habits(self, is_own: bool) -> Habits:
        name = "racing" if is_own and self._rules.players > 1 else "alone"
        if name not in self._known_habits:
            weights = fitted_habits(self._rules.title.folder, name)
            self._known_habits[name] = Habits(self._rules.parts, weights)
        return self._known_habits[name]

    def rate(self, sample: Position, seat: int, actions: list[int]) -> list[float]:
        """Rates by habit where a sketch has the same choice, so that a turn is played like later ones."""
        rules, level, sheet = self._rules, sample.level, sample.sheets[seat]
        step, _, args = sample.frames(seat)[-1]
        if step is not GROUP and step is not ASSIGN and step is not LINE:
            return self._rater.rate(sample, seat, actions)
        park = traced(Outlook(sample, seat, self._weights), self._habits(is_own=True))
        rooms = [shown.empty.bit_count() for rival, shown in enumerate(sample.shown) if rival != seat]
        park.appraise(min(rooms, default=park.room))
        if step is ASSIGN:
            (value,) = args
            return [park.best_box(value, level, [action - rules.assign])[0] for action in actions]
        if step is LINE:
            ends = {rules.line_top: park.line_worth(0), rules.line_bottom: park.line_worth(1)}
            return [ends.get(action, UNCONSIDERED) for action in actions]
        boxes, cost = park.open_boxes(level), park.shift_cost()

        def worth(dice: Values, shifts: int) -> float:
            ways = legal_groupings(sample, seat, dice)
            return max([park.worth(values, level, boxes, {}) for values in ways]) - shifts * (cost + 1e-6)

        shifting = Shifting(args, rules.parts.faces, uses_left(sheet, "shift-acquisition"), worth)
        return [
            shifting.rate(*rules.shifts[action])
            if action in rules.shifts
            else park.worth(rules.taken[action], level, boxes, {})
            for action in actions
        ]
