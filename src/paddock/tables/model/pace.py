"""A table's pace: how long a turn may take. Moments are on the server's clock, which stops with it."""

import re
from typing import Final

from paddock.support.errors import BadInput
from paddock.support.words import counted, quote
from paddock.tables.model.seats import Seat

MINUTE: Final = 60
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR
MOST_MINUTES: Final = 720
MOST_DAYS: Final = 30
# The paces that a form offers.
USUAL_PACES: Final = (*(n * MINUTE for n in (1, 2, 5, 10, 30)), *(n * DAY for n in (1, 2, 3, 7)))
# How long a turn must have lasted, at a table with no pace, before a rival may ask for a bot.
FAIR_WAIT: Final = DAY
# The share of a turn's time that is left when its player is reminded.
REMINDER_SHARE: Final = 0.25


def read_pace(text: str) -> int | None:
    """The seconds of a pace such as "5 minutes" or "1 day". "none", or nothing, is no pace."""
    words = text.strip().lower()
    if words in ("", "none"):
        return None
    if match := re.fullmatch(r"([0-9]{1,4}) *(minute|day)s?", words):
        unit, most = (MINUTE, MOST_MINUTES) if match[2] == "minute" else (DAY, MOST_DAYS)
        if 1 <= int(match[1]) <= most:
            return int(match[1]) * unit
    allowed = f"'none', 1 to {MOST_MINUTES} minutes, or 1 to {MOST_DAYS} days"
    raise BadInput(f"{quote(text)} is not a pace. A pace is {allowed}, such as '5 minutes' or '2 days'.")


def pace_words(pace: int) -> str:
    """A pace as `read_pace` reads it."""
    return counted(pace // DAY, "day") if pace >= DAY else counted(pace // MINUTE, "minute")


def time_words(seconds: float) -> str:
    """A time that is left, rounded down so that nobody counts on more than there is."""
    days, hours = divmod(int(seconds // HOUR), 24)
    if days >= 2:
        return counted(days, "day") + (f" and {counted(hours, 'hour')}" if hours else "")
    for unit, length, least in (("hour", HOUR, 2), ("minute", MINUTE, 1)):
        if seconds >= least * length:
            return counted(int(seconds // length), unit)
    return "under a minute"


def seconds_left(turn_began: float | None, pace: int | None, now: float) -> float | None:
    """What remains of a turn's time, or None if it has no limit."""
    if turn_began is None or pace is None:
        return None
    # A server that was killed has lost its clock's last few seconds, so a turn may seem not to have begun.
    return min(max(turn_began + pace - now, 0), pace)


def deadline(seat: Seat, pace: int | None) -> float | None:
    """When the seat's turn becomes overdue, or None if no person is being waited for."""
    if seat.turn_began is None or seat.bot or seat.is_overdue:
        return None
    return seat.turn_began + (pace or FAIR_WAIT)


def next_due(seat: Seat, pace: int | None) -> float | None:
    """When the seat is next to be reminded, or to become overdue."""
    end = deadline(seat, pace)
    if end is None or pace is None or seat.is_reminded:
        return end
    return end - REMINDER_SHARE * pace
