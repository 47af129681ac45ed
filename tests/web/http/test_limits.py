"""Each limit that docs/hosting.md states."""

import json
from contextlib import ExitStack
from dataclasses import replace
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

from paddock.tables.errors import TooMany
from paddock.web.http.limits import REQUESTS, SUBSCRIPTIONS, TABLES, TEST_NOTICES, UPLOADS, Client, Limits
from tests.helpers.servers import eventually
from tests.web.positions import finished, opening

process = pytest.mark.process
KB = 1024
_addresses = (f"203.0.113.{number}" for number in count(1))


def from_afar(person, address=None):
    """As a proxy would pass them on. Returns the header, for their sockets."""
    header = {"X-Forwarded-For": address or next(_addresses)}
    person.client.headers.update(header)
    return header


@pytest.fixture
def ration(monkeypatch):
    """Leaves each client from afar two uses of an allowance, which never come back."""

    def ration(allowance):
        spend, small = Limits.spend, replace(allowance, remote=2, seconds=10**9)
        monkeypatch.setattr(
            Limits, "spend", lambda self, who, a: spend(self, who, small if a is allowance else a)
        )

    return ration


@pytest.mark.parametrize(
    ("allowance", "is_local", "most", "seconds"),
    [
        (REQUESTS, False, 2_000, 20),
        (TABLES, False, 300, 86_400),
        (UPLOADS, False, 60, 3_600),
        (TEST_NOTICES, False, 30, 3_600),
        (UPLOADS, True, 10_000, 3_600),
        (TEST_NOTICES, True, 1_000, 3_600),
        pytest.param(REQUESTS, True, 200_000, 20, marks=pytest.mark.slow),
        pytest.param(TABLES, True, 100_000, 86_400, marks=pytest.mark.slow),
    ],
)
def test_an_allowance_is_one_clients_and_refills_evenly(allowance, is_local, most, seconds):
    now = 0
    limits, client = Limits(lambda: now), Client("one", is_local)
    for share in (most, most // 2):
        for _ in range(share):
            limits.spend(client, allowance)
        with pytest.raises(TooMany, match=f"{most:,} {allowance.what}") as refusal:
            limits.spend(client, allowance)
        assert refusal.value.wait == -(-seconds // most)
        limits.spend(Client("other", is_local), allowance)
        now += seconds / 2 + 1e-6


@pytest.mark.parametrize(("is_local", "most"), [(False, 100), (True, 5_000)])
def test_a_client_has_so_many_sockets_at_once(is_local, most):
    limits, client = Limits(), Client("one", is_local)
    for _ in range(2):
        with ExitStack() as stack:
            for _ in range(most):
                stack.enter_context(limits.socket(client))
            with pytest.raises(TooMany, match=f"{most:,} tables open"):
                stack.enter_context(limits.socket(client))


@process
@pytest.mark.parametrize(
    ("allowance", "path", "body"),
    [
        (REQUESTS, "/api/tables", "{}"),
        (TABLES, "/api/tables", '{"game": "outback", "seats": ["human", "human"]}'),
        (TABLES, "/games/outback/new", "kind-1=link"),
        (TABLES, "{table}/rematch", ""),
        (TABLES, "{table}/continue", "step=0&kind-0=here&kind-1=here&kind-2=here"),
        (UPLOADS, "/api/records", "{}"),
        (TEST_NOTICES, "/me/notices/webhooks", ""),
        (SUBSCRIPTIONS, "/me/notices/push", ""),
    ],
)
def test_past_an_allowance_comes_a_refusal_that_names_it(house, client, ration, allowance, path, body):
    ann = house.seat(finished("outback"))[0]
    path = path.format(table=ann.table)
    ration(allowance)
    from_afar(ann)
    answers = [ann.client.post(path, content=body) for _ in range(3)]
    assert [answer.status_code == 429 for answer in answers] == [False, False, True]
    assert allowance.what in answers[2].text
    assert int(answers[2].headers["retry-after"]) > 0
    from_afar(ann)
    assert 429 not in [
        who.post(path, content=body).status_code for who in (ann.client, client, client, client)
    ]


@process
def test_an_ipv6_network_is_one_client(house, ration):
    ration(REQUESTS)
    me, statuses = house.stranger(), []
    for address in ("2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"):
        from_afar(me, address)
        statuses.append(me.client.get("/health").status_code)
    assert statuses == [200, 200, 429, 200]


@process
def test_sockets_and_their_messages_count_too(house, ration, monkeypatch):
    monkeypatch.setattr("paddock.web.http.limits.REMOTE_SOCKETS", 1)
    ann = house.seat(opening("outback"))[0]
    header = from_afar(ann)
    first = ann.connect(**header).settle()
    assert "tables open at once" in ann.connect(**header).next("gone")["message"]
    first.socket.close()
    eventually(lambda: (page := ann.connect(**header)).read()["type"] == "update" and page)
    ration(REQUESTS)
    page = ann.connect(**from_afar(ann))
    page.send("say", text="One")
    assert "requests in 20 seconds" in page.refusal("say", text="Two")
    assert ann.open().chat == [(0, "One")]


@process
@pytest.mark.parametrize(
    ("path", "most"), [("/api/tables", 64 * KB), ("/owner/key", 64 * KB), ("/api/records", 8 * KB * KB)]
)
def test_a_body_has_a_limit_whether_or_not_it_declares_its_length(client, path, most):
    assert client.post(path, content=b" " * most).status_code in (403, 422)
    for body in (b" " * (most + 1), iter([b" " * most, b" "])):
        refused = client.post(path, content=body)
        assert (refused.status_code, f"{most // KB:,} KB" in refused.text) == (413, True)


@process
def test_a_socket_refuses_nonsense_and_hangs_up_on_a_message_that_is_too_large(house):
    ann = house.seat(opening("outback"))[0]
    page = ann.open()
    for text in ("", "[]", b"\xff", '{"type": "say", "text": "\\ud800"}', "[" * 64 * KB):
        page.socket.send(text)
        assert "can't be read" in page.next("refused")["message"]
    page.socket.send(" " * (64 * KB + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        page.read()
    assert ann.open().status["turn"]


@process
def test_a_move_has_at_most_200_actions(house):
    ann = house.seat(opening("outback"))[0]
    page = ann.open()
    assert "must end its list" in ann.send(["draw"] * 200).text
    assert "at most 200" in ann.send(["draw"] * 201).text
    assert "at most 200" in page.refusal("move", decision=page.decision, actions=["draw"] * 201)


@process
@pytest.mark.parametrize("path", ["/api/tables", "/api/records"])
def test_json_nests_at_most_32_levels(client, path):
    for depth in (32, 33, 30_000):
        refused = client.post(path, content='{"game": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}")
        assert (refused.status_code, "32 levels" in refused.text) == (422, depth > 32)
    assert "32 levels" not in client.post(path, content=json.dumps({"game": '"' + "[" * 99})).text
