"""Daily sheets: one solo game a day, with the same luck for every member, and one try each."""

import json
import secrets
import time
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from paddock.boxes.loading import find_box
from paddock.engine.chance import Chance, seeded
from paddock.engine.game import Game
from paddock.tables.club import membership
from paddock.tables.errors import NotYourSeat, Stale
from paddock.tables.model.table import Table
from paddock.tables.storage.database import lock_subject, transaction
from paddock.tables.storage.schema import daily_sheets, daily_tries, members, players, tables
from paddock.titles.game_spec import open_spec, spec_of
from paddock.titles.registry import titles
from paddock.titles.title import Title


class Sheet(NamedTuple):
    """One day's game: the name of a shipped box, the options as JSON, and the secret behind its luck."""

    box: str
    options: str
    secret: str

    def game(self, title: Title) -> Game:
        return open_spec(spec_of(title.open(find_box(title, self.box), json.loads(self.options))))

    def luck(self) -> Chance:
        return seeded(int(self.secret, 16), "daily")


class Try(NamedTuple):
    """A member's try. It outlives its table. Without a `score` it is under way, or doesn't count."""

    player: str
    name: str
    table_id: str
    has_table: bool
    is_finished: bool
    score: int | None

    @property
    def is_under_way(self) -> bool:
        return self.has_table and not self.is_finished


class Day(NamedTuple):
    """What one member may know of a sheet. `tries` is empty until they may see the others'."""

    day: date
    mine: Try | None
    finished: int
    is_shown: bool
    tries: list[Try]

    def rank_of(self, one: Try) -> int:
        return 1 + sum(other.score > (one.score or 0) for other in self.tries if other.score is not None)


def daily_titles() -> list[Title]:
    """The games whose luck doesn't depend on anyone's moves, and which can be played alone."""
    return [title for title in titles() if title.luck and 1 in title.players(find_box(title))]


def sheet_for(engine: sa.Engine, title: Title, day: date) -> Sheet:
    """The day's sheet. Its luck is drawn when it is first asked for, and has nothing to do with the date."""
    box = find_box(title)
    settings = [setting for setting in title.every_setting(box) if setting["players"] == 1]
    options = json.dumps(settings[day.toordinal() % len(settings)])
    fresh = {"game": title.name, "day": day, **Sheet(box.name, options, secrets.token_hex(16))._asdict()}
    absent = ~sa.exists().where(daily_sheets.c.game == title.name, daily_sheets.c.day == day)
    with transaction(engine) as db:
        lock_subject(db, f"daily {title.name}")
        values = (sa.literal(value, daily_sheets.c[name].type) for name, value in fresh.items())
        db.execute(daily_sheets.insert().from_select(list(fresh), sa.select(*values).where(absent)))
        return _sheet(db, title.name, day)


def _sheet(db: sa.Connection, game: str, day: date) -> Sheet:
    whole = sa.select(*(daily_sheets.c[name] for name in Sheet._fields))
    return Sheet(*db.execute(whole.where(daily_sheets.c.game == game, daily_sheets.c.day == day)).one())


def begin_try(db: sa.Connection, table: Table) -> None:
    """Uses up the player's try as its table is stored, or refuses the table."""
    assert table.daily is not None
    game, player = table.game.title.name, table.seats[0].holder
    lock_subject(db, f"daily {game}")
    if db.scalar(sa.select(sa.exists().where(_of_sheet(game, table.daily), daily_tries.c.player == player))):
        raise Stale("You have had your try at this sheet.")
    row = {"table_id": table.id, "game": game, "day": table.daily, "player": player, "began": time.time()}
    db.execute(daily_tries.insert(), row)


def end_try(db: sa.Connection, table: Table) -> None:
    """Keeps the last position, and the score if the player made every move to the end."""
    seat, state = table.seats[0], table.drafted.state
    is_own = not (seat.stood_in or seat.hints or seat.resigned)
    ended = {"snapshot": state.to_json(), "score": state.scores()[0] if is_own else None}
    db.execute(daily_tries.update().where(daily_tries.c.table_id == table.id).values(ended))


def day_of(engine: sa.Engine, game: str, day: date, player: str, today: date) -> Day:
    with transaction(engine) as db:
        return _day(db, game, day, player, today)


def _day(db: sa.Connection, game: str, day: date, player: str, today: date) -> Day:
    is_finished = daily_tries.c.snapshot.is_not(None)
    facts = (daily_tries.c.table_id, tables.c.id.is_not(None), is_finished, daily_tries.c.score)
    found = (
        sa.select(daily_tries.c.player, players.c.name, *facts)
        .join(members, members.c.player == daily_tries.c.player)
        .join(players, players.c.id == daily_tries.c.player)
        .outerjoin(tables, tables.c.id == daily_tries.c.table_id)
    )
    tries = [Try(*row) for row in db.execute(found.where(_of_sheet(game, day)).order_by(daily_tries.c.began))]
    mine = next((one for one in tries if one.player == player), None)
    scored = sorted((one for one in tries if one.score is not None), key=lambda one: -(one.score or 0))
    could_still_play = mine.is_under_way if mine else False
    is_shown = bool(mine and mine.is_finished) or (day < today and not could_still_play)
    return Day(day, mine, len(scored), is_shown, scored if is_shown else [])


def parks(engine: sa.Engine, game: str, day: date, shown: list[Try]) -> tuple[Sheet, list[str]]:
    """The sheet, and the last position of each of these tries."""
    which = daily_tries.c.table_id.in_([one.table_id for one in shown])
    with transaction(engine) as db:
        rows = db.execute(sa.select(daily_tries.c.table_id, daily_tries.c.snapshot).where(which))
        snapshots = {row.table_id: row.snapshot for row in rows}
        return _sheet(db, game, day), [snapshots[one.table_id] for one in shown]


def days_around(engine: sa.Engine, game: str, day: date) -> tuple[date | None, date | None]:
    """The nearest days before and after this one on which somebody played."""
    days, of_game = daily_tries.c.day, daily_tries.c.game == game
    with transaction(engine) as db:
        before = db.scalar(sa.select(sa.func.max(days)).where(of_game, days < day))
        return before, db.scalar(sa.select(sa.func.min(days)).where(of_game, days > day))


def check_may_look(engine: sa.Engine, table: Table, player: str) -> None:
    """Refuses a daily table, which shows the day's luck, to whoever may not see the others' tries yet."""
    assert table.daily is not None
    with transaction(engine) as db:
        club = membership.read_club(db)
        today = club.today() if club else table.daily
        if not _day(db, table.game.title.name, table.daily, player, today).is_shown:
            when = "once you have finished the same sheet, or its day is over"
            raise NotYourSeat(f"This is somebody's daily sheet. You can see it {when}.")


def keep_first_tries(db: sa.Connection, people: list[str]) -> None:
    """Of the tries that these players made at one sheet, keeps only the one that began first."""
    theirs = sa.select(daily_tries.c.table_id, daily_tries.c.game, daily_tries.c.day)
    seen = set()
    for row in db.execute(theirs.where(daily_tries.c.player.in_(people)).order_by(daily_tries.c.began)).all():
        if (row.game, row.day) in seen:
            db.execute(daily_tries.delete().where(daily_tries.c.table_id == row.table_id))
        seen.add((row.game, row.day))


def _of_sheet(game: str, day: date) -> sa.ColumnElement[bool]:
    return (daily_tries.c.game == game) & (daily_tries.c.day == day)
