"""When a location is worth DiNO's while. A ruling names its condition in `needs`. Rule S27."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinogenics.dino.locations.dinosaurs import feeding, to_build
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.effects.purse import room_for
from paddock.games.dinogenics.rules.model.components import Place
from paddock.games.dinogenics.rules.model.goods import DNA, GOAT, MANIP, REFINED, VISITOR
from paddock.games.dinogenics.rules.model.position import Position


def _short(state: Position, seat: int, n: int) -> str:
    return "enough-dna" if len(Stacks(state, seat).complete) >= state.rules.dino.values.enough else ""


def _match(state: Position, seat: int, n: int) -> str:
    return _short(state, seat, n) or ("" if Stacks(state, seat).matches(state.discards[DNA]) else "no-match")


def _preferred(state: Position, seat: int, n: int) -> str:
    wanted = Stacks(state, seat).preferred(state.discards[DNA])
    return "" if sum(card in wanted for card in state.discards[DNA]) >= n else "few-preferred"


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

# Every reason for which it passes a location over, as its events give it and in words.
REASONS: Final = {
    "absent": "not in this game",
    "full": "every space is taken",
    "barred": "this action can't go there",
    "no-news": "the news offers nothing special",
    "enough-dna": "it has enough complete stacks",
    "no-match": "no card there matches an incomplete stack",
    "few-preferred": "too few Boneyard cards are of its preferred species",
    "enough-refined": "it has enough Refined DNA",
    "enough-goats": "it has enough goats",
    "even-visitors": "it has an even number of visitors",
    "no-bed": "it has no free bed",
    "no-manip": "it has no Manipulation card",
    "no-set": "it has no complete stack",
    "cannot-keep": "it could not house or feed the dinosaur",
}


def why_not(state: Position, seat: int, place: Place) -> str:
    """A key of REASONS, or nothing if the place's condition holds."""
    ruling = state.rules.dino.ruling(place)
    return CONDITIONS[ruling.needs](state, seat, ruling.n) if ruling.needs else ""
