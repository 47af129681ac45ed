"""The boxes that people have saved. Each function is one transaction, and blocks."""

import re
import time
from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.boxes.loading import shipped_boxes
from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.errors import NoSuchBox, TooMany
from paddock.tables.model.names import LONGEST_NAME, clean_name, free_name
from paddock.tables.model.seats import new_id
from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import owners, saved_boxes
from paddock.titles.registry import title_named

MOST_BOXES: Final = 20


class SavedBox(NamedTuple):
    id: str
    game: str
    name: str
    # The shipped box that it started from.
    base: str
    # Its last sound state, which tables play. The name in it may be an earlier one.
    document: str
    # The editor's newer state, while that has a fault.
    draft: str | None
    revision: int
    holder: str
    updated: float


def one(engine: sa.Engine, box_id: str) -> SavedBox:
    with transaction(engine) as db:
        return _one(db, box_id)


def offered_to(engine: sa.Engine, game: str, holder: str) -> list[SavedBox]:
    """The holder's own boxes and those of the server's owner, latest first."""
    owner = sa.select(owners.c.hash).where(owners.c.expires.is_(None))
    whose = (saved_boxes.c.holder == holder) | saved_boxes.c.holder.in_(owner)
    found = saved_boxes.select().where(saved_boxes.c.game == game, whose)
    with transaction(engine) as db:
        return [SavedBox(*row) for row in db.execute(found.order_by(saved_boxes.c.updated.desc()))]


def add(engine: sa.Engine, game: str, name: str, base: str, document: str, holder: str) -> SavedBox:
    """Saves a new box. A name that is taken gets a number."""
    stem, box_id = clean_name(name, ()), new_id()
    saved = SavedBox(box_id, game, box_id, base, document, None, 0, holder, time.time())
    with transaction(engine) as db:
        lock_subject(db, holder)
        # Writing first makes SQLite wait for a lock, where a read and then a write would fail at once.
        db.execute(saved_boxes.insert(), saved._asdict())
        others = _other_names(db, saved)
        if len(others) >= MOST_BOXES:
            raise TooMany(f"You can keep {MOST_BOXES} boxes of one game. Download one and delete it first.")
        name = _numbered(stem, others + shipped_boxes(title_named(game)))
        db.execute(_update(box_id).values(name=name))
    return saved._replace(name=name)


def hand_over(db: sa.Connection, givers: list[str], holder: str) -> int:
    """Within a transaction, gives the holder all boxes of the givers, however many. Returns their number."""
    lock_subject(db, holder)
    theirs = saved_boxes.select().where(saved_boxes.c.holder.in_(givers)).order_by(saved_boxes.c.updated)
    moved = [SavedBox(*row)._replace(holder=holder) for row in db.execute(theirs)]
    for saved in moved:
        name = _numbered(saved.name, _other_names(db, saved))
        db.execute(saved_boxes.update().where(saved_boxes.c.id == saved.id).values(holder=holder, name=name))
    return len(moved)


def _numbered(name: str, taken: list[str]) -> str:
    """The name, with a number if it is taken."""
    if free_name(name, taken) == name:
        return name
    return free_name(re.sub(r" \d\d?$", "", name)[: LONGEST_NAME - 3].rstrip(), taken, 2)


def save(engine: sa.Engine, box_id: str, revision: int, document: str, draft: str | None) -> bool:
    """Stores the next revision. Returns False if the box has gone or is past this one."""
    change = _update(box_id).values(document=document, draft=draft, revision=revision + 1)
    with transaction(engine) as db:
        return bool(db.execute(change.where(saved_boxes.c.revision == revision)).rowcount)


def rename(engine: sa.Engine, box_id: str, name: str) -> None:
    """Renames the box. Its revision stays, so an editor that is open can go on saving."""
    name = clean_name(name, ())
    with transaction(engine) as db:
        db.execute(_update(box_id))
        saved = _one(db, box_id)
        lock_subject(db, saved.holder)
        if free_name(name, _other_names(db, saved) + shipped_boxes(title_named(saved.game))) != name:
            raise BadInput(f"There is already a box called {quote(name)}. Please choose another name.")
        db.execute(_update(box_id).values(name=name))


def delete(engine: sa.Engine, box_id: str) -> None:
    with transaction(engine) as db:
        db.execute(saved_boxes.delete().where(saved_boxes.c.id == box_id))


def _one(db: sa.Connection, box_id: str) -> SavedBox:
    row = db.execute(saved_boxes.select().where(saved_boxes.c.id == box_id)).one_or_none()
    if row is None:
        raise NoSuchBox
    return SavedBox(*row)


def _update(box_id: str) -> sa.Update:
    return saved_boxes.update().where(saved_boxes.c.id == box_id).values(updated=time.time())


def _other_names(db: sa.Connection, saved: SavedBox) -> list[str]:
    beside = (saved_boxes.c.holder == saved.holder) & (saved_boxes.c.game == saved.game)
    return list(db.scalars(sa.select(saved_boxes.c.name).where(beside, saved_boxes.c.id != saved.id)))
