"""The rules beside the board, and the pictures in them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    OVERFLOWING,
    PHONE,
    button,
    mood,
    pick,
    press,
    scrolls_sideways,
    start,
    target,
)
from tests.browser.looks.audit import Audit
from tests.browser.positions import sit_at
from tests.helpers.games import WITH_FIGURES, slow_but

pytestmark = pytest.mark.browser

NARROW = PHONE | {"viewport": {"width": 360, "height": 700}}


def rules(page):
    return page.get_by_role("complementary", name="Rules")


def marked(page):
    return rules(page).locator("[aria-current]")


def open_rules(page):
    page.get_by_role("link", name="Rules").click()
    expect(rules(page).locator("h2").nth(1)).to_be_attached()


def edges(element):
    box = element.bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def test_the_rules_follow_the_decisions_until_the_reader_scrolls_away(open_page):
    page = open_page()
    start(page, "dinogenics")
    mood(page, "turn")
    open_rules(page)
    expect(marked(page)).to_contain_text("one free pen")
    expect(marked(page)).to_be_focused()
    pick(page, page.locator("#table .plot[data-legal]").first.get_attribute("data-target"))
    if button(page, "Confirm").count():
        press(page, "Confirm")
    expect(marked(page)).to_contain_text("Send one worker")
    expect(marked(page)).to_be_in_viewport()

    rules(page).get_by_role("button", name="Contents").click()
    rules(page).get_by_role("link", name="The end").click()
    pick(page, "place-site-b")
    expect(marked(page)).to_have_attribute("data-subject", "Site B")
    expect(rules(page).get_by_role("heading", name="The end")).to_be_in_viewport()
    expect(marked(page)).not_to_be_in_viewport()
    rules(page).get_by_role("button", name="Current rule").click()
    expect(marked(page)).to_be_in_viewport()

    page.keyboard.press("Escape")
    expect(rules(page)).to_be_hidden()
    expect(page.get_by_role("link", name="Rules")).to_be_focused()
    assert (len(page.context.pages), "#" in page.url) == (1, False)


@pytest.mark.parametrize("game", slow_but("dinoworld", WITH_FIGURES))
def test_the_board_stays_whole_beside_the_rules_and_the_pictures_stay_out_of_play(open_page, server_db, game):
    page = open_page()
    sit_at(page, server_db, game)
    stops = "document.querySelectorAll('[data-target], [data-legal], [data-region], [data-seat]').length"
    before = page.evaluate(stops)
    open_rules(page)
    expect(marked(page)).to_be_in_viewport()
    for region in page.locator("#table [data-region]:visible").all():
        left, _, right, _ = edges(region)
        assert 0 <= left < right <= edges(rules(page))[0]
    assert page.evaluate(stops) == before
    assert rules(page).locator("#rules-text").evaluate(OVERFLOWING) == []
    pictures = rules(page).locator("figure #figure")
    assert pictures.count() >= 5
    for picture in pictures.all():
        expect(picture).to_have_css("display", "grid")
    pictures.locator("button").first.evaluate("button => button.focus()")
    expect(marked(page)).to_be_focused()


@pytest.mark.parametrize("game", slow_but("dinoworld", WITH_FIGURES))
def test_the_rules_fit_the_narrowest_columns(open_page, server_db, game):
    audit = Audit(open_page(), game)
    sit_at(audit.page, server_db, game)
    open_rules(audit.page)
    audit.look("rules", 0, first=[(900, 520), (1300, 650)])
    assert [fault for fault in audit.report() if "#rule" in fault] == []


def test_on_a_phone_the_sheet_leaves_the_bar_in_sight_and_keys_in_it_make_no_move(open_page):
    page = open_page(NARROW)
    start(page, "outback")
    mood(page, "turn")
    open_rules(page)
    expect(marked(page)).to_be_in_viewport(ratio=1)
    assert 0 < edges(rules(page))[1] < edges(rules(page))[3] <= edges(page.locator("#bar"))[1] + 1
    assert not scrolls_sideways(page)
    page.keyboard.press("d")
    assert page.evaluate("document.body.dataset.mood") == "turn"
    expect(target(page, "drawn").first.locator(".tile")).to_have_count(0)
    rules(page).get_by_role("button", name="Close").tap()
    expect(rules(page)).to_be_hidden()


def test_the_end_a_replay_and_a_spectator_have_the_rules_too(open_page, server_db):
    page = open_page()
    table = sit_at(page, server_db, "outback", is_over=True)
    open_rules(page)
    expect(marked(page)).to_contain_text("The game ends")
    for address in (f"{table.id}/replay#3", f"{sit_at(page, server_db, 'outback').id}/watch"):
        page.goto(f"/tables/{address}")
        mood(page, "waiting")
        open_rules(page)
        expect(rules(page).get_by_role("heading", name="The goal")).to_be_in_viewport()
        rules(page).get_by_role("link", name="Action tiles").click()
        expect(rules(page).get_by_role("heading", name="Action tiles")).to_be_in_viewport()
        assert page.url.endswith(address)


def test_rules_that_could_not_be_fetched_are_tried_again(open_page, server_db):
    page = open_page()
    sit_at(page, server_db, "outback")
    page.route("**/rules", lambda route: route.fulfill(body="The proxy's own page"), times=1)
    page.get_by_role("link", name="Rules").click()
    expect(rules(page)).to_contain_text("could not be fetched")
    page.keyboard.press("Escape")
    open_rules(page)
    expect(marked(page)).to_be_in_viewport()
