"""A bot takes a seat in the middle of a decision, and gives it back."""

import asyncio
import threading

import pytest

from paddock.tables.model.pace import FAIR_WAIT, HOUR
from paddock.tables.runtime.bot_pool import BotPool
from tests.helpers import clock
from tests.helpers.games import UNDO_IN_MID_TURN, WITH_DRAFTS, every_game
from tests.helpers.postgres import on_both
from tests.helpers.servers import eventually
from tests.web.people import advance
from tests.web.positions import drafting, finished, middle, opening, waiting

pytestmark = [pytest.mark.process, on_both]
DRAFTS = [(game, True) for game in WITH_DRAFTS] + [(game, False) for game in UNDO_IN_MID_TURN]


@pytest.mark.parametrize(("game", "confirming"), DRAFTS)
def test_a_bot_goes_on_from_a_begun_turn_and_gives_the_seat_back(house, game, confirming):
    table, seat = drafting(game, confirming)
    begun = [move["action"] for move in table.drafted.draft(seat).moves]
    people, store = house.seat(table), house.store()
    me, host = people[seat], people[0].open()
    old = me.look()["decision"]
    me.open().do("hand-over", seat=seat)
    played = eventually(lambda: store.load(me.id).moves[len(table.moves) :])
    assert [(move["seat"], move["action"]) for move in played[: len(begun)]] == [(seat, a) for a in begun]
    page = me.open()
    assert (page.person(seat)["has_stand_in"], page.status["turn"], me.look()["decision"]) == (
        True,
        None,
        None,
    )

    page.do("take-back", seat=seat)
    assert not host.settle().person(seat)["has_stand_in"]
    assert host.chat[-1] == (-1, f"{table.names[seat]} is back.")
    assert me.send(old["actions"][0], old["id"]).status_code == 409
    while not (decision := me.look()["decision"]):
        advance(people)
    assert me.send(decision["actions"][0]).status_code == 200


@every_game
def test_a_move_that_the_bot_was_thinking_of_is_dropped_when_the_player_is_back(house, game, monkeypatch):
    thinking, go_on, has_thought = threading.Event(), threading.Event(), threading.Event()

    async def think(_, level, state, seat, weights, asker):
        thinking.set()
        await asyncio.to_thread(go_on.wait, 30)
        has_thought.set()
        return [state.name(seat, state.legal(seat)[0])]

    monkeypatch.setattr(BotPool, "think", think)
    table = middle(game)
    seat = table.to_act()[0]
    me = house.seat(table)[seat]
    before, page = me.look(), me.open()
    page.do("hand-over", seat=seat)
    assert thinking.wait(30)
    page.do("take-back", seat=seat)
    go_on.set()
    assert has_thought.wait(30)
    page.settle()
    assert me.look()["view"] == before["view"]
    assert page.status["turn"]["undos"] == 0


def test_a_rival_may_ask_for_a_bot_only_once_the_turn_has_lasted_a_day(house):
    ann, ben, cat = house.seat(opening("outback"))
    advance([ann])
    while ann.look()["decision"]:
        advance([ann])
    host, guest = ann.open(), cat.open()
    clock.advance(house.db, FAIR_WAIT - HOUR)
    for page in (host, guest):
        assert not page.person(1)["may_hand_over"]
        assert "until its turn has lasted 1 day" in page.refusal("hand-over", seat=1)

    # Having the table open neither shortens the wait nor lengthens it.
    ben.open()
    clock.advance(house.db, 2 * HOUR)
    guest.until(lambda: guest.person(1)["may_hand_over"])
    assert "can't hand" in guest.refusal("hand-over", seat=0)
    assert guest.do("hand-over", seat=1).chat == [(-1, "A bot is playing for Ben, as Cat asked.")]
    assert house.store().load(ann.id).seats[1].handed_by == 2


def test_anyone_may_hand_over_their_own_seat_at_once(house):
    page = house.seat(opening("outback"))[1].open()
    assert page.person(1)["may_hand_over"]
    assert page.do("hand-over", seat=1).chat == [(-1, "A bot is playing for Ben.")]


def test_a_spectator_hands_over_nothing_and_only_its_player_takes_a_seat_back(house):
    ann, ben, _ = house.seat(opening("outback"))
    assert "no seat" in house.stranger(ann.id).open().refusal("hand-over", seat=1)
    ben.open().do("hand-over", seat=1)
    host = ann.open()
    assert "No bot is playing for you" in host.refusal("take-back", seat=1)
    assert "No bot is playing for you" in host.refusal("take-back", seat=0)
    for seat in (1, -1, 3, 10**30):
        assert "can't hand" in host.refusal("hand-over", seat=seat)
    assert "means nothing" in host.refusal("hand-over")
    assert ben.open().person(1)["has_stand_in"]


@pytest.mark.parametrize("position", [waiting, finished])
def test_no_bot_stands_in_before_or_after_the_game(house, position):
    assert "can't hand" in house.seat(position("outback"))[0].open().refusal("hand-over", seat=0)


def test_a_rematch_gives_a_seat_back_to_its_player(house):
    ann, ben, _ = house.seat(finished("outback").with_seat(1, bot="normal"))
    again = ann.at(ann.post("/rematch"))
    assert ben.at(ben.post("/rematch")).id == again.id
    assert [person["has_stand_in"] for person in again.open().company["people"]] == [False] * 3
