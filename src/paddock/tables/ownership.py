"""Who owns the server, and what they have set. Each function is one transaction, and blocks."""

import time
from typing import Final

import sqlalchemy as sa

from paddock.tables.database import transaction
from paddock.tables.errors import NotYourSeat
from paddock.tables.schema import owners, settings
from paddock.tables.seats import holder_of, new_key

KEY_HOURS: Final = 24
_HOSTS: Final = "webhook hosts"


def issue_key(engine: sa.Engine) -> str:
    """A key that makes one browser the owner's. Whoever can write to the database may ask for one."""
    key, now = new_key(), time.time()
    with transaction(engine) as db:
        db.execute(owners.delete().where(owners.c.expires < now))
        db.execute(owners.insert(), {"hash": holder_of(key), "expires": now + KEY_HOURS * 3600})
    return key


def redeem_key(engine: sa.Engine, key: str, holder: str) -> None:
    with transaction(engine) as db:
        valid = (owners.c.hash == holder_of(key)) & (owners.c.expires > time.time())
        if not db.execute(owners.delete().where(valid)).rowcount:
            raise NotYourSeat(
                "This owner's link has been used or has expired. `paddock owner` makes another."
            )
        db.execute(owners.delete().where(owners.c.hash == holder))
        db.execute(owners.insert(), {"hash": holder, "expires": None})


def is_owner(engine: sa.Engine, holder: str) -> bool:
    with transaction(engine) as db:
        return bool(
            db.scalar(sa.select(sa.exists().where(owners.c.hash == holder, owners.c.expires.is_(None))))
        )


def disown_others(engine: sa.Engine, holder: str) -> None:
    with transaction(engine) as db:
        db.execute(owners.delete().where(owners.c.hash != holder))


def webhook_hosts(engine: sa.Engine) -> list[str]:
    with transaction(engine) as db:
        return list(db.scalar(sa.select(settings.c.value).where(settings.c.name == _HOSTS)) or [])


def set_webhook_hosts(engine: sa.Engine, hosts: list[str]) -> None:
    with transaction(engine) as db:
        db.execute(settings.delete().where(settings.c.name == _HOSTS))
        db.execute(settings.insert(), {"name": _HOSTS, "value": hosts})
