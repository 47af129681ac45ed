"""What the list of past games says of each. A game is opened for this once, when it is first listed."""

from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from paddock.tables.errors import Damaged, NoSuchTable, StorageFailure
from paddock.tables.model.results import Place, places
from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import summaries, tables
from paddock.tables.storage.store import Store


class Summary(NamedTuple):
    """`places` is empty for the record of a game that was not finished."""

    box: str
    places: list[Place]
    is_record: bool
    is_played_on: bool
    is_daily: bool


def stored(engine: sa.Engine, table_ids: list[str]) -> dict[str, Summary]:
    """The summaries that these tables have already."""
    with transaction(engine) as db:
        rows = db.execute(summaries.select().where(summaries.c.table_id.in_(table_ids))).all()
    return {
        table_id: Summary(**facts | {"places": [Place(*place) for place in facts["places"]]})
        for table_id, facts in rows
    }


def make(engine: sa.Engine, table_id: str) -> Summary | None:
    """Works out and stores a table's summary. None if the table can't be opened."""
    try:
        table = Store(engine).load(table_id)
    except (Damaged, NoSuchTable):
        return None
    results = places(table) if table.is_over else []
    summary = Summary(table.game.box.name, results, table.is_record, table.is_played_on, bool(table.daily))
    is_new = ~sa.exists().where(summaries.c.table_id == table_id)
    row = sa.select(tables.c.id, sa.literal(summary._asdict(), sa.JSON)).where(
        tables.c.id == table_id, is_new
    )
    # A full disk must not stop anyone from looking.
    with suppress(StorageFailure), transaction(engine) as db:
        lock_subject(db, f"summary {table_id}")
        db.execute(summaries.insert().from_select(["table_id", "summary"], row))
    return summary
