"""Plays sketches to the end of the game by habit."""

from random import Random
from typing import Final

from paddock.games.dinoworld.judge.sketches.dice import Offer
from paddock.games.dinoworld.judge.sketches.habits import Habits, habits_for
from paddock.games.dinoworld.judge.sketches.prices import Prices
from paddock.games.dinoworld.judge.sketches.sketch import (
    BOTTOM,
    DIE_SHIFTS,
    LINE,
    SECURITY_SHIFTS,
    TOP,
    Sketch,
)
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.groupings import Values
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import Tables

IMPOSSIBLE: Final = -1e6
NO_WHIM: Final = -1
# A game that lasts longer than this many rounds meets the dice of the next.
ROUNDS_OF_DICE: Final = 24
# One bout of practice is so many games.
PRACTICE_GAMES: Final = 12


class Choices:
    """One park's choices in one round. `whim` is the index of a kind whose box it fancies."""

    def __init__(self, prices: Prices, whim: int = NO_WHIM) -> None:
        self._prices = prices
        self._park = prices.park
        self._whim = whim
        self._boxes = prices.park.open_boxes(prices.level)
        self._least_room = prices.habits.outline.least_room
        # By value, what writing it in each open box is worth.
        self._box_worths: dict[int, list[float]] = {}

    def draw(self, offer: Offer) -> None:
        """The Acquisition and Path phases."""
        park, prices = self._park, self._prices
        most, best, is_shifted = IMPOSSIBLE, offer.plain[0], False
        for values in offer.plain:
            worth = self._take(values, False)
            if worth > most:
                most, best = worth, values
        if park.uses[DIE_SHIFTS]:
            most += prices.die_shift_cost()
            for values in offer.shifted:
                worth = self._take(values, False)
                if worth > most:
                    most, best, is_shifted = worth, values, True
        if is_shifted:
            park.uses[DIE_SHIFTS] -= 1
        self._take(best, True)
        park.draw_paths(prices.level)

    def _take(self, values: Values, is_meant: bool) -> float:
        """The worth of taking these values, which it does only if that is meant."""
        park, prices = self._park, self._prices
        total, room, ends = 0.0, park.room, False
        # The open boxes that earlier values have taken, with a bit each.
        taken, last = 0, 0
        kind: Kind | None = None
        for value in values:
            if value != last:
                kind, last = park.kind_for[value], value
                if kind is None and self._boxes:
                    box = self._best_box(value, room, taken)
                    if box >= 0:
                        kind = self._boxes[box]
                        taken |= 1 << box
                        total += self._box_worths[value][box]
                        if is_meant:
                            park.write(value, kind)
            if kind is None:
                continue
            if room >= self._least_room[kind.index]:
                room -= kind.size
                total += prices.worths[kind.index]
            else:
                ends = True
            if is_meant:
                self._acquire(kind)
        return total + (prices.ending if ends else prices.room_worth(room))

    def _best_box(self, value: int, room: int, taken: int) -> int:
        """The place among the open boxes of the best for a new value, or -1."""
        prices, boxes = self._prices, self._boxes
        worths = self._box_worths.get(value)
        if worths is None:
            worths = self._box_worths[value] = [
                prices.box_worth(value, kind) + (prices.habits.whim if kind.index == self._whim else 0.0)
                for kind in boxes
            ]
        most, best = IMPOSSIBLE, -1
        for box, kind in enumerate(boxes):
            if not taken >> box & 1:
                if room >= self._least_room[kind.index]:
                    worth = worths[box] + prices.worths[kind.index] + prices.room_worth(room - kind.size)
                else:
                    worth = worths[box] + prices.ending
                if worth > most:
                    most, best = worth, box
        return best

    def _acquire(self, kind: Kind) -> None:
        park, prices = self._park, self._prices
        if park.outline.roles[kind.index] == LINE:
            is_top_full = park.filled[TOP] == len(park.outline.ends[TOP])
            park.fill_line(BOTTOM if is_top_full or prices.bottom_line > prices.top_line else TOP)
        park.draw_item(kind)

    def guard(self, total: int, luck: int) -> None:
        """The Security phase, with the shifts that are worth their price."""
        park = self._park
        kind, uses = park.exposed(total), park.uses[SECURITY_SHIFTS]
        least = self._damage(kind) if uses else 0.0
        if least > 0:
            spent, totals = 0, park.outline.totals
            for change in (1, -1, 2, -2):
                shifts = abs(change)
                if shifts <= uses and totals[0] <= total + change <= totals[-1]:
                    other = park.exposed(total + change)
                    cost = self._damage(other) + shifts * self._prices.security_shift_cost()
                    if cost < least:
                        least, kind, spent = cost, other, shifts
            park.uses[SECURITY_SHIFTS] -= spent
        if kind is not None:
            park.strike(kind, luck)

    def _damage(self, kind: Kind | None) -> float:
        park, prices = self._park, self._prices
        damage, breakouts = 0.0, park.breakouts
        for pen in park.pens:
            if pen.kind is kind:
                damage += prices.at_risk(pen.kind, pen.lives - 1) - prices.at_risk(pen.kind, pen.lives)
                if pen.lives == 1:
                    breakouts += 1
        return damage + (prices.closing_cost() if breakouts >= len(park.outline.track) - 1 else 0.0)


def prices_among(habits: Habits, park: Sketch, parks: list[Sketch], level: int) -> Prices:
    """The park's prices at a table of these, which may include it."""
    room, best = park.room, IMPOSSIBLE
    for other in parks:
        if other is not park:
            room, best = min(room, other.room), max(best, other.score())
    return Prices(habits, park, level, room, 0.0 if best == IMPOSSIBLE else park.score() - best)


def dice_for(seed: int, games: int) -> list[int]:
    """The luck of each round of so many games."""
    luck = Random(seed)
    return [luck.getrandbits(60) for _ in range(games * ROUNDS_OF_DICE)]


def play_out(parks: list[Sketch], habits: Habits, level: int, dice: list[int], game: int) -> None:
    """Plays on from the end of a round, with the dice of this numbered game."""
    outline, turn = parks[0].outline, game * ROUNDS_OF_DICE
    while not any(park.has_ended for park in parks):
        if level < outline.parts.top_level and any(park.has_filled(level) for park in parks):
            level += 1
        luck, offers = dice[turn % len(dice)], habits.offers[level - 1]
        offer, total = offers[(luck >> 40) % len(offers)], total_of(parks[0], luck)
        choices = []
        for seat, park in enumerate(parks):
            whim = (luck >> 4 * seat) % len(outline.kinds) if len(parks) > 1 else NO_WHIM
            choices.append(Choices(prices_among(habits, park, parks, level), whim))
        for own in choices:
            own.draw(offer)
            own.guard(total, luck)
        turn += 1


def total_of(park: Sketch, luck: int) -> int:
    """The security total that a round's luck gives."""
    totals = park.outline.totals
    return totals[(luck >> 20 & 0xFFFFF) % len(totals)]


def practice(game: DinoWorld, one: Tables, other: Tables, seed: int) -> float:
    """How many points better one lot of weights does than the other, in lone sketches on the same dice."""
    dice = dice_for(seed, PRACTICE_GAMES)
    return _mean_score(game, one, dice) - _mean_score(game, other, dice)


def _mean_score(game: DinoWorld, tables: Tables, dice: list[int]) -> float:
    habits, room = habits_for(game.parts, tables["numbers"]), Sheet(game.parts).empty.bit_count()
    parks = [Sketch(habits.outline, room) for _ in range(PRACTICE_GAMES)]
    for number, park in enumerate(parks):
        play_out([park], habits, 1, dice, number)
    return sum([park.score() for park in parks], 0.0) / PRACTICE_GAMES
