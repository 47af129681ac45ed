"""The club's finished games. Each is stored with the move that ends it, and outlives its table."""

import time
from typing import Final, NamedTuple

import sqlalchemy as sa

from paddock.tables.club import ladder, membership, rated
from paddock.tables.model.results import places
from paddock.tables.model.table import Table
from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import club_games, club_places, members, players, tables

PAGE: Final = 20
FORMER_MEMBER: Final = "A former member"
_LOCK: Final = "the club's games"


class Finisher(NamedTuple):
    """One line of a game's result. `gain` is what it added to a rating."""

    name: str
    score: int
    place: int
    has_won: bool
    has_resigned: bool
    gain: int | None = None


class ClubGame(NamedTuple):
    """`table_id` is None once the table is deleted, or if it would name somebody who is not a member."""

    number: int
    game: str
    box: str
    ended: float
    why_unrated: str
    table_id: str | None
    finishers: list[Finisher]


def record(db: sa.Connection, table: Table) -> None:
    """Keeps a club table's result, and moves the ladder if it is rated."""
    lock_subject(db, _LOCK)
    game = table.game
    holders = [seat.holder for seat in table.seats] + [None] * len(game.automata)
    people = [holder for holder in holders if holder]
    in_club = membership.members_among(db, people)
    table = rated.with_deserters_resigned(table, in_club)
    results, why_unrated = places(table), rated.why_unrated(table, in_club)
    number = 1 + (db.scalar(sa.select(sa.func.max(club_games.c.number))) or 0)
    about = {"table_id": table.id, "game": game.title.name, "box": game.box.name, "ended": time.time()}
    db.execute(club_games.insert(), {"number": number, "why_unrated": why_unrated, **about})
    gains = [] if why_unrated else ladder.rate(db, game.title.name, people, [it.place for it in results])
    rows = [
        result._asdict()
        | {"number": number, "player": holder, "bot": None if holder else name}
        | {"gain": gains[result.seat] if gains else None}
        for result, holder, name in zip(results, holders, table.names, strict=True)
    ]
    db.execute(club_places.insert(), rows)


def latest(engine: sa.Engine, skip: int = 0, most: int = PAGE) -> list[ClubGame]:
    """A page of the games, latest first, with the members' names as they are now."""
    with_table = club_games.outerjoin(tables, tables.c.id == club_games.c.table_id)
    newest = sa.select(club_games, tables.c.id).select_from(with_table).order_by(club_games.c.number.desc())
    named = (
        sa.select(club_places, players.c.name)
        .outerjoin(members, members.c.player == club_places.c.player)
        .outerjoin(players, players.c.id == members.c.player)
        .order_by(club_places.c.place, club_places.c.seat)
    )
    with transaction(engine) as db:
        games = db.execute(newest.limit(most).offset(skip)).all()
        seats = db.execute(named.where(club_places.c.number.in_([game.number for game in games]))).all()
    found = []
    for game in games:
        own = [seat for seat in seats if seat.number == game.number]
        finishers = [
            Finisher(s.bot or s.name or FORMER_MEMBER, s.score, s.place, s.has_won, s.has_resigned, s.gain)
            for s in own
        ]
        table_id = game.id if all(seat.bot or seat.name for seat in own) else None
        found.append(
            ClubGame(game.number, game.game, game.box, game.ended, game.why_unrated, table_id, finishers)
        )
    return found


def verdicts(engine: sa.Engine, table_ids: list[str]) -> dict[str, str]:
    """For each of these tables that was a club game, why it was not rated, or "" if it was."""
    verdict = sa.select(club_games.c.table_id, club_games.c.why_unrated)
    with transaction(engine) as db:
        return {row[0]: row[1] for row in db.execute(verdict.where(club_games.c.table_id.in_(table_ids)))}


def merge_players(db: sa.Connection, kept: str, gone: str) -> None:
    """Gives one player the other's games, and rates again as if they had always been one."""
    lock_subject(db, _LOCK)
    played = sa.select(club_games.c.game).join(club_places)
    by_both = sa.intersect(*(played.where(club_places.c.player == player) for player in (kept, gone)))
    ladders = list(db.scalars(by_both))
    db.execute(club_places.update().where(club_places.c.player == gone).values(player=kept))
    seated = sa.select(club_places.c.number).where(club_places.c.player == kept)
    twice = list(db.scalars(seated.group_by(club_places.c.number).having(sa.func.count() > 1)))
    were_rated = club_games.c.number.in_(twice) & (club_games.c.why_unrated == "")
    db.execute(club_games.update().where(were_rated).values(why_unrated="shared"))
    db.execute(club_places.update().where(club_places.c.number.in_(twice)).values(gain=None))
    # On a ladder that only one of them is on, the rating just changes hands.
    for game in ladders:
        ladder.rate_again(db, game)
