"""The chime for a player's turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, join, mood, start, target
from tests.browser.positions import sit_at

pytestmark = pytest.mark.browser

# Counts the tones that are started on audio which is really running.
EAVESDROP = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) {
  if (this.context.state === "running") window.tones += 1;
  start.apply(this, when);
};
"""
# What a tab in the background sees.
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  window.requestAnimationFrame = () => 0;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
TONES = 4


def claim(page, spot):
    target(page, spot).click()
    button(page, "Confirm").click()
    mood(page, "waiting")


def has_chimed(page, times):
    page.wait_for_function("least => tones >= least", arg=times * TONES, polling=50)
    return page.evaluate("tones") == times * TONES


@pytest.mark.slow
def test_a_chime_that_was_asked_for_sounds_once_when_the_turn_comes_back(open_page):
    ann, bo = open_page(reduced_motion="no-preference"), open_page()
    for page in (ann, bo):
        page.add_init_script(EAVESDROP)
    start(ann, "outback", ["link"])
    join(bo, ann.input_value(".link input"), "Bo")
    mood(ann, "turn")
    ann.click("#menu summary")
    ann.get_by_label("Play a sound").check()
    assert has_chimed(ann, 1)

    ann.reload()
    expect(ann.get_by_label("Play a sound")).to_be_checked()
    claim(ann, "row 1 left")
    assert has_chimed(ann, 0)
    claim(bo, "row 2 left")
    assert has_chimed(ann, 1)

    claim(ann, "row 3 left")
    assert has_chimed(ann, 1)
    ann.evaluate(HIDE)
    claim(bo, "row 4 left")
    assert has_chimed(ann, 2)
    assert has_chimed(bo, 0)


def test_a_replay_has_no_chime(open_page, server_db):
    page = open_page()
    sit_at(page, server_db, "outback", is_over=True)
    expect(page.locator("#sound")).to_be_attached()
    button(page, "Replay").click()
    expect(page.locator("#step-label")).to_contain_text("Step 0")
    expect(page.locator('#sound, script[src$="sound.js"]')).to_have_count(0)
