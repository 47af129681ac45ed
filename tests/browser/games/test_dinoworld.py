import random
import re
from contextlib import ExitStack
from io import BytesIO

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

import paddock
from paddock.engine.chance import Scripted, seeded
from paddock.engine.undo import DraftedGame
from tests.browser.drawing import legal_squares, middle, stroke, take_a_step, touching, walk
from tests.browser.driving import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    button,
    choose,
    finals,
    join,
    mood,
    scrolls_sideways,
    start,
    target,
)
from tests.browser.keying import Typist, legal
from tests.browser.positions import course_of, open_table, play_unseen, stored_table
from tests.dinoworld.rules.test_abilities import LOOKOUT
from tests.dinoworld.table import Park, Table
from tests.helpers.servers import eventually, running

pytestmark = pytest.mark.browser

# Holds back what the page sends while `window.held` is a list, as a slow network would.
SLOW_NETWORK = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  if (window.held) window.held.push(() => send.call(this, text));
  else send.call(this, text);
};
window.release = () => window.held.splice(0).forEach((go) => go());
"""
IS_ON_TOP = """it => {
  const { x, y, width, height } = it.getBoundingClientRect();
  return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture
def rolling(open_page, tmp_path):
    """Opens a page on a server that rolls these dice, and then ones."""
    with ExitStack() as stack:

        def rolling(dice, size=DESKTOP, others=(), **options):
            url = stack.enter_context(running(tmp_path / "db", lambda: Scripted([*dice.split(), *"1" * 30])))
            page = open_page(size, base_url=url, **options)
            page.add_init_script(SLOW_NETWORK)
            start(page, "dinoworld", others)
            return page

        yield rolling


def assign(page, item):
    mood(page, "turn")
    choose(page, target(page, f"box-{item}"))
    expect(target(page, f"box-{item}").locator(".blank")).to_have_count(0)
    mood(page, "turn")


def rolls(page):
    return [line.split(" and ")[0] for line in page.locator("#log .heading").all_inner_texts()[:-1]]


@pytest.mark.slow
def test_a_solo_game_is_drawn_by_touch_and_a_friend_meets_the_same_dice(open_page):
    page, rng, efforts = open_page(PHONE), random.Random(1), set()
    page.locator(".game", has_text="DinoWorld").get_by_role("button", name="Play solo").tap()
    while mood(page, "turn", "over") == "turn":
        assert not scrolls_sideways(page)
        efforts.add(take_a_step(page, rng))
    assert {effort for effort in efforts if effort[0] in ("pen", "stamp")} == {("pen", 2), ("stamp", 2)}
    expect(page.locator(".band")).to_be_visible()
    first, dice = finals(page), rolls(page)

    button(page, "Same dice for a friend").tap()
    friend = open_page()
    friend.goto(page.input_value(".link input"))
    friend.get_by_label("Your name").fill("Bea")
    friend.get_by_role("button", name="Play the same dice").click()
    mood(friend, "turn")
    friend.click("#menu summary")
    friend.uncheck("#confirms")
    friend.click("#menu summary")
    while mood(friend, "turn", "over") == "turn" and len(rolls(friend)) < 4:
        take_a_step(friend, rng)
    play_unseen(friend, rng)
    mood(friend, "over")
    both = finals(friend)
    assert list(both) == ["Bea", "Player 1"]
    assert both["Player 1"] == first["Player 1"]
    assert rolls(friend)[:8] == dice[:8]


def draw_at_once(pages, until=lambda: False):
    """Has each page that has a decision take a step, by turns."""
    rng = random.Random(2)

    def moods():
        now = [page.evaluate("document.body.dataset.mood") for page in pages]
        return now if "turn" in now or set(now) == {"over"} else None

    while "turn" in (now := eventually(moods)) and not until():
        for page, its_mood in zip(pages, now, strict=True):
            if its_mood == "turn":
                take_a_step(page, rng)


@pytest.mark.slow
def test_three_browsers_join_and_draw_at_once(open_page):
    pages = [open_page(), open_page(PHONE), open_page()]
    start(pages[0], "dinoworld", ["link", "link"], map="B")
    link = pages[0].input_value(".link input")
    join(pages[1], link, "Bea")
    join(pages[2], link, "Cy")
    for page in pages:
        mood(page, "turn")
    expect(pages[0].locator(".rival[data-acting]")).to_have_count(2)
    rounds = [page.locator(".status b").first for page in pages]
    draw_at_once(pages, until=lambda: rounds[0].text_content() == "3")
    for shown in rounds:
        expect(shown).to_have_text("3")


@pytest.mark.slow
def test_three_browsers_draw_at_once_to_the_end(open_page, house):
    late = list(course_of(paddock.load("dinoworld", players=3, map="B")))[-30]
    table, _ = stored_table(house.db, late.drafted, late.moves, names=("Ann", "Bea", "Cy"))
    pages = [open_page(), open_page(PHONE), open_page()]
    for page, person in zip(pages, house.seat(table), strict=True):
        page.context.add_cookies([{"name": "paddock_key", "value": person.key, "url": house.url}])
        page.goto(person.table)
    draw_at_once(pages)
    assert finals(pages[0]) == finals(pages[1]) == finals(pages[2])
    assert set(finals(pages[0])) == {"Ann", "Bea", "Cy"}


def test_a_ghost_starts_linked_turns_three_ways_and_shows_a_misfit(rolling):
    page = rolling("2")
    inspector = page.locator("#inspector")
    assign(page, "gift-shop")
    page.mouse.move(**middle(page, "f6"))
    expect(page.locator(".ghost.misfit")).to_be_visible()
    expect(inspector).to_contain_text("It doesn't fit here.")
    target(page, "a1").click()
    expect(page.locator("#prompt")).to_have_text("Draw 1 path piece.")
    target(page, "f12").hover()
    expect(inspector).to_contain_text("Bend, east and south on f12. Linked.")
    page.keyboard.press("r")
    expect(inspector).to_contain_text("Bend, south and west on f12.")
    page.mouse.wheel(0, 100)
    expect(inspector).to_contain_text("This walls in your entrance")
    target(page, "f12").click()
    expect(inspector).to_contain_text("again to go ahead")
    assert mood(page, "turn", "sent") == "turn"
    button(page, "Bend, south and west").click()
    target(page, "f12").click()
    expect(target(page, "f12")).to_have_attribute("data-name", "Bend, south and west, on f12")


def test_a_pen_is_painted_by_taps_or_keys_and_undone_whole(rolling):
    page = rolling("1", PHONE)
    assign(page, "protoceratops")
    for square in ("k1", "a1", "a2", "k9", "b2", "b2", "b1"):
        target(page, square).tap()
    assert page.locator(".paint").count() == 3
    button(page, "Draw it").tap()
    expect(target(page, "b1")).to_have_attribute(
        "data-note", "Not connected to the entrance. Damage 0 of 2, 8% chance of a hit next roll."
    )
    button(page, "Undo").tap()
    expect(page.locator(".squares .pen")).to_have_count(0)
    mood(page, "turn")
    target(page, "c3").focus()
    for key in ("Enter", "ArrowRight", "Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(target(page, "d4")).to_have_attribute("data-name", "Protoceratops on d4")


def test_a_pinch_paints_nothing_and_zoomed_squares_fit_a_finger(rolling):
    page = rolling("1", PHONE)
    assign(page, "protoceratops")
    with touching(page) as touch:
        touch("Start", middle(page, "c3"))
        touch("Start", middle(page, "c3") | {"id": 0}, middle(page, "j9") | {"id": 1})
        touch("End")
    assert page.locator(".paint").count() == 0
    page.get_by_label("Larger squares").tap()
    assert target(page, "a1").bounding_box()["width"] >= 40
    assert not scrolls_sideways(page)


def test_drawing_does_not_wait_for_the_network(rolling):
    page = rolling("1", PHONE)
    assign(page, "protoceratops")
    page.evaluate("window.held = []")
    stroke(page, ["e10", "f10", "g10"])
    button(page, "Draw it").tap()
    assert page.locator(".ghost.landed").count() == 3
    page.touchscreen.tap(**middle(page, "f12"))
    page.evaluate("release()")
    expect(page.locator("#inspector")).to_contain_text(
        "Tap again to go ahead. Straight, north and south on f12."
    )
    target(page, "f12").tap()
    assert target(page, "f12").locator(".ghost.landed").count() == 1
    page.evaluate("release()")
    expect(button(page, "Confirm")).to_be_visible()


def test_a_rivals_move_leaves_my_half_painted_pen_alone(rolling, open_page):
    page, rng = rolling("1", others=["link"]), random.Random(1)
    rival = open_page()
    join(rival, page.input_value(".link input"), "Bea")
    assign(page, "protoceratops")
    stroke(page, ["a1", "a2"])
    while mood(rival, "turn", "waiting") == "turn":
        take_a_step(rival, rng)
    expect(page.locator(".rival .ready")).to_be_visible()
    assert page.locator(".rival .border").count() == 0
    target(page, "a3").click()
    expect(target(page, "a1")).to_have_attribute("data-name", "Protoceratops on a1")


def test_a_cascade_is_played_step_by_step(rolling):
    page = rolling("1 5 6  1 5 6", reduced_motion="no-preference")
    assign(page, "protoceratops")
    page.evaluate(
        """() => { window.told = new Set(); new MutationObserver(() => {
            const marked = document.querySelector('.marked');
            if (marked) told.add(marked.dataset.target + ' ' + document.querySelector('#prompt').textContent);
        }).observe(document.body, {childList: true}) }"""
    )
    for row in "12":
        stroke(page, [f"a{row}", f"b{row}", f"c{row}"])
        expect(page.locator("#prompt")).to_have_text("Draw 1 path piece.")
        target(page, f"l{row}").click()
        button(page, "Confirm").click()
        expect(page.locator(".status b").first).to_have_text(str(int(row) + 1), timeout=20_000)
        mood(page, "turn")
    assert page.evaluate("[...told]") == [
        "a1 Security 11 damaged your Protoceratops pen at a1.",
        "a1 Security 11 damaged your Protoceratops pens at a1 and a2.",
        "a1 The Protoceratops at a1 broke out, and damaged the Protoceratops at a2!",
        "a2 The Protoceratops at a2 broke out!",
    ]
    expect(page.locator(".track .reached")).to_have_count(2)


def type_a_step(typist, rng):
    """Answers one decision near where the focus is. Returns what kind of answer it was."""
    page = typist.page
    if others := legal(page, "[data-legal]:not([data-at])"):
        name = rng.choice(others)
        typist.pick(name)
        return re.match("[a-z]+", name)[0]
    if not legal(page) and page.get_by_role("button", name="Extra path").count():
        typist.go_to_button("Extra path")
        assert typist.press("Enter")["isLegal"]
        typist.answer("Enter")
        return "extra path"
    if not legal(page) or button(page, "Any of them").count():
        assert re.match("Confirm|Finish|Any of them", typist.focus()["name"])
        typist.answer("Enter")
        return "button"
    assert typist.focus()["isLegal"]
    here = page.locator(":focus")
    before = here.text_content()
    if size := re.search(r"of (\d+) squares", before):
        start = tuple(map(int, here.get_attribute("data-at").split()))
        *first, last = dict.fromkeys(walk(legal_squares(page), start, int(size[1])))
        for square in first:
            typist.reach(square)
            typist.press("Enter")
        typist.pick(last)
        return "pen"
    if not page.locator("[data-good]").count() and typist.press("r")["isLegal"]:
        has_turned = here.text_content() != before
        typist.answer("Enter")
        return "turned stamp" if has_turned else "stamp"
    while not typist.focus()["isLegal"]:
        typist.press("r")
    typist.answer("Enter")
    return "stamp"


@pytest.fixture
def first_table(tmp_path):
    """A server of the test's own, whose first table's dice lead to every kind of step. Few games do."""
    with running(tmp_path / "db") as url:
        yield url


@pytest.mark.slow
def test_a_whole_game_is_played_by_keyboard(open_page, first_table):
    page, rng, kinds = open_page(base_url=first_table), random.Random(4), set()
    typist = Typist(page)
    typist.follow(page.locator(".game", has_text="DinoWorld").get_by_role("button", name="Play solo"))
    typist.sit_down()
    while mood(page, "turn", "over") == "turn":
        kinds.add(type_a_step(typist, rng))
    assert kinds >= {"box", "take", "die", "pen", "stamp", "turned stamp", "line", "extra path"}
    assert typist.has_had_it_easy(), typist.efforts
    assert list(finals(page)) == ["Player 1"]


def test_enter_accepts_a_security_roll_unless_a_shift_is_sought_out(open_page, server_db):
    table, page = Table(Park(LOOKOUT, "f11")).security(6, 1), open_page()
    table.state.chance = seeded(1)
    open_table(page, server_db, DraftedGame(table.state))
    typist = Typist(page)
    typist.sit_down()
    typist.pick("die-1-up")
    assert typist.focus()["name"].startswith("Accept 8")
    typist.answer("Enter")
    expect(page.locator("#log")).to_contain_text("Security 8 hit none of your pens.")


def lightness(element):
    return np.median(imread(BytesIO(element.screenshot()))[..., :3] @ np.array([0.299, 0.587, 0.114]))


def test_a_phone_names_the_boxes_and_shows_plainly_what_is_painted(rolling):
    page = rolling("1", PHONE)
    mood(page, "turn")
    for kind in Table().game.parts.kinds:
        expect(target(page, f"box-{kind.id}").get_by_text(kind.title, exact=True).first).to_be_in_viewport()
    assign(page, "protoceratops")
    target(page, "a1").evaluate("it => it.toggleAttribute('data-good')")
    lit = lightness(target(page, "a1"))
    inspector = page.locator("#inspector")
    target(page, "a1").tap()
    expect(inspector).to_contain_text("1 of 3 squares.")
    expect(inspector).not_to_contain_text("afresh")
    assert lit - lightness(target(page, "a1")) > 0.4

    target(page, "k9").tap()
    expect(inspector).to_contain_text("Started afresh on k9")
    target(page, "k8").tap()
    expect(inspector).to_contain_text("2 of 3 squares.")
    expect(inspector).not_to_contain_text("afresh")


@pytest.mark.parametrize("size", [(390, 664), (740, 360)], ids=["upright", "on its side"])
def test_the_magnifier_keeps_the_dice_in_sight(rolling, size):
    page = rolling("1", PHONE)
    assign(page, "protoceratops")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.get_by_label("Larger squares").tap()
    for corner in ("a1", "l12"):
        target(page, corner).evaluate("it => it.scrollIntoView({block: 'center', inline: 'center'})")
        for element in (
            target(page, corner),
            page.locator(".dice .die"),
            page.get_by_label("Larger squares"),
        ):
            assert element.evaluate(IS_ON_TOP)


@pytest.mark.parametrize("size", [(390, 664), (740, 360)], ids=["upright", "on its side"])
def test_a_magnified_park_is_panned_to_a_hint(rolling, size):
    page = rolling("1", PHONE, reduced_motion="reduce")
    assign(page, "gift-shop")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.get_by_label("Larger squares").tap()
    for corner in ("a1", "l1"):
        target(page, corner).evaluate("it => it.scrollIntoView({block: 'center', inline: 'center'})")
        page.locator("#hint").tap()
        expect(page.locator(".suggested")).to_be_attached()
        assert page.locator("[data-at]:has(> .suggested)").evaluate(IS_ON_TOP)
        page.keyboard.press("Escape")


def test_the_tabs_stay_in_sight_as_a_phone_scrolls_to_the_dice(open_page, server_db):
    table, page = Table(Park(LOOKOUT, "f11")).security(6, 1), open_page(SMALL_PHONE)
    table.state.chance = seeded(1)
    open_table(page, server_db, DraftedGame(table.state))
    mood(page, "turn")
    assert page.locator("#table").evaluate("it => (it.scrollTop = it.scrollHeight, it.scrollTop)") > 30
    assert page.get_by_role("button", name="Park", exact=True).evaluate(IS_ON_TOP)


def test_an_attraction_that_no_path_reaches_is_grey_and_barred(open_page, server_db):
    table, page = Table(Park("G2 . G1 / G2 . G1 / . . ns", "d10")).roll(1), open_page()
    table.state.chance = seeded(1)
    open_table(page, server_db, DraftedGame(table.state))
    mood(page, "turn")
    apart, joined = page.locator(".centre .attraction").all()
    expect(apart.locator(".no-entry")).to_be_visible()
    expect(joined.locator(".no-entry")).to_have_count(0)
    fills = [shop.locator(".border").evaluate("it => getComputedStyle(it).fill") for shop in (apart, joined)]
    grey, pink = (np.ptp(list(map(int, re.findall(r"\d+", fill)))) for fill in fills)
    assert grey < 10 < pink
