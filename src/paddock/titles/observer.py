"""A seat's view as a fixed number of bounded floats, for learning agents."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from math import prod
from typing import TYPE_CHECKING, Any, Final, TypeAlias
from zlib import crc32

from paddock.titles.board import View

if TYPE_CHECKING:
    from paddock.engine.game import Game

Floats: TypeAlias = "array[float]"
Axis: TypeAlias = Iterable[str | int]


class Section:
    """A run of an observation, flattened row by row. `axes` names what lies along each dimension."""

    def __init__(self, name: str, offset: int, meaning: str, axes: Iterable[Axis]) -> None:
        self.name = name
        self.offset = offset
        self.meaning = meaning
        self.axes = tuple(tuple(axis) for axis in axes)
        self.shape = tuple(map(len, self.axes)) or (1,)
        self.span = slice(offset, offset + prod(self.shape))
        self._strides = [
            {key: at * prod(self.shape[depth + 1 :]) for at, key in enumerate(axis)}
            for depth, axis in enumerate(self.axes)
        ]

    def at(self, *keys: str | int) -> int:
        """The index in an observation, given a name from each axis."""
        index = self.offset
        for depth, key in enumerate(keys):
            index += self._strides[depth][key]
        return index

    def count(self, out: Floats, things: Iterable[Any], *row: str | int) -> None:
        """Add one for each name from the last axis, passing over None."""
        first, places = self.at(*row), self._strides[-1]
        for thing in things:
            if thing is not None:
                out[first + places[thing]] += 1

    def __repr__(self) -> str:
        return f"<{self.name} at {self.offset}, shape {self.shape}: {self.meaning}>"


class Observer:
    """Public: `size`, `version`, `layout`, `low`, `high` and `encode`.

    A game's own observer reserves its parts with `flags` and `numbers`, and writes them in `fill`.
    """

    # Rises with any change of the layout or of its meaning. A game's own start at 1.
    version: int

    def __init__(self, game: Game) -> None:
        self.seats = range(game.players)
        self.size = 0
        self.layout: dict[str, Section] = {}
        self.low: Floats = array("f")
        self.high: Floats = array("f")
        self._clipped: list[tuple[int, float, float]] = []

    def encode(self, view: View, seat: int) -> Floats:
        """The seat's own view, with any number beyond its bounds clipped."""
        out = array("f", bytes(4 * self.size))
        self.fill(out, view, int(seat))
        for at, low, high in self._clipped:
            if not low <= out[at] <= high:
                out[at] = min(max(out[at], low), high)
        return out

    # What a game supplies

    def fill(self, out: Floats, view: View, seat: int) -> None:
        """Write the view over zeros."""
        raise NotImplementedError

    # For a game's observer

    def flags(self, name: str, meaning: str, *axes: Axis) -> Section:
        """Reserve a part that holds only 0 and 1."""
        return self._reserve(Section(name, self.size, meaning, axes), 0, 1)

    def numbers(self, name: str, meaning: str, *axes: Axis, high: int, low: int = 0) -> Section:
        """Reserve a part that is clipped to its bounds, which include 0."""
        part, high = Section(name, self.size, meaning, axes), max(high, 1)
        self._clipped += [(at, float(low), float(high)) for at in range(part.offset, part.span.stop)]
        return self._reserve(part, low, high)

    def relative(self, other: int, seat: int) -> int:
        """0 for the observer, 1 for the next seat, and so on."""
        return (other - seat) % len(self.seats)

    def _reserve(self, part: Section, low: int, high: int) -> Section:
        count = prod(part.shape)
        self.layout[part.name] = part
        self.low += array("f", [low]) * count
        self.high += array("f", [high]) * count
        self.size += count
        return part


BUCKETS: Final = 1024


class Hashed(Observer):
    """For a game with no observer of its own: each leaf of the view goes to the bucket of its CRC-32."""

    version = 0

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        buckets = range(BUCKETS)
        self._seat = self.flags("seat", "The observer's seat.", self.seats)
        self._facts = self.numbers(
            "facts", "Leaves of the view, by `/path/to/leaf=value`.", buckets, high=100
        )
        self._amounts = self.numbers(
            "amounts", "The sum of the view's numbers, by `/path/to/leaf`.", buckets, high=1000, low=-1000
        )

    def fill(self, out: Floats, view: View, seat: int) -> None:
        out[self._seat.at(seat)] = 1
        for path, leaf in _leaves("", view):
            out[self._facts.offset + _bucket(f"{path}={leaf}")] += 1
            if type(leaf) in (int, float):
                out[self._amounts.offset + _bucket(path)] += leaf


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
