"""`paddock backup`, `paddock owner` and `paddock replay`."""

import json
import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from paddock.tables.history.replay import History
from tests.helpers.games import GAMES, every_game
from tests.helpers.servers import eventually
from tests.web.people import House, advance
from tests.web.positions import finished, middle, opening, record_of

pytestmark = pytest.mark.process


@pytest.fixture
def house(server_db, url):
    with House(server_db, url) as house:
        yield house


def test_a_backup_made_while_games_run_holds_each_answered_move_and_no_half_of_one(paddock, house):
    parties, store, stop = [house.seat(opening(game)) for game in GAMES], house.store(), threading.Event()
    ids = [people[0].id for people in parties]

    def play(people):
        while not (stop.is_set() or advance(people)["over"]):
            pass

    with ThreadPoolExecutor() as pool:
        games = [pool.submit(play, people) for people in parties]
        try:
            eventually(lambda: all(len(store.load(at).moves) > 3 for at in ids))
            before = [store.load(at).version for at in ids]
            backup = paddock("backup", "copy.db", "--db", str(house.db))
            assert backup.out == f"Copied {len(GAMES)} tables to copy.db.\n"
        finally:
            stop.set()
        for game in games:
            game.result()
    assert [file.name for file in Path().iterdir()] == ["copy.db"]
    with House(Path("copy.db")) as restored:
        for at, version in zip(ids, before, strict=True):
            copy = restored.store().load(at)
            assert (copy.version >= version, History.of(copy).divergence) == (True, "")
            assert copy.moves == store.load(at).moves[: len(copy.moves)]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["backup", "copy.db", "--db", "none.db"], "no database here"),
        (["backup", "notes", "--db", "notes"], "exists already"),
        (["backup", "copy.db", "--db", "notes"], "can't be copied as a Paddock database"),
        (["backup", "nowhere/copy.db", "--db", "notes"], "can't be written"),
        (["owner", "--db", "none.db"], "no database here"),
        (["replay", "none.json"], "none.json: can't be read"),
        (["replay", "notes"], "notes: it is not a Paddock record, which is JSON"),
    ],
)
def test_a_refusal_leaves_no_file_behind(refusal, args, cause):
    Path("notes").write_text("Dear diary, " * 100)
    assert cause in refusal(*args)
    assert {file.name: file.read_text() for file in Path().iterdir()} == {"notes": "Dear diary, " * 100}


def test_the_owner_command_prints_a_link_for_a_running_server(paddock, house):
    key, client = (
        paddock("owner", "--db", str(house.db)).out.strip().partition("#")[2],
        house.stranger().client,
    )
    client.post("/owner/key", data={"key": key})
    assert client.get("/owner").status_code == 200


@every_game
def test_a_replay_as_text_tells_the_game_and_its_scores(paddock, game):
    table = finished(game)
    Path("game.json").write_text(json.dumps(record_of(table), indent=1), "utf-16")
    status, out, _ = paddock("replay", "game.json", "--text")
    log, _, scores = out.rpartition("\n\n")
    assert (status, log.count("Ben") > 3) == (0, True)
    assert scores.split() == [
        str(w) for row in zip(table.names, table.drafted.state.scores(), strict=True) for w in row
    ]


def test_a_replay_as_text_tells_of_stand_ins_and_resignations(paddock):
    table = middle("outback")
    bens = [number for number, move in enumerate(table.moves) if move["seat"] == 1]
    Path("game.json").write_text(json.dumps(record_of(table) | {"stand_in_steps": bens, "resigned": [1, 0]}))
    _, out, _ = paddock("replay", "game.json", "--text")
    assert out.count("(bot)") == out.count("Ben (bot)") > 0
    assert "Ben resigned.\nAnn resigned.\n" in out


def test_a_replay_as_text_names_the_step_at_which_it_diverges(refusal):
    table = middle("outback")
    moves = [*table.moves[:4], table.moves[4] | {"action": "fly"}, *table.moves[5:]]
    Path("game.json").write_text(json.dumps(record_of(replace(table, moves=moves))))
    assert "diverges at step 4, 'fly'" in refusal("replay", "game.json", "--text")


def test_a_replay_opens_in_a_browser_that_becomes_the_owners(paddock, house, monkeypatch):
    links = queue.Queue()
    monkeypatch.setattr("webbrowser.open", links.put)
    # The house's server, on the same database, answers in its place.
    monkeypatch.setattr("paddock.web.server.web_server", lambda *_, **__: SimpleNamespace(run=lambda _: None))
    Path("game.json").write_text(json.dumps(record_of(finished("outback"))))
    outs = [paddock("replay", "game.json", "--db", str(house.db), "--port", "0").out for _ in range(2)]
    table, _, key = links.get(timeout=30).partition("?table=")[2].partition("#")
    client = house.stranger().client
    page = client.post("/owner/key", data={"key": key, "table": table}).raise_for_status()
    assert page.url.path == f"/tables/{table}/replay"
    assert [(page.url.path in out, key in out) for out in outs] == [(True, False)] * 2
    assert client.get("/owner").status_code == 200
