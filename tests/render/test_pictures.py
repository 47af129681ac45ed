"""A board without a server."""

import html
import random
import re
import subprocess
import sys

import pytest

import paddock
from paddock.render.pictures import board_html, board_text
from paddock.support.plain_text import outline
from tests.helpers.games import GAMES

# That is no secret, but a sample of a simultaneous phase has every rival start it again.
WHO_ACTS = re.compile(r"(Seat \d and )?Seat \d to act| data-acting")


def played(name, decisions, seed=1):
    state, luck = paddock.load(name, players=2).new(seed), random.Random(seed)
    while decisions and not state.is_over:
        seat = state.to_act()[0]
        state.apply(seat, luck.choice(state.legal(seat)))
        decisions -= 1
    return state


@pytest.mark.lengthy
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("decisions", [3, 17, 30, 44])
def test_a_picture_shows_nothing_that_its_seat_cannot_know(name, decisions):
    state = played(name, decisions)
    for seat in (None, 0, 1):
        twin = state.sample(seat, decisions)
        for draw in (board_text, board_html):
            assert WHO_ACTS.sub("", draw(twin, seat)) == WHO_ACTS.sub("", draw(state, seat))


@pytest.mark.lengthy
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("decisions", [30, -1])
def test_a_picture_holds_all_of_its_art(name, decisions):
    page = html.unescape(played(name, decisions)._repr_html_())
    used = set(re.findall(r'href="([^"]+)"', page))
    assert used
    assert used <= {f"#{found}" for found in re.findall(r' id="([^"]+)"', page)}
    assert "@import" not in page


def test_a_seats_picture_has_its_secrets_and_outlasts_a_move():
    state = paddock.load("outback").new(1)
    picture, hold = state.picture(0), state.view(0)["seats"][0]["hold"]
    before = str(picture)
    assert f"hold {hold}" in before
    assert f"hold {hold}" not in str(state.picture())
    state.apply(0, state.parse(0, "draw"))
    assert str(picture) == before != str(state.picture(0))
    with pytest.raises(paddock.BadInput, match="no seat 2"):
        state.picture(2)


def test_outbacks_diagram_has_each_tile_on_its_cell():
    state = played("outback", 20)
    rows = re.findall(r"^ +(\d) (.*)", board_text(state), re.MULTILINE)
    drawn = {f"{a}{n}": tile for n, row in rows for a, tile in zip("abcde", row.split(), strict=True)}
    assert drawn == {cell: tile or "." for cell, tile in state.view()["cells"].items()}


def test_dinoworlds_diagram_can_be_scored_as_a_typed_sheet():
    state, bot = paddock.load("dinoworld").new(1), paddock.bot("easy", 1)
    while state.view()["round"] < 8:
        state.apply(0, bot.choose(state, 0))
    sheet = state.view()["sheets"][0]
    rows = re.findall(r"^ +\d+ (.*)", board_text(state), re.MULTILINE)
    typed = "\n".join(["map: A", f"breakouts: {sheet['breakouts']}", *rows])
    assert list(state.game.title.score(state.game.box, typed).scores.values()) == [sheet["score"]] != [0]


@pytest.mark.process
def test_neither_the_kit_nor_a_text_board_loads_jinja():
    code = "import sys, paddock.kit; str(paddock.load('outback').new(1).picture()); print(*sys.modules)"
    assert "jinja2" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_an_outline_leaves_out_what_is_empty_but_not_a_zero():
    view = {"a": 0, "b": None, "c": [], "d": {"e": [1, None], "f": {}}, "g": "x\ny", "h": False}
    assert outline(view) == "a: 0\nd: e (1, -)\ng:\n  x\n  y\nh: no"
