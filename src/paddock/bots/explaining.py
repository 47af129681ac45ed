"""Picks the causes that account for a difference between two moves, and says how large it is."""

from typing import Final

from paddock.support.words import counted
from paddock.titles.adviser import Cause

# All the causes together must come to this share of a difference, or it has some other cause.
LEAST_SHARE: Final = 0.2
# A second cause is named if it is this large, beside the first.
SECOND_SHARE: Final = 0.6
# Moves that differ by fewer points than this are as good as each other.
TRIFLE: Final = 0.25
# Causes that come to so many times the sum of them all are mostly made up for by others.
OFFSET: Final = 3.0
# What is said of a move whose drawback has no name.
PLAYED_ON: Final = "does worse when the bot plays on from both moves"


def chief_causes(causes: list[Cause], difference: float) -> list[Cause]:
    """The one or two causes that lie behind a difference in points, which is negative for the worse move."""
    sign = 1.0 if difference > 0 else -1.0
    if sign * sum([cause.points for cause in causes], 0.0) < LEAST_SHARE * abs(difference):
        return []
    ranked = sorted(causes, key=lambda cause: -sign * cause.points)
    return [cause for cause in ranked[:2] if sign * cause.points >= SECOND_SHARE * sign * ranked[0].points]


def explained(causes: list[Cause], difference: float, most: int = 2) -> str:
    """The chief causes in words, if there are any."""
    chief = chief_causes(causes, difference)[:most]
    words = ", and ".join([cause.words for cause in chief])
    net = sum([cause.points for cause in causes], 0.0)
    if sum([cause.points for cause in chief], 0.0) < OFFSET * min(net, -1.0):
        return f"{words}, which outweighs what it gains"
    return words


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}." if words else ""


def margin(points: float) -> str:
    return "under a point" if points < 1 else f"about {counted(round(points), 'point')}"
