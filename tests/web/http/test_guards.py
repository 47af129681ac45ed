"""The owner's key, other sites, the proxy, and what becomes of keys and tokens."""

import re
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from paddock.tables.model.seats import holder_of
from paddock.web.http.limits import Limits
from tests.helpers.servers import Process, owners_link, running
from tests.web.people import House
from tests.web.players import client_of, sit
from tests.web.positions import finished, opening, waiting

pytestmark = pytest.mark.process
PUBLIC = "https://games.example.org"


def owners_key(house):
    return owners_link(house.db).partition("#")[2]


def redeem(person, key):
    return person.client.post("/owner/key", data={"key": key}).status_code


def is_owner(person):
    return person.client.get("/owner").status_code == 200


@pytest.mark.parametrize("path", ["/owner", "/phones"])
def test_being_on_loopback_does_not_make_an_owner(house, path):
    client = house.stranger().client
    for refused in (client.get(path), client.post(path, data={"hosts": "hooks.test", "close": ""})):
        assert (refused.status_code, "paddock owner" in refused.text) == (403, True)
    assert "hooks.test" not in house.owner().client.get(path).raise_for_status().text


def test_an_owners_link_works_once_and_not_after_it_expires(house):
    key, first, second = owners_key(house), house.stranger(), house.stranger()
    assert not is_owner(house.enter("", [key])[0])
    assert [redeem(first, key), redeem(first, key), redeem(second, key)] == [200, 200, 403]
    late = owners_key(house)
    with closing(sqlite3.connect(house.db)) as db, db:
        db.execute("UPDATE owners SET expires = expires - 24 * 3600")
    assert [redeem(second, wrong) for wrong in (late, "", first.key, holder_of(first.key))] == [403] * 4
    assert (is_owner(first), is_owner(second)) == (True, False)


def test_the_owner_can_shut_out_other_browsers_and_unused_links(house):
    first, second, key = house.owner(), house.owner(), owners_key(house)
    first.client.post("/owner", data={"disown": ""}).raise_for_status()
    assert (is_owner(first), is_owner(second), redeem(second, key)) == (True, False, 403)


def test_the_owner_sees_and_deletes_any_table_but_has_no_seat_at_it(house):
    ann, owner = house.seat(opening("outback"))[0], house.owner()
    assert ann.table in owner.client.get("/owner").text
    owner = owner.at(owner.client.get(ann.table))
    assert (owner.open().status["seat"], owner.get("/record").status_code) == (None, 409)
    owner.post("/delete").raise_for_status()
    assert ann.get().status_code == 404


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *(
            (host, 200)
            for host in ("localhost:1", "[::1]:1", "192.168.1.5", "study", "Study.local.", "a.lan")
        ),
        *((host, 400) for host in ("other.test", "localhost.other.test", "127.0.0.1.other.test", "a b", "")),
    ],
)
def test_the_server_answers_only_to_names_that_no_other_site_can_have(house, host, status):
    ann = house.seat(opening("outback"))[0]
    assert [ann.client.get(p, headers={"Host": host}).status_code for p in ("/", ann.path)] == [status] * 2


def test_a_socket_is_checked_for_its_host_too(house):
    ann = house.seat(opening("outback"))[0]

    def first_message(host):
        # The connection is made here, so the name is only a header.
        wire = socket.create_connection(("127.0.0.1", ann.client.base_url.port))
        with wire, connect(f"ws://{host}{ann.table}/live", sock=wire) as page:
            return page.recv(30)

    assert "update" in first_message("study.local")
    with pytest.raises(InvalidStatus, match="403"):
        first_message("other.test")


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", "{}.other.test"])
def test_another_origin_changes_nothing_and_opens_no_socket(house, origin):
    ann, headers = house.seat(finished("outback"))[0], {"Origin": origin.format(house.url)}
    assert ann.client.post(f"{ann.table}/delete", headers=headers).status_code == 403
    assert ann.client.delete(ann.path, headers=headers | ann.headers).status_code == 403
    assert "access-control-allow-origin" not in ann.client.get(ann.path, headers=headers).headers
    for below in ("/live", "/watch/live", "/replay/live"):
        with pytest.raises(InvalidStatus, match="403"):
            ann.connect(below, **headers)
        assert ann.connect(below, Origin=house.url).read()["type"] in ("update", "ready")


def test_every_page_has_a_strict_policy_and_nothing_inline(house):
    owner = house.owner()
    tables = [opening("dinogenics"), waiting("outback"), finished("dinoworld")]
    keys = {"Ann": owner.key, "Ben": "ben", "Cat": "cat"}
    belows = ("", "/watch", "/settings", "/seat", "/delete", "/rules", "/replay", "/continue", "/same-dice")
    paths = [house.seat(table, keys)[0].table + below for table in tables for below in belows]
    for path in ["/", "/past", "/owner", "/owner/key", "/phones", "/nowhere", *paths]:
        page = owner.client.get(path)
        policy = page.headers["content-security-policy"]
        assert page.status_code < 500
        assert {"default-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"} <= set(policy.split("; "))
        assert not re.search(r"unsafe|\*", policy)
        assert (page.headers["referrer-policy"], page.headers["cache-control"]) == ("same-origin", "no-store")
        assert page.headers["set-cookie"].endswith("HttpOnly; SameSite=Lax")
        inline = r"<script(?![^>]*(?:src=|application/json))|<style|<[^<>]*\s(?:on[a-z]+|style)="
        assert not re.findall(inline, page.text), path
        assert owner.key not in page.text


def test_health_follows_the_database(house, client):
    assert client.get("/health").json() == {"status": "ok"}
    with closing(sqlite3.connect(house.db)) as db:
        db.execute("ALTER TABLE settings RENAME TO lost")
        failing = client.get("/health")
        db.execute("ALTER TABLE lost RENAME TO settings")
    assert (failing.status_code, failing.json()["status"]) == (503, "failing")
    assert client.get("/health").status_code == 200


@pytest.mark.parametrize("host", ["games.example.org", None], ids=["host kept", "host rewritten"])
def test_behind_a_proxy_links_cookies_and_origins_are_the_public_ones(tmp_path, host):
    with running(tmp_path / "db", public=PUBLIC) as url, House(tmp_path / "db", url) as house:
        ann = house.seat(waiting("outback"))[0]
        proxied = {"X-Forwarded-For": "203.0.113.7", "Cookie": f"paddock_key={ann.key}"}
        ann.client.headers.update(proxied | ({"Host": host} if host else {}))
        page = ann.get()
        assert f"{PUBLIC}/join/" in page.text
        assert "Invite phones" not in page.text
        assert page.headers["set-cookie"].endswith("; Secure")
        assert "wss://games.example.org" in page.headers["content-security-policy"]
        link = f"{ann.table}/seat-link"
        assert f"{PUBLIC}{ann.table}/seat#" in ann.client.post(link, headers={"Origin": PUBLIC}).text
        assert ann.client.post(link, headers={"Origin": "http://games.example.org"}).status_code == 403
        assert ann.connect(Origin=PUBLIC).next("company")["people"][0]["is_mine"]
        assert not is_owner(ann)


@pytest.mark.parametrize("host", ["games.example.org", "localhost", None])
def test_behind_a_proxy_that_adds_no_header_nobody_is_local_and_every_cookie_is_secure(tmp_path, host):
    spent = []
    with (
        pytest.MonkeyPatch.context() as patch,
        running(tmp_path / "db", public=PUBLIC) as url,
        client_of(url) as client,
    ):
        patch.setattr(Limits, "spend", lambda _, client, allowance: spent.append(client))
        client.headers.update({"Host": host} if host else {})
        offered = client.get("/").headers["set-cookie"]
        sent = {"Cookie": offered.partition(";")[0]}
        made = client.post("/games/outback/new", data={"name-0": "Ann"}, headers=sent, follow_redirects=False)
    cookies = [offered, *made.headers.get_list("set-cookie")]
    assert {"paddock_key", "paddock_name"} <= {cookie.partition("=")[0] for cookie in cookies}
    assert all(cookie.endswith("; Secure") for cookie in cookies)
    assert {client.is_local for client in spent} == {False}


def test_no_key_or_token_reaches_the_database_the_output_or_an_address(tmp_path):
    with Process(tmp_path / "db", stderr=subprocess.STDOUT) as server, House(server.db, server.url) as house:
        me, phone, owner, asked = house.stranger(), house.stranger(), owners_key(house), []
        for person in (me, phone):
            person.client.event_hooks["request"].append(lambda request: asked.append(str(request.url)))
        me = me.at(me.client.post("/games/outback/new", data={"kind-1": "link"}))
        link, player = me.seat_key(), sit(phone.client)[0]
        phone.client.post(f"{me.table}/seat", data={"key": link}).raise_for_status()
        assert (redeem(phone, owner), player.send("nonsense").status_code) == (200, 422)
        secrets = [me.key, phone.key, link, owner, player.headers["Authorization"].split()[1]]
        invitation = house.store().load(me.id).invitation
        me.client.get(f"/join/{invitation}").raise_for_status()
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir()).decode("latin-1")
        server.process.terminate()
        output = server.process.stdout.read()
    assert [len(secret) for secret in secrets] == [32] * 5
    assert all(holder_of(secret) in stored for secret in secrets)
    assert not [secret for secret in secrets if secret in stored + output + "".join(asked)]
    assert "run 'paddock owner'" in output
    assert not re.search(f"#|{invitation}|{me.id}", output)
