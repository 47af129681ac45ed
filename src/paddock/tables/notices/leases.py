"""Leases: a page that its player is looking at holds back their notices of that table.

A lease that isn't renewed runs out, so a phone that falls asleep without a word loses no notice.
"""

import time
from typing import Final

import sqlalchemy as sa

from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import channels, leases, notices

# A page renews its lease every 20 seconds.
LEASE_SECONDS: Final = 45
# Long enough to reload the page, or to glance at another.
LEAVING_SECONDS: Final = 10
# Whoever has used a page is taken to see what it shows for so long.
ATTENTION_SECONDS: Final = 10
IDLE_SECONDS: Final = 120


def idle_limit(pace: int | None) -> int:
    """How long a page may lie untouched before it counts as forgotten. A reminder must still come in time."""
    return min(IDLE_SECONDS, pace // 2) if pace else IDLE_SECONDS


def hold(
    engine: sa.Engine, page: str, holder: str, table_id: str, seconds: float, idle: float | None
) -> bool:
    """Makes the page's lease end in `seconds`, and drops the news that its player has seen there.

    `idle` is how long ago they last used the page, if they have. For a player without a channel nothing is
    written, and the result is false.
    """
    theirs = sa.select(channels.c.id).where(channels.c.holder == holder, ~channels.c.is_dead)
    with transaction(engine) as db:
        if db.scalar(theirs.limit(1)) is None:
            return False
    now = time.time()
    with transaction(engine) as db:
        lock_subject(db, f"leases of {holder}")
        ended = (leases.c.holder == holder) & (leases.c.until < now)
        db.execute(leases.delete().where((leases.c.page == page) | ended))
        db.execute(
            leases.insert(), {"page": page, "holder": holder, "table_id": table_id, "until": now + seconds}
        )
        if idle is not None:
            news = (notices.c.table_id == table_id) & notices.c.seat.is_(None) & notices.c.channel.in_(theirs)
            db.execute(notices.delete().where(news, notices.c.created < now - idle + ATTENTION_SECONDS))
    return True
