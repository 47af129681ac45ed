"""`paddock copy-db`, which works beside a running server."""

from typing import Annotated

import typer

from paddock.cli import output
from paddock.cli.commands.serve import Database
from paddock.support.errors import BadInput
from paddock.support.words import counted


def copy_db(
    url: Annotated[str, typer.Argument(metavar="URL", help="An empty database: postgresql://...")],
    db: Database = None,
) -> None:
    """Copy an SQLite database into PostgreSQL, with its tables, boxes, owners and settings."""
    from paddock.tables.storage.database import is_postgres, path_of
    from paddock.tables.storage.transfer import transfer

    if is_postgres(db) or not is_postgres(url):
        raise BadInput("copy-db copies from the SQLite file named by --db, into a postgresql:// URL.")
    tables, boxes = transfer(path_of(db), url)
    output.say(f"Copied {counted(tables, 'table')} and {counted(boxes, 'saved box', 'saved boxes')}.")
