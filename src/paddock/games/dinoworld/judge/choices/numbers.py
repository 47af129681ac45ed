"""Which numbers to take, and which items to give them to."""

from collections import Counter
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from paddock.games.dinoworld.judge.choices.security import line_features, with_lines
from paddock.games.dinoworld.judge.danger import Stock, danger, stock_of, uses_left
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.groupings import Values, groupings
from paddock.kit.extras import Features, weigh


class Plan(NamedTuple):
    """A sheet as it would be after some values, without saying where their items go."""

    worth: float
    stock: Stock
    boxes: tuple[int, ...]
    drawn: tuple[Kind, ...]


@lru_cache(maxsize=32)
def frequencies(faces: int, dice: int) -> dict[int, float]:
    """For each value, the share of rolls in which some grouping has it."""
    rolls = [tuple(sorted(roll)) for roll in product(range(1, faces + 1), repeat=dice)]
    counts = Counter(value for roll in rolls for value in set().union(*groupings(roll)))
    return {value: count / len(rolls) for value, count in counts.items()}


class Numbers:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._weights = outlook.weights
        sheet, parts = outlook.sheet, outlook.parts
        self._rolls = round(outlook.rounds) + 1
        self._frequency = frequencies(parts.faces, parts.top_level)
        free = sorted([f for value, f in self._frequency.items() if value not in sheet.boxes], reverse=True)
        rivals = free[: sheet.boxes.count(0) + 1]
        # How often the number would come that a box could have had instead.
        self._usual_frequency = sum(rivals) / len(rivals) if rivals else 0.0
        self._reachable = sheet.copy()
        self._reachable.empty = parts.ground.region(sheet.open_ends, sheet.empty)
        self._fitting: dict[Kind, tuple[bool, bool]] = {}
        self._copies: dict[tuple[Kind, Stock], tuple[Features, Stock]] = {}
        self.start = Plan(0.0, stock_of(sheet), tuple(sheet.boxes), ())
        self._plans: dict[Values, Plan] = {(): self.start}

    def plan(self, values: Values) -> Plan:
        """The best that comes of resolving these values in this order."""
        if values not in self._plans:
            before, value = self.plan(values[:-1]), values[-1]
            kinds, level = self._outlook.parts.kinds, self._outlook.level
            if value in before.boxes:
                choices = [kinds[before.boxes.index(value)]]
            else:
                choices = [kind for kind in kinds if kind.level <= level and not before.boxes[kind.index]]
            plans = [self.taking(before, value, kind) for kind in choices]
            self._plans[values] = max(plans, key=lambda plan: plan.worth, default=before)
        return self._plans[values]

    def best_order(self, values: Values) -> Values:
        """The order in which to resolve these values, which matters if only some can have a box."""
        if not self._outlook.sheet.is_short_of_boxes(self._outlook.level, values):
            return values
        return max(permutations(values), key=lambda order: self.plan(order).worth)

    def best_plan(self, values: Values) -> Plan:
        return self.plan(self.best_order(values))

    def taking(self, plan: Plan, value: int, kind: Kind) -> Plan:
        features, stock = self.features(plan, value, kind)
        boxes = (*plan.boxes[: kind.index], value, *plan.boxes[kind.index + 1 :])
        return Plan(plan.worth + weigh(features, self._weights), stock, boxes, (*plan.drawn, kind))

    def features(self, plan: Plan, value: int, kind: Kind) -> tuple[Features, Stock]:
        outlook = self._outlook
        if kind not in self._fitting:
            self._fitting[kind] = outlook.sheet.fits(kind), self._reachable.fits(kind)
        fits, can_connect = self._fitting[kind]
        used = sum([other.size for other in plan.drawn]) + kind.size
        if not fits or used > outlook.sheet.empty.bit_count():
            return {"out of room": outlook.rounds}, plan.stock
        copy, stock = self._copy(kind, plan.stock)
        features = copy.copy()
        if "fame" in features:
            connects = can_connect and used <= self._reachable.empty.bit_count()
            shortage = (1 + len(plan.drawn)) / (1 + outlook.sheet.open_ends.bit_count() + outlook.rounds)
            features["fame"] *= connects * max(0.0, 1 - shortage * self._weights["connection a shortage"])
        if not plan.boxes[kind.index]:
            later = weigh(copy, self._weights)
            chances = outlook.rounds * self._frequency[value]
            features["later copies"] = chances * later / outlook.parts.top_level
            features["box spent"] = outlook.rounds * self._usual_frequency * later / outlook.parts.top_level
            features["number spent"] = chances / outlook.parts.top_level
            features["towards next level"] = kind.level == outlook.level < outlook.parts.top_level
        return features, stock

    def _copy(self, kind: Kind, stock: Stock) -> tuple[Features, Stock]:
        """What one more copy brings if it is connected, and the stock after it."""
        if (kind, stock) not in self._copies:
            outlook, after = self._outlook, stock
            features: Features = {"room used": kind.size * outlook.future}
            if kind.can_score:
                features["fame"] = kind.fame
                after = stock.with_pen(kind) if kind.is_pen else stock
            elif kind.ability == "fill-line":
                ends = {end: line_features(outlook, stock, end) for end in (True, False)}
                end = max(ends, key=lambda end: weigh(ends[end], self._weights))
                features |= ends[end]
                after = with_lines(stock, outlook.parts.lines_left(stock.lines, end)[:1])
            else:
                # Uses are worth less, the more of them are in hand for the rounds that are left.
                wanted = outlook.rounds / (1 + outlook.rounds + uses_left(outlook.sheet, kind.ability))
                features[kind.ability] = kind.limit * wanted
                if kind.ability == "shift-security":
                    after = stock._replace(shifts=stock.shifts + kind.limit)
            if after is not stock and kind.ability != "fill-line":
                was, now = danger(outlook, stock, self._rolls), danger(outlook, after, self._rolls)
                features |= {name: now[name] - was[name] for name in now}
            self._copies[kind, stock] = features, after
        return self._copies[kind, stock]
