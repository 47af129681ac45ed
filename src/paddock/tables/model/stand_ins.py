"""Stand-ins: bots that play a person's seat, for one turn or until the person takes it back."""

from dataclasses import replace
from typing import Final

from paddock.engine.undo import DraftedGame
from paddock.tables.model.chat import with_notice
from paddock.tables.model.pace import FAIR_WAIT, pace_words
from paddock.tables.model.table import Table

STAND_IN: Final = "normal"
# After so many turns in a row have run out, the bot stays, so that a deserted game soon ends.
MOST_MISSED: Final = 3


def why_not_hand_over(table: Table, holder: str, seat: int) -> str:
    """Why the holder can't have a bot stand in at the seat; empty if they can."""
    is_playing = any(not table.seats[mine].resigned for mine in table.seats_of(holder))
    if not is_playing or not table.to_act() or seat not in range(len(table.seats)) or table.seats[seat].bot:
        return "You can't hand that seat to a bot now."
    if table.daily:
        return "No bot plays a daily sheet for you."
    player = table.seats[seat]
    if player.holder == holder or player.is_overdue:
        return ""
    if table.pace:
        return "You can't hand that seat to a bot. One plays for it whenever its time runs out."
    return f"You can't hand that seat to a bot until its turn has lasted {pace_words(FAIR_WAIT)}."


def handed_to_bot(table: Table, seat: int, asker: int) -> Table:
    """Gives the seat to a bot until it is taken back."""
    player = table.seats[seat]
    if player.holder == table.seats[asker].holder:
        return with_notice(_with_bot(table, seat), f"A bot is playing for {player.name}.")
    table = _with_bot(table, seat).with_seat(seat, handed_by=asker)
    return with_notice(table, f"A bot is playing for {player.name}, as {table.names[asker]} asked.")


def timed_out(table: Table, seat: int) -> Table:
    """Has a bot finish a turn whose time has run out."""
    name, missed = table.names[seat], table.seats[seat].missed + 1
    table = _with_bot(table, seat).with_seat(seat, is_overdue=True, missed=missed)
    if missed < MOST_MISSED:
        return with_notice(table, f"{name} ran out of time, so a bot plays this turn.")
    why = f"{name} has run out of time {missed} turns in a row"
    return with_notice(table, f"{why}, so a bot plays until they take the seat back.")


def is_for_one_turn(table: Table, seat: int) -> bool:
    """Whether the seat's bot leaves as soon as this turn is over."""
    player = table.seats[seat]
    return bool(table.pace) and player.is_overdue and player.missed < MOST_MISSED and not player.resigned


def can_take_back(table: Table, seat: int) -> bool:
    player = table.seats[seat]
    has_stand_in = bool(player.bot and player.holder) and not is_for_one_turn(table, seat)
    return has_stand_in and not player.resigned and not table.is_over


def taken_back(table: Table, seat: int) -> Table:
    """Returns the seat to its player. The new serial makes whatever the bot is thinking of stale."""
    player = table.seats[seat]
    table = with_notice(table.with_seat(seat, missed=0), f"{player.name} is back.")
    if is_for_one_turn(table, seat):
        # The turn whose time ran out is still the bot's.
        return table
    # After a rival's request the fair wait starts again. One's own gains no time.
    began = player.turn_began if player.handed_by is None else None
    return table.with_seat(seat, bot=None, handed_by=None, turn_began=began, serial=player.serial + 1)


def resigned(table: Table, seat: int) -> Table:
    """Takes the player out of the running. A bot plays the seat if the others can go on."""
    order = 1 + max(player.resigned for player in table.seats)
    table = _with_bot(table, seat).with_seat(seat, resigned=order, handed_by=None)
    if table.is_over:
        table = replace(table, drafted=DraftedGame(table.drafted.state))
        return with_notice(table, f"{table.names[seat]} has resigned, which ends the game.")
    table = table.with_seat(seat, is_hidden=True)
    return with_notice(table, f"{table.names[seat]} has resigned. A bot plays the seat on, and can't win.")


def _with_bot(table: Table, seat: int) -> Table:
    """The bot goes on from whatever the player had begun."""
    if table.seats[seat].bot:
        return table
    begun = len(table.drafted.draft(seat).moves)
    return table.with_seat(seat, bot=STAND_IN, own_steps=begun, serial=table.seats[seat].serial + 1)
