"""A turn's clock in a real browser, and a form that is sent twice."""

import re

import pytest
from playwright.sync_api import expect

from paddock.tables.model.pace import MINUTE
from tests.browser.driving import PHONE, mood
from tests.helpers import clock
from tests.helpers.postgres import execute

pytestmark = pytest.mark.browser


def test_the_clock_warns_and_then_a_bot_plays_the_turn_and_the_page_says_so(open_page, server_db):
    page = open_page(PHONE)
    page.goto("/games/outback/new")
    page.get_by_label("Pace").select_option("30 minutes")
    page.get_by_role("button", name="Start").click()
    mood(page, "turn")
    timer = page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"2\d:\d\d left for your turn"))
    expect(timer).to_be_in_viewport(ratio=1)

    clock.advance(server_db, 24 * MINUTE)
    expect(timer).to_have_class("short")
    expect(timer).to_have_text(re.compile(r"\b[0-6]:\d\d"))
    clock.advance(server_db, 7 * MINUTE)
    expect(page.locator("#log")).to_contain_text("(bot)")
    mood(page, "turn")
    expect(page.get_by_text("Your time ran out, so a bot played your last turn.")).to_be_visible()
    expect(timer).not_to_have_class("short")


def test_a_double_click_starts_one_table_and_coming_back_starts_another(open_page, server_db):
    page = open_page()
    page.goto("/")
    before = len(execute(server_db, "SELECT id FROM tables"))
    # The first click's request arrives, as on a slow network, though the browser drops its answer.
    form = page.locator("form.ways").first
    form.evaluate(
        "form => fetch(form.action, {method: 'POST', body: new URLSearchParams(new FormData(form))})"
    )
    for made in (1, 2):
        form.get_by_role("button").click()
        page.wait_for_url("**/tables/*")
        assert len(execute(server_db, "SELECT id FROM tables")) == before + made
        page.go_back()
