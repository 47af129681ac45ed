"""What a game tells bots about the worth of its moves."""

from paddock.engine.state import State


class Judge:
    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        """A worth for each action; only their order matters. The judge may change the sample."""
        raise NotImplementedError
