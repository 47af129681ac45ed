"""A table that is drawn before its socket is open."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import mood, start

pytestmark = pytest.mark.browser
# Until `release()`, the page hears nothing from its socket.
HOLD_SOCKET = """const held = [];
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
let isHeld = true;
Object.defineProperty(WebSocket.prototype, "onmessage", { set(hear) {
  set.call(this, (event) => (isHeld ? held.push(() => hear(event)) : hear(event)));
} });
window.release = () => { isHeld = false; for (const hear of held) hear(); };"""


def test_a_move_made_before_the_socket_answers_is_played(open_page):
    page = open_page()
    page.add_init_script(HOLD_SOCKET)
    start(page, "outback")
    mood(page, "turn")
    expect(page.locator("#first-update")).to_have_count(0)
    lines = page.locator("#log li").count()
    page.locator("[data-legal]").first.click()
    mood(page, "sent")
    page.evaluate("release()")
    mood(page, "turn")
    assert page.locator("#log li").count() > lines
