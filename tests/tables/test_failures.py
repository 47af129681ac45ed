"""A disk, a database or a bot fails, and the game goes on."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from paddock.tables.errors import StorageFailure
from paddock.tables.runtime.bot_pool import BotPool
from paddock.tables.storage.store import Store
from tests.helpers.games import GAMES
from tests.helpers.servers import Process, eventually
from tests.web.people import House, next_up
from tests.web.positions import middle

pytestmark = pytest.mark.process


def moves_in_every_game(house):
    """For each game a player, their open page, what they see, and an action that they may take."""
    players = [next_up(house.seat(middle(game))) for game in GAMES]
    return [(me, me.open(), me.look(), decision["actions"][0]) for me, decision in players]


def check_recovery(moves):
    for me, page, before, action in moves:
        assert (me.look(), page.settle().decision) == (before, before["decision"]["id"])
        assert me.play(action) != before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process's files")
def test_a_disk_that_takes_no_more_refuses_each_change_and_recovers(tmp_path):
    import resource

    with Process(tmp_path / "db", stderr=subprocess.DEVNULL) as server, House(server.db, server.url) as house:
        moves, pid = moves_in_every_game(house), server.process.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        for me, page, _, action in moves:
            refused = me.send(action)
            assert (refused.status_code, "disk" in refused.text) == (503, True)
            assert "nothing was changed" in page.refusal("move", decision=page.decision, actions=[action])
            assert "disk" in page.refusal("say", text="Hello")
            assert (me.get().status_code, me.client.post("/games/outback/new").status_code) == (200, 503)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        check_recovery(moves)
        answered = [me.look() for me, *_ in moves]
        server.kill()
        server.start()
        assert [me.look() for me, *_ in moves] == answered


def test_a_locked_database_refuses_a_move_in_every_game_and_recovers(house):
    moves = moves_in_every_game(house)
    with closing(sqlite3.connect(house.db)) as other, ThreadPoolExecutor() as pool:
        other.execute("BEGIN IMMEDIATE")
        sent = [pool.submit(me.send, action, seen["decision"]["id"]) for me, _, seen, action in moves]
        answers = [(each.result().status_code, "locked" in each.result().text) for each in sent]
        assert answers == [(503, True)] * len(GAMES)
    check_recovery(moves)


def bot_moves(house):
    table, store = middle("outback"), house.store()
    me = house.seat(table.with_seat(table.to_act()[0], bot="normal"))[0]
    me.look()
    return eventually(lambda: store.load(me.id).moves[len(table.moves) :])


def test_a_bot_whose_move_was_not_stored_tries_again(house, monkeypatch):
    apply, failures = Store.apply, [StorageFailure("The disk is full.")]

    def fail_once(*args):
        if failures:
            raise failures.pop()
        return apply(*args)

    monkeypatch.setattr(Store, "apply", fail_once)
    assert bot_moves(house)
    assert not failures


def test_a_bot_whose_judge_keeps_crashing_moves_at_random(house, monkeypatch, caplog):
    think = BotPool.think

    async def crash(self, level, *position):
        if level != "random":
            raise ZeroDivisionError
        return await think(self, level, *position)

    monkeypatch.setattr(BotPool, "think", crash)
    assert bot_moves(house)
    assert "The normal bot failed" in caplog.text


def table_with_bot(house, level):
    """The stored table and one of its people, once the bot has made its turn."""
    table, store = middle("outback"), house.store()
    seat = table.to_act()[0]
    me = house.seat(table.with_seat(seat, bot=level, holder=None))[0]
    me.look()
    eventually(lambda: seat not in store.load(me.id).to_act())
    return store.load(me.id), me


def test_a_move_at_random_is_marked_in_the_log_and_told_once_in_the_chat(house, monkeypatch):
    think = BotPool.think

    async def crash(self, level, *position):
        return await think(self, level, *position) if level == "random" else 1 / 0

    monkeypatch.setattr(BotPool, "think", crash)
    table, me = table_with_bot(house, "normal")
    assert [remark.text.partition("failed")[2] for remark in table.chat] == [
        ", so a move was made at random."
    ]
    assert any("(at random)" in line["text"] for line in me.open().settle().log)


def test_the_chat_tells_of_an_own_bot_that_the_server_no_longer_has(house):
    table, _ = table_with_bot(house, "gone:Bot")
    assert ["the normal bot plays its seat" in remark.text for remark in table.chat] == [True]
    assert not table.stand_in_moves
