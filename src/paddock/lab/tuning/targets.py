"""What a designer wants of a measure, and how well an estimate meets that."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.number_format import bounds
from paddock.lab.stats.quantities import Quantity
from paddock.support.errors import BadInput
from paddock.support.words import bare, closest, quote

_END: Final = r"\s*(?:([-+]?(?:\d{1,12}(?:\.\d+)?|\.\d+))\s*(%?))?\s*"


class Target(NamedTuple):
    """The range wanted for a measure. An open end is infinite."""

    key: str
    quantity: Quantity
    low: float
    high: float

    def miss(self, found: Estimate | None) -> float:
        """How far outside the range an estimate lies, in a unit that all targets share."""
        if found is None:
            return math.inf
        size = min(abs(self.low), abs(self.high))
        usual = 0.25 if self.quantity.is_share else size / 4 or 1
        width = self.high - self.low
        return max(0, -self._depth(found.value)) / (width if 0 < width < math.inf else usual)

    def thinness(self, found: Estimate) -> float:
        """Nearness to an edge: 1 on it, 0 with room for its interval or in the middle half."""
        room = min((found.high - found.low) / 2, (self.high - self.low) / 4)
        return max(0, 1 - self._depth(found.value) / room) if room else 0

    def verdict(self, found: Estimate | None) -> str:
        if found is None or self._depth(found.value) < 0:
            return "missed"
        return "met" if found.lies_within(self.low, self.high) else "likely met"

    def _depth(self, value: float) -> float:
        # No share can fall below 0 or rise above 1, so it needs no margin there.
        low = -math.inf if self.quantity.is_share and self.low == 0 else self.low
        high = math.inf if self.quantity.is_share and self.high == 1 else self.high
        return min(value - low, high - value)

    def figure(self, value: float) -> str:
        return f"{value:.1%}" if self.quantity.is_share else f"{value:.2f}"

    def wanted(self) -> str:
        scale, unit = (100, "%") if self.quantity.is_share else (1, "")
        return bounds(self.low, self.high, lambda end: f"{end * scale:g}{unit}")


def read_targets(known: Mapping[str, Quantity], texts: Sequence[str]) -> list[Target]:
    keys, targets = {bare(key): key for key in known}, dict[str, Target]()
    for text in texts:
        given, _, span = text.partition("=")
        ends = re.fullmatch(rf"{_END}\.\.{_END}", span, re.ASCII)
        if not ends or not (ends[1] or ends[3]):
            raise BadInput(
                f"give MEASURE=LOW..HIGH, such as length=20..30 or wins.1=35%.., not {quote(text)}."
            )
        if not (key := keys.get(bare(given))):
            close = closest(given, known)
            hint = f"Did you mean {close!r}? " if close else ""
            raise BadInput(
                f"there is no measure {quote(given)} at this setting. {hint}--measures lists them."
            )
        if key in targets:
            raise BadInput(f"{key} has two targets.")
        targets[key] = _target(key, known[key], ends)
    return list(targets.values())


def _target(key: str, quantity: Quantity, ends: re.Match[str]) -> Target:
    is_percent = bool(ends[2] or ends[4])
    if is_percent and not quantity.is_share:
        raise BadInput(f"{key} is not a share, so it takes plain numbers.")
    low, high = (float(f"{end}e-2" if is_percent else end) if end else None for end in (ends[1], ends[3]))
    if quantity.is_share and not all(0 <= end <= 1 for end in (low, high) if end is not None):
        raise BadInput(f"{key} is a share, from 0% to 100%. Write it as in 35%..65% or 0.35..0.65.")
    target = Target(key, quantity, -math.inf if low is None else low, math.inf if high is None else high)
    if target.low > target.high:
        raise BadInput(f"{key}: the lower end comes first.")
    return target
