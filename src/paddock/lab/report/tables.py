"""The rows of a report's tables, and the scales of their small interval bars."""

import json
import math
from collections.abc import Iterable
from typing import NamedTuple

from paddock.boxes.loading import Box, changed_values
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.quantities import Quantity
from paddock.lab.stats.results import Difference, Results


class Scale(NamedTuple):
    """The range of values that an interval bar spans."""

    low: float
    high: float

    def at(self, value: float) -> str:
        return f"{100 * min(1, max(0, (value - self.low) / (self.high - self.low))):.1f}%"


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


def box_changes(old: Box, new: Box) -> list[tuple[str, str, str]]:
    """Each changed key, with its old and new value. A new origin alone changes no game, and is left out."""
    rows = []
    for key, pair in changed_values(old, new).items():
        before, after = ("none" if one is None else json.dumps(one.value, ensure_ascii=False) for one in pair)
        if before != after:
            rows.append((key, before, after))
    return rows
