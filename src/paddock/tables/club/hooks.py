"""What the club does within other transactions: as a table is stored or ends, and as players merge."""

import sqlalchemy as sa

from paddock.tables.club import daily, games, membership
from paddock.tables.model.table import Table


def table_added(db: sa.Connection, table: Table) -> None:
    if table.daily:
        daily.begin_try(db, table)


def table_ended(db: sa.Connection, table: Table) -> None:
    if table.daily:
        daily.end_try(db, table)
    elif table.club:
        games.record(db, table)


def players_merging(db: sa.Connection, kept: str, gone: str) -> None:
    """Settles the rows that would clash once `gone` is replaced by `kept`."""
    membership.settle_name(db, kept, gone)
    daily.keep_first_tries(db, [kept, gone])
    games.merge_players(db, kept, gone)
