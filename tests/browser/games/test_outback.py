import random
import re
from io import BytesIO

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

import paddock
from paddock.engine.chance import Scripted
from paddock.games.outback.board.trails import Trails
from tests.browser.driving import (
    DESKTOP,
    MADE_UP_HOST,
    PHONE,
    button,
    choose,
    join,
    mood,
    scrolls_sideways,
    start,
    target,
)
from tests.browser.keying import Typist, legal
from tests.browser.positions import course_of, open_table
from tests.helpers.servers import eventually, running

pytestmark = pytest.mark.browser


def take_a_step(page, rng):
    legal = page.locator("[data-legal]")
    if legal.count():
        choose(page, legal.nth(rng.randrange(legal.count())))
    else:
        page.click("#buttons .primary")


def totals(page):
    """Each player's total, checked against the sum of the trails shown for it."""
    found = {}
    for panel in page.locator(".result .panel").all():
        total = int(panel.locator("h2 b").inner_text())
        assert total == sum(map(int, panel.locator(".sum > b").all_inner_texts()))
        found[panel.locator("h2 bdi").inner_text()] = total
    return found


@pytest.mark.parametrize(
    "size", [pytest.param(DESKTOP, marks=pytest.mark.slow), PHONE], ids=["desktop", "phone"]
)
def test_a_game_against_a_bot_is_finished_on_the_board_and_rematched(open_page, size):
    page, rng = open_page(size), random.Random(1)
    page.locator(".game", has_text="Outback").get_by_role("button", name="Play a bot").click()
    while mood(page, "turn", "over") == "turn":
        assert not scrolls_sideways(page)
        take_a_step(page, rng)
    assert page.locator(".cell .tile").count() == 25
    assert set(totals(page)) == {"Player 1", "Normal bot"}
    finished = page.url
    button(page, "Rematch").click()
    page.wait_for_url(lambda url: url != finished)
    assert mood(page, "turn", "over") == "turn"


@pytest.mark.slow
def test_two_browsers_finish_a_game_by_link_one_on_plain_http(open_page):
    host, friend, rng = open_page(), open_page(PHONE), random.Random(2)
    name = "<img src=x onerror=alert(1)>"
    start(host, "outback", ["link"])
    join(friend, host.input_value(".link input").replace("127.0.0.1", MADE_UP_HOST), name)
    assert not friend.evaluate("isSecureContext")
    mood(host, "turn")

    def moods():
        return [page.evaluate("document.body.dataset.mood") for page in (host, friend)]

    while (now := eventually(lambda: (m := moods()) and ("turn" in m or m == ["over"] * 2) and m)) != [
        "over"
    ] * 2:
        take_a_step((host, friend)[now.index("turn")], rng)
    assert totals(host) == totals(friend)
    assert set(totals(host)) == {"Ann", name}
    expect(host.locator("#log")).to_contain_text(name)
    assert host.locator("#table img, #bar img").count() == 0
    button(host, "Rematch").click()
    button(friend, "Join the rematch").click()
    friend.wait_for_url(lambda url: url.rpartition("/")[2] == host.url.rpartition("/")[2])


@pytest.mark.slow
def test_a_whole_game_is_played_by_keyboard(open_page):
    page, rng = open_page(), random.Random(3)
    typist = Typist(page)
    typist.follow(page.locator(".game", has_text="Outback").get_by_role("button", name="Play a bot"))
    typist.sit_down()
    while mood(page, "turn", "over") == "turn":
        if button(page, "Draw a tile").count() and rng.random() < 0.8:
            typist.push("Draw a tile")
        elif legal(page):
            typist.pick(rng.choice(legal(page)))
        else:
            typist.answer("Enter")
    assert typist.has_had_it_easy(), typist.efforts
    assert set(totals(page)) == {"Player 1", "Normal bot"}


def test_the_focus_waits_on_the_bar_and_comes_back_to_where_it_was(open_page):
    ann, bo = open_page(reduced_motion="no-preference"), open_page()
    start(ann, "outback", ["link"])
    join(bo, ann.input_value(".link input"), "Bo")
    typist = Typist(ann)
    typist.sit_down()
    typist.pick("row 4 left")
    expect(button(ann, "Confirm")).to_be_focused()
    expect(ann.locator("#log")).to_contain_text("Ann claimed row 4")
    expect(ann.locator("#inspector")).not_to_contain_text("Row 4 left")
    ann.keyboard.press("Enter")
    mood(ann, "waiting")
    expect(ann.locator("#bar")).to_be_focused()
    target(bo, "row 1 right").click()
    button(bo, "Confirm").click()
    mood(ann, "turn")
    assert typist.focus()["name"] in ("row 3 left", "row 5 left", "a4")


def test_a_shared_screen_shows_a_hold_tile_only_to_its_owner(open_page):
    page = open_page()
    start(page, "outback", ["here"])
    for me, spot in (("Ann", "row 1 left"), ("Player 2", "row 2 left")):
        mood(page, "handover")
        expect(page.locator("#prompt")).to_have_text(f"Pass the screen to {me}.")
        assert page.locator(".players .tile:not(.art-back), .tray .tile").count() == 0
        button(page, f"I am {me}").click()
        expect(target(page, "hold").locator(".tile:not(.art-back)")).to_be_visible()
        target(page, spot).click()
        button(page, "Confirm").click()


def test_pointing_shows_a_trails_scores_and_what_a_tile_would_change(open_page, tmp_path):
    script = ["b1 d2 a3 c4", "kangaroo", "wombat", "devil", "dingo", "kangaroo", "dingo"]
    with running(tmp_path / "db", lambda: Scripted(script)) as url:
        page = open_page(base_url=url)
        start(page, "outback", ["here"])
        button(page, "I am Ann").click()
        mood(page, "turn")
        target(page, "row 3 left").hover()
        expect(page.locator("#inspector")).to_contain_text("So far 1 from this end")
        assert page.locator(".cell.lit").count() == 5
        assert page.locator(".badge").all_inner_texts() == ["1", "1"]
        target(page, "c1").hover()
        expect(target(page, "c1").locator(".ghost .art-kangaroo")).to_be_visible()
        expect(target(page, "row 1 left").locator(".badge")).to_have_text("+6")
        expect(target(page, "row 1 right").locator(".badge")).to_have_text("+3")
        target(page, "b1").click(force=True)
        expect(page.locator("#inspector")).to_contain_text("This cell already has a tile.")
        expect(page.locator("#inspector")).to_contain_text("house values")


def test_on_a_phone_one_tap_previews_and_scrolling_places_nothing(open_page):
    page = open_page(PHONE)
    start(page, "outback", ["normal"] * 5)
    mood(page, "turn")
    assert not scrolls_sideways(page)
    cell = page.locator(".cell[data-legal]").last
    box = cell.bounding_box()
    assert min(box["width"], box["height"]) >= 40
    cell.tap()
    expect(cell.locator(".ghost")).to_be_visible()
    touch = page.context.new_cdp_session(page)
    for kind, rise in [
        ("touchStart", 0),
        *(("touchMove", y) for y in range(20, 140, 20)),
        ("touchEnd", None),
    ]:
        points = [] if rise is None else [{"x": box["x"] + 20, "y": box["y"] + 20 - rise}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("() => document.querySelector('#table').scrollTop > 0")
    page.reload()
    mood(page, "turn")
    expect(button(page, "Draw a tile")).to_be_visible()


def test_undo_takes_a_move_back_and_confirming_can_be_switched_off(open_page):
    page = open_page()
    start(page, "outback")
    mood(page, "turn")
    target(page, "row 1 left").click()
    button(page, "Undo").click()
    expect(page.locator(".spot.claimed")).to_have_count(0)
    expect(page.locator("#log li")).to_have_count(1)
    mood(page, "turn")
    target(page, "row 1 left").click()
    button(page, "Confirm").click()
    mood(page, "turn")
    page.click("#menu summary")
    page.uncheck("#confirms")
    page.click("#menu summary")
    mood(page, "turn")
    page.locator(".spot[data-legal]").first.click()
    expect(page.locator(".spot.claimed.seat-1")).to_have_count(2)


def test_a_bots_piece_flies_to_its_place(open_page):
    page = open_page(reduced_motion="no-preference")
    start(page, "outback")
    mood(page, "turn")
    target(page, "row 1 left").click()
    page.evaluate(
        """() => new MutationObserver(() => {
            const flying = document.querySelector('.flying .seat-1');
            if (flying) window.told = document.querySelector('#prompt').textContent;
        }).observe(document.body, {childList: true})"""
    )
    button(page, "Confirm").click()
    expect(page.locator(".spot.claimed.seat-1.fresh")).to_have_count(1)
    assert page.evaluate("told").startswith("Normal bot claimed")


def test_six_players_trails_show_in_full_colour_over_the_lit_cells(open_page, server_db):
    page = open_page(PHONE)
    position = next(
        position
        for position in course_of(paddock.load("outback", players=6))
        if position.step == "place" and len(position.drafted.state.view(0)["claims"]) >= 12
    )
    open_table(page, server_db, position.drafted, position.moves, names=list("ABCDEF"), seat=position.seat)
    mood(page, "turn")
    page.keyboard.press("Escape")
    trails = Trails(position.drafted.state.game.tiles)
    view = position.drafted.state.view(position.seat)
    widths = page.locator(".owned").evaluate_all(
        "all => all.map(it => [it.classList[1], parseFloat(getComputedStyle(it).strokeWidth)])"
    )
    mine = {width for seat, width in widths if seat == f"seat-{position.seat}"}
    assert min(mine) > 2 * max(width for seat, width in widths if seat != f"seat-{position.seat}")

    board = page.locator(".board")
    pixels = imread(BytesIO(board.screenshot()))[..., :3] * 255
    side = len(pixels) / (trails.size + 2)
    crossings = [
        (seat, cell)
        for spot, seat in view["claims"].items()
        for cell in trails.cells[spot]
        if not view["cells"][cell]
    ]
    assert len({seat for seat, _ in crossings}) == 6
    for seat, cell in crossings:
        stroke = page.locator(f".owned.seat-{seat}").first.evaluate("it => getComputedStyle(it).stroke")
        colour = list(map(int, re.findall(r"\d+", stroke)))
        left, top = (round((at + 0.15) * side) for at in trails.at[cell])
        inside = pixels[top : top + round(0.7 * side), left : left + round(0.7 * side)]
        assert abs(inside - colour).max(axis=2).min() < 20, (seat, cell)
