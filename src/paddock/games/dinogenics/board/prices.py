"""What things cost and give the park on show as the game stands, where a printed text would mislead."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Final, NamedTuple

from paddock.games.dinogenics.board.scene import Scene
from paddock.games.dinogenics.box.vocabulary import Operation
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount
from paddock.games.dinogenics.rules.effects.interpreter import triggered
from paddock.games.dinogenics.rules.effects.quotes import Quote
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.island import building
from paddock.games.dinogenics.rules.locations import cards, city, hq
from paddock.games.dinogenics.rules.model.components import Component, Facility, Node, Place
from paddock.games.dinogenics.rules.model.goods import CREDIT, MANIP, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import open_places
from paddock.games.dinogenics.text.terms import sentence
from paddock.kit.extras import NOBODY

# The triggers of this season that come after the turn, and so after its Training Token.
_AT_UPKEEP: Final = ("start", "hunt", "feed", "score", "collect")
# Those that come after this season's news has gone.
_AFTER_THE_SEASON: Final = ("open", "end")


class Visit(NamedTuple):
    """What a place's action does now: its `own` operations, and those that each component adds to it."""

    own: list[Operation]
    added: list[tuple[str, list[Operation]]]
    remarks: list[str]


@lru_cache(maxsize=1024)
def printed(game: DinoGenics, place: Place) -> list[Operation]:
    if place.host:
        return [node.written for node in place.do]
    return game.values.locations[place.id].with_fee()


class Prices:
    """The prices and texts of one scene."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._state, self._seat, self._game = scene, scene.state, scene.shown, scene.game

    @cached_property
    def visits(self) -> dict[Place, Visit]:
        return {place: self._visit(place) for place in open_places(self._state, self._seat)}

    def _visit(self, place: Place) -> Visit:
        quote = Quote(self._state, self._seat, place.id)
        own = quote.operations(printed(self._game, place))
        scandals = sum(
            op.n for op in own if (op.op, op.what) == ("gain", "scandal") and isinstance(op.n, int)
        )
        added = [
            (trigger.source.title, quote.operations(trigger.written.do))
            for moment in (*["scandal"] * scandals, place.visit)
            for trigger, _ in triggered(self._state, self._seat, moment)
        ]
        return Visit(own, added, quote.remarks)

    def credits_for(self, n: int) -> int:
        """What a sale or a rest that is printed as n credits brings."""
        return purse.receivable(self._state, self._seat, CREDIT, n)

    def _asking(self, step: str) -> Node | None:
        """The operation of this name that is asking the seat now, if one is."""
        frame = self._state.frame(self._seat)
        return self._scene.node if frame and self._scene.step.name == step else None

    def takes_token(self, verb: str) -> bool:
        """Whether this would repeat an action of a visit to the City, and so spend a Market Token."""
        if self._asking("city") is None:
            return False
        used_kinds = self._scene.field("used_kinds")
        return bool(used_kinds & city.KINDS[verb]) and city.may_repeat(self._state, self._seat, used_kinds)

    def of_tile(self, tile: Facility) -> int:
        state, node, discount = self._state, self._asking("build"), 0
        if node and tile in building.on_offer(state, node.what).values():
            discount = amount(state, self._seat, node.n, self._scene.field("me"))
        return building.tile_price(state, self._seat, tile, discount)

    def of_card(self, slot: int) -> int:
        node = self._asking("take")
        return 0 if node and node.what == "market" else cards.market_price(self._state, self._seat, slot)

    def of_specialist(self, card: int) -> tuple[int, int]:
        """A Specialist's price in Manipulation cards and credits. A budget counts its printed cost."""
        node = self._asking("hire")
        if node is None:
            return hq.hiring_price(self._state, self._seat, card)
        return (hq.printed_cost(self._state, card) if node.written.most else 0), 0

    @cached_property
    def tiles_on_sale(self) -> list[Facility]:
        state, node = self._state, self._asking("build")
        stacked = building.on_offer(state, "deep" if node and node.what == "deep" else "top")
        large = [tile for tile in (*state.large_pile[-1:], *state.large) if tile != NOTHING]
        return [*stacked.values(), *(self._game.parts.facilities[tile] for tile in large)]

    @cached_property
    def texts(self) -> dict[str, str]:
        """By key, the text of each place and component in sight that now differs from the printed one."""
        found = {}
        for component, is_to_come in self._in_sight():
            if text := self._component_text(component, is_to_come):
                found[component.key] = text
        for place, visit in self.visits.items():
            if place.host is None and (visit.added or visit.remarks):
                found[place.key] = self._visit_text(visit)
        return found

    def _visit_text(self, visit: Visit) -> str:
        wording = self._game.wording
        added = [f"{title}: {wording.ops(operations)}." for title, operations in visit.added]
        return " ".join([sentence(wording.ops(visit.own)), *added, *visit.remarks])

    def _in_sight(self) -> Iterator[tuple[Component, bool]]:
        """Each component, and whether its `now` effect is still to come for the seat."""
        state, parts, park = self._state, self._game.parts, self._scene.park
        owned = [*(tile.kind for tile in park.tiles), *park.specialists, *(d.species for d in park.dinos)]
        if state.active != NOTHING:
            owned.append(parts.news[state.active])
        yield from ((component, False) for component in owned)
        zones = (*self._game.hands[self._seat], self._game.drawn[self._seat][MANIP])
        held = {card for zone in zones for card in state.zones.kinds(zone)}
        to_come = [] if self._scene.seat is None else [parts.cards[card] for card in held]
        to_come += [*park.training, *self.tiles_on_sale]
        to_come += [parts.specialists[card] for card in hq.for_hire(state)]
        yield from ((component, True) for component in to_come)

    @cached_property
    def _after_the_turn(self) -> Position:
        state = self._state.clone()
        state.turn, state.token = NOBODY, NOTHING
        return state

    def _component_text(self, component: Component, is_to_come: bool) -> str:
        """A component's text as it would work now, or nothing where the printed text holds."""
        clauses, remarks = [], []
        for clause in component.clauses:
            if clause.when in _AFTER_THE_SEASON or (clause.when == "now" and not is_to_come):
                clauses.append(clause)
                continue
            # A token is never used in the same turn as another.
            is_after = clause.when in _AT_UPKEEP or component.table == "tokens"
            state = self._after_the_turn if is_after else self._state
            quote = Quote(state, self._seat, comes_later=clause.when not in ("now", "space"))
            clauses.append(quote.clause(clause))
            remarks += quote.remarks
        if not remarks:
            return ""
        text = self._game.wording.component(component.table, component.id, clauses)
        return " ".join([text, *dict.fromkeys(remarks)])
