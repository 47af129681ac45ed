"""A seat's view and legal actions as NumPy arrays. NumPy is optional, and is imported on first use."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, SupportsIndex

from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.support.errors import BadInput
from paddock.support.optional import importing
from paddock.support.words import quote

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from paddock.adapters.observations import Observations


@lru_cache(maxsize=16)
def _observations(game: Game) -> Observations:
    with importing("rl", "observe"):
        from paddock.adapters.observations import Observations
    return Observations(game)


def observe(state: State, seat: SupportsIndex) -> dict[str, NDArray[Any]]:
    """The seat's `observation` and `action_mask`, as the environments give them."""
    game, observations = state.game, _observations(state.game)
    if seat not in range(game.players):
        raise BadInput(f"There is no seat {quote(seat)}: seats are 0 to {game.players - 1}.")
    mask = observations.mask(state.for_bots(seat))
    return {"observation": observations.of(state, int(seat)), "action_mask": mask}
