"""Someone's best scores, from the finished games that they played themselves, in one seat."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final, NamedTuple

import sqlalchemy as sa

from paddock.engine.game import Game
from paddock.support.words import counted
from paddock.tables.errors import StorageFailure
from paddock.tables.model.results import places_in
from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import IS_UNSETTLED, boxes, moves, seats, tables
from paddock.titles.game_spec import GameSpec, open_spec

logger = logging.getLogger(__name__)
# Moves wait for the database meanwhile, so a long history is taken up over several visits.
SETTLED_AT_ONCE: Final = 20
# A game is still the player's own if a stand-in made up to this share of their moves.
MOST_STOOD_IN: Final = 0.25


class Best(NamedTuple):
    """The best of the games with one setting and one `digest` of a box's values, whatever its name.

    `trial` is the scenario or the like, if there was one. `host` is that of the best game's table.
    """

    game: str
    digest: str
    setting: str
    trial: str
    has_rivals: bool
    score: int
    table_id: str
    host: str | None
    played: int
    won: int


def _finished(*columns: sa.ColumnElement[Any]) -> sa.Select[Any]:
    """Selects the finished games in which the holder had one seat: of several, none is surely theirs."""
    other = seats.alias()
    same = (other.c.table_id == seats.c.table_id, other.c.holder == seats.c.holder)
    has_more = sa.exists().where(*same, other.c.seat != seats.c.seat)
    found = sa.select(tables.c.id, tables.c.game, *columns).select_from(seats.join(tables).join(boxes))
    return found.where(_SITS, ~has_more).order_by(tables.c.updated.desc())


# Made once, since building a statement costs more than running it.
_SITS: Final = seats.c.holder == sa.bindparam("holder")
_OWN_MOVES: Final = (moves.c.table_id == seats.c.table_id, moves.c.seat == seats.c.seat)
_UNSETTLED: Final = (
    _finished(seats.c.seat, seats.c.bot, seats.c.resigned, seats.c.stood_in, tables.c.is_played_on)
    .add_columns(sa.select(sa.func.count()).where(*_OWN_MOVES).scalar_subquery().label("made"))
    .add_columns(tables.c.options, tables.c.snapshot, boxes.c.document)
    .where(IS_UNSETTLED)
    .limit(sa.bindparam("most"))
)
_SETTLED: Final = _finished(seats.c.result).where(seats.c.is_over, seats.c.result.is_not(None))
_HISTORY: Final = sa.select(
    sa.select(sa.func.aggregate_strings(seats.c.table_id, " "))
    .where(_SITS, seats.c.is_over)
    .scalar_subquery(),
    sa.select(sa.func.count()).where(_SITS, IS_UNSETTLED).scalar_subquery(),
)
_HOSTS: Final = sa.select(tables.c.id, tables.c.host).where(tables.c.id.in_(sa.bindparam("ids")))


def bests_of(engine: sa.Engine, holder: str) -> list[Best]:
    """The holder's bests, with the setting that was last played first."""
    with suppress(StorageFailure):
        _settle(engine, holder)
    with transaction(engine) as db:
        history = hash(tuple(db.execute(_HISTORY, {"holder": holder}).one()))
    bests = _bests(engine, holder, history)
    if not bests:
        return []
    # A host's id changes when that player adds or drops a device.
    with transaction(engine) as db:
        hosts = {row.id: row.host for row in db.execute(_HOSTS, {"ids": [it.table_id for it in bests]})}
    return [best._replace(host=hosts.get(best.table_id)) for best in bests]


@lru_cache(maxsize=256)
def _bests(engine: sa.Engine, holder: str, history: int) -> list[Best]:
    """A result never changes, so these hold until the `history` of finished and settled seats does."""
    with transaction(engine) as db:
        rows = db.execute(_SETTLED, {"holder": holder}).all()
    alike: dict[tuple[str, str, str, str, bool], list[Any]] = {}
    for row in rows:
        if it := row.result:
            kind = (row.game, it["digest"], it["setting"], it["trial"], it["has_rivals"])
            alike.setdefault(kind, []).append(row)
    found = []
    for kind, games in alike.items():
        # A game that was resigned, or ended early, counts as won or lost but has no score.
        scored = [row for row in games if row.result["score"] is not None]
        if not scored:
            continue
        top = max(scored, key=lambda row: row.result["score"])
        won = sum(row.result["has_won"] for row in games)
        found.append(Best(*kind, top.result["score"], top.id, None, len(games), won))
    return found


def _settle(engine: sa.Engine, holder: str) -> None:
    """Works out and stores the results that are asked for the first time."""
    with transaction(engine) as db:
        rows = db.execute(_UNSETTLED, {"holder": holder, "most": SETTLED_AT_ONCE}).all()
    for row in rows:
        with transaction(engine) as db:
            all_seats = sa.select(seats.c.resigned).where(seats.c.table_id == row.id).order_by(seats.c.seat)
            resignations = db.scalars(all_seats).all()
        # An empty result counts for nothing: it was not earned, or its game can't be opened.
        result = _result(row, resignations) if _is_earned(row) else {}
        with transaction(engine) as db:
            at = (seats.c.table_id == row.id, seats.c.seat == row.seat)
            db.execute(seats.update().where(*at).values(result=result))
    if rows:
        # A rematch that was deleted and played again has its old id, and so an old `history`.
        _bests.cache_clear()


def _is_earned(row: Any) -> bool:
    """Whether the result is the player's own. Playing on never is: a last roll could be tried again."""
    has_played_it = not row.bot and row.stood_in <= MOST_STOOD_IN * row.made
    return not row.is_played_on and (has_played_it or row.resigned > 0)


def _result(row: Any, resignations: Sequence[int]) -> dict[str, Any]:
    try:
        game = open_spec(GameSpec(row.game, row.options, row.document))
        state = game.from_json(row.snapshot)
        place = places_in(state, resignations)[row.seat]
    except Exception as error:
        logger.warning("Table %s is left out of personal bests: %s", row.id, error)
        return {}
    return {
        "digest": game.box.digest,
        "setting": setting_of(game),
        "trial": str(game.options.get(game.title.trials, "")),
        "has_rivals": game.players > 1,
        "score": place.score if state.is_over and not place.has_resigned else None,
        "has_won": place.has_won,
    }


def setting_of(game: Game) -> str:
    words = ["Solo" if game.players == 1 else counted(game.players, "player")]
    for option in game.title.options(game.box):
        value = game.options.get(option.name, option.default)
        if option.name == game.title.trials and option.name in game.options:
            return option.choices[value]
        if value != option.default:
            words.append(f"{option.label}: {option.choices[value]}")
    return " · ".join(words)
