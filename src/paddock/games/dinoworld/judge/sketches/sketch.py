"""A park without its map, which plays a game to the end some hundred times as fast as a sheet does."""

from __future__ import annotations

from random import Random
from typing import Final

from paddock.games.dinoworld.judge.sketches.habits import (
    ATTRACTION,
    DIE_SHIFTS,
    EXTRA_PATHS,
    LINE,
    PEN,
    SECURITY_SHIFTS,
    Habits,
    options,
)
from paddock.games.dinoworld.rules.groupings import Values

# What stands in for the map. An item fits if the room is this many times its size, less one.
ROOM_TO_FIT: Final = 1.6
# The share of its fame that an item is paid, as some are never connected; and that of the last items.
CONNECTED: Final = 0.96
CONNECTED_LAST: Final = 0.8
# One escape in this many damages another pen.
CASCADES: Final = 2
# How much of an escape a lesser cross counts for.
SCRATCH: Final = 0.35
IMPOSSIBLE: Final = -1000.0


class Pen:
    __slots__ = ("fame", "kind", "lives")

    def __init__(self, kind: int, lives: int, fame: float) -> None:
        self.kind = kind
        self.lives = lives
        self.fame = fame


class Sketch:
    """A park as counts. `kinds` has each value's kind or -1; `uses` is by role, `filled` by panel end."""

    def __init__(self, habits: Habits, room: int) -> None:
        self.habits = habits
        self.room = room
        self.fame = 0.0
        self.breakouts = 0
        self.has_ended = False
        self.kinds = [-1] * len(habits.frequency)
        self.blank = list(range(len(habits.sizes)))
        self.pens: list[Pen] = []
        self.uses = [0] * (EXTRA_PATHS + 1)
        self.filled = [0, 0]
        # The rounds that are thought to be left, and a copy of each kind's worth, in this round.
        self._rounds = 0.0
        self._worths: list[float] = []

    def copy(self) -> Sketch:
        twin = Sketch(self.habits, self.room)
        twin.fame, twin.breakouts, twin.has_ended = self.fame, self.breakouts, self.has_ended
        twin.kinds, twin.blank = self.kinds.copy(), self.blank.copy()
        twin.uses, twin.filled = self.uses.copy(), self.filled.copy()
        twin.pens = [Pen(pen.kind, pen.lives, pen.fame) for pen in self.pens]
        return twin

    def score(self) -> float:
        track = self.habits.track
        return self.fame - track[min(self.breakouts, len(track) - 1)]

    def has_filled(self, level: int) -> bool:
        return not self.blank or self.habits.levels[self.blank[0]] > level

    def open_boxes(self, level: int) -> list[int]:
        return [kind for kind in self.blank if self.habits.levels[kind] <= level]

    # Drawing

    def draw(self, level: int, roll: int, rival_room: int) -> None:
        """The Acquisition and Path phases."""
        habits, may_shift = self.habits, self.uses[DIE_SHIFTS] > 0
        self.appraise(rival_room)
        boxes, cost = self.open_boxes(level), self.shift_cost()
        known: dict[int, tuple[float, int]] = {}
        most, is_shifted = 100 * IMPOSSIBLE, False
        best: Values = ()
        for values, shifts in options(habits.faces, level, roll, may_shift):
            worth = self.worth(values, level, boxes, known) - (cost if shifts else 0.0)
            if worth > most:
                most, best, is_shifted = worth, values, shifts
        if is_shifted:
            self.uses[DIE_SHIFTS] -= 1
        for value in best:
            if self.kinds[value] < 0:
                if not boxes:
                    continue
                kind = self.kinds[value] = self.best_box(value, level, boxes)[1]
                boxes.remove(kind)
                self.blank.remove(kind)
            self._acquire(self.kinds[value])
        self.room -= level
        if self.room < 0:
            self.has_ended = True

    def appraise(self, rival_room: int) -> None:
        """Works out the prices on which every choice's worth depends, so it must be called first."""
        habits, filled = self.habits, self.filled
        rounds = self._rounds = max(min(self.room, rival_room), 0) / habits.pace
        rent = habits.last_rent + (habits.rent - habits.last_rent) * min(1.0, rounds / habits.winding)
        rent += habits.rent_a_square * (self.room - rival_room)
        sizes = habits.sizes
        fames = habits.worths(filled[0], filled[1], int(rounds), self.breakouts)
        worths = self._worths = [fames[kind] - rent * sizes[kind] for kind in range(len(sizes))]
        for kind in habits.tools:
            role = habits.roles[kind]
            if role == LINE:
                worths[kind] += max(self.line_worth(0), self.line_worth(1))
            else:
                wanted = rounds / (1 + rounds + self.uses[role])
                worths[kind] += habits.tool_worths[role] * habits.limits[kind] * wanted

    def shift_cost(self) -> float:
        return self.habits.die_shift * min(1.0, self._rounds / (1 + self.uses[DIE_SHIFTS]))

    def best_box(self, value: int, level: int, boxes: list[int]) -> tuple[float, int]:
        """What writing a new number is worth, and the kind to give it to."""
        habits, rounds = self.habits, self._rounds
        pairings, most, best = habits.pairings[value], IMPOSSIBLE, -1
        spent = habits.number_spent * habits.frequency[value] if habits.best_kind in self.blank else 0.0
        for kind in boxes:
            each_round = pairings[kind] + (0.0 if kind == habits.best_kind else spent)
            worth = self._worths[kind] + rounds * each_round
            if habits.levels[kind] == level < habits.top_level:
                worth += habits.level_worths[level]
            if best < 0 or worth > most:
                most, best = worth, kind
        return most, best

    def worth(
        self, values: Values, level: int, boxes: list[int], known: dict[int, tuple[float, int]]
    ) -> float:
        habits, total, room, new, last = self.habits, 0.0, self.room, 0, 0
        for value in values:
            kind = self.kinds[value]
            if kind >= 0:
                worth = self._worths[kind]
            else:
                if value != last:
                    new += 1
                if new > len(boxes):
                    continue
                if value not in known:
                    known[value] = self.best_box(value, level, boxes)
                worth, kind = known[value]
                if value == last:
                    worth = self._worths[kind]
                elif new > 1:
                    worth += habits.second_number
            last, size = value, habits.sizes[kind]
            if room + 1 >= ROOM_TO_FIT * size:
                total += worth
                room -= size
            else:
                total += habits.ending * self._rounds
        return total

    def _acquire(self, kind: int) -> None:
        habits = self.habits
        role, size = habits.roles[kind], habits.sizes[kind]
        if role == LINE:
            end = 0 if self.line_worth(0) >= self.line_worth(1) else 1
            self.filled[end] = min(self.filled[end] + 1, len(habits.ends[end]))
        if self.room + 1 < ROOM_TO_FIT * size:
            self.has_ended = True
            return
        self.room -= size
        if role <= ATTRACTION:
            fame = habits.fames[kind] * (CONNECTED if self.room > habits.pace else CONNECTED_LAST)
            self.fame += fame
            if role == PEN:
                self.pens.append(Pen(kind, habits.limits[kind], fame))
        elif role != LINE:
            self.uses[role] += habits.limits[kind]

    # Security

    def line_worth(self, end: int) -> float:
        later, risks = self.habits.run(end, self.filled[end])
        stake = 0.0
        for pen in self.pens:
            stake += risks[pen.kind] * pen.fame / pen.lives
        return self._rounds * (later * self._rounds + stake * self.habits.guarding)

    def guard(self, total: int, luck: int) -> None:
        """The Security phase. `luck` says which pen, if any, lies beside one that escapes."""
        kind = self._exposed(total)
        if kind < 0:
            return
        if self.uses[SECURITY_SHIFTS] and self._damage(kind) > 0:
            kind = self._shift(total, kind)
        loose = 0
        for pen in self.pens:
            if pen.kind == kind:
                pen.lives -= 1
                loose += pen.lives == 0
        while loose:
            for pen in self.pens:
                if pen.lives == 0:
                    self.fame -= pen.fame
                    self.breakouts += 1
            self.pens, loose = [pen for pen in self.pens if pen.lives], 0
            if self.pens and luck % CASCADES == 0:
                luck //= CASCADES
                neighbour = self.pens[luck % len(self.pens)]
                neighbour.lives -= 1
                loose += neighbour.lives == 0
        if self.breakouts >= len(self.habits.track) - 1:
            self.has_ended = True

    def _exposed(self, total: int) -> int:
        """The kind that this total damages, or -1."""
        kind, end, place = self.habits.lines.get(total, (-1, 0, 0))
        return kind if place >= self.filled[end] else -1

    def _shift(self, total: int, kind: int) -> int:
        """Spends the shifts that are worth it, and gives the kind that is damaged after all."""
        habits, least, spent = self.habits, self._damage(kind), 0
        for change in (1, -1, 2, -2):
            shifts, shifted = abs(change), total + change
            if shifts <= self.uses[SECURITY_SHIFTS] and habits.totals[0] <= shifted <= habits.totals[-1]:
                other = self._exposed(shifted)
                cost = self._damage(other) + shifts * habits.security_shift
                if cost < least:
                    least, kind, spent = cost, other, shifts
        self.uses[SECURITY_SHIFTS] -= spent
        return kind

    def _damage(self, kind: int) -> float:
        damage = 0.0
        for pen in self.pens:
            if pen.kind == kind:
                damage += pen.fame + self.habits.track[-1] / 2 if pen.lives == 1 else SCRATCH * pen.fame
        return damage


def play_out(parks: list[Sketch], level: int, is_roll_due: bool, luck: Random) -> None:
    """Plays one or two parks to the end of the game, from before or after a security roll."""
    first, last = parks[0], parks[-1]
    habits = first.habits
    while True:
        total, beside = habits.totals[luck.getrandbits(24) % len(habits.totals)], luck.getrandbits(24)
        if is_roll_due:
            for park in parks:
                park.guard(total, beside)
        if first.has_ended or last.has_ended:
            return
        if level < habits.top_level and (first.has_filled(level) or last.has_filled(level)):
            level += 1
        roll, room = luck.getrandbits(48) % habits.faces**level, first.room
        first.draw(level, roll, last.room)
        if last is not first:
            last.draw(level, roll, room)
        is_roll_due = True
