"""The guide, sentences, a grid and a tip, as an owner uses them."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.driving import SMALL_PHONE, scrolls_sideways
from tests.browser.editor.test_editor import act, my_copy, settled
from tests.browser.positions import sit_at

pytestmark = pytest.mark.browser


def stored(page):
    settled(page)
    return tomllib.loads(page.request.get(page.url.partition("?")[0] + "/download").text())


def test_on_a_phone_the_guide_takes_a_token_in_its_own_words(open_page):
    page = open_page(SMALL_PHONE)
    page.goto("/games/dinogenics/boxes/house-3?find=goat")
    page.get_by_text("Guide me through my copy").tap()
    page.get_by_role("button", name="Scenario 18").tap()
    form = page.locator("#entry")
    form.get_by_label("Mine says").fill("The Ferry is closed")
    expect(form.locator(".ed-found")).to_contain_text("No sentence says that")
    form.get_by_label("Mine says").fill("Receive 4 fences")
    act(form, "Mine is the same")
    expect(page.get_by_role("alert")).to_contain_text("Choose one of the sentences first")
    act(form, "Gain 4 fences.")
    for button in form.locator("footer button").all():
        expect(button).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)
    act(form, "Now it matches mine")
    expect(form.get_by_role("heading")).to_contain_text("Greeter")
    effect = stored(page)["tokens"]["goat-handler"]["effect"]
    assert effect == [{"when": "now", "do": [{"op": "gain", "what": "fence", "n": 4}]}]


def test_a_grid_is_tabbed_through_and_pasted_into(open_page):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    form = my_copy(page, "outback")
    page.locator('[data-open="actions"]').click()
    form.locator("td input").first.click()
    for key in ("1", "Tab", "2", "Tab"):
        page.keyboard.press(key)
    page.evaluate("navigator.clipboard.writeText('3\\r\\n6\\r\\n')")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_role("alert")).to_contain_text("Pasted 2 numbers")
    assert [action["copies"] for action in stored(page)["actions"].values()][:4] == [1, 2, 3, 6]


def test_a_tip_at_a_table_opens_its_form_which_leads_back(open_page, server_db):
    page = open_page()
    table = sit_at(page, server_db, "outback")
    page.keyboard.press("Escape")
    page.locator('[data-tip="kangaroo"]:visible').first.click(button="right", force=True)
    page.get_by_role("button", name="Edit in my box").click()
    form = page.get_by_role("dialog", name="Kangaroo")
    expect(form).to_contain_text("Your game keeps the values that it began with")
    form.get_by_role("link", name="Done").click()
    page.wait_for_url(f"**/tables/{table.id}")
