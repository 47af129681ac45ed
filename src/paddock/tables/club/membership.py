"""The server's one club, as its owner has set it up, and who belongs to it."""

import secrets
import time
from datetime import date, datetime
from functools import cache
from typing import Final, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

import sqlalchemy as sa

from paddock.support.errors import BadInput
from paddock.support.words import closest, quote
from paddock.tables.club.member_names import namesake
from paddock.tables.errors import NotYourSeat, TooMany
from paddock.tables.model.names import clean_name
from paddock.tables.model.seats import new_key
from paddock.tables.people import players as people
from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import club, members, players

MOST_MEMBERS: Final = 500
NOT_A_MEMBER: Final = (
    "It is for the club's members. To join, ask the server's owner for the invitation. "
    "If you are a member and this browser has forgotten you, open your recovery link or ask to be restored."
)


class Club(NamedTuple):
    name: str
    is_open: bool
    invitation: str
    time_zone: str
    # The day on which the time zone was last set. A zone further west doesn't bring back the day before.
    earliest_day: date

    def today(self) -> date:
        return max(datetime.fromtimestamp(time.time(), ZoneInfo(self.time_zone)).date(), self.earliest_day)

    def is_opened_by(self, key: str) -> bool:
        return self.is_open and secrets.compare_digest(key.encode(errors="replace"), self.invitation.encode())


class Member(NamedTuple):
    player: str
    name: str
    joined: float


@cache
def time_zones() -> list[str]:
    # Debian adds "localtime", which may be another zone for each server.
    return sorted(available_timezones() - {"localtime"})


def the_club(engine: sa.Engine) -> Club | None:
    """The club, open or closed. None until the owner has first opened it."""
    with transaction(engine) as db:
        return read_club(db)


def read_club(db: sa.Connection) -> Club | None:
    row = db.execute(sa.select(*(club.c[name] for name in Club._fields))).first()
    return None if row is None else Club(*row)


def club_of(engine: sa.Engine, player: str) -> Club | None:
    """The club, if it is open and the player belongs to it."""
    with transaction(engine) as db:
        found = read_club(db)
        return found if found and found.is_open and members_among(db, [player]) else None


def members_among(db: sa.Connection, holders: list[str]) -> set[str]:
    return set(db.scalars(sa.select(members.c.player).where(members.c.player.in_(holders))))


def everyone(engine: sa.Engine) -> list[Member]:
    with transaction(engine) as db:
        return _members(db)


def _members(db: sa.Connection) -> list[Member]:
    named = sa.select(members.c.player, players.c.name, members.c.joined)
    rows = db.execute(named.join(players, players.c.id == members.c.player))
    return sorted((Member(*row) for row in rows), key=lambda member: member.name.casefold())


# The owner's part


def open_club(engine: sa.Engine, name: str, time_zone: str) -> None:
    """Opens the club, or changes an open one. It keeps its invitation, members and games."""
    if time_zone not in (zones := time_zones()):
        example = closest(time_zone, zones) or "Europe/London"
        raise BadInput(f"There is no time zone called {quote(time_zone)}. One is written like {example}.")
    wanted = {"name": clean_name(name, ()), "time_zone": time_zone, "is_open": True}
    with transaction(engine) as db:
        people.lock(db)
        if before := read_club(db):
            db.execute(club.update().values(**wanted, earliest_day=before.today()))
        else:
            db.execute(club.insert().values(**wanted, id=1, invitation=new_key(), earliest_day=date.min))


def close_club(engine: sa.Engine) -> None:
    with transaction(engine) as db:
        db.execute(club.update().values(is_open=False))


def replace_invitation(engine: sa.Engine, old: str) -> None:
    """Replaces the invitation, if it still is the `old` one: a form that is sent again changes nothing."""
    with transaction(engine) as db:
        if old.isprintable():
            db.execute(club.update().where(club.c.invitation == old).values(invitation=new_key()))


def remove(engine: sa.Engine, player: str) -> None:
    """Removes a member, and replaces the invitation, with which they could walk back in."""
    with transaction(engine) as db:
        people.lock(db)
        if player.isprintable() and db.execute(members.delete().where(members.c.player == player)).rowcount:
            db.execute(club.update().values(invitation=new_key()))


# A player's part


def join(engine: sa.Engine, player: str, key: str, typed_name: str) -> None:
    """Makes the player a member, under this name."""
    name = clean_name(typed_name, ())
    with transaction(engine) as db:
        people.lock(db)
        found = read_club(db)
        if found is None or not found.is_opened_by(key):
            why = "It may be incomplete or replaced, or the club may be closed."
            raise NotYourSeat(f"This invitation doesn't work. {why} Ask the server's owner for a new one.")
        if not members_among(db, [player]):
            if len(_members(db)) >= MOST_MEMBERS:
                raise TooMany(f"The club is full: it can have {MOST_MEMBERS} members.")
            db.execute(members.insert(), {"player": player, "joined": time.time()})
        people.store(db, player)
        people.set_name(db, player, name)


def settle_name(db: sa.Connection, kept: str, gone: str) -> None:
    """Readies a player to take over a membership, under a name that is no other member's."""
    if members_among(db, [kept]) or not members_among(db, [gone]):
        return
    own_name = people.name_of(db, kept)
    if not own_name or namesake(db, gone, own_name):
        db.execute(players.update().where(players.c.id == kept).values(name=people.name_of(db, gone)))
