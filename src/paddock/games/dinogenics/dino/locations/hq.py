"""DiNO at the HQ, and its Specialists. Where it can't have what it came for, it draws a bonus."""

from typing import Final

from paddock.games.dinogenics.dino.deck import draw_number
from paddock.games.dinogenics.dino.excuses import excuse
from paddock.games.dinogenics.dino.locations.bonuses import draw_bonuses, take_bonus
from paddock.games.dinogenics.dino.locations.housing import site_for
from paddock.games.dinogenics.dino.mainland import in_slot
from paddock.games.dinogenics.dino.scoring import end_effect
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.locations import hq
from paddock.games.dinogenics.rules.model.goods import NOTHING, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Step


def visit(state: Position, seat: int, args: Args) -> None:
    """Take its first HQ action, by a drawn number, and then the second. Rules S30, S32."""
    number, table = draw_number(state, seat, "hq").face.number, state.rules.dino.values.hq.first
    first = table[number - 1] if number <= len(table) else ""
    if first == "ocean":
        go_fishing(state, seat)
        return
    state.push(SECOND_ACTION, seat)
    if first == "training":
        _remove_token(state, seat)
        return
    card = state.rules.dino.mainland.specialist(state, seat, first) if first else NOTHING
    if card == NOTHING:
        excuse(state, seat, "no-specialist")
        draw_bonuses(state, seat)
    else:
        employ(state, seat, card)


def go_fishing(state: Position, seat: int) -> None:
    """An Aquatic Habitat and then an Open Ocean Roll, whatever the catch would eat."""
    state.push(GO_FISHING, seat)
    _take_habitat(state, seat)


def _take_habitat(state: Position, seat: int) -> None:
    _take_large(state, seat, in_slot(state.large_pile, -1), "no-habitat")


def _take_large(state: Position, seat: int, tile: int, if_missing: str = "no-large") -> None:
    if tile == NOTHING or site_for(state, seat, state.rules.parts.facilities[tile]) is None:
        excuse(state, seat, if_missing if tile == NOTHING else "no-site")
        draw_bonuses(state, seat)
    else:
        hq.buy_large(state, seat, tile)


def _remove_token(state: Position, seat: int) -> None:
    card = draw_number(state, seat, "training")
    state.rules.dino.mainland.remove_token(state, seat, card.face.number - 1)
    take_bonus(state, seat, card)


class GoFishing(Step[Position]):
    """Makes an Open Ocean Roll, if it has room in water. Rules S30, S32."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if state.parks[seat].habitats.places(hq.ocean_species(state)):
            hq.roll_ocean(state, seat)
        else:
            excuse(state, seat, "no-water")


class SecondAction(Step[Position]):
    """Takes an Aquatic Habitat that it needs, or a Large Facility by number. Rule S31."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        park = state.parks[seat]
        pools = {tile.space for tile in park.tiles if tile.kind.holds == "water"}
        has_empty_pool = pools.difference(dino.space for dino in park.dinos)
        if not has_empty_pool and any(kind.home == "water" for kind in Stacks(state, seat).held):
            _take_habitat(state, seat)
            return
        card = draw_number(state, seat, "large")
        if card.face.number == 1:
            take_bonus(state, seat, card)
        else:
            _take_large(
                state, seat, state.rules.dino.mainland.large_facility(state, seat, card.face.number - 2)
            )


def employ(state: Position, seat: int, card: int) -> None:
    """Hire a Specialist. The dearest give it VP at once, and leave the game. Rule S42."""
    rules, book = state.rules, state.rules.dino
    if hq.printed_cost(state, card) != book.values.hq.star_cost:
        hq.hire(state, seat, card)
        return
    star = hq.sign(state, seat, card)
    state.gone += (star.key,)
    seasons_left = rules.last_season - state.season + 1
    purse.gain(state, seat, VP, seasons_left + book.values.hq.star_vp * book.level, star.key)


def hire(state: Position, seat: int, args: Args) -> None:
    """Hire the dearest Specialist that it may. Rule S40."""
    cards = hq.HIRE.affordable(state, args)
    if not cards:
        excuse(state, seat, "no-specialist")
        return
    dearest = max(cards, key=lambda card: hq.printed_cost(state, card))
    hq.HIRE.come_back(state, seat, args, dearest)
    employ(state, seat, dearest)


def encore(state: Position, seat: int, args: Args) -> None:
    """Score its best Specialist's end effect. Rule S42."""
    points = {card.key: end_effect(state, seat, card) for card in state.parks[seat].specialists}
    if points:
        best = max(points, key=points.__getitem__)
        purse.gain(state, seat, VP, points[best], best)


GO_FISHING: Final[GoFishing] = GoFishing("dino-ocean")
SECOND_ACTION: Final[SecondAction] = SecondAction("dino-second-action")
