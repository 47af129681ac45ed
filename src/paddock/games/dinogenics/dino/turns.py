"""DiNO's turn: an action card, and the first location on it that will do."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from paddock.games.dinogenics.box.automa import HERE, SPECIAL
from paddock.games.dinogenics.box.vocabulary import ANYWHERE
from paddock.games.dinogenics.dino.deck import draw_card
from paddock.games.dinogenics.dino.excuses import excuse
from paddock.games.dinogenics.dino.locations.bonuses import draw_bonuses
from paddock.games.dinogenics.dino.locations.conditions import why_not
from paddock.games.dinogenics.dino.locations.hq import go_fishing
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
    occupants,
    open_places,
    rest,
    send_worker,
)
from paddock.kit import Args


class Errand(NamedTuple):
    """The place whose action it takes, where its worker stands for that, and whether the news sent it."""

    place: Place
    stand: Place
    is_special: bool = False


def _location(state: Position, name: str) -> Place | None:
    return next((place for place in state.rules.parts.locations if place.id == name), None)


def _special(state: Position) -> Place | None:
    if state.active == NOTHING:
        return None
    news = state.rules.parts.news[state.active]
    name = state.rules.dino.ruling(news).special
    return state.rules.parts.hosted.get(news) if name == HERE else _location(state, name)


def _with_worker(state: Position, seat: int, name: str) -> Errand | str:
    place = _special(state) if name == SPECIAL else _location(state, name)
    if place is None:
        return "no-news" if name == SPECIAL else "absent"
    own = [p for p in open_places(state, seat) if state.rules.dino.ruling(p).stands_for == place.id]
    stand = next((p for p in (place, *own) if len(occupants(state, seat, p)) < p.spaces), None)
    if stand is None:
        return "full"
    return why_not(state, seat, place) or Errand(place, stand, name == SPECIAL)


def _read_card(
    state: Position, seat: int, purpose: str, judge: Callable[[str], Errand | str]
) -> Errand | None:
    """Draw a card, and go down its locations. `judge` gives the reason to pass one over."""
    card, skipped = draw_card(state, seat), []
    errand, chosen = None, None
    for name in card.face.locations:
        found = judge(name)
        if isinstance(found, Errand):
            errand, chosen = found, name
            break
        skipped.append(found)
    if state.events is not None:
        facts = {"locations": list(card.face.locations), "skipped": skipped, "chosen": chosen}
        card.tell(state, "dino-card", seat, purpose=purpose, **facts, place=errand and errand.stand.id)
    return errand


def _visit(state: Position, seat: int, place: Place) -> None:
    state.stack += [(AFTER_FENCES, seat, ()), (VISITED, seat, (place.number,))]
    run(state, seat, state.rules.dino.action(place))
    draw_bonuses(state, seat, state.rules.dino.ruling(place).bonuses)


def _is_sent_fishing(state: Position) -> bool:
    return state.rules.dino.ruling(state.rules.parts.news[state.active]).policy == "fishes"


def turn(state: Position, seat: int, args: Args) -> None:
    """Its argument counts the cards that have failed."""
    failed = sum(args)
    if failed == state.rules.dino.values.tries:
        rest(state, seat)
        state.push(AFTER_FENCES, seat)
    elif errand := _read_card(state, seat, "turn", lambda name: _with_worker(state, seat, name)):
        send_worker(state, seat, errand.stand)
        if errand.is_special and _is_sent_fishing(state):
            state.push(VISITED, seat, errand.place.number)
            go_fishing(state, seat)
        else:
            _visit(state, seat, errand.place)
    else:
        state.push(TURN, seat, failed + 1)
        draw_bonuses(state, seat)


def _drawn_among(state: Position, seat: int, allowed: Collection[Place]) -> Place | None:
    """Without a worker, it doesn't matter whether a location is full."""

    def judge(name: str) -> Errand | str:
        place = _location(state, name)
        if place is None or place not in allowed:
            return "barred" if place or name == SPECIAL else "absent"
        return why_not(state, seat, place) or Errand(place, place)

    errand = _read_card(state, seat, "borrow", judge)
    return errand and errand.place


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
    """A card's action without a worker. Its further arguments are the locations that the card has used."""
    node = node_of(state, args)
    allowed = ACT_WHERE.candidates(state, seat, node, args[2:])
    is_settled = node.written.at == "nearly-full" and any(used != NOTHING for used in args[2:])
    is_open = node.written.at in ANYWHERE and not is_settled
    if is_open:
        place = _drawn_among(state, seat, allowed)
    else:
        place = next((place for place in allowed if not why_not(state, seat, place)), None)
    if len(args) - 1 < node.written.times:
        state.push(ACT_WHERE, seat, *args, place.number if place else NOTHING)
    if place or is_open:
        _borrow(state, seat, place)
    else:
        excuse(state, seat, "no-use")


def displace(state: Position, seat: int, args: Args) -> None:
    """The workers go to the first location that has room for them."""
    place = _drawn_among(state, seat, DISPLACE.candidates(state, seat, node_of(state, args), ()))
    if place:
        send_away(state, seat, place, refuges(state, seat, place)[0])
    _borrow(state, seat, place)
