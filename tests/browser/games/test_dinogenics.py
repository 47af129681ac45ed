import random
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

import paddock
from paddock.engine.chance import Scripted, seeded
from paddock.engine.undo import DraftedGame
from paddock.tables.model.seats import Seat, bot_seat, holder_of, new_key
from paddock.tables.model.table import Table as StoredTable
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from tests.browser.driving import (
    DESKTOP,
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    TABLET,
    answered,
    button,
    finals,
    is_phone,
    mood,
    pick,
    press,
    scrolls_sideways,
    start,
    target,
)
from tests.browser.keying import Typist, legal
from tests.browser.looks.audit import Audit
from tests.browser.positions import BEGUN, open_table, play_unseen
from tests.browser.table.test_frame import UNREACHED
from tests.dinogenics.edits import BY_HAND, edited
from tests.dinogenics.table import Park, Table
from tests.helpers.servers import running

pytestmark = pytest.mark.browser
# A point of an element with room for a finger, its middle if possible. A tap is drawn to whatever is near.
BARE_POINT = """(element) => {
  element.scrollIntoView({ block: "center" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const isOn = (x, y) => element.contains(document.elementFromPoint(left + x, top + y));
  const isBare = (x, y, r) => [-r, 0, r].every((dx) => [-r, 0, r].every((dy) => isOn(x + dx, y + dy)));
  for (const r of [9, 2]) {
    if (isBare(width / 2, height / 2, r)) return { x: width / 2, y: height / 2 };
    for (let y = 4; y < height + 4; y++) for (let x = -4; x < width; x++) {
      if (isBare(x, y, r)) return { x, y };
    }
  }
}"""

SHORT_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
# Only a press ends them.
ENDLESS_FLIGHTS = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e7); };
}"""
# A prompt that passes could fall between two looks at the page.
NOTE_PROMPTS = """() => {
  const prompt = document.querySelector("#prompt");
  window.prompts = new Set();
  new MutationObserver(() => prompts.add(prompt.textContent)).observe(prompt, { childList: true });
}"""


@pytest.fixture
def seated(open_page, tmp_path):
    """Opens a page on a position that a test has set out, with these dice to come, or with None any luck."""
    with ExitStack() as stack:

        def seated(table, size=DESKTOP, dice="", confirms=False, **options):
            table.state.chance = seeded(1) if dice is None else Scripted(dice.split())
            key = new_key()
            seats = [Seat("Ann", holder=holder_of(key), confirms=confirms)]
            for _ in table.state.order[1:]:
                seats.append(bot_seat("normal", [seat.name for seat in seats]))
            store = Store(open_database(str(tmp_path / "db")))
            store.add(
                StoredTable("here", "invitation", None, tuple(seats), DraftedGame(table.state), (BEGUN,))
            )
            store.close()
            url = stack.enter_context(running(tmp_path / "db"))
            page = open_page(size, base_url=url, **options)
            page.context.add_cookies([{"name": "paddock_key", "value": key, "url": url}])
            page.goto("/tables/here")
            mood(page, "turn")
            return page

        yield seated


def onward_buttons(page):
    # A park that breeds at random fills with dinosaurs, each of which asks questions at every Upkeep.
    if "to place a new" in page.locator("#prompt").text_content():
        return ["No"]
    labels = page.locator("#buttons button:not([title]) > span").all_inner_texts()
    return [label for label in labels if label not in ("Undo", "Restart", "Fences and moves", "Confirm")]


def stop_confirming(page):
    mood(page, "turn")
    page.get_by_text("Options", exact=True).click()
    answered(page, page.get_by_label("Ask me to confirm each turn").uncheck)
    page.keyboard.press("Escape")


def play(page, seed, until_chosen=None):
    """Clicks what glows, or a button, to the end or until it has chosen these kinds. Returns the kinds."""
    luck, chosen = random.Random(seed), set()
    while mood(page, "turn", "over") == "turn" and not (until_chosen and chosen >= until_chosen):
        glowing = page.eval_on_selector_all(
            "[data-legal]",
            "all => all.filter((e) => e.checkVisibility()).map((e) => e.dataset.target)",
        )
        buttons = onward_buttons(page)
        if buttons and (not glowing or luck.random() < 0.4):
            press(page, luck.choice(buttons))
            continue
        name = luck.choice(glowing)
        chosen.add(name.partition("-")[0])
        page.evaluate("() => { document.body.dataset.mood = 'acting'; }")
        # A warning takes one more click, and the middle of a space may be taken by a dinosaur.
        deadline = time.monotonic() + 30
        while page.evaluate("() => document.body.dataset.mood") == "acting":
            assert time.monotonic() < deadline, f"{name} glows, but can't be chosen"
            corner = {"position": target(page, name).evaluate(BARE_POINT)} if name.startswith("plot") else {}
            (target(page, name).tap if is_phone(page) else target(page, name).click)(**corner)
        assert not scrolls_sideways(page)
    return chosen


@pytest.mark.slow
def test_a_core_game_against_two_bots_is_begun_and_finished_by_clicks(open_page):
    page = open_page()
    start(page, "dinogenics", ("normal", "normal"))
    stop_confirming(page)
    kinds = {"place", "plot", "option", "hand"}
    assert play(page, 1, until_chosen=kinds) >= kinds
    play_unseen(page, random.Random(1), until=lambda view: view["season"] == 7)
    play(page, 1)
    assert set(finals(page)) == {"Ann", "Normal bot", "Normal bot 2"}
    expect(page.locator("#log .summary")).to_have_count(21)


@pytest.mark.slow
def test_scenario_18_is_finished_by_taps_on_a_phone(open_page):
    page = open_page(PHONE)
    start(page, "dinogenics", (), scenario="18")
    stop_confirming(page)
    assert play(page, 2) >= {"place", "plot", "hq"}
    expect(page.locator(".verdict h2")).to_have_text("Not this time")
    expect(page.locator(".verdict .goals li")).to_have_count(3)
    expect(page.locator("#prompt")).to_have_text(f"You scored {finals(page)['Ann']} points, and did not win.")


def test_wild_modes_species_are_ticked_on_the_form(open_page):
    page = open_page(PHONE)
    page.goto("/games/dinogenics/new")
    page.get_by_role("radio", name="Wild Mode").check()
    expect(page.get_by_text("up to four more species")).to_be_visible()
    for box in page.get_by_role("group", name="Extra species").get_by_role("checkbox").all()[1:]:
        box.uncheck()
    with page.expect_request(lambda request: request.method == "POST") as sent:
        page.get_by_role("button", name="Start", exact=True).click()
    assert sent.value.post_data_json["species"] == "gallimimus"
    mood(page, "turn")


@pytest.mark.parametrize(("width", "height", "more"), [(1366, 650, []), (1920, 1000, [".rivals"])])
def test_the_map_my_park_and_the_shops_are_in_sight_at_once(seated, width, height, more):
    hand = "raptor stegosaurus*2 tyrannosaurus polymorphic private-investor black-market"
    mine = Park("c1:A+raptor", hand, specialists="pilot", training="greeter liaison")
    table = Table(mine, players=5, market="raptor*5", specialists="technician publicist", display="greeter")
    page = seated(table, {"viewport": {"width": width, "height": height}})
    for part in ("#prompt", ".mainland", ".island", ".hand", ".shops", ".hq", ".season", ".log", *more):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(target(page, "hand-species.stegosaurus")).to_contain_text("2 of 3")


@pytest.mark.parametrize(("size", "players"), [(LAPTOP, 3), (TABLET, 5)], ids=["laptop", "tablet"])
def test_the_rivals_islands_are_in_sight_and_open_their_tab(seated, size, players):
    page = seated(Table(Park(hand="raptor private-investor"), players=players), size)
    islands = page.locator(".glances label:visible")
    expect(islands).to_have_count(players - 1)
    for island in islands.all():
        expect(island).to_be_in_viewport(ratio=0.99)
    islands.last.click()
    expect(page.locator(".rivals")).to_be_visible()


def test_a_phone_shows_the_season_and_its_news_with_the_map_and_my_dna(seated):
    page = seated(Table(Park(hand="raptor"), news="20"), SHORT_PHONE)
    for part in (".season", ".news.now", ".mainland", ".hand .dna"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_map_of_two_dozen_places_grows_on_a_phone_and_does_not_scroll(seated, tmp_path):
    piers = [f"pier-{number}" for number in range(9)]
    places = [*paddock.load("dinogenics", mode="full").mode.locations, *piers]
    fields = (
        'title = "Old Pier"',
        "spaces = { 2 = 1, 3 = 1, 4 = 1, 5 = 1 }",
        'do = [{ op = "gain", what = "goat", n = 1 }]',
    )
    lines = [f"locations.{pier}.{field}" for pier in piers for field in fields]
    page = seated(Table(box=edited(tmp_path, *lines, f"modes.full.locations = {places}")), SMALL_PHONE)
    expect(page.locator(".location")).to_have_count(24)
    audit = Audit(page, "two dozen places")
    audit.look_in([(360, 560), (740, 360), (820, 1100), (1366, 650)], "the start")
    assert audit.report() == []


def test_the_shop_that_i_visit_is_at_full_size_and_the_other_rests(seated):
    page = seated(Table(Park(credits=9), market="raptor", large="vip-suite"))
    card, tile = target(page, "market-1"), target(page, "hq-facilities.vip-suite")
    at_rest = card.bounding_box()["height"]
    pick(page, "place-city-center")
    assert card.bounding_box()["height"] > 2 * at_rest
    assert tile.bounding_box()["height"] == pytest.approx(at_rest, abs=2)
    expect(page.locator(".island")).to_be_visible()


@pytest.mark.parametrize("size", [LAPTOP, SHORT_PHONE], ids=["laptop", "phone"])
def test_the_full_game_is_chosen_and_started_on_the_forms_first_screen(open_page, size):
    page = open_page(size)
    page.goto("/games/dinogenics/new")
    full, begin = page.get_by_role("radio", name="Full Game"), page.get_by_role("button", name="Start")
    assert full.evaluate_all(UNREACHED) == []
    full.check()
    expect(page.get_by_text("More species for the eDNA deck").locator("visible=true")).to_have_count(1)
    assert begin.evaluate_all(UNREACHED) == []


def test_a_phones_bar_tells_what_the_bot_did_and_that_a_season_has_begun(seated):
    page = seated(Table(Park(workers=2), Park(workers=1), upcoming="20"), SHORT_PHONE, dice=None)
    for words in ("Normal bot", "Season 3 of 7"):
        target(page, "rest").tap()
        answered(page, target(page, "rest").tap)
        while page.locator("#prompt").inner_text().count("Send a worker") == 0:
            press(page, onward_buttons(page)[-1])
        expect(page.locator("#inspector").get_by_text(words).first).to_be_in_viewport(ratio=1)
    expect(page.locator("#inspector")).to_contain_text("Breaking News")


def test_a_first_tap_just_above_the_bar_leaves_its_target_under_the_finger(seated):
    table = Table(Park(hand="raptor", credits=9), market="raptor*5").play("worker city-center")
    page = seated(table, SHORT_PHONE)
    card = target(page, "hand-species.raptor")
    card.evaluate("it => it.scrollIntoView({ block: 'end' })")
    box = card.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] - 8
    page.touchscreen.tap(*point)
    expect(page.locator("#inspector")).to_contain_text("Tap again")
    expect(page.locator("#inspector")).to_be_in_viewport(ratio=1)
    assert card.bounding_box() == box
    answered(page, lambda: page.touchscreen.tap(*point))
    expect(page.locator("#log")).to_contain_text("Ann sold Raptor")


def test_a_tab_brings_its_pane_into_sight_during_a_choice_of_cards(seated):
    page = seated(Table(Park(hand="raptor*2 triceratops*2")).play("worker iom"), SHORT_PHONE)
    page.locator(".tabs").get_by_role("button", name="Island").tap()
    expect(page.locator(".island")).to_be_in_viewport(ratio=0.99)


def test_confirm_can_be_pressed_while_my_worker_is_still_flying(seated):
    page = seated(Table(), LAPTOP, confirms=True, reduced_motion="no-preference")
    page.evaluate(ENDLESS_FLIGHTS)
    target(page, "place-ferry").click()
    expect(page.locator(".flying")).to_have_count(1)
    button(page, "Confirm").click(force=True)
    expect(page.locator("#log")).to_contain_text("Normal bot")


def test_a_click_out_of_turn_says_so(open_page, server_db):
    page = open_page(LAPTOP)
    open_table(page, server_db, DraftedGame(Table().state), seat=1)
    mood(page, "waiting")
    target(page, "place-ferry").click(force=True)
    expect(page.locator("#inspector")).to_contain_text("It isn't your turn.")


@pytest.mark.parametrize("size", [LAPTOP, SHORT_PHONE], ids=["laptop", "phone"])
def test_the_bar_tells_what_a_roll_came_to(seated, size):
    page = seated(Table(Park(credits=9), display="greeter liaison").play("worker hq"), size, dice="3")
    roll = target(page, "train")
    if size is SHORT_PHONE:
        roll.tap()
    answered(page, roll.tap if size is SHORT_PHONE else roll.click)
    expect(page.locator("#inspector")).to_be_visible()
    expect(page.locator("#inspector")).to_contain_text("Ann rolled 3. Ann paid 3 credits.")


def test_the_mode_and_its_extra_species_are_named(seated):
    page = seated(Table(mode="wild", species="gallimimus,carnotaurus"))
    expect(page.locator(".mode")).to_have_text("Wild Mode, with Gallimimus and Carnotaurus")


def test_on_a_phone_each_part_is_one_tap_away_and_the_page_turns_to_the_decision(seated):
    page = seated(Table(Park("c1:A", "raptor*2", goats=1)), PHONE)
    for tab, part in (
        ("Island", ".island"),
        ("City", ".shops"),
        ("Rivals", ".rivals"),
        ("Mainland", ".mainland"),
    ):
        page.locator(".tabs").get_by_role("button", name=tab).tap()
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
        expect(page.locator(".goods")).to_be_in_viewport(ratio=1)
    pick(page, "place-iom")
    pick(page, "option-create-raptor")
    expect(page.locator(".island")).to_be_in_viewport(ratio=1)
    expect(page.locator(".mainland")).to_be_hidden()


def test_the_cheapest_housing_is_one_click_and_the_turn_can_be_restarted(seated):
    page = seated(Table(Park("c1:A", "stegosaurus*3", reserve=3)), confirms=True)
    pick(page, "place-iom")
    pick(page, "option-create-stegosaurus")
    target(page, "plot-0-c2").hover()
    expect(page.locator(".ghost .rail")).to_have_count(3)
    expect(page.locator(".ghost .gap")).to_have_count(1)
    press(page, "House it on b1 (2 fences)")
    expect(page.locator(".island .edge.built")).to_have_count(6)
    expect(target(page, "dino-0-0")).to_have_attribute("data-note", "")

    press(page, "Undo")
    press(page, "Restart")
    expect(page.locator("#prompt")).to_contain_text("Send a worker: you have 4")
    expect(page.locator(".island .edge.built")).to_have_count(4)
    expect(target(page, "hand-species.stegosaurus")).to_contain_text("3 of 3")


@pytest.mark.parametrize("herd", [*(pytest.param(herd, marks=pytest.mark.slow) for herd in range(1, 5)), 5])
def test_a_finger_can_choose_both_a_dinosaur_and_the_space_under_it(seated, herd):
    species = ["raptor", "triceratops", "stegosaurus", "ankylosaurus", "brontosaurus"][:herd]
    page = seated(Table(Park(f"b2:{'+'.join(species)}", reserve=4)), PHONE)
    press(page, "Fences and moves")
    for number in range(herd):
        target(page, f"dino-0-{number}").tap()
        expect(target(page, f"dino-0-{number}")).to_contain_class("armed")
    space = target(page, "plot-0-b2")
    space.tap(position=space.evaluate(BARE_POINT))
    expect(page.locator("#inspector")).to_contain_text("Fence in b2 as a new pen")
    answered(page, lambda: space.tap(position=space.evaluate(BARE_POINT)))
    expect(page.locator(".island .edge.built")).to_have_count(4)


def test_a_rampage_is_forecast_and_then_told_as_a_story(seated):
    mine = Park("c1:A+raptor a4:B+triceratops", visitors=2, workers=1)
    table = Table(mine, Park(workers=0), season=7, mode="core")
    page = seated(table, dice="slash", reduced_motion="no-preference")
    expect(page.locator("#inspector")).to_have_text(
        "The Raptor will go hungry and rampage: you have 0 of 1 goat."
    )
    page.evaluate(NOTE_PROMPTS)
    pick(page, "place-ferry")
    story = ["Ann's Raptor went hungry.", "Ann's Raptor is hungry, and makes a rampage check."]
    assert [words for words in page.evaluate("[...prompts]") if words in story] == story
    expect(page.locator("#prompt")).to_have_text("Your Raptor breaks a fence. Choose which.")
    pick(page, "edge-0-c1-s")
    expect(page.locator("#log")).to_contain_text("A visitor was killed, and Ann took a Scandal.")
    expect(page.locator("[data-summary]")).to_have_text(
        "At the Upkeep of season 7, Ann gained 2 VP and 1 Scandal, and lost 1 visitor. (+2 VP from dinosaurs)"
    )


def test_a_question_that_keeps_coming_back_takes_a_standing_answer(seated):
    mine = Park("a4:A+triceratops", specialists="security-officer", workers=1)
    table = Table(mine, Park("c1:A+raptor a4:B+raptor", workers=0), season=7)
    page = seated(table, dice="slash slash")
    pick(page, "place-ferry")
    expect(page.locator("#prompt")).to_have_text("Turn a rival's slash into calm?")
    page.get_by_label("Give this answer every time").check()
    press(page, "No")
    assert mood(page, "turn", "over") == "over"
    expect(page.locator("#log li", has_text="rolled slash")).to_have_count(2)
    page.get_by_text("Options").click()
    expect(page.locator("#standing")).to_have_text("Turn a rival's slash into calm? No.")
    page.get_by_role("button", name="Forget them").click()
    expect(page.locator("#standing-row")).to_be_hidden()


def test_a_manual_effect_is_applied_by_hand_on_a_phone(seated, tmp_path):
    page = seated(Table(Park("c1:A"), box=edited(tmp_path, *BY_HAND)), PHONE)
    pick(page, "place-farm")
    expect(page.locator(".printed")).to_contain_text("Gain <b>2</b> goats & a dinosaur.")
    assert not scrolls_sideways(page)
    for _ in range(3):
        answered(page, target(page, "option-hand-gain-goat-1").tap)
    press(page, "Undo")
    answered(page, target(page, "option-hand-place-dinosaur").tap)
    pick(page, "option-spawn-triceratops")
    press(page, "House it on c1")
    press(page, "Done")
    expect(page.locator(".printed")).to_have_count(0)
    expect(page.locator('[data-counter="goat-0"]')).to_have_text("2")
    expect(target(page, "dino-0-0")).to_be_attached()
    expect(page.locator(".log")).to_contain_text("Ann gained 1 goat by hand.")


@pytest.mark.slow
def test_a_full_game_against_dino_is_played_by_keyboard(open_page):
    page, luck, chosen = open_page(), random.Random(1), set()
    typist = Typist(page)
    typist.follow(page.locator(".game", has_text="DinoGenics").get_by_role("link", name="Play against DiNO"))
    typist.tab_to(page.locator('[name="mode"]:checked'))
    page.keyboard.press("ArrowLeft")
    expect(page.locator('[name="mode"]:checked')).to_have_value("full")
    typist.follow(page.get_by_role("button", name="Start", exact=True))
    typist.sit_down()
    while mood(page, "turn", "over") == "turn":
        glowing = legal(page, "[data-good]") or legal(page)
        buttons = onward_buttons(page)
        if buttons and (not glowing or luck.random() < 0.4):
            typist.push(luck.choice(buttons))
        elif glowing:
            name = luck.choice(glowing)
            chosen.add(name.partition("-")[0])
            typist.pick(name)
        else:
            assert typist.focus()["name"].startswith("Confirm")
            typist.answer("Enter")
    assert chosen >= {"place", "plot", "option", "hand"}
    assert typist.has_had_it_easy(), typist.efforts
    assert len(finals(page)) == 2
    expect(page.locator("#log li", has_text=". Not ").first).to_contain_text("DiNO drew card")


def test_the_city_the_hq_and_the_island_are_worked_by_keyboard(seated):
    mine = Park("c1:A+triceratops", "stegosaurus*3 raptor", credits=20, reserve=12)
    page = seated(Table(mine, Park(workers=0), market="raptor", display="greeter liaison"), dice="2")
    typist = Typist(page)
    typist.sit_down()
    for step in (
        *("place-iom", "option-create-stegosaurus", "plot-0-a4", "Fences and moves"),
        *("plot-0-a2", "dino-0-0", "plot-0-a2", "edge-0-c3-c4", "option-dismantle-c1", "Done"),
        *("place-city-center", "hand-species.raptor", "stack-1", "plot-0-e3", "lot-1", "End turn"),
        *("place-hq", "train", "hq-tokens.liaison"),
    ):
        (typist.pick if step.islower() else typist.push)(step)
    log = page.locator("#log").text_content()
    for words in ("Stegosaurus on a4", "from c1 to a2", "sold Raptor", "Basic Hotel on e3", "Liaison"):
        assert words in log
    assert typist.has_had_it_easy(), typist.efforts


def test_the_arrows_reach_each_dinosaur_and_each_space_under_one(seated):
    island = "a4:A+raptor b4:B+gallimimus*2 c2:compsognathus*3 a1:aquatic-habitat+ichthyosaur"
    page = seated(Table(Park(island)))
    typist, stops = Typist(page), legal(page, ".island :is(.plot, .dino)[data-target]")
    typist.tab_to(page.locator('.island [tabindex="0"]'))
    reached = [typist.focus()["name"]]
    for name in reached:
        for key in ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"):
            target(page, name).focus()
            page.keyboard.press(key)
            if (found := typist.focus()["name"]) in stops and found not in reached:
                reached.append(found)
    assert sorted(reached) == sorted(stops)


def test_a_manual_effect_is_applied_by_keyboard_in_a_narrow_window(seated, tmp_path):
    page = seated(Table(Park("c1:A"), box=edited(tmp_path, *BY_HAND)), {"viewport": PHONE["viewport"]})
    typist = Typist(page)
    typist.sit_down()
    for name in ("place-farm", *["option-hand-gain-goat-1"] * 3):
        typist.pick(name)
    assert typist.efforts[-2:] == [1, 1]
    typist.push("Undo")
    typist.pick("option-hand-place-dinosaur")
    typist.pick("option-spawn-triceratops")
    typist.pick("plot-0-c1")
    typist.push("Done")
    expect(page.locator('[data-counter="goat-0"]')).to_have_text("2")
    expect(target(page, "dino-0-0")).to_be_attached()


def test_the_whole_hand_is_one_tap_away_on_every_tab_of_a_phone(seated):
    park = Park(hand="raptor*2 triceratops ad-campaign private-investor research-pact")
    page = seated(Table(park, Park()), SHORT_PHONE, reduced_motion="reduce")
    to_hand = page.get_by_role("button", name="Hand 3 DNA cards 3 Manipulation cards")
    for tab in page.locator("[data-tab]").all():
        tab.tap()
        assert to_hand.evaluate_all(UNREACHED) == []
        to_hand.tap()
        expect(page.locator(".hand")).to_be_focused()
        assert page.locator(".hand button").evaluate_all(UNREACHED) == []


def test_the_suggested_home_gives_its_button_to_the_one_that_is_previewed(seated):
    table = Table(Park("a1:A+gallimimus", hand="triceratops*2", reserve=8))
    page = seated(table.play("worker iom", "create triceratops"), SHORT_PHONE)
    main = page.locator("#buttons .primary > span")
    expect(main).to_contain_text("House it on")
    page.locator(".others summary").tap()
    target(page, "plot-0-c3").tap()
    expect(main).to_have_text("House the Triceratops on c3")
    press(page, "House the Triceratops on c3")
    expect(page.locator("#log")).to_contain_text("c3")
    expect(page.locator(".others")).not_to_have_attribute("open", "")
