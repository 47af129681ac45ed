"""On a shared screen, nobody meets another's secrets by accident or finds them left behind."""

from dataclasses import replace
from functools import cache

import pytest
from playwright.sync_api import expect

from paddock.engine.undo import CONFIRM
from paddock.web.live.page_diff import PageDiff
from tests.browser.driving import DESKTOP, PHONE, button, module, mood
from tests.helpers.games import WITH_DRAFTS, slow_but
from tests.web.people import House
from tests.web.positions import NAMES, steps

pytestmark = pytest.mark.browser
# Each test begins at the Confirm that passes the screen.
every_title = pytest.mark.parametrize("game", WITH_DRAFTS)
# For what the page does by itself, whichever board it shows.
any_title = pytest.mark.parametrize("game", slow_but(WITH_DRAFTS[0], WITH_DRAFTS))
SEND = "({ send }, message) => send(message)"
# All the words on the page, be they shown, spoken or hidden.
WORDS = """() => [...document.body.querySelectorAll(":not(script, template)")].flatMap((element) => [
  ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
  ...["aria-label", "aria-description", "title", "data-name", "data-note"]
    .map((name) => element.getAttribute(name)),
]).map((text) => text?.trim()).filter(Boolean)"""


def log_of(table, holder):
    return {line["text"] for line in PageDiff(table, holder).update(table)["log"]["add"]}


@cache
def turn_with_a_secret(game):
    """A table, a seat, its moves up to the Confirm that passes the screen, and the lines only it may read."""
    run = []
    for before, seat, action, after in steps(game):
        run = [*run, (before, seat, action)] if run and run[0][1] == seat else [(before, seat, action)]
        start = run[0][0]
        if action == CONFIRM and not start.drafted.strokes and after.to_act() and seat not in after.to_act():
            secrets = log_of(after, NAMES[seat]) - log_of(start, NAMES[seat]) - log_of(after, "")
            if secrets:
                moves = [(table.seats[seat].serial, action) for table, _, action in run[:-1]]
                return start, seat, moves, secrets
    raise LookupError(f"no turn of {game} has a secret")


@pytest.fixture
def about_to_confirm(open_page, server_db, url):
    def play(game, size=DESKTOP, with_hint=False):
        table, seat, moves, secrets = turn_with_a_secret(game)
        shared = replace(table, seats=tuple(replace(it, holder=table.host) for it in table.seats))
        with House(server_db, url) as house:
            table_id, keys = house.put(shared)
        page, table = open_page(size), replace(table, id=table_id)
        page.context.add_cookies([{"name": "paddock_key", "value": keys[0], "url": url}])
        page.goto(f"/tables/{table_id}")
        button(page, f"I am {NAMES[seat]}").click()
        mood(page, "turn")
        if with_hint:
            button(page, "Hint").click()
            expect(page.locator("#hints")).to_be_visible()
        for serial, action in moves:
            page.evaluate("() => { document.body.dataset.mood = 'acting'; }")
            decision = table.with_seat(seat, serial=serial).decision_id(seat)
            module(page, "table-socket").evaluate(
                SEND, {"type": "move", "decision": decision, "actions": [action]}
            )
            mood(page, "turn")
        button(page, "Confirm").click(trial=True)
        return page, secrets

    return play


def much_later(page):
    """No guard that goes by the clock is in force any more."""
    page.evaluate("() => { const later = performance.now() + 60_000; performance.now = () => later; }")


def stays_hidden(page):
    return mood(page, "handover", "sent", "turn") == "handover"


@any_title
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["click", "tap"])
def test_a_second_press_where_confirm_was_shows_nothing_however_late(about_to_confirm, game, size):
    page, _ = about_to_confirm(game, size)
    box = button(page, "Confirm").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    press = page.touchscreen.tap if size is PHONE else page.mouse.click
    press(*spot)
    mood(page, "handover")
    much_later(page)
    press(*spot)
    assert stays_hidden(page)


@any_title
def test_enter_or_space_again_or_held_shows_nothing_and_tab_leads_on(about_to_confirm, game):
    page, _ = about_to_confirm(game)
    button(page, "Confirm").focus()
    page.keyboard.down("Enter")
    mood(page, "handover")
    much_later(page)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    for key in ("Enter", "Space", "Enter"):
        page.keyboard.press(key)
        assert stays_hidden(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    mood(page, "turn")


@pytest.mark.slow
@every_title
def test_a_seat_leaves_no_word_behind_that_a_new_page_would_lack(about_to_confirm, game):
    page, secrets = about_to_confirm(game, with_hint=True)
    assert secrets & set(page.evaluate(WORDS))
    button(page, "Confirm").click()
    mood(page, "handover")
    left = set(page.evaluate(WORDS))
    page.reload()
    mood(page, "handover")
    assert left - set(page.evaluate(WORDS)) == set()
    assert not left & secrets


@any_title
def test_a_page_that_is_left_keeps_no_secret_for_back(about_to_confirm, game):
    page, secrets = about_to_confirm(game)
    # Chromium keeps no page with an open socket, where other browsers do. These are the events they send.
    event = "(name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true }))"
    page.evaluate(event, "pagehide")
    assert not secrets & set(page.evaluate(WORDS))
    assert page.locator("[data-region] *").count() == 0
    with page.expect_event("load"):
        page.evaluate(event, "pageshow")
    mood(page, "handover")
    button(page, "I am").first.click()
    mood(page, "turn")
    page.goto("/")
    page.go_back()
    assert stays_hidden(page)
