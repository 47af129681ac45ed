"""Stepping through a past game, its record, and playing on from any point."""

import json
import re
from dataclasses import replace

import pytest

from tests.helpers.games import every_game
from tests.helpers.servers import eventually
from tests.web.people import advance
from tests.web.positions import course, finished, middle, record_of

pytestmark = pytest.mark.process
HERE = {f"kind-{seat}": "here" for seat in range(3)}


def opened(house, record):
    me = house.stranger()
    answer = me.upload(record)
    assert answer.status_code == 201, answer.text
    return me.at(me.client.get(answer.json()["page"]))


@every_game
def test_a_replay_shows_a_step_as_each_seat_saw_it_then(house, game):
    then = middle(game)
    step = len(then.moves) - 1
    stranger = house.stranger(house.seat(finished(game))[0].id)
    assert stranger.get("/replay").status_code == 200
    people = house.seat(then)
    for seat, live in [*enumerate(people), (None, house.stranger(people[0].id))]:
        seen = live.open()
        jumped = stranger.open("/replay/live").seek(step, seat)
        walked = stranger.open("/replay/live").seek(step + 3, 1).seek(step - 1, seat).seek(step, seat)
        for page in (jumped, walked):
            assert (page.log, page.status["turn"]) == (seen.log, None)
            assert {name: page.regions[name] for name in seen.regions} == seen.regions


def test_a_replay_changes_nothing_and_refuses_a_step_that_is_not_there(house):
    table = finished("outback")
    page = house.seat(table)[0].open("/replay/live")
    for step in (-1, len(table.moves), 10**30):
        assert "no step" in page.refusal("seek", step=step)
    assert "Nothing can be changed" in page.refusal("move", actions=["draw"])
    assert page.seek(len(table.moves) - 1, 99).status["over"]


@every_game
def test_a_downloaded_record_opens_for_someone_else_and_downloads_the_same(house, game):
    ann = house.seat(finished(game))[0]
    ann.open().do("say", text="Between us")
    download = ann.get("/record")
    assert re.fullmatch(r"attachment; filename=paddock-\w+\.json", download.headers["content-disposition"])
    stored = house.store().load(ann.id)
    assert not [s for s in ("Between us", stored.host, stored.invitation) if s in download.text]

    me = opened(house, download.content)
    assert me.get("/record").json() == download.json()
    assert "diverges" not in me.get().text
    assert me.upload(download.content).json()["page"] == f"{me.table}/replay"
    assert me.table in me.client.get("/past").text
    assert me.table not in ann.client.get("/past").text
    assert me.table not in me.post("/delete").raise_for_status().text


def test_nobody_can_sit_down_or_play_at_a_record(house):
    me = opened(house, record_of(middle("outback")))
    invitation = house.store().load(me.id).invitation
    assert me.client.post(f"/join/{invitation}", data={"name": "Dot"}).status_code == 422
    assert me.post("/bots").status_code == 422
    assert "no seat" in me.open().refusal("move", actions=["draw"])
    assert me.get("/record").json()["names"] == ["Ann", "Ben", "Cat"]


@every_game
def test_play_goes_on_from_any_point_with_fresh_luck_and_leaves_the_old_game_alone(house, game):
    ann, store = house.seat(finished(game))[0], house.store()
    record = ann.get("/record").json()
    for then in (course(game)[0], middle(game), course(game)[-2]):
        step = len(then.moves) - 1
        assert ann.get(f"/continue?step={step}&seat=1").status_code == 200
        me = ann.at(ann.post("/continue", step=step, **HERE))
        new, old = store.load(me.id), then.drafted.state
        assert new.view(None) == old.view()
        assert (new.names, new.moves[:-1]) == (then.names, store.load(ann.id).moves[: step + 1])
        assert "plays on from here" in me.open().log[-1]["text"]
        assert new.drafted.state.chance.save() != old.chance.save()
        seat = new.to_act()[0]
        me.open().do("sit", seat=seat).move(new.question(seat).actions[0])
        assert store.load(me.id).seats[seat].serial == 1
    assert ann.get("/record").json() == record


def test_a_continued_game_takes_friends_and_bots_and_its_own_record_replays(house):
    tables = course("outback")
    then = next(table for table in tables[-12:] if not table.drafted.strokes)
    ann, store = house.seat(tables[-1])[0], house.store()
    room = ann.post("/continue", step=len(then.moves) - 1, **HERE | {"kind-1": "link", "kind-2": "random"})
    me = ann.at(room)
    friend = house.enter(me.id, [house.stranger().key])[0]
    friend.client.post(re.search(r"/join/\w+", room.text)[0], data={"name": "Dot"}).raise_for_status()
    while not eventually(lambda: (t := store.load(me.id)) and not t.bots_to_act() and t).is_over:
        advance([me, friend])
    assert me.get("/record").json()["names"] == ["Ann", "Dot", "Random bot"]
    assert "diverges" not in me.get("/replay").raise_for_status().text


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"step": "-1"}, "not the number of a step"),
        ({"step": "²"}, "not the number of a step"),
        ({"step": "9999"}, "no step 9999"),
        ({"step": "last"}, "over at that step"),
        ({"kind-2": "clever"}, "no bot called"),
        (dict.fromkeys(HERE, "normal"), "Choose a seat"),
    ],
)
def test_a_bad_way_to_play_on_is_refused_with_its_cause(house, form, cause):
    table = finished("outback")
    ann, form = house.seat(table)[0], HERE | {"step": "1"} | form
    refused = ann.post(
        "/continue", **form | {"step": form["step"].replace("last", str(len(table.moves) - 1))}
    )
    assert (refused.status_code, cause in refused.text) == (422, True)
    assert "<h2>Your unfinished tables" not in ann.client.get("/").text


@every_game
def test_a_record_that_todays_rules_cannot_follow_keeps_its_log_and_last_position(house, game):
    table = middle(game)
    moves = json.loads(json.dumps(table.moves))
    moves[5]["action"] = "an action since removed"
    me, last = opened(house, record_of(replace(table, moves=moves))), len(moves) - 1
    assert "diverges at step 5" in me.get().text
    page, live = me.open("/replay/live").seek(4), house.seat(table)[0].open()
    assert "diverges at step 5" in page.refusal("seek", step=5)
    assert page.seek(last, 0).log == live.log
    played_on = house.store().load(me.at(me.post("/continue", step=last, **HERE)).id)
    assert played_on.view(None) == table.view(None)
