"""The frame: the board stays put, the bar is small, and nothing covers what it speaks of."""

import pytest
from playwright.sync_api import expect

import paddock
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.titles.registry import title_named
from tests.browser.driving import LAPTOP, PHONE, SIDEWAYS, SMALL_PHONE, TABLET, button, module, mood, start
from tests.browser.positions import open_table, sit_at
from tests.helpers.games import BUILT_IN, GAMES, slow_but
from tests.helpers.learning import LESSONS

pytestmark = pytest.mark.browser

SCREENS = {"phone": SMALL_PHONE, "sideways": SIDEWAYS, "tablet": TABLET, "laptop": LAPTOP}
LONG_NAMES = [
    *("Alexandria Featherstone", "Alexandria Featherstene", "Bartholomew"),
    *("Wolfeschlegelsteinhausen", "Maximiliana Q"),
]
# Where the board's box is, and where its regions lie in it.
LAYOUT = """() => {
  const table = document.getElementById("table");
  const regions = [...table.querySelectorAll("[data-region]")].filter((it) => it.offsetParent);
  const place = (it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight];
  return [table, ...regions].map(place);
}"""
# Those that lie under the bar or a sheet, or outside the board's box, though there is room for them.
COVERED = """(elements) => {
  const table = document.getElementById("table").getBoundingClientRect();
  const covers = [...document.querySelectorAll("#bar, .sheet-of-frame")]
    .map((it) => it.getBoundingClientRect()).filter((box) => box.height && box.left < table.right - 1);
  const foot = Math.min(table.bottom, ...covers.map((box) => box.top));
  const { scrollPaddingTop } = getComputedStyle(document.getElementById("table"));
  const head = table.top + (parseFloat(scrollPaddingTop) || 0);
  return elements.filter((it) => {
    const box = it.getBoundingClientRect();
    return box.height <= foot - head && (box.top < table.top - 1 || box.bottom > foot + 1);
  }).map((it) => it.dataset.target ?? it.className);
}"""
# Those whose own middle is not what a tap there would reach.
UNREACHED = """(elements) => elements.filter((it) => {
  const box = it.getBoundingClientRect();
  return !it.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
}).map((it) => it.textContent)"""
SAY = "({ say }, text) => say(text)"
NEWS = """({ addLine, latest }, lines) => {
  for (const [seat, style, text, ...marks] of lines) {
    addLine({ seat, style, text, piece: "", share: "", flights: [], marks }, true);
  }
  return latest(0, true).map((it) => it.textContent);
}"""
TWO_FRAMES = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"


def bar_height(page):
    return page.locator("#bar").bounding_box()["height"]


def ask_for_hints(page):
    page.click("#hint")
    expect(page.locator("#hints")).to_be_visible()


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("name", slow_but(GAMES[0], GAMES))
def test_the_board_keeps_its_place_whatever_the_frame_shows(open_page, server_db, name, screen):
    page = open_page(SCREENS[screen])
    sit_at(page, server_db, name)
    expect(page.locator("#recap")).to_be_visible()
    layout = page.evaluate(LAYOUT)
    page.keyboard.press("Escape")
    assert page.evaluate(LAYOUT) == layout
    module(page, "bar").evaluate(SAY, "A prompt that goes on and on. " * 8)
    assert page.evaluate(LAYOUT) == layout
    for opener in page.locator("#log-toggle:visible, #rules-link, header summary").all():
        opener.click()
        assert page.evaluate(LAYOUT) == layout
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_scrolled_board_holds_still_under_the_finger_that_closes_the_recap(open_page, server_db):
    page = open_page(SMALL_PHONE)
    sit_at(page, server_db, GAMES[0])
    expect(page.locator("#recap")).to_be_visible()
    page.evaluate(TWO_FRAMES)
    table = page.locator("#table")
    scrolled = table.evaluate("it => { it.scrollTop = it.scrollHeight; return it.scrollTop; }")
    assert scrolled > 0
    table.dispatch_event("pointerdown")
    expect(page.locator("#recap")).to_be_hidden()
    page.evaluate(TWO_FRAMES)
    assert table.evaluate("it => it.scrollTop") == scrolled


@pytest.mark.parametrize("name", ["outback", "dinogenics"])
def test_an_ordinary_turn_has_one_row_on_a_phone_and_a_tip_moves_no_button(open_page, server_db, name):
    page = open_page(PHONE)
    sit_at(page, server_db, name)
    page.keyboard.press("Escape")
    assert bar_height(page) <= 64
    hint = page.locator("#hint").bounding_box()
    page.locator("[data-legal]:not([data-direct]):visible").first.tap()
    expect(page.locator("#inspector")).to_contain_text("Tap again")
    assert page.locator("#hint").bounding_box() == hint


def test_confirming_is_switched_off_in_options_and_not_in_the_bar(open_page):
    page = open_page(SMALL_PHONE)
    start(page, "outback")
    mood(page, "turn")
    page.locator("[data-legal]").first.dispatch_event("click")
    expect(page.locator("#buttons button span")).to_have_text(["Undo", "Confirm"])
    assert bar_height(page) <= 64
    page.click("#menu summary")
    page.get_by_label("Ask me to confirm each turn").uncheck()
    page.keyboard.press("Escape")
    expect(page.locator("#menu > div")).to_be_hidden()
    page.reload()
    mood(page, "turn")
    expect(page.locator("#confirms")).not_to_be_checked()


@pytest.mark.parametrize("screen", ["phone", "sideways"])
@pytest.mark.parametrize("name", slow_but("dinogenics", BUILT_IN))
def test_each_hint_is_in_sight_while_it_is_explained(open_page, server_db, name, screen):
    page = open_page(SCREENS[screen])
    sit_at(page, server_db, name)
    ask_for_hints(page)
    seen = 0
    for number, entry in enumerate(page.locator("#hint-list li").all(), 1):
        entry.locator("i").tap()
        marks = page.locator(f".hinted:has(> .hint-number:has-text('{number}'))")
        seen += marks.count()
        assert marks.and_(page.locator("#table *")).evaluate_all(COVERED) == []
        assert marks.and_(page.locator("#bar *")).evaluate_all(UNREACHED) == []
    assert seen


def test_cues_count_the_choices_out_of_sight_and_lead_to_them(open_page, server_db):
    page = open_page(PHONE)
    sit_at(page, server_db, "dinogenics")
    page.tap("#recap-close")
    page.set_viewport_size({"width": 390, "height": 440})
    page.locator("#table").evaluate("it => it.scrollTo(0, 0)")
    choices = page.locator("[data-legal]:visible")
    above, below = page.locator("#cue-above"), page.locator("#cue-below")
    for cue, side, other in [(below, "below", above), (above, "above", below)]:
        expect(cue).to_be_visible()
        expect(other).to_be_hidden()
        page.evaluate(TWO_FRAMES)
        unseen = set(choices.evaluate_all(UNREACHED))
        expect(cue).to_have_text(f"{len(unseen)} more choices {side}")
        while unseen:
            words = cue.text_content()
            cue.tap()
            expect(cue).not_to_have_text(words)
            unseen &= set(choices.evaluate_all(UNREACHED))
        expect(cue).to_be_hidden()


def test_what_a_rival_did_to_the_player_comes_first_in_the_news(open_page, server_db):
    page = open_page(PHONE)
    sit_at(page, server_db, GAMES[0])
    module(page, "log").evaluate(NEWS, [(0, "step", "Ann moved.")])
    lines = [(1, "step", "Bo raided."), (1, "detail", "Bo gained."), (0, "detail", "Ann lost.")]
    news = module(page, "log").evaluate(NEWS, [*lines, (1, "step", "Bo rested.")])
    assert news == ["Ann lost.", "Bo raided.", "Bo rested."]


def test_the_news_tells_a_rivals_main_move_and_not_the_trifle_after_it(open_page, server_db):
    page = open_page(PHONE)
    sit_at(page, server_db, GAMES[0])
    main = [(1, "step", "Bo went out.", "door"), (1, "detail", "Bo paid."), (1, "detail", "Bo drew.")]
    news = module(page, "log").evaluate(
        NEWS, [(0, "step", "Ann rested."), *main, (1, "step", "Bo used a token.")]
    )
    assert news == ["Bo went out.", "Bo paid.", "Bo drew."]


def test_a_recap_leaves_in_sight_where_the_rival_played(open_page, server_db):
    drafted, set_up = DraftedGame.begin(paddock.load("outback", players=2), seeded(1))
    moves, (me,) = [set_up], drafted.state.to_act()
    for spot in ("row 1 left", "column a bottom"):
        drafted, final = drafted.play(drafted.state.to_act()[0], [f"claim {spot}"], confirms=False)
        moves += final
    page = open_page(SMALL_PHONE)
    open_table(page, server_db, drafted, tuple(moves), seat=me)
    expect(page.locator("#recap")).to_contain_text("claimed column a")
    spot = page.locator('[data-target="column a bottom"]')
    expect(spot).to_be_visible()
    assert spot.evaluate_all(COVERED) == []


@pytest.mark.parametrize("screen", ["phone", "sideways"])
@pytest.mark.parametrize(("name", "lesson"), LESSONS)
def test_the_guide_leaves_in_sight_what_it_speaks_of(open_page, name, lesson, screen):
    page = open_page(SCREENS[screen])
    page.locator(f'[formaction="/games/{name}/lessons/{lesson}"]').click()
    mood(page, "turn")
    while page.locator("#lesson-next").is_visible():
        framed = page.locator(".spoken-of")
        assert not framed.count() or len(framed.evaluate_all(COVERED)) < framed.count()
        assert page.locator("#lesson button:visible").evaluate_all(UNREACHED) == []
        page.locator("#lesson-next").dispatch_event("click")
    lit = page.locator(".beacon:visible")
    assert len(lit.evaluate_all(COVERED)) < lit.count()


@pytest.mark.parametrize("screen", ["phone", "sideways", "laptop"])
def test_five_long_names_are_all_in_reach_on_the_handover_card(open_page, screen):
    page = open_page(SCREENS[screen])
    page.goto("/games/dinoworld/new")
    page.check('[name="players"][value="5"]')
    for row, name in enumerate(LONG_NAMES):
        if row:
            page.select_option(f'[name="kind-{row}"]', "here")
        page.fill(f"#name-{row}", name)
    page.get_by_role("button", name="Start", exact=True).click()
    mood(page, "handover")
    assert sorted(button(page, "I am").locator("bdi").all_inner_texts()) == sorted(LONG_NAMES)
    assert button(page, "I am").evaluate_all(UNREACHED) == []


def test_a_name_longer_than_the_column_takes_a_hyphen_and_reads_whole(open_page, server_db):
    page = open_page(SIDEWAYS)
    sit_at(page, server_db, GAMES[0])
    prompt = "Waiting for Wolfeschlegelsteinhausen."
    module(page, "bar").evaluate(SAY, prompt)
    assert page.inner_text("#prompt") == prompt
    lines = page.locator("#prompt .long-word span").evaluate_all(
        "pieces => pieces.map((it) => [...new Set([...it.getClientRects()].map((box) => box.top))])"
    )
    assert {len(tops) for tops in lines} == {1}
    assert len({tops[0] for tops in lines}) == 2


def test_the_log_and_the_rules_take_turns_on_a_phone(open_page, server_db):
    page = open_page(SMALL_PHONE)
    sit_at(page, server_db, GAMES[0])
    for opener, shown in [("#log-toggle", "story"), ("#rules-link", "rulebook"), ("#log-toggle", "story")]:
        page.tap(opener)
        expect(page.locator(".sheet-of-frame:visible")).to_have_id(shown)
    page.keyboard.press("Escape")
    expect(page.locator(".sheet-of-frame:visible")).to_have_count(0)


def test_a_laptops_first_screen_offers_every_game_however_many_tables_are_open(open_page, server_db):
    page = open_page(LAPTOP)
    for tables in (0, 5):
        for _ in range(tables):
            page.request.post(f"/games/{GAMES[0]}/new", headers={"origin": page.evaluate("origin")})
        page.reload()
        expect(page.locator(".mine li")).to_have_count(tables)
        for name in BUILT_IN:
            card = page.locator(".game", has_text=title_named(name).label)
            for part in card.locator("h2, .ways .button, .lessons .button").all():
                expect(part).to_be_in_viewport(ratio=0.99)
