"""A consistent copy of the database, made while games go on."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from paddock.engine.errors import BadInput
from paddock.engine.textfiles import writing


def back_up(source: Path, copy: Path) -> int:
    """Returns the number of tables in the copy, which appears whole or not at all."""
    if not source.is_file():
        raise BadInput(f"{source}: there is no database here. Name yours with --db.")
    if copy.exists():
        raise BadInput(f"{copy}: exists already. Choose another name, or remove it first.")
    try:
        with writing(copy), tempfile.TemporaryDirectory(dir=copy.absolute().parent) as folder:
            draft = Path(folder) / "copy.db"
            draft.touch(0o600)
            count = _copy(source, draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(copy)
    except sqlite3.Error as error:
        raise BadInput(f"{source}: can't be copied as a Paddock database: {error}.") from None
    return count


def _copy(source: Path, draft: Path) -> int:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
        # In one step, so that it reads one moment of the database however many moves are made meanwhile.
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
