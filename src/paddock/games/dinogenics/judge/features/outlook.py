"""How much of the game is left, and what that makes a turn, a credit or a bed worth."""

from math import exp, sqrt
from typing import Final

from paddock.games.dinogenics.box.vocabulary import Count
from paddock.games.dinogenics.judge.weights import EARLY
from paddock.games.dinogenics.rules.effects.amounts import amount, beds, is_match, reputation
from paddock.games.dinogenics.rules.island.geometry import members
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import CREDIT, NOTHING
from paddock.games.dinogenics.rules.model.park import Park
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.kit.extras import Weights

# Steps of Upkeep, as `Position.upkeep` counts them.
FEEDING: Final = 2
VISITORS_SCORE: Final = 4
DINOSAURS_SCORE: Final = 5
# Reputation is priced over this many points, since a dinosaur brings several.
STRIDE: Final = 3
# The counts that any new dinosaur raises, and those that only a new species does.
HEAD_COUNTS: Final = ("dinos", "settled", "world")
SPECIES_COUNTS: Final = ("species", "settled-species")


def shortfalls(state: Position, seat: int) -> list[int]:
    """How far each part of a scenario's objective is from being met."""
    scenario = state.rules.scenario
    found = []
    for goal in scenario.objective if scenario else ():
        have = amount(state, seat, goal.n)
        found.append(max(goal.least - have, 0) if goal.test == "at-least" else have)
    return found


def _tie_breaks(park: Park) -> tuple[int, int]:
    return sum([not tile.damaged for tile in park.tiles]), park.goods[CREDIT]


def _at_the_time(weights: Weights, time_left: float) -> dict[str, float]:
    timed = dict(weights)
    for name, early in EARLY.items():
        timed[name] *= exp(timed[early] * (time_left - 0.5))
    return timed


def saturated(held: float, enough: float) -> float:
    """A holding's worth, where each one more counts for less and all for no more than `enough`."""
    return enough * (1 - exp(-held / enough))


class Outlook:
    """One seat's prices at one decision. Every move of that decision is weighed at the same prices.

    `as_it_stands` is for weighing the position itself, in which a worker that is about to go is still there.
    """

    def __init__(self, state: Position, seat: int, weights: Weights, as_it_stands: bool = False) -> None:
        rules, values = state.rules, state.rules.values
        self.state, self.seat, self.rules = state, seat, rules
        coming = range(state.season + 1, rules.last_season + 1)
        # The seasons after this one, and those in which dinosaurs have yet to score.
        self.later = len(coming)
        self.seasons = self.later + (state.season > 0 and state.upkeep < DINOSAURS_SCORE)
        # The workers and the turns that are left once this turn is over.
        is_sending = not as_it_stands and any(step is TURN for step, _, _ in state.frames())
        self.workers = state.parks[seat].workers - is_sending
        self.turns = self.workers + sum(rules.workers + (s >= values.seasons.extra_worker) for s in coming)
        self.pace = rules.workers + (state.season >= values.seasons.extra_worker)
        self.time = self.later + self.workers / self.pace
        self.weights = _at_the_time(weights, min(self.time / rules.last_season, 1.0))
        # Falls from 1 to 0 as things stop being worth saving.
        self.future = min(1.0, self.turns / weights["turns of winding down"])

        self.turn = weights["a turn"] + weights["a turn, a season"] * self.time
        self.banked = 1 / values.scoring.credits_per
        self._shortfalls = shortfalls(state, seat)
        pressure = weights["credits for goals"] * min(sum(self._shortfalls) / (self.turns + 1), 1.0)
        # What a credit is worth beyond the points that it scores at the end.
        self.spending = self.future * (self._spending(self.time) + pressure)
        self.credit = self.banked + self.spending * weights["later credits"]
        later_spending = self._spending(self.time / 2) if self.later else 0.0
        self.income = self.banked + later_spending * weights["later credits"]
        lot = self.future * weights["a fence"] * self.credit * values.city.lot_price
        self.fence = lot / values.city.fences_a_lot
        self.card = max(weights["a card"] * self.turn * self.future, 1 / values.scoring.cards_per)
        self.scandal = values.scoring.scandal * (1 - weights["scandals forgotten"] * min(self.time / 2, 1.0))
        # Where goats come from, and how many at a time.
        self.farms = {
            place: amount(state, seat, node.n)
            for place in rules.parts.locations
            for node in place.do
            if (node.written.op, node.what) == ("gain", "goat")
        }
        self.herd = max([1, *self.farms.values()])
        self.goat = weights["a goat"] * (weights["a turn"] + self.turn) / 2 / self.herd
        labs = [place for place in rules.parts.locations if any(n.written.op == "make" for n in place.do)]
        self.lab_fee = min([place.fee for place in labs], default=0)

        self._rivals = [reputation(state, rival) for rival in state.rivals(seat)]
        self._demands: dict[float, list[float]] = {}
        rep, room = reputation(state, seat), beds(state, seat)
        self.rep = (self.visitors(rep + STRIDE, room + 1) - self.visitors(rep, room + 1)) / STRIDE

    def _spending(self, time: float) -> float:
        return self.weights["a credit"] + self.weights["a credit, a season"] * time

    def goal(self, short: int) -> float:
        """The cost of being so far from a part of the objective, which rises as the time for it runs out."""
        weights, lateness = self.weights, 1 - self.time / self.rules.last_season
        pressing = weights["a goal, pressing"] * (short + 1) / (self.turns + 1)
        each = weights["a goal"] + weights["a goal, late"] * lateness**2 + pressing
        return short * each + bool(short) * weights["a goal unmet"] * lateness

    def towards_goals(self, species: Species) -> float:
        """What one more of this species would do for a scenario's objective."""
        state, scenario, total = self.state, self.rules.scenario, 0.0
        newcomer = Dino(state.parks[self.seat].born, species, members(self.rules.island.park)[0])
        is_new = all(dino.species is not species for dino in state.parks[self.seat].dinos)
        for goal, short in zip(scenario.objective if scenario else (), self._shortfalls, strict=True):
            if short and goal.test == "at-least" and isinstance(goal.n, Count):
                counts = goal.n.count in HEAD_COUNTS or (is_new and goal.n.count in SPECIES_COUNTS)
                if counts and is_match(state, self.seat, newcomer, goal.n.of, NOTHING):
                    total += self.goal(short) / short
        return total

    def rampage(self, species: Species) -> float:
        """The cost of one check."""
        return species.dice * (self.weights["a rampage die"] + self.weights["a lethal die"] * species.lethal)

    def visitors(self, rep: float, room: int) -> float:
        """The points and income from the visitors of later seasons. Both reputation and beds will grow."""
        weights, values, total = self.weights, self.rules.values, 0.0
        if rep not in self._demands:
            self._demands[rep] = [self._demand(rep, ahead) for ahead in range(self.later)]
        for ahead, demand in enumerate(self._demands[rep]):
            wait = ahead + self.workers / self.pace
            supply = room + weights["beds a season"] * wait
            doubt = weights["doubt"] + weights["doubt a season"] * wait
            guests = (demand + supply - sqrt((demand - supply) ** 2 + doubt**2)) / 2
            credit = self.banked + self._spending(self.later - ahead) * weights["later credits"]
            total += guests * (
                values.scoring.visitor_vp / values.scoring.visitors_per + values.seasons.income * credit
            )
        return total

    def going_first(self, state: Position, rep: int) -> float:
        """The share of its rivals that the seat can expect to go before next season."""
        if not self.later or not self._rivals:
            return 0.0
        ties, total = _tie_breaks(state.parks[self.seat]), 0.0
        for rival, theirs in zip(self.state.rivals(self.seat), self._rivals, strict=True):
            other = state.parks[rival]
            lead = rep - theirs + (0.5 if ties > _tie_breaks(other) else -0.5)
            spread = 0.1 + self.weights["reputation a worker"] * (self.workers + other.workers)
            total += 1 / (1 + exp(min(-lead / spread, 30.0)))
        return total / len(self._rivals)

    def _demand(self, rep: float, ahead: int) -> float:
        """The visitors who would come, with beds for all, `ahead` seasons after the next."""
        weights, crowds = self.weights, self.rules.values.visitors
        wait = ahead + self.workers / self.pace
        if self.rules.scenario:
            return rep + weights["reputation a season"] * wait + weights["extra visitors"]
        row = crowds.seasons.get(str(self.state.season + 1 + ahead))
        if row is None:
            return 0.0
        # The chance of each place in the turn order.
        places, spread = [1.0], weights["rivals' doubt"] * sqrt(1 + wait)
        for rival in self._rivals:
            behind = 1 / (1 + exp(min((rep - rival) / spread, 30.0)))
            places = [
                a * (1 - behind) + b * behind for a, b in zip([*places, 0.0], [0.0, *places], strict=True)
            ]
        usual, pool, total = row.many if len(places) >= crowds.many_from else row.few, row.bonus, 0.0
        for place, chance in enumerate(places):
            bonus = min(pool, crowds.bonus_others if place else crowds.bonus_first)
            pool -= bonus
            total += chance * (usual[place] + bonus)
        return total + weights["extra visitors"]
