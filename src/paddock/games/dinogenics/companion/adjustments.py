"""What the players can do to DiNO, or have it do, for an effect that the companion doesn't apply."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinogenics.companion.known_box import CORRECTIONS, ERRANDS_CARD, errands
from paddock.games.dinogenics.companion.questions import NONE, players_at
from paddock.games.dinogenics.companion.real_mainland import ask_tile, face_down
from paddock.games.dinogenics.dino.deck import draw_number
from paddock.games.dinogenics.dino.excuses import excuse
from paddock.games.dinogenics.dino.locations.bonuses import draw_bonuses
from paddock.games.dinogenics.dino.locations.housing import site_for
from paddock.games.dinogenics.dino.locations.hq import employ
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import beds, reputation
from paddock.games.dinogenics.rules.effects.interpreter import run
from paddock.games.dinogenics.rules.island import building, works
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.model.goods import EDNA, GOOD, MANIP, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Step

COUNTS: Final = (
    *("vp", "credit", "goat", "fence", "visitor", "scandal", "manip", "refined", "promotion"),
    *("bed", "reputation"),
)
MOST: Final = {"vp": 999, "credit": 999}
MOST_OF_OTHERS: Final = 99


def count(state: Position, seat: int, what: str) -> int:
    if what == "manip":
        return state.zones.count(state.rules.hands[seat][MANIP])
    if what in ("bed", "reputation"):
        return beds(state, seat) if what == "bed" else reputation(state, seat)
    return state.parks[seat].goods[GOOD[what]]


def set_count(state: Position, seat: int, what: str, n: int) -> None:
    change, pile = n - count(state, seat, what), state.rules.hands[seat][MANIP]
    if what in GOOD:
        state.parks[seat].goods[GOOD[what]] = n
    elif what == "manip":
        for card in state.zones.kinds(pile)[: max(-change, 0)]:
            state.zones.take(pile, card)
        for _ in range(change):
            state.zones.add(pile, face_down(state))
    elif change:
        _correct(state, seat, "beds" if what == "bed" else "rep", change)
        purse.evict(state, seat)


def _correct(state: Position, seat: int, modifier: str, change: int) -> None:
    park, parts = state.parks[seat], state.rules.parts
    more, less = (
        parts.specialists[parts.by_key[f"specialists.{CORRECTIONS[modifier, n]}"].number] for n in (1, -1)
    )
    total = park.specialists.count(more) - park.specialists.count(less) + change
    staff = [card for card in park.specialists if card not in (more, less)]
    park.specialists = (*staff, *[more if total > 0 else less] * abs(total))


def _run_errand(state: Position, seat: int, name: str) -> None:
    rules = state.rules
    card = rules.parts.cards[rules.parts.by_key[f"manipulations.{ERRANDS_CARD}"].number]
    run(state, seat, card.triggers["now"][list(errands(rules.values)).index(name)].do)


def _errand(name: str) -> Callable[[Position, int], None]:
    return lambda state, seat: _run_errand(state, seat, name)


def _lose_card(state: Position, seat: int) -> None:
    parts = state.rules.parts
    held = [parts.species[card].id for card in sorted(set(state.hand(seat)))]
    card = parts.species_named[players_at(state).ask("lose-card", seat, held)].number
    state.zones.take(cards.hand_for(state, seat, card), card)
    cards.tell_card(state, "lose-card", seat, card)


def _spawn(state: Position, seat: int) -> None:
    parts = state.rules.parts
    met = parts.met(state.rules.nodes)
    names = [kind.id for kind in parts.species if kind in met and not kind.is_wild]
    _run_errand(state, seat, f"spawn:{players_at(state).ask('spawn', seat, names)}")


def _act(state: Position, seat: int) -> None:
    names = ["any", *(place.id for place in state.rules.parts.direct)]
    _run_errand(state, seat, f"act:{players_at(state).ask('act', seat, names)}")


def _build(state: Position, seat: int) -> None:
    tile = ask_tile(state, seat, "build", ["stack", "bag", "large-pile", "large"])
    if tile == NOTHING:
        return
    kind = state.rules.parts.facilities[tile]
    if site_for(state, seat, kind) is None:
        excuse(state, seat, "no-site")
    else:
        building.buy(state, seat, kind)


def _hire(state: Position, seat: int) -> None:
    card = state.rules.dino.mainland.specialist(state, seat, NONE)
    if card != NOTHING:
        employ(state, seat, card)


def _turn_card(state: Position, seat: int) -> None:
    draw_number(state, seat, "by-hand")


def _workers_moved(state: Position, seat: int) -> None:
    players_at(state).forget("full")
    state.tell("workers-moved", seat, {})


class Adjustment(Step[Position]):
    def __init__(self, do: Callable[[Position, int], None]) -> None:
        super().__init__("companion-adjustment")
        self._do = do

    def run(self, state: Position, seat: int, args: Args) -> None:
        self._do(state, seat)


_DEEDS: Final[dict[str, Callable[[Position, int], None]]] = {
    **{name: _errand(name) for name in ("dna", "edna", "boneyard", "market", "discard")},
    "lose-card": _lose_card,
    "make": _errand("make"),
    "spawn": _spawn,
    **{name: _errand(name) for name in ("check", "destroy")},
    "build": _build,
    **{name: _errand(name) for name in ("repair", "damage", "demolish", "tear-down")},
    "mend": lambda state, seat: works.open_window(state, seat, works.Window()),
    "hire": _hire,
    "act": _act,
    "bonus": draw_bonuses,
    "turn-card": _turn_card,
    "workers-moved": _workers_moved,
}
ADJUSTMENTS: Final = {name: Adjustment(do) for name, do in _DEEDS.items()}


def possible(state: Position, seat: int) -> list[str]:
    """The adjustments that could do something now."""
    park, parts = state.parks[seat], state.rules.parts
    needs = {
        "edna": parts.deck_cards[EDNA],
        **dict.fromkeys(("discard", "lose-card", "make"), state.hand_size(seat)),
        **dict.fromkeys(("check", "destroy"), park.dinos),
        "repair": any(tile.damaged for tile in park.tiles),
        "damage": any(map(building.can_be_damaged, park.tiles)),
        "demolish": park.tiles,
        "mend": state.minds[seat].gaps or park.habitats.faults,
        "hire": parts.tiles["large"],
        "workers-moved": any(key[0] == "full" for key in players_at(state).noted),
    }
    return [name for name in ADJUSTMENTS if needs.get(name, True)]
