"""A consistent copy of the database, made while games go on."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from paddock.support.errors import BadInput
from paddock.support.files import writing
from paddock.tables.storage.damage import is_sound
from paddock.tables.storage.database import (
    DAMAGED,
    SQLITE_ERRORS,
    cause_of,
    check_exists,
    make_durable,
    why_read_only,
)


def back_up(source: Path, copy: Path) -> int:
    """Makes a copy, which appears whole or not at all. Returns its number of tables."""
    check_exists(source, "Name yours with --db.")
    with writing(copy):
        if copy.exists():
            raise BadInput(f"{copy}: exists already. Choose another name, or remove it first.")
    with writing(copy), tempfile.TemporaryDirectory(dir=copy.absolute().parent) as folder:
        draft = Path(folder) / "copy.db"
        draft.touch(0o600)
        try:
            count = _copy(source, draft)
        except SQLITE_ERRORS as error:
            raise BadInput(f"{source}: can't be copied as a Paddock database: {cause_of(error)}.") from None
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(copy)
    return count


def _copy(source: Path, draft: Path) -> int:
    with closing(_reader(source.resolve())) as live, closing(sqlite3.connect(draft)) as copy:
        make_durable(copy)
        # In one step, so that it reads one moment of the database however many moves are made meanwhile.
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        # Pages are copied unread, damage and all.
        if not is_sound(copy):
            raise sqlite3.DatabaseError(DAMAGED)
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])


def _reader(source: Path) -> sqlite3.Connection:
    """Opens the source. Even to read, SQLite makes files beside it unless told that nobody is writing."""
    has_journal = any(Path(f"{source}-{end}").exists() for end in ("wal", "journal"))
    is_at_rest = why_read_only(source) and not has_journal
    return sqlite3.connect(f"{source.as_uri()}{'?immutable=1' if is_at_rest else ''}", uri=True)
