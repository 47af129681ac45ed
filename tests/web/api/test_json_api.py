import random

import pytest

from tests.helpers.postgres import on_both
from tests.helpers.servers import eventually
from tests.web.players import Player, sit

pytestmark = [pytest.mark.process, on_both]


def test_a_game_against_a_bot_is_played_to_the_end(client):
    me, spectator = sit(client, ["human", "bot:normal"])
    choose = random.Random(1).choice
    while not (seen := me.wait())["over"]:
        assert set(seen["decision"]) == {"id", "prompt", "actions"}
        me.play(choose(seen["decision"]["actions"]))
    assert seen["decision"] is None
    assert all(seen["view"]["cells"].values())
    assert spectator.look()["over"]


def test_bots_alone_finish_a_game(client):
    spectator, _ = sit(client, ["bot:random", "bot:normal"])
    assert spectator.headers == {}
    assert eventually(lambda: spectator.look()["over"])


def test_errors_come_in_the_order_of_the_contract(client):
    me, _ = sit(client)
    before, worst = me.look(), {"decision": "stale", "action": "nonsense"}
    moves = f"{me.path}/moves"
    assert client.post("/api/tables/none/moves", content="{").status_code == 404
    assert client.post(moves, content="{").status_code == 401
    assert client.post(moves, content="{", headers={"Authorization": "Bearer wrong"}).status_code == 403
    assert client.post(moves, json=worst, headers=me.headers).status_code == 409
    assert me.send("nonsense").status_code == 422
    assert client.post(moves, content="{", headers=me.headers).status_code == 422
    assert client.post(moves, content="x" * 100_000, headers=me.headers).status_code == 413
    assert client.get(me.path, headers={"Authorization": "Bearer wrong"}).status_code == 403
    assert me.undo().status_code == 422
    assert me.look() == before


def test_an_illegal_move_says_why(client):
    me, _ = sit(client)
    assert "only when you can't claim" in me.send("pass").json()["detail"]


def test_a_repeated_move_or_another_seats_decision_changes_nothing(client):
    me, rival = sit(client)
    decision = me.look()["decision"]["id"]
    assert rival.send("draw", decision).status_code == 409
    after = me.send("claim row 1 left", decision).json()
    assert me.send("claim row 1 left", decision).status_code == 409
    assert me.look() == after


def test_a_draft_is_private_until_confirmed_and_can_be_undone(client):
    me, rival = sit(client)
    mine, theirs = me.look(), rival.look()
    assert me.play("claim row 1 left")["decision"]["actions"] == ["confirm"]
    assert rival.look() == theirs
    undone = me.undo().json()
    assert undone["view"] == mine["view"]
    assert undone["decision"]["id"] != mine["decision"]["id"]
    assert me.play(["claim row 2 left", "confirm"])["decision"] is None
    assert rival.look()["view"]["claims"] == {"row 2 left": 0}
    assert me.undo().status_code == 422


def test_a_draw_cannot_be_undone_or_tried_out_in_a_list(client):
    me, _ = sit(client)
    before = me.look()
    assert me.send(["draw", "keep"]).status_code == 422
    assert me.look() == before
    me.play("draw")
    assert me.undo().status_code == 422


def test_only_its_owner_sees_a_hold_tile(client):
    me, rival = sit(client)
    assert me.look()["view"]["seats"][0]["hold"] not in ("?", None)
    assert rival.look()["view"]["seats"][0]["hold"] == "?"
    assert [seat["hold"] for seat in Player(client, me.id, None).look()["view"]["seats"]] == ["?", "?"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "outbak"}, "Did you mean 'outback'?"),
        ({"seats": ["human"]}, "players must be 2 to 6"),
        ({"seats": ["human", "robot"]}, "not a kind of seat"),
        ({"seats": ["human", "bot:clever"]}, "no bot called 'clever'"),
        ({"seats": "human"}, "seats"),
        ({"options": {"players": 3}}, "seats lists 2"),
        ({"options": {"colour": 1}}, "no option 'colour'"),
        ({"options": {"box": "pyproject.toml"}}, "no box called"),
        ({"options": {"box": [1]}}, "no box called"),
        ({"optoins": {}}, "optoins"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(client, changes, cause):
    refused = client.post("/api/tables", json={"game": "outback", "seats": ["human", "human"]} | changes)
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]
