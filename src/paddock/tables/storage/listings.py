"""What can be said of stored tables without opening their games, and so of damaged ones too."""

import json
from functools import lru_cache
from typing import Any, Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.errors import NoSuchTable
from paddock.tables.model.pace import seconds_left
from paddock.tables.storage import clock
from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import IS_HIDDEN, IS_PLAYING, IS_UNFINISHED, boxes, moves, seats, tables
from paddock.titles.records.key_order import order_of
from paddock.titles.records.record import RECORD_FORMAT
from paddock.titles.registry import titles

PAGE: Final = 60
# With so many tables to list, it is quicker to look through everyone's latest than to sort all one's own.
MANY: Final = 200


class Listing(NamedTuple):
    id: str
    game: str
    names: list[str]
    open_seats: int
    my_turn: bool
    updated: float
    # It is over, or is a record.
    is_past: bool
    is_host: bool
    is_club: bool
    is_daily: bool
    pace: int | None = None
    # What remains of the holder's turn, or else of the turn that runs out first.
    seconds_left: float | None = None
    # These four are about the holder's own seats.
    is_seated: bool = False
    is_hidden: bool = False
    has_stand_in: bool = False
    has_resigned: bool = False


class _Sitter(NamedTuple):
    name: str
    bot: str | None
    holder: str | None
    to_act: bool
    turn_began: float | None
    is_hidden: bool
    resigned: int


def _latest(*which: sa.ColumnElement[bool]) -> sa.Select[Any]:
    columns = ("id", "game", "updated", "over", "is_record", "host", "options", "club", "daily", "pace")
    latest = sa.select(*(tables.c[name] for name in columns)).where(*which).order_by(tables.c.updated.desc())
    return latest.limit(PAGE).offset(sa.bindparam("skip"))


# Made once, since building a statement costs more than running it.
_SITS: Final = seats.c.holder == sa.bindparam("holder")
_HOSTS: Final = tables.c.host == sa.bindparam("holder")
_HERE: Final = seats.c.table_id == tables.c.id
_IS_PAST: Final = tables.c.over | tables.c.is_record
# All of the holder's seats at the table are hidden. Only one of several may have resigned.
_IS_HIDDEN: Final = tables.c.id.in_(sa.select(seats.c.table_id).where(_SITS, IS_HIDDEN)) & ~sa.exists().where(
    _HERE, _SITS, ~seats.c.is_hidden
)


class _OwnTables:
    """The statements for one list. `ids` finds at least its tables by index, and `which` narrows them."""

    def __init__(self, ids: "sa.CompoundSelect[Any]", which: sa.ColumnElement[bool]) -> None:
        self.count = sa.select(sa.func.count()).select_from(ids.limit(MANY).subquery())
        self.of_few = _latest(tables.c.id.in_(ids), which)
        # As a CASE, it tempts no planner away from the index of times.
        self.of_many = _latest(sa.case((_HOSTS | sa.exists().where(_HERE, _SITS), 1), else_=0) == 1, which)


_SEATED: Final = sa.select(seats.c.table_id).where(_SITS)
_HOSTED: Final = sa.select(tables.c.id).where(_HOSTS)
_PAST: Final = _OwnTables(sa.union_all(_SEATED, _HOSTED), _IS_PAST)
_UNFINISHED: Final = _OwnTables(
    sa.union_all(_SEATED.where(IS_PLAYING), _HOSTED.where(IS_UNFINISHED)), IS_UNFINISHED & ~_IS_HIDDEN
)
_HIDDEN: Final = _latest(_IS_HIDDEN, ~tables.c.over)
_COUNT_HIDDEN: Final = sa.select(sa.func.count()).where(_IS_HIDDEN, ~tables.c.over)
_EVERYONES: Final = _latest()
_ONE: Final = _latest(tables.c.id == sa.bindparam("at"))
_SITTERS: Final = (
    sa.select(seats.c.table_id, *(seats.c[name] for name in _Sitter._fields))
    .where(seats.c.table_id.in_(sa.bindparam("ids")))
    .order_by(seats.c.seat)
)


def held_by(engine: sa.Engine, holder: str, is_past: bool, skip: int = 0) -> list[Listing]:
    """A page of the tables that the holder hosts or sits at, latest first. Past ones are never hidden."""
    own = _PAST if is_past else _UNFINISHED
    with transaction(engine) as db:
        has_many = db.scalar(own.count, {"holder": holder}) == MANY
    return _listed(engine, holder, own.of_many if has_many else own.of_few, skip)


def hidden_by(engine: sa.Engine, holder: str, skip: int = 0) -> list[Listing]:
    """A page of the unfinished tables that the holder has hidden."""
    return _listed(engine, holder, _HIDDEN, skip)


def count_hidden(engine: sa.Engine, holder: str) -> int:
    with transaction(engine) as db:
        return db.scalar(_COUNT_HIDDEN, {"holder": holder}) or 0


def everyones(engine: sa.Engine, skip: int = 0) -> list[Listing]:
    return _listed(engine, "", _EVERYONES, skip)


def one(engine: sa.Engine, table_id: str, holder: str) -> Listing:
    if table_id.isprintable() and (found := _listed(engine, holder, _ONE, 0, at=table_id)):
        return found[0]
    raise NoSuchTable


def _listed(engine: sa.Engine, holder: str, latest: sa.Select[Any], skip: int, **more: str) -> list[Listing]:
    with transaction(engine) as db:
        found = db.execute(latest, {"holder": holder, "skip": skip, **more}).all()
        now = db.execute(clock.SECONDS).scalar_one()
        at: dict[str, list[_Sitter]] = {row.id: [] for row in found}
        for table_id, *seat in db.execute(_SITTERS, {"ids": list(at)}):
            at[table_id].append(_Sitter(*seat))
    return [
        Listing(
            id=row.id,
            game=row.game,
            names=[seat.name for seat in at[row.id] if seat.name] + _automata(row.game, row.options),
            open_seats=0 if row.is_record else sum(not (seat.bot or seat.holder) for seat in at[row.id]),
            my_turn=any(seat.to_act and seat.holder == holder and not seat.bot for seat in at[row.id]),
            updated=row.updated,
            is_past=row.over or row.is_record,
            is_host=row.host == holder,
            is_club=row.club is not None,
            is_daily=row.daily is not None,
            pace=row.pace,
            seconds_left=_seconds_left(at[row.id], holder, row.pace, now),
            **_own_part([seat for seat in at[row.id] if seat.holder == holder]),
        )
        for row in found
    ]


def _seconds_left(sitters: list[Any], holder: str, pace: int | None, now: float) -> float | None:
    timed = [seat for seat in sitters if seat.turn_began is not None and not seat.bot]
    own = [seat for seat in timed if seat.holder == holder]
    return seconds_left(min((seat.turn_began for seat in own or timed), default=None), pace, now)


def _own_part(own: list[Any]) -> dict[str, bool]:
    return {
        "is_seated": bool(own),
        "is_hidden": bool(own) and all(seat.is_hidden for seat in own),
        "has_stand_in": any(seat.bot and not seat.resigned for seat in own),
        "has_resigned": bool(own) and all(seat.resigned for seat in own),
    }


@lru_cache(maxsize=256)
def _automata(game: str, options: str) -> list[str]:
    automa = next((title.automa for title in titles() if title.name == game), None)
    try:
        return automa.names(json.loads(options)) if automa else []
    except (ValueError, TypeError, AttributeError):
        return []


def salvage(engine: sa.Engine, table_id: str) -> dict[str, Any]:
    """A damaged table in the shape of a record. Whatever is no longer JSON stays as the text that it is."""
    raw = (sa.cast(column, sa.Text).label(column.name) for column in (moves.c.outcomes, moves.c.events))
    played = sa.select(moves.c.seat, moves.c.action, *raw).where(moves.c.table_id == table_id)
    columns = (tables.c.game, tables.c.options, tables.c.snapshot, boxes.c.document)
    with transaction(engine) as db:
        row = db.execute(sa.select(*columns).outerjoin(boxes).where(tables.c.id == table_id)).one_or_none()
        if row is None:
            raise NoSuchTable
        names = db.scalars(sa.select(seats.c.name).where(seats.c.table_id == table_id).order_by(seats.c.seat))
        record = {
            "format": RECORD_FORMAT,
            "game": row.game,
            "options": _parsed(row.options),
            "names": list(names),
            "box": _parsed(row.document),
            "steps": [
                {
                    "seat": m.seat,
                    "action": m.action,
                    "outcomes": _parsed(m.outcomes),
                    "events": _parsed(m.events),
                }
                for m in db.execute(played.order_by(moves.c.number))
            ],
            "snapshot": _parsed(row.snapshot),
            "stand_in_steps": sorted(
                db.scalars(sa.select(moves.c.number).where(moves.c.table_id == table_id, moves.c.by_stand_in))
            ),
        }
    return record | {"order": order_of(record["box"], record["steps"])}


def _parsed(text: str | bytes | None) -> Any:
    try:
        return json.loads(text or "null")
    except (ValueError, RecursionError):
        return text.decode(errors="replace") if isinstance(text, bytes) else text
