"""How pages look at night, and without colour."""

from io import BytesIO

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

import paddock
from tests.browser.driving import PHONE, mood, start
from tests.browser.positions import sit_at
from tests.helpers.own_games import expose, install
from tests.helpers.servers import Process

pytestmark = pytest.mark.browser

# By game: an element, and what to do to it so that it stands for something else.
STATES = {
    "outback": {
        "a legal cell": (".cell:not(:has(.tile))", "it.toggleAttribute('data-legal')"),
        "a legal spot": (".spot:not(.claimed)", "it.toggleAttribute('data-legal')"),
        "the seat to act": (".player", "it.toggleAttribute('data-acting')"),
        "a warning": ("#log li:last-child", "it.classList.toggle('alert')"),
    },
    "dinoworld": {
        "a good square": (".squares button", "it.toggleAttribute('data-good')"),
        "a legal entry": (".entry", "it.toggleAttribute('data-legal')"),
        "a linked path": (".centre .tracks", "it.classList.toggle('loose')"),
    },
    "dinogenics": {
        "a legal card": (".shops .card[data-target]", "it.toggleAttribute('data-legal')"),
        "a legal plot": (".island .plot.built", "it.toggleAttribute('data-legal')"),
        "whose worker": (
            ".mainland .pawn",
            "it.querySelector('.marker use').href.baseVal = '/static/seats.svg#seat-2'",
        ),
    },
}


def greys(png):
    """Each pixel's lightness, from 0 to 1."""
    return imread(BytesIO(png))[..., :3] @ np.array([0.299, 0.587, 0.114])


def is_dark(page):
    return np.median(greys(page.screenshot())) < 0.3


def test_the_theme_follows_the_system_until_one_is_chosen(open_page):
    page = open_page(color_scheme="dark")
    page.goto("/past")
    assert is_dark(page)
    page.get_by_label("Theme").select_option("Light")
    assert not is_dark(page)

    # No script runs in this browser, so its very first paint has the theme.
    still = open_page(color_scheme="dark", java_script_enabled=False)
    still.context.add_cookies(page.context.cookies())
    still.goto("/past")
    assert not is_dark(still)
    expect(still.get_by_label("Theme")).to_have_value("light")

    page.get_by_label("Theme").select_option("System")
    page.reload()
    assert is_dark(page)


def test_at_a_table_on_a_phone_the_theme_is_among_the_options(open_page, server_db):
    page = open_page(PHONE)
    sit_at(page, server_db, "dinogenics")
    expect(page.get_by_label("Theme")).to_be_hidden()
    assert not is_dark(page)
    page.click("#menu summary")
    page.get_by_label("Theme").select_option("Dark")
    page.reload()
    mood(page, "turn")
    assert is_dark(page)


def test_a_game_without_dark_colours_stays_light(open_page, tmp_path, monkeypatch):
    expose(monkeypatch, install(tmp_path))
    with Process(tmp_path / "db") as server:
        page = open_page(base_url=server.url, color_scheme="dark")
        start(page, "rockpools")
        mood(page, "turn")
        assert np.median(greys(page.locator(".bucket").first.screenshot())) > 0.8
        page.context.close()


def test_paper_and_notebook_pictures_stay_light(open_page):
    page = open_page(color_scheme="dark")
    page.goto("/games/outback/boxes/house-1/print")
    assert np.median(greys(page.locator(".paper").first.screenshot())) > 0.8
    page.goto("about:blank")
    page.set_content(paddock.load("dinogenics").new(seed=1).picture()._repr_html_())
    in_the_dark = np.median(greys(page.locator("iframe").screenshot()))
    page.emulate_media(color_scheme="light")
    assert in_the_dark == pytest.approx(np.median(greys(page.locator("iframe").screenshot())), abs=0.01)
    assert in_the_dark > 0.7


@pytest.mark.parametrize("name", STATES)
@pytest.mark.parametrize("theme", ["light", pytest.param("dark", marks=pytest.mark.slow)])
def test_states_differ_in_greyscale(open_page, server_db, name, theme):
    page = open_page(color_scheme=theme)
    sit_at(page, server_db, name)
    page.keyboard.press("Escape")
    alike = {}
    for state, (selector, change) in STATES[name].items():
        element = page.locator(selector).first.element_handle()
        box = element.bounding_box()
        clip = {
            "x": box["x"] - 8,
            "y": box["y"] - 8,
            "width": box["width"] + 16,
            "height": box["height"] + 16,
        }
        before = greys(page.screenshot(clip=clip))
        element.evaluate(f"it => {{ {change}; }}")
        changed = np.count_nonzero(abs(greys(page.screenshot(clip=clip)) - before) > 0.3)
        # As many pixels as a line across it must have changed plainly.
        if changed < min(box["width"], box["height"]):
            alike[state] = changed
    assert alike == {}
