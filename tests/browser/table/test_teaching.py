"""Hints and reviews, in every game."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import join, mood, scrolls_sideways, start
from tests.browser.table.test_company import SCREENS, open_chat, recorded
from tests.helpers.games import BUILT_IN, WITH_REASONS
from tests.helpers.servers import running

pytestmark = pytest.mark.browser


@pytest.fixture
def url(tmp_path):
    with running(tmp_path / "db") as url:
        yield url


@pytest.mark.parametrize(("name", "size"), SCREENS)
def test_hints_are_marked_on_the_board_with_a_reason_and_can_be_played(open_page, name, size):
    page = open_page(size)
    start(page, name, ["easy"])
    marked, explained = 0, 0
    for _ in range(6):
        mood(page, "turn")
        if page.locator("#prompt", has_text="Confirm").count():
            act = page.get_by_role("button", name="Confirm", exact=True).click
        else:
            page.get_by_role("button", name="Hint", exact=True).click()
            best = page.locator("#hint-list li").first
            expect(best).to_be_in_viewport()
            marked += page.locator(".hinted .hint-number", has_text="1").count()
            explained += best.locator("p").inner_text() != best.locator("b").inner_text()
            assert not scrolls_sideways(page)
            act = best.get_by_role("button").click
        act()
        expect(page.locator("#hints")).to_be_hidden()
        expect(page.locator(".hinted")).to_have_count(0)
    assert marked >= 2
    assert explained >= 2 or name not in WITH_REASONS


def test_the_others_see_that_a_hint_was_taken(open_page):
    ann, bo = open_page(), open_page()
    start(ann, "outback", ["link"])
    join(bo, ann.input_value(".link input"), "Bo")
    ann.get_by_role("button", name="Hint", exact=True).click()
    expect(bo.locator("#unread")).to_have_text("1")
    open_chat(bo)
    expect(bo.locator("#chat")).to_have_text("Ann is using hints.")
    expect(bo.locator("#people")).to_contain_text("1 hint")
    expect(ann.locator("#hints")).to_be_visible()
    expect(bo.locator("#hint, #hints").filter(visible=True)).to_have_count(0)


def test_a_table_can_be_without_hints(open_page):
    page = open_page()
    page.goto("/games/outback/new")
    page.get_by_label("No hints").check()
    page.get_by_role("button", name="Start", exact=True).click()
    mood(page, "turn")
    expect(page.locator("#hint")).to_be_hidden()


@pytest.mark.parametrize(
    ("name", "size"), [SCREENS[0], *(pytest.param(*g, marks=pytest.mark.slow) for g in SCREENS[1:])]
)
def test_a_review_plots_the_game_lists_three_mistakes_and_plays_on_from_one(open_page, tmp_path, name, size):
    page, file = open_page(size), tmp_path / "game.json"
    file.write_text(json.dumps(recorded(name)))
    page.goto("/past")
    page.set_input_files("#record", file)
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".slips li").first).to_be_visible(timeout=300_000)
    # A tiny game may hold fewer mistakes.
    assert page.locator(".slips li").count() in ([3] if name in BUILT_IN else [1, 2, 3])
    expect(page.locator(".plot > svg polyline")).to_have_count(2)
    assert not scrolls_sideways(page)

    review = page.url
    assert "step" not in page.locator(".slips").inner_text()
    page.locator('.slips a:not([href*="marks=#"], [href*="marks=&"])[href*="marks="]').first.click()
    for sign in "✗✓":
        expect(page.locator(".hint-number", has_text=sign)).to_be_attached()
    expect(page.locator(".hinted").first).to_be_visible()
    page.goto(review)
    page.get_by_role("link", name="Play on from there").first.click()
    expect(page.get_by_label("Ann's seat")).to_have_value("here")
    page.get_by_role("button", name="Start").click()
    assert mood(page, "turn") == "turn"
