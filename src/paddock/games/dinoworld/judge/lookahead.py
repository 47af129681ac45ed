"""A playout: the seat's turn on its own sheet, then the rest of the game in sketches.

Most points hang on the numbers, and on when the game ends, which show only many rounds later. Sketches are
quick enough to get there.
"""

from typing import Final, NamedTuple

from paddock.games.dinoworld.judge.choices.layout import Layout
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.ratings import Rater
from paddock.games.dinoworld.judge.sketches.dice import offer_of
from paddock.games.dinoworld.judge.sketches.habits import habits_for
from paddock.games.dinoworld.judge.sketches.playing import (
    ROUNDS_OF_DICE,
    Choices,
    dice_for,
    play_out,
    prices_among,
    total_of,
)
from paddock.games.dinoworld.judge.sketches.sketch import Sketch
from paddock.games.dinoworld.judge.sketches.tracing import traced
from paddock.games.dinoworld.rules.game import DinoWorld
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
        self._habits = habits_for(game.parts, weights)
        self._luck = Stream("sketches", ())
        # A turn has no chance in it, so every sample would play it the same way.
        self._turns: dict[tuple[object, ...], Turn] = {}

    def playout(self, sample: Position, seat: int, action: int) -> float:
        seed, habits = sample.chance.pick(self._luck, SEEDS, 0), self._habits
        turn = self._turn(sample, seat, action)
        # The games and their dice must not depend on the action, or on any other since the roll.
        room = min([sheet.empty.bit_count() for sheet in sample.shown])
        rounds = 2 + 2 * room / habits.pace
        games = max(1, round(ROUNDS_A_PLAYOUT / rounds / len(turn.parks)))
        dice, total = dice_for(seed, games), 0.0
        for number in range(games):
            parks = [park.copy() for park in turn.parks]
            if not sample.guarding:
                # The last of the game's dice are the least likely to be needed again.
                self._guard(parks, sample.level, dice[(number + 1) * ROUNDS_OF_DICE - 1])
            play_out(parks, habits, sample.level, dice, number)
            total += parks[0].score() - (parks[1].score() if len(parks) > 1 else 0.0)
        return total / games + turn.points

    def _guard(self, parks: list[Sketch], level: int, luck: int) -> None:
        for park in parks:
            Choices(prices_among(self._habits, park, parks, level)).guard(total_of(park, luck), luck)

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
            worths = self._rater.rate(sample, seat, actions) if len(actions) > 1 else [0.0]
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
            points += self._weights["flaws"] * weigh(Layout(outlook).flaws(), self._weights)
        return Turn([traced(outlook.sheet, 0.0 if is_last else outlook.hope), *others], points)

    def _rival(self, sample: Position, seat: int, rival: int) -> Sketch:
        """The rival's park after its own work on the latest roll."""
        own, park = traced(sample.shown[seat], 1.0), traced(sample.shown[rival], 1.0)
        choices = Choices(prices_among(self._habits, park, [own], sample.level))
        if sample.guarding:
            choices.guard(sum(sample.security_dice), 0)
        else:
            choices.draw(offer_of(tuple(sorted(sample.dice)), self._rules.parts.faces))
        return park
