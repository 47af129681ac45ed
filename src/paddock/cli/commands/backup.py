"""`paddock backup`, which works beside a running server."""

from pathlib import Path
from typing import Annotated

import typer

from paddock.cli import output
from paddock.cli.commands.serve import Database
from paddock.support.errors import BadInput
from paddock.support.words import counted


def backup(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="The new file to write.")], db: Database = None
) -> None:
    """Copy the database as it is at one moment, even while games go on."""
    from paddock.tables.storage.backup import back_up
    from paddock.tables.storage.database import is_postgres, path_of

    if is_postgres(db):
        raise BadInput("backup copies an SQLite file. For PostgreSQL, use its own pg_dump.")
    output.say(f"Copied {counted(back_up(path_of(db), path.expanduser()), 'table')} to {path}.")
