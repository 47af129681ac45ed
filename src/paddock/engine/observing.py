"""A seat's view as a fixed number of bounded floats, for learning agents."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import prod
from typing import TYPE_CHECKING, Any, Final, TypeAlias, TypeVar
from zlib import crc32

if TYPE_CHECKING:
    from paddock.engine.game import Game

T = TypeVar("T")
Floats: TypeAlias = "array[float]"
View: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Part:
    """A run of an observation: `shape` is its rows and columns, flattened row by row."""

    name: str
    offset: int
    shape: tuple[int, ...]
    meaning: str

    @property
    def span(self) -> slice:
        return slice(self.offset, self.offset + prod(self.shape))


class Observer:
    """Public: `size`, `version`, `layout`, `low`, `high` and `encode`.

    A game's own observer reserves its parts with `flags` and `numbers`, and writes them in `fill`.
    """

    # Rises with any change of the layout or of its meaning. A game's own start at 1.
    version: int

    def __init__(self, game: Game) -> None:
        self.players = game.players
        self.size = 0
        self.layout: dict[str, Part] = {}
        self.low: Floats = array("f")
        self.high: Floats = array("f")
        self._clipped: list[tuple[slice, float, float]] = []

    def encode(self, view: View, seat: int) -> Floats:
        """The seat's own view, with any number beyond its bounds clipped."""
        out = array("f", bytes(4 * self.size))
        self.fill(out, view, int(seat))
        for span, low, high in self._clipped:
            values = out[span]
            if min(values) < low or max(values) > high:
                out[span] = array("f", [min(max(value, low), high) for value in values])
        return out

    # What a game supplies

    def fill(self, out: Floats, view: View, seat: int) -> None:
        """Write the view over zeros."""
        raise NotImplementedError

    # For a game's observer

    def flags(self, name: str, shape: tuple[int, ...], meaning: str) -> int:
        """Reserve a part that holds only 0 and 1, and return its offset."""
        return self._reserve(Part(name, self.size, shape, meaning), 0, 1)

    def numbers(self, name: str, shape: tuple[int, ...], meaning: str, high: int, low: int = 0) -> int:
        """Reserve a part that is clipped to bounds, which include 0, and return its offset."""
        part, high = Part(name, self.size, shape, meaning), max(high, 1)
        if prod(shape):
            self._clipped.append((part.span, low, high))
        return self._reserve(part, low, high)

    def relative(self, other: int, seat: int) -> int:
        """0 for the observer, 1 for the next seat, and so on."""
        return (other - seat) % self.players

    def _reserve(self, part: Part, low: int, high: int) -> int:
        count = prod(part.shape)
        self.layout[part.name] = part
        self.low += array("f", [low]) * count
        self.high += array("f", [high]) * count
        self.size += count
        return part.offset


def numbered(things: Iterable[T], first: int = 0, step: int = 1) -> dict[T, int]:
    """Each thing's place in an observation."""
    return {thing: first + step * number for number, thing in enumerate(things)}


BUCKETS: Final = 1024


class Hashed(Observer):
    """For a game with no observer of its own: each leaf of the view goes to the bucket of its CRC-32."""

    version = 0

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._seat = self.flags("seat", (game.players,), "The observer's seat.")
        self._facts = self.numbers(
            "facts", (BUCKETS,), "How many leaves of the view hash here, by `/path/to/leaf=value`.", 100
        )
        self._amounts = self.numbers(
            "amounts", (BUCKETS,), "The sum of the numbers that hash here, by `/path/to/leaf`.", 1000, -1000
        )

    def fill(self, out: Floats, view: View, seat: int) -> None:
        out[self._seat + seat] = 1
        for path, leaf in _leaves("", view):
            out[self._facts + _bucket(f"{path}={leaf}")] += 1
            if type(leaf) in (int, float):
                out[self._amounts + _bucket(path)] += leaf


def _leaves(path: str, value: object) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict | list | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(f"{path}/{key}", inner)
    else:
        yield path, value


def _bucket(text: str) -> int:
    return crc32(text.encode()) % BUCKETS


def observer_of(game: Game) -> Observer:
    return (game.title.observer or Hashed)(game)
