"""Scoring a real game on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE

pytestmark = pytest.mark.browser
SMALL = PHONE | {"viewport": {"width": 390, "height": 664}}


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def answered(page):
    expect(page.locator("#pad")).not_to_have_attribute("aria-busy", "true")


def test_outbacks_printed_values_are_asked_for_only_the_first_time(open_page):
    page = open_page(SMALL)
    page.get_by_role("link", name="Beside your real game").tap()
    page.locator('[href="/games/outback/pads/score"]').tap()

    def enter_a_trail():
        tap(page, "Next: Tiles")
        for animal in ("Dingo", "Dingo", "Dingo", "Wombat", "Wombat"):
            tap(page, animal)
        tap(page, "Next: Tokens")
        page.get_by_role("button", name="Row 1 left").tap()
        tap(page, "Score")

    page.get_by_label("Name of player 1").fill("Ann")
    enter_a_trail()
    page.get_by_role("group", name="Left out with").get_by_role("button", name="Same as house").tap()
    for row in range(1, 6):
        if row == 5:
            tap(page, "Save my values")
            expect(page.get_by_role("alert")).to_contain_text("left edge: fill in all 5")
            expect(page.locator("legend", has_text="left edge")).to_be_in_viewport()
        page.get_by_role("radiogroup", name=str(row), exact=True).get_by_label("Dingo").tap()
    for count, field in enumerate(page.locator('[name="species.wombat.points"]').all()):
        field.fill(str(10 * count))
    page.reload()
    expect(page.locator('[name="species.wombat.points"]').last).to_have_value("40")
    tap(page, "Save my values")
    expect(page.get_by_text("depends on 1 printed value")).to_be_in_viewport()
    for count, field in enumerate(page.locator('[name="species.dingo.points"]').all()):
        field.fill(str(7 * count))
    tap(page, "Save my values")
    expect(page.locator(".winner h2")).to_have_text("AnnWinner38")
    expect(page.get_by_role("list", name="Standings")).to_be_in_viewport(ratio=1)
    expect(page.locator(".winner")).to_contain_text("3 Dingo: 14 \N{MULTIPLICATION SIGN} 2")

    tap(page, "Start again")
    expect(page.get_by_label("Name of player 1")).to_have_value("Ann")
    enter_a_trail()
    expect(page.locator(".winner h2")).to_have_text("AnnWinner38")


def test_no_tap_is_lost_and_the_page_stays_put(open_page):
    page = open_page(SMALL)
    page.goto("/games/dinoworld/pads/score")
    tap(page, "Sheets")
    more, hotels = page.get_by_label("Hotel: one more"), page.get_by_label("Hotel", exact=True)
    more.scroll_into_view_if_needed()
    answered(page)
    scroll = page.evaluate("scrollY")
    assert scroll > 0

    more.press("Enter")
    expect(hotels).to_have_value("1")
    expect(more).to_be_focused()

    page.route("**/pads/score", lambda route: route.fulfill(body="cut off"))
    more.tap()
    more.tap()
    expect(page.get_by_role("alert")).to_contain_text("Your entries are kept")
    page.unroute("**/pads/score")
    page.reload()
    expect(hotels).to_have_value("3")
    assert page.evaluate("scrollY") == scroll

    hotels.fill("many")
    hotels.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    expect(hotels).to_have_value("3")
    page.get_by_role("link", name="All pads").tap()
    page.wait_for_url("/pads")
    page.go_back()
    tap(page, "Undo")
    expect(hotels).to_have_value("2")
