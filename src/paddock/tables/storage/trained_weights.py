"""The weights that have been trained on saved boxes. Each function is one transaction, and blocks."""

import time
from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import owners, saved_boxes, trained_weights

# A box keeps weights for so many versions of its values, for the tables that still play those.
KEPT_VERSIONS: Final = 5


class Trained(NamedTuple):
    """A weights file's text, and the digest of the values that it is for."""

    digest: str
    document: str


def for_table(engine: sa.Engine, digest: str, host: str | None) -> str:
    """The weights that the host has for a box with these values, or else the server's owner; or nothing."""
    owner = sa.select(owners.c.hash).where(owners.c.expires.is_(None))
    is_hosts = saved_boxes.c.holder == (host or "")
    found = (
        sa.select(trained_weights.c.document)
        .join(saved_boxes)
        .where(trained_weights.c.digest == digest, is_hosts | saved_boxes.c.holder.in_(owner))
        .order_by(is_hosts.desc(), trained_weights.c.updated.desc())
        .limit(1)
    )
    with transaction(engine) as db:
        return db.scalar(found) or ""


def closest(engine: sa.Engine, box_id: str, digest: str) -> Trained | None:
    """A box's weights for these values, or else its latest."""
    found = (
        sa.select(trained_weights.c.digest, trained_weights.c.document)
        .where(trained_weights.c.box_id == box_id)
        .order_by((trained_weights.c.digest == digest).desc(), trained_weights.c.updated.desc())
    )
    with transaction(engine) as db:
        row = db.execute(found).first()
    return None if row is None else Trained(*row)


def save(engine: sa.Engine, box_id: str, trained: Trained) -> None:
    """Stores the weights, unless their box has been deleted meanwhile."""
    of_box = trained_weights.c.box_id == box_id
    with transaction(engine) as db:
        lock_subject(db, box_id)
        db.execute(trained_weights.delete().where(of_box, trained_weights.c.digest == trained.digest))
        box = sa.select(saved_boxes.c.id).where(saved_boxes.c.id == box_id).with_for_update()
        if db.scalar(box) is None:
            return
        db.execute(trained_weights.insert(), {"box_id": box_id, "updated": time.time(), **trained._asdict()})
        latest = sa.select(trained_weights.c.digest).where(of_box).order_by(trained_weights.c.updated.desc())
        older = list(db.scalars(latest))[KEPT_VERSIONS:]
        db.execute(trained_weights.delete().where(of_box, trained_weights.c.digest.in_(older)))


def forget(engine: sa.Engine, box_id: str) -> None:
    with transaction(engine) as db:
        db.execute(trained_weights.delete().where(trained_weights.c.box_id == box_id))
