"""What a game lets an experiment hand to a seat in mid-game, outside its rules."""

from typing import Any, NamedTuple


class Gift(NamedTuple):
    """A component that can be given. `how` says what the seat gets, and `price` what it may pay, if anything.

    Its key names its first family. `family` may name a narrower one.
    """

    title: str
    how: str
    price: str = ""
    family: str = ""


class Gifts:
    """The gifts of one game and box. `offered` has each under its key in the box, such as `cards.lamp`."""

    def __init__(self, game: Any) -> None:
        # What `moment` counts.
        self.unit = "turn"
        self.offered: dict[str, Gift] = {}

    def is_ready(self, state: Any, seat: int) -> bool:
        """Whether the seat, which is about to decide, is at a point where it could be given something."""
        return False

    def moment(self, state: Any, times_ready: int) -> int:
        """How far the game has come, from 1. `times_ready` counts this time too."""
        return times_ready

    def give(self, state: Any, seat: int, key: str, pays: bool) -> bool:
        """Moves the component from the supply to the seat, and pushes any steps that follow from that.

        Returns False if it is gone, has no room or can't be paid for. The state is then thrown away.
        """
        raise NotImplementedError
