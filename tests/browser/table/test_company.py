"""Playing with friends, and what can be done with a game once it is over."""

import json
import random

import pytest
from playwright.sync_api import expect

import paddock
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.tables.model.pace import FAIR_WAIT
from paddock.titles.records.record import make_record
from tests.browser.driving import (
    DESKTOP,
    PHONE,
    answered,
    button,
    choose,
    join,
    mood,
    scrolls_sideways,
    start,
    target,
)
from tests.helpers import clock
from tests.helpers.games import GAMES
from tests.helpers.servers import running

pytestmark = pytest.mark.browser
# The first game is tried on a phone.
SCREENS = [(GAMES[0], PHONE), *((game, DESKTOP) for game in GAMES[1:])]


@pytest.fixture
def url(tmp_path):
    with running(tmp_path / "db") as url:
        yield url


@pytest.fixture
def friends(open_page):
    """Ann hosts and starts a game of Outback Crossing, and Bo is on a phone."""
    ann, bo = open_page(), open_page(PHONE)
    start(ann, "outback", ["link"])
    join(bo, ann.input_value(".link input"), "Bo")
    mood(ann, "turn")
    mood(bo, "waiting")
    return ann, bo


def claim(page, spot):
    mood(page, "turn")
    choose(page, target(page, spot))
    button(page, "Confirm").click()


def open_chat(page):
    page.locator("#company summary").click()


def settings(page):
    page.get_by_text("Options").click()
    page.get_by_role("link", name="Seats, links and deleting").click()


def test_the_waiting_room_shows_who_sat_down_and_the_host_fills_it_with_bots(open_page):
    ann, bo = open_page(), open_page(PHONE)
    start(ann, "dinogenics", ["link", "link"])
    join(bo, ann.input_value(".link input"), "Bo")
    expect(ann.locator(".seated")).to_contain_text("Bo")
    expect(ann.locator(".seated .open")).to_have_count(1)
    expect(bo.get_by_role("button", name="Give the open seats")).to_have_count(0)
    ann.get_by_label("The bots' level").select_option("random")
    ann.get_by_role("button", name="Give the open seats").click()
    for page in (ann, bo):
        expect(page.locator(".seats")).to_contain_text("Random bot")


def test_chat_stays_text_and_the_table_shows_who_is_connected(friends):
    ann, bo = friends
    open_chat(bo)
    bo.get_by_label("Your message").fill("<b>u</b> first?")
    bo.keyboard.press("Enter")
    expect(bo.get_by_label("Your message")).to_have_value("")
    assert not scrolls_sideways(bo)
    expect(ann.locator("#unread")).to_have_text("1")
    open_chat(ann)
    expect(ann.locator("#chat")).to_have_text("Bo <b>u</b> first?")
    expect(ann.locator("#unread")).to_be_hidden()
    expect(ann.locator("#people")).to_contain_text("Boconnected")

    bo.close()
    expect(ann.locator("#people")).to_contain_text("Bonot connected")
    ann.reload()
    expect(ann.locator("#chat li")).to_have_count(1)
    expect(ann.locator("#unread")).to_be_hidden()


def test_a_bot_stands_in_mid_turn_and_the_player_comes_back_to_a_recap(friends, tmp_path):
    ann, bo = friends
    claim(ann, "row 1 left")
    mood(bo, "turn")
    expect(bo).to_have_title("Your turn · Outback Crossing · Paddock")
    claim(bo, "row 2 left")
    claim(ann, "row 3 left")
    mood(bo, "turn")
    choose(bo, target(bo, "row 4 left"))
    expect(bo.locator("#prompt")).to_contain_text("Confirm")
    bo.goto("/")
    expect(bo).to_have_title("Your turn (1) · Paddock")

    expect(ann.locator("#inspector")).to_contain_text("Bo is not connected.")
    clock.advance(tmp_path / "db", FAIR_WAIT + 60)
    expect(ann.locator("#inspector")).to_contain_text("Under Chat, a bot can stand in.")
    open_chat(ann)
    ann.get_by_role("button", name="Let a bot play for Bo").click()
    mood(ann, "turn")
    expect(ann.locator("#log")).to_contain_text("Bo claimed row 4")
    expect(ann.locator("#chat")).to_have_text("A bot is playing for Bo, as Ann asked.")

    bo.locator(".mine a").first.click()
    expect(bo.get_by_text("A bot is playing for you.")).to_be_visible()
    button(bo, "Take back my seat").click()
    expect(ann.locator("#chat")).to_contain_text("Bo is back.")
    table = bo.url
    bo.goto("/")
    claim(ann, "row 5 left")
    mood(ann, "waiting")
    bo.goto(table)
    expect(bo.locator("#recap li").last).to_contain_text("Ann claimed row 5")
    bo.get_by_role("button", name="Close").click()
    expect(bo.locator("#recap")).to_be_hidden()
    mood(bo, "turn")


def test_a_private_link_moves_a_seat_and_a_spectators_link_shows_no_secret(friends, open_page):
    ann, bo = friends
    second = ann.context.new_page()
    second.goto(ann.url)
    settings(second)
    watching = second.input_value("#spectators input[readonly]")
    second.get_by_role("button", name="Pass my seat to a friend").click()
    private = second.input_value("input[readonly]")

    second.goto(watching)
    mood(second, "waiting")
    expect(second.locator('[data-target="hold"]')).to_have_count(0)
    expect(ann.locator('[data-target="hold"]')).to_have_count(1)

    tablet, asked = open_page(), []
    tablet.on("request", lambda request: asked.append(f"{request.url.partition('#')[0]} {request.headers}"))
    tablet.goto(private)
    tablet.get_by_role("button", name="Play on this device").click()
    claim(tablet, "row 1 left")
    mood(bo, "turn")
    expect(ann.locator("#unsaid")).to_have_text("This device no longer has your seat.")
    expect(ann.locator('[data-target="hold"]')).to_have_count(0)
    assert private.partition("#")[2] not in " ".join(asked)


def test_deleting_a_table_tells_whoever_has_it_open(friends):
    ann, bo = friends
    ann.goto("/")
    ann.get_by_role("link", name="Delete Outback Crossing").click()
    ann.get_by_role("button", name="Delete it for good").click()
    expect(ann.locator(".mine li")).to_have_count(0)
    expect(bo.locator("#prompt")).to_have_text("This table has been deleted.")


def recorded(name):
    game, luck = paddock.load(name, players=2), random.Random(1)
    drafted, set_up = DraftedGame.begin(game, seeded(1))
    moves = [set_up]
    while not drafted.state.is_over:
        seat = drafted.state.to_act()[0]
        drafted, final = drafted.play(seat, [luck.choice(drafted.question(seat).actions)], confirms=False)
        moves += final
    return make_record(drafted.state, moves, ["Ann", "Bo"])


@pytest.mark.slow
@pytest.mark.parametrize(("name", "size"), SCREENS)
def test_a_record_is_opened_stepped_through_downloaded_and_played_on_from(open_page, tmp_path, name, size):
    page, record, file = open_page(size), recorded(name), tmp_path / "game.json"
    last = len(record["steps"]) - 1
    page.get_by_role("link", name="Past games").click()
    file.write_text(json.dumps(record)[:-9])
    page.set_input_files("#record", file)
    expect(page.get_by_role("alert")).to_contain_text("it is not valid JSON")
    file.write_text(json.dumps(record))
    page.set_input_files("#record", file)

    expect(page.locator("#prompt")).to_contain_text("to move.")
    before = page.locator("#log li").count()
    for _ in range(4):
        answered(page, page.get_by_role("button", name="On a turn").click, "waiting")
    assert page.locator("#log li").count() > before
    if size is PHONE:
        page.get_by_role("button", name="Log").tap()
    assert page.locator("#log li").last.bounding_box()["width"] > 200
    page.get_by_label("Step", exact=True).fill(str(last))
    expect(page.locator("#prompt")).to_contain_text("points")
    expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()
    page.get_by_role("button", name="Back a step").click()
    expect(page.locator('[data-region="result"]')).to_be_empty()
    assert not scrolls_sideways(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert json.loads(download.value.path().read_text())["steps"] == json.loads(file.read_text())["steps"]

    page.get_by_label("Whose side").select_option("1")
    page.get_by_label("Step", exact=True).fill(str(last // 2))
    page.get_by_role("button", name="Play on from here").click()
    expect(page.get_by_label("Bo's seat")).to_have_value("here")
    page.get_by_role("button", name="Start").click()
    mood(page, "turn")
    assert page.locator("#log li").count() > before


@pytest.mark.parametrize("address", ["/past", "/games/outback/boxes"])
def test_a_file_chosen_before_the_pages_script_has_arrived_is_sent(open_page, address):
    def choose_first(route):
        page.set_input_files("[type=file]", {"name": "mine", "mimeType": "", "buffer": b"{"})
        route.continue_()

    page = open_page()
    page.route("**/upload.js", choose_first)
    page.goto(address)
    expect(page.get_by_role("alert")).to_contain_text("line 1")


def test_a_replay_shows_a_seats_secrets_only_from_its_side(open_page, tmp_path):
    page, file = open_page(), tmp_path / "game.json"
    file.write_text(json.dumps(recorded("dinogenics")))
    page.goto("/past")
    page.set_input_files("#record", file)
    expect(page.locator("#log")).to_contain_text("Bo drew 3 DNA cards.")
    page.get_by_label("Whose side").select_option("1")
    expect(page.locator(".hand .held")).not_to_have_count(0)
    expect(page.locator("#log")).not_to_contain_text("Bo drew 3 DNA cards.")
    expect(page.locator("#log")).to_contain_text("Ann drew 3 DNA cards.")
