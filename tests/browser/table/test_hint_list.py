"""The list of hints, beside the buttons and on a phone."""

import pytest
from playwright.sync_api import expect

from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from tests.browser.driving import PHONE, mood
from tests.browser.positions import open_table, sit_at
from tests.helpers.games import BUILT_IN, slow_but
from tests.outback.table import Table

pytestmark = pytest.mark.browser
FOUR_ROWS = [f"row {number} left" for number in range(1, 5)]


def test_a_hinted_button_is_marked(open_page, server_db):
    table, page = Table(claims=[FOUR_ROWS, []]), open_page()
    table.state.chance = seeded(1)
    open_table(page, server_db, DraftedGame(table.state))
    mood(page, "turn")
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator("#buttons button", has_text="Draw a tile").locator(".hint-number")).to_have_text("1")
    expect(page.locator("#buttons .hinted")).to_have_count(1)
    page.get_by_role("button", name="Close").click()
    expect(page.locator(".hinted")).to_have_count(0)


@pytest.mark.parametrize("name", slow_but("dinogenics", BUILT_IN))
def test_on_a_phone_hints_show_every_reason_make_way_for_a_preview_and_close(open_page, server_db, name):
    page = open_page(PHONE)
    sit_at(page, server_db, name)
    hints, bulb = page.locator("#hints"), page.get_by_role("button", name="Hint", exact=True)
    bulb.tap()
    expect(hints).to_be_visible()
    expect(hints.locator(".reason").filter(visible=True)).to_have_count(hints.locator("li").count())
    marks = page.locator(".hinted").count()

    tips = page.locator("#table [data-tip]:not([data-legal], [data-legal] *)")
    tips.filter(visible=True).first.dispatch_event("click")
    expect(hints).to_be_hidden()
    expect(page.locator(".hinted")).to_have_count(marks)
    bulb.tap()
    expect(hints).to_be_visible()
    expect(page.locator("#inspector")).to_be_hidden()
    hints.get_by_role("button", name="Close").tap()
    expect(page.locator(".hinted")).to_have_count(0)
