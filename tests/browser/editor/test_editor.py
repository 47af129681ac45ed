"""The box editor, through its forms alone."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, answered, mood, pick, press, scrolls_sideways

pytestmark = pytest.mark.browser

NEWS = ("N2", "N5", "N6", "N11", "25", "32")
TOKENS = ("goat-handler", "greeter", "sales-rep", "negotiator", "liaison", "fence-crew")
BY_HAND = "Take a goat for each lamp in the room."


def my_copy(page, game):
    page.goto(f"/games/{game}/boxes/house-1")
    page.get_by_role("button", name="Make my copy").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("My copy")
    page.wait_for_load_state()
    return page.locator("#entry")


def settled(page):
    expect(page.locator("#editor")).not_to_have_attribute("aria-busy", "true")


def field(form, label):
    settled(form.page)
    return form.get_by_label(label, exact=True).last


def act(form, name):
    settled(form.page)
    form.get_by_role("button", name=name, exact=True).first.click()
    settled(form.page)


def test_on_a_phone_a_value_is_mistyped_mended_and_ticked(open_page):
    page = open_page(PHONE)
    form = my_copy(page, "outback")
    count = page.locator(".ed-count b")
    before = int(count.inner_text().split()[0])
    page.get_by_role("radio", name="House values").check()
    act(page.locator(".ed-tiles").first, "Kangaroo")
    copies = form.locator('[data-control*="-copies_"]')
    copies.fill("")
    copies.press_sequentially("70", delay=150)
    expect(copies).to_have_accessible_description(re.compile("60"))
    expect(copies).to_be_focused()
    page.reload()
    expect(copies).to_have_value("70")
    copies.fill("7")
    expect(copies).to_have_attribute("aria-invalid", "false")
    form.get_by_role("checkbox", name="Matches my copy : Kangaroo").check()
    assert not scrolls_sideways(page)
    act(form, "Done")
    expect(count).to_have_text(f"{before - 2} house values")
    tile = page.locator('[data-tile="species.kangaroo"]')
    expect(tile.get_by_role("checkbox")).to_be_checked()
    page.reload()
    expect(tile).to_have_count(0)


def test_typing_slowly_to_a_mistake_keeps_nothing_of_it_and_undo_stays_in_its_form(open_page):
    page = open_page()
    form = my_copy(page, "outback")
    act(page.locator(".ed-tiles").first, "Kangaroo")
    copies = form.locator('[data-control*="-copies_"]')

    def stored_after(keys):
        copies.select_text()
        for key in keys:
            copies.press(key)
            settled(page)
        file = page.request.get(page.url.partition("?")[0] + "/download")
        return tomllib.loads(file.text())["species"]["kangaroo"]["copies"]

    assert stored_after("70") == 5
    assert stored_after("6") == 6
    field(form, "Name").focus()
    assert stored_after("80") == 6
    undo = form.get_by_role("button", name="Undo")
    expect(undo).to_be_enabled()
    act(form, "Next")
    expect(undo).to_be_disabled()
    act(form, "Done")
    act(page.locator(".ed-status"), "Undo")
    expect(page.get_by_role("alert")).to_have_text("Undo took back a change to Kangaroo.")


def test_a_download_waits_for_the_last_change_and_says_when_it_lacks_some(open_page):
    page = open_page(PHONE)
    form = my_copy(page, "outback")
    link = page.get_by_role("link", name="Download")

    def downloaded(click):
        with page.expect_download() as download:
            click()
        return tomllib.loads(download.value.path().read_text(encoding="utf-8"))["species"]["kangaroo"]

    act(page.locator(".ed-tiles").first, "Kangaroo")
    type_and_click = """(input, link) => {
      input.value = "Z";
      input.dispatchEvent(new Event("input", { bubbles: true }));
      link.click();
    }"""
    handle = page.query_selector('[href$="/download"]')
    assert downloaded(lambda: field(form, "Letter").evaluate(type_and_click, handle))["letter"] == "Z"
    expect(page.locator("#notice")).to_be_hidden()

    field(form, "Name").focus()
    field(form, "Letter").fill("W")
    expect(form.get_by_text("Wombat has this letter too.", exact=True)).to_be_in_viewport(ratio=0.9)
    act(form, "Done")
    assert downloaded(link.click)["letter"] == "Z"
    expect(page.get_by_role("alert")).to_contain_text("this download lacks them")


def test_a_change_made_without_a_network_is_sent_when_it_is_back(open_page):
    page = open_page()
    my_copy(page, "outback")
    page.evaluate("() => { window.real = fetch; window.fetch = () => Promise.reject(new TypeError()); }")
    page.get_by_role("checkbox", name="Matches my copy : Wombat").check()
    expect(page.get_by_role("alert")).to_contain_text("doesn't answer")
    page.evaluate("() => { window.fetch = real; }")
    settled(page)
    page.reload()
    expect(page.get_by_role("checkbox", name="Matches my copy : Wombat")).to_be_checked()


def rewrite(form, entry, title):
    """Leaves it with one step, which gains something."""
    form.page.locator(f'[data-tile="{entry}"] [data-open]').click()
    field(form, "Name").fill(title)
    form.get_by_text("Change it piece by piece").click()
    settled(form.page)
    while form.get_by_role("button", name="Remove effect 1").count():
        act(form, "Remove effect 1")
    act(form, "+ Add effect")


def gains(form, n, what):
    field(form, "What").select_option(what)
    field(form, "How many").fill(str(n))


@pytest.mark.slow
def test_scenario_18_gets_new_news_and_tokens_and_they_act_in_a_game(open_page):
    page = open_page()
    form = my_copy(page, "dinogenics")
    page.get_by_label("Used in").select_option("scenario-18")
    expect(page.locator('[data-tile^="news."]')).to_have_count(6)
    for number, name in enumerate(NEWS, 1):
        rewrite(form, f"news.{name}", f"Headline {number}")
        gains(form, 10 + number, "credit")
        act(form, "+ Add step")
        gains(form, 1, "training")
        expect(form.locator(".ed-preview")).to_contain_text(f"Gain {10 + number} credits")
        act(form, "Done")
    for number, name in enumerate(TOKENS, 1):
        rewrite(form, f"tokens.{name}", f"Keeper {number}")
        if number == 1:
            field(form, "Do").select_option("manual")
            field(form, "What the card says").fill(BY_HAND)
        else:
            gains(form, 20 + number, "vp")
        act(form, "Done")
    page.locator('[data-open="limits"]').click()
    form.locator('[data-control*="-training_"]').fill("6")
    act(form, "Done")
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Start", exact=True).click()

    while mood(page, "turn", "over") == "turn":
        glowing = page.eval_on_selector_all("[data-legal]", "all => all.map((e) => e.dataset.target)")
        staff = [name for name in glowing if "token" in name]
        if page.locator(".printed").count():
            expect(page.locator(".printed")).to_contain_text(BY_HAND)
            pick(page, "option-hand-gain-goat-1")
            press(page, "Done")
        elif staff:
            pick(page, staff[-1])
        elif "rest" in glowing:
            pick(page, "rest")
        elif glowing and not page.locator("#buttons .primary").count():
            pick(page, glowing[0])
        else:
            answered(page, page.locator("#buttons .primary").click)
    log = page.locator("#log").text_content()
    for number in range(1, 7):
        assert f"Headline {number}" in log
        assert f"Ann gained {10 + number} credits" in log
        assert f"used the Keeper {number}" in log
        assert ("Ann gained 1 goat by hand" if number == 1 else f"Ann gained {20 + number} VP") in log
