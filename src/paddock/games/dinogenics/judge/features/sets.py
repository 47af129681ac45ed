"""What the DNA cards in a hand may become, and what a draw would add to them."""

from collections import Counter
from math import ceil, comb, exp, pow
from typing import NamedTuple

from paddock.games.dinogenics.judge.features.effects import Effects
from paddock.games.dinogenics.judge.features.fencing import HOMELESS
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.features.park_income import ParkIncome
from paddock.games.dinogenics.rules.effects.amounts import amount
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import CREDIT, DNA, EDNA, FENCE, GOAT, NOTHING, REFINED


class Prospect(NamedTuple):
    """A dinosaur's worth, once and for each season; and the chance of finding any one card for it."""

    once: float
    each_season: float
    chance: float


def unseen(outlook: Outlook, deck: int) -> dict[int, float]:
    """The share of each card among those that the seat can't see, however a sample has dealt them."""
    state, rules = outlook.state, outlook.rules
    cards = state.zones.contents(rules.decks[deck])
    for rival in state.rivals(outlook.seat):
        cards += state.zones.kinds(rules.hands[rival][deck])
    counts = Counter(cards or state.discards[deck])
    total = sum(counts.values())
    return {card: counts[card] / total for card in sorted(counts)}


def best_of(worths: list[tuple[float, float]], drawn: int, kept: int) -> float:
    """The expected sum of the best `kept` of `drawn` cards, given each kind's worth and chance."""
    ranked = sorted([pair for pair in worths if pair[0] > 0], reverse=True)
    total = share = 0.0
    for at, (worth, chance) in enumerate(ranked):
        share = min(share + chance, 1.0)
        hits = [
            comb(drawn, k) * share**k * (1 - share) ** (drawn - k) * min(k, kept) for k in range(drawn + 1)
        ]
        total += (worth - (ranked[at + 1][0] if at + 1 < len(ranked) else 0.0)) * sum(hits)
    return total


class Sets:
    """The worth of DNA cards to one seat, at one decision."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._weights = outlook, outlook.weights
        self._effects = Effects(outlook, outlook.state)
        self._species = outlook.rules.parts.species
        self._prospects: dict[Species, Prospect] = {}
        self._known: dict[tuple[ParkIncome, Species, int, int, int, bool], float] = {}
        self._homes: dict[str, tuple[float, float]] = {}
        self.shares = [unseen(outlook, deck) for deck in (DNA, EDNA)]
        kept = 1 / outlook.rules.values.scoring.cards_per
        sold = outlook.future * outlook.weights["cards sold"] * outlook.credit
        # What each card is worth outside any set.
        self._loose = [kept + max(sold * species.sell - kept / 2, 0.0) for species in self._species]
        self._limit = outlook.rules.hand_limit(outlook.seat)

    def cards(self, hand: list[int]) -> float:
        """Their worth if sold, or kept to the end."""
        if not self._outlook.turns:
            return min(len(hand), self._limit) // self._outlook.rules.values.scoring.cards_per
        return sum([self._loose[card] for card in hand]) * min(1.0, self._limit / (len(hand) or 1))

    def worth(self, income: ParkIncome, hand: list[int], goods: list[int]) -> float:
        """What the cards are worth beyond that, with each wild where it does the most."""
        outlook, weights = self._outlook, self._weights
        if not outlook.turns:
            return 0.0
        wilds = goods[REFINED]
        # Each set: its species, the cards that it lacks, and the wilds that it can still take.
        sets: list[tuple[Species, int, int]] = []
        worths: list[float] = []
        for card in sorted(set(hand)):
            species, held = self._species[card], hand.count(card)
            if species.is_wild:
                wilds += held
                continue
            need = species.kin_need if species in income.species else species.need
            while held > 0:
                sets.append((species, max(need - held, 0), need // 2))
                worths.append(self._set(income, goods, species, max(need - held, 0)))
                held -= need
        total = 0.0
        for _ in range(wilds):
            gain, at = weights["a wild"] * outlook.turn * outlook.future, NOTHING
            for index, (species, missing, room) in enumerate(sets):
                if missing and room:
                    more = self._set(income, goods, species, missing - 1) - worths[index]
                    if more > gain:
                        gain, at = more, index
            if at == NOTHING:
                total += gain
            else:
                species, missing, room = sets[at]
                sets[at] = species, missing - 1, room - 1
                worths[at] += gain
        share = 1.0
        for worth in sorted(worths, reverse=True)[: outlook.turns]:
            total += share * worth
            share *= weights["each further set"]
        return total

    def _set(self, income: ParkIncome, goods: list[int], species: Species, missing: int) -> float:
        key = income, species, missing, goods[FENCE], goods[GOAT], goods[CREDIT] < self._outlook.lab_fee
        worth = self._known.get(key)
        if worth is None:
            worth = self._known[key] = self._promise(income, goods, species, missing)
        return worth

    def _promise(self, income: ParkIncome, goods: list[int], species: Species, missing: int) -> float:
        """The chance of a dinosaur from a set, times what it would bring in beyond what it takes."""
        outlook, weights = self._outlook, self._weights
        once, each_season, chance = self._prospects.get(species) or self._prospect(species)
        chance **= missing
        # The turns that it takes to create the dinosaur, and to be ready for it.
        turns = 1.0 + missing * weights["turns a card"]
        fences = income.fences(species)
        if fences >= HOMELESS:
            likelihood, cost = self._home(species.home)
            chance, once, turns = chance * likelihood, once - cost, turns + 1
        elif fences > goods[FENCE]:
            once -= fences * outlook.fence + weights["a trip for fences"] * outlook.turn
            turns += 1
        else:
            once -= fences * outlook.fence
        if species.goats and income.meal + species.goats > goods[GOAT] + income.rations:
            once -= weights["a trip for goats"] * outlook.turn
            turns += 1
        if not missing and goods[CREDIT] < outlook.lab_fee:
            turns += 1
        chance *= pow(weights["patience a turn"], turns - missing * weights["turns a card"])
        if turns > outlook.turns:
            chance *= (outlook.turns / turns) ** 2 if missing else 0.0
        late = (turns - outlook.workers) / outlook.pace
        delay = 0.0 if late <= 0 else late + 0.5 if missing else ceil(late)
        seasons = max(outlook.later + 1 - delay * weights["a season's delay"], 1.0)
        if species not in income.species:
            once += outlook.rules.values.scoring.species
        once -= max(species.need - missing, 1) * self._loose[species.number]
        return chance * max(once + seasons * each_season, 0.0)

    def _prospect(self, species: Species) -> Prospect:
        outlook, weights, effects = self._outlook, self._weights, self._effects
        # Reputation brings nobody until the season after.
        fame = amount(outlook.state, outlook.seat, species.rep) * outlook.rep / max(outlook.later, 1)
        once = effects.at_once(species) + effects.at_the_end(species) - fame
        once += outlook.towards_goals(species) - weights["a trip to create"] * outlook.turn
        once -= outlook.lab_fee * outlook.credit
        each_season = species.vp + fame - species.goats * outlook.goat
        each_season += weights["effects"] * effects.each_season(species)
        seen = min(weights["cards seen a turn"] * outlook.turns, weights["cards seen at most"])
        finds = seen * self.shares[species.deck].get(species.number, 0.0)
        found = self._prospects[species] = Prospect(once, each_season, 1 - exp(-finds))
        return found

    def _home(self, home: str) -> tuple[float, float]:
        """The chance of getting an enclosure for a species that has nowhere to live, and its cost."""
        if home not in self._homes:
            outlook, state = self._outlook, self._outlook.state
            tops = [*(stack[-1] for stack in state.stacks if stack), *state.large, *state.large_pile[-1:]]
            suitable = [
                kind
                for kind in outlook.rules.parts.facilities
                if kind.holds == home or (kind.holds, home) == ("dome", "pen")
            ]
            offered = [kind for kind in suitable if kind.number in tops]
            cost = min([kind.cost for kind in offered or suitable], default=0) * outlook.credit
            later = self._weights["an enclosure to come"] * min(outlook.later / 2, 1.0) * bool(suitable)
            chance = self._weights["an enclosure on offer"] if offered else later
            self._homes[home] = chance, cost + self._weights["a trip for an enclosure"] * outlook.turn
        return self._homes[home]
