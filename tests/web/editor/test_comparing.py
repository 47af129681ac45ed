"""The editor's Compare button: a real process behind real routes."""

import html
import multiprocessing
import os
import re
import subprocess
import sys
import time

import httpx
import pytest

from paddock.support import optional, processes
from paddock.web.editor import background, comparing
from tests.helpers.servers import eventually

RICHER = '[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = 4\n'
ENDLESS = 10**6, 600


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """The comparisons' processes. They keep the usual priority, or other tests would starve them."""
    found = []
    monkeypatch.setattr(background, "lower_priority", found.append)
    yield found
    for process in found:
        process.kill()
        eventually(lambda: process not in multiprocessing.active_children())  # noqa: B023


@pytest.fixture
def stranger(url):
    with httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=30) as client:
        yield client


def compare_at(client, text=RICHER):
    client.get("/")
    return client.post("/api/games/outback/boxes", content=text).json()["page"] + "/compare"


def ended(client, address):
    eventually(lambda: client.get(f"{address}/progress").json() is None, 120)
    return html.unescape(client.get(address).text)


def games_in(report):
    return int(re.search(r"--games (\d+)", re.sub("<.*?>", "", report))[1])


@pytest.mark.lengthy
def test_the_button_says_why_there_is_nothing_to_compare(client):
    assert 'data-why-not="To compare, make your own copy' in client.get("/games/outback/boxes/house-1").text
    copy = client.post("/games/outback/boxes/house-1/copy")
    assert 'data-why-not="This box plays exactly as house-1 does' in copy.text
    refusal = client.post(f"{copy.url.path}/compare")
    assert (refusal.status_code, "plays exactly as house-1" in refusal.text) == (422, True)


@pytest.mark.process
def test_a_report_has_its_own_policy_and_more_games_add_to_it(client, stranger, monkeypatch, started):
    monkeypatch.setattr(comparing, "FIRST", (24, 600))
    monkeypatch.setattr(comparing, "MORE", (6, 600))
    address = compare_at(client)
    assert "Stop and show" in client.post(address).text
    assert "<iframe" in ended(client, address)
    report = client.get(f"{address}/report")
    policy = report.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; style-src 'unsafe-inline';")
    assert "script" not in policy
    assert "unsafe" not in client.get(address).headers["content-security-policy"]
    assert games_in(report.text) == 24
    assert "<html lang" in report.text
    client.cookies.set("paddock_theme", "dark")
    assert '<html style="color-scheme: dark" lang' in client.get(f"{address}/report").text

    for method, end in (
        ("GET", ""),
        ("GET", "/progress"),
        ("GET", "/report"),
        ("POST", ""),
        ("POST", "/stop"),
    ):
        assert stranger.request(method, address + end).status_code == 403
    assert "<iframe" in client.post(address).text
    assert len(started) == 1
    client.post(address, data={"more": ""})
    ended(client, address)
    assert games_in(client.get(f"{address}/report").text) == 30


@pytest.mark.process
def test_others_wait_for_a_comparison_and_its_death_is_reported(client, stranger, monkeypatch, started):
    monkeypatch.setattr(comparing, "FIRST", ENDLESS)
    mine, theirs = compare_at(client), compare_at(stranger)
    client.post(mine)
    refusal = stranger.post(theirs)
    assert (refusal.status_code, "one at a time. About 10 minutes left." in refusal.text) == (429, True)
    eventually(lambda: started)[0].kill()
    assert "ended unexpectedly" in ended(client, mine)
    monkeypatch.setattr(background, "SPARE_SECONDS", -600)
    stranger.post(theirs)
    assert "ran out of time" in ended(stranger, theirs)


@pytest.mark.process
def test_a_missing_extra_is_named(client, monkeypatch):
    address = compare_at(client)
    monkeypatch.setattr(optional, "find_spec", lambda name: None)
    assert "this server needs scipy" in client.post(address).text


@pytest.mark.process
def test_the_server_never_loads_the_libraries_of_a_report():
    code = "import sys, paddock.web.app; print({'scipy', 'matplotlib', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no getpriority")
def test_giving_way_is_the_lowest_priority():
    process = multiprocessing.get_context("spawn").Process(target=time.sleep, args=(60,), daemon=True)
    process.start()
    processes.lower_priority(process)
    priority = os.getpriority(os.PRIO_PROCESS, process.pid)
    process.kill()
    assert priority == 19
