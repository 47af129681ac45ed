"""Gives all that one player has to another."""

from collections.abc import Collection
from typing import Any, Final

import sqlalchemy as sa

from paddock.engine.steps import NOBODY
from paddock.tables.club import hooks as club_hooks
from paddock.tables.storage import saved_boxes
from paddock.tables.storage.database import announce
from paddock.tables.storage.schema import metadata, remarks, seats, tables

PLAYER_COLUMNS: Final = [
    column for table in metadata.sorted_tables for column in table.columns if column.info.get("player")
]


def merge(db: sa.Connection, giver: str, taker: str) -> list[str]:
    """Leaves nothing under the giver's id. Returns the ids of the tables that have changed."""
    changed = mark_changed(db, tables.c.id.in_(seated(giver)) | (tables.c.host == giver))
    saved_boxes.hand_over(db, [giver], taker)
    club_hooks.players_merging(db, taker, giver)
    for column in PLAYER_COLUMNS:
        _drop_clashes(db, column, giver, taker)
        db.execute(column.table.update().where(column == giver).values({column: taker}))
    return changed


def seated(holder: str) -> sa.Select[Any]:
    return sa.select(seats.c.table_id).where(seats.c.holder == holder)


def mark_changed(db: sa.Connection, which: sa.ColumnElement[bool]) -> list[str]:
    """Raises these tables' versions, so that no process stores a move on its older copy."""
    # In the order in which moves lock them.
    ids = list(db.scalars(sa.select(tables.c.id).where(which).order_by(tables.c.id).with_for_update()))
    db.execute(tables.update().where(which).values(version=tables.c.version + 1))
    announce(db, ids)
    return ids


def tell_table(db: sa.Connection, table_id: str, text: str) -> None:
    """Adds a notice to the chat of a table that is marked as changed, however full the chat is."""
    said = db.scalar(sa.select(sa.func.count()).where(remarks.c.table_id == table_id))
    db.execute(remarks.insert(), {"table_id": table_id, "number": said, "seat": NOBODY, "text": text})


def _drop_clashes(db: sa.Connection, column: sa.Column[Any], giver: str, taker: str) -> None:
    """Where a player can have only one row, such as their name, the taker's stays."""
    table, theirs = column.table, column.table.alias()
    for key in _unique_keys(table):
        if column.name in key:
            same = [theirs.c[name] == table.c[name] for name in key if name != column.name]
            clashes = sa.exists().where(theirs.c[column.name] == taker, *same)
            db.execute(table.delete().where(column == giver, clashes))


def _unique_keys(table: sa.Table) -> list[Collection[str]]:
    kinds = (sa.PrimaryKeyConstraint, sa.UniqueConstraint)
    return [constraint.columns.keys() for constraint in table.constraints if isinstance(constraint, kinds)]
