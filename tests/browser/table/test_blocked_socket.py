"""A proxy that passes pages, and drops WebSocket upgrades."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import start
from tests.helpers.proxies import free_port, nginx_with
from tests.helpers.servers import running

pytestmark = [pytest.mark.browser, pytest.mark.slow]
BLOCKED = "The server is up, but a proxy or firewall is blocking its WebSocket."
NOTE_PROMPTS = """window.prompts = new Set();
new MutationObserver(() => prompts.add(document.querySelector("#prompt")?.textContent ?? ""))
  .observe(document, { childList: true, subtree: true });"""


def test_the_page_names_the_proxy_and_blames_the_server_only_once_it_is_down(open_page, tmp_path):
    port, upstream = free_port(), free_port()
    # What a first try at nginx looks like.
    location = f"location / {{ proxy_pass http://127.0.0.1:{upstream}; proxy_set_header Host $http_host; }}"
    with nginx_with(f"server {{ listen 127.0.0.1:{port}; {location} }}", tmp_path, port):
        with running(tmp_path / "db", port=upstream):
            room, table = (open_page(base_url=f"http://127.0.0.1:{port}") for _ in range(2))
            table.add_init_script(NOTE_PROMPTS)
            start(room, "outback", ["link"])
            start(table, "outback")
            expect(room.get_by_role("alert")).to_contain_text(BLOCKED)
            expect(table.locator("#prompt")).to_contain_text(BLOCKED)
            expect(table.locator("#announcer p", has_text=BLOCKED)).to_have_count(1)
            assert [words for words in table.evaluate("[...prompts]") if "Offline" in words] == []
        expect(table.locator("#prompt")).to_contain_text("Offline")
        expect(room.get_by_text(BLOCKED)).to_have_count(0)
