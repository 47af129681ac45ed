"""Opens the database for a server. An SQLite file has one server, since no other would hear of its moves."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from paddock.support.errors import BadInput
from paddock.tables.storage.damage import fault_of
from paddock.tables.storage.database import (
    cause_of,
    is_postgres,
    open_database,
    path_of,
    prepare_file,
    unusable,
)


class InUse(BadInput):
    """Another server has the file."""


@contextmanager
def served_database(where: str | None) -> Iterator[sa.Engine]:
    with ExitStack() as held:
        if not is_postgres(where):
            path = path_of(where)
            prepare_file(path)
            # Before opening it, which may migrate it under the other server.
            held.callback(_lock(path).release)
            # Writing to a damaged file can spoil what is left of it.
            if fault := fault_of(path):
                raise unusable(path, fault)
        engine = open_database(where)
        held.callback(engine.dispose)
        yield engine


def _lock(path: Path) -> FileLock:
    """The system's own lock, which ends with the process however that ends."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, fallback_to_soft=False)
    try:
        lock.acquire()
    except Timeout:
        fix = "Use that one, stop it, or give this one another --db"
        raise InUse(f"{path}: another Paddock server is using this database. {fix}.") from None
    except OSError as error:
        raise unusable(path, f"{lock.lock_file} can't be locked: {cause_of(error)}") from None
    return lock
