"""What the balance benchmarks' policies share."""

from typing import SupportsIndex

from benchmarks.ladder import BUDGET
from paddock.bots import Bot, Strong
from paddock.bots.search import any_best
from paddock.engine.state import State


class Policy(Bot):
    """`normal`, with one idea changed. It takes the best rated of the actions that it allows itself."""

    @classmethod
    def named(cls) -> str:
        """As a match names a bot."""
        return f"{cls.__module__}:{cls.__name__}"

    def allowed(self, sample: State, seat: int, actions: list[int]) -> list[int]:
        """None at all stands for every one."""
        return actions

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return sample.game.judge.rate(sample, seat, actions)

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        sample = state.sample(seat, self._random.getrandbits(64))
        actions = self.allowed(sample, seat, actions) or actions
        if len(actions) == 1:
            return actions[0]
        return any_best(actions, self.rate(sample, seat, actions), self._random)


class QuickStrong(Bot):
    """`strong` at the ladder's budget, for `--bot`."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        super().__init__(seed)
        self._strong = Strong(seed, BUDGET)

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        return self._strong._choose(state, seat, actions)
