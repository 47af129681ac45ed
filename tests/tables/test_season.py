"""A simulated season of slow games on real servers, which are killed, with a push host that often fails.

PADDOCK_SEASON=full plays it at full size, and `-s` prints what happened.
"""

import os
import random
import threading
from collections import Counter, defaultdict
from contextlib import ExitStack
from typing import NamedTuple

import httpx
import pytest
import sqlalchemy as sa

from paddock.engine.undo import CONFIRM
from paddock.tables.model.seats import new_key
from tests.helpers.games import BUILT_IN
from tests.helpers.postgres import on_both
from tests.helpers.push_host import PushHost
from tests.helpers.servers import Process, eventually
from tests.web.people import House


class Size(NamedTuple):
    players: int
    games: int
    kills: int
    # After so many rounds everyone leaves, and the clock must end the games.
    rounds: int


SIZE = Size(20, 50, 20, 400) if os.environ.get("PADDOCK_SEASON") == "full" else Size(4, 3, 2, 6)
# A round is seven hours of a day's turn, so a player who misses three is reminded, and after four too late.
ROUND_SECONDS = 7 * 3600
TRIP_ROUNDS = 5
PATIENCE = 300


class Member:
    """A player with two devices, each on one of the servers and each with its subscription."""

    def __init__(self, name, houses, push):
        self.name = name
        self.devices = [houses[0].stranger(), houses[-1].stranger()]
        self.devices[0].client.post("/me/name", data={"name": name}).raise_for_status()
        self.devices[1].join(self.devices[0].player_key()).raise_for_status()
        self.inboxes = [push.subscribe(device.client) for device in self.devices]
        self.back_in_round = 0
        # By table: the actions sent, and how many notices each device had before the last of them.
        self.sent = defaultdict(list)
        self.read = defaultdict(lambda: [0, 0])

    def notices(self, table, since=(0, 0)):
        """The texts that each device has shown about the table."""
        shown = [inbox.shown[start:] for inbox, start in zip(self.inboxes, since, strict=True)]
        return [[it["text"] for it in some if it["path"] == f"/tables/{table}"] for some in shown]


class Season:
    def __init__(self, db, servers, push, members):
        self.db, self.servers, self.push = db, servers, push
        self.members = {member.name: member for member in members}
        self.luck = random.Random(1)
        self.counts = Counter()
        self.killer = None

    def sql(self, statement):
        with self.push.engine(self.db).begin() as db:
            result = db.execute(sa.text(statement))
            return result.all() if result.returns_rows else None

    def kill_soon(self):
        self.victim = self.luck.choice(self.servers)
        self.killer = threading.Timer(self.luck.uniform(0, SIZE.games / 20), self.victim.kill)
        self.killer.start()

    def restart(self):
        self.killer.join()
        self.killer = None
        self.counts["kills"] += 1
        self.victim.start()
        self.push.hurry(self.db, claims=True)

    def request(self, member, method, path, **arguments):
        """From either device. Returns the answer, and whether a kill made it be sent again."""
        device = self.luck.choice(member.devices)
        arguments["headers"] = {"Authorization": f"Bearer {device.key}"}
        try:
            return device.client.request(method, path, **arguments), False
        except httpx.TransportError:
            if not self.killer:
                raise
            self.restart()
            return device.client.request(method, path, **arguments), True

    def open_table(self, game):
        host, *guests = self.luck.sample(list(self.members.values()), self.luck.choice([2, 2, 3]))
        form = {"players": len(guests) + 1, "kind-1": "link", "kind-2": "link", "pace": "1 day"}
        made, _ = self.request(host, "POST", f"/games/{game}/new", data=form | {"once": new_key()})
        table = made.raise_for_status().url.path.split("/")[2]
        invitation = self.sql(f"SELECT invitation FROM tables WHERE id = '{table}'")[0][0]
        for guest in guests:
            self.request(guest, "POST", f"/join/{invitation}", data={"name": guest.name})[
                0
            ].raise_for_status()
        return table, [host, *guests]

    def take_turn(self, member, table):
        path = f"/api/tables/{table}"
        seen = self.request(member, "GET", path)[0].raise_for_status().json()
        while decision := seen["decision"]:
            action = self.luck.choice(decision["actions"])
            member.read[table] = [len(inbox.shown) for inbox in member.inboxes]
            move = {"decision": decision["id"], "action": action}
            answer, is_repeat = self.request(member, "POST", f"{path}/moves", json=move)
            if is_repeat and answer.status_code == 409:
                self.counts["moves stored but not answered"] += 1
                answer, _ = self.request(member, "GET", path)
            seen = answer.raise_for_status().json()
            if action != CONFIRM:
                member.sent[table].append(action)

    def awaited(self):
        return self.sql(
            "SELECT table_id, name, is_reminded FROM seats WHERE to_act AND bot IS NULL ORDER BY 2"
        )

    def is_at_rest(self):
        if self.killer and not self.killer.is_alive():
            self.restart()
        self.push.hurry(self.db)
        work = """
            SELECT id FROM tables WHERE bot_to_act UNION ALL SELECT id FROM notices
            UNION ALL SELECT table_id FROM seats, clock WHERE due <= seconds
        """
        return not self.killer and not self.sql(work)

    def play_round(self, number):
        has_everyone_left = number >= SIZE.rounds
        if not number % TRIP_ROUNDS:
            self.luck.choice(list(self.members.values())).back_in_round = number + TRIP_ROUNDS
        for table, name, _ in [] if has_everyone_left else self.awaited():
            if self.members[name].back_in_round <= number:
                self.take_turn(self.members[name], table)
        if self.killer:
            eventually(self.is_at_rest, PATIENCE)
        passing = 4 * ROUND_SECONDS if has_everyone_left else ROUND_SECONDS
        self.sql(f"UPDATE clock SET seconds = seconds + {passing}")
        eventually(self.is_at_rest, PATIENCE)
        self.check_everyone_awaited_knows()

    def check_everyone_awaited_knows(self):
        for table, name, is_reminded in self.awaited():
            member, words = self.members[name], "running out" if is_reminded else "is your turn"
            for texts in member.notices(table, member.read[table]):
                assert any(words in text for text in texts), (name, texts)
                self.counts["turns and reminders checked"] += 1

    def check_finished(self, table, members):
        seats = dict(self.sql(f"SELECT name, seat FROM seats WHERE table_id = '{table}'"))
        moves = self.sql(
            f"SELECT seat, action, by_stand_in FROM moves WHERE table_id = '{table}' ORDER BY number"
        )
        chat = [text for (text,) in self.sql(f"SELECT text FROM remarks WHERE table_id = '{table}'")]
        for member in members:
            own = [move.action for move in moves if move.seat == seats[member.name] and not move.by_stand_in]
            assert own == member.sent[table]
            late = sum(text.startswith(f"{member.name} ") and "out of time" in text for text in chat)
            for device, texts in zip(member.devices, member.notices(table), strict=True):
                assert table in device.client.get("/past").text
                assert sum("is over" in text for text in texts) == 1
                assert sum("time ran out" in text for text in texts) == late
            self.counts.update({"people's moves": len(own), "turns that ran out": late})


@pytest.mark.slow
@on_both
def test_every_game_finishes_and_no_move_seat_or_notice_is_lost(new_db, backend, tmp_path):
    db, processes = new_db(), 2 if backend == "postgres" else 1
    with ExitStack() as stack, PushHost() as push, (tmp_path / "log").open("w") as log:
        servers = [stack.enter_context(Process(db, stderr=log)) for _ in range(processes)]
        houses = [stack.enter_context(House(db, server.url)) for server in servers]
        push.allow(db)
        members = [Member(f"Member {number + 1}", houses, push) for number in range(SIZE.players)]
        season, push.failing = Season(db, servers, push, members), 0.2
        tables = [season.open_table(BUILT_IN[number % len(BUILT_IN)]) for number in range(SIZE.games)]
        while season.sql('SELECT id FROM tables WHERE NOT "over"'):
            if season.counts["kills"] < SIZE.kills and season.counts["rounds"] % 2:
                season.kill_soon()
            season.play_round(season.counts["rounds"])
            season.counts["rounds"] += 1
        for table, players in tables:
            season.check_finished(table, players)
    inboxes = [inbox for member in members for inbox in member.inboxes]
    tried, taken, shown = (
        sum(len(getattr(it, kind)) for it in inboxes) for kind in ("tries", "taken", "shown")
    )
    print(dict(season.counts), f"{tried} pushes tried, {taken} taken and {shown} shown")
    assert "Traceback" not in (tmp_path / "log").read_text()
    assert season.counts["kills"] == SIZE.kills
    assert season.counts["turns that ran out"] > 0
    assert tried > taken
    # Only a kill between sending and storing repeats a notice, and then at most one a device.
    assert taken - shown <= SIZE.kills * len(inboxes)
