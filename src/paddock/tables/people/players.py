"""Whom a key stands for, and players' names."""

import time
from collections.abc import Collection
from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.club import member_names
from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import alerts, devices, links, players

LONGEST_AGENT: Final = 300
ALERTS_AT_ONCE: Final = 10

_HOLDER: Final = sa.select(devices.c.holder).where(devices.c.hash == sa.bindparam("device"))
_KNOWN: Final = (
    sa.select(
        devices.c.holder,
        players.c.name,
        devices.c.seen,
        sa.exists().where(links.c.holder == devices.c.holder, links.c.kind == "recovery"),
    )
    .join(players, players.c.id == devices.c.holder)
    .where(devices.c.hash == sa.bindparam("device"))
)
_ALERTS: Final = (
    sa.select(alerts.c.id, alerts.c.text, alerts.c.made)
    .where(alerts.c.device == sa.bindparam("device"))
    .order_by(alerts.c.made)
    .limit(ALERTS_AT_ONCE)
)


class Alert(NamedTuple):
    id: str
    text: str
    made: float


class Identity(NamedTuple):
    """A device, by its key's hash, and the player whose it is."""

    device: str
    holder: str
    name: str = ""
    # When the device last opened a page, to the minute; 0 if it is not stored.
    seen: float = 0.0
    has_recovery_link: bool = False
    # What it has yet to acknowledge.
    alerts: tuple[Alert, ...] = ()


def identify(engine: sa.Engine, device: str) -> Identity:
    with transaction(engine) as db:
        known = db.execute(_KNOWN, {"device": device}).one_or_none()
        unread = tuple(Alert(*row) for row in db.execute(_ALERTS, {"device": device}))
    if known is None:
        return Identity(device, device, alerts=unread)
    holder, name, seen, has_recovery_link = known
    return Identity(device, holder, name, seen, has_recovery_link, unread)


def holder_with(engine: sa.Engine, device: str) -> str:
    with transaction(engine) as db:
        return holder_at(db, device)


def holder_at(db: sa.Connection, device: str) -> str:
    return db.scalar(_HOLDER, {"device": device}) or device


def note_visit(engine: sa.Engine, device: str, agent: str, name: str = "") -> None:
    """Stores the device, and when it was seen. A player who has no name yet takes this one."""
    with transaction(engine) as db:
        lock(db)
        holder = holder_at(db, device)
        store(db, holder)
        visit = {"agent": agent[:LONGEST_AGENT], "seen": time.time()}
        db.execute(devices.update().where(devices.c.hash == device).values(visit))
        db.execute(players.update().where(players.c.id == holder, players.c.name == "").values(name=name))


def lock(db: sa.Connection) -> None:
    """Makes changes to players, devices and links take turns. It must come first in the transaction."""
    lock_subject(db, "players")
    # Writing first makes SQLite wait for a lock, where a read and then a write would fail at once.
    db.execute(links.delete().where(links.c.expires < time.time()))


def store(db: sa.Connection, holder: str) -> None:
    """Gives rows to a player who has none, and to the one device whose key they therefore are."""
    if not db.scalar(sa.select(sa.exists().where(players.c.id == holder))):
        db.execute(players.insert(), {"id": holder, "name": ""})
        db.execute(devices.insert(), {"hash": holder, "holder": holder, "agent": "", "seen": 0.0})


def rename(engine: sa.Engine, holder: str, name: str) -> None:
    with transaction(engine) as db:
        lock(db)
        store(db, holder)
        set_name(db, holder, name)


def set_name(db: sa.Connection, holder: str, name: str) -> None:
    member_names.check_name(db, holder, name)
    db.execute(players.update().where(players.c.id == holder).values(name=name))


def names_of(db: sa.Connection, holders: Collection[str]) -> dict[str, str]:
    """The names of those of the players who have one."""
    named = sa.select(players.c.id, players.c.name).where(players.c.id.in_(holders), players.c.name != "")
    return {row.id: row.name for row in db.execute(named)}


def name_of(db: sa.Connection, holder: str) -> str:
    return names_of(db, [holder]).get(holder, "")
