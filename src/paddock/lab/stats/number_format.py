"""Estimates in writing. A share is a percentage, and a change in one is in percentage points."""

import math
from collections.abc import Callable

from paddock.lab.stats.estimates import Estimate


def number(value: float, like: Estimate, is_share: bool = False, signed: bool = False) -> str:
    """A value in writing, with as many decimals as the interval of `like` deserves."""
    scale = 100 if is_share else 1
    reach = scale * (like.high - like.low) / 2
    places = 1 if reach >= 0.2 else 2 if reach >= 0.02 or not reach else 3
    text = f"{scale * value:{'+' if signed and value else ''}z,.{places}f}"
    if not value or not 0 < reach < math.inf or (is_share and value == 1):
        text = text.rstrip("0").removesuffix(".")
    return f"{text}%" if is_share and not signed else text


def middle(estimate: Estimate, is_share: bool = False, signed: bool = False) -> str:
    return number(estimate.value, estimate, is_share, signed)


def interval(estimate: Estimate, is_share: bool = False, signed: bool = False) -> str:
    if math.isinf(estimate.high):
        return "too few games for an interval"
    if estimate.low == estimate.high:
        return "in every game"
    return " to ".join(number(end, estimate, is_share, signed) for end in (estimate.low, estimate.high))


def stated(estimate: Estimate, is_share: bool = False, unit: str = "") -> str:
    return f"{middle(estimate, is_share)} {unit}".rstrip() + f" ({interval(estimate, is_share)})"


def stated_change(change: Estimate, is_share: bool, unit: str) -> str:
    size = f"{middle(change, is_share, True)} {unit}".rstrip()
    return f"{size} ({interval(change, is_share, True)})"


def bounds(low: float, high: float, written: Callable[[float], str]) -> str:
    """A range in words. An open end is infinite, and the text is empty if both are."""
    if math.isinf(high):
        return "" if math.isinf(low) else f"at least {written(low)}"
    return f"at most {written(high)}" if math.isinf(low) else f"{written(low)} to {written(high)}"


def games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def about(count: int) -> str:
    return "over a million games" if count > 10**6 else f"about {games(rounded_up(count))}"


def rounded_up(count: int) -> int:
    """A number of games to two figures, since a forecast of games is rough."""
    step: int = 10 ** max(1, len(str(count)) - 2)
    return -(-count // step) * step
