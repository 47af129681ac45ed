"""Who owns the server, and what they have set. Each function is one transaction, and blocks."""

import time
from collections.abc import Callable
from typing import Any, Final

import sqlalchemy as sa

from paddock.tables.errors import NotYourSeat
from paddock.tables.model.seats import holder_of, new_key
from paddock.tables.storage import saved_boxes
from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import owners, settings

KEY_HOURS: Final = 24


def link(engine: sa.Engine, url: str, table_id: str = "") -> str:
    """A link that makes one browser the owner's, and then opens the home page or a table.

    Whoever can write to the database may ask for one. The key follows a `#`, and so reaches no log.
    """
    key, now = new_key(), time.time()
    with transaction(engine) as db:
        db.execute(owners.delete().where(owners.c.expires < now))
        db.execute(owners.insert(), {"hash": holder_of(key), "expires": now + KEY_HOURS * 3600})
    return f"{url}/owner/key{f'?table={table_id}' if table_id else ''}#{key}"


def redeem_key(engine: sa.Engine, key: str, holder: str) -> None:
    with transaction(engine) as db:
        valid = (owners.c.hash == holder_of(key)) & (owners.c.expires > time.time())
        if not db.execute(owners.delete().where(valid)).rowcount:
            raise NotYourSeat(
                "This owner's link has been used or has expired. The command 'paddock owner' makes another."
            )
        lock_subject(db, holder)
        db.execute(owners.delete().where(owners.c.hash == holder))
        db.execute(owners.insert(), {"hash": holder, "expires": None})


def is_owner(engine: sa.Engine, holder: str) -> bool:
    with transaction(engine) as db:
        return bool(
            db.scalar(sa.select(sa.exists().where(owners.c.hash == holder, owners.c.expires.is_(None))))
        )


def disown_others(engine: sa.Engine, holder: str) -> int:
    """Makes this browser the only owner, and gives it the others' boxes. Returns their number."""
    with transaction(engine) as db:
        # Writing first makes SQLite wait for a lock, where a read and then a write would fail at once.
        db.execute(owners.delete().where(owners.c.expires.is_not(None)))
        others = list(db.scalars(sa.select(owners.c.hash).where(owners.c.hash != holder)))
        db.execute(owners.delete().where(owners.c.hash.in_(others)))
        return saved_boxes.hand_over(db, others, holder)


def webhook_hosts(engine: sa.Engine) -> list[str]:
    return list(_setting(engine, "webhook hosts") or [])


def set_webhook_hosts(engine: sa.Engine, hosts: list[str]) -> None:
    _set(engine, "webhook hosts", hosts)


def address(engine: sa.Engine) -> str:
    """Where the server was last open."""
    return str(_setting(engine, "address") or "")


def set_address(engine: sa.Engine, url: str) -> None:
    _set(engine, "address", url)


def lasting(engine: sa.Engine, name: str, make: Callable[[], str]) -> str:
    """A value that is made once, by whichever process first needs it."""
    if not (value := _setting(engine, name)):
        row = sa.select(sa.literal(name), sa.literal(make(), sa.JSON))
        absent = ~sa.exists().where(settings.c.name == name)
        with transaction(engine) as db:
            lock_subject(db, name)
            db.execute(settings.insert().from_select(["name", "value"], row.where(absent)))
        value = _setting(engine, name)
    return str(value)


def _setting(engine: sa.Engine, name: str) -> Any:
    with transaction(engine) as db:
        return db.scalar(sa.select(settings.c.value).where(settings.c.name == name))


def _set(engine: sa.Engine, name: str, value: object) -> None:
    with transaction(engine) as db:
        lock_subject(db, name)
        db.execute(settings.delete().where(settings.c.name == name))
        db.execute(settings.insert(), {"name": name, "value": value})
