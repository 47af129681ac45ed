"""Running DiNO on a phone."""

from itertools import takewhile

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE
from tests.dinogenics.companion.digital_table import HOUSE, TITLE, DigitalTable, DinoCompanion

pytestmark = pytest.mark.browser


def test_a_season_with_undo_a_reload_and_an_adjustment(open_page):
    page = open_page(PHONE)
    page.add_init_script("crypto.getRandomValues = (numbers) => numbers.fill(8)")
    page.goto("/pads")
    page.get_by_role("link", name="Run DiNO").tap()
    pad = DinoCompanion(TITLE, HOUSE)
    entries = DigitalTable(HOUSE, 8, "full", 1, 1, 5).entries(pad)
    for entry in takewhile(lambda _: not pad.real or pad.real.state.season < 2, entries):
        page.locator(f'[data-enter="{entry.replace("start 8", "start")}"]').tap()
        pad.take(entry)
    question = page.get_by_role("heading", name="What is the turn order in season 2?")
    expect(question).to_be_in_viewport()
    page.reload()
    expect(question).to_be_in_viewport()

    page.get_by_role("button", name="Undo").tap()
    expect(page.get_by_role("heading", name="Upkeep of season 1")).to_be_visible()
    page.get_by_role("button", name="Adjust").tap()
    page.get_by_label("Goats", exact=True).fill("17")
    page.get_by_role("button", name="Done").tap()
    page.get_by_role("button", name="Open season 2").tap()
    expect(question).to_be_visible()
    expect(page.get_by_role("img", name="17 goats")).to_be_visible()
