"""Building, repairing, damaging and removing facilities."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, price
from paddock.games.dinogenics.rules.effects.interpreter import (
    Asks,
    Op,
    effect_of,
    fire_copied,
    fire_own,
    node_of,
)
from paddock.games.dinogenics.rules.island.geometry import members, minus
from paddock.games.dinogenics.rules.island.habitats import Tile
from paddock.games.dinogenics.rules.locations.cards import without
from paddock.games.dinogenics.rules.model.components import Facility, Node
from paddock.games.dinogenics.rules.model.goods import CREDIT, FENCE
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.prompts import CHOOSE_A_FACILITY, NO_FACILITY
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Decision
from paddock.kit.extras import NOBODY


def tile_price(state: Position, seat: int, kind: Facility, discount: int = 0) -> int:
    return price(state, seat, kind.cost - discount, "facility")


def why_not_built(state: Position, seat: int, kind: Facility, discount: int = 0) -> str:
    """Why the seat can't buy this tile, if it can't. Rule G31."""
    cost = tile_price(state, seat, kind, discount)
    if not purse.can_pay(state, seat, CREDIT, cost):
        return f"It costs {things(cost, 'credit')}."
    return "" if state.parks[seat].habitats.sites(kind) else "Your island has no space for it."


def on_offer(state: Position, what: str) -> dict[int, Facility]:
    """The tiles in the stacks that `what` allows, by the action that builds each."""
    rules = state.rules
    return {
        rules.acts.build_from(stack, tile): kind
        for stack, tiles in enumerate(state.stacks)
        for tile in (tiles[::-1] if what == "deep" else tiles[-1:])
        if (kind := rules.parts.facilities[tile]).id == what or what in ("top", "deep")
    }


def buy_from_stack(state: Position, seat: int, action: int, discount: int) -> None:
    rules = state.rules
    stack, tile = divmod(action - rules.acts.build, len(rules.parts.facilities))
    tiles = state.stacks[stack]
    rest = without(tiles, len(tiles) - 1 - tiles[::-1].index(tile))
    state.stacks = (*state.stacks[:stack], rest, *state.stacks[stack + 1 :])
    buy(state, seat, rules.parts.facilities[tile], discount)


def buy(state: Position, seat: int, kind: Facility, discount: int = 0) -> None:
    purse.pay(state, seat, CREDIT, tile_price(state, seat, kind, discount), kind.key)
    state.push(SITE, seat, kind.number)


class Build(Asks):
    """Builds a tile from the stacks at a discount, or declines. Rule G31."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        return f"{node.source.title}: {state.rules.wording.op(node.written)}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        refused = self.refusals(state, seat, args)
        legal = [action for action in on_offer(state, node_of(state, args).what) if action not in refused]
        return [*legal, state.rules.acts.done]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        node, me = effect_of(state, args)
        less, tiles = amount(state, seat, node.n, me), on_offer(state, node.what)
        return {a: why for a, kind in tiles.items() if (why := why_not_built(state, seat, kind, less))}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        node, me = effect_of(state, args)
        if action != state.rules.acts.done:
            buy_from_stack(state, seat, action, amount(state, seat, node.n, me))

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return "" if on_offer(state, node.what) else "There is no such tile to build."


class Site(Decision[Position]):
    """Chooses the space for a facility that has been paid for. Rules G31, G61, G65."""

    fields = ("facility",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (facility,) = args
        return f"Choose a space for the {state.rules.parts.facilities[facility].title}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (facility,) = args
        sites = state.parks[seat].habitats.sites(state.rules.parts.facilities[facility])
        return [state.rules.acts.site + space for space in members(sites)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (facility,) = args
        park = state.parks[seat]
        tile = Tile(state.rules.parts.facilities[facility], action - state.rules.acts.site)
        park.habitats = park.habitats.with_tile(tile)
        state.tell_tile("build", seat, tile)
        fire_copied(state, seat, tile.kind)
        fire_own(state, seat, tile.kind, tile.space)


def restock(state: Position) -> None:
    rules, stacks = state.rules, list(state.stacks)
    for stack in range(1, len(stacks)):
        if state.zones.can_draw(rules.bag):
            stacks[stack] += (state.zones.deal(state.chance, rules.bag),)
            tile = rules.parts.facilities[stacks[stack][-1]]
            state.tell("stock", NOBODY, {"tile": tile.id, "stack": stack})
    state.stacks = tuple(stacks)


class Restock(Op):
    """Puts a tile from the bag on each stack but the first. Rule G16."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        restock(state)


def set_damage(state: Position, seat: int, space: int, damaged: bool) -> None:
    park = state.parks[seat]
    if tile := park.tile(space):
        park.replace_tile(tile, Tile(tile.kind, tile.space, damaged))
        state.tell_tile("damage" if damaged else "repair", seat, tile)
        purse.evict(state, seat)


def can_be_damaged(tile: Tile) -> bool:
    """Neither a damaged facility nor an Aquatic Habitat can. Rule G80."""
    return not tile.damaged and tile.kind.holds != "water"


def break_fence(state: Position, seat: int, edge: int) -> None:
    park = state.parks[seat]
    park.habitats = park.habitats.with_fences(minus(park.habitats.fences, edge))
    if state.events is not None:
        state.tell("break", seat, {"edge": state.rules.island.edge_names[edge]})


class OnTile(Asks):
    """A choice among the seat's facilities, whose action has the operation's name."""

    def allows(self, state: Position, seat: int, tile: Tile) -> bool:
        raise NotImplementedError

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return CHOOSE_A_FACILITY[self.name].format(source=node_of(state, args).source.title)

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        first = state.rules.acts.on_tile[self.name]
        return [first + tile.space for tile in state.parks[seat].tiles if self.allows(state, seat, tile)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        set_damage(state, seat, action - state.rules.acts.on_tile[self.name], self.name == "damage")

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return "" if self.legal(state, seat, ()) else NO_FACILITY[self.name]


class Repair(OnTile):
    """Repairs a damaged facility. Rule G32."""

    def allows(self, state: Position, seat: int, tile: Tile) -> bool:
        return tile.damaged


class Damage(OnTile):
    """Damages a facility. Rule G80."""

    def allows(self, state: Position, seat: int, tile: Tile) -> bool:
        return can_be_damaged(tile)


class Demolish(OnTile):
    """Removes from the game a facility that holds no worker and no dinosaur. Rule G82b."""

    def allows(self, state: Position, seat: int, tile: Tile) -> bool:
        place = state.rules.parts.hosted.get(tile.kind)
        is_staffed = place is not None and (place.number, seat) in state.workers
        return not is_staffed and all(dino.space != tile.space for dino in state.parks[seat].dinos)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        park = state.parks[seat]
        if tile := park.tile(action - state.rules.acts.on_tile[self.name]):
            park.replace_tile(tile, None)
            state.gone += (tile.kind.key,)
            state.tell_tile("demolish", seat, tile)
            purse.evict(state, seat)


class TearDown(Op):
    """Loses fences: from the reserve, and then from the park. Rules G67, G85."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        n = amount(state, seat, node.n, me)
        n -= purse.lose(state, seat, FENCE, n, node.source.key)
        state.then(*[LOSE_FENCE.frame(seat, due) for due in range(n, 0, -1)])

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        park, n = state.parks[seat], amount(state, seat, node.n, me)
        return "" if park.goods[FENCE] + park.habitats.fences.bit_count() >= n else "You have too few fences."


class LoseFence(Decision[Position]):
    """Chooses a standing fence to lose. Where all must go there is no choice. Rule G85."""

    fields = ("due",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (due,) = args
        return f"Choose {things(due, 'fence')} to lose."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (due,) = args
        edges = members(state.parks[seat].habitats.fences)
        return [state.rules.acts.break_ + edge for edge in (edges if len(edges) > due else edges[:1])]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        break_fence(state, seat, action - state.rules.acts.break_)


SITE: Final = Site("site", skippable=True)
LOSE_FENCE: Final = LoseFence("lose-fence", skippable=True)
STEPS: Final = (SITE, LOSE_FENCE)
