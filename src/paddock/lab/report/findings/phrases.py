"""Pieces of sentences that several findings share."""

from collections.abc import Sequence
from typing import Final

from paddock.lab.stats.number_format import number
from paddock.lab.stats.results import Difference
from paddock.support.words import listed

MOST_NAMED: Final = 3


def under(family: list[Difference], prefix: str) -> list[Difference]:
    return [one for one in family if one.key.startswith(prefix)]


def reach(some: list[Difference], is_share: bool, unit: str) -> str:
    """The largest change that any of their intervals holds."""
    widest = max((one.change for one in some), key=lambda change: max(-change.low, change.high))
    size = number(max(-widest.low, widest.high), widest, is_share).removesuffix("%")
    return f"{size} {'percentage points' if is_share else unit}"


def few_names(names: Sequence[str], most: int) -> str:
    return listed(names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} others"])


def first_few(told: list[str]) -> str:
    more = len(told) - MOST_NAMED
    return "; ".join([*told[:MOST_NAMED], f"and {more} more"] if more > 1 else told)
