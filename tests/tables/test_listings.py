"""Lists of tables are right, and cost the same, however many tables are stored."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from paddock.tables.club import club_tables
from paddock.tables.history import personal_bests
from paddock.tables.notices import waiting
from paddock.tables.storage import listings
from paddock.tables.storage.database import open_database
from paddock.tables.storage.schema import boxes, seats, tables
from tests.fixtures.test_old_saves import text_of
from tests.helpers.postgres import on_both

SEAT = {"name": "", "hints": 0, "confirms": True, "standing": {}, "serial": 0, "draft": [], "to_act": True}
TABLE = {"game": "outback", "options": "{}", "box": "box", "has_hints": True, "version": 0, "snapshot": ""}
TABLE |= {"is_record": False, "bot_to_act": False, "club": club_tables.LISTED}


def filled(db, count):
    """The keeper has a part in most tables, and the regular in the first 20. Returns each with its seats."""
    luck, made = Random(1), []
    for n in range(count):
        people = ["keeper", "keeper", "regular" if n < 20 else f"guest {n}", f"other {n}"]
        over = luck.random() < 0.4
        table = {"id": f"t{n}", "invitation": f"i{n}", "host": luck.choice(people), "over": over}
        sitting = [
            {"table_id": f"t{n}", "seat": seat, "holder": luck.choice(people)}
            | {"is_hidden": n < 40 and luck.random() < 0.5, "result": {} if over else None, "is_over": over}
            for seat in range(2)
        ]
        made.append((table | {"updated": luck.random()}, sitting))
    engine = open_database(str(db))
    with engine.begin() as connection:
        connection.execute(boxes.insert(), {"hash": "box", "document": ""})
        connection.execute(tables.insert(), [TABLE | table for table, _ in made])
        connection.execute(seats.insert(), [SEAT | seat for _, sitting in made for seat in sitting])
    return engine, made


@pytest.fixture
def db(new_db):
    return new_db()


@on_both
@pytest.mark.parametrize("holder", ["regular", "keeper"])
def test_a_players_lists_are_their_own_tables_latest_first(db, holder):
    engine, made = filled(db, 2 * listings.MANY)
    expected = {"past": [], "open": [], "hidden": []}
    for table, sitting in sorted(made, key=lambda pair: -pair[0]["updated"]):
        own = [seat["is_hidden"] for seat in sitting if seat["holder"] == holder]
        if own or table["host"] == holder:
            expected["past" if table["over"] else "hidden" if own and all(own) else "open"].append(
                table["id"]
            )
    assert all(expected.values())
    for skip in (0, 2, listings.PAGE):
        found = {
            "past": listings.held_by(engine, holder, True, skip),
            "open": listings.held_by(engine, holder, False, skip),
            "hidden": listings.hidden_by(engine, holder, skip),
        }
        for kind, page in found.items():
            assert [it.id for it in page] == expected[kind][skip : skip + listings.PAGE]
    assert listings.count_hidden(engine, holder) == len(expected["hidden"])
    engine.dispose()


QUERIES = [
    *((listings.held_by, holder, is_past) for holder in ("regular", "keeper") for is_past in (False, True)),
    (listings.count_hidden, "keeper"),
    (listings.everyones,),
    (personal_bests.bests_of, "regular"),
    (personal_bests._settle, "keeper"),
    (waiting.tables_for, "regular", ""),
    (club_tables.listed_ids,),
]


def steps_of_each_query(db, count):
    """SQLite's own count of its instructions, which no other work on the machine changes."""
    engine, _ = filled(db, count)
    engine.dispose()
    steps = []

    def step():
        steps[-1] += 1

    with closing(engine.raw_connection()) as connection:
        connection.execute("SELECT 1 FROM tables LIMIT 1")
        connection.set_progress_handler(step, 1)
    for query, *arguments in QUERIES:
        steps.append(0)
        query(engine, *arguments)
    engine.dispose()
    return steps


def test_no_list_reads_more_with_ten_times_as_many_tables(tmp_path):
    few, many = (steps_of_each_query(tmp_path / f"{count}.db", count) for count in (300, 3000))
    for query, before, after in zip(QUERIES, few, many, strict=True):
        assert 0 < after < 1.5 * before, query


def test_an_older_databases_seats_are_told_which_games_are_over(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as old, old:
        old.executescript(text_of("database-0003.sql.gz"))
        old.execute("UPDATE tables SET over = id = 'outback'")
    open_database(str(tmp_path / "db")).dispose()
    with closing(sqlite3.connect(tmp_path / "db")) as new:
        assert new.execute("SELECT DISTINCT table_id FROM seats WHERE is_over").fetchall() == [("outback",)]
