"""A designer invents a variant through the forms alone, and plays it."""

import pytest
from playwright.sync_api import expect

from tests.browser.drawing import stroke
from tests.browser.driving import choose, mood, target
from tests.browser.editor.test_editor import my_copy

pytestmark = pytest.mark.browser


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def done(page):
    press(page, "Done")
    expect(page.get_by_role("dialog")).to_be_hidden()


def drag(page, brush, first, last):
    page.get_by_role("radio", name=brush).check()
    for square in (first, last):
        page.locator(f'[data-square][aria-label$=" on {square}"]').hover()
        (page.mouse.down if square == first else page.mouse.up)()
    expect(page.get_by_role("button", name=f"{brush} on {last}", exact=True)).to_be_visible()


def test_a_redrawn_lake_and_a_new_dinosaur_are_played_at_once(open_page):
    page = open_page()
    my_copy(page, "dinoworld")

    press(page, "Map A")
    drag(page, "Grass", "e6", "h6")
    drag(page, "Lake", "b2", "e2")
    done(page)

    page.get_by_label("Name of a new dinosaur").fill("Iguanodon")
    press(page, "Add a dinosaur")
    form = page.get_by_role("dialog")
    expect(form).to_contain_text("never damage it")
    form.get_by_label("Pen size", exact=True).fill("2")
    form.get_by_label("Fame", exact=True).fill("9")
    expect(form).to_contain_text("9 fame")
    done(page)

    press(page, "Security panel")
    form.get_by_label("Total 12", exact=True).select_option(label="Iguanodon")
    done(page)
    expect(page.locator('[data-tile="dinosaurs.iguanodon"]')).to_contain_text("Hit on 12.")

    page.get_by_role("link", name="Play", exact=True).click()
    page.check('[name="players"][value="1"]')
    page.fill("#name-0", "Ann")
    press(page, "Start")
    mood(page, "turn")
    lake = page.locator('[data-name^="Lake on"]').evaluate_all("all => all.map((s) => s.dataset.target)")
    assert lake == ["b2", "c2", "d2", "e2", "f5", "g5", "f7", "g7"]
    expect(target(page, "line-12")).to_have_attribute("data-name", "Line 12, Iguanodon")

    choose(page, target(page, "box-iguanodon"))
    expect(page.locator("body[data-painting]")).to_be_attached()
    stroke(page, ["e6", "f6"])
    expect(target(page, "f6")).to_have_attribute("data-name", "Iguanodon on f6")
    expect(page.locator(".squares .park .art-spare-0 .letter")).to_have_text("I")
