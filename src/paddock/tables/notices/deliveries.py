"""Taking notices out of the outbox: which may go now, who sends each, and what became of it.

A process claims a channel and sends it one notice at a time. So its notices keep their order, no other
process sends the same one, and a host that asks for a pause gets it. The functions here block.
"""

import time
from collections import Counter
from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.notices import outbox
from paddock.tables.notices.channels import COLUMNS, Channel, Failure, store_health
from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import channels, leases, notices, seats

# Well over the time that a try may take. A killed process's claims last until then.
CLAIM_SECONDS: Final = 30
MOST_AT_ONCE_TO_A_HOST: Final = 8
KEPT_SECONDS: Final = 7 * 24 * 3600


class Letter(NamedTuple):
    """A notice as it is sent. Each try has the same `id`."""

    id: str
    text: str
    path: str
    table_id: str | None = None
    seat: int | None = None

    @property
    def subject(self) -> str:
        """What it is about. On a device it takes the place of an earlier letter about the same."""
        return self.id if self.seat is None else f"turn at {self.table_id}"


_NOW: Final = sa.bindparam("now", type_=sa.Float)
_later: Final = notices.alias("later")
_DECISION_IS_OPEN: Final = sa.exists().where(
    seats.c.table_id == notices.c.table_id,
    seats.c.seat == notices.c.seat,
    seats.c.serial == notices.c.serial,
    seats.c.holder == channels.c.holder,
    seats.c.to_act,
    seats.c.bot.is_(None),
)
_IS_OVERTAKEN: Final = sa.exists().where(
    _later.c.channel == notices.c.channel,
    _later.c.table_id == notices.c.table_id,
    _later.c.seat == notices.c.seat,
    _later.c.serial == notices.c.serial,
    _later.c.created > notices.c.created,
)
_IS_STALE: Final = sa.or_(
    channels.c.id.is_(None),
    channels.c.is_dead,
    notices.c.created < _NOW - KEPT_SECONDS,
    notices.c.seat.is_not(None) & (~_DECISION_IS_OPEN | _IS_OVERTAKEN),
)
_IS_LOOKING: Final = sa.exists().where(
    leases.c.holder == channels.c.holder, leases.c.table_id == notices.c.table_id, leases.c.until > _NOW
)
_IS_FREE: Final = (channels.c.claimed_until <= _NOW) & (channels.c.retry_at <= _NOW)
_JOINED: Final = notices.outerjoin(channels, channels.c.id == notices.c.channel)
_TO_DO: Final = (
    sa.select(notices.c.id, notices.c.channel, channels.c.host, _IS_STALE.label("is_stale"))
    .select_from(_JOINED)
    .where(notices.c.due <= _NOW, _IS_STALE | (_IS_FREE & ~_IS_LOOKING))
    .order_by(notices.c.created)
)
_CLAIM: Final = (
    channels.update()
    .where(channels.c.id == sa.bindparam("at"), _IS_FREE)
    .values(claimed_until=_NOW + CLAIM_SECONDS)
    .returning(*COLUMNS)
)
_FIRST: Final = (
    sa.select(*(notices.c[name] for name in Letter._fields))
    .select_from(_JOINED)
    .where(notices.c.channel == sa.bindparam("at"), notices.c.due <= _NOW, ~_IS_STALE, ~_IS_LOOKING)
    .order_by(notices.c.created)
    .limit(1)
)


def claim(engine: sa.Engine, under_way: Counter[str]) -> list[tuple[Channel, Letter]]:
    """Drops stale notices, and claims each channel that has one to send. `under_way` counts tries by host."""
    now = time.time()
    with transaction(engine) as db:
        found = db.execute(_TO_DO, {"now": now}).all()
    if not found:
        return []
    stale = [{"at": row.id} for row in found if row.is_stale]
    hosts = {row.channel: row.host for row in found if not row.is_stale}
    with transaction(engine) as db:
        if stale:
            db.execute(notices.delete().where(notices.c.id == sa.bindparam("at")), stale)
        # Every process locks rows in the same order, so that none waits for another in a circle.
        claimed = [_claim(db, channel, now) for channel in sorted(_with_room(hosts, under_way))]
    return [delivery for delivery in claimed if delivery]


def _with_room(hosts: dict[str, str], under_way: Counter[str]) -> list[str]:
    """The first of these channels, as far as their hosts have room for another try."""
    chosen, tries = [], under_way.copy()
    for channel, host in hosts.items():
        tries[host] += 1
        if tries[host] <= MOST_AT_ONCE_TO_A_HOST:
            chosen.append(channel)
    return chosen


def _claim(db: sa.Connection, channel_id: str, now: float) -> tuple[Channel, Letter] | None:
    channel = db.execute(_CLAIM, {"at": channel_id, "now": now}).one_or_none()
    if channel is None:
        return None
    # It is read under the claim, as another process may have sent it a moment ago.
    letter = db.execute(_FIRST, {"at": channel_id, "now": now}).one_or_none()
    if letter is None:
        _release(db, channel_id)
        return None
    return Channel(*channel), Letter(*letter)


def settle(engine: sa.Engine, channel: Channel, letter: Letter, failure: Failure | None) -> None:
    """Stores what became of a try, and gives the channel's claim up."""
    with transaction(engine) as db:
        if failure is None or not failure.may_pass:
            db.execute(notices.delete().where(notices.c.id == letter.id))
        _release(db, channel.id)
        store_health(db, channel, failure)
        if failure and failure.is_gone and not channel.is_push:
            outbox.add(
                db, channel.holder, f"Your webhook on {channel.host} has stopped working.", "/me/notices"
            )


def _release(db: sa.Connection, channel_id: str) -> None:
    db.execute(channels.update().where(channels.c.id == channel_id).values(claimed_until=0))
