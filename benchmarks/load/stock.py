"""Databases of two-player tables at every stage of their games."""

import random
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any, Final, NamedTuple

import paddock
from paddock.engine.chance import System, seeded
from paddock.engine.game import Game
from paddock.engine.undo import CONFIRM, DraftedGame
from paddock.tables.model.seats import Seat, holder_of, new_id, new_key
from paddock.tables.model.table import Table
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


def stock(db: Path | str, tables: Sequence[Table]) -> list[Ticket]:
    with closing(Store(open_database(str(db)))) as store:
        return add_all(store, tables)


def add_all(store: Store, tables: Sequence[Table]) -> list[Ticket]:
    """Stores each position as a live table with its own people."""
    tickets = []
    for number, table in enumerate(tables):
        keys = [new_key(), new_key()]
        seats = tuple(Seat(f"Guest {number}.{n}", holder=holder_of(key)) for n, key in enumerate(keys))
        state = table.drafted.state.clone()
        state.chance = System()
        drafted = DraftedGame(state, table.drafted.strokes)
        live = replace(table, id=new_id(), invitation=new_id(), seats=seats, drafted=drafted)
        store.add(live)
        tickets.append(Ticket(table.game.title.name, live.id, [*keys]))
    return tickets


def multiply(db: Path, times: int, kept: str) -> None:
    """Adds copies of every table, with all its moves, under other ids and for other people but the `kept`."""
    # A suffix leaves the copies scattered among the originals in every index.
    renamed = {name: f"{name} || :suffix" for name in ("id", "invitation", "table_id")}
    renamed["holder"] = "CASE holder WHEN :kept THEN holder ELSE holder || :suffix END"
    with closing(sqlite3.connect(db, timeout=30)) as connection, connection:
        # Plain SQL, since the database may be an older commit's.
        for rows in ("tables", "seats", "moves", "summaries"):
            if names := [column[1] for column in connection.execute(f"PRAGMA table_info({rows})")]:
                (last,) = connection.execute(f"SELECT max(rowid) FROM {rows}").fetchone()
                columns = ", ".join(renamed.get(name, f'"{name}"') for name in names)
                connection.executemany(
                    f"INSERT INTO {rows} SELECT {columns} FROM {rows} WHERE rowid <= :last",
                    [{"suffix": f"x{copy}", "kept": kept, "last": last} for copy in range(1, times)],
                )
