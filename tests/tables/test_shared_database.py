"""Several server processes on one PostgreSQL."""

import gzip
import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import httpx
import psycopg
import pytest
import sqlalchemy as sa

from paddock import BadInput
from paddock.cli import main
from paddock.tables.errors import StorageFailure
from paddock.tables.runtime.bot_pool import BotPool
from paddock.tables.storage.database import open_database, transaction
from paddock.tables.storage.postgres import Session
from paddock.tables.storage.prepared import read
from paddock.tables.storage.schema import metadata
from paddock.tables.storage.store import Change
from paddock.tables.storage.transfer import transfer
from paddock.titles.records.record import replay
from tests.helpers.games import GAMES
from tests.helpers.postgres import MARKS
from tests.helpers.servers import Process, eventually, running
from tests.web.people import House, Person, advance
from tests.web.players import client_of
from tests.web.positions import course, middle, moved, opening

pytestmark = [pytest.mark.process, *MARKS]
# Just under half of the moves that two of three seats make in a very short random game.
HALFWAY = {"outback": 16, "dinoworld": 22, "dinogenics": 110}


@pytest.fixture
def db(postgres):
    return postgres.new()


@pytest.fixture
def houses(db):
    with running(db) as one, running(db) as two, House(db, one) as first, House(db, two) as second:
        yield first, second


def at(house, person):
    return Person(house, person.id, person.key, True)


class Roamer:
    """A player whose every request goes to either process, and to the other if that one fails."""

    def __init__(self, clients, table_id, token, seed):
        self.clients, self.path, self.luck = clients, f"/api/tables/{table_id}", random.Random(seed)
        self.headers, self.answered, self.in_doubt = {"Authorization": f"Bearer {token}"}, [], 0
        self.may_be_stale = False

    def ask(self, below="", **body):
        with suppress(httpx.TransportError):
            method, client = "POST" if body else "GET", self.luck.choice(self.clients)
            answer = client.request(method, self.path + below, json=body or None, headers=self.headers)
            assert answer.status_code in ((200, 409, 503) if self.may_be_stale else (200, 503)), answer.text
            return answer.json() if answer.status_code == 200 else None

    def play(self, after_a_move):
        while not (seen := eventually(self.ask, 60))["over"]:
            if decision := seen["decision"]:
                action = self.luck.choice(decision["actions"])
                answer = self.ask("/moves", decision=decision["id"], action=action)
                # A killed process's last commit may land after the next look.
                self.may_be_stale = not answer
                if answer:
                    self.answered += [action] * (action != "confirm")
                    after_a_move(self.path)
                else:
                    self.in_doubt += 1
            else:
                eventually(lambda: (now := self.ask()) and (now["decision"] or now["over"]), 60)


@pytest.mark.parametrize("failure", ["a server is killed", "the database crashes"])
def test_two_processes_finish_a_game_of_each_kind_and_lose_no_answered_move(postgres, db, failure):
    with Process(db) as one, Process(db) as two, client_of(one.url) as first, client_of(two.url) as second:
        players, halfway, failed, failing = [], {}, [], threading.Lock()
        for game, moves in HALFWAY.items():
            made = first.post(
                "/api/tables", json={"game": game, "seats": ["human", "human", "bot:easy"]}
            ).json()
            players += [Roamer([first, second], made["id"], made["tokens"][seat], seat) for seat in (0, 1)]
            halfway[players[-1].path] = moves

        def moves_to_go(table):
            return halfway[table] - sum(len(player.answered) for player in players if player.path == table)

        def fail_halfway(table):
            """The tables gather a little before it, so that all are playing when the first gets there."""
            if moves_to_go(table) <= 8:
                eventually(lambda: max(map(moves_to_go, halfway)) <= 8, 60)
            if moves_to_go(table) <= 0:
                with failing:
                    if not failed:
                        failed.append([first.get(player.path).json()["over"] for player in players])
                        fail()

        def fail():
            if failure == "a server is killed":
                one.kill()
            else:
                postgres.crash()
                postgres.start()

        with ThreadPoolExecutor(len(players)) as threads:
            list(threads.map(lambda player: player.play(fail_halfway), players))
    assert failed == [[False] * 6]
    with House(db) as house:
        for number, player in enumerate(players):
            table = house.store().load(player.path.rpartition("/")[2])
            *_, last = replay(table.game, table.moves)
            assert (last.is_over, last.view()) == (True, table.view(None))
            stored = [move["action"] for move in table.moves if move["seat"] == number % 2]
            rest = iter(stored)
            assert all(action in rest for action in player.answered)
            assert len(stored) <= len(player.answered) + player.in_doubt


def test_pages_on_two_processes_see_each_others_moves_talk_and_coming_and_going(houses, monkeypatch):
    monkeypatch.setattr("paddock.tables.runtime.postgres_peers.ROUND_SECONDS", 3600)
    ann, ben, _ = houses[0].seat(opening("outback"))
    hers, his = ann.open(), at(houses[1], ben).open()
    his.until(lambda: his.person(0)["is_here"])
    assert not his.person(0)["may_hand_over"]
    hers.move("claim row 1 left", "confirm").do("say", text="Your turn")
    his.until(lambda: his.status["turn"] and (0, "Your turn") in his.chat)
    hers.socket.close()
    his.until(lambda: not his.person(0)["is_here"])
    ann.post("/delete")
    assert "deleted" in eventually(lambda: (said := his.read())["type"] == "gone" and said["message"])


def test_a_page_catches_up_though_no_notification_comes(db, monkeypatch):
    monkeypatch.setattr("paddock.tables.storage.postgres.listen", lambda *_: None)
    with running(db) as one, running(db) as two, House(db, one) as first, House(db, two) as second:
        ann, ben, _ = first.seat(opening("outback"))
        his = at(second, ben).open()
        assert not his.status["turn"]
        ann.play(["claim row 1 left", "confirm"])
        assert his.until(lambda: his.status["turn"]).decision == ben.look()["decision"]["id"]


def test_seats_that_move_at_once_on_two_processes_are_all_answered(houses):
    people = [at(houses[seat % 2], me) for seat, me in enumerate(houses[0].seat(opening("dinoworld")))]

    with ThreadPoolExecutor(3) as threads:
        pages = [me.open() for me in people]
        for _ in range(20):
            acting = [
                (page, d) for page, me in zip(pages, people, strict=True) if (d := me.look()["decision"])
            ]
            for page, decision in acting:
                page.until(lambda: page.status["turn"] and page.decision == decision["id"])  # noqa: B023
            list(threads.map(lambda turn: turn[0].move(turn[1]["actions"][-1]), acting))
    assert people[0].look()["view"]["round"] > 2


def test_only_one_process_thinks_for_a_bot(houses, monkeypatch):
    thoughts, think = [], BotPool.think
    monkeypatch.setattr(BotPool, "think", lambda *args: thoughts.append(args[3]) or think(*args))
    table = opening("outback").with_seat(1, bot="normal")
    ann, *_ = houses[0].seat(table)
    pages = [at(house, ann).open() for house in houses]
    before = houses[0].store().load(ann.id).version
    ann.play(["claim row 1 left", "confirm"])
    after = eventually(lambda: (now := houses[0].store().load(ann.id)).to_act() == [2] and now)
    assert (len(thoughts), len(pages)) == (after.version - before - 1, 2)


def test_a_bot_that_moved_just_before_it_was_claimed_is_not_thought_for_again(db, monkeypatch):
    thoughts, think, claim, released = [], BotPool.think, Session.claim, threading.Event()

    def claim_late(session, bot):
        before = store.load(ann.id)
        after = replace(moved(before, 1, "claim row 2 left"), version=before.version + 1)
        assert store.apply([Change.between(before, after)]) == [None]
        return claim(session, bot)

    monkeypatch.setattr(BotPool, "think", lambda *args: thoughts.append(args[3]) or think(*args))
    monkeypatch.setattr(Session, "claim", claim_late)
    monkeypatch.setattr(Session, "release", lambda *_: released.set())
    with running(db) as url, House(db, url) as house:
        store = house.store()
        ann, *_ = house.seat(opening("outback").with_seat(1, bot="normal", confirms=False))
        ann.play(["claim row 1 left", "confirm"])
        assert released.wait(30)
        assert (thoughts, store.load(ann.id).to_act()) == ([], [2])


def test_a_killed_process_leaves_neither_its_bot_nor_its_players_behind(db):
    with (
        running(db) as url,
        House(db, url) as survivor,
        Process(db, args=["--bot=tests.lab.bots:Stuck"]) as doomed,
    ):
        with House(db, doomed.url) as house:
            ann, ben, _ = house.seat(opening("outback"))
            ann.open()
            his = at(survivor, ben).open()
            his.until(lambda: his.person(0)["is_here"])
            seats = ["bot:tests.lab.bots:Stuck", "human"]
            stuck = ann.client.post("/api/tables", json={"game": "outback", "seats": seats}).json()["id"]
            assert survivor.store().load(stuck).to_act() == [0]
            doomed.kill()
        his.until(lambda: not his.person(0)["is_here"])
        assert eventually(lambda: survivor.store().load(stuck).to_act() == [1])


def test_a_rematch_asked_for_on_both_is_one_table(houses):
    ann, ben, _ = houses[0].seat(course("outback")[-1])
    with ThreadPoolExecutor(2) as threads:
        one, two = threads.map(lambda me: me.post("/rematch").url.path, (ann, at(houses[1], ben)))
    with psycopg.connect(houses[0].db) as other:
        assert (one, other.execute("SELECT count(*) FROM tables").fetchone()) == (two, (2,))


def test_servers_that_start_together_migrate_once(db):
    with ThreadPoolExecutor(2) as threads:
        servers = list(threads.map(Process, [db] * 2))
    for server in servers:
        with server, client_of(server.url) as client:
            assert client.get("/health").json() == {"status": "ok"}


@pytest.mark.parametrize("path", ["/tables/a%00b", "/join/a%00b", "/tables/a%00b/delete", "/api/tables/%00"])
def test_a_character_that_postgres_refuses_names_nothing(houses, path):
    assert houses[0].stranger().client.get(path).status_code == 404


def test_a_database_that_cannot_be_used_is_named_without_its_password(postgres, db):
    with psycopg.connect(db) as other:
        other.execute("CREATE TABLE accounts (n int)")
    for url, cause in [
        (db, "another program's tables"),
        (postgres.url("missing"), "does not exist"),
        (postgres.new("TEMPLATE template0 ENCODING LATIN1"), "names need UTF8"),
        (db.replace(postgres.password, postgres.password + "x"), "password authentication failed"),
        (db.replace(f":{postgres.port}", ":port"), "can't be read"),
    ]:
        with pytest.raises(BadInput, match=cause) as refusal:
            open_database(url)
        assert postgres.password not in str(refusal.value)


def rows(where):
    engine = open_database(str(where))
    with engine.connect() as db:
        found = {
            t.name: db.execute(sa.select(t).order_by(*t.primary_key)).all() for t in metadata.sorted_tables
        }
    engine.dispose()
    return found


def test_a_copied_database_is_whole_and_plays_on(tmp_path, db):
    with running(tmp_path / "db") as url, House(tmp_path / "db", url) as house:
        parties = [house.seat(middle(game)) for game in GAMES]
        parties[0][0].open().do("say", text="Grüße 🦖")
        house.owner().client.post("/games/outback/boxes/house-1/copy")
        before = [[me.look() for me in people] for people in parties]
        assert transfer(tmp_path / "db", db) == (len(GAMES), 1)
    assert rows(db) == rows(tmp_path / "db")
    with pytest.raises(BadInput, match="has tables or boxes already"):
        transfer(tmp_path / "db", db)
    with running(db) as url, House(db, url) as house:
        parties = [[at(house, me) for me in people] for people in parties]
        assert [[me.look() for me in people] for people in parties] == before
        assert all(advance(people) for people in parties)


def test_a_database_of_the_first_revision_is_copied_and_left_as_it_was(db, tmp_path):
    source, dump = tmp_path / "old.db", Path(__file__).parents[1] / "fixtures" / "database-0001.sql.gz"
    with closing(sqlite3.connect(source)) as old:
        old.executescript(gzip.decompress(dump.read_bytes()).decode())
    before = source.read_bytes()
    with pytest.raises(SystemExit, match="0"):
        main(["copy-db", db, f"--db={source}"])
    assert source.read_bytes() == before
    assert rows(db) == rows(source)
    assert rows(db)["moves"]


def test_a_damaged_row_stops_the_copy_before_anything_arrives(tmp_path, db):
    with House(tmp_path / "db") as house:
        house.put(middle("outback"))
    with closing(sqlite3.connect(tmp_path / "db")) as other, other:
        other.execute("UPDATE moves SET events = '[{' WHERE number = 2")
    with pytest.raises(BadInput, match="a row of 'moves' is damaged"):
        transfer(tmp_path / "db", db)
    assert {name for name, found in rows(db).items() if found} == {"clock"}, "a new database has its clock"


def test_a_connection_that_dies_within_a_write_refuses_it_and_is_replaced(db):
    engine = open_database(str(db))
    with pytest.raises(StorageFailure, match="nothing was changed"), transaction(engine) as connection:
        read(connection, sa.select(sa.func.pg_terminate_backend(sa.func.pg_backend_pid())), {})
    with transaction(engine) as connection:
        assert read(connection, sa.select(sa.literal_column("1")), {}) == [(1,)]
    engine.dispose()
