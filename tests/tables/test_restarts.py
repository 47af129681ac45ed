"""Tables outlast their server, and a damaged one harms no other."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from paddock.tables.storage.store import Change
from tests.helpers.games import GAMES, UNDO_IN_MID_TURN, WITH_DRAFTS, every_game
from tests.helpers.postgres import on_both
from tests.helpers.servers import Process, eventually, make_owner, running
from tests.web.people import House, advance
from tests.web.positions import course, drafting, middle, opening

pytestmark = pytest.mark.process


def seen(table):
    views = [table.view(seat) for seat in (None, 0, 1, 2)]
    return json.dumps(views), [(table.question(seat), table.seats[seat].serial) for seat in range(3)]


@on_both
@every_game
@pytest.mark.parametrize("stride", [23, pytest.param(1, marks=pytest.mark.slow)])
def test_a_table_loaded_at_any_decision_has_the_same_views_and_legal_moves(new_db, game, stride):
    tables = [replace(table, version=n) for n, table in enumerate(course(game))]
    with House(new_db()) as house:
        store, stored = house.store(), tables[0]
        store.add(stored)
        for table in [*tables[1::stride], replace(tables[-1], version=len(tables))]:
            assert store.apply([Change.between(stored, table)]) == [None]
            stored, loaded = table, store.load(table.id)
            assert seen(loaded) == seen(table)
        assert list(loaded.moves) == list(table.moves)


@on_both
def test_a_killed_server_comes_back_with_the_same_pages_and_its_bots_go_on(new_db):
    def shown(people):
        pages = [person.open() for person in people]
        return [(me.look(), p.status, p.regions, p.log, p.chat) for me, p in zip(people, pages, strict=True)]

    with Process(new_db()) as server, House(server.db, server.url) as house:
        parties = [house.seat(middle(game)) for game in GAMES]
        for people in parties:
            people[1].open().do("say", text="Back soon")
            for _ in range(3):
                advance(people)
        before = [shown(people) for people in parties]
        server.kill()
        # Nobody will ask for these, so only the server itself can wake their bots.
        begun = [drafting(game, confirming=game not in UNDO_IN_MID_TURN) for game in WITH_DRAFTS]
        unvisited = {house.put(table.with_seat(seat, bot="easy"))[0]: table for table, seat in begun}
        server.start()
        assert [shown(people) for people in parties] == before
        store = house.store()
        assert eventually(
            lambda: all(len(store.load(at).moves) > len(t.moves) for at, t in unvisited.items())
        )


DAMAGE = {
    "cut snapshot": "UPDATE tables SET snapshot = substr(snapshot, 1, 200) WHERE id = :id",
    "empty snapshot": "UPDATE tables SET snapshot = '{}' WHERE id = :id",
    "bytes for a snapshot": "UPDATE tables SET snapshot = x'fffe00' WHERE id = :id",
    "unknown game": "UPDATE tables SET game = 'chess' WHERE id = :id",
    "options": "UPDATE tables SET options = '[1]' WHERE id = :id",
    "null options": "UPDATE tables SET options = 'null' WHERE id = :id",
    "lost box": "UPDATE tables SET box = 'lost' WHERE id = :id",
    "challenge": "UPDATE tables SET challenge = '[1]' WHERE id = :id",
    "cut events": "UPDATE moves SET events = '[{' WHERE table_id = :id AND number = 2",
    "strange events": "UPDATE moves SET events = '[{\"kind\": 1}]' WHERE table_id = :id AND number = 2",
    "null events": "UPDATE moves SET events = 'null' WHERE table_id = :id AND number = 2",
    "strange facts": "UPDATE moves SET events = '[{\"facts\": 1}, 2]' WHERE table_id = :id AND number = 2",
    "lost moves": "DELETE FROM moves WHERE table_id = :id",
    "lost seat": "DELETE FROM seats WHERE table_id = :id AND seat = 2",
    "draft": "UPDATE seats SET draft = '7' WHERE table_id = :id",
    "standing answers": "UPDATE seats SET standing = '[1]' WHERE table_id = :id",
}


def damage(db, table_id, how):
    with closing(sqlite3.connect(db)) as other, other:
        other.execute(DAMAGE[how], {"id": table_id})


@pytest.mark.parametrize(
    ("game", "how"), [*((game, "cut snapshot") for game in GAMES[1:]), *(("outback", how) for how in DAMAGE)]
)
def test_a_damaged_table_is_listed_exported_and_deleted(house, game, how):
    table = middle(game)
    host, guest, _ = house.seat(table)
    damage(house.db, host.id, how)
    assert host.table in host.client.get("/").text
    page = host.get()
    assert (page.status_code, f"{host.table}/record" in page.text) == (409, True)
    assert "can't be opened" in host.connect().next("gone")["message"]
    assert host.client.get(host.path).status_code == 409

    assert guest.get("/record").status_code == guest.post("/delete").status_code == 403
    exported = host.get("/record").json()
    assert exported["names"][:2] == ["Ann", "Ben"]
    actions = [] if how == "lost moves" else [move["action"] for move in table.moves]
    assert [step["action"] for step in exported["steps"]] == actions

    assert "Ann" in host.get("/delete").text
    assert host.table not in host.post("/delete").raise_for_status().text
    assert host.get().status_code == 404


def test_the_owner_and_a_script_can_clear_a_damaged_table_away(house, client):
    first, second = (house.seat(opening("outback")) for _ in range(2))
    for people in (first, second):
        damage(house.db, people[0].id, "empty snapshot")
    make_owner(client, house.db)
    assert client.get(f"{first[0].table}/record").json()["snapshot"] == {}
    client.post(f"{first[0].table}/delete").raise_for_status()
    assert [client.delete(me.path, headers=me.headers).status_code for me in second[::-1]] == [403, 403, 204]
    assert client.get(first[0].path).status_code == client.get(second[0].path).status_code == 404


def test_no_damaged_table_keeps_the_server_from_starting(tmp_path):
    with House(tmp_path / "db") as house:
        table = middle("outback")
        for how in DAMAGE:
            damage(house.db, house.put(table.with_seat(table.to_act()[0], bot="easy"))[0], how)
        sound = house.put(table)
        with running(house.db) as house.url:
            assert house.enter(*sound)[0].look()["view"]
