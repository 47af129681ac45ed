"""The quick ways to enter a copy: the guide, a grid, another owner's box, and a tip at a table."""

import html
import re

import pytest

import paddock
from paddock.boxes.guide import Guide
from paddock.boxes.loading import shipped_boxes
from paddock.render.board_renderer import BoardRenderer
from paddock.titles.registry import title_named
from tests.helpers.editing import opened
from tests.helpers.games import WITH_EDITOR
from tests.web.editor.test_editor import KANGAROO, Editing
from tests.web.players import client_of

JSON = {"Accept": "application/json"}


def newest(game):
    return opened(game, shipped_boxes(title_named(game))[-1])


def test_scenario_18_starts_with_its_tokens_and_its_six_news_cards():
    box = newest("dinogenics")
    guide = Guide(box, box.editor.uses(box.sound)["scenario-18"])
    scenario = box.sound.parts.scenarios["18"]
    own = [*(("tokens", name) for name in scenario.tokens), *(("news", name) for name in scenario.news)]
    assert [entry.path for entry in guide.left[:12]] == [entry.path for entry in guide.own_left] == own
    later = [entry.path for entry in guide.left]
    assert later.index(("island",)) < later.index(("specialists", "master-architect"))


def test_a_guide_comes_back_to_what_was_skipped_and_ends_with_no_house_value(client):
    mine, met = Editing(client), []
    first = re.search(r'data-entry="([^"]+)"', mine.send("look", "use=small&guide=yes")["regions"]["entry"])[
        1
    ]
    answer = mine.send("look", f"use=small&guide=yes&open={KANGAROO}")
    minutes = [int(re.search(r"about (\d+) min left", answer["regions"]["entry"])[1])]
    while entry := answer["open"]:
        met.append(entry)
        answer = mine.send("confirm", f"use=small&guide=yes&open={entry}", entry=entry)
        minutes += map(int, re.findall(r"about (\d+) min left", answer["regions"]["entry"]))
    assert first in met
    assert len(met) == len(set(met))
    assert minutes == sorted(minutes, reverse=True) != minutes[::-1]
    assert "No house values left" in answer["regions"]["status"]


def test_a_paste_is_one_step_to_undo(client):
    mine = Editing(client)
    cells = {"entry": KANGAROO, "control": "Tiles in the box", "given": ["7\t0\t4\n6\t0\t5\n"]}
    assert "Pasted 6 numbers" in mine.send("paste", "open=species", **cells)["news"]
    assert (mine.kangaroo()["copies"], mine.kangaroo()["points"][1]) == (7, 4)
    mine.send("undo", "open=species")
    assert mine.kangaroo()["copies"] == 5


def test_only_the_chosen_sections_of_another_box_are_taken_as_they_were_shown(client, url):
    mine = Editing(client)
    mine.type("title", "Roo")
    with client_of(url) as other:
        theirs = Editing(other)
        theirs.type("copies", "8")
        theirs.send("remove", entry="actions.swap")
        link = {"link": f"{url}{theirs.address}?open=x"}

        def look():
            shown = client.post(f"{mine.address}/take/differences", params=link, headers=JSON).json()["html"]
            names = [html.unescape(name) for name in re.findall(r'name="section" value="([^"]+)"', shown)]
            return shown, link | {
                "seen": re.search(r'name="seen" value="(\w+)"', shown)[1],
                "section": names[0],
            }

        shown, asked = look()
        assert "<del>5</del> → <ins>8</ins>" in shown
        assert "(removed)" in shown
        assert mine.kangaroo()["copies"] == 5
        assert other.post(f"{mine.address}/take", params=asked, headers=JSON).status_code == 403
        theirs.type("copies", "9")
    assert "has changed" in client.post(f"{mine.address}/take", params=asked, headers=JSON).json()["detail"]
    client.post(f"{mine.address}/take", params=look()[1], headers=JSON).raise_for_status()
    assert (mine.kangaroo()["title"], mine.kangaroo()["copies"]) == ("Roo", 9)
    assert "[actions.swap]" in client.get(f"{mine.address}/download").text
    Editing(client, mine.address).send("undo")
    assert mine.kangaroo()["copies"] == 5


def test_a_link_to_no_box_here_says_to_use_a_file(client):
    answer = client.post(f"{Editing(client).address}/take/differences?link=nothing", headers=JSON)
    assert "choose the file" in answer.json()["detail"]


@pytest.mark.parametrize("game", WITH_EDITOR)
def test_every_tip_with_an_origin_leads_to_a_form_in_one_box_of_mine(client, game):
    tips = [tip for tip in BoardRenderer(paddock.load(game)).tips.values() if tip["origin"]]
    assert {tuple(tip["entry"].split(".")) for tip in tips} <= set(newest(game).entries)
    client.get("/")
    ways = [
        client.post(f"/games/{game}/my-box", data={"open": tip["entry"]}, follow_redirects=False)
        for tip in tips[:2]
    ]
    boxes, queries = zip(*(way.headers["location"].split("?") for way in ways), strict=True)
    assert (len(set(boxes)), queries) == (1, tuple(f"open={tip['entry']}" for tip in tips[:2]))


@pytest.mark.parametrize("game", WITH_EDITOR)
def test_a_form_opened_from_a_table_offers_the_way_back_and_a_new_table_like_it(client, game):
    client.get("/")
    table = client.post(f"/games/{game}/new", data={"players": "3", "name-0": "Ann"})
    form = re.search(r'<form id="my-box".*?</form>', table.text)[0]
    fields = {name: html.unescape(value) for name, value in re.findall(r'name="(\w+)" value="(.*?)"', form)}
    editor = client.post(f"/games/{game}/my-box", data=fields)
    links = {text: html.unescape(to) for to, text in re.findall(r'href="([^"]+)"[^>]*>([^<]+)<', editor.text)}
    assert links["Back to the table"] == table.url.path
    box = editor.url.path.rpartition("/")[2]
    assert links["New table with this"] == f"/games/{game}/new?box={box}&{fields['options']}"
    assert re.search(r'value="3"[^>]* (checked|selected)', client.get(links["New table with this"]).text)


def test_a_grid_shows_the_number_of_each_card(client):
    grid = client.get("/games/dinogenics/boxes/house-3?use=scenario-18&open=news").text
    assert re.findall(r'"ed-printed">No. (\w+)', grid) == ["25", "32", "N2", "N5", "N6", "N11"]


@pytest.mark.parametrize(
    ("game", "entry", "query"), [("dinoworld", "maps.B", "map=B"), ("outback", "sides.large", "side=large")]
)
def test_print_opens_what_was_being_edited(client, game, entry, query):
    mine = Editing(client, game=game)
    assert f"print?{query}" in mine.send("look", f"open={entry}")["regions"]["print"]
    mine.send("tick", entry=entry, given=["yes"])
    assert f"print?{query}" in client.get(mine.address).text
