"""The units of which rules are made.

Pending work is a stack of frames. A frame is a step, a seat and a few ints, so a game can be saved,
loaded and searched at any decision.
"""

from __future__ import annotations

from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from mypy_extensions import mypyc_attr

from paddock.engine.zones import MOST_SEATS

S = TypeVar("S")
Args: TypeAlias = tuple[int, ...]
Frame: TypeAlias = "tuple[Step[Any], int, Args]"

NOBODY: Final = -1

RUNS: Final = 0
ASKS: Final = 1
ASKS_IF_CHOICE: Final = 2
ENDS_TURN: Final = 3


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Generic[S]):
    """Work that needs no decision. Its name is stored in saved games."""

    __slots__ = ("bare_frames", "mode", "name")

    # The names of a frame's ints, in order. The last may be written "*name", to take all that are left.
    # None leaves them unnamed, and their count unchecked.
    fields: ClassVar[tuple[str, ...] | None] = None

    def __init__(self, name: str) -> None:
        self.name = name
        self.mode = RUNS
        # Its frame without ints, for each seat. Compiled code would make each anew if it knew their type.
        self.bare_frames: list[Any] = [(self, seat, ()) for seat in range(MOST_SEATS)]

    def frame(self, seat: int, *args: int) -> Frame:
        """This step as pending work for a seat, to give to `State.then`."""
        return (self, seat, args)

    def field(self, args: Args, name: str) -> int:
        """The int with this name, of one of this step's frames."""
        return args[(self.fields or ()).index(name)]

    def rest(self, args: Args) -> Args:
        """The ints that the last field takes, where that is written "*name"."""
        return args[len(self.fields or ()) - 1 :]

    def fits(self, args: Args) -> bool:
        """Whether there is an int for each field."""
        fields = self.fields
        if fields is None:
            return True
        if fields and fields[-1].startswith("*"):
            return len(args) >= len(fields) - 1
        return len(args) == len(fields)

    def run(self, state: S, seat: int, args: Args) -> None:
        raise NotImplementedError

    def prompt(self, state: S, seat: int, args: Args) -> str:
        raise NotImplementedError

    def legal(self, state: S, seat: int, args: Args) -> list[int]:
        """The seat's actions. The engine never changes the list, nor keeps it past the next action."""
        raise NotImplementedError

    def apply(self, state: S, seat: int, args: Args, action: int) -> None:
        raise NotImplementedError

    def refusals(self, state: S, seat: int, args: Args) -> dict[int, str]:
        """Why the seat may not take actions that a player would look for here."""
        return {}

    def is_secret(self, state: S, seat: int, args: Args) -> bool:
        """Whether a `skippable` decision must ask about a lone option, since skipping would tell a secret."""
        return False

    def topic(self, state: S, seat: int, args: Args) -> str:
        """Names a question that keeps coming back, so that a table may take a standing answer to it."""
        return ""

    def skip(self, state: S) -> int | None:
        """At a decision that only a person can make, the action with which a bot passes it by."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True)
class TurnEnd(Step[S]):
    """A step before which a table waits for the seat to confirm its draft."""

    __slots__ = ()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.mode = ENDS_TURN


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Step[S]):
    """A question for a seat: `prompt`, `legal` and `apply` in place of `run`.

    `skippable` takes a lone option without asking, and drops a question with none. Set it only where
    that tells the others nothing, because they can see the options too.
    """

    __slots__ = ()

    def __init__(self, name: str, skippable: bool = False) -> None:
        super().__init__(name)
        self.mode = ASKS_IF_CHOICE if skippable else ASKS
