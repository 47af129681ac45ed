"""What only PostgreSQL needs: its connections' settings, and the two that a server process keeps open."""

import secrets
import threading
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, Final, NamedTuple

import psycopg
import sqlalchemy as sa
from psycopg.types.json import Json

from paddock.support.errors import BadInput
from paddock.tables.storage.database import CHANNEL

# The first halves of the keys of advisory locks.
_PROCESS: Final = 0x70616401
_BOT: Final = 0x70616402
# Either end notices within about 15 seconds that the other has gone without a word.
_CONNECTION: Final = {
    "application_name": "paddock",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
_SESSION: Final = """
    SET default_transaction_isolation = 'read committed';
    SET lock_timeout = '3s';
    SET idle_in_transaction_session_timeout = '15s';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3
"""
# Who has a page open, at each process. It is never stored data, so it has no migration.
PRESENCE: Final = """
    CREATE UNLOGGED TABLE IF NOT EXISTS presence (
        table_id text, process integer, pages json NOT NULL, PRIMARY KEY (table_id, process)
    )
"""


def engine_for(url: sa.URL) -> sa.Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_CONNECTION, **url.query})
    engine = sa.create_engine(url, pool_pre_ping=True, pool_size=2)
    sa.event.listen(engine, "connect", lambda connection, _: _configure(connection))
    return engine


def _configure(connection: psycopg.Connection[Any]) -> None:
    connection.execute(_SESSION)
    connection.commit()
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        raise BadInput(f"its encoding is {encoding}, and names need UTF8")


def _connect(engine: sa.Engine) -> psycopg.Connection[Any]:
    args, keywords = engine.dialect.create_connect_args(engine.url)
    connection = psycopg.connect(*args, **keywords, autocommit=True)
    _configure(connection)
    return connection


def listen(engine: sa.Engine, hear: Callable[[str], None], stop: threading.Event) -> None:
    """Passes on each notice, and blocks until told to stop. What is said while it is cut off is lost."""
    while not stop.is_set():
        try:
            with _connect(engine) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.25):
                        hear(notice.payload)
        except psycopg.Error:
            stop.wait(0.5)


class Survey(NamedTuple):
    """Tables' stored versions, and the pages that other processes have open at them."""

    versions: dict[str, int]
    pages: dict[str, Counter[str]]


class Session:
    """The connection that holds a process's locks, which end with it. Its methods block."""

    def __init__(self, engine: sa.Engine) -> None:
        self._db, self._process = _connect(engine), secrets.randbits(31)
        self._db.execute("SELECT pg_advisory_lock(%s, %s)", (_PROCESS, self._process))

    def close(self) -> None:
        self._db.close()

    def claim(self, bot: str) -> bool:
        found = self._db.execute("SELECT pg_try_advisory_lock(%s, hashtext(%s))", (_BOT, bot)).fetchone()
        return bool(found and found[0])

    def release(self, bot: str) -> None:
        self._db.execute("SELECT pg_advisory_unlock(%s, hashtext(%s))", (_BOT, bot))

    def tell_pages(self, pages: Mapping[str, Mapping[str, int]]) -> None:
        with self._db.transaction(), self._db.cursor() as rows:
            ids = list(pages)
            rows.execute(
                "DELETE FROM presence WHERE process = %s AND table_id = ANY(%s)", (self._process, ids)
            )
            rows.executemany(
                "INSERT INTO presence VALUES (%s, %s, %s)",
                [(table_id, self._process, Json(some)) for table_id, some in pages.items() if some],
            )
            rows.execute("SELECT pg_notify(%s, id) FROM unnest(%s::text[]) AS id", (CHANNEL, ids))

    def survey(self, ids: Collection[str]) -> Survey:
        versions = dict(self._db.execute("SELECT id, version FROM tables WHERE id = ANY(%s)", (list(ids),)))
        pages: dict[str, Counter[str]] = {}
        others = "SELECT table_id, pages FROM presence WHERE table_id = ANY(%s) AND process != %s"
        for table_id, some in self._db.execute(others, (list(ids), self._process)):
            pages.setdefault(table_id, Counter()).update(some)
        return Survey(versions, pages)

    def clear_up(self, before: float) -> set[tuple[str, int]]:
        """Forgets the pages of processes that have gone. Returns each table, with its version, at which a
        bot has been due since before that time and no process has claimed it.
        """
        held = "SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid = %s"
        self._db.execute(f"DELETE FROM presence WHERE process NOT IN ({held})", (_PROCESS,))
        waiting = f"""
            SELECT id, version FROM tables JOIN seats ON table_id = id
            WHERE bot_to_act AND updated < %s AND to_act AND bot IS NOT NULL
            AND hashtext(id || ' ' || seat)::bigint & 4294967295 NOT IN ({held})
        """
        return set(self._db.execute(waiting, (before, _BOT)))
