"""Rates the moves of one decision, as sums of named terms."""

from itertools import permutations
from typing import Final

from paddock.games.dinoworld.judge.choices.drawing import Drawing
from paddock.games.dinoworld.judge.choices.layout import Layout
from paddock.games.dinoworld.judge.choices.numbers import Numbers
from paddock.games.dinoworld.judge.choices.paths import outcome_of, path_features, rate_paths
from paddock.games.dinoworld.judge.choices.security import total_terms
from paddock.games.dinoworld.judge.choices.shifting import Shifting, total
from paddock.games.dinoworld.judge.danger import uses_left
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.weights import UNCONSIDERED
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, LINE, PEN, PICK
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.ground import includes, only
from paddock.games.dinoworld.rules.groupings import Values, legal_groupings
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.kit import Stream
from paddock.kit.extras import Features, Weights, in_points

REMEMBERED_PENS: Final = 64
# Between moves that are otherwise alike, these points go to one that is a little better.
TIE_BREAK: Final = 0.01
# The term that a place to draw has, besides its own, if it did not get a closer look.
PASSED_OVER: Final = "passed over"


class Rater:
    def __init__(self, game: DinoWorld, weights: Weights) -> None:
        self._rules = game
        self._weights = weights
        self._whim = Stream("whim", game.actions)
        # A pen is drawn a square at a time, and every square would repeat the same search.
        self._pens: dict[tuple[object, ...], tuple[float, int]] = {}

    def rate(self, sample: Position, seat: int, actions: list[int]) -> list[float]:
        rules, (step, _, args) = self._rules, sample.frames(seat)[-1]
        if step is not PATHS and step is not PEN and step is not BUILD:
            return [total(terms) for terms in self.terms(sample, seat, actions)]
        # There are too many places to draw for each to get a close look.
        outlook = Outlook(sample, seat, self._weights)
        if step is PATHS:
            return rate_paths(outlook, rules, actions)
        if step is BUILD:
            drawing = Drawing(outlook, rules.parts.kinds[step.field(args, "building")])
            return drawing.rate_buildings([rules.built[action] for action in actions])
        species, pen = args
        worth, whole = self._best_pen(outlook, rules.parts.kinds[species], pen)
        return [worth if includes(whole, action - rules.pen) else UNCONSIDERED for action in actions]

    def terms(self, sample: Position, seat: int, actions: list[int]) -> list[Features]:
        outlook = Outlook(sample, seat, self._weights)
        step, _, args = sample.frames(seat)[-1]
        if step is PATHS or step is PEN or step is BUILD:
            return self._of_places(sample, seat, outlook, actions)
        if step is GROUP:
            return self._of_groupings(sample, seat, outlook, args, actions)
        if step is PICK:
            return self._of_picks(outlook, args, actions)
        if step is ASSIGN:
            return self._of_boxes(sample, seat, outlook, step.field(args, "value"), actions)
        if step is LINE:
            return self._of_lines(outlook, actions)
        if step is GUARD:
            return self._of_guard(outlook, args, actions)
        return self._of_uses(outlook, actions)

    # Drawing

    def _best_pen(self, outlook: Outlook, kind: Kind, pen: int) -> tuple[float, int]:
        sheet, rounds = outlook.sheet, (outlook.rounds, outlook.prices.rounds)
        key = (
            kind,
            rounds,
            sheet.empty,
            sheet.reached,
            sheet.items,
            sheet.lines,
            *sheet.crosses,
            *sheet.boxes,
        )
        best = self._pens.get(key)
        if best is None:
            if len(self._pens) >= REMEMBERED_PENS:
                self._pens.clear()
            best = self._pens[key] = Drawing(outlook, kind).best_pen(0)
        return Drawing(outlook, kind).best_pen(pen) if pen & ~best[1] else best

    def _of_places(self, sample: Position, seat: int, outlook: Outlook, actions: list[int]) -> list[Features]:
        rules, (step, _, args) = self._rules, sample.frames(seat)[-1]
        if step is PATHS:
            layout = Layout(outlook)
            features = [path_features(layout, outcome_of(outlook.sheet, rules, a)) for a in actions]
        elif step is BUILD:
            drawing = Drawing(outlook, rules.parts.kinds[step.field(args, "building")])
            features = [drawing.features(rules.built[action]) for action in actions]
        else:
            species, pen = args
            kind = rules.parts.kinds[species]
            drawing, best = Drawing(outlook, kind), self._best_pen(outlook, kind, pen)[1]
            begun = [pen | only(action - rules.pen) for action in actions]
            features = [drawing.features(drawing.best_pen(b)[1] if b & ~best else best) for b in begun]
        found = [in_points(own, self._weights) for own in features]
        for terms, rating in zip(found, self.rate(sample, seat, actions), strict=True):
            if rating == UNCONSIDERED:
                terms[PASSED_OVER] = rating - total(terms)
        return found

    # Numbers

    def _of_groupings(
        self, sample: Position, seat: int, outlook: Outlook, dice: Values, actions: list[int]
    ) -> list[Features]:
        rules, numbers = self._rules, Numbers(outlook)

        def stopping(shifted: Values) -> Features:
            plans = [numbers.best_plan(values) for values in legal_groupings(sample, seat, shifted)]
            return max(plans, key=lambda plan: plan.worth).terms

        uses, cost = uses_left(outlook.sheet, "shift-acquisition"), outlook.prices.die_shift_cost()
        shifting = Shifting(rules.parts.faces, uses, stopping, "die shifts spent", cost)
        return [
            shifting.terms(dice, *rules.shifts[action])
            if action in rules.shifts
            else numbers.best_plan(rules.taken[action]).terms
            for action in actions
        ]

    def _of_picks(self, outlook: Outlook, values: Values, actions: list[int]) -> list[Features]:
        """If the order changes nothing else, the most famous item goes first, to have its choice of room."""
        numbers, found = Numbers(outlook), []
        for action in actions:
            first = action - self._rules.pick
            plans = [numbers.plan(order) for order in permutations(values) if order[0] == first]
            fame = numbers.plan((first,)).terms.get("fame", 0.0)
            found.append(max(plans, key=lambda plan: plan.worth).terms | {"choice of room": TIE_BREAK * fame})
        return found

    def _of_boxes(
        self, sample: Position, seat: int, outlook: Outlook, value: int, actions: list[int]
    ) -> list[Features]:
        rules, numbers, found = self._rules, Numbers(outlook), []
        waiting = [other for step, _, args in sample.frames(seat) if step is PICK for other in args]
        for action in actions:
            plan = numbers.taking(numbers.start, value, rules.parts.kinds[action - rules.assign])
            for other in waiting:
                plan = numbers.resolving(plan, other)
            found.append(plan.terms)
        if rules.players > 1:
            found[sample.chance.pick(self._whim, actions)]["whim"] = self._weights["whim"]
        return found

    # Security

    def _of_lines(self, outlook: Outlook, actions: list[int]) -> list[Features]:
        rules, prices = self._rules, outlook.prices
        worths = {rules.line_top: prices.top_line, rules.line_bottom: prices.bottom_line}
        return [{"pens protected": worths[a] + TIE_BREAK} if a in worths else {} for a in actions]

    def _of_guard(self, outlook: Outlook, dice: Values, actions: list[int]) -> list[Features]:
        rules, uses = self._rules, uses_left(outlook.sheet, "shift-security")

        def stopping(shifted: Values) -> Features:
            return total_terms(outlook, sum(shifted))

        cost = outlook.prices.security_shift_cost()
        shifting = Shifting(rules.parts.faces, uses, stopping, "security shifts spent", cost)
        return [
            stopping(dice) if a == rules.accept else shifting.terms(dice, *rules.shifts[a]) for a in actions
        ]

    def _of_uses(self, outlook: Outlook, actions: list[int]) -> list[Features]:
        """Puts the most used building first: once it is full, an escape can't take a use from it."""
        sheet = outlook.sheet
        buildings = [sheet.item_on(action - self._rules.use) for action in actions]
        left = [sheet.items[number].kind.limit - sheet.crosses[number] for number in buildings]
        return [{"uses left exposed": -TIE_BREAK * uses} for uses in left]
