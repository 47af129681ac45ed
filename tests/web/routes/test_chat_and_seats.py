"""Seat links, spectators, chat, recaps and deleting a table."""

from dataclasses import replace

import pytest

from paddock.tables.model.chat import MOST_REMARKS
from paddock.tables.model.table import Remark
from paddock.tables.storage.schema import metadata
from tests.helpers.games import every_game, every_game_with_drafts
from tests.helpers.postgres import execute, on_both
from tests.web.people import advance
from tests.web.positions import before_a_draft, course, finished, middle, opening, waiting

pytestmark = [pytest.mark.process, on_both]


@every_game_with_drafts
def test_a_link_moves_a_seat_with_its_begun_turn_and_leaves_the_old_browser_watching(house, game):
    table, seat, action = before_a_draft(game)
    old = house.seat(table)[seat]
    left, key, phone = old.open().move(action), old.seat_key(), house.stranger(old.id)
    mine, decision = dict(left.regions), left.decision
    assert phone.get("/seat").status_code == 200
    assert old.look()["decision"]["id"] == decision

    assert phone.post("/seat", key=key).url.path == old.table
    page = phone.open()
    assert (page.regions, page.status["turn"]["undos"]) == (mine, 1)
    watching = house.stranger(old.id).open()
    assert (left.settle().status["seat"], left.log) == (None, watching.log)
    assert watching.regions.items() <= left.regions.items()
    assert "no seat" in left.refusal("undo", decision=page.decision)
    assert old.undo().status_code == 403
    assert page.do("undo", decision=page.decision).status["turn"]["undos"] == 0


def test_a_link_carries_the_hosts_rights_and_works_once(house):
    ann = house.seat(opening("outback"))[0]
    key, spare, phone = ann.seat_key(), ann.seat_key(), house.stranger(ann.id)
    phone.post("/seat", key=key).raise_for_status()
    assert (phone.get("/delete").status_code, ann.get("/delete").status_code) == (200, 403)
    for used in (key, spare):
        assert "has been used" in ann.post("/seat", key=used).text


def test_a_link_is_for_a_player_to_make_and_gives_nobody_a_second_seat(house):
    ann, ben, _ = house.seat(opening("outback"))
    stranger, key = house.stranger(ann.id), ann.seat_key()
    assert stranger.post("/seat-link").status_code == 403
    for wrong in ("", key[:-1], ann.key, house.seat(opening("outback"))[0].seat_key()):
        assert stranger.post("/seat", key=wrong).status_code == 403
    assert "another seat at this table" in ben.post("/seat", key=key).text
    assert [me.open().status["seat"] for me in (ann, ben, stranger)] == [0, 1, None]


def test_a_link_moves_all_the_seats_of_a_shared_screen(house):
    ann, _, cat = house.seat(opening("outback").with_seat(1, holder="Ann"))
    phone = house.stranger(ann.id)
    phone.post("/seat", key=ann.seat_key())
    assert [person["is_mine"] for person in phone.open().company["people"]] == [True, True, False]
    assert cat.open().status["seat"] == 2


@every_game
def test_a_spectator_follows_the_game_and_can_change_nothing(house, game):
    table = middle(game)
    people = house.seat(table)
    stranger = house.stranger(people[0].id)
    assert stranger.get("/watch").status_code == 200
    page = stranger.open("/watch/live")
    lines = len(page.log)
    while len(stranger.open().log) == lines:
        advance(people)
    fresh = stranger.open()
    assert (page.settle().log, page.regions) == (fresh.log, fresh.regions)
    for kind in ("move", "undo", "restart", "confirms", "forget", "say", "take-back"):
        assert "no seat" in page.refusal(kind, seat=0, text="Hello", actions=["confirm"])
    assert page.do("sit", seat=0).status["seat"] is None


def test_the_table_shows_who_is_connected_and_how_many_watch(house):
    ann, ben, _ = house.seat(opening("outback"))
    page, first, second, watcher = ann.open(), ben.open(), ben.open(), house.stranger(ann.id).open()
    assert [person["is_here"] for person in page.settle().company["people"]] == [True, True, False]
    assert page.company["watching"] == 1
    first.socket.close()
    watcher.socket.close()
    assert page.until(lambda: not page.company["watching"]).person(1)["is_here"]
    second.socket.close()
    assert page.until(lambda: not page.person(1)["is_here"]).person(0)["is_here"]


@pytest.mark.parametrize("position", [waiting, opening, finished])
def test_chat_reaches_everyone_in_order_and_is_stored(house, position):
    ann = house.seat(position("outback"))[0]
    watcher, before = house.stranger(ann.id).open(), ann.look()
    page = ann.open().do("say", text="  Good\n luck <b>\u202e\x00 ", seat=1).do("say", text="é" * 500)
    said = [(0, "Good luck <b>"), (0, "é" * 500)]
    assert page.chat == watcher.settle().chat == ann.open().chat == said
    assert list(house.store().load(ann.id).chat) == said
    assert ann.look() == before


def test_chat_has_limits_and_a_full_one_holds_up_no_stand_in(house):
    ann = house.seat(replace(opening("outback"), chat=(Remark(1, "Hi"),) * (MOST_REMARKS - 1)))[0]
    page = ann.open()
    assert "nothing to send" in page.refusal("say", text=" \x07\n")
    assert "at most 500 characters" in page.refusal("say", text="x" * 501)
    assert "2000 messages" in page.do("say", text="Last").refusal("say", text="More")
    assert page.do("hand-over", seat=0).person(0)["has_stand_in"]
    assert page.chat[-1] == (0, "Last")


@every_game
def test_a_recap_starts_after_my_last_move(house, game):
    tables = [table for table in course(game) if not table.drafted.strokes]
    later = next(t for t in tables[len(tables) // 2 :] if 0 not in [m["seat"] for m in t.moves[-2:]])
    last = max(number for number, move in enumerate(later.moves) if move["seat"] == 0)
    then = next(table for table in course(game) if len(table.moves) > last)
    assert len(then.moves) == last + 1
    page = house.seat(later)[0].open()
    assert page.status["since"] == len(house.seat(then)[0].open().log) < len(page.log)
    assert house.seat(opening(game))[0].open().status["since"] is None


@every_game
def test_the_home_page_says_whose_turn_it_is(house, game):
    table = next(table for table in course(game) if len(table.to_act()) == 1)
    homes = [me.client.get("/").text for me in house.seat(table)]
    assert ["<title>Your turn (1)" in home for home in homes] == [n in table.to_act() for n in range(3)]


def test_a_finished_game_moves_from_the_home_page_to_past_games(house):
    people = house.seat(course("outback")[-2])
    me = people[1]

    def listed():
        return [me.table in me.client.get(path).text.partition("Pick a game")[0] for path in ("/", "/past")]

    assert listed() == [True, False]
    while not advance(people)["over"]:
        pass
    assert listed() == [False, True]


@every_game
def test_deleting_tells_open_pages_and_leaves_no_row(house, game):
    ann, ben, _ = house.seat(middle(game))
    other = house.seat(opening(game))[0]
    page = ben.open().do("say", text="Hello")
    assert ben.post("/delete").status_code == house.stranger(ann.id).post("/delete").status_code == 403
    assert ann.get("/delete").status_code == ann.get().status_code == 200
    ann.post("/delete").raise_for_status()
    assert "deleted" in page.next("gone")["message"]
    assert ben.get().status_code == ben.undo().status_code == ann.post("/delete").status_code == 404
    assert ann.id not in str([execute(house.db, f"SELECT * FROM {name}") for name in metadata.tables])
    assert other.look()["view"]


def test_after_its_rematch_is_deleted_a_table_offers_another(house):
    ann = house.seat(finished("outback"))[0]
    first = ann.at(ann.post("/rematch"))
    first.post("/delete").raise_for_status()
    assert first.get().status_code == 404
    assert ann.open().status["rematch"] == "offer"
    assert not ann.at(ann.post("/rematch")).look()["over"]
