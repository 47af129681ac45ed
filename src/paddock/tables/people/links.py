"""Private links to a player, or to their seats at one table. Making one never ends another."""

import time
from typing import Final, Literal, NamedTuple

import sqlalchemy as sa

from paddock.tables.errors import NotYourSeat, TooMany
from paddock.tables.model.seats import holder_of, new_key
from paddock.tables.people import alerts, players
from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import links

Kind = Literal["device", "recovery", "restore", "seat", "lost seat"]
_HOUR: Final = 3600
# A link that expires works once. A recovery link works until it is revoked.
_SECONDS: Final[dict[Kind, int | None]] = {
    "device": _HOUR,
    "recovery": None,
    "restore": 7 * 24 * _HOUR,
    "seat": 7 * 24 * _HOUR,
    "lost seat": 7 * 24 * _HOUR,
}
MOST_LINKS: Final = 20
_MADE: Final = {
    "recovery": "A recovery link was made for you, on another of your devices.",
    "restore": "The server's owner has made a link that adds a device to your player.",
}
_DEAD: Final = "This link has been used, has expired or was revoked, or a part of it is missing."


class Link(NamedTuple):
    hash: str
    kind: Kind
    holder: str
    table_id: str | None
    made: float
    expires: float | None


def to_player(engine: sa.Engine, kind: Kind, holder: str, maker: str) -> str:
    """The key of a new link that adds a device to the player. `maker` is the device that asks."""
    with transaction(engine) as db:
        players.lock(db)
        players.store(db, holder)
        if kind in _MADE:
            alerts.tell_player(db, holder, _MADE[kind], but=maker)
        return _add(db, kind, holder)


def to_seats(engine: sa.Engine, table_id: str, holder: str, alert: str) -> str:
    """The key of a new link that moves the holder's seats. One that somebody else makes has an `alert`."""
    with transaction(engine) as db:
        players.lock(db)
        if alert:
            alerts.tell_player(db, holder, alert)
        return _add(db, "lost seat" if alert else "seat", holder, table_id)


def _add(db: sa.Connection, kind: Kind, holder: str, table_id: str | None = None) -> str:
    if len(_live(db, holder=holder, kind=kind, table_id=table_id)) >= MOST_LINKS:
        raise TooMany(f"There are {MOST_LINKS} such links already. Use one of them, or revoke some.")
    key, now, seconds = new_key(), time.time(), _SECONDS[kind]
    link = Link(holder_of(key), kind, holder, table_id, now, seconds and now + seconds)
    db.execute(links.insert(), link._asdict())
    return key


def find(engine: sa.Engine, key: str, table_id: str | None = None) -> Link:
    with transaction(engine) as db:
        return with_key(db, key, table_id)


def with_key(db: sa.Connection, key: str, table_id: str | None = None) -> Link:
    """The live link to a player, or with a `table_id` to seats at that table."""
    found = _live(db, hash=holder_of(key.strip()), table_id=table_id)
    if not found:
        raise NotYourSeat(_DEAD)
    return found[0]


def use(db: sa.Connection, link: Link) -> None:
    if link.expires:
        db.execute(links.delete().where(links.c.hash == link.hash))


def follow_seats(engine: sa.Engine, used: Link, taker: str, alert: str) -> None:
    """Once seats have moved, ends the one-time links to them, and tells the player who had them."""
    theirs = (links.c.table_id == used.table_id) & (links.c.holder == used.holder)
    with transaction(engine) as db:
        players.lock(db)
        db.execute(links.delete().where(theirs, links.c.expires.is_not(None)))
        db.execute(links.update().where(theirs).values(holder=taker))
        alerts.tell_player(db, used.holder, alert)


def of_player(engine: sa.Engine, holder: str) -> list[Link]:
    with transaction(engine) as db:
        return _live(db, holder=holder)


def revoke(engine: sa.Engine, holder: str, link_hash: str) -> None:
    with transaction(engine) as db:
        db.execute(links.delete().where(links.c.holder == holder, links.c.hash == link_hash))


def revoke_one_time(db: sa.Connection, holder: str) -> None:
    db.execute(links.delete().where(links.c.holder == holder, links.c.expires.is_not(None)))


def _live(db: sa.Connection, **columns: str | None) -> list[Link]:
    is_live = links.c.expires.is_(None) | (links.c.expires > time.time())
    found = links.select().filter_by(**columns).where(is_live).order_by(links.c.made)
    return [Link(*row) for row in db.execute(found)]
