"""A game's observations and masks as NumPy arrays."""

import numpy as np
from numpy.typing import NDArray

from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.titles.observer import ELSEWHERE, observer_of


class Observations:
    def __init__(self, game: Game) -> None:
        self.observer = observer_of(game)
        self._highest_bytes = np.minimum(self.observer.high, ELSEWHERE).astype(np.uint8)

    def of(self, state: State, seat: int) -> NDArray[np.float32]:
        """What the seat knows, with any number beyond its bounds clipped."""
        observer = self.observer
        numbers = observer.encode(state, seat)
        values = np.minimum(np.frombuffer(numbers.small, np.uint8), self._highest_bytes).astype(np.float32)
        for at, value in numbers.large.items():
            values[at] = min(max(value, observer.low[at]), observer.high[at])
        return values

    def mask(self, actions: list[int]) -> NDArray[np.int8]:
        return np.frombuffer(self.observer.mask(actions), np.int8)
