"""A position's named features: a forecast of the seat's final score, and of what may spoil it."""

from math import ceil
from typing import Final

from paddock.games.dinogenics.judge.features.effects import Effects
from paddock.games.dinogenics.judge.features.fencing import HOMELESS
from paddock.games.dinogenics.judge.features.outlook import (
    FEEDING,
    VISITORS_SCORE,
    Outlook,
    saturated,
    shortfalls,
)
from paddock.games.dinogenics.judge.features.park_income import ParkIncome
from paddock.games.dinogenics.judge.features.sets import Sets, best_of, unseen
from paddock.games.dinogenics.rules.locations.hands import cards_in
from paddock.games.dinogenics.rules.model.goods import (
    CREDIT,
    FENCE,
    GOAT,
    GOOD,
    MANIP,
    MARKET_TOKEN,
    PROMOTION,
    SCANDAL,
    VISITOR,
    VP,
)
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.upkeep import hungry
from paddock.kit.extras import Features

# The goods that a move can give to a rival or take from one.
PRICED: Final = [(name, GOOD[name]) for name in ("vp", "credit", "goat", "fence", "visitor", "scandal")]


class Appraisal:
    """Appraises the positions that can follow from one decision."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.effects = Effects(outlook, outlook.state)
        self._seat, self._weights = outlook.seat, outlook.weights
        self._sets = Sets(outlook)
        self._incomes: dict[tuple[object, ...], ParkIncome] = {}
        self._manipulations: dict[int, float] = {}
        self._additions: dict[int, list[tuple[float, float]]] = {}
        self._rivals = outlook.state.rivals(outlook.seat)
        # The chance that what is put off until the next turn can't then be done.
        self._risk = self._weights["risk of waiting"] + self._weights["risk a rival"] * len(self._rivals)

    def features(self, state: Position) -> Features:
        outlook, weights, scoring = self.outlook, self._weights, state.rules.values.scoring
        goods, income, hand = state.parks[self._seat].goods, self.income(state), state.hand(self._seat)
        points = float(goods[VP] + income.points)
        points += goods[CREDIT] * outlook.banked if outlook.turns else goods[CREDIT] // scoring.credits_per
        if state.upkeep < VISITORS_SCORE:
            # An odd visitor may yet find company.
            groups, odd = divmod(goods[VISITOR], scoring.visitors_per)
            points += scoring.visitor_vp * (groups + (self._risk if odd and outlook.workers else 0.0))
        features = income.features.copy()
        features["points"] = points
        features["scandals"] = goods[SCANDAL] * outlook.scandal
        features["spending money"] = outlook.spending * saturated(goods[CREDIT], weights["credits enough"])
        features["fences"] = outlook.fence * saturated(goods[FENCE], weights["fences enough"]) * 2
        features["market tokens"] = outlook.turn * outlook.future * saturated(goods[MARKET_TOKEN], 2.0)
        features["cards"] = self._sets.cards(hand)
        features["sets"] = self._sets.worth(income, hand, goods)
        features["manipulations"] = self.manipulations(cards_in(state, self._seat, MANIP))
        self._add_feeding(features, state, income)
        if weights["going first"]:
            features["going first"] = outlook.going_first(state, income.rep)
        if weights["rivals' goods"]:
            features["rivals' goods"] = self._rivals_goods(state)
        if income.strays:
            features["unsettled"] = self._unsettled(state, income)
        if state.rules.scenario:
            features["objective"] = sum([outlook.goal(short) for short in shortfalls(state, self._seat)])
        return features

    def _rivals_goods(self, state: Position) -> float:
        """What a rival has gained on average since the decision, at the seat's own prices."""
        outlook, total = self.outlook, 0.0
        for rival in self._rivals:
            now, then = state.parks[rival].goods, outlook.state.parks[rival].goods
            if now != then:
                total += sum([(now[good] - then[good]) * self.effects.price(name) for name, good in PRICED])
        return total / max(len(self._rivals), 1)

    def income(self, state: Position) -> ParkIncome:
        park = state.parks[self._seat]
        layout, goods = park.habitats, park.goods
        key = layout.fences, layout.tiles, layout.dinos, park.specialists, park.training
        tallies = goods[PROMOTION], goods[SCANDAL]
        income = self._incomes.get((key, tallies))
        if income is None:
            income = self._incomes[key, tallies] = ParkIncome(self.outlook, state)
        return income

    def _add_feeding(self, features: Features, state: Position, income: ParkIncome) -> None:
        outlook, goats = self.outlook, state.parks[self._seat].goods[GOAT]
        waiting = hungry(state, self._seat) if income.meal and state.upkeep <= FEEDING else []
        tonight = max(sum([dino.species.goats for dino in waiting]) - income.rations, 0)
        owed = tonight + outlook.later * max(income.meal - income.rations, 0) - goats
        spare = max(-owed, 0) + outlook.later * max(income.rations - income.meal, 0)
        features["goats owed"] = outlook.goat * max(owed, 0)
        useful = saturated(spare, self._weights["goats enough"])
        features["spare goats"] = outlook.goat * outlook.future * useful
        short = tonight - goats
        if short < 0 and outlook.later:
            features["goats left over"] = min(float(-short), self._weights["goats worth keeping"])
        if short > 0:
            chance = self._chance_of_missing(ceil(short / outlook.herd)) if self._has_farm(state) else 1.0
            loss = 0.0
            for dino in sorted(waiting, key=lambda dino: dino.species.vp):
                if short > 0:
                    short -= dino.species.goats
                    loss += dino.species.vp + dino.growth + outlook.rampage(dino.species)
            features["hunger"] = chance * loss

    def _has_farm(self, state: Position) -> bool:
        """Whether a worker can still fetch goats, in person or by copying."""
        taken = [at for at, _ in state.workers]
        parts, credits = state.rules.parts, state.parks[self._seat].goods[CREDIT]
        return any(
            taken.count(place.number) < place.spaces and credits >= place.fee
            for place in parts.locations
            if place in self.outlook.farms or any(node.written.op == "copy" for node in place.do)
        )

    def _chance_of_missing(self, trips: int) -> float:
        """The chance that so many trips are not made by this season's Upkeep."""
        slack = self.outlook.workers - trips
        return 1.0 if slack < 0 else min(self._risk * trips / (1 + slack / 2), 1.0)

    def _unsettled(self, state: Position, income: ParkIncome) -> float:
        outlook, reserve, loss = self.outlook, state.parks[self._seat].goods[FENCE], 0.0
        homes = {state.parks[self._seat].habitats.home_of(d.space): fences for d, fences in income.strays}
        fences = sum(homes.values())
        if fences <= reserve:
            return fences * outlook.fence
        for dino, needed in income.strays:
            season = dino.species.vp + outlook.rampage(dino.species)
            never = self._weights["never rehoused"] if needed < HOMELESS and outlook.turns else 1.0
            tonight = max(self._chance_of_missing(1), never) * (outlook.seasons > outlook.later)
            loss += season * (tonight + never * outlook.later) + never * state.rules.values.scoring.species
        return loss + min(fences - reserve, 8) * outlook.fence + outlook.turn * outlook.future

    def hand(self, state: Position, hand: list[int]) -> float:
        """What the seat's DNA cards would be worth if they were these."""
        sets = self._sets.worth(self.income(state), hand, state.parks[self._seat].goods)
        return self._weights["cards"] * self._sets.cards(hand) + self._weights["sets"] * sets

    def manipulations(self, cards: list[int]) -> float:
        total, share = 0.0, self.outlook.future
        for worth in sorted([self._manipulation(card) for card in cards], reverse=True):
            total += share * worth
            share *= self._weights["each further manipulation"]
        return total

    def _manipulation(self, card: int) -> float:
        """A Manipulation card's worth, given that playing it takes a turn."""
        if card not in self._manipulations:
            outlook, weights = self.outlook, self._weights
            profit = max(self.effects.at_once(outlook.rules.parts.cards[card]) - outlook.turn, 0.0)
            self._manipulations[card] = (
                weights["a manipulation"] * outlook.turn + weights["manipulations played"] * profit
            )
        return self._manipulations[card]

    def draw(self, deck: int, drawn: int, kept: int, price: int = 0) -> float:
        """What the seat can expect from drawing cards and keeping the best, at `price` credits each."""
        if deck not in self._additions:
            self._additions[deck] = self._worth_of_each(deck)
        cost = price * (self.outlook.banked + self.outlook.spending)
        return best_of([(worth - cost, chance) for worth, chance in self._additions[deck]], drawn, kept)

    def _worth_of_each(self, deck: int) -> list[tuple[float, float]]:
        state = self.outlook.state
        if deck == MANIP:
            held = cards_in(state, self._seat, MANIP)
            now, shares = self.manipulations(held), unseen(self.outlook, MANIP)
            hope = self._weights["a manipulation drawn"]
            return [(hope * (self.manipulations([*held, card]) - now), n) for card, n in shares.items()]
        held = state.hand(self._seat)
        now, shares = self.hand(state, held), self._sets.shares[deck]
        if not self.outlook.turns:
            return [(1 / state.rules.values.scoring.cards_per, 1.0)]
        return [(self.hand(state, [*held, card]) - now, share) for card, share in shares.items()]
