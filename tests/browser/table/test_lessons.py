import pytest
from playwright.sync_api import expect

from tests.browser.drawing import legal_squares, stroke, walk
from tests.browser.driving import (
    DESKTOP,
    PHONE,
    answered,
    button,
    choose,
    is_phone,
    mood,
    scrolls_sideways,
    target,
)
from tests.helpers.learning import LESSONS

pytestmark = pytest.mark.browser


def begin(page, game, name):
    page.locator(f'[formaction="/games/{game}/lessons/{name}"]').click()
    mood(page, "turn")


def do_what_is_lit(page):
    """Knows nothing of the lesson."""
    lit = page.locator(".beacon:visible").first
    if page.locator("body[data-painting]").count():
        free = legal_squares(page)
        stroke(page, walk(free, min(free), len(free)))
        if is_phone(page):
            button(page, "Draw it").tap()
    elif not lit.count():
        page.locator('#buttons .primary[aria-disabled="false"]').click()
    elif lit.get_attribute("data-direct") is None:
        choose(page, lit)
    else:
        lit.click()


def follow(page, look=lambda: None, until="Play on"):
    while until not in page.locator("#lesson").inner_text():
        look()
        assert not scrolls_sideways(page)
        assert page.evaluate(
            "(it => it.scrollHeight <= it.clientHeight + 2)(document.getElementById('lesson-words'))"
        )
        if page.locator("#lesson-next").is_visible():
            expect(page.locator("[data-legal]")).to_have_count(0)
            page.click("#lesson-next")
        else:
            answered(page, lambda: do_what_is_lit(page))


@pytest.mark.slow
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_newcomer_follows_the_lights_to_the_end_and_plays_on(open_page, game, name, size):
    page = open_page(size)
    begin(page, game, name)
    follow(page)
    page.click("#lesson-leave")
    expect(page.locator("#lesson")).to_be_hidden()
    expect(page.locator("#hint")).to_be_visible()
    assert page.locator("[data-legal]").count() > 1


def test_by_keyboard_with_a_wrong_move_an_undo_a_reload_and_leaving(open_page):
    page = open_page()
    begin(page, "outback", "first")
    words = page.locator("#lesson-words")
    expect(page.locator("#announcer")).to_contain_text("Welcome to the outback")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(target(page, "row 1 left")).to_be_focused()
    target(page, "row 2 left").click(force=True)
    expect(page.locator("#inspector")).to_contain_text("The guide has another move in mind")
    target(page, "row 1 left").focus()
    answered(page, lambda: page.keyboard.press("Enter"))
    expect(words).to_contain_text("Confirm")
    answered(page, lambda: page.keyboard.press("u"))
    expect(words).to_contain_text("claim a trail")
    page.reload()
    expect(words).to_contain_text("Welcome to the outback")
    page.dblclick("#lesson-next")
    expect(words).to_contain_text("A trail scores")
    page.click("#lesson-leave")
    page.get_by_role("button", name="Yes, leave the guide").click()
    expect(target(page, "row 2 left")).to_have_attribute("data-legal", "")


def test_a_tap_just_above_the_bar_lands_and_its_words_keep_clear_of_it(open_page):
    page = open_page(PHONE)
    begin(page, "dinogenics", "new-arrivals")
    follow(page, until="The second is a Roll for Training")
    roll, bar = target(page, "train"), page.locator("#bar")
    y = roll.bounding_box()["y"] + 25
    page.set_viewport_size({"width": 390, "height": round(y + 5 + bar.bounding_box()["height"])})
    # The guide's target is scrolled into sight as the window changes.
    page.evaluate("async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }")
    before, box = bar.bounding_box()["y"], roll.bounding_box()
    page.touchscreen.tap(195, y)
    expect(page.locator("#inspector")).to_contain_text("Tap again")
    tip = page.locator("#inspector").bounding_box()
    assert tip["y"] + tip["height"] < y < min(before, bar.bounding_box()["y"])
    assert roll.bounding_box() == box
