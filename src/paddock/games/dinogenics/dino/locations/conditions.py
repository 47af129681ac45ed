"""When a location is worth DiNO's while. A ruling names its condition in `needs`. Rule S27."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinogenics.dino.locations.dinosaurs import feeding, to_build
from paddock.games.dinogenics.dino.locations.housing import plan_for
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.effects.purse import room_for
from paddock.games.dinogenics.rules.model.components import Place
from paddock.games.dinogenics.rules.model.goods import EDNA, GOAT, MANIP, NOTHING, REFINED, VISITOR
from paddock.games.dinogenics.rules.model.position import Position


def _short(state: Position, seat: int, n: int) -> str:
    return "enough-dna" if len(Stacks(state, seat).complete) >= state.rules.dino.values.enough else ""


def _match(state: Position, seat: int, n: int) -> str:
    if why := _short(state, seat, n):
        return why
    stacks = Stacks(state, seat)
    if state.rules.dino.mainland.find_card(state, seat, "boneyard", stacks.matches()) != NOTHING:
        return ""
    if not stacks.incomplete:
        return "no-incomplete"
    return "only-edna" if all(kind.deck == EDNA for kind in stacks.incomplete) else "no-match"


def _preferred(state: Position, seat: int, n: int) -> str:
    held = Stacks(state, seat).held
    if state.rules.dino.mainland.boneyard_holds(state, seat, [kind.number for kind in held], n):
        return ""
    return "none-preferred" if all(kind.deck == EDNA for kind in held) else "few-preferred"


def _few_refined(state: Position, seat: int, n: int) -> str:
    return "" if state.parks[seat].goods[REFINED] < n else "enough-refined"


def _few_goats(state: Position, seat: int, n: int) -> str:
    """It wants n feedings for its carnivores and its first choice."""
    wanted = n * feeding(state, seat, *list(Stacks(state, seat).held)[:1])
    return "" if state.parks[seat].goods[GOAT] < max(wanted, 1) else "enough-goats"


def _odd_visitors(state: Position, seat: int, n: int) -> str:
    if state.parks[seat].goods[VISITOR] % 2 == 0:
        return "even-visitors"
    return "" if room_for(state, seat, VISITOR, 1) > 0 else "no-bed"


def _manip(state: Position, seat: int, n: int) -> str:
    return "" if state.zones.count(state.rules.hands[seat][MANIP]) else "no-manip"


def _buildable(state: Position, seat: int, n: int) -> str:
    if to_build(state, seat):
        return ""
    has_plan = [plan_for(state, seat, kind) is not None for kind in Stacks(state, seat).complete]
    if not has_plan:
        return "no-set"
    if all(has_plan):
        return "cannot-feed"
    return "cannot-keep" if any(has_plan) else "cannot-house"


CONDITIONS: Final[dict[str, Callable[[Position, int, int], str]]] = {
    "short": _short,
    "match": _match,
    "preferred": _preferred,
    "few-refined": _few_refined,
    "few-goats": _few_goats,
    "odd-visitors": _odd_visitors,
    "manip": _manip,
    "buildable": _buildable,
}


def why_not(state: Position, seat: int, place: Place) -> str:
    """The key of a reason to pass a place over, or nothing if its condition holds."""
    ruling = state.rules.dino.ruling(place)
    return CONDITIONS[ruling.needs](state, seat, ruling.n) if ruling.needs else ""
