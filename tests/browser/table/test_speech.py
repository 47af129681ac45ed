"""What a screen reader is given: the position in names, and the game in announcements."""

import re

import pytest
from playwright.sync_api import expect

from paddock.support.words import counted, listed
from tests.browser.driving import start
from tests.browser.editor.test_editor import my_copy
from tests.browser.keying import Typist
from tests.browser.positions import sit_at
from tests.helpers.games import BUILT_IN, GAMES

pytestmark = pytest.mark.browser

NAMES = ("Ann", "Bo")
# Notes each thing that is put into the live region.
EAVESDROP = """() => {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) heard.push(...[...addedNodes].map((node) => node.textContent));
  }).observe(document.querySelector("#announcer"), { childList: true });
}"""


def read_out(page, label):
    return page.get_by_label(label, exact=True).aria_snapshot()


@pytest.fixture
def midway(open_page, server_db):
    """A page in mid-game, Ann's view, and the game."""

    def midway(name):
        page = open_page()
        table = sit_at(page, server_db, name)
        # Every button and picture has a name, with words in it.
        everything = page.locator("main").aria_snapshot()
        assert not re.findall(r"""- '?(?:button|img)(?! "[^"]*[A-Za-z]{2}).*""", everything)
        return page, table.view(0), table.game

    return midway


def test_outbacks_tiles_claims_and_scores_can_be_heard(midway):
    page, view, game = midway("outback")
    board, players = read_out(page, "The board"), read_out(page, "Players")
    titles = dict(zip(game.tiles.ids, game.tiles.titles, strict=True))
    for cell, tile in view["cells"].items():
        assert (f"{titles[tile]} on {cell}" if tile else f"Empty cell {cell}") in board
    assert view["claims"]
    for spot, seat in view["claims"].items():
        assert re.search(f"{spot.capitalize()}, on the [^.]*, owned by {NAMES[seat]}", board)
    for name, seat in zip(NAMES, view["seats"], strict=True):
        assert re.search(f"{name}.*\\n.*: {counted(seat['score'], 'point')}", players)


def test_dinoworlds_parks_and_numbers_can_be_heard(midway):
    page, view, game = midway("dinoworld")
    page.locator(".rivals summary:visible").click()
    park, numbers, rivals = (read_out(page, part) for part in ("The park", "Your numbers", "The other parks"))
    mine, theirs, kinds = view["mine"], view["sheets"][1], game.parts.by_id
    assert mine["items"]
    assert theirs["items"]
    for item in mine["items"]:
        assert all(f"{kinds[item['item']].title} on {square}." in park for square in item["squares"])
    for square in mine["paths"]:
        assert re.search(f"(north|east|south|west), on {square}. (Linked|Not linked)", park)
    for kind, number in mine["boxes"].items():
        assert f"{kinds[kind].title}, on a {number}." in numbers
    assert f"The park of Bo, with {counted(theirs['score'], 'point')}" in rivals
    for item in theirs["items"]:
        assert f"{kinds[item['item']].title} on {listed(item['squares'])}." in rivals


def test_dinogenics_hand_goods_and_parks_can_be_heard(midway):
    page, view, game = midway("dinogenics")
    hand, things = read_out(page, "Your hand"), game.parts.by_key
    for card in view["seats"][0]["hand"]["dna"]:
        species = things[f"species.{card}"]
        assert re.search(rf"{species.title}, \d of \d.* {species.vp} VP a season", hand)
    assert view["seats"][0]["hand"]["manip"]
    for card in view["seats"][0]["hand"]["manip"]:
        assert game.wording.text("manipulations", card) in hand
    assert "Here: Bo." in read_out(page, "The mainland")
    page.get_by_role("button", name="Rivals", exact=True).click()
    parts = [read_out(page, "Goods") + read_out(page, "The island"), read_out(page, "The other parks")]
    for name, park, words in zip(NAMES, view["seats"], parts, strict=True):
        assert f'"{park["vp"]} VP"' in words
        assert f'"{counted(park["credits"], "credit")}"' in words
        assert park["dinosaurs"]
        for dino in park["dinosaurs"]:
            assert f"{things['species.' + dino['species']].title} on {dino['space']}" in words
        for tile in park["facilities"]:
            assert f"{things['facilities.' + tile['id']].title} on {tile['space']}" in words
        assert all(things[f"specialists.{card}"].title in words for card in park["specialists"])
        assert re.search(f"{name}: .* and {park['score']} points", read_out(page, "Turn order"))
    assert "Fenced to the" in parts[0]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_move_and_prompt_is_announced_once(open_page, name):
    page = open_page()
    start(page, name, ["easy"])
    typist, prompts = Typist(page), []
    typist.sit_down()
    page.evaluate(EAVESDROP)
    told = page.locator("#log li").count()
    for _ in range(8 if name in BUILT_IN else 2):  # another package's game may be short
        typist.press("b")
        typist.press("Enter")
        expect(page.locator("#hint-list button").first).to_be_focused()
        typist.answer("Enter")
        prompts.append(page.inner_text("#prompt"))
        if prompts[-1].startswith("Confirm"):
            typist.answer("Enter")
            prompts.append(page.inner_text("#prompt"))
    heard, lines = page.evaluate("heard"), page.locator("#log .text").all_text_contents()[told:]
    assert any(line.startswith("Easy bot") for line in lines)
    assert [words for words in heard if words in lines] == lines
    asked = [words for words in heard if words not in lines and not words.startswith("Waiting for")]
    assert len(asked) == len(prompts), asked
    assert all(map(str.startswith, asked, prompts))


def test_a_refusal_is_announced(midway):
    page, _, _ = midway("dinogenics")
    typist = Typist(page)
    typist.tab_to(page.locator('.hand [tabindex="0"]'))
    assert typist.press("ArrowDown")["name"].startswith("hand-")
    typist.press("Enter")
    expect(page.locator("#announcer p").last).to_contain_text("First send a worker to")


def test_the_editor_has_one_status_and_so_has_its_form(open_page):
    page = open_page()
    form = my_copy(page, "outback")
    expect(page.get_by_role("status")).to_contain_text("house values left")
    page.get_by_role("button", name="Kangaroo", exact=True).click()
    form.locator('[data-control*="-copies_"]').fill("70")
    expect(form.get_by_role("status")).to_have_text(re.compile("Kangaroo: .*60"))
    form.get_by_role("button", name="Done").click()
    expect(form).to_be_hidden()
    expect(page.get_by_role("status")).to_contain_text("Kangaroo: ")
