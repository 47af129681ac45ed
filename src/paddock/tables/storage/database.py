"""Opens the database and brings it to today's schema."""

import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.tables.errors import StorageFailure

CHANNEL: Final = "paddock"
DAMAGED: Final = "it is damaged. Go back to a backup, or salvage it with sqlite3's .recover"
# The driver fails to decode SQLite's message if that quotes a damaged schema.
SQLITE_ERRORS: Final = (sqlite3.Error, UnicodeDecodeError)
_POSTGRES: Final = ("postgresql://", "postgres://", "postgresql+psycopg://")
_FORM: Final = "Its form is postgresql://USER:PASSWORD@HOST:PORT/NAME"
_NOTIFY: Final = sa.text("SELECT pg_notify(:channel, notice) FROM unnest(CAST(:notices AS text[])) AS notice")


def open_database(where: str | None) -> sa.Engine:
    """Opens and migrates a path, or an SQLite or PostgreSQL URL. None is the user's data folder."""
    if where and is_postgres(where):
        engine = _postgres(where)
    else:
        prepare_file(path_of(where))
        engine = _sqlite(path_of(where))
    try:
        _upgrade(engine)
    except (OSError, sa.exc.DBAPIError, BadInput, *SQLITE_ERRORS) as error:
        engine.dispose()
        raise unusable(name_of(engine), cause_of(error)) from None
    return engine


def prepare_file(path: Path) -> None:
    """Makes an SQLite file if there is none, and refuses one that can't be written."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            # It holds hands of cards and webhooks' addresses.
            path.touch(0o600)
    except OSError as error:
        raise unusable(path, cause_of(error)) from None
    if path.is_dir():
        raise unusable(path, "it is a folder")
    if cause := why_read_only(path):
        raise unusable(path, f"{cause}. Make it writable, or choose another --db")


def why_read_only(path: Path) -> str:
    """Why SQLite can't write the file, or those that it keeps beside it; empty if it can."""
    real = path.resolve()
    beside = {f"{real.name}{end}": Path(f"{real}{end}") for end in ("-wal", "-shm")}
    for name, place in {"it": real, "its folder": real.parent, **beside}.items():
        if place.exists() and not os.access(place, os.W_OK):
            return f"{name} is read-only"
    return ""


def check_exists(path: Path, advice: str) -> None:
    try:
        if not path.is_file():
            raise BadInput(f"{path}: there is no database here. {advice}")
    except OSError as error:
        raise unusable(path, cause_of(error)) from None


def unusable(name: Path | str, cause: str) -> BadInput:
    return BadInput(f"{name}: can't be used as the database: {cause}.")


def is_postgres(where: str | None) -> bool:
    return (where or "").lower().startswith(_POSTGRES)


def is_shared(db: sa.Engine | sa.Connection) -> bool:
    return db.dialect.name == "postgresql"


def name_of(engine: sa.Engine) -> str:
    """The database's path or URL, without a password, which a URL may hold in two places."""
    if not is_shared(engine):
        return str(engine.url.database)
    return engine.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def cause_of(error: Exception) -> str:
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    is_corrupt = getattr(cause, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
    if is_corrupt or isinstance(cause, UnicodeDecodeError):
        return DAMAGED
    return str(cause).partition("\n")[0].rstrip(".")


def path_of(where: str | None) -> Path:
    if where is None:
        return user_data_path("paddock", appauthor=False) / "paddock.db"
    scheme, is_url, rest = where.partition("://")
    if is_url and scheme != "sqlite":
        raise BadInput(f"A database is a file, or an sqlite:/// or postgresql:// URL, not a {scheme}:// URL.")
    if not is_url and re.match(r"postgres[\w+]*:|.*\b(host|dbname)=", where.strip(), re.IGNORECASE):
        raise BadInput(f"That looks like a PostgreSQL address, and not a file. {_FORM}")
    path = rest.removeprefix("/") if is_url else where
    if path in ("", ":memory:"):
        raise BadInput("--db needs a file: tables are always kept on disk.")
    return Path(path).expanduser().absolute()


@contextmanager
def transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    is_committing = False
    try:
        with engine.begin() as db:
            yield db
            is_committing = True
    except (sa.exc.DBAPIError, engine.dialect.loaded_dbapi.Error) as error:
        if is_committing and error.connection_invalidated:
            raise StorageFailure("The database went away as it was saving. Look whether it did.") from error
        # PostgreSQL's messages name its host and user, which are no business of a player's.
        drivers = getattr(error, "orig", error)
        cause = type(drivers).__name__ if is_shared(engine) else drivers
        raise StorageFailure(f"The database can't be used now ({cause}), so nothing was changed.") from error


def lock_subject(db: sa.Connection, subject: str) -> None:
    """Makes others that name this subject wait for the transaction's end. SQLite has one writer anyway."""
    if is_shared(db):
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtextextended(subject, 0))))


def announce(db: sa.Connection, notices: Sequence[str]) -> None:
    """Sends notices, which other processes hear if the transaction commits."""
    if notices and is_shared(db):
        db.execute(_NOTIFY, {"channel": CHANNEL, "notices": list(notices)})


def _sqlite(path: Path) -> sa.Engine:
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), connect_args={"timeout": 3})
    sa.event.listen(engine, "connect", _configure)
    # A listener for "begin" would do the same, but would have every statement look for listeners.
    engine.dialect.do_begin = lambda connection: connection.execute("BEGIN")  # type: ignore[method-assign, assignment]
    return engine


def _configure(connection: Any, _: object) -> None:
    # The driver's own transactions leave out DDL, and a migration must happen whole or not at all.
    connection.isolation_level = None
    make_durable(connection)
    connection.execute("PRAGMA foreign_keys = ON")


def make_durable(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")


def _postgres(where: str) -> sa.Engine:
    require("postgres", "PostgreSQL", "psycopg")
    from paddock.tables.storage.postgres import engine_for

    try:
        return engine_for(sa.make_url(where))
    except (sa.exc.ArgumentError, ValueError):
        raise BadInput(f"That URL can't be read. {_FORM}") from None


def _upgrade(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "paddock.tables.storage:migrations")
    with engine.begin() as connection:
        if is_shared(engine):
            # Servers that start together wait for the first to migrate, however long it takes.
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            lock_subject(connection, "paddock's schema")
        found = set(sa.inspect(connection).get_table_names())
        if found and "alembic_version" not in found:
            raise BadInput("it holds another program's tables")
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise BadInput("a newer Paddock, or another program, made it") from None
        if is_shared(engine):
            from paddock.tables.storage.postgres import PRESENCE

            connection.exec_driver_sql(PRESENCE)
            return
    # Only now, so that a file that isn't ours is left exactly as it was.
    raw = engine.raw_connection()
    raw.cursor().execute("PRAGMA journal_mode = WAL")
    raw.close()
