"""Notices from a move to a stand-in host on loopback."""

import time
from contextlib import closing
from functools import cache

import pytest
import sqlalchemy as sa

from paddock.tables.notices import channels, notifier, outbox
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Change, Store
from tests.helpers.games import every_game
from tests.helpers.postgres import execute, on_both
from tests.helpers.push_host import DROP, TAKE_AND_DROP, Inbox, PushHost
from tests.helpers.servers import Process, eventually, running
from tests.web.people import House, advance
from tests.web.positions import course, opening, steps

pytestmark = pytest.mark.process


@cache
def turn_passing(game):
    """A table, a seat and its action, and a rival who is asked only after it."""
    return next(
        (before, seat, action, min(asked))
        for before, seat, action, after in steps(game)
        if (asked := set(after.to_act()) - set(before.to_act()))
    )


class Turn:
    """A table at which one move makes it the `rival`'s turn."""

    def __init__(self, house, game="outback"):
        self.table, seat, self._action, rival = turn_passing(game)
        self.people = house.seat(self.table)
        self.mover, self.rival = self.people[seat], self.people[rival]
        self.text = f"{self.table.names[rival]}, it is your turn in {self.table.game.title.label} with "

    def come(self):
        self.mover.play(self._action)


def tell(db, text, url="%"):
    """Adds a notice for each player who has a channel, or the one with this address."""
    with closing(Store(open_database(str(db)))) as store, store.engine.begin() as connection:
        # It is a write, for the sake of SQLite's lock.
        find = sa.text("UPDATE channels SET url = url WHERE url LIKE :url RETURNING holder")
        for holder in set(connection.scalars(find, {"url": url})):
            outbox.add(connection, holder, text, "/me")


def pass_rounds(host, house):
    """Returns once the server has looked at everything that is in the outbox now."""
    marker = host.hook(house.stranger().client)
    for count in (1, 2):
        tell(house.db, "Marker", marker.url)
        eventually(lambda count=count: len(marker.taken) == count and "Marker" not in host.waiting(house.db))
    execute(house.db, "DELETE FROM channels WHERE url = :url", url=marker.url)


@on_both
@every_game
def test_a_player_is_told_of_their_turn_on_each_channel_and_nobody_else_sees_those(house, host, game):
    turn = Turn(house, game)
    phone, hook = host.subscribe(turn.rival.client), host.hook(turn.rival.client)
    # A socket shows only that a tab is open somewhere.
    turn.rival.open()
    turn.come()
    host.drain(house.db)
    [pushed], [posted] = phone.taken, hook.tries
    assert (pushed["text"].startswith(turn.text), pushed["path"]) == (True, turn.rival.table)
    assert (phone.tries[0].headers["Urgency"], phone.tries[0].headers["Topic"]) == ("high", pushed["tag"])
    assert (posted.body.decode(), posted.headers["Click"]) == (pushed["text"], house.url + turn.rival.table)
    assert hook.url in turn.rival.client.get("/me/notices").text
    assert "secret-" not in turn.mover.client.get("/me/notices").text + "".join(turn.mover.open().received)
    for (channel,) in execute(house.db, "SELECT id FROM channels"):
        for deed in ("test", "remove"):
            assert turn.mover.client.post(f"/me/notices/{channel}/{deed}").status_code == 404
        assert "Removed." in turn.rival.client.post(f"/me/notices/{channel}/remove").text
    assert execute(house.db, "SELECT id FROM channels") == []


@on_both
@pytest.mark.parametrize("ending", ["sleeps", "leaves"])
def test_a_notice_waits_while_its_player_looks_and_goes_when_they_stop(house, host, monkeypatch, ending):
    turn = Turn(house)
    phone = host.subscribe(turn.rival.client)
    assert turn.rival.post("/looking", page="one").json()["is_held"]
    turn.come()
    turn.rival.post("/looking", page="one", idle="0")
    host.hurry(house.db)
    pass_rounds(host, house)
    assert phone.tries == []
    if ending == "sleeps":
        host.hurry(house.db, pages=True)
    else:
        monkeypatch.setattr("paddock.tables.notices.leases.LEAVING_SECONDS", 0)
        turn.rival.post("/looking", page="one", leaving="")
    host.drain(house.db)
    assert [text.startswith(turn.text) for text in phone.texts] == [True]


def test_only_the_players_own_look_at_that_table_holds_a_notice_back(house, host):
    turn = Turn(house)
    keys = dict(zip(turn.table.names, (person.key for person in turn.people), strict=True))
    elsewhere = house.seat(turn.table, keys)[turn.people.index(turn.rival)]
    phone = host.subscribe(turn.rival.client)
    host.subscribe(turn.mover.client)
    assert elsewhere.post("/looking").json()["is_held"]
    assert turn.mover.post("/looking").json()["is_held"]
    spectator = house.stranger(turn.rival.id)
    host.subscribe(spectator.client)
    assert not spectator.post("/looking").json()["is_held"]
    assert turn.rival.post("/looking", idle="soon").status_code == 422
    turn.come()
    host.drain(house.db)
    assert len(phone.taken) == 1


def test_a_live_game_sends_nothing_but_its_end_to_whoever_did_not_see_that(house, host):
    people = house.seat(course("outback")[-12])
    phones = [host.subscribe(person.client) for person in people]
    for person in people:
        person.post("/looking")
    while not advance(people)["over"]:
        host.hurry(house.db)
    people[0].post("/looking", idle="0")
    people[1].post("/looking", idle="100")
    host.hurry(house.db, pages=True)
    host.drain(house.db)
    assert [[" is over. " in text for text in phone.texts] for phone in phones] == [[], [True], [True]]


@on_both
@pytest.mark.parametrize("event", ["moved", "deleted", "dropped"])
def test_a_retry_that_has_gone_stale_is_not_made(house, host, event):
    turn = Turn(house)
    phone = host.subscribe(turn.rival.client)
    phone.answers.append(500)
    turn.come()
    host.hurry(house.db)
    eventually(lambda: execute(house.db, "SELECT id FROM channels WHERE failures = 1"))
    if event == "moved":
        while decision := turn.rival.look()["decision"]:
            turn.rival.play(decision["actions"][-1])
    elif event == "deleted":
        turn.people[0].post("/delete").raise_for_status()
    else:
        [(device,)] = execute(house.db, "SELECT device FROM channels")
        with host.engine(house.db).begin() as db:
            channels.forget_device(db, device)
    host.drain(house.db)
    assert (len(phone.tries), phone.taken) == (1, [])


def test_tries_back_off_and_honour_retry_after_and_the_notice_arrives_in_order(house, host, monkeypatch):
    monkeypatch.setattr(channels, "LONGEST_PAUSE_SECONDS", 2000)
    phone = host.subscribe(house.stranger().client)
    phone.answers += [500, DROP, (429, "9000"), (503, "1")]
    tell(house.db, "First")
    tell(house.db, "Second")
    for failures, pause in enumerate([600, 1200, 9000, 2000], 1):
        failed = f"SELECT retry_at FROM channels WHERE failures = {failures}"
        [(retry_at,)] = eventually(lambda failed=failed: execute(house.db, failed))
        assert (retry_at - time.time(), len(phone.tries)) == (pytest.approx(pause, abs=100), failures)
        host.hurry(house.db)
    host.drain(house.db)
    assert phone.texts == ["First", "Second"]
    assert execute(house.db, "SELECT failure, failures FROM channels") == [(None, 0)]


def test_a_notice_whose_answer_is_lost_comes_again_as_the_same_one(house, host):
    client = house.stranger().client
    phone, hook = host.subscribe(client), host.hook(client)
    phone.answers.append(TAKE_AND_DROP)
    hook.answers.append(TAKE_AND_DROP)
    tell(house.db, "Hello")
    host.drain(house.db)
    assert phone.taken == 2 * phone.shown
    assert [post.headers["X-Sequence-ID"] for post in hook.tries] == 2 * [
        hook.tries[0].headers["X-Sequence-ID"]
    ]


@on_both
def test_a_dead_subscription_goes_and_a_dead_webhook_is_shown_until_a_test_gets_through(house, host):
    client = house.stranger().client
    phone, dead, other = host.subscribe(client), host.hook(client), host.hook(client)
    phone.answers.append(410)
    dead.answers.append(404)
    for text in ("First", "Second"):
        tell(house.db, text)
        host.drain(house.db)
    assert (len(phone.tries), len(dead.tries)) == (1, 1)
    assert other.texts == ["First", f"Your webhook on {host.name} has stopped working.", "Second"]
    page = client.get("/me/notices").text
    assert "It has stopped working. The host answered with status 404." in page
    assert phone.url not in page
    [(channel,)] = execute(house.db, "SELECT id FROM channels WHERE is_dead")
    assert "stopped working" not in client.post(f"/me/notices/{channel}/test").raise_for_status().text
    tell(house.db, "Third")
    host.drain(house.db)
    assert dead.texts[1:] == ["Third"]


def test_a_slow_host_holds_up_no_other_and_is_logged_without_the_address(house, host, caplog, monkeypatch):
    monkeypatch.setattr("paddock.tables.notices.deliveries.MOST_AT_ONCE_TO_A_HOST", 2)
    monkeypatch.setattr(notifier, "TIMEOUT_SECONDS", 600)
    client = house.stranger().client
    with PushHost() as slow:
        slow.allow(house.db)
        stuck, quick = [slow.hook(client) for _ in range(3)], host.hook(client)
        for hook in stuck:
            hook.may_answer.clear()
            hook.answers.append(400)
        for text in ("First", "Second"):
            tell(house.db, text)
        eventually(lambda: quick.texts == ["First", "Second"] and sum(len(hook.tries) for hook in stuck) >= 2)
        assert sum(len(hook.tries) for hook in stuck) == 2
        for hook in stuck:
            hook.may_answer.set()
        host.drain(house.db)
    assert [hook.texts for hook in stuck] == 3 * [["Second"]]
    assert "was not delivered" in caplog.text
    assert "secret-" not in caplog.text


@pytest.mark.parametrize("answer", [307, 404, 500, "never"])
def test_a_webhook_that_fails_its_test_is_not_kept_nor_a_redirect_followed(house, host, monkeypatch, answer):
    hook, cause = Inbox(host), f"status {answer}"
    if answer == "never":
        monkeypatch.setattr(notifier, "TIMEOUT_SECONDS", 0.2)
        hook.may_answer.clear()
        cause = "TimeoutError"
    else:
        hook.answers.append(answer)
    refused = house.stranger().client.post("/me/notices/webhooks", data={"url": hook.url, "style": "ntfy"})
    assert (refused.status_code, cause in refused.text) == (422, True)
    assert execute(house.db, "SELECT id FROM channels") == []


def test_nothing_goes_to_a_host_that_the_owner_has_taken_off_the_list(house, host):
    client = house.stranger().client
    phone, hook = host.subscribe(client), host.hook(client)
    house.owner().client.post("/owner", data={"hosts": ""})
    tell(house.db, "Hello")
    host.drain(house.db)
    assert phone.tries == hook.tries == []
    assert "no longer allows this host" in client.get("/me/notices").text
    assert client.post("/me/notices/push", data=phone.subscription).status_code == 422


def test_a_device_has_one_sound_subscription_and_a_player_five_webhooks(house, host):
    client = house.stranger().client
    host.subscribe(client)
    phone = host.subscribe(client)
    for wrong in ({"auth": "short"}, {"p256dh": "B" * 87}, {"p256dh": "é"}, {"endpoint": ""}):
        assert client.post("/me/notices/push", data=phone.subscription | wrong).status_code == 422
    # The same browser, after its cookie was cleared.
    house.stranger().client.post("/me/notices/push", data=phone.subscription).raise_for_status()
    assert execute(house.db, "SELECT url FROM channels") == [(phone.url,)]
    hooks = [host.hook(client) for _ in range(5)]
    again, sixth = ({"url": hook.url, "style": "slack"} for hook in (hooks[0], Inbox(host)))
    assert "Saved." in client.post("/me/notices/webhooks", data=again).text
    assert "at most 5 webhooks" in client.post("/me/notices/webhooks", data=sixth).text
    assert len(execute(house.db, "SELECT id FROM channels")) == 6


def test_a_player_without_a_channel_costs_one_read_a_move_and_no_write(house):
    turn, store, statements = Turn(house), house.store(), []
    assert not turn.rival.post("/looking").json()["is_held"]
    table, seat, action, _ = turn_passing("outback")
    table = store.load(turn.rival.id)
    # SQLite itself is asked, since a move's statements go straight to the driver.
    sa.event.listen(store.engine, "checkout", lambda driver, *_: driver.set_trace_callback(statements.append))
    store.apply([Change.between(table, table.after_move(seat, table.decision_id(seat), [action]))])
    assert [text.split()[0] for text in statements if "channels" in text or "notices" in text] == ["SELECT"]
    assert execute(house.db, "SELECT page FROM leases WHERE table_id = :id", id=table.id) == []


@on_both
def test_the_next_table_is_one_that_waits_for_me_and_people_come_before_bots(house):
    table = opening("outback")
    with_bots = table.with_seats([1, 2], holder=None, bot="easy")
    here, ben, cat = house.seat(table)
    keys = {"Ann": here.key, "Ben": ben.key, "Cat": cat.key}
    bots, first, _ = (house.put(each, keys)[0] for each in (with_bots, table, table))
    assert [person.post("/looking").json()["waiting"] for person in (here, ben)] == [3, 0]
    assert here.client.get("/me/next", params={"after": here.id}).url.path == f"/tables/{first}" != bots
    assert ben.client.get("/me/next").url.path == "/"


@on_both
@pytest.mark.lengthy
def test_a_kill_loses_no_notice_and_the_servers_key_lasts(new_db):
    db = new_db()
    with Process(db) as server, House(db, server.url) as house, PushHost() as host:
        host.allow(db)
        turn = Turn(house)
        phone = host.subscribe(turn.rival.client)
        phone.answers.append(500)
        phone.may_answer.clear()
        turn.come()
        eventually(lambda: host.hurry(db) or phone.tries)
        server.kill()
        phone.may_answer.set()
        host.hurry(db, claims=True)
        server.start()
        host.drain(db)
    assert [text.startswith(turn.text) for text in phone.texts] == [True]


@pytest.mark.postgres
@pytest.mark.slow
def test_several_processes_send_each_notice_once_to_a_failing_host(postgres):
    db, texts = postgres.new(), [f"Number {number}" for number in range(15)]
    with running(db) as url, running(db), running(db), House(db, url) as house, PushHost(0.2) as host:
        host.allow(db)
        phones = [host.subscribe(house.stranger().client) for _ in range(8)]
        for text in texts:
            tell(db, text)
        host.drain(db)
    assert [phone.texts for phone in phones] == 8 * [texts]
    assert sum(len(phone.tries) for phone in phones) > 8 * len(texts)
