"""Uploading a box and setting up a table with it, in Chromium."""

import time

import pytest
from playwright.sync_api import expect

from paddock.web.editor import box_jobs
from tests.browser.driving import DESKTOP, PHONE
from tests.helpers import jobs
from tests.web.routes.test_saved_boxes import ISLAND

pytestmark = pytest.mark.browser


def upload(page, text):
    page.set_input_files("[type=file]", {"name": "mine.toml", "mimeType": "", "buffer": text.encode()})


def test_a_slow_check_shows_its_progress_and_then_its_answer(open_page, monkeypatch, tmp_path):
    monkeypatch.setattr(box_jobs, "read_and_try", jobs.check_slowly)
    page = open_page(PHONE | {"viewport": {"width": 390, "height": 560}})
    page.goto("/games/dinoworld/boxes")
    upload(page, str(tmp_path / "go"))
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.25")
    expect(page.get_by_text("A quarter done.")).to_be_in_viewport(ratio=1)
    (tmp_path / "go").touch()
    expect(page.get_by_role("alert")).to_have_text("No.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_an_uploaded_box_brings_its_map_to_a_form_that_keeps_what_was_typed(open_page, size):
    page = open_page(size)
    page.click('a[href="/games/dinoworld/boxes"]')
    upload(page, ISLAND.replace("columns = 9", 'columns = "nine"'))
    expect(page.get_by_role("alert")).to_contain_text("mine.toml, line 6")
    upload(page, ISLAND)
    page.wait_for_url("**/boxes/*")

    page.goto("/games/dinoworld/new")
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_label("Your name").fill("Ann")
    page.select_option("[name=kind-1]", "here")
    page.get_by_label("Name of player 2").fill("Bea")
    page.select_option("[name=map]", "B")
    page.get_by_label("No hints").check()
    typed = "[...new FormData(document.forms[0])].filter(([name]) => name !== 'box')"
    before = page.evaluate(typed)
    page.get_by_label("Box").select_option(label="Island")
    expect(page.locator("[name=map] option")).to_have_count(3)
    assert page.evaluate(typed) == before

    page.select_option("[name=map]", "C")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Welcome to DinoWorld · Island")


def test_ticked_parts_and_automa_seats_last_through_a_change_of_box(open_page):
    page = open_page()
    page.goto("/games/dinogenics/boxes")
    page.request.post("/games/dinogenics/boxes/house-1/copy")
    page.goto("/games/dinogenics/new?with=automa")
    page.get_by_role("radio", name="3", exact=True).check()
    page.select_option("[name=kind-2]", "easy")
    page.get_by_role("radio", name="Wild Mode").check()
    page.locator("#of-box .part input:visible").first.click()
    typed = "[...new FormData(document.forms[0])].filter(([name]) => name !== 'box')"
    before = page.evaluate(typed)
    page.get_by_label("Box").select_option(label="My copy")
    page.wait_for_url("**box=*")
    assert page.evaluate(typed) == before


@pytest.mark.parametrize(
    ("address", "script"),
    [
        ("/games/dinogenics/new", "pages/new-table"),
        ("/games/outback/boxes/house-1", "editor/editor"),
        ("/games/outback/boxes/house-1/print", "editor/print"),
        ("/past", "pages/theme"),
    ],
)
def test_a_form_is_not_shown_before_the_script_that_works_it(open_page, address, script):
    def hold_back(route):
        time.sleep(0.4)
        route.continue_()

    page = open_page()
    page.route(f"**/js/{script}.js", hold_back)
    page.goto(address)
    shown = page.wait_for_function("() => performance.getEntriesByType('paint')[0]?.startTime").json_value()
    arrived = "(file) => performance.getEntries().find(({ name }) => name.endsWith(file)).responseEnd"
    # The browser rounds a paint's time down by some milliseconds.
    assert shown + 20 > page.evaluate(arrived, f"/js/{script}.js")
