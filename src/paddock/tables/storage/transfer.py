"""Copies an SQLite database into an empty PostgreSQL one."""

import tempfile
from pathlib import Path
from typing import Final

import sqlalchemy as sa

from paddock.support.errors import BadInput
from paddock.tables.storage.backup import back_up
from paddock.tables.storage.database import cause_of, name_of, open_database
from paddock.tables.storage.schema import metadata, saved_boxes, tables

_BATCH: Final = 500


def transfer(source: Path, url: str) -> tuple[int, int]:
    """Copies all or nothing, and leaves the source as it is. Returns the numbers of tables and boxes."""
    with tempfile.TemporaryDirectory() as folder:
        # It is the copy that is migrated, if the source is of an earlier Paddock.
        back_up(source, Path(folder) / source.name)
        theirs, ours = open_database(url), open_database(str(Path(folder) / source.name))
        try:
            with ours.begin() as old, theirs.begin() as new:
                _check_empty(new)
                counts = {table: _copy(table, old, new) for table in metadata.sorted_tables}
        except sa.exc.SQLAlchemyError as error:
            raise BadInput(f"{source}: nothing was copied to {name_of(theirs)}: {cause_of(error)}.") from None
        finally:
            ours.dispose()
            theirs.dispose()
    return counts[tables], counts[saved_boxes]


def _check_empty(new: sa.Connection) -> None:
    """Refuses a database with tables or boxes. Mere keys and settings are cleared."""
    new.exec_driver_sql(f"LOCK TABLE {', '.join(metadata.tables)} IN EXCLUSIVE MODE")
    if any(new.scalar(sa.select(sa.exists().select_from(table))) for table in (tables, saved_boxes)):
        raise BadInput(f"{name_of(new.engine)}: has tables or boxes already. Copy into a new database.")
    for table in reversed(metadata.sorted_tables):
        new.execute(table.delete())


def _copy(table: sa.Table, old: sa.Connection, new: sa.Connection) -> int:
    count = 0
    try:
        for rows in old.execute(table.select()).mappings().partitions(_BATCH):
            new.execute(table.insert(), [dict(row) for row in rows])
            count += len(rows)
    except (ValueError, sa.exc.DataError, sa.exc.IntegrityError) as error:
        raise BadInput(
            f"Nothing was copied, since a row of {table.name!r} is damaged: {cause_of(error)}. "
            "Export and delete the table that won't open, and try again."
        ) from None
    return count
