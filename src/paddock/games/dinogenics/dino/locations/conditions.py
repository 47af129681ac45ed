"""When a location is worth DiNO's while. A ruling names its condition in `needs`. Rule S27."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinogenics.dino.locations.dinosaurs import feeding, to_build
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.effects.purse import room_for
from paddock.games.dinogenics.rules.model.components import Place
from paddock.games.dinogenics.rules.model.goods import GOAT, MANIP, NOTHING, REFINED, VISITOR
from paddock.games.dinogenics.rules.model.position import Position


def _short(state: Position, seat: int, n: int) -> str:
    return "enough-dna" if len(Stacks(state, seat).complete) >= state.rules.dino.values.enough else ""


def _match(state: Position, seat: int, n: int) -> str:
    if why := _short(state, seat, n):
        return why
    card = state.rules.dino.mainland.find_card(state, seat, "boneyard", Stacks(state, seat).matches())
    return "no-match" if card == NOTHING else ""


def _preferred(state: Position, seat: int, n: int) -> str:
    wanted = [kind.number for kind in Stacks(state, seat).held]
    return "" if state.rules.dino.mainland.boneyard_holds(state, seat, wanted, n) else "few-preferred"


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
    return "cannot-keep" if Stacks(state, seat).complete else "no-set"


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
