"""`paddock backup`, `paddock copy-db` and `paddock owner`, which work beside a running server."""

from pathlib import Path
from typing import Annotated

import typer

from paddock.cli import output
from paddock.cli.serve import Database
from paddock.engine.errors import BadInput
from paddock.engine.words import counted


def backup(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The new file to write.")], db: Database = None
) -> None:
    """Copy the database as it is at one moment, even while games go on."""
    from paddock.tables.backup import back_up
    from paddock.tables.database import is_postgres, path_of

    if is_postgres(db):
        raise BadInput("backup copies an SQLite file. For PostgreSQL, use its own pg_dump.")
    output.say(f"Copied {counted(back_up(path_of(db), path.expanduser()), 'table')} to {path}.")


def copy_db(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty database: postgresql://...")],
    db: Database = None,
) -> None:
    """Copy an SQLite database into PostgreSQL, with its tables, boxes, owners and settings."""
    from paddock.tables.database import is_postgres, path_of
    from paddock.tables.transfer import transfer

    if is_postgres(db) or not is_postgres(url):
        raise BadInput("copy-db copies from the SQLite file named by --db, into a postgresql:// URL.")
    tables, boxes = transfer(path_of(db), url)
    output.say(f"Copied {counted(tables, 'table')} and {counted(boxes, 'saved box', 'saved boxes')}.")


def owner(db: Database = None) -> None:
    """Print a link that makes one browser the server's owner."""
    from paddock.tables import ownership
    from paddock.tables.database import check_exists, is_postgres, open_database, path_of
    from paddock.tables.errors import StorageFailure

    if not is_postgres(db):
        check_exists(path_of(db), "Start the server first, or give its --db.")
    engine = open_database(db)
    try:
        output.say(ownership.link(engine, ownership.address(engine)))
    except StorageFailure as error:
        raise BadInput(str(error)) from None
    finally:
        engine.dispose()
