"""A tap is answered at once, and without styling the whole board again."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE
from tests.browser.positions import sit_at
from tests.helpers.games import BUILT_IN

pytestmark = pytest.mark.browser
FRAME = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
MOST_RESTYLED = 250


def restyled(trace):
    """How many elements had their style worked out."""
    events = json.loads(trace)["traceEvents"]
    return sum(it["args"].get("elementCount", 0) for it in events if it["name"] == "UpdateLayoutTree")


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_touch_rings_its_target_and_a_tap_restyles_little(browser, open_page, server_db, game):
    page = open_page(PHONE)
    sit_at(page, server_db, game)
    page.keyboard.press("Escape")
    target, mark = page.locator("[data-legal]:visible:not([data-direct])").first, page.locator("#touch-mark")
    target.tap(trial=True)
    box, devtools = target.bounding_box(), page.context.new_cdp_session(page)
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    browser.start_tracing(page=page, categories=["devtools.timeline"])
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle]})
    page.evaluate(FRAME)
    ringed = mark.bounding_box()
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_selector(".armed, .paint")
    page.evaluate(FRAME)
    assert 0 < restyled(browser.stop_tracing()) < MOST_RESTYLED
    assert ringed == pytest.approx(box, abs=1)
    expect(mark).to_be_hidden()
