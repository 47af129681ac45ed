"""Opens the database and brings it to today's schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

from paddock.engine.errors import BadInput
from paddock.tables.errors import StorageFailure


def open_database(where: str | None) -> sa.Engine:
    """`where` is a path or an SQLite URL; None is the user's data folder."""
    path = path_of(where)
    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), connect_args={"timeout": 3})
    sa.event.listen(engine, "connect", _configure)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds hands of cards and webhooks' addresses.
        if not path.exists():
            path.touch(0o600)
        _upgrade(engine)
    except (OSError, sa.exc.DBAPIError, BadInput) as error:
        engine.dispose()
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        raise BadInput(f"{path}: can't be used as the database: {cause}.") from None
    return engine


def path_of(where: str | None) -> Path:
    if where is None:
        return user_data_path("paddock", appauthor=False) / "paddock.db"
    scheme, is_url, rest = where.partition("://")
    if is_url and scheme != "sqlite":
        raise BadInput(f"--db takes a file's path or an sqlite:/// URL, not a {scheme}:// URL.")
    path = rest.removeprefix("/") if is_url else where
    if path in ("", ":memory:"):
        raise BadInput("--db needs a file: tables are always kept on disk.")
    return Path(path).expanduser().absolute()


@contextmanager
def transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    try:
        with engine.begin() as db:
            yield db
    except sa.exc.DBAPIError as error:
        raise StorageFailure(
            f"The database can't be used now ({error.orig}), so nothing was changed."
        ) from error


def _configure(connection: Any, _: object) -> None:
    # The driver's own transactions leave out DDL, and a migration must happen whole or not at all.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _upgrade(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "paddock.tables:migrations")
    with engine.begin() as connection:
        found = set(sa.inspect(connection).get_table_names())
        if found and "alembic_version" not in found:
            raise BadInput("it holds another program's tables")
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise BadInput("a newer Paddock, or another program, made it") from None
    # Only now, so that a file that isn't ours is left exactly as it was.
    raw = engine.raw_connection()
    raw.cursor().execute("PRAGMA journal_mode = WAL")
    raw.close()
