"""What players have, in short: for whoever is about to join two, and for the owner's list."""

from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.people.merging import seated
from paddock.tables.storage.database import transaction
from paddock.tables.storage.listings import PAGE
from paddock.tables.storage.schema import players, saved_boxes, seats, tables

LONGEST_SEARCH: Final = 100


class Belongings(NamedTuple):
    holder: str
    # The player's own name, or else one that they have sat under.
    name: str
    tables: int
    boxes: int
    # When one of those last changed.
    updated: float


def of_player(engine: sa.Engine, holder: str) -> Belongings:
    with transaction(engine) as db:
        row = db.execute(_everyones(holder)).one_or_none()
    return Belongings(*row) if row else Belongings(holder, "", 0, 0, 0.0)


def search(engine: sa.Engine, text: str) -> list[Belongings]:
    """The latest players whose names have the text in them."""
    wanted = "".join(filter(str.isprintable, text[:LONGEST_SEARCH])).strip()
    everyone = _everyones().subquery()
    found = sa.select(everyone).where(everyone.c.name.icontains(wanted, autoescape=True))
    with transaction(engine) as db:
        return [Belongings(*row) for row in db.execute(found.order_by(everyone.c.updated.desc()).limit(PAGE))]


def unfinished_tables(engine: sa.Engine, holder: str) -> list[str]:
    with transaction(engine) as db:
        return list(db.scalars(sa.select(tables.c.id).where(tables.c.id.in_(seated(holder)), ~tables.c.over)))


def _everyones(only: str | None = None) -> sa.Select[str, str, int, int, float]:
    things = sa.union_all(
        sa.select(
            seats.c.holder, seats.c.name, seats.c.table_id, sa.null().label("box"), tables.c.updated
        ).join(tables),
        sa.select(saved_boxes.c.holder, sa.null(), sa.null(), saved_boxes.c.id, saved_boxes.c.updated),
        sa.select(players.c.id, sa.null(), sa.null(), sa.null(), sa.literal(0.0)),
    ).subquery()
    name = sa.func.coalesce(sa.func.nullif(players.c.name, ""), sa.func.min(things.c.name), "")
    return (
        sa.select(
            things.c.holder,
            name.label("name"),
            sa.func.count(things.c.table_id.distinct()).label("tables"),
            sa.func.count(things.c.box).label("boxes"),
            sa.func.max(things.c.updated).label("updated"),
        )
        .outerjoin(players, players.c.id == things.c.holder)
        .where(things.c.holder == only if only else things.c.holder.is_not(None))
        .group_by(things.c.holder, players.c.name)
    )
