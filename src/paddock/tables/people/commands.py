"""The commands that change who has a seat, or its name. The table is told of each."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from paddock.engine.steps import NOBODY
from paddock.support.bidi import isolated
from paddock.support.errors import BadInput
from paddock.support.words import listed
from paddock.tables.commands import Actor, SeatCommand, TableCommand
from paddock.tables.errors import NotYourSeat
from paddock.tables.model.names import look_alike
from paddock.tables.model.table import Remark, Table


@dataclass(frozen=True)
class OfferSeat(TableCommand):
    """Announces a link to a seat. Anyone may pass on their own, and the host or the owner a lost one.

    `present` are the holders who have the table open.
    """

    seat: int
    is_owner: bool
    present: Collection[str]

    def apply(self, table: Table, actor: Actor) -> Table:
        holder = table.seats[self.seat].holder if self.seat in range(len(table.seats)) else None
        if holder and holder == actor.holder:
            return table
        if not self.is_owner and actor.holder != table.host:
            raise NotYourSeat("Only a table's host, or the server's owner, can give another's seat back.")
        if holder is None:
            raise BadInput("That seat is no person's.")
        names = listed(table.names[seat] for seat in table.seats_of(holder))
        if holder in self.present:
            raise BadInput(f"{isolated(names)} has this table open, so the seat is not lost.")
        giver = "The host" if actor.holder == table.host else "The server's owner"
        return _told(table, f"{giver} has made a link to give {names} their seat back.")


@dataclass(frozen=True)
class TakeSeats(SeatCommand):
    """Moves the holder's seats to the actor, who has a link to them, and the host's part with them."""

    holder: str

    def apply(self, table: Table, actor: Actor) -> Table:
        moving = table.seats_of(self.holder)
        if not moving:
            raise NotYourSeat("This link's player no longer has a seat at the table.")
        if not set(table.seats_of(actor.holder)) <= set(moving):
            raise BadInput("You have another seat at this table already.")
        if self.holder == table.host:
            table = replace(table, host=actor.holder)
        for seat in moving:
            table = table.with_seat(seat, holder=actor.holder, serial=table.seats[seat].serial + 1)
        names = listed(table.names[seat] for seat in moving)
        return _told(table, f"A private link has moved the seat of {names} to another device.")


@dataclass(frozen=True)
class Rename(TableCommand):
    """Renames the actor's seat, or of several the one called `old`, unless somebody here has that name."""

    old: str
    new: str

    def apply(self, table: Table, actor: Actor) -> Table:
        mine = actor.own_seats(table)
        seat = next((seat for seat in mine if len(mine) == 1 or table.names[seat] == self.old), None)
        others = [name for number, name in enumerate(table.names) if number != seat]
        if seat is None or table.names[seat] == self.new or any(look_alike(self.new, it) for it in others):
            return table
        renamed = table.with_seat(seat, name=self.new)
        if all(other.holder in (None, actor.holder) for other in table.seats):
            return renamed
        return _told(renamed, f"{isolated(table.names[seat])} is now called {self.new}.")


def _told(table: Table, text: str) -> Table:
    """Adds a notice even to a full chat, since filling it must not hide who has a seat."""
    return replace(table, chat=(*table.chat, Remark(NOBODY, text)))
