"""What items, numbers, room and security are worth to one park in one round."""

from math import tanh
from typing import Final

from paddock.games.dinoworld.judge.danger import escape_chances
from paddock.games.dinoworld.judge.sketches.habits import Habits
from paddock.games.dinoworld.judge.sketches.sketch import (
    ATTRACTION,
    BOTTOM,
    DIE_SHIFTS,
    LINE,
    PEN,
    SECURITY_SHIFTS,
    TOP,
    Sketch,
)
from paddock.games.dinoworld.rules.components import Kind

# A lead of this many points is nearly as good as any.
SAFE_LEAD: Final = 20.0


class Prices:
    """The prices, in points. `rival_room` is the least that any rival has, and `lead` is over the best."""

    def __init__(self, habits: Habits, park: Sketch, level: int, rival_room: int, lead: float) -> None:
        self.habits = habits
        self.park = park
        self.level = level
        self.rounds = min(park.room, rival_room) / habits.pace
        # The worth of ending the game in this round, to set against that of the room.
        self.ending = habits.last_round + habits.ending_ahead * tanh(lead / SAFE_LEAD)
        # By kind, and then by the crosses that a pen can still take: the chance of its escape.
        self.escapes = self._escapes()
        stakes = self._stakes()
        self.top_line = self._line_worth(TOP, stakes)
        self.bottom_line = self._line_worth(BOTTOM, stakes)
        # By kind: the worth of one more copy, apart from its room.
        self.worths = [self._worth(kind) for kind in habits.outline.kinds]
        # The two highest gains among the blank boxes.
        self._best_gain = self._next_gain = 0.0
        for kind in park.blank:
            gain = habits.gains[kind.index]
            if gain > self._next_gain:
                self._best_gain, self._next_gain = max(gain, self._best_gain), min(gain, self._best_gain)

    # Items and room

    def _worth(self, kind: Kind) -> float:
        habits, rounds = self.habits, self.rounds
        role = habits.outline.roles[kind.index]
        if role == PEN:
            return kind.fame - self._risk(kind)
        if role == ATTRACTION:
            return float(kind.fame)
        if role == LINE:
            return max(self.top_line, self.bottom_line)
        # Uses are worth less, the more of them are in hand for the rounds that are left.
        return habits.use_worths[role] * kind.limit * rounds / (1 + rounds + self.park.uses[role])

    def _risk(self, kind: Kind) -> float:
        """What one more pen of this species can expect to lose."""
        habits, chance = self.habits, self.escapes[kind.index][kind.limit]
        if not chance:
            return 0.0
        # A species' pens are crossed together, so enough of them would close the park at once.
        breakouts = self.park.breakouts + 1
        for pen in self.park.pens:
            if pen.kind is kind:
                breakouts += 1
        closing = habits.closing_escape if breakouts >= len(habits.outline.track) - 1 else 0.0
        later = self.rounds * (habits.escape_a_round + closing)
        return chance * (habits.fame_at_risk * kind.fame + habits.escape + later)

    def room_worth(self, room: int) -> float:
        """The worth of having this much room before the round's paths are drawn."""
        left = room - self.level
        if left < 0:
            return self.ending
        return self.habits.rent * left * left / (left + self.habits.waste)

    def die_shift_cost(self) -> float:
        return self.habits.die_shift * min(1.0, self.rounds / (1 + self.park.uses[DIE_SHIFTS]))

    # Writing a number

    def box_worth(self, value: int, kind: Kind) -> float:
        """The worth of writing the value in the kind's box, apart from the copy that this gives."""
        spent = self.box_spent(kind) + self.number_spent(value, kind)
        return self.later_copies(value, kind) + self.towards_next_level(kind) - spent

    def later_copies(self, value: int, kind: Kind) -> float:
        habits = self.habits
        each_round = habits.later_copies * habits.gains[kind.index] * habits.often[value]
        if habits.outline.roles[kind.index] == LINE and value <= habits.outline.parts.faces:
            each_round += habits.early_lines
        return self.rounds * each_round

    def box_spent(self, kind: Kind) -> float:
        """What the kind could have gained with another number."""
        return self.rounds * self.habits.box_spent * self.habits.gains[kind.index]

    def number_spent(self, value: int, kind: Kind) -> float:
        """What the best of the other blank boxes could have gained with this number."""
        is_best = self.habits.gains[kind.index] == self._best_gain
        return (
            self.rounds * self.habits.number_spent[value] * (self._next_gain if is_best else self._best_gain)
        )

    def towards_next_level(self, kind: Kind) -> float:
        if not kind.level == self.level < self.habits.outline.parts.top_level:
            return 0.0
        return self.habits.towards_second if self.level == 1 else self.habits.towards_later

    # Security

    def _escapes(self) -> list[list[float]]:
        """Counts on each line to do damage until it is likely to be filled, or the game ends."""
        habits, park = self.habits, self.park
        rate = habits.line_rate_unnumbered
        for kind in habits.line_kinds:
            if park.boxes[kind.index]:
                rate = habits.line_rate * habits.frequency[park.boxes[kind.index]]
        hits, queued = [0.0] * len(park.boxes), 0
        for line in habits.line_queue:
            if line.place >= park.filled[line.end]:
                queued += 1
                rolls = self.rounds + 1
                hits[line.kind.index] += line.odds * (rolls if rolls * rate <= queued else queued / rate)
        unstopped = 1 / (1 + habits.hits_stopped * park.uses[SECURITY_SHIFTS])
        escapes: list[list[float]] = [[]] * len(park.boxes)
        for kind in habits.outline.species:
            escapes[kind.index] = escape_chances(hits[kind.index] * unstopped, kind.limit)
        return escapes

    def _stakes(self) -> list[float]:
        """By kind, what one cross costs its pens, both drawn and yet to be."""
        habits, park = self.habits, self.park
        stakes = [0.0] * len(park.boxes)
        for pen in park.pens:
            stakes[pen.kind.index] += habits.pens_protected * pen.kind.fame / pen.lives
        for kind in habits.outline.species:
            gain, value = habits.gains[kind.index], park.boxes[kind.index]
            if gain:
                copies = self.rounds * (habits.frequency[value] if value else habits.number_to_come)
                stakes[kind.index] += habits.later_pens_protected * copies * gain / kind.limit
        return stakes

    def _line_worth(self, end: int, stakes: list[float]) -> float:
        """The next line's share of the best run that it begins: a rare total may lead to a common one."""
        lines, filled = self.habits.outline.ends[end], self.park.filled[end]
        run = best = 0.0
        for place in range(filled, len(lines)):
            line = lines[place]
            run += line.odds * stakes[line.kind.index]
            best = max(best, run / (1 + place - filled))
        return best * (self.rounds + 1)

    def at_risk(self, kind: Kind, lives: int) -> float:
        """What a pen that can take so many more crosses can expect to lose."""
        track = self.habits.outline.track
        return self.escapes[kind.index][lives] * (kind.fame + track[-1] / (len(track) - 1))

    def closing_cost(self) -> float:
        return self.habits.closing * self.rounds

    def security_shift_cost(self) -> float:
        uses = self.park.uses[SECURITY_SHIFTS]
        return self.habits.security_shift * min(1.0, self.rounds / max(uses, 1))
