"""What an effect is worth, read from its operations, for when it is too far off to be tried."""

from typing import Final

from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.rules.effects.amounts import amount, holds
from paddock.games.dinogenics.rules.effects.op_goods import held
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.rules.model.components import Amount, Component, Node
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.model.position import Position

# The counts that rise as a park grows, each with its pace against the number of dinosaurs.
GROWING: Final = {
    **{"dinos": 1.0, "species": 0.8, "world": 2.0, "herds": 0.2, "facilities": 1.2, "bigpen": 0.4},
    **{"rep": 2.0, "visitor": 1.2, "fossils": 1.2, "training": 0.3, "season": 1.6},
}
# The share of that growth which passes a filter.
FILTERED: Final = 0.25
EVERY_UPKEEP: Final = ("start", "hunt", "feed", "score", "collect", "space")
# Operations that can't be priced from their numbers, in turns.
IN_TURNS: Final = {
    **{"act": 1.0, "make": 1.0, "splice": 2.0, "hire": 1.5, "build": 0.5, "spy": 0.6, "repair": 0.1},
    **{"destroy": -3.0, "demolish": -0.8, "damage": -0.8, "encore": 0.3, "displace": 1.0, "copy": 0.8},
}
# Modifiers that show in other features: in visitors, feeding, housing and rampages.
COUNTED_ELSEWHERE: Final = ("beds", "rep", "ration", "enclosure", "mixes", "lethal", "dice", "kin-need")


class Effects:
    """`me` is the number of the dinosaur, or the space of the tile, that has the effect."""

    def __init__(self, outlook: Outlook, state: Position) -> None:
        self._outlook, self._state, self._weights = outlook, state, outlook.weights

    def price(self, what: str) -> float:
        outlook = self._outlook
        match what:
            case "vp":
                return 1.0
            case "credit":
                return outlook.income
            case "goat":
                return outlook.goat
            case "fence":
                return outlook.fence
            case "scandal":
                return outlook.scandal
            case "visitor":
                scoring = outlook.rules.values.scoring
                return self._weights["offers taken"] * scoring.visitor_vp / scoring.visitors_per
            case "refined" | "training":
                return outlook.turn * outlook.future
        return outlook.card

    def lasting(self, component: Component, me: int = NOTHING) -> float:
        """All that a component will yet do, but for its `now` effect."""
        return self._outlook.seasons * self.each_season(component, me) + self.at_the_end(component, me)

    def at_the_end(self, component: Component, me: int = NOTHING) -> float:
        return sum([self.worth(t.do, me, self._outlook.time) for t in component.triggers.get("end", ())])

    def at_once(self, component: Component) -> float:
        return sum([self.worth(trigger.do, NOTHING, 0.0) for trigger in component.triggers.get("now", ())])

    def on_offer(self, component: Component) -> float:
        """All that a tile or a Specialist would do, if it were taken now."""
        return self.at_once(component) + self.lasting(component)

    def headline(self) -> float:
        """What the active news has yet to score this season."""
        outlook, active = self._outlook, self._outlook.state.active
        if active == NOTHING or outlook.seasons == outlook.later:
            return 0.0
        triggers = outlook.rules.parts.news[active].triggers.get("score", [])
        return sum([self.worth(trigger.do, NOTHING, 0.0) for trigger in triggers], 0.0)

    def each_season(self, component: Component, me: int = NOTHING) -> float:
        total, ahead = 0.0, self._outlook.time / 2
        for key, triggers in component.triggers.items():
            if rate := self._rate(key):
                for trigger in triggers:
                    share = FILTERED * len(trigger.written.of) or 1.0
                    total += rate * share * self.worth(trigger.do, me, ahead)
        for key, n in component.modifiers:
            total += self._modifier(key, amount(self._state, self._outlook.seat, n, me))
        return total

    def token(self, token: Component) -> float:
        """One use of a Training Token."""
        return self.at_once(token) + self.each_season(token)

    def _rate(self, key: str) -> float:
        """How often a trigger fires in each season that is left."""
        outlook, weights = self._outlook, self._weights
        if key in ("now", "end") or not outlook.seasons:
            return 0.0
        if key in EVERY_UPKEEP:
            return weights["a knack"] if key == "space" else 1.0
        if key in ("scandal", "rolled"):
            return weights["a mishap a season"] * (outlook.rules.players if key == "rolled" else 1)
        if key == "open":
            return outlook.later / outlook.seasons
        rate = weights["visits a season"] if key.startswith("visit") else weights["dinosaurs a season"]
        rivals = FILTERED * (outlook.rules.players - 1) if key == "copied" else 1.0
        return rate * rivals * outlook.time / outlook.seasons

    def _modifier(self, key: str, n: int) -> float:
        outlook, weights = self._outlook, self._weights
        word, _, subject = key.partition(" ")
        if word in COUNTED_ELSEWHERE:
            return 0.0
        if word in ("guard", "soothe", "reroll"):
            return weights["a safeguard"]
        if word == "windfall":
            return n * outlook.income * outlook.future
        if word == "price":
            purchases = weights["a discount"] * (2.0 if subject == "any" else 1.0)
            return -n * purchases * outlook.income * outlook.future
        return weights["a knack"] * outlook.card * n * outlook.future

    def worth(self, nodes: list[Node], me: int, ahead: float) -> float:
        """Of operations that will run `ahead` seasons from now."""
        return sum([self._operation(node, me, ahead) for node in nodes])

    def _operation(self, node: Node, me: int, ahead: float) -> float:
        outlook, weights, written = self._outlook, self._weights, node.written
        n = self._amount(node.n, me, ahead)
        match written.op:
            case "gain" | "share" | "steal":
                return n * self.price(node.what)
            case "pay" | "give":
                return -n * self.price(node.what)
            case "lose":
                return -min(n, held(self._state, outlook.seat, node)) * self.price(node.what)
            case "may":
                deal = self._deal(node.cost, node.do, me, ahead)
                return written.times * weights["offers taken"] * max(deal, 0.0)
            case "choose":
                return written.times * max([self._deal(*way, me, ahead) for way in node.options], default=0.0)
            case "if":
                is_met = holds(self._state, outlook.seat, node, me)
                chance = 1.0 if is_met else weights["conditions met"] * min(ahead, 1.0)
                return chance * self.worth(node.do, me, ahead)
            case "all" | "once" | "each-worker":
                return self.worth(node.do, me, ahead)
            case "draft":
                passed_over = max(n - written.keep, 0.0) * weights["a knack"] * outlook.card
                return max(written.keep * (outlook.card - written.price * outlook.income) + passed_over, 0.0)
            case "take":
                return n * outlook.card * 2
            case "build":
                return (
                    min(n, outlook.rules.parts.dearest_tile) * outlook.income
                    + IN_TURNS["build"] * outlook.turn
                )
            case "gamble":
                return max(self.gamble(node, me, ahead), 0.0)
            case "spawn":
                species = outlook.rules.parts.species_named[node.what]
                return species.vp * max(outlook.seasons - ahead - 1, 0.0) - 2 * species.size * outlook.fence
            case "check":
                return -weights["a rampage die"]
            case "tear-down":
                return -n * outlook.fence
            case "herd-bonus":
                return n / written.per * weights["offers taken"]
            case "grow":
                return n * min(max(outlook.seasons - ahead, 0.0), written.most / 2)
        return IN_TURNS.get(written.op, 0.0) * written.times * outlook.turn

    def gamble(self, node: Node, me: int, ahead: float) -> float:
        """What can be expected of rolling."""
        faces, drop = self._outlook.rules.dice[dice.UPKEEP_DIE][1], self.worth(node.do, me, ahead)
        return sum([drop if face == dice.DROP else face * self.price(node.what) for face in faces]) / len(
            faces
        )

    def _deal(self, cost: Node | None, do: list[Node], me: int, ahead: float) -> float:
        return self.worth([cost, *do] if cost else do, me, ahead)

    def _amount(self, n: Amount, me: int, ahead: float) -> float:
        if isinstance(n, int):
            return n
        growth = GROWING.get(n.count, 0.0) * self._weights["growth a season"] * ahead * n.times / n.per
        total = amount(self._state, self._outlook.seat, n, me) + growth * (FILTERED if n.of else 1.0)
        return total if n.most is None else min(total, n.most)
