"""Rates the moves of one decision, as weighted sums of named features."""

from itertools import permutations
from typing import Final

from paddock.games.dinoworld.judge.choices.drawing import Drawing
from paddock.games.dinoworld.judge.choices.numbers import Numbers
from paddock.games.dinoworld.judge.choices.paths import rate_paths
from paddock.games.dinoworld.judge.choices.security import line_features, total_features
from paddock.games.dinoworld.judge.choices.shifting import Shifting
from paddock.games.dinoworld.judge.danger import stock_of, uses_left
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.weights import UNCONSIDERED
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, LINE, PEN, PICK
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.ground import includes
from paddock.games.dinoworld.rules.groupings import Values, legal_groupings
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.kit import Chance, Stream
from paddock.kit.extras import Weights, weigh

REMEMBERED_PENS: Final = 64


class Rater:
    def __init__(self, game: DinoWorld, weights: Weights) -> None:
        self._rules = game
        self._weights = weights
        self._whim = Stream("whim", game.actions)
        # A pen is drawn a square at a time, and every square would repeat the same search.
        self._pens: dict[tuple[object, ...], tuple[float, int]] = {}

    def rate(self, sample: Position, seat: int, actions: list[int]) -> list[float]:
        rules, outlook = self._rules, Outlook(sample, seat, self._weights)
        step, _, args = sample.frames(seat)[-1]
        if step is PATHS:
            return rate_paths(outlook, rules, actions)
        if step is PEN:
            species, pen = args
            return self._rate_pen(outlook, rules.parts.kinds[species], pen, actions)
        if step is BUILD:
            drawing = Drawing(outlook, rules.parts.kinds[step.field(args, "building")])
            return drawing.rate_buildings([rules.built[action] for action in actions])
        if step is GROUP:
            return self._rate_groupings(sample, seat, outlook, args, actions)
        if step is PICK:
            return self._rate_picks(outlook, args, actions)
        if step is ASSIGN:
            return self._rate_boxes(outlook, step.field(args, "value"), actions, sample.chance)
        if step is LINE:
            return self._rate_lines(outlook, actions)
        if step is GUARD:
            return self._rate_guard(outlook, args, actions)
        return self._rate_uses(outlook, actions)

    def _rate_pen(self, outlook: Outlook, kind: Kind, pen: int, actions: list[int]) -> list[float]:
        sheet = outlook.sheet
        key = (kind, outlook.rounds, sheet.empty, sheet.reached, sheet.items, sheet.lines, *sheet.crosses)
        best = self._pens.get(key)
        if best is None:
            if len(self._pens) >= REMEMBERED_PENS:
                self._pens.clear()
            best = self._pens[key] = Drawing(outlook, kind).best_pen(0)
        worth, whole = best
        if pen & ~whole:
            worth, whole = Drawing(outlook, kind).best_pen(pen)
        return [worth if includes(whole, action - self._rules.pen) else UNCONSIDERED for action in actions]

    def _rate_groupings(
        self, sample: Position, seat: int, outlook: Outlook, dice: Values, actions: list[int]
    ) -> list[float]:
        rules, sheet, numbers = self._rules, outlook.sheet, Numbers(outlook)

        def worth(shifted: Values, shifts: int) -> float:
            best = max(numbers.best_plan(values).worth for values in legal_groupings(sample, seat, shifted))
            cost = weigh({"acquisition shifts": shifts * outlook.future}, self._weights)
            return best + cost - shifts * 1e-6

        shifting = Shifting(dice, rules.parts.faces, uses_left(sheet, "shift-acquisition"), worth)
        return [
            shifting.rate(*rules.shifts[action])
            if action in rules.shifts
            else numbers.best_plan(rules.taken[action]).worth
            for action in actions
        ]

    def _rate_picks(self, outlook: Outlook, values: Values, actions: list[int]) -> list[float]:
        """Puts the most valuable item first, while there is the most room for it, or still a box."""
        numbers, firsts = Numbers(outlook), [action - self._rules.pick for action in actions]
        if not outlook.sheet.is_short_of_boxes(outlook.level, values):
            return [numbers.plan((first,)).worth for first in firsts]
        worths = {order: numbers.plan(order).worth for order in permutations(values)}
        return [max([worths[order] for order in worths if order[0] == first]) for first in firsts]

    def _rate_boxes(self, outlook: Outlook, value: int, actions: list[int], chance: Chance) -> list[float]:
        """Rates boxes with a whim, without which all bots at a table would draw the same park."""
        rules, numbers = self._rules, Numbers(outlook)
        worths = [
            numbers.taking(numbers.start, value, rules.parts.kinds[a - rules.assign]).worth for a in actions
        ]
        if rules.players > 1:
            worths[chance.pick(self._whim, actions)] += weigh({"whim": 1.0}, self._weights)
        return worths

    def _rate_lines(self, outlook: Outlook, actions: list[int]) -> list[float]:
        rules, stock = self._rules, stock_of(outlook.sheet)
        return [
            UNCONSIDERED
            if action == rules.line_none
            else weigh(line_features(outlook, stock, action == rules.line_top), self._weights)
            for action in actions
        ]

    def _rate_guard(self, outlook: Outlook, dice: Values, actions: list[int]) -> list[float]:
        rules, uses = self._rules, uses_left(outlook.sheet, "shift-security")

        def worth(shifted: Values, shifts: int) -> float:
            return weigh(total_features(outlook, sum(shifted), shifts), self._weights)

        shifting = Shifting(dice, rules.parts.faces, uses, worth)
        return [worth(dice, 0) if a == rules.accept else shifting.rate(*rules.shifts[a]) for a in actions]

    def _rate_uses(self, outlook: Outlook, actions: list[int]) -> list[float]:
        """Puts the most used building first: once it is full, an escape can't take a use from it."""
        sheet = outlook.sheet
        buildings = [sheet.item_on(action - self._rules.use) for action in actions]
        return [float(sheet.crosses[number] - sheet.items[number].kind.limit) for number in buildings]
