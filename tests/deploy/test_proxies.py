"""The Caddy and nginx files in deploy/, run for real in front of real servers."""

import json
import socket
import ssl
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from paddock.tables.history.replay import LARGEST_RECORD
from paddock.web.http.guards import KEY_COOKIE
from paddock.web.http.limits import UPLOADS
from tests.helpers.proxies import NAME, caddy, free_port, make_certificate, nginx
from tests.helpers.servers import Process, eventually
from tests.web.people import Page
from tests.web.players import sit

pytestmark = pytest.mark.slow


class Site:
    """The public address, as browsers reach it."""

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.url = f"https://{NAME}:{self.port}"
        self.tls = ssl.create_default_context(cafile=make_certificate(folder))

    def server(self, db):
        return Process(db, args=["--public-url", self.url])

    def behind(self, proxy, *servers):
        return proxy(self.folder, self.port, [f"127.0.0.1:{server.port}" for server in servers])

    def browser(self, address="127.0.0.1"):
        return httpx.Client(
            base_url=self.url,
            headers={"Origin": self.url},
            transport=httpx.HTTPTransport(verify=self.tls, local_address=address),
            trust_env=False,
            follow_redirects=True,
            timeout=30,
        )

    @contextmanager
    def page(self, browser, table):
        cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items())}
        address = f"wss://{NAME}:{self.port}{table}/live"
        tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        with connect(address, ssl=tls, origin=self.url, additional_headers=cookies, proxy=None) as live:
            yield Page(live).settle()


@pytest.fixture(scope="module", autouse=True)
def _name_leads_to_loopback():
    look_up = socket.getaddrinfo

    def look_up_ours(host, *args, **options):
        return look_up("127.0.0.1" if host == NAME else host, *args, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", look_up_ours)
        yield


@pytest.fixture(scope="module", params=[caddy, nginx])
def site(request, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("proxy"))
    with site.server(site.folder / "db") as server, site.behind(request.param, server):
        yield site


def new_table(browser):
    return browser.post("/games/outback/new", data={"name-0": "Ann", "kind-1": "easy"}).raise_for_status()


def test_pages_and_files_are_served_and_links_have_the_public_address(site):
    with site.browser() as browser:
        assert "Outback Crossing" in browser.get("/").text
        assert "WebSocket" in browser.get("/static/js/lib/socket.js").text
        assert browser.head("/health").status_code == 200
        room = browser.post("/games/outback/new", data={"name-0": "Ann", "kind-1": "link"})
        assert f"{site.url}/join/" in room.text


def test_every_cookie_is_secure(site):
    with site.browser() as browser:
        browser.get("/")
        new_table(browser)
        assert KEY_COOKIE in browser.cookies
        assert [cookie.name for cookie in browser.cookies.jar if not cookie.secure] == []


def test_a_seat_is_played_over_the_socket(site):
    with site.browser() as browser, site.page(browser, new_table(browser).url.path) as page:
        assert page.status["names"][page.status["seat"]] == "Ann"
        assert page.do("say", text="Hello").chat == [(page.status["seat"], "Hello")]


def test_the_largest_record_gets_through_and_a_larger_one_is_told_the_limit(site):
    with site.browser() as browser:
        player = sit(browser, ["human", "bot:random"])[0]
        while decision := player.wait()["decision"]:
            player.play(decision["actions"][-1])
        record = json.dumps(browser.get(f"/tables/{player.id}/record").json()).encode()
        assert browser.post("/api/records", content=record.rjust(LARGEST_RECORD)).status_code == 201
        refusal = browser.post("/api/records", content=record.rjust(LARGEST_RECORD + 1))
        assert refusal.status_code == 413
        assert "at most 8,192 KB" in refusal.text


def test_each_client_has_its_own_limits_and_none_counts_as_local(site):
    def upload(browser, **headers):
        return browser.post("/api/records", content="{}", headers=headers).status_code

    with site.browser("127.0.0.2") as ann, site.browser("127.0.0.3") as bea:
        assert 429 in (upload(ann) for _ in range(2 * UPLOADS.remote))
        assert upload(bea) == 422
        # One more may have come due meanwhile.
        assert 429 in (upload(ann, **{"X-Forwarded-For": f"127.0.1.{number}"}) for number in range(5))


@pytest.mark.postgres
@pytest.mark.parametrize("proxy", [caddy, nginx])
def test_play_goes_on_when_either_of_two_processes_is_killed(postgres, tmp_path, proxy):
    site, db = Site(tmp_path), postgres.new()
    with ExitStack() as stack:
        servers = [stack.enter_context(site.server(db)) for _ in range(2)]
        stack.enter_context(site.behind(proxy, *servers))
        browser = stack.enter_context(site.browser())
        eventually(lambda: browser.head("/health").is_success)
        table = new_table(browser).url.path
        for server in servers:
            server.kill()
            # A page first: Caddy 2.6 can't send a post's body a second time.
            browser.get(table).raise_for_status()
            new_table(browser)
            with site.page(browser, table) as page:
                assert page.status["names"][page.status["seat"]] == "Ann"
            if server is servers[0]:
                server.start()
