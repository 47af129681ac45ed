"""Tables in the database. Each method is one transaction, and blocks."""

import logging
import time
from collections.abc import Sequence
from dataclasses import fields
from hashlib import sha256
from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.engine.errors import IllegalAction
from paddock.engine.events import Event
from paddock.engine.migrations import migrate_steps
from paddock.engine.state import State
from paddock.engine.undo import DraftedGame, Move
from paddock.support.errors import BadInput
from paddock.tables.club import hooks as club_hooks
from paddock.tables.errors import Damaged, NoSuchTable, Overtaken
from paddock.tables.model.pace import next_due
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Challenge, Remark, Table
from paddock.tables.notices import news, outbox
from paddock.tables.storage.database import announce, lock_subject, transaction
from paddock.tables.storage.prepared import Row, write
from paddock.tables.storage.schema import boxes, moves, remarks, seats, tables
from paddock.titles.game_spec import GameSpec, open_spec, spec_of
from paddock.titles.lessons import Lesson

logger = logging.getLogger(__name__)
_SEAT_FIELDS: Final = [field.name for field in fields(Seat)]

# Made once, since building a statement costs more than running it.
_UPDATE_TABLE: Final = tables.update().where(
    tables.c.id == sa.bindparam("at"),
    tables.c.version == sa.bindparam("was"),
    tables.c.invitation == sa.bindparam("invited"),
)
_UPDATE_SEAT: Final = seats.update().where(
    seats.c.table_id == sa.bindparam("at"), seats.c.seat == sa.bindparam("number")
)
# An id can come back after its table was deleted, as a rematch's does. The invitation tells the two apart.
_VERSION: Final = sa.select(tables.c.version, tables.c.invitation).where(tables.c.id == sa.bindparam("at"))
_ADD_SEATS: Final = seats.insert()
_ADD_MOVES: Final = moves.insert()
_ADD_REMARKS: Final = remarks.insert()


class Change(NamedTuple):
    """The rows that make one table into its next version."""

    table: Row
    seats: list[Row]
    moves: list[Row]
    remarks: list[Row]
    notices: list[outbox.Notice]
    # The table, if this change ends its game.
    ended: Table | None

    @staticmethod
    def between(old: Table, new: Table) -> "Change":
        snapshot = {} if new.drafted.state is old.drafted.state else _snapshot_row(new)
        lesson = {} if new.lesson is old.lesson else _lesson_row(new)
        pairs = enumerate(zip(_seat_rows(old), _seat_rows(new), strict=True))
        # Opening a table may have dropped a stored draft, or have changed whose turn it is.
        seat_rows = [
            _changed(before, after, "draft", "to_act") | {"at": new.id, "number": seat}
            for seat, (before, after) in pairs
            if before != after
        ]
        return Change(
            {"at": old.id, "was": old.version, "invited": old.invitation}
            | _changed(_table_row(old), _table_row(new), "version", "updated")
            | snapshot
            | lesson,
            seat_rows,
            _move_rows(new, len(old.moves)),
            _remark_rows(new, len(old.chat)),
            news.of_change(old, new),
            new if new.is_over and not old.is_over else None,
        )


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine

    def close(self) -> None:
        self.engine.dispose()

    def add(self, table: Table) -> bool:
        """Stores a new table, unless its id is taken."""
        setup = spec_of(table.game)
        box = sha256(setup.box.encode()).hexdigest()
        with transaction(self.engine) as db:
            lock_subject(db, box)
            # Writing first makes SQLite wait for a lock, where a read and then a write would fail at once.
            absent = ~sa.exists().where(boxes.c.hash == box)
            row = sa.select(sa.literal(box), sa.literal(setup.box)).where(absent)
            db.execute(boxes.insert().from_select(["hash", "document"], row))
            # Two requests for the same table have the same box, so the second has waited for the first.
            if db.scalar(_VERSION, {"at": table.id}) is not None:
                db.rollback()
                return False
            fixed = {"id": table.id, "game": setup.game, "options": setup.options, "box": box}
            kind = {
                "challenge": table.challenge and table.challenge._asdict(),
                "is_record": table.is_record,
                "is_played_on": table.is_played_on,
                "club": table.club,
                "daily": table.daily,
            }
            changing = _table_row(table) | _snapshot_row(table) | _lesson_row(table)
            db.execute(tables.insert(), fixed | kind | changing)
            seat_rows = [row | {"table_id": table.id, "seat": n} for n, row in enumerate(_seat_rows(table))]
            write(db, _ADD_SEATS, seat_rows)
            write(db, _ADD_MOVES, _move_rows(table, 0))
            write(db, _ADD_REMARKS, _remark_rows(table, 0))
            outbox.add_all(db, news.of_new_table(table))
            club_hooks.table_added(db, table)
        return True

    def apply(self, changes: Sequence[Change]) -> list[Overtaken | None]:
        """Stores changes in one commit. One is refused if another process has changed its table."""
        with transaction(self.engine) as db:
            # Every process locks rows in the same order, so that none waits for another in a circle.
            ordered = sorted(changes, key=lambda change: change.table["at"])
            made = [change for change in ordered if write(db, _UPDATE_TABLE, [change.table])]
            write(db, _UPDATE_SEAT, [row for change in made for row in change.seats])
            write(db, _ADD_MOVES, [row for change in made for row in change.moves])
            write(db, _ADD_REMARKS, [row for change in made for row in change.remarks])
            outbox.add_all(db, [notice for change in made for notice in change.notices])
            for change in made:
                if change.ended:
                    club_hooks.table_ended(db, change.ended)
            announce(db, [f"{change.table['at']} {change.table['version']}" for change in made])
        are_made = set(map(id, made))
        return [None if id(change) in are_made else Overtaken() for change in changes]

    def load(self, table_id: str, known: Table | None = None) -> Table:
        """The stored table, or `known` itself if that is still current."""
        with transaction(self.engine) as db:
            stored = db.execute(_VERSION, {"at": table_id}).first() if table_id.isprintable() else None
            if stored is None:
                raise NoSuchTable
            if known is not None and known.invitation != stored.invitation:
                known = None
            if known is not None and known.version == stored.version:
                return known
            try:
                return _checked(_read(db, table_id, known))
            except (sa.exc.DBAPIError, NoSuchTable):
                raise
            except Exception as error:
                cause = error if isinstance(error, BadInput) else "Its data is damaged."
                raise Damaged(f"This table can't be opened. {cause}") from error

    def delete(self, table_id: str) -> None:
        """Deletes the table, and its box if no other table uses that."""
        with transaction(self.engine) as db:
            db.execute(
                tables.update()
                .where(tables.c.rematch == table_id)
                .values(rematch=None, version=tables.c.version + 1)
            )
            box = db.scalar(tables.delete().where(tables.c.id == table_id).returning(tables.c.box))
            lock_subject(db, str(box))
            announce(db, [table_id])
            db.execute(boxes.delete().where(boxes.c.hash == box, ~sa.exists().where(tables.c.box == box)))

    def invited_to(self, invitation: str) -> str:
        invited = sa.select(tables.c.id).where(tables.c.invitation == invitation)
        with transaction(self.engine) as db:
            table_id = db.scalar(invited) if invitation.isprintable() else None
        if table_id is None:
            raise NoSuchTable
        return str(table_id)

    def waiting_for_bots(self) -> list[str]:
        with transaction(self.engine) as db:
            return list(db.scalars(sa.select(tables.c.id).where(tables.c.bot_to_act)))


def _changed(before: Row, after: Row, *always: str) -> Row:
    """Leaves out the columns that stay as they are, since SQLite would write their indexes again."""
    return {name: value for name, value in after.items() if value != before[name] or name in always}


def _table_row(table: Table) -> Row:
    return {
        "host": table.host,
        "invitation": table.invitation,
        "rematch": table.rematch,
        "has_hints": table.has_hints,
        "pace": table.pace,
        "version": table.version,
        "over": table.is_over,
        "bot_to_act": bool(table.bots_to_act()),
        "updated": time.time(),
    }


def _snapshot_row(table: Table) -> Row:
    return {"snapshot": table.drafted.state.to_json()}


def _lesson_row(table: Table) -> Row:
    """A copy of the lesson, so that a new Paddock's can't part from the luck that the table has stored."""
    return {"lesson": table.lesson and table.lesson.model_dump(exclude_defaults=True)}


def _seat_rows(table: Table) -> list[Row]:
    acting, strokes = table.to_act(), table.drafted.strokes
    return [
        vars(seat)
        | {"draft": strokes.get(number, ()), "to_act": number in acting, "due": next_due(seat, table.pace)}
        | {"is_over": table.is_over}
        for number, seat in enumerate(table.seats)
    ]


def _move_rows(table: Table, first: int) -> list[Row]:
    return [
        {"table_id": table.id, "number": number, "by_stand_in": number in table.stand_in_moves, **move}
        for number, move in enumerate(table.moves[first:], first)
    ]


def _remark_rows(table: Table, first: int) -> list[Row]:
    return [
        {"table_id": table.id, "number": n, **r._asdict()} for n, r in enumerate(table.chat[first:], first)
    ]


def _read(db: sa.Connection, table_id: str, known: Table | None) -> Table:
    # A change begins at this row, so while it is locked the others stay as they are.
    whole = sa.select(tables, boxes.c.document).outerjoin(boxes).where(tables.c.id == table_id)
    row = db.execute(whole.with_for_update(read=True, of=tables)).one_or_none()
    if row is None:
        raise NoSuchTable
    seat_rows = db.execute(seats.select().where(seats.c.table_id == table_id).order_by(seats.c.seat)).all()
    said = db.execute(remarks.select().where(remarks.c.table_id == table_id).order_by(remarks.c.number))
    state = open_spec(GameSpec(row.game, row.options, row.document)).from_json(row.snapshot)
    made, stand_in_moves = _moves(
        db, table_id, state, known if known and known.version < row.version else None
    )
    return Table(
        id=row.id,
        invitation=row.invitation,
        host=row.host,
        seats=tuple(Seat(*(getattr(s, name) for name in _SEAT_FIELDS)) for s in seat_rows),
        drafted=_with_drafts(state, {s.seat: s.draft for s in seat_rows if s.draft}),
        moves=made,
        rematch=row.rematch,
        version=row.version,
        challenge=row.challenge and Challenge(**row.challenge),
        chat=tuple(Remark(remark.seat, remark.text) for remark in said),
        is_record=row.is_record,
        has_hints=row.has_hints,
        lesson=row.lesson and Lesson.model_validate(row.lesson),
        is_played_on=row.is_played_on,
        club=row.club,
        daily=row.daily,
        pace=row.pace,
        stand_in_moves=stand_in_moves,
    )


def _moves(
    db: sa.Connection, table_id: str, state: State, known: Table | None
) -> tuple[tuple[Move, ...], frozenset[int]]:
    """The table's moves, and which were stand-ins'. They are only added, so the `known` aren't read again."""
    earlier, marked = (known.moves, known.stand_in_moves) if known else ((), frozenset[int]())
    later = moves.select().where(moves.c.table_id == table_id, moves.c.number >= len(earlier))
    rows = db.execute(later.order_by(moves.c.number)).all()
    stored = [Move(seat=m.seat, action=m.action, outcomes=m.outcomes, events=m.events) for m in rows]
    return (*earlier, *migrate_steps(state, stored)), marked.union(m.number for m in rows if m.by_stand_in)


def _checked(table: Table) -> Table:
    """Refuses a table with lost or misshapen rows, which would otherwise fail in a page or a move."""
    if len(table.seats) != table.game.sitters or not table.moves:
        raise BadInput("Some of its seats or moves are missing.")
    if any(event.keys() != Event.__required_keys__ for move in table.moves for event in move["events"]):
        raise BadInput("Its log is damaged.")
    if any(len(answer) != 2 for seat in table.seats for answer in seat.standing.values()):
        raise BadInput("Its standing answers are damaged.")
    return table


def _with_drafts(state: State, drafts: dict[int, list[list[str]]]) -> DraftedGame:
    strokes = {seat: tuple(map(tuple, draft)) for seat, draft in drafts.items()}
    for seat in drafts:
        try:
            DraftedGame(state, strokes).draft(seat)
        except IllegalAction as error:
            logger.warning("Seat %d starts its turn again, as the rules have changed: %s", seat, error)
            del strokes[seat]
    return DraftedGame(state, strokes)
