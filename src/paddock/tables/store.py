"""Tables in the database. Each method is one transaction, and blocks."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from hashlib import sha256
from typing import Any, NamedTuple

import sqlalchemy as sa

from paddock.engine.drafts import Move, Sitting
from paddock.engine.errors import BadInput, IllegalAction
from paddock.engine.setups import Setup, open_setup, setup_of
from paddock.engine.state import State
from paddock.tables.errors import Damaged, NoSuchTable, Stale, StorageFailure
from paddock.tables.schema import boxes, moves, seats, tables
from paddock.tables.seats import Seat
from paddock.tables.table import Challenge, Table

logger = logging.getLogger(__name__)


class Listing(NamedTuple):
    """What the home page says of a table, without opening its game."""

    id: str
    game: str
    names: list[str]
    open_seats: int
    my_turn: bool
    updated: float


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def close(self) -> None:
        self._engine.dispose()

    def add(self, table: Table) -> None:
        setup = setup_of(table.game)
        box = sha256(setup.box.encode()).hexdigest()
        with self._transaction() as db:
            # Writing first makes SQLite wait for a lock, where a read and then a write would fail at once.
            absent = ~sa.exists().where(boxes.c.hash == box)
            row = sa.select(sa.literal(box), sa.literal(setup.box)).where(absent)
            db.execute(boxes.insert().from_select(["hash", "document"], row))
            fixed = {"id": table.id, "game": setup.game, "options": setup.options, "box": box}
            challenge = {"challenge": table.challenge and table.challenge._asdict()}
            db.execute(tables.insert(), fixed | challenge | _table_row(table) | _snapshot_row(table))
            db.execute(seats.insert(), [row | {"table_id": table.id} for row in _seat_rows(table)])
            _add_moves(db, table, 0)

    def replace(self, old: Table, new: Table) -> None:
        """Raises Stale if another process has changed the table since `old`."""
        row = _table_row(new) | ({} if new.sitting.state is old.sitting.state else _snapshot_row(new))
        with self._transaction() as db:
            current = (tables.c.id == old.id) & (tables.c.version == old.version)
            if not db.execute(tables.update().where(current), row).rowcount:
                raise Stale("The table has changed, so nothing was done. Please try again.")
            for before, after in zip(_seat_rows(old), _seat_rows(new), strict=True):
                if before != after:
                    mine = (seats.c.table_id == new.id) & (seats.c.seat == after["seat"])
                    db.execute(seats.update().where(mine), after)
            _add_moves(db, new, len(old.moves))

    def load(self, table_id: str, known: Table | None = None) -> Table:
        """The stored table, or `known` itself if that is still current."""
        with self._transaction() as db:
            version = db.scalar(sa.select(tables.c.version).where(tables.c.id == table_id))
            if version is None:
                raise NoSuchTable
            if known is not None and known.version == version:
                return known
            try:
                return _read(db, table_id)
            except (ValueError, TypeError) as error:
                cause = error if isinstance(error, BadInput) else "Its data is damaged."
                raise Damaged(f"This table can't be opened. {cause}") from error

    def invited_to(self, invitation: str) -> str:
        with self._transaction() as db:
            table_id = db.scalar(sa.select(tables.c.id).where(tables.c.invitation == invitation))
        if table_id is None:
            raise NoSuchTable
        return str(table_id)

    def waiting_for_bots(self) -> list[str]:
        with self._transaction() as db:
            return list(db.scalars(sa.select(tables.c.id).where(tables.c.bot_to_act)))

    def unfinished(self, holder: str) -> list[Listing]:
        """The holder's tables, latest first."""
        mine = sa.select(seats.c.table_id).where(seats.c.holder == holder)
        columns = (seats.c.name, seats.c.bot, seats.c.holder, seats.c.to_act)
        query = (
            sa.select(tables.c.id, tables.c.game, tables.c.updated, *columns)
            .join(seats)
            .where(tables.c.id.in_(mine), ~tables.c.over)
            .order_by(tables.c.updated.desc(), seats.c.seat)
        )
        by_table: dict[str, list[Any]] = {}
        with self._transaction() as db:
            for row in db.execute(query):
                by_table.setdefault(row.id, []).append(row)
        return [
            Listing(
                id=table_id,
                game=rows[0].game,
                names=[row.name for row in rows if row.name],
                open_seats=sum(not (row.bot or row.holder) for row in rows),
                my_turn=any(row.to_act and row.holder == holder for row in rows),
                updated=rows[0].updated,
            )
            for table_id, rows in by_table.items()
        ]

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as db:
                yield db
        except sa.exc.DBAPIError as error:
            raise StorageFailure(
                f"The database can't be used now ({error.orig}), so nothing was changed."
            ) from error


def _table_row(table: Table) -> dict[str, Any]:
    return {
        "host": table.host,
        "invitation": table.invitation,
        "rematch": table.rematch,
        "version": table.version,
        "bot_to_act": bool(table.bots_to_act()),
        "updated": time.time(),
    }


def _snapshot_row(table: Table) -> dict[str, Any]:
    return {"snapshot": table.sitting.state.to_json(), "over": table.is_over}


def _seat_rows(table: Table) -> list[dict[str, Any]]:
    acting, strokes = table.to_act(), table.sitting.strokes
    return [
        asdict(seat) | {"seat": number, "draft": strokes.get(number, ()), "to_act": number in acting}
        for number, seat in enumerate(table.seats)
    ]


def _add_moves(db: sa.Connection, table: Table, first: int) -> None:
    rows = [{"table_id": table.id, "number": n, **move} for n, move in enumerate(table.moves[first:], first)]
    if rows:
        db.execute(moves.insert(), rows)


def _read(db: sa.Connection, table_id: str) -> Table:
    row = db.execute(sa.select(tables, boxes.c.document).join(boxes).where(tables.c.id == table_id)).one()
    sitters = db.execute(seats.select().where(seats.c.table_id == table_id).order_by(seats.c.seat)).all()
    played = db.execute(moves.select().where(moves.c.table_id == table_id).order_by(moves.c.number))
    state = open_setup(Setup(row.game, row.options, row.document)).from_json(row.snapshot)
    return Table(
        id=row.id,
        invitation=row.invitation,
        host=row.host,
        seats=tuple(Seat(s.name, s.bot, s.holder, s.confirms, s.serial, s.standing) for s in sitters),
        sitting=_with_drafts(state, {s.seat: s.draft for s in sitters if s.draft}),
        moves=tuple(Move(seat=m.seat, action=m.action, outcomes=m.outcomes, events=m.events) for m in played),
        rematch=row.rematch,
        version=row.version,
        challenge=row.challenge and Challenge(**row.challenge),
    )


def _with_drafts(state: State, drafts: dict[int, list[list[str]]]) -> Sitting:
    strokes = {seat: tuple(map(tuple, draft)) for seat, draft in drafts.items()}
    for seat in drafts:
        try:
            Sitting(state, strokes).draft(seat)
        except IllegalAction as error:
            logger.warning("Seat %d starts its turn again, as the rules have changed: %s", seat, error)
            del strokes[seat]
    return Sitting(state, strokes)
