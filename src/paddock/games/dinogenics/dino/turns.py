"""DiNO's turn: an action card, and the first location on it that will do."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from paddock.games.dinogenics.box.automa import SPECIAL
from paddock.games.dinogenics.box.vocabulary import ANYWHERE
from paddock.games.dinogenics.dino.deck import draw_card
from paddock.games.dinogenics.dino.excuses import excuse
from paddock.games.dinogenics.dino.locations.bonuses import draw_bonuses
from paddock.games.dinogenics.dino.locations.conditions import why_not
from paddock.games.dinogenics.dino.locations.hq import SECOND_ACTION, go_fishing
from paddock.games.dinogenics.rules.effects.interpreter import node_of, run
from paddock.games.dinogenics.rules.effects.op_workers import DISPLACE, refuges, send_away
from paddock.games.dinogenics.rules.island.works import AFTER_FENCES
from paddock.games.dinogenics.rules.model.components import Place
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import (
    ACT_WHERE,
    TURN,
    VISITED,
    hq_action,
    open_places,
    rest,
    send_worker,
)
from paddock.kit import Args


class Destination(NamedTuple):
    """The place whose action it takes, where its worker stands for that, and whether the news sent it."""

    place: Place
    stand: Place
    is_special: bool = False


def _location(state: Position, name: str) -> Place | None:
    return next((place for place in state.rules.parts.locations if place.id == name), None)


def _special(state: Position, seat: int) -> Place | None:
    if state.active == NOTHING:
        return None
    return state.rules.dino.mainland.special(state, seat, state.rules.parts.news[state.active])


def _with_worker(state: Position, seat: int, name: str) -> Destination | str:
    """Where a location on its card sends a worker, or the reason to pass it over. Rules S25, S27."""
    place = _special(state, seat) if name == SPECIAL else _location(state, name)
    if place is None:
        return "no-news" if name == SPECIAL else "absent"
    own = [p for p in open_places(state, seat) if state.rules.dino.ruling(p).stands_for == place.id]
    mainland = state.rules.dino.mainland
    stands = [p for p in (place, *own) if not mainland.is_known_full(state, seat, p)]
    if not stands:
        return "full"
    if why := why_not(state, seat, place):
        return why
    for stand in stands:
        if mainland.has_room(state, seat, stand):
            return Destination(place, stand, name == SPECIAL)
    return "full"


def _read_card(
    state: Position, seat: int, purpose: str, judge: Callable[[str], Destination | str]
) -> Destination | None:
    """Draw a card, and go down its locations. `judge` gives the reason to pass one over."""
    card, skipped = draw_card(state, seat), []
    destination, chosen = None, None
    for name in card.face.locations:
        found = judge(name)
        if isinstance(found, Destination):
            destination, chosen = found, name
            break
        skipped.append(found)
    if state.events is not None:
        facts = {"locations": list(card.face.locations), "skipped": skipped, "chosen": chosen}
        card.tell(
            state, "dino-card", seat, purpose=purpose, **facts, place=destination and destination.stand.id
        )
    return destination


def _visit(state: Position, seat: int, place: Place) -> None:
    state.then(VISITED.frame(seat, place.number), AFTER_FENCES.frame(seat))
    run(state, seat, state.rules.dino.action(place))
    draw_bonuses(state, seat, state.rules.dino.ruling(place).bonuses)


def _is_sent_fishing(state: Position) -> bool:
    return state.rules.dino.ruling(state.rules.parts.news[state.active]).policy == "fishes"


def turn(state: Position, seat: int, args: Args) -> None:
    """Try an action card. If it fails, draw a bonus and try again, and in the end rest. Rules S25, S26."""
    failed = TURN.field(args, "failed_cards")
    if failed == state.rules.dino.values.tries:
        rest(state, seat)
        state.push(AFTER_FENCES, seat)
    elif destination := _read_card(state, seat, "turn", lambda name: _with_worker(state, seat, name)):
        send_worker(state, seat, destination.stand)
        if destination.is_special and _is_sent_fishing(state):
            state.push(VISITED, seat, destination.place.number)
            go_fishing(state, seat)
        else:
            _visit(state, seat, destination.place)
    else:
        state.push(TURN, seat, failed + 1)
        draw_bonuses(state, seat)


def _drawn_among(state: Position, seat: int, allowed: Collection[Place]) -> Place | None:
    """The first allowed location on a fresh card whose condition holds, full or not. Rule S27."""

    def judge(name: str) -> Destination | str:
        place = _location(state, name)
        if place is None or place not in allowed:
            return "barred" if place or name == SPECIAL else "absent"
        return why_not(state, seat, place) or Destination(place, place)

    destination = _read_card(state, seat, "borrow", judge)
    return destination and destination.place


def _borrow(state: Position, seat: int, place: Place | None) -> None:
    if place is None:
        draw_bonuses(state, seat)
    else:
        state.tell("visit", seat, {"place": place.id})
        _visit(state, seat, place)


def outsource(state: Position, seat: int, args: Args) -> None:
    copy = node_of(state, args).op
    others = [place for place in state.rules.parts.locations if all(node.op is not copy for node in place.do)]
    _borrow(state, seat, _drawn_among(state, seat, others))


def act(state: Position, seat: int, args: Args) -> None:
    """A card's single HQ action is its second one. Rules S31, S40."""
    node = node_of(state, args)
    if node.written.at == "hq1" and hq_action(state):
        state.push(SECOND_ACTION, seat)
    else:
        node.op.run(state, seat, args)


def _first_of_use(state: Position, seat: int, places: Collection[Place]) -> tuple[Place | None, str]:
    """The first place whose condition holds, or else the reason to pass over the last."""
    reason = ""
    for place in places:
        reason = why_not(state, seat, place)
        if not reason:
            return place, ""
    return None, reason


def act_where(state: Position, seat: int, args: Args) -> None:
    """Take a location's action that a card gives. Rule S40."""
    node, used = node_of(state, args), ACT_WHERE.rest(args)
    allowed = ACT_WHERE.candidates(state, seat, node, used)
    is_settled = node.written.at == "nearly-full" and any(number != NOTHING for number in used)
    is_open = node.written.at in ANYWHERE and not is_settled
    if is_open:
        place, reason = _drawn_among(state, seat, allowed), ""
    else:
        place, reason = _first_of_use(state, seat, allowed)
    if len(used) + 1 < node.times:
        state.push(ACT_WHERE, seat, *args, place.number if place else NOTHING)
    if place or is_open:
        _borrow(state, seat, place)
    else:
        excuse(state, seat, "no-use", reason=reason)


def displace(state: Position, seat: int, args: Args) -> None:
    """Move a location's workers to the first that has room, and take its action. Rules S40, S41."""
    place = _drawn_among(state, seat, DISPLACE.candidates(state, seat, node_of(state, args), ()))
    if place:
        send_away(state, seat, place, refuges(state, seat, place)[0])
    _borrow(state, seat, place)
