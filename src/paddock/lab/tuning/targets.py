"""What a designer wants of a measure, and how well an estimate meets that."""

import math
import re
from collections.abc import Mapping, Sequence
from statistics import NormalDist
from typing import Final, NamedTuple

from paddock.lab.stats.estimates import LEVEL, Estimate
from paddock.lab.stats.number_format import bounds
from paddock.lab.stats.quantities import Quantity, key_named
from paddock.lab.stats.results import FEWEST_GAMES
from paddock.support.errors import BadInput
from paddock.support.words import quote

_END: Final = r"\s*(?:([-+]?(?:\d{1,12}(?:\.\d+)?|\.\d+))\s*(%?))?\s*"
_Z: Final = NormalDist().inv_cdf(1 - LEVEL / 2)
# In standard errors, the half-width of a range that holds a figure's whole interval with 80% power.
_ROOM: Final = _Z + NormalDist().inv_cdf(0.9)

MET: Final = "met"
MISSED: Final = "missed"
CANT_TELL: Final = "can't tell"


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
        """Met or missed only if the whole interval is inside the range, or outside it."""
        if found is None or found.games < FEWEST_GAMES:
            return CANT_TELL
        if found.lies_within(self.low, self.high):
            return MET
        return MISSED if found.high < self.low or found.low > self.high else CANT_TELL

    def games_needed(self, pilot: Estimate | None, played: int) -> int | None:
        """The games in which a box in the middle of the range would be shown to meet it, with 80% power.

        None if the range has no middle, or the pilot's games tell nothing of the measure's noise.
        """
        width = self.high - self.low
        if not 0 < width < math.inf:
            return None
        noise = self._noise(pilot, played, self.low + width / 2)
        return None if noise is None else max(FEWEST_GAMES, math.ceil((2 * _ROOM * noise / width) ** 2))

    def reach(self, pilot: Estimate | None, played: int, games: int) -> float | None:
        """About how far the interval of so many games reaches, near the range's end."""
        noise = self._noise(pilot, played, self.low if math.isfinite(self.low) else self.high)
        return None if noise is None else _Z * noise / math.sqrt(games)

    def _noise(self, pilot: Estimate | None, played: int, near: float) -> float | None:
        """The standard error of a single game, for a figure `near` this, going by the pilot."""
        if pilot is None or not math.isfinite(pilot.error):
            return None
        if not self.quantity.is_share:
            return pilot.error * math.sqrt(played)
        # A share's noise depends on its size, and on how many trials a game holds.
        spread = pilot.value * (1 - pilot.value)
        games_a_trial = played * pilot.error**2 / spread if spread and pilot.error else played / pilot.games
        return math.sqrt(games_a_trial * near * (1 - near))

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
    targets: dict[str, Target] = {}
    for text in texts:
        given, _, span = text.partition("=")
        ends = re.fullmatch(rf"{_END}\.\.{_END}", span, re.ASCII)
        if not ends or not (ends[1] or ends[3]):
            raise BadInput(
                f"give MEASURE=LOW..HIGH, such as length=20..30 or wins.1=35%.., not {quote(text)}."
            )
        key = key_named(known, given)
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
