"""Stand-ins: bots that play a person's seat until the person takes it back."""

from collections.abc import Collection
from typing import Final

from paddock.tables.model.chat import with_notice
from paddock.tables.model.table import Table

STAND_IN: Final = "normal"


def may_hand_over(table: Table, holder: str, seat: int, present: Collection[str]) -> bool:
    """True of your own seat; of any seat if you host; and of an absent player's if the host is absent too."""
    player = table.seats[seat]
    if player.bot or not table.to_act() or not table.seats_of(holder):
        return False
    are_both_absent = player.holder not in present and table.host not in present
    return holder in (player.holder, table.host) or are_both_absent


def handed_to_bot(table: Table, seat: int, asker: int) -> Table:
    """Gives the seat to a bot, which goes on from whatever the player had begun."""
    player = table.seats[seat]
    asked = "" if player.holder == table.seats[asker].holder else f", as {table.names[asker]} asked"
    table = table.with_seat(seat, bot=STAND_IN, serial=player.serial + 1)
    return with_notice(table, f"A bot is playing for {player.name}{asked}.")


def taken_back(table: Table, seat: int) -> Table:
    """Returns the seat to its player. The new serial makes whatever the bot is thinking of stale."""
    table = table.with_seat(seat, bot=None, serial=table.seats[seat].serial + 1)
    return with_notice(table, f"{table.names[seat]} is back.")
