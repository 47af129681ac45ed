"""Games of DinoGenics that were saved under earlier rules."""

from typing import Any, Final

from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.rules.model import former
from paddock.games.dinogenics.rules.season.seasons import FINAL_SCORING, SEASON
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.kit import Event, Migration
from paddock.kit.extras import NOBODY, Move

# For each of DiNO's bonuses that can come to nothing, the event that follows when it doesn't.
_SIGNS_OF_A_BONUS: Final = {"refined": "gain", "pardon": "lose", "hybrid": "create"}


def _snapshot(saved: dict[str, Any]) -> dict[str, Any]:
    """Nothing has been sighted. End effects that are being applied by hand lead to the final scoring."""
    stack = [_with_every_field(frame) for frame in saved["stack"]]
    if stack and stack[0][0] != SEASON.name:
        stack = [[FINAL_SCORING.name, NOBODY], *stack]
    return saved | {"stack": stack, "position": saved["position"] | {"sighted": None}}


def _with_every_field(frame: list[Any]) -> list[Any]:
    """The own fields of an operation or a turn were left out until there was something to count."""
    name, _, *args = frame
    if name == TURN.name and not args:
        return [*frame, 0]
    kind = operation_kinds().get(name)
    return [*frame, *kind.step.start] if kind and len(args) == 2 else frame


def _step(move: Move) -> Move:
    events = move["events"]
    following: list[Event | None] = [*events[1:], None]
    completed = [
        event | {"facts": _new_facts(event, after) | event["facts"]}
        for event, after in zip(events, following, strict=False)
    ]
    return Move(seat=move["seat"], action=move["action"], outcomes=move["outcomes"], events=completed)


def _new_facts(event: Event, following: Event | None) -> dict[str, Any]:
    match event["kind"]:
        case "feed":
            return {"free": 0}
        case "create":
            return {"is_free": False}
        case "dino-bonus":
            sign = _SIGNS_OF_A_BONUS.get(event["facts"]["bonus"])
            return {"is_wasted": sign is not None and (following is None or following["kind"] != sign)}
    return {}


MIGRATIONS: Final = {1: Migration(snapshot=_snapshot, step=_step, rulings=former.RULINGS, changes_log=True)}
