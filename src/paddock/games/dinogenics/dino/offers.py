"""Whether DiNO takes up an offer. A ruling's `policy` replaces its habit. Rule S39."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinogenics.box.automa import Ruling
from paddock.games.dinogenics.dino.locations.city import tile_to_build
from paddock.games.dinogenics.dino.locations.dinosaurs import feeding, to_build
from paddock.games.dinogenics.dino.locations.housing import plan_for
from paddock.games.dinogenics.dino.priorities import dearest, renewable
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.effects.amounts import amount
from paddock.games.dinogenics.rules.effects.interpreter import node_of
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.goods import CREDIT, FENCE, GOAT, NOTHING, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args


def is_from_spares(state: Position, seat: int, cost: Node, me: int) -> bool:
    is_cards = cost.written.op in ("pay", "give") and cost.what == "dna"
    return is_cards and amount(state, seat, cost.n, me) <= len(state.minds[seat].spares)


class Offer:
    def __init__(self, state: Position, seat: int, node: Node, me: int, taken: int) -> None:
        """It has `taken` the offer up so many times already."""
        assert node.cost is not None
        self._taken = taken
        self._state, self._seat, self._me = state, seat, me
        self._cost, self._do = node.cost, node.do
        self._park = state.parks[seat]
        self.ruling: Ruling = state.rules.dino.ruling(node.source)

    def _left(self, good: int) -> int:
        """What it would have after paying."""
        paid = amount(self._state, self._seat, self._cost.n, self._me) if self._cost.good == good else 0
        return self._park.goods[good] - paid

    def _giving(self, op: str) -> list[Node]:
        return [node for node in self._do if node.written.op == op]

    def is_cheap(self) -> bool:
        """Its habit: it accepts what costs only credits, or cards that it can spare."""
        is_credits = self._cost.written.op in ("pay", "give") and self._cost.good == CREDIT
        return is_credits or is_from_spares(self._state, self._seat, self._cost, self._me)

    def leaves_goats(self) -> bool:
        return self._left(GOAT) >= feeding(self._state, self._seat)

    def can_breed(self) -> bool:
        """It has a plan for the young, and keeps a feeding for its carnivores and its best complete stack."""
        state, seat = self._state, self._seat
        young = [state.rules.parts.species_named[node.what] for node in self._giving("spawn")]
        is_fed = self._left(GOAT) >= feeding(state, seat, *Stacks(state, seat).complete[:1])
        return is_fed and all(plan_for(state, seat, kind) for kind in young)

    def leaves_fences(self) -> bool:
        """It keeps those that its best complete stack needs, even while it has too few."""
        state, seat = self._state, self._seat
        plenty = len(state.rules.island.edges)
        plans = [plan_for(state, seat, kind, plenty) for kind in Stacks(state, seat).complete[:1]]
        return all(plan is None or plan.fences <= self._left(FENCE) for plan in plans)

    def has_hotel_bed(self) -> bool:
        """Each visitor that it takes needs a bed of a hotel, and not of the Visitor Center."""
        return self._taken < sum([tile.kind.fixed("beds") for tile in self._park.tiles if not tile.damaged])

    def has_spares(self) -> bool:
        return len(self._state.minds[self._seat].spares) >= self.ruling.n

    def is_behind(self) -> bool:
        state = self._state
        return any(state.parks[rival].goods[VP] >= self._park.goods[VP] for rival in state.rivals(self._seat))

    def gives_preferred(self) -> bool:
        state, stacks = self._state, Stacks(self._state, self._seat)
        return any(
            state.rules.dino.mainland.find_card(state, self._seat, node.what, stacks.preferred()) != NOTHING
            for node in self._giving("take")
        )

    def gives_dinosaur(self) -> bool:
        state, seasons = self._state, self.ruling.seasons
        is_in_time = seasons is None or state.season in seasons
        return is_in_time and any(to_build(state, self._seat, node) for node in self._giving("make"))

    def can_renew(self) -> bool:
        """It has a facility to demolish that evicts nobody, and would then have a place for a new one."""
        state, seat, cost = self._state, self._seat, self._cost
        legal = cost.op.legal(state, seat, ()) if cost.written.op == "demolish" else []
        if not (tiles := renewable(state, seat, legal)):
            return False
        trial = state.clone()
        trial.parks[seat].replace_tile(dearest(state, seat, tiles), None)
        return any(tile_to_build(trial, seat, node.what) is not None for node in self._giving("build"))


POLICIES: Final[dict[str, Callable[[Offer], bool]]] = {
    "accepts": lambda offer: True,
    "refuses": lambda offer: False,
    "breeds": Offer.can_breed,
    "builds": Offer.gives_dinosaur,
    "hotel-beds": Offer.has_hotel_bed,
    "preferred": Offer.gives_preferred,
    "renews": Offer.can_renew,
    "spare-fences": Offer.leaves_fences,
    "spare-goats": Offer.leaves_goats,
    "spares": Offer.has_spares,
    "swaps": lambda offer: offer.is_cheap() and offer.gives_preferred(),
    "until-leading": Offer.is_behind,
}


def tell_answer(state: Position, seat: int, node: Node, accepted: bool) -> None:
    state.tell("dino-offer", seat, {"source": node.source.key, "accepted": accepted})


def may(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    number, me, done = args
    node = state.rules.nodes[number]
    offer = Offer(state, seat, node, me, done)
    accepted = POLICIES.get(offer.ruling.policy, Offer.is_cheap)(offer)
    tell_answer(state, seat, node, accepted)
    return state.rules.acts.yes if accepted else state.rules.acts.no


def gamble(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    node = node_of(state, args)
    accepted = state.rules.dino.ruling(node.source).policy == "accepts"
    tell_answer(state, seat, node, accepted)
    return state.rules.acts.yes if accepted else state.rules.acts.no
