"""What a seat knows, as a fixed number of bounded numbers, for learning agents."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from math import prod
from typing import TYPE_CHECKING, Any, ClassVar, Final, TypeAlias, final
from zlib import crc32

from mypy_extensions import mypyc_attr

if TYPE_CHECKING:
    from paddock.engine.game import Game

Axis: TypeAlias = Iterable[str | int]
# A byte that stands for a number which no byte can hold.
ELSEWHERE: Final = 255


@final
class Numbers:
    """An observation as it is written, at first all zeros, and not yet clipped.

    Nearly every number is a flag or a small count, and compiled code writes a byte many times as quickly as
    a float. So they are kept in `small`, and only the others in `large`.
    """

    __slots__ = ("large", "small")

    def __init__(self, size: int) -> None:
        self.small = bytearray(size)
        self.large: dict[int, float] = {}

    def __getitem__(self, at: int) -> int:
        value = self.small[at]
        return int(self.large[at]) if value == ELSEWHERE else value

    def __setitem__(self, at: int, value: int) -> None:
        if 0 <= value < ELSEWHERE:
            self.small[at] = value
            if self.large:
                self.large.pop(at, None)
        else:
            self.set_float(at, float(value))

    def set_float(self, at: int, value: float) -> None:
        self.small[at] = ELSEWHERE
        self.large[at] = value

    def add(self, at: int, more: int = 1) -> None:
        self[at] = self[at] + more

    def count(self, first: int, places: tuple[int, ...]) -> None:
        """Add one at each of these places after `first`, passing over any below 0."""
        for place in places:
            if place >= 0:
                self.add(first + place)


@final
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
        self._first_stride: int = prod(self.shape[1:])
        self._second_stride: int = prod(self.shape[2:])

    def at(self, *keys: str | int) -> int:
        """The index in an observation, given a name from each axis."""
        index = self.offset
        for depth, key in enumerate(keys):
            index += self._strides[depth][key]
        return index

    def row(self, first: int, second: int = 0) -> int:
        """Like `at`, but quicker, and given places along the first axes instead of names."""
        return self.offset + first * self._first_stride + second * self._second_stride

    def count(self, out: Numbers, things: Iterable[Any], *row: str | int) -> None:
        """Add one for each name from the last axis, passing over None."""
        first, places = self.at(*row), self._strides[-1]
        for thing in things:
            if thing is not None:
                out.add(first + places[thing])

    def __reduce__(self) -> tuple[object, ...]:
        return Section, (self.name, self.offset, self.meaning, self.axes)

    def __repr__(self) -> str:
        return f"<{self.name} at {self.offset}, shape {self.shape}: {self.meaning}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """The layout and bounds of a game's observations, and how to write one.

    A game's own observer reserves its parts with `flags` and `numbers`, and writes them in `fill`.
    """

    # Rises with any change of the layout or of its meaning. A game's own start at 1.
    version: ClassVar[int]

    def __init__(self, game: Game) -> None:
        self.seats = range(game.players)
        self.size = 0
        self.layout: dict[str, Section] = {}
        self.low: array[float] = array("f")
        self.high: array[float] = array("f")
        self._players: int = game.players
        self._actions = len(game.actions)

    def encode(self, state: Any, seat: int) -> Numbers:
        out = Numbers(self.size)
        self.fill(out, state, seat)
        return out

    def mask(self, actions: list[int]) -> bytearray:
        """A byte for each of the game's actions, which is 1 for these."""
        mask = bytearray(self._actions)
        for action in actions:
            mask[action] = 1
        return mask

    # What a game supplies

    def fill(self, out: Numbers, state: Any, seat: int) -> None:
        """Write what the seat knows: from its view, or through the methods from which that is built."""
        raise NotImplementedError

    # For a game's observer

    def flags(self, name: str, meaning: str, *axes: Axis) -> Section:
        """Reserve a part that holds only 0 and 1."""
        return self._reserve(Section(name, self.size, meaning, axes), 0, 1)

    def numbers(self, name: str, meaning: str, *axes: Axis, high: int, low: int = 0) -> Section:
        """Reserve a part that is clipped to its bounds, which include 0."""
        return self._reserve(Section(name, self.size, meaning, axes), low, max(high, 1))

    def relative(self, other: int, seat: int) -> int:
        """0 for the observer, 1 for the next seat, and so on."""
        return (other - seat) % self._players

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

    version: ClassVar[int] = 0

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

    def fill(self, out: Numbers, state: Any, seat: int) -> None:
        out[self._seat.at(seat)] = 1
        sums = array("f", bytes(4 * BUCKETS))
        for path, leaf in _leaves("", state.view(seat)):
            out.add(self._facts.offset + _bucket(f"{path}={leaf}"))
            if type(leaf) in (int, float):
                bucket = _bucket(path)
                sums[bucket] += leaf
                out.set_float(self._amounts.offset + bucket, sums[bucket])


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
