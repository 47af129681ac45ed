"""What a section of the benchmark is given, and what it gives back.

A section is a module of `benchmarks.sections` with `measure(run: Run) -> Iterable[Row]`.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median


@dataclass(frozen=True)
class Checkout:
    """A commit's files, with their compiled build if they have one."""

    folder: Path
    compiled: Path | None = None

    @property
    def pure(self) -> Path:
        return self.folder / "src"

    @property
    def build(self) -> Path:
        """The quickest that it has."""
        return self.compiled or self.pure

    @property
    def builds(self) -> dict[str, Path]:
        return {"pure": self.pure} | ({"compiled": self.compiled} if self.compiled else {})


def environment(build: Path) -> dict[str, str]:
    """The variables with which a new Python imports `paddock` from this build."""
    return {**os.environ, "PYTHONPATH": str(build)}


@dataclass(frozen=True)
class Run:
    """`other` is the commit of `--against`. `seconds` is roughly the time to spend on one figure."""

    ours: Checkout
    other: Checkout | None
    seconds: float

    @property
    def is_brief(self) -> bool:
        """Whether it is only to show that the benchmark works. A section then takes about five seconds."""
        return self.seconds < 0.5


@dataclass(frozen=True)
class Target:
    wording: str
    is_met: bool


@dataclass(frozen=True)
class Row:
    """A ratio above 1 means that the working tree is the quicker, whatever the unit."""

    work: str
    figure: float
    unit: str
    peer: str = ""
    peer_ratio: float | None = None
    release_ratio: float | None = None
    target: Target | None = None


def median_ratio(above: Sequence[float], below: Sequence[float]) -> float:
    """Round by round, so that both sides of a ratio met the same load."""
    return median(one / other for one, other in zip(above, below, strict=True))


def at_least(wanted: float, ratio: float) -> Target:
    return Target(f"{wanted:g}x the peer", ratio >= wanted)
