"""A server that dies in the middle of a turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, mood, start
from tests.browser.keying import legal
from tests.helpers.games import GAMES
from tests.helpers.servers import Process

pytestmark = pytest.mark.browser


@pytest.mark.slow
def test_each_games_page_locks_while_the_server_is_dead_and_then_goes_on(open_page, tmp_path):
    with Process(tmp_path / "db") as server:
        before = {}
        for name in GAMES:
            page = open_page(base_url=server.url)
            start(page, name)
            mood(page, "turn")
            page.locator("[data-legal]").first.click()
            mood(page, "turn")
            before[page] = page.inner_text("#prompt"), legal(page), page.inner_text("#log")
        server.kill()
        for page in before:
            expect(page.locator("#prompt")).to_contain_text("Offline")
            expect(page.locator("[data-legal], #buttons button, #tools button:visible")).to_have_count(0)
            expect(page.locator("#announcer p", has_text="Offline")).to_have_count(1)
        server.start()
        for page, shown in before.items():
            mood(page, "turn")
            assert (page.inner_text("#prompt"), legal(page), page.inner_text("#log")) == shown
            button(page, "Undo").or_(page.locator("[data-legal]")).first.click()
            expect(page.locator("#log")).not_to_have_text(shown[2], use_inner_text=True)
