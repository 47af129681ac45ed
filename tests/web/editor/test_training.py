"""Training the bots on a saved box: a real process behind real routes, and the tables that use it."""

import html
import multiprocessing
import re
from contextlib import closing

import pytest

import paddock
from paddock.tables.runtime import bot_pool
from paddock.tables.storage import saved_boxes, trained_weights
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from paddock.tables.workers.pool import Workers
from paddock.titles.game_spec import open_spec, spec_of
from paddock.web.editor import background, box_jobs, training
from tests.helpers.games import GAMES
from tests.helpers.postgres import on_both
from tests.helpers.servers import eventually, make_owner, running
from tests.web.players import client_of

pytestmark = pytest.mark.process

BOX = '[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = {}\n'
WEIGHTS = 'game = "outback"\n[sets.two.doubt]\nstart = 77.0\n'


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """The trainings' processes. They keep the usual priority, or other tests would starve them."""
    found = []
    monkeypatch.setattr(background, "lower_priority", found.append)
    yield found
    for process in found:
        process.kill()
        eventually(lambda: process not in multiprocessing.active_children())  # noqa: B023


@pytest.fixture
def asked(monkeypatch):
    """The weights with which the workers are asked to think."""
    found, run = [], Workers.run

    def noting(workers, lane, asker, work, *args):
        if work.__module__ == bot_pool.__name__:
            found.append(args[0].weights)
        return run(workers, lane, asker, work, *args)

    monkeypatch.setattr(Workers, "run", noting)
    return found


def new_box(client, multiplier=4):
    client.get("/")
    return client.post("/api/games/outback/boxes", content=BOX.format(multiplier)).json()["page"]


def weights_at_a_new_table(client, box, asked):
    asked.clear()
    table = {"game": "outback", "options": {"box": box.rpartition("/")[2]}, "seats": ["bot:normal", "human"]}
    client.post("/api/tables", json=table).raise_for_status()
    return eventually(lambda: asked)[0]


def text_of(response):
    return html.unescape(response.text)


@on_both
def test_a_hosts_tables_use_the_weights_on_any_server_until_the_box_changes(new_db, asked):
    db = new_db()
    with running(db) as url, client_of(url) as client:
        box = new_box(client)
        make_owner(client, db)
        assert client.post(f"/api{box}/train/weights", content=WEIGHTS).status_code == 201
        cookies = dict(client.cookies)
    with running(db) as url, client_of(url) as client, closing(Store(open_database(str(db)))) as store:
        client.cookies.update(cookies)
        assert "start = 77.0" in weights_at_a_new_table(client, box, asked)
        saved = saved_boxes.one(store.engine, box.rpartition("/")[2])
        other = saved_boxes.one(store.engine, new_box(client, 5).rpartition("/")[2])
        saved_boxes.save(store.engine, saved.id, 0, other.document, None)
        assert "The box has changed since the bots were trained" in client.get(f"{box}/train").text
        assert weights_at_a_new_table(client, box, asked) == ""
        saved_boxes.save(store.engine, saved.id, 1, saved.document, None)
        assert weights_at_a_new_table(client, box, asked)
        client.post(f"{box}/train/forget")
        assert weights_at_a_new_table(client, box, asked) == ""


@on_both
def test_a_visitors_weights_are_for_their_own_tables_and_go_with_the_box(new_db):
    with closing(Store(open_database(str(new_db())))) as store:
        engine = store.engine
        box = saved_boxes.add(engine, "outback", "Mine", "house-1", "{}", "ann")
        for version in range(trained_weights.KEPT_VERSIONS + 1):
            trained_weights.save(engine, box.id, trained_weights.Trained(str(version), f"weights {version}"))
        found = [
            trained_weights.for_table(engine, *key) for key in [("1", "ann"), ("0", "ann"), ("1", "ben")]
        ]
        assert found == ["weights 1", "", ""]
        saved_boxes.delete(engine, box.id)
        trained_weights.save(engine, box.id, trained_weights.Trained("1", "too late"))
        assert trained_weights.closest(engine, box.id, "1") is None


def test_a_spec_with_weights_opens_a_game_of_its_own():
    game = paddock.load("outback")
    assert open_spec(spec_of(game, WEIGHTS)).judge.tables["doubt"]["start"] == 77
    assert open_spec(spec_of(game)).judge.tables.get("doubt", {}).get("start") != 77


def test_the_button_trains_reports_and_stores_what_it_kept(client, server_db, monkeypatch):
    monkeypatch.setattr(training, "LENGTHS", {"a moment": 0.1})
    box = new_box(client, 3)
    make_owner(client, server_db)
    # Any forecast is better than this one, which expects no more points.
    client.post(f"/api{box}/train/weights", content='game = "outback"\n[sets.two.forecast]\nnothing = 0\n')
    assert "Train the bots on my box" in client.get(box).text
    assert (
        "Stop, and keep nothing"
        in client.post(f"{box}/train", data={"set": "two", "length": "a moment"}).text
    )
    eventually(lambda: client.get(f"{box}/train/progress").json() is None, 240)
    page = text_of(client.get(f"{box}/train"))
    assert re.search(r"weights: in \d+ fresh games they did .* \(95% interval", page)
    assert "Kept the new forecast" in page
    assert "use what was learnt for: 2 players" in page
    assert 'command = "paddock train outback' in client.get(f"{box}/train/weights").text


def test_one_box_trains_at_a_time_and_stopping_keeps_nothing(client, started):
    first, second, form = new_box(client), new_box(client, 5), {"set": "two", "length": "30 minutes"}
    client.post(f"{first}/train", data=form)
    refusal = client.post(f"{second}/train", data=form)
    assert (refusal.status_code, "one at a time" in refusal.text) == (429, True)
    assert "The bots practise" in client.post(f"{first}/train/stop").text
    eventually(lambda: started and started[0] not in multiprocessing.active_children())
    assert client.get(f"{first}/train/weights").status_code == 404


def test_it_refuses_strangers_visitors_files_and_odd_choices(client, url):
    box = new_box(client)
    assert client.post(f"{box}/train", data={"set": "nine", "length": "5 minutes"}).status_code == 422
    assert client.post(f"/api{box}/train/weights", content=WEIGHTS).status_code == 403
    assert client.get("/games/outback/boxes/house-1/train").status_code == 403
    with client_of(url) as stranger:
        stranger.get("/")
        assert {stranger.post(f"{box}/train{end}").status_code for end in ("", "/stop", "/forget")} == {403}


@pytest.mark.parametrize("game", GAMES)
def test_each_set_has_a_label_of_its_own(game):
    labels = [label for label, _ in box_jobs.settings_to_train(game, paddock.load(game).box.json).values()]
    assert len(set(labels)) == len(labels) > 1
