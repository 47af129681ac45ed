"""The club's unfinished tables. Only members sit at them, and a private table is none of the club's."""

from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.club import member_names, membership, rated
from paddock.tables.errors import NotYourSeat, Stale
from paddock.tables.model.table import Table
from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import IS_OPEN, members, players, seats, tables

# What a host may choose for `Table.club`. Every member is shown the open seats of a listed table.
LISTED: Final = "listed"
UNLISTED: Final = "unlisted"
MOST_LISTED: Final = 40


class Seated(NamedTuple):
    """What the club makes of an unfinished table: its people's present names, and why it is not rated."""

    names: list[str]
    why_unrated: str


_IS_STRANGER: Final = seats.c.holder.is_not(None) & seats.c.holder.not_in(sa.select(members.c.player))
_LISTED_IDS: Final = (
    sa.select(tables.c.id)
    .where(tables.c.id.in_(sa.select(seats.c.table_id).where(IS_OPEN)), ~tables.c.over)
    # Few tables have an open seat, and a planner that saw the plain column would start from its index.
    .where(sa.func.coalesce(tables.c.club, "") == LISTED)
    .where(~sa.exists().where(seats.c.table_id == tables.c.id, _IS_STRANGER))
    .order_by(tables.c.updated.desc())
    .limit(MOST_LISTED)
)


def listed_ids(engine: sa.Engine) -> list[str]:
    """The listed tables that have an open seat and only members in the others, latest first."""
    with transaction(engine) as db:
        return list(db.scalars(_LISTED_IDS))


def seated_at(engine: sa.Engine, table: Table) -> Seated:
    people = [seat.holder for seat in table.seats if seat.holder]
    with transaction(engine) as db:
        rows = db.execute(sa.select(players.c.id, players.c.name).where(players.c.id.in_(people)))
        present = {row.id: row.name for row in rows}
        why_unrated = rated.why_unrated(table, membership.members_among(db, people))
    # A second seat of one player's is a friend at the same screen, who goes by the seat's name.
    names = [present.pop(seat.holder, "") or seat.name for seat in table.seats if not seat.is_open]
    return Seated([*names, *table.game.automata], why_unrated)


def check_may_sit(engine: sa.Engine, player: str, name: str) -> None:
    """Refuses a seat to a stranger, and to a member who would sit under another's name."""
    with transaction(engine) as db:
        if not membership.members_among(db, [player]):
            raise NotYourSeat(f"This is a club table. {membership.NOT_A_MEMBER}")
        member_names.check_name(db, player, name)


def is_at_stake(engine: sa.Engine, table: Table, player: str) -> bool:
    """Whether this is a rated game under way, which the player could yet lose."""
    if not table.club or table.is_over:
        return False
    has_moved = any(rated.has_moved(table, seat) for seat in table.seats_of(player))
    return has_moved and not seated_at(engine, table).why_unrated


def leave_club(engine: sa.Engine, player: str) -> None:
    """Ends a membership, unless that could leave a game unrated that the player is losing."""
    playing = sa.exists().where(seats.c.table_id == tables.c.id, seats.c.holder == player)
    unfinished = sa.exists().where(tables.c.club.is_not(None), ~tables.c.over, playing)
    with transaction(engine) as db:
        db.execute(members.delete().where(members.c.player == player))
        if db.scalar(sa.select(unfinished)):
            raise Stale("You have a seat at an unfinished club table. You can leave when it is over.")
