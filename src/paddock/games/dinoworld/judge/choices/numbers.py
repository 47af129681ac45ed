"""Which numbers to take, and which items to give them to."""

from itertools import permutations
from typing import Final

from paddock.games.dinoworld.judge.choices.shifting import total
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.sketches.dice import frequencies
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.groupings import Values
from paddock.kit.extras import Features

__all__ = ["Numbers", "Plan", "frequencies"]

# The names of the terms for a building's uses.
ABILITY_TERMS: Final = {
    "shift-acquisition": "die shifts",
    "shift-security": "security shifts",
    "extra-path": "extra paths",
    "fill-line": "pens protected",
}


class Plan:
    """A sheet as it would be after some values, without saying where their items go."""

    def __init__(self, terms: Features, boxes: list[int], drawn: tuple[Kind, ...], room: int) -> None:
        self.terms = terms
        self.worth = total(terms)
        self.boxes = boxes
        self.drawn = drawn
        self.room = room


class Numbers:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._prices = outlook.prices
        sheet = outlook.sheet
        self._reachable = sheet.copy()
        self._reachable.empty = outlook.parts.ground.region(sheet.open_ends, sheet.empty)
        self._reachable_room = self._reachable.empty.bit_count()
        self._fitting: dict[Kind, tuple[bool, bool]] = {}
        room = self._prices.park.room
        self._room_worth = self._prices.ending if sheet.out_of_room else self._prices.room_worth(room)
        self.start = Plan({"game ends": 0.0} if sheet.out_of_room else {}, sheet.boxes, (), room)
        self._plans: dict[Values, Plan] = {(): self.start}

    def plan(self, values: Values) -> Plan:
        """The best that comes of resolving these values in this order."""
        if values not in self._plans:
            self._plans[values] = self.resolving(self.plan(values[:-1]), values[-1])
        return self._plans[values]

    def best_order(self, values: Values) -> Values:
        """The order in which to resolve these values, which matters if they compete for boxes or room."""
        plan = self.plan(values)
        if "game ends" not in plan.terms and len(self._outlook.sheet.new_values(values)) < 2:
            return values
        return max(permutations(values), key=lambda order: self.plan(order).worth)

    def best_plan(self, values: Values) -> Plan:
        return self.plan(self.best_order(values))

    def resolving(self, plan: Plan, value: int) -> Plan:
        """The plan after one more value, which goes in the best box if it is new."""
        kinds, level = self._outlook.parts.kinds, self._outlook.level
        if value in plan.boxes:
            return self.taking(plan, value, kinds[plan.boxes.index(value)])
        choices = [kind for kind in kinds if kind.level <= level and not plan.boxes[kind.index]]
        plans = [self.taking(plan, value, kind) for kind in choices]
        return max(plans, key=lambda after: after.worth, default=plan)

    def taking(self, plan: Plan, value: int, kind: Kind) -> Plan:
        prices, terms, boxes, room = self._prices, plan.terms.copy(), plan.boxes, plan.room
        if not boxes[kind.index]:
            boxes = boxes.copy()
            boxes[kind.index] = value
            _add(terms, "later copies", prices.later_copies(value, kind))
            _add(terms, "box spent", -prices.box_spent(kind))
            _add(terms, "number spent", -prices.number_spent(value, kind))
            _add(terms, "towards next level", prices.towards_next_level(kind))
        fits, can_connect = self._fit(plan, kind)
        if fits:
            room -= kind.size
            self._add_copy(terms, kind, can_connect)
        if not fits or room < prices.level or "game ends" in terms:
            terms.pop("room used", None)
            terms["game ends"] = prices.ending - self._room_worth
        else:
            terms["room used"] = prices.room_worth(room) - self._room_worth
        return Plan(terms, boxes, (*plan.drawn, kind), room)

    def _fit(self, plan: Plan, kind: Kind) -> tuple[bool, bool]:
        """Whether the item is likely to fit after the plan's, and to be within reach of the paths."""
        if kind not in self._fitting:
            self._fitting[kind] = self._outlook.sheet.fits(kind), self._reachable.fits(kind)
        fits, can_connect = self._fitting[kind]
        used = self.start.room - plan.room
        if not used:
            return fits, can_connect
        least = self._prices.park.outline.least_room[kind.index]
        return fits and plan.room >= least, can_connect and self._reachable_room - used >= kind.size

    def _add_copy(self, terms: Features, kind: Kind, can_connect: bool) -> None:
        worth = self._prices.worths[kind.index]
        if kind.can_score:
            _add(terms, "fame", float(kind.fame) if can_connect else 0.0)
            _add(terms, "fame at risk", worth - kind.fame)
        elif can_connect or not kind.is_public:
            _add(terms, ABILITY_TERMS[kind.ability], worth)


def _add(terms: Features, name: str, points: float) -> None:
    if points:
        terms[name] = terms.get(name, 0.0) + points
