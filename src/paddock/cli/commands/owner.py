"""`paddock owner`, which works beside a running server."""

from paddock.cli import output
from paddock.cli.commands.serve import Database
from paddock.support.errors import BadInput


def owner(db: Database = None) -> None:
    """Print a link that makes one browser the server's owner."""
    from paddock.tables.errors import StorageFailure
    from paddock.tables.storage import ownership
    from paddock.tables.storage.database import check_exists, is_postgres, open_database, path_of

    if not is_postgres(db):
        check_exists(path_of(db), "Start the server first, or give its --db.")
    engine = open_database(db)
    try:
        output.say(ownership.link(engine, ownership.address(engine)))
    except StorageFailure as error:
        raise BadInput(str(error)) from None
    finally:
        engine.dispose()
