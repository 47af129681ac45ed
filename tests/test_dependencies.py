"""A real server plays every game. The `lowest` check runs this with the lowest declared versions."""

from random import Random

import pytest

from paddock.titles.registry import titles
from tests.helpers.postgres import on_both
from tests.helpers.push_host import PushHost
from tests.helpers.servers import Process
from tests.web.people import House

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def house(server_db):
    with Process(server_db) as server, House(server_db, server.url) as house:
        yield house


@on_both
@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_the_server_starts_and_a_game_against_a_bot_is_played_to_its_end(house, title):
    visitor, choose = house.stranger(), Random(1).choice
    form = {"players": "2", "name-0": "Ann", "kind-1": "random", "starts": "0"}
    me = visitor.at(visitor.client.post(f"/games/{title.name}/new", data=form))
    first = me.wait()["decision"]
    page = me.open().move(first["actions"][0])
    assert me.look()["decision"] != first
    while not (seen := me.wait())["over"]:
        me.send(choose(seen["decision"]["actions"]), seen["decision"]["id"]).raise_for_status()
    assert page.until(lambda: page.status["over"]).regions["result"]
    assert me.upload(me.get("/record").raise_for_status().content).is_success


def test_a_new_device_is_named_in_a_push_to_the_first(house):
    first, second = house.stranger(), house.stranger()
    second.client.headers["User-Agent"] = (
        "Mozilla/5.0 (Windows NT 10.0; rv:128.0) Gecko/20100101 Firefox/128.0"
    )
    with PushHost() as push:
        push.allow(house.db)
        phone = push.subscribe(first.client)
        second.join(first.player_key())
        push.drain(house.db)
    assert phone.texts[0].startswith("Firefox on Windows was added")
