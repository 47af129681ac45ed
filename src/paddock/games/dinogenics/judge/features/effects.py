"""What an effect is worth, read from its operations, for when it is too far off to be tried."""

from collections.abc import Callable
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
# What the tile of a `build` is worth beyond its discount, in turns.
A_TILE: Final = 0.5
# Modifiers that show in other features: in visitors, feeding, housing and rampages.
COUNTED_ELSEWHERE: Final = ("beds", "rep", "ration", "enclosure", "mixes", "lethal", "dice", "kin-need")


class Effects:
    """Prices effects in VP. `me` is the dinosaur's number, or the tile's space, whose effect it is."""

    def __init__(self, outlook: Outlook, state: Position) -> None:
        self._outlook, self._state, self._weights = outlook, state, outlook.weights

    def price(self, what: str) -> float:
        outlook = self._outlook
        match what:
            case "vp":
                return 1.0
            case "turn":
                return outlook.turn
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
        """The worth of operations that will run `ahead` seasons from now."""
        return sum([node.kind.worth(self, node, me, ahead) for node in nodes])

    # The worth of single operations, for the table of operations

    def gained(self, node: Node, me: int, ahead: float) -> float:
        return self._amount(node.n, me, ahead) * self.price(node.what)

    def paid(self, node: Node, me: int, ahead: float) -> float:
        return -self.gained(node, me, ahead)

    def lost(self, node: Node, me: int, ahead: float) -> float:
        n = min(self._amount(node.n, me, ahead), held(self._state, self._outlook.seat, node))
        return -n * self.price(node.what)

    def offer(self, node: Node, me: int, ahead: float) -> float:
        deal = self._deal(node.cost, node.do, me, ahead)
        return node.written.times * self._weights["offers taken"] * max(deal, 0.0)

    def best_option(self, node: Node, me: int, ahead: float) -> float:
        deals = [self._deal(cost, do, me, ahead) for cost, do in node.options]
        return node.written.times * max(deals, default=0.0)

    def conditional(self, node: Node, me: int, ahead: float) -> float:
        is_met = holds(self._state, self._outlook.seat, node, me)
        chance = 1.0 if is_met else self._weights["conditions met"] * min(ahead, 1.0)
        return chance * self.worth(node.do, me, ahead)

    def inner(self, node: Node, me: int, ahead: float) -> float:
        return self.worth(node.do, me, ahead)

    def drafted(self, node: Node, me: int, ahead: float) -> float:
        outlook, written = self._outlook, node.written
        others = max(self._amount(node.n, me, ahead) - written.keep, 0.0)
        choice = others * self._weights["a knack"] * outlook.card
        return max(written.keep * (outlook.card - written.price * outlook.income) + choice, 0.0)

    def taken(self, node: Node, me: int, ahead: float) -> float:
        return self._amount(node.n, me, ahead) * self._outlook.card * 2

    def built(self, node: Node, me: int, ahead: float) -> float:
        outlook = self._outlook
        discount = min(self._amount(node.n, me, ahead), outlook.rules.parts.dearest_tile)
        return discount * outlook.income + A_TILE * outlook.turn

    def spawned(self, node: Node, me: int, ahead: float) -> float:
        outlook = self._outlook
        species = outlook.rules.parts.species_named[node.what]
        return species.vp * max(outlook.seasons - ahead - 1, 0.0) - 2 * species.size * outlook.fence

    def checked(self, node: Node, me: int, ahead: float) -> float:
        return -self._weights["a rampage die"]

    def torn_down(self, node: Node, me: int, ahead: float) -> float:
        return -self._amount(node.n, me, ahead) * self._outlook.fence

    def herd_bonus(self, node: Node, me: int, ahead: float) -> float:
        return self._amount(node.n, me, ahead) / node.written.per * self._weights["offers taken"]

    def grown(self, node: Node, me: int, ahead: float) -> float:
        seasons = min(max(self._outlook.seasons - ahead, 0.0), node.written.most / 2)
        return self._amount(node.n, me, ahead) * seasons

    def optional_gamble(self, node: Node, me: int, ahead: float) -> float:
        return max(self.gamble(node, me, ahead), 0.0)

    def gamble(self, node: Node, me: int, ahead: float) -> float:
        """What can be expected of rolling."""
        faces, drop = self._outlook.rules.dice[dice.UPKEEP_DIE][1], self.worth(node.do, me, ahead)
        outcomes = [drop if face == dice.DROP else face * self.price(node.what) for face in faces]
        return sum(outcomes) / len(faces)

    def _deal(self, cost: Node | None, do: list[Node], me: int, ahead: float) -> float:
        return self.worth([cost, *do] if cost else do, me, ahead)

    def _amount(self, n: Amount, me: int, ahead: float) -> float:
        if isinstance(n, int):
            return n
        growth = GROWING.get(n.count, 0.0) * self._weights["growth a season"] * ahead * n.times / n.per
        total = amount(self._state, self._outlook.seat, n, me) + growth * (FILTERED if n.of else 1.0)
        return total if n.most is None else min(total, n.most)


def in_turns(turns: float) -> Callable[[Effects, Node, int, float], float]:
    """The worth of an operation that can't be priced from its numbers: so many turns each time."""

    def worth(effects: Effects, node: Node, me: int, ahead: float) -> float:
        return turns * node.written.times * effects.price("turn")

    return worth
