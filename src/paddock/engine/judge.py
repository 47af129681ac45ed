"""What a game tells bots about the worth of its moves."""

from mypy_extensions import mypyc_attr

from paddock.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge:
    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        """A worth for each action; only their order matters. The judge may change the sample."""
        raise NotImplementedError
