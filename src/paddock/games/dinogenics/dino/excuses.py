"""Why something that DiNO set out to do came to nothing, for the log."""

from paddock.games.dinogenics.rules.model.position import Position


def excuse(state: Position, seat: int, why: str, **facts: str) -> None:
    """Tell why. `text/dino_log.py` has the words for each key."""
    state.tell("dino-excuse", seat, {"why": why, **facts})
