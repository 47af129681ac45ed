"""A game from another package, at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    DESKTOP,
    LAPTOP,
    PHONE,
    SIDEWAYS,
    answered,
    mood,
    pick,
    scrolls_sideways,
    start,
)
from tests.helpers.own_games import BARE, add_bare, expose, install
from tests.helpers.servers import Process

pytestmark = pytest.mark.browser

WITH_ITS_OWN_LOG = """
{% from "shared/macros.html" import log %}
<section data-region="result"></section>
<section data-region="pools"></section>
<section data-region="buckets"></section>
{{ log() }}
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    with pytest.MonkeyPatch.context() as monkeypatch:
        site = install(folder)
        logger = add_bare(site, site / "rockpools", "logger", BARE.replace("=BareBoard", "=PoolsBoard"))
        (logger / "board" / "templates" / "layout.html").write_text(WITH_ITS_OWN_LOG, encoding="utf-8")
        expose(monkeypatch, site)
        with Process(folder / "db") as server:
            yield server.url


@pytest.mark.slow
@pytest.mark.parametrize(("game", "size"), [("rockpools", DESKTOP), ("rockpools", PHONE), ("bare", DESKTOP)])
def test_a_whole_game_against_a_bot_with_a_hint(open_page, game, size):
    page = open_page(size)
    start(page, game, ["strong"])
    mood(page, "turn")
    expect(page.locator(".bucket:has(p strong)")).to_contain_text("Ann")
    hint = page.get_by_role("button", name="Hint", exact=True)
    play_it = page.locator("#hint-list li").first.get_by_role("button")
    # A mouse that rested on a phone's board would point at something else between two taps.
    (hint.tap if size is PHONE else hint.click)()
    expect(play_it).to_be_visible()
    expect(page.locator(".pool.hinted")).to_have_count(page.locator("#hint-list li").count())
    answered(page, play_it.tap if size is PHONE else play_it.click)
    for turn in range(5):
        assert not scrolls_sideways(page)
        pick(page, f"pool-{turn % 4 + 1}")
    assert mood(page, "turn", "over") == "over"
    scores = page.locator(".bucket h2 b").all_inner_texts()
    expect(page.locator(".standings b")).to_have_text(sorted(scores, key=int, reverse=True))
    expect(page.locator(".bucket p strong")).to_have_count(2)
    expect(page.locator("#log li")).to_have_count(12 if game == "rockpools" else 0)


def test_the_example_fits_its_box_on_every_screen(open_page):
    page = open_page()
    start(page, "rockpools", ["easy"])
    mood(page, "turn")
    for screen in (LAPTOP, PHONE, SIDEWAYS):
        page.set_viewport_size(screen["viewport"])
        for part in page.locator(".pool, .bucket").all():
            expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#story #log")).to_be_attached()


def test_a_board_may_have_the_log_on_it(open_page):
    page = open_page(PHONE)
    start(page, "logger", ["easy"])
    mood(page, "turn")
    pick(page, "pool-1")
    expect(page.locator("#table #log")).to_contain_text("Ann scooped pool 1")
    expect(page.locator("#log")).to_have_count(1)
    expect(page.locator("#log-toggle, #story")).to_have_count(0)
