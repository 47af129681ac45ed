"""The board of a game that has none, at the table."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.driving import LAPTOP, answered, mood, start
from tests.browser.looks.audit import Audit
from tests.browser.looks.test_axe import RUN, axe
from tests.helpers.own_games import add_plain, expose
from tests.helpers.servers import Process

pytestmark = pytest.mark.browser

SIZES = [(360, 560), (740, 360), (820, 1100), (1366, 650)]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    with pytest.MonkeyPatch.context() as monkeypatch:
        add_plain(folder / "site", folder)
        expose(monkeypatch, folder / "site")
        with Process(folder / "db") as server:
            yield server.url


def faults(page):
    page.evaluate(f"() => {{ {axe()} }}")
    found = page.evaluate(RUN)
    audit = Audit(page, "plain")
    audit.look_in(SIZES, "now")
    return found + audit.report()


def test_the_new_game_is_played_from_the_bar_by_keyboard(open_page):
    page = open_page(LAPTOP)
    start(page, "pig", ["random"])
    mood(page, "turn")
    expect(page.get_by_role("button", name="Bank")).to_have_attribute("aria-disabled", "true")
    page.keyboard.press("1")
    expect(page.locator("#log")).to_contain_text("Ann rolled")
    expect(page.locator(".plain-common .die")).to_be_visible()
    mood(page, "turn")
    assert faults(page) == []


def test_a_game_with_many_actions_is_played_to_its_end_on_the_board_by_keyboard(open_page):
    page = open_page(LAPTOP, color_scheme="dark")
    start(page, "orchard", ["random"] * 5, name="Alexandria Featherstonehaugh")
    mood(page, "turn")
    page.keyboard.press("Escape")
    expect(page.locator(".plain-seats .word")).to_have_count(3)
    expect(page.locator(".plain-seats .face-down")).to_have_count(15)
    assert faults(page) == []
    for until in ("turn", "over"):
        page.keyboard.press("c")
        page.keyboard.press("ArrowRight")
        expect(page.locator(".choice:focus")).to_contain_text("Plant")
        answered(page, partial(page.keyboard.press, "Enter"), until)
    expect(page.locator(".standings li")).to_have_count(6)
    assert faults(page) == []
