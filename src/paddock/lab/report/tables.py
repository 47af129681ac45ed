"""The rows of a report's tables, and the scales of their small interval bars."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.quantities import Quantity
from paddock.lab.stats.results import Difference, Results


class Scale(NamedTuple):
    """The range of values that an interval bar spans."""

    low: float
    high: float

    def share(self, value: float) -> float:
        return min(1, max(0, (value - self.low) / (self.high - self.low)))

    def at(self, value: float) -> str:
        return f"{100 * self.share(value):.1f}%"


class Row(NamedTuple):
    """One measure in a report's table."""

    key: str
    quantity: Quantity
    estimate: Estimate | None
    lift: Difference | None


def either_side(changes: Iterable[Estimate]) -> Scale:
    """A scale that holds these changes, with zero in the middle."""
    ends = (abs(end) for change in changes for end in change[:3] if math.isfinite(end))
    reach = max(ends, default=0) or 1
    return Scale(-reach, reach)


def spanning(changes: Iterable[Estimate]) -> Scale:
    """A scale that holds these changes and zero."""
    ends = [0.0, *(end for change in changes for end in change[:3] if math.isfinite(end))]
    return Scale(min(ends), max(ends)) if any(ends) else Scale(-1, 1)


def from_nothing(rows: Iterable[Row]) -> Scale:
    """A scale from 0 to 1, or to the highest share if all are small."""
    highs = [row.estimate.high for row in rows if row.estimate and row.quantity.is_share]
    return Scale(0, max(highs) if len(highs) > 1 and max(highs) < 0.5 else 1)


def grouped(results: Results, family: Iterable[Difference] = ()) -> dict[str, list[Row]]:
    lifts, groups = {one.key: one for one in family}, dict[str, list[Row]]()
    for key, quantity in results.quantities.items():
        groups.setdefault(quantity.group, []).append(
            Row(key, quantity, results.estimate(key), lifts.get(key))
        )
    return groups
