"""What a player would look for at a decision."""

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Options:
    """The actions that are legal, in order, and why the others are not."""

    __slots__ = ("legal", "refusals")

    def __init__(self) -> None:
        self.legal: list[int] = []
        self.refusals: dict[int, str] = {}

    def add(self, action: int, why_not: str = "") -> None:
        if why_not:
            self.refusals[action] = why_not
        else:
            self.legal.append(action)
