"""A seat's view and legal actions as NumPy arrays. NumPy is optional, and is imported on first use."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, SupportsIndex

from paddock.engine.state import State
from paddock.support.errors import BadInput
from paddock.support.optional import importing
from paddock.support.words import quote
from paddock.titles.observer import observer_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

_observer_of = lru_cache(maxsize=16)(observer_of)


def observe(state: State, seat: SupportsIndex) -> dict[str, NDArray[Any]]:
    """The seat's `observation` and `action_mask`, as the environments give them."""
    with importing("rl", "observe"):
        import numpy as np

    game = state.game
    if seat not in range(game.players):
        raise BadInput(f"There is no seat {quote(seat)}: seats are 0 to {game.players - 1}.")
    numbers = _observer_of(game).encode(state.view(seat), int(seat))
    mask = np.zeros(len(game.actions), np.int8)
    mask[state.for_bots(seat)] = 1
    return {"observation": np.frombuffer(numbers, np.float32), "action_mask": mask}
