"""Webhooks, against a mock on loopback."""

import json
import queue
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise

import pytest

from paddock import BadInput
from paddock.tables.runtime import notifier
from tests.helpers.games import every_game
from tests.helpers.servers import eventually
from tests.web.people import advance
from tests.web.positions import course, opening, steps, waiting

process = pytest.mark.process


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mock = self.server
        mock.posts.put(
            (self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])).decode())
        )
        self.send_response(mock.status)
        self.send_header("Location", "/moved")
        with suppress(OSError):
            while not mock.may_finish.wait(0.01):
                self.send_header("Patience", "please")
                self.flush_headers()
            self.end_headers()

    def log_message(self, *_):
        pass


class Mock(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}/secret-topic"
        self.posts = queue.Queue()
        self.status = 204
        self.may_finish = threading.Event()
        self.may_finish.set()

    def next(self):
        return self.posts.get(timeout=30)


@pytest.fixture
def mock(house):
    with Mock() as mock:
        house.owner().client.post("/owner", data={"hosts": mock.host}).raise_for_status()
        threading.Thread(target=mock.serve_forever, args=(0.01,)).start()
        yield mock
        mock.may_finish.set()
        mock.shutdown()


def hooked(table, seat, url="", style="ntfy"):
    return table.with_seat(seat, webhook={"url": url, "style": style, "page": "/page"})


def turn_passing(game):
    """A table, a seat and its action, and a rival who is asked only after it."""
    return next(
        (before, seat, action, min(asked))
        for before, seat, action, after in steps(game)
        if (asked := set(after.to_act()) - set(before.to_act()))
    )


@process
@every_game
def test_a_player_who_is_away_is_told_of_their_turn_with_a_link(house, mock, game):
    table, seat, action, rival = turn_passing(game)
    people = house.seat(table)
    assert "Saved." in people[rival].post("/webhook", url=f" {mock.url} ", style="ntfy").text
    assert "will tell you here" in mock.next()[2]
    people[seat].play(action)
    path, headers, text = mock.next()
    assert (path, headers["Click"]) == ("/secret-topic", house.url + people[0].table)
    assert text.startswith(f"{table.names[rival]}, it is your turn in {table.game.title.label} with ")
    assert "secret-topic" in people[rival].get("/settings").text
    assert "secret-topic" not in people[seat].get("/settings").text + "".join(people[seat].open().received)
    assert "removed" in people[rival].post("/webhook", remove="").text
    assert house.store().load(people[0].id).seats[rival].webhook is None


@process
def test_the_end_of_the_game_is_told(house, mock):
    people = house.seat(hooked(course("outback")[-2], 1, mock.url))
    while not advance(people)["over"]:
        pass
    assert mock.next()[2] == "Ben, your game of Outback Crossing with Ann and Cat is over."


def test_one_call_a_turn_and_none_to_the_present_or_for_a_stand_in():
    def calls(present=(), **seat):
        tables = [hooked(table, 1).with_seat(1, **seat) for table in course("outback")[:-1]]
        return sum(len(list(notifier.due(*pair, present))) for pair in pairwise(tables))

    turns = sum(1 in b.to_act() and 1 not in a.to_act() for a, b in pairwise(course("outback")))
    assert calls() == calls(["Ann"]) == turns > 3
    assert calls(["Ben"]) == calls(bot="normal") == 0


def test_whoever_starts_is_told_when_the_table_fills():
    table = hooked(waiting("outback"), 0).joined_by("Ben", "Ben")
    [(_, text)] = notifier.due(table, table.joined_by("Cat", "Cat"), ())
    assert text == "Ann, it is your turn in Outback Crossing with Ben and Cat."


@process
@pytest.mark.parametrize(
    ("style", "field", "start", "more"),
    [
        ("discord", "content", r"\<!here\> \@everyone Zoë,", {"allowed_mentions": {"parse": []}}),
        ("slack", "text", "&lt;!here&gt; @everyone Zoë,", {"mrkdwn": False, "unfurl_links": False}),
    ],
)
def test_a_name_mentions_nobody(house, mock, style, field, start, more):
    ann = house.seat(opening("outback").with_seat(0, name="<!here> @everyone Zoë"))[0]
    ann.post("/webhook", url=mock.url, style=style).raise_for_status()
    body = json.loads(mock.next()[2])
    text = body.pop(field)
    assert (text[: len(start)], ann.table in text, body) == (start, True, more)


@process
@pytest.mark.parametrize("status", [307, 404, 500])
def test_a_webhook_that_fails_its_test_is_not_kept_and_no_redirect_is_followed(house, mock, status):
    mock.status = status
    ann = house.seat(opening("outback"))[0]
    refused = ann.post("/webhook", url=mock.url, style="ntfy")
    assert (refused.status_code, f"status {status}" in refused.text, mock.posts.qsize()) == (422, True, 1)
    assert house.store().load(ann.id).seats[0].webhook is None


@process
def test_a_host_whose_reply_never_ends_is_given_up_on(house, mock, monkeypatch):
    monkeypatch.setattr(notifier, "TIMEOUT_SECONDS", 0.2)
    mock.may_finish.clear()
    assert (
        "TimeoutError" in house.seat(opening("outback"))[0].post("/webhook", url=mock.url, style="ntfy").text
    )


@process
def test_a_slow_and_failing_host_holds_up_no_move_and_is_logged_without_its_address(house, mock, caplog):
    table, seat, action, rival = turn_passing("outback")
    people = house.seat(hooked(table, rival, mock.url))
    mock.status = 500
    mock.may_finish.clear()
    people[seat].play(action)
    mock.next()
    advance(people)
    mock.may_finish.set()
    eventually(lambda: "was not delivered" in caplog.text)
    assert "secret-topic" not in caplog.text


@process
def test_nothing_goes_to_a_host_that_the_owner_has_taken_off_the_list(house, mock, caplog):
    table, seat, action, rival = turn_passing("outback")
    people = house.seat(hooked(table, rival, mock.url))
    assert house.stranger(people[0].id).post("/webhook", url=mock.url, style="ntfy").status_code == 403
    house.owner().client.post("/owner", data={"hosts": ""})
    assert "allowed no webhooks" in people[seat].post("/webhook", url=mock.url, style="ntfy").text
    people[seat].play(action)
    eventually(lambda: "allowed no webhooks" in caplog.text)
    assert mock.posts.empty()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("https://other.test/a", "only to hooks.test"),
        ("https://hooks.test.other.test/a", "only to"),
        ("https://hooks.test:8443/a", "only to"),
        ("https://hooks.test@other.test/", "no spaces or password"),
        ("https://hooks.test\\.other.test/", "starts with"),
        ("https://hoo\u212as.test/", "starts with"),
        ("https://hooks.test/a\r\nb", "no spaces"),
        ("ftp://hooks.test/a", "starts with"),
        ("https://hooks.test/".ljust(501, "a"), "at most 500"),
    ],
)
def test_an_address_must_be_on_a_listed_host_just_as_it_is_written(url, cause):
    notifier.check("https://HOOKS.test/".ljust(500, "a"), "ntfy", ["hooks.test"])
    with pytest.raises(BadInput, match=cause):
        notifier.check(url, "ntfy", ["hooks.test"])


def test_the_owners_list_is_read_as_people_type_it():
    typed = "Hooks.test, https://chat.test/api/1\r\n hooks.test\tlan.test:8080"
    assert notifier.read_hosts(typed) == ["hooks.test", "chat.test", "lan.test:8080"]
    with pytest.raises(BadInput, match="is not a host"):
        notifier.read_hosts("*.test")
    with pytest.raises(BadInput, match="at most 50"):
        notifier.read_hosts(" ".join(f"h{number}.test" for number in range(51)))
