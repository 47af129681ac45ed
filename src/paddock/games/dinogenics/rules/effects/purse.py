"""Gaining, losing and paying. `why` is the key of a component, or a word such as `income`."""

from paddock.games.dinogenics.box.vocabulary import GOODS
from paddock.games.dinogenics.rules.effects.amounts import beds, modifier
from paddock.games.dinogenics.rules.effects.interpreter import fire
from paddock.games.dinogenics.rules.model.goods import CREDIT, FENCE, REFINED, SCANDAL, VISITOR
from paddock.games.dinogenics.rules.model.position import Position


def room_for(state: Position, seat: int, good: int, n: int) -> int:
    """How many of n the seat can take. Rules G20, G21, G44."""
    rules, held = state.rules, state.parks[seat].goods[good]
    if good == VISITOR:
        return 0 if state.season < rules.first_visitors else min(n, beds(state, seat) - held)
    return min(n, rules.most_refined - held) if good == REFINED else n


def limit_on(state: Position, good: int) -> str:
    """What keeps a seat from taking more of a good, when `room_for` says that something does."""
    if good != VISITOR:
        return "limit"
    return "season" if state.season < state.rules.first_visitors else "beds"


def receivable(state: Position, seat: int, good: int, n: int) -> int:
    """What a gain of n would really bring the seat now."""
    n = max(room_for(state, seat, good, n), 0)
    if n and good == CREDIT and seat == state.turn and not state.windfall:
        return n + modifier(state, seat, "windfall")
    return n


def gain(state: Position, seat: int, good: int, n: int, why: str) -> int:
    n = receivable(state, seat, good, n)
    if n and seat == state.turn:
        state.has_fences |= good == FENCE
        state.windfall |= good == CREDIT
    _change(state, "gain", seat, good, n, why)
    if good == SCANDAL:
        for _ in range(n):
            fire(state, seat, "scandal")
    return n


def _is_waived(state: Position, seat: int, good: int) -> bool:
    """Whether the seat is DiNO and the good is credits, which it never parts with. Rule S16."""
    return good == CREDIT and seat >= state.rules.sitters


def lose(state: Position, seat: int, good: int, n: int, why: str) -> int:
    """Lose up to n, and return how many. Rule G42."""
    if _is_waived(state, seat, good):
        return n
    n = min(n, state.parks[seat].goods[good])
    _change(state, "lose", seat, good, -n, why)
    return n


def pay(state: Position, seat: int, good: int, n: int, why: str) -> None:
    if not _is_waived(state, seat, good):
        _change(state, "pay", seat, good, -n, why)


def hand_over(state: Position, seat: int, good: int, n: int, why: str) -> int:
    """Pay up to n, and return how many go to whoever is given them."""
    n = n if can_pay(state, seat, good, n) else state.parks[seat].goods[good]
    pay(state, seat, good, n, why)
    return n


def can_pay(state: Position, seat: int, good: int, n: int) -> bool:
    return state.parks[seat].goods[good] >= n or _is_waived(state, seat, good)


def evict(state: Position, seat: int) -> None:
    """Send away the visitors who have lost their beds. Rule G20."""
    lose(state, seat, VISITOR, max(state.parks[seat].goods[VISITOR] - beds(state, seat), 0), "beds")


def _change(state: Position, kind: str, seat: int, good: int, change: int, why: str) -> None:
    state.parks[seat].goods[good] += change
    if change and state.events is not None:
        state.tell(kind, seat, {"what": GOODS[good], "n": abs(change), "why": why})
