"""The stored clock, which counts the seconds for which some server has run, and what is due by it."""

from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import clock, seats

SECONDS: Final = sa.select(clock.c.seconds)
_READING: Final = sa.select(clock.c.seconds, sa.select(sa.func.min(seats.c.due)).scalar_subquery())


class Reading(NamedTuple):
    seconds: float
    # When the first reminder or deadline is, or None if no turn is being timed.
    first_due: float | None


def read(engine: sa.Engine) -> Reading:
    with transaction(engine) as db:
        return Reading(*db.execute(_READING).one())


def advance(engine: sa.Engine, was: float, seconds: float) -> bool:
    """Sets the clock, unless another process has moved it on from `was`."""
    with transaction(engine) as db:
        return bool(db.execute(clock.update().where(clock.c.seconds == was).values(seconds=seconds)).rowcount)


def tables_due(engine: sa.Engine, now: float) -> list[str]:
    with transaction(engine) as db:
        return list(db.scalars(sa.select(seats.c.table_id).where(seats.c.due <= now).distinct()))
