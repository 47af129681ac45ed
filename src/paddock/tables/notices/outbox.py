"""The outbox, into which a notice is written by the transaction that makes it true."""

import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.model.seats import new_id
from paddock.tables.storage.prepared import read
from paddock.tables.storage.schema import channels, notices

# A table's notice waits this long, so that a page that is just opening can say that it is being looked at.
GRACE_SECONDS: Final = 3

# Made once, since building a statement costs more than running it.
_ADD: Final = notices.insert()


class Notice(NamedTuple):
    """What to tell a player, and the page that it leads to.

    One with a `table_id` waits while they look at that table, and goes with it. One with a `seat` and its
    `serial` calls them to that decision, and is sent only while it is open.
    """

    holder: str
    text: str
    path: str
    table_id: str | None = None
    seat: int | None = None
    serial: int | None = None


def add(db: sa.Connection, holder: str, text: str, path: str) -> None:
    """Tells a player something, on each channel that they have now, if the caller's transaction commits.

        with transaction(engine) as db:
            ...  # the change itself comes first, so that SQLite has its write lock
            outbox.add(db, holder, "A device was added to your player.", "/me")

    `text` is plain, with any name in it isolated, and `path` is the page that a tap opens. There is nothing
    more to call: a running server finds the notice within a second. Without a channel it is not kept.
    """
    add_all(db, [Notice(holder, text, path)])


def add_all(db: sa.Connection, told: Sequence[Notice]) -> None:
    """Stores notices. For players without a channel, that is one indexed read."""
    if not told:
        return
    holders = {f"holder{n}": notice.holder for n, notice in enumerate(told)}
    found = read(db, _channels_of(tuple(holders)), holders)
    # By address, since two players who merge may have had the same webhook.
    distinct = {(holder, url): channel for channel, holder, url in found}.items()
    rows = [_row(it, channel) for it in told for (holder, _), channel in distinct if holder == it.holder]
    if rows:
        db.execute(_ADD, rows)


@lru_cache(maxsize=64)
def _channels_of(parameters: tuple[str, ...]) -> sa.Select[Any]:
    is_theirs = channels.c.holder.in_([sa.bindparam(name) for name in parameters])
    return sa.select(channels.c.id, channels.c.holder, channels.c.url).where(is_theirs, ~channels.c.is_dead)


def _row(notice: Notice, channel: str) -> dict[str, object]:
    now = time.time()
    due = now + GRACE_SECONDS if notice.table_id else now
    row = notice._asdict() | {"id": new_id(), "channel": channel, "created": now, "due": due}
    del row["holder"]
    return row
