"""Finds damage in an SQLite file, of the kind that a failing disk or a broken-off copy leaves."""

import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path
from typing import Final
from weakref import WeakKeyDictionary

import sqlalchemy as sa

from paddock.tables.storage import ownership
from paddock.tables.storage.database import DAMAGED, SQLITE_ERRORS, cause_of, is_shared, name_of

# A check reads the whole file. Resting this many times as long keeps checks to 1% of a core.
_REST: Final = 100
_PATIENCE: Final = 1.0


def is_sound(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def fault_of(path: Path) -> str:
    """Why the file can't be trusted; empty if it can."""
    try:
        # A new connection has no pages in memory that could hide what is on the disk.
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as db:
            return "" if is_sound(db) else DAMAGED
    except SQLITE_ERRORS as error:
        return cause_of(error)


class Watch:
    """Checks a served database again when asked, as often as its size allows."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._fault = ""
        self._due = 0.0
        self._checking = threading.Lock()

    def fault(self) -> str:
        """The latest finding. A long check goes on in the background, for a later caller."""
        if time.monotonic() >= self._due and self._checking.acquire(blocking=False):
            check = threading.Thread(target=self._check, daemon=True)
            check.start()
            check.join(_PATIENCE)
        return self._fault

    def _check(self) -> None:
        began = time.thread_time()
        try:
            self._fault = fault_of(self._path)
        finally:
            self._due = time.monotonic() + _REST * (time.thread_time() - began)
            self._checking.release()


_watches: Final = WeakKeyDictionary[sa.Engine, Watch]()


def watch_of(engine: sa.Engine) -> Watch | None:
    """The database's watch, or None for PostgreSQL. Raises StorageFailure if it can't be read at all."""
    ownership.address(engine)
    return None if is_shared(engine) else _watches.setdefault(engine, Watch(Path(name_of(engine))))
