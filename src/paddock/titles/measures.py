"""What a game tells the lab about a finished game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from paddock.engine.events import Event


class Figure(NamedTuple):
    """A measure of the game's own, listed under `group`. A share runs from 0 to 1."""

    group: str
    label: str
    is_share: bool = False


class Component(NamedTuple):
    """Something that a seat may take. `group` says what taking is, as in "Dinosaurs created"."""

    group: str
    title: str


@dataclass(frozen=True)
class Measured:
    """The measures of one game. It may have several `endings`, and `taken` holds each seat's components.

    A figure is so many out of so many, and the lab divides the sum of the first by the sum of the second:
    (3, 40) for 3 rests in 40 turns, (n, 1) for a plain number, and (0, 0) where it doesn't apply.
    """

    length: int
    endings: Collection[str] = ()
    taken: Sequence[Collection[str]] = ()
    figures: Mapping[str, tuple[int, int]] = field(default_factory=dict)


class Measures:
    """What the lab counts in one game and box. Keys are short words with dashes or dots, to be typed."""

    def __init__(self, game: Any) -> None:
        # What the length counts.
        self.unit = "decision"
        self.endings: dict[str, str] = {}
        self.components: dict[str, Component] = {}
        self.figures: dict[str, Figure] = {}

    def measure(self, state: Any, events: Sequence[Event], decisions: int) -> Measured:
        return Measured(decisions)
