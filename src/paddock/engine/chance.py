"""The one source of all chance in a game: seeded, scripted or the operating system's."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from struct import unpack
from typing import Any, Final
from zlib import crc32

from mypy_extensions import i64, mypyc_attr

from paddock.support.errors import BadInput

WORD: Final = 0xFFFFFFFF


class Stream:
    """A deck's or a die's own run of luck. `faces` names the values that it can give."""

    __slots__ = ("faces", "name", "offset")

    def __init__(self, name: str, faces: Sequence[str]) -> None:
        self.name = name
        self.faces = faces
        self.offset = crc32(name.encode())


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance:
    """A source of random outcomes. A state has one, and rules draw on nothing else."""

    __slots__ = ()

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        """The index of one of the equally likely `options`, which are values of the stream.

        With a `key`, seeded luck depends on that key instead of on how much the stream has been used.
        """
        raise NotImplementedError

    def clone(self) -> Chance:
        raise NotImplementedError

    def save(self) -> dict[str, Any]:
        raise NotImplementedError


class Seeded(Chance):
    """Repeatable chance: a hash of the seed, the stream and a counter. A clone copies only counters."""

    __slots__ = ("_counters", "_high", "_low")

    def __init__(self, low: int, high: int, counters: dict[str, int]) -> None:
        self._low = low
        self._high = high
        self._counters = counters

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        if key < 0:
            key = self._counters.get(stream.name, 0)
            self._counters[stream.name] = key + 1
        # The multipliers stay under 2**30, so that compiled products fit a machine word.
        x: i64 = (self._low + stream.offset + key * 0x1E3779B1) & WORD
        x = (x ^ x >> 16) * 0x21F0AAAD & WORD
        x = (x ^ x >> 15 ^ self._high) * 0x2C1B3C6D & WORD
        x = (x ^ x >> 14) * 0x297A2D39 & WORD
        return x * len(options) >> 32

    def clone(self) -> Chance:
        return Seeded(self._low, self._high, self._counters.copy())

    def save(self) -> dict[str, Any]:
        return {"source": "seeded", "key": [self._low, self._high], "counters": dict(self._counters)}

    def __reduce__(self) -> tuple[object, ...]:
        return Seeded, (self._low, self._high, self._counters)


def seeded(seed: int, purpose: str = "game") -> Seeded:
    """The source of chance for a seed. Sources with one seed and different purposes are independent."""
    digest = blake2b(f"{purpose} {seed}".encode(), digest_size=8).digest()
    low, high = unpack(">II", digest)
    return Seeded(low, high, {})


class System(Chance):
    """The operating system's randomness: a live table has no seed to leak."""

    __slots__ = ()

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        return secrets.randbelow(len(options))

    def clone(self) -> Chance:
        return self

    def save(self) -> dict[str, Any]:
        return {"source": "system"}


class Preset(Chance):
    """Repeats another game's keyed luck, and turns to a source of its own where that game had none."""

    __slots__ = ("_otherwise", "_outcomes")

    def __init__(self, outcomes: dict[str, dict[int, str]], otherwise: Chance) -> None:
        self._outcomes = outcomes
        self._otherwise = otherwise

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        faces = [stream.faces[option] for option in options]
        face = self._outcomes.get(stream.name, {}).get(key)
        return faces.index(face) if face in faces else self._otherwise.pick(stream, options, key)

    def clone(self) -> Chance:
        return Preset(self._outcomes, self._otherwise.clone())

    def save(self) -> dict[str, Any]:
        outcomes = {stream: sorted(faces.items()) for stream, faces in self._outcomes.items()}
        return {"source": "preset", "outcomes": outcomes, "otherwise": self._otherwise.save()}


class ScriptMismatch(Exception):
    """A script can't give what the game asked for. `odds` maps each possible outcome to its chance."""

    def __init__(self, stream: str, odds: dict[str, float], outcome: str | None) -> None:
        problem = "the script has run dry" if outcome is None else f"{outcome!r} is not possible"
        super().__init__(f"{stream}: {problem}; the possible outcomes are {', '.join(odds)}")
        self.stream = stream
        self.odds = odds
        self.outcome = outcome

    def __reduce__(self) -> tuple[Any, ...]:
        return ScriptMismatch, (self.stream, self.odds, self.outcome)


class Scripted(Chance):
    """Gives the named outcomes in order."""

    __slots__ = ("outcomes",)

    def __init__(self, outcomes: Iterable[str]) -> None:
        self.outcomes = list(outcomes)

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        faces = [stream.faces[option] for option in options]
        outcome = self.outcomes[0] if self.outcomes else None
        if outcome is None or outcome not in faces:
            odds = {face: copies / len(faces) for face, copies in Counter(faces).items()}
            raise ScriptMismatch(stream.name, odds, outcome)
        return faces.index(self.outcomes.pop(0))

    def clone(self) -> Chance:
        return Scripted(self.outcomes)

    def save(self) -> dict[str, Any]:
        return {"source": "scripted", "outcomes": list(self.outcomes)}


class Recording(Chance):
    """Notes what another source gives, in the form that `Scripted` takes."""

    __slots__ = ("outcomes", "source")

    def __init__(self, source: Chance) -> None:
        self.source = source
        self.outcomes: list[str] = []

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        index = self.source.pick(stream, options, key)
        self.outcomes.append(stream.faces[options[index]])
        return index

    def clone(self) -> Chance:
        return self.source.clone()

    def save(self) -> dict[str, Any]:
        return self.source.save()


def restore_chance(saved: dict[str, Any]) -> Chance:
    if saved["source"] == "seeded":
        low, high = saved["key"]
        counters = {name: int(used) for name, used in saved["counters"].items()}
        return Seeded(int(low) & WORD, int(high) & WORD, counters)
    if saved["source"] == "scripted":
        return Scripted(saved["outcomes"])
    if saved["source"] == "preset":
        outcomes = {stream: dict(faces) for stream, faces in saved["outcomes"].items()}
        return Preset(outcomes, restore_chance(saved["otherwise"]))
    if saved["source"] == "system":
        return System()
    raise BadInput(f"unknown source of chance {saved['source']!r}")
