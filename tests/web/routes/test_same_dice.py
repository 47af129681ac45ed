import asyncio
import random

import pytest

import paddock
from paddock.engine.chance import seeded
from paddock.tables.model.seats import Seat
from paddock.tables.service import TableService
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from tests.web.live.test_page_diff import moved, table_of


def finished(table, seed):
    choose = random.Random(seed).choice
    while not table.is_over:
        seat = table.to_act()[0]
        table = moved(table, seat, choose(table.question(seat).actions))
    return table


def dice_of(table):
    events = [event for move in table.moves for event in move["events"] if event["kind"].endswith("roll")]
    return {
        (event["kind"], event["facts"]["round"], die): face
        for event in events
        for die, face in enumerate(event["facts"]["dice"])
    }


def test_a_friend_meets_the_same_dice_after_a_restart_and_fresh_ones_beyond_them(tmp_path):
    first = finished(table_of(paddock.load("dinoworld", players=4, map="B"), seeded(1), "abcd"), 1)
    store = Store(open_database(str(tmp_path / "db")))
    table = asyncio.run(TableService(store, lambda: seeded(2)).same_dice(first, 2, Seat("Bea", holder="b")))
    second = finished(store.load(table.id), 2)
    store.close()
    old, new = dice_of(first), dice_of(second)
    assert second.game.options == {"players": 1, "map": "B"}
    assert new.keys() - old.keys()
    assert len(shared := old.keys() & new.keys()) > 20
    assert all(old[die] == new[die] for die in shared)
    assert second.challenge.state(second.game).scores() == first.drafted.state.scores()


@pytest.mark.process
def test_the_dice_of_a_game_under_way_are_not_given_out(client):
    waiting = client.post("/games/dinoworld/new", data={"players": "2", "kind-1": "link"})
    invitation = waiting.text.partition("/join/")[2].partition('"')[0]
    for path in (f"{waiting.url.path}/same-dice", f"/same-dice/{invitation}/0"):
        assert "no finished game" in client.get(path).text
    assert client.post(f"/same-dice/{invitation}/0", data={"name": "Bea"}).status_code == 422
