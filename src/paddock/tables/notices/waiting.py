"""The other tables at which it is a player's turn."""

import sqlalchemy as sa

from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import IS_PLAYING, seats, tables


def tables_for(engine: sa.Engine, holder: str, but: str) -> list[str]:
    """Their ids: by the quickest pace, then with people before bots, then by the longest wait."""
    rivals = seats.alias("rivals")
    has_people = sa.exists().where(rivals.c.table_id == tables.c.id, rivals.c.holder != holder)
    awaited = sa.select(seats.c.table_id).where(
        seats.c.holder == holder, IS_PLAYING, seats.c.to_act, seats.c.bot.is_(None), ~seats.c.is_hidden
    )
    theirs = sa.select(tables.c.id).where(tables.c.id.in_(awaited))
    pressing = theirs.order_by(tables.c.pace.nulls_last(), has_people.desc(), tables.c.updated)
    with transaction(engine) as db:
        return [table_id for table_id in db.scalars(pressing) if table_id != but]
