"""Why something that DiNO set out to do came to nothing, for the log."""

from typing import Final

from paddock.games.dinogenics.rules.model.position import Position

EXCUSES: Final = {
    "no-stack": "No facility stack has that number, so it builds nothing.",
    "empty-stack": "That stack is empty, so it builds nothing.",
    "no-site": "Its island has no place for that tile.",
    "no-tile": "No such tile has a place on its island, so it builds nothing.",
    "no-trade": "No market card matches an incomplete stack, and it has too few spares to sell one.",
    "no-large": "The HQ has no Large Facility there.",
    "no-specialist": "The HQ has no such Specialist.",
    "no-token": "The HQ has no Training Token there.",
    "no-water": "It has no room in water, so it doesn't roll.",
    "no-dinosaur": "It has no set for a dinosaur that it could house and feed.",
    "no-home": "It could not house the dinosaur, so it gets none.",
    "no-swap": "None of those cards would complete a stack, so it swaps nothing.",
    "no-card": "None of those cards would complete a stack, so it keeps none.",
    "no-use": "It has no use for that location now.",
}


def excuse(state: Position, seat: int, why: str) -> None:
    """`why` is a key of EXCUSES."""
    state.tell("dino-excuse", seat, {"why": why})
