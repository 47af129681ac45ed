"""The stored clock, and real servers that keep deadlines by it."""

import asyncio

import pytest

from paddock.tables.model.pace import DAY
from paddock.tables.runtime.committer import Committer
from paddock.tables.runtime.timekeeper import LONGEST_STEP, Clock
from tests.helpers import clock
from tests.helpers.postgres import execute, on_both
from tests.helpers.servers import Process, eventually, running
from tests.web.people import House
from tests.web.players import client_of
from tests.web.positions import opening

pytestmark = [pytest.mark.process, on_both]


def paced(house, client, pace="1 day"):
    body = {"game": "outback", "seats": ["human", "human"], "pace": pace}
    made = client.post("/api/tables", json=body).raise_for_status().json()
    return house.enter(made["id"], made["tokens"])


def test_the_clock_counts_each_second_once_and_none_while_no_server_runs(new_db):
    db, machine = new_db(), [0.0]

    async def run(clocks, seconds, step=1):
        for _ in range(0, seconds, step):
            machine[0] += step
            for each in clocks:
                await each.read()
            for each in clocks:
                await each.wind()

    async def story(house):
        committer = Committer(house.store())

        async def started(count):
            clocks = [Clock(committer, lambda: machine[0]) for _ in range(count)]
            await run(clocks, 1)
            return clocks

        three = await started(3)
        await run(three, 30)
        assert clock.now(db) == 0
        house.put(opening("outback").with_seat(0, turn_began=0))
        await run(three, 60)
        assert clock.now(db) == 60
        machine[0] += DAY
        one = await started(1)
        await run(one, 20)
        assert clock.now(db) == 80
        await run(one, DAY, step=DAY)
        assert clock.now(db) == 80 + LONGEST_STEP
        await committer.close()

    with House(db) as house:
        asyncio.run(story(house))


def test_a_turn_is_reminded_of_and_then_played_and_a_damaged_table_holds_up_no_other(house, client):
    broken, _ = house.put(opening("outback").with_seat(0, turn_began=-DAY))
    execute(house.db, "UPDATE tables SET snapshot = '{}' WHERE id = :id", id=broken)
    ann, ben = paced(house, client)
    store, page = house.store(), ann.open()
    seen = ann.look()["clock"]
    assert (seen["pace"], seen["seconds_left"][1], seen["stand_ins"]) == ("1 day", None, [])
    assert DAY - 600 < seen["seconds_left"][0] <= DAY

    clock.advance(house.db, 0.9 * DAY)
    while not (shown := page.next("clocks")["clocks"][0])["is_reminded"]:
        pass
    assert shown["is_mine"]
    assert shown["left"] <= 0.2 * DAY
    assert "hours left</b> for you" in ann.client.get("/").text

    clock.advance(house.db, 0.2 * DAY)
    assert ben.wait()["clock"]["seconds_left"][1] > DAY - 600
    table = store.load(ann.id)
    assert [(seat.bot, seat.missed) for seat in table.seats] == [(None, 1), (None, 0)]
    assert [said.text for said in table.chat] == ["Player 1 ran out of time, so a bot plays this turn."]
    assert table.stand_in_moves == set(range(1, len(table.moves)))
    assert page.settle().person(0)["has_missed"]


@pytest.mark.slow
def test_each_deadline_is_met_once_through_a_kill_and_a_deserted_game_ends(new_db, backend):
    db = new_db()
    with Process(db) as server, House(db, server.url) as house, client_of(server.url) as client:
        ids = [paced(house, client)[0].id for _ in range(2)]
        if backend == "postgres":
            house.stack.enter_context(running(db))
        store = house.store()
        for turn in range(1, 7):
            clock.advance(db, DAY + 60)
            if turn == 2:
                server.kill()
                server.start()

            def has_moved_on(table, turn=turn):
                return len(table.chat) >= turn and not table.bots_to_act()

            eventually(lambda: all(has_moved_on(store.load(each)) for each in ids), 90)
            assert [len(store.load(each).chat) for each in ids] == [turn] * 2
        assert all(store.load(each).is_over for each in ids)


def test_a_rematch_keeps_the_pace_and_starts_its_clock(house, client):
    ann, _ = paced(house, client, "5 minutes")
    client.post(f"{ann.path}/resign", headers=ann.headers).raise_for_status()
    again = house.store().load(ann.at(ann.post("/rematch")).id)
    assert again.pace == 300
    assert [(seat.bot, seat.resigned) for seat in again.seats] == [(None, 0)] * 2
    assert again.seats[again.to_act()[0]].turn_began is not None
