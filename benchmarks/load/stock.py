"""Databases of two-player tables at every stage of their games."""

import random
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any, Final, NamedTuple

import sqlalchemy as sa

import paddock
from paddock.engine.chance import System, seeded
from paddock.engine.game import Game
from paddock.engine.undo import CONFIRM, DraftedGame
from paddock.tables.model.seats import Seat, holder_of, new_id, new_key
from paddock.tables.model.table import Table
from paddock.tables.storage import schema
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store

GAMES: Final[dict[str, dict[str, Any]]] = {"outback": {}, "dinoworld": {}, "dinogenics": {"mode": "core"}}
STAGES_A_GAME: Final = 12


class Ticket(NamedTuple):
    """The way in to a table. A bot's seat has no key."""

    game: str
    table: str
    keys: list[str | None]


def positions(name: str, luck: random.Random) -> Iterator[Table]:
    """Taken from games of the normal bot, whose parks are fuller than random play's."""
    game = paddock.load(name, players=2, **GAMES[name])
    while True:
        *story, _ = _played(game, luck)
        yield from luck.sample(story, STAGES_A_GAME)


def _played(game: Game, luck: random.Random) -> Iterator[Table]:
    drafted, set_up = DraftedGame.begin(game, seeded(luck.getrandbits(60)))
    table = Table("", "", None, (Seat(holder="a"), Seat(holder="b")), drafted, (set_up,))
    bot = paddock.bot("normal", luck.getrandbits(60))
    yield table
    while not table.is_over:
        seat = luck.choice(table.to_act())
        state = table.drafted.draft(seat).state
        action = CONFIRM if state.is_paused(seat) else state.name(seat, bot.choose(state, seat))
        table = table.after_move(seat, table.decision_id(seat), [action])
        yield table


def spread(names: Sequence[str], count: int, seed: int) -> list[Table]:
    """The games take turns."""
    sources = [positions(name, random.Random(f"{name} {seed}")) for name in names]
    return [next(source) for source in islice(cycle(sources), count)]


def stock(db: Path | str, tables: Sequence[Table], regular: str = "", visits: int = 0) -> list[Ticket]:
    """Stores each position as a live table with its own people. The `regular` key sits at the first few."""
    tickets = []
    with closing(Store(open_database(str(db)))) as store:
        for number, table in enumerate(tables):
            keys = [regular if number < visits else new_key(), new_key()]
            seats = tuple(Seat(f"Guest {number}.{n}", holder=holder_of(key)) for n, key in enumerate(keys))
            state = table.drafted.state.clone()
            state.chance = System()
            drafted = DraftedGame(state, table.drafted.strokes)
            live = replace(table, id=new_id(), invitation=new_id(), seats=seats, drafted=drafted)
            store.add(live)
            tickets.append(Ticket(table.game.title.name, live.id, [*keys]))
    return tickets


def multiply(db: Path, times: int) -> None:
    """Adds copies of every table, with all its moves, under other ids and for other people."""
    engine = open_database(str(db))
    renamed = ("id", "invitation", "table_id", "holder")
    with engine.begin() as connection:
        for rows in (schema.tables, schema.seats, schema.moves):
            last = connection.scalar(sa.select(sa.func.max(sa.column("rowid"))).select_from(rows))
            for copy in range(1, times):
                # A suffix leaves the copies scattered among the originals in every index.
                columns = [column + f"x{copy}" if column.name in renamed else column for column in rows.c]
                originals = sa.select(*columns).where(sa.column("rowid") <= last)
                connection.execute(rows.insert().from_select(list(rows.c), originals))
    engine.dispose()
