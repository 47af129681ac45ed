"""A game from another package, at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, PHONE, answered, mood, pick, scrolls_sideways, start
from tests.helpers.own_games import expose, install
from tests.helpers.servers import Process

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    with pytest.MonkeyPatch.context() as monkeypatch:
        expose(monkeypatch, install(folder))
        with Process(folder / "db") as server:
            yield server.url


@pytest.mark.parametrize(("game", "size"), [("rockpools", DESKTOP), ("rockpools", PHONE), ("bare", DESKTOP)])
def test_a_whole_game_against_a_bot_with_a_hint(open_page, game, size):
    page = open_page(size)
    start(page, game, ["strong"])
    mood(page, "turn")
    expect(page.locator(".bucket:has(p strong)")).to_contain_text("Ann")
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator(".pool.hinted")).to_have_count(3)
    answered(page, page.locator("#hint-list li").first.get_by_role("button").click)
    for turn in range(5):
        assert not scrolls_sideways(page)
        pick(page, f"pool-{turn % 4 + 1}")
    assert mood(page, "turn", "over") == "over"
    scores = page.locator(".bucket h2 b").all_inner_texts()
    expect(page.locator(".standings b")).to_have_text(sorted(scores, key=int, reverse=True))
    expect(page.locator(".bucket p strong")).to_have_count(2)
    expect(page.locator("#log li")).to_have_count(12 if game == "rockpools" else 0)
