import re
import socket
import sys
from html import escape

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from paddock.titles.registry import titles
from tests.helpers.servers import make_owner
from tests.web.players import client_of

pytestmark = pytest.mark.process
NEW = "/games/outback/new"


def invite(client, **form):
    page = client.post(NEW, data={"name-0": "Ann", "kind-1": "link"} | form)
    return page.url.path, re.search(r"/join/\w+", page.text)[0]


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_each_game_has_its_pages_and_they_load_nothing_from_elsewhere(client, server_db, title):
    make_owner(client, server_db)
    new = f"/games/{title.name}/new"
    pages = [client.get("/"), client.get(new), client.get(f"/games/{title.name}/rules"), client.post(new)]
    for page in pages:
        assert title.label in page.raise_for_status().text
        assert page.headers["content-security-policy"].startswith("default-src 'self'")
        for path in set(re.findall(r'(?:src|href)="([^"#]+)', page.text)):
            assert path.startswith("/")
            client.get(path).raise_for_status()
    if title.is_unofficial:
        assert 'class="origin house"' in pages[2].text


def test_the_home_page_lists_my_unfinished_tables_and_nobody_elses(client, url):
    table = client.post(NEW, data={"starts": "0"}).url.path
    home = client.get("/").text
    assert table in home
    assert "Your turn" in home
    with client_of(url) as stranger:
        assert table not in stranger.get("/").text


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"name-0": "x" * 41}, "at most 40 characters"),
        ({"name-0": "A\u202ennA"}, "control character"),
        ({"name-0": "Ann", "kind-1": "here", "name-1": " ANN "}, "already called"),
        ({"players": "7"}, "players must be 2 to 6"),
        ({"kind-1": "clever"}, "no bot called"),
        ({"starts": "5"}, "not at this table"),
    ],
)
def test_a_bad_form_comes_back_with_its_cause_and_makes_no_table(client, form, cause):
    page = client.post(NEW, data=form)
    assert page.status_code == 422
    assert cause in page.text
    assert "/tables/" not in client.get("/").text


def test_a_name_stays_text_on_every_page(client, url):
    name = "<b>Zoë</b> & {{7*7}}"
    table, link = invite(client, **{"name-0": name})
    with client_of(url) as friend:
        for page in (client.get("/"), client.get(table), client.get(NEW), friend.get(link)):
            assert escape(name) in page.text
            assert "<b>Zo" not in page.text


def test_a_link_seats_friends_until_the_table_is_full(client, url):
    table, link = invite(client)
    with client_of(url) as friend, client_of(url) as late:
        assert link not in friend.get(table).text
        assert "already called" in friend.post(link, data={"name": "ann"}).text
        assert 'id="bar"' in friend.post(link, data={"name": "Ben"}).text
        assert friend.get(link).url.path == table
        assert late.post(link, data={"name": "Cat"}).status_code == 422
        assert "Watch the game" in late.get(link).text


def test_only_the_host_gives_open_seats_to_bots(client, url):
    table, _ = invite(client)
    with client_of(url) as stranger:
        assert stranger.post(f"{table}/bots").status_code == 403
    assert 'id="bar"' in client.post(f"{table}/bots").text


def test_another_site_can_neither_post_nor_open_a_socket(client, url):
    table = client.post(NEW).url.path
    assert client.post(NEW, headers={"Origin": "http://elsewhere.test"}).status_code == 403
    with pytest.raises(InvalidStatus):
        connect(f"{url.replace('http', 'ws')}{table}/live", origin="http://elsewhere.test", proxy=None)


@pytest.mark.parametrize("headers", [{"Host": "paddock.local"}, {"X-Forwarded-For": "127.0.0.1"}])
def test_inviting_phones_is_offered_only_at_the_server(client, headers):
    assert "Invite phones" in client.get("/").text
    assert "Invite phones" not in client.get("/", headers=headers).raise_for_status().text


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_inviting_phones_opens_a_second_address_until_it_is_closed(client, url, server_db):
    make_owner(client, server_db)
    wifi = url.replace("127.0.0.1", "127.0.0.2")
    table, link = invite(client)
    with client_of(wifi) as phone:
        with pytest.raises(httpx.ConnectError):
            phone.get("/")
        waiting = client.post("/phones", data={"table": table.rpartition("/")[2]}).text
        assert wifi + link in waiting
        assert 'class="qr"' in waiting
        assert "firewall" in waiting
        assert phone.post(link, data={"name": "Ben"}).url.path == table
        assert phone.post("/phones", data={"close": ""}).status_code == 403
    client.post("/phones", data={"close": ""})
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", httpx.URL(url).port))


@pytest.mark.parametrize("path", ["/tables/none", "/join/none", "/games/none/new", "/nowhere"])
def test_a_wrong_address_gets_a_page_with_a_way_back(client, path):
    page = client.get(path)
    assert page.status_code == 404
    assert "Back to the games" in page.text
