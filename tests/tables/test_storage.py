import json
import multiprocessing
import random
import sqlite3
from contextlib import ExitStack, closing, suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from paddock import BadInput
from paddock.tables.storage.database import open_database
from paddock.tables.storage.schema import metadata
from paddock.tables.storage.store import Store
from paddock.titles.records.reading import read_record
from paddock.titles.records.record import make_record, replay
from paddock.web.http.network import listen
from paddock.web.server import USUAL_PORT, serve
from tests.helpers.postgres import execute, on_both
from tests.helpers.servers import Process, running
from tests.web.players import Player, client_of, sit

pytestmark = pytest.mark.process


@pytest.fixture
def db(new_db):
    return new_db()


@on_both
def test_the_migrations_build_the_schema_that_the_code_uses(db):
    engine = open_database(str(db))
    with engine.connect() as connection:
        context = MigrationContext.configure(
            connection, opts={"include_name": lambda name, *_: name != "presence"}
        )
        assert compare_metadata(context, metadata) == []
    engine.dispose()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "not a database"),
        ("CREATE TABLE accounts (n)", "another program's tables"),
        ("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9')", "newer"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_and_left_alone(tmp_path, script, cause):
    path = tmp_path / "other.db"
    if script is None:
        path.write_text("Dear diary, " * 100)
    else:
        with closing(sqlite3.connect(path)) as other:
            other.executescript(script)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=cause):
        open_database(str(path))
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "slip", ["postgresql:/me:secret@host/db", "host=db password=secret", "Postgres:secret"]
)
def test_a_mistyped_postgres_address_is_not_taken_for_a_file(slip, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput, match="Its form is postgresql://") as refusal:
        open_database(slip)
    assert ("secret" in str(refusal.value), list(tmp_path.iterdir())) == (False, [])


@on_both
def test_killing_the_server_loses_no_move_or_draft_and_bots_carry_on(db):
    with Process(db) as server, client_of(server.url) as client:
        me, _ = sit(client, ["human", "bot:normal"])
        drafted = me.play("claim row 3 left")
        server.kill()
        server.start()
        assert me.look() == drafted
        me.play("confirm")
        server.kill()
        server.start()
        assert me.wait()["view"]["claims"]["row 3 left"] == 0


def test_the_usual_port_gives_way_but_a_chosen_one_does_not(db):
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(listen("127.0.0.1", USUAL_PORT))
        with Process(db, port=None) as server, client_of(server.url) as client:
            assert server.port != str(USUAL_PORT)
            assert client.get("/").status_code == 200
            with pytest.raises(BadInput, match=f"port {server.port}"):
                serve("127.0.0.1", int(server.port), str(db), open_browser=False)


@on_both
def test_a_locked_database_refuses_the_move_and_recovers(db):
    with running(db) as url, client_of(url) as client:
        me, _ = sit(client)
        before = me.look()
        with closing(Store(open_database(str(db)))) as other, other.engine.begin() as connection:
            connection.exec_driver_sql("UPDATE tables SET version = version")
            refused = me.send("draw")
        assert refused.status_code == 503
        assert "lock" in refused.json()["detail"].lower()
        assert me.look() == before
        assert me.send("draw").status_code == 200


@on_both
def test_two_servers_on_one_database_do_not_overwrite_each_other(db):
    with running(db) as one, running(db) as two, client_of(one) as first, client_of(two) as second:
        here, _ = sit(first)
        there = Player(second, here.id, None)
        there.headers = here.headers
        decision = there.look()["decision"]["id"]
        after = here.play("claim row 1 left")
        assert there.send("claim row 2 left", decision).status_code == 409
        assert there.look() == after


@on_both
def test_a_damaged_table_says_so_and_leaves_the_others_alone(db):
    with running(db) as url, client_of(url) as client:
        damaged, sound = (client.post("/games/outback/new").url.path for _ in range(2))
        cookies = client.cookies
    execute(db, "UPDATE tables SET snapshot = '{}' WHERE id = :id", id=damaged.rpartition("/")[2])
    with running(db) as url, client_of(url) as client:
        client.cookies = cookies
        assert damaged in client.get("/").text
        assert "be opened" in client.get(damaged).text
        assert client.get(sound).status_code == 200


def test_a_crashed_bot_worker_is_replaced(db, caplog):
    others = set(multiprocessing.active_children())
    with running(db) as url, client_of(url) as client:
        me, _ = sit(client, ["human", "bot:normal"])
        # A worker starts with the bot's first move.
        me.play(["claim row 1 left", "confirm"])
        me.wait()
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        while not (replacements := set(multiprocessing.active_children()) - others - {worker}):
            me.play(me.wait()["decision"]["actions"][0])
        assert me.wait()["decision"]
        assert [each.is_alive() for each in (worker, *replacements)] == [False, True]
        assert "failed to move" not in caplog.text


@on_both
def test_a_stored_table_makes_a_record_that_replays_and_holds_no_token(db):
    with running(db) as url, client_of(url) as client:
        me, _ = sit(client, ["human", "bot:random"])
        choose = random.Random(2).choice
        while not (seen := me.wait())["over"]:
            me.play(choose(seen["decision"]["actions"]))
    with closing(Store(open_database(str(db)))) as store:
        table = store.load(me.id)
    *_, last = replay(table.game, table.moves)
    record = read_record(json.dumps(make_record(table.drafted.state, table.moves)))
    assert last.view(0) == record.state.view(0) == seen["view"]
    assert me.headers["Authorization"].split()[1] not in str(
        [execute(db, f"SELECT * FROM {n}") for n in metadata.tables]
    )
