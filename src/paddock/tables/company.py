"""What people do at a table besides playing: talk, take hints, change devices, and have a bot stand in."""

import unicodedata
from collections.abc import Collection
from dataclasses import replace
from typing import Final

from paddock.engine.steps import NOBODY
from paddock.support.errors import BadInput
from paddock.tables.errors import NotYourSeat, Stale, TooMany
from paddock.tables.model.seats import holder_of
from paddock.tables.model.table import Remark, Table

LONGEST_REMARK: Final = 500
MOST_REMARKS: Final = 2000
STAND_IN: Final = "normal"
# Characters that would reorder the text around them.
_REORDERING: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def own_seats(table: Table, holder: str) -> list[int]:
    if not (mine := table.seats_of(holder)):
        raise NotYourSeat("You have no seat at this table.")
    return mine


def with_remark(table: Table, seat: int, typed: str) -> Table:
    text = " ".join(typed.split())
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs") and c not in _REORDERING)
    if not text.strip():
        raise BadInput("There is nothing to send.")
    if len(text) > LONGEST_REMARK:
        raise BadInput(f"A message can have at most {LONGEST_REMARK} characters; this one has {len(text)}.")
    if len(table.chat) >= MOST_REMARKS:
        raise TooMany(f"This table's chat has reached its limit of {MOST_REMARKS} messages.")
    return replace(table, chat=(*table.chat, Remark(seat, text)))


def _with_notice(table: Table, text: str) -> Table:
    return with_remark(table, NOBODY, text) if len(table.chat) < MOST_REMARKS else table


def may_hand_over(table: Table, holder: str, seat: int, present: Collection[str]) -> bool:
    """Your own seat; any seat if you host; and an absent player's if the host is absent too."""
    sitter = table.seats[seat]
    if sitter.bot or not table.to_act() or not table.seats_of(holder):
        return False
    return holder in (sitter.holder, table.host) or not (sitter.holder in present or table.host in present)


def handed_to_bot(table: Table, holder: str, seat: int, present: Collection[str]) -> Table:
    """The bot goes on from whatever the player had begun."""
    if seat not in range(len(table.seats)) or not may_hand_over(table, holder, seat, present):
        raise NotYourSeat("You can't hand that seat to a bot now.")
    giver, sitter = table.names[own_seats(table, holder)[0]], table.seats[seat]
    asked = "" if sitter.holder == holder else f", as {giver} asked"
    table = table.with_seat(seat, bot=STAND_IN, left_at=len(table.moves), serial=sitter.serial + 1)
    return _with_notice(table, f"A bot is playing for {sitter.name}{asked}.")


def taken_back(table: Table, holder: str, seat: int) -> Table:
    """A new serial makes whatever the bot is thinking of stale."""
    if seat not in own_seats(table, holder) or not table.seats[seat].bot:
        raise NotYourSeat("No bot is playing for you in that seat.")
    if table.is_over:
        raise Stale("The bot has finished the game.")
    table = table.with_seat(seat, bot=None, left_at=None, serial=table.seats[seat].serial + 1)
    return _with_notice(table, f"{table.names[seat]} is back.")


def with_hint(table: Table, seat: int, decision: str) -> Table:
    """The others are told of a player's first hint, and can see the count."""
    table.check_decision(seat, decision)
    if not table.has_hints:
        raise BadInput("This table is played without hints.")
    if table.seats[seat].bot or table.drafted.draft(seat).state.is_paused(seat):
        raise BadInput("There is nothing for you to decide now.")
    sitter = table.seats[seat]
    table = table.with_seat(seat, hints=sitter.hints + 1)
    has_company = any(other.holder not in (None, sitter.holder) for other in table.seats)
    return (
        _with_notice(table, f"{sitter.name} is using hints.") if has_company and not sitter.hints else table
    )


def with_link(table: Table, holder: str, key: str) -> Table:
    """The key moves all of the holder's seats, and replaces any earlier one."""
    for seat in own_seats(table, holder):
        table = table.with_seat(seat, link=holder_of(key))
    return table


def moved_to(table: Table, holder: str, key: str) -> Table:
    moving = [number for number, seat in enumerate(table.seats) if seat.link == holder_of(key)]
    if not moving:
        raise NotYourSeat("This link moves no seat. It may be incomplete, or a newer one has replaced it.")
    if not set(table.seats_of(holder)) <= set(moving):
        raise BadInput("This browser has another seat at this table already. Open the link in another.")
    if table.seats[moving[0]].holder == table.host:
        table = replace(table, host=holder)
    for seat in moving:
        table = table.with_seat(seat, holder=holder, serial=table.seats[seat].serial + 1)
    return table


def with_webhook(table: Table, holder: str, webhook: dict[str, str] | None) -> Table:
    for seat in own_seats(table, holder):
        table = table.with_seat(seat, webhook=webhook)
    return table
