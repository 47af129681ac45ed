"""Players' channels in the database: their devices' push subscriptions, and their webhooks."""

import time
from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.support.errors import BadInput
from paddock.tables.model.seats import new_id
from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import channels

PUSH: Final = "push"
MOST_WEBHOOKS: Final = 5
FIRST_PAUSE_SECONDS: Final = 5
LONGEST_PAUSE_SECONDS: Final = 3600
_HEALTHY: Final = {"failure": None, "is_dead": False, "failures": 0, "retry_at": 0}


class Channel(NamedTuple):
    """A way to reach a player. The schema explains its fields."""

    id: str
    holder: str
    style: str
    url: str
    host: str
    site: str
    device: str | None = None
    secrets: dict[str, str] | None = None
    failure: str | None = None
    is_dead: bool = False
    failures: int = 0

    @property
    def is_push(self) -> bool:
        return self.style == PUSH


class Failure(NamedTuple):
    """Why a notice didn't get through, in words that never repeat its address."""

    cause: str
    # Another try may work, though not before `retry_after` seconds.
    may_pass: bool = False
    retry_after: float = 0
    # Nothing will get through to this channel again.
    is_gone: bool = False


COLUMNS: Final = [channels.c[name] for name in Channel._fields]


def held_by(engine: sa.Engine, holder: str) -> list[Channel]:
    mine = sa.select(*COLUMNS).where(channels.c.holder == holder).order_by(channels.c.added, channels.c.id)
    with transaction(engine) as db:
        return [Channel(*row) for row in db.execute(mine)]


def keep_subscription(engine: sa.Engine, channel: Channel) -> None:
    """Sets a device's subscription. Notices that wait for its last one go to this."""
    is_its = (channels.c.device == channel.device) & (channels.c.holder == channel.holder)
    # A browser that has lost its cookie still has its subscription.
    same_browser = (channels.c.style == PUSH) & (channels.c.url == channel.url)
    with transaction(engine) as db:
        lock_subject(db, str(channel.device))
        db.execute(channels.delete().where(same_browser | (channels.c.device == channel.device), ~is_its))
        _keep(db, channel, is_its)


def keep_webhook(engine: sa.Engine, channel: Channel) -> None:
    """Adds a webhook that has just worked, or brings back the player's own with that address."""
    theirs = (channels.c.holder == channel.holder) & (channels.c.style != PUSH)
    with transaction(engine) as db:
        lock_subject(db, channel.holder)
        is_new = _keep(db, channel, theirs & (channels.c.url == channel.url))
        if is_new and db.scalars(sa.select(sa.func.count()).where(theirs)).one() > MOST_WEBHOOKS:
            raise BadInput(f"A player can have at most {MOST_WEBHOOKS} webhooks. Remove one first.")


def _keep(db: sa.Connection, channel: Channel, same: sa.ColumnElement[bool]) -> bool:
    """Updates the `same` channel, or else adds this one. Returns whether it is new."""
    values = channel._asdict() | _HEALTHY
    del values["id"]
    if db.execute(channels.update().where(same).values(values)).rowcount:
        return False
    db.execute(channels.insert(), values | {"id": new_id(), "added": time.time()})
    return True


def note_try(engine: sa.Engine, channel: Channel, failure: Failure | None) -> None:
    with transaction(engine) as db:
        store_health(db, channel, failure)


def store_health(db: sa.Connection, channel: Channel, failure: Failure | None) -> None:
    """Stores what a try has shown. A dead subscription goes, and a dead webhook stays to be shown."""
    # A device may have got a new address meanwhile, of which this try tells nothing.
    as_tried = (channels.c.id == channel.id) & (channels.c.url == channel.url)
    update = channels.update().where(as_tried)
    if failure is None:
        db.execute(update.values(_HEALTHY))
    elif failure.may_pass:
        back_off = min(FIRST_PAUSE_SECONDS * 2**channel.failures, LONGEST_PAUSE_SECONDS)
        retry_at = time.time() + max(back_off, failure.retry_after)
        db.execute(update.values(failure=failure.cause, failures=channel.failures + 1, retry_at=retry_at))
    elif failure.is_gone and channel.is_push:
        db.execute(channels.delete().where(as_tried))
    else:
        db.execute(update.values(failure=failure.cause, is_dead=channel.is_dead or failure.is_gone))


def remove(engine: sa.Engine, channel: Channel) -> None:
    """Removes a channel, and any twin that it got when two players with the same webhook merged."""
    with transaction(engine) as db:
        db.execute(
            channels.delete().where(channels.c.holder == channel.holder, channels.c.url == channel.url)
        )


def forget_device(db: sa.Connection, device: str) -> None:
    """Ends a device's push subscription, in the caller's transaction. What waits for it is never sent."""
    db.execute(channels.delete().where(channels.c.device == device))
