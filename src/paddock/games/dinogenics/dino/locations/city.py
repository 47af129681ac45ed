"""DiNO at the City Center, where it does all three things, and its building elsewhere."""

from typing import Final

from paddock.games.dinogenics.dino.deck import draw_number
from paddock.games.dinogenics.dino.excuses import excuse
from paddock.games.dinogenics.dino.locations.bonuses import draw_bonuses
from paddock.games.dinogenics.dino.locations.housing import site_for
from paddock.games.dinogenics.dino.priorities import dearest
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.interpreter import node_of
from paddock.games.dinogenics.rules.island import building
from paddock.games.dinogenics.rules.island.habitats import Habitats
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import FENCE, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Step


def city(state: Position, seat: int, args: Args) -> None:
    """Gain fences, repair or build, and then trade. Rule S28."""
    purse.gain(state, seat, FENCE, state.rules.dino.values.city.fences, "")
    state.push(TRADE, seat)
    if damaged := [tile for tile in state.parks[seat].tiles if tile.damaged]:
        building.set_damage(state, seat, dearest(state, seat, damaged).space, False)
        return
    action = _wanted_tile(state, seat)
    if action is None:
        return
    if site_for(state, seat, building.on_offer(state, "top")[action]) is None:
        excuse(state, seat, "no-site")
        draw_bonuses(state, seat)
    else:
        building.buy_from_stack(state, seat, action, 0)


def _wanted_tile(state: Position, seat: int) -> int | None:
    """The action that builds a dome that it needs, a hotel that it lacks, or the top of a stack by number."""
    mainland, habits = state.rules.dino.mainland, state.rules.dino.values.city
    habitats, kinds = state.parks[seat].habitats, state.rules.parts.facilities
    wishes = []
    if any(kind.home == "dome" and not _has_dome_for(habitats, kind) for kind in Stacks(state, seat).held):
        wishes.append([kind for kind in kinds if kind.holds == "dome"])
    if sum(tile.kind.id == habits.hotel for tile in habitats.tiles) < habits.hotels:
        wishes.append([kind for kind in kinds if kind.id == habits.hotel])
    for wanted in wishes:
        if (action := mainland.find_tile(state, seat, wanted)) is not None:
            return action
    stack = draw_number(state, seat, "stack").face.number - 1
    if stack >= len(state.stacks):
        excuse(state, seat, "no-stack")
        return None
    action = mainland.top_tile(state, seat, stack)
    if action is None:
        excuse(state, seat, "empty-stack")
    return action


def _has_dome_for(habitats: Habitats, species: Species) -> bool:
    return any(habitats.kind(space) == "dome" for space in habitats.enclosure_places(species))


class Trade(Step[Position]):
    """Takes a market card that it wants, or else sells a spare. Rule S28."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        stacks = Stacks(state, seat)
        match = state.rules.dino.mainland.find_card(state, seat, "market", stacks.matches())
        if match != NOTHING:
            slot = state.market.index(match)
            cards.tell_card(state, "buy", seat, cards.take_from_market(state, seat, slot), slot=slot, price=0)
        elif len(stacks.spares) >= state.rules.dino.values.city.spares:
            state.rules.dino.mainland.sell(state, seat, stacks.spares[-1])
        else:
            excuse(state, seat, "no-trade" if stacks.incomplete else "no-need")


def tile_to_build(state: Position, seat: int, what: str) -> int | None:
    """The action that builds the dearest of the tiles allowed that has a place. Rule S40."""
    tiles = building.on_offer(state, what)
    fitting = [action for action, kind in tiles.items() if site_for(state, seat, kind) is not None]
    return max(fitting, key=lambda action: tiles[action].cost, default=None)


def build(state: Position, seat: int, args: Args) -> None:
    action = tile_to_build(state, seat, node_of(state, args).what)
    if action is None:
        excuse(state, seat, "no-tile")
    else:
        building.buy_from_stack(state, seat, action, 0)


def site(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    space = site_for(state, seat, state.rules.parts.facilities[building.SITE.field(args, "facility")])
    return legal[0] if space is None else state.rules.acts.site + space


TRADE: Final[Trade] = Trade("dino-trade")
