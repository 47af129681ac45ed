"""The score pad's board."""

import re

import pytest

import paddock
from paddock.support.errors import BadInput
from tests.helpers.pads import html_of, pad_after
from tests.outback.test_notation import LARGE_SIDE, SHARED_TRAILS, TWO_PLAYERS

GAME = paddock.load("outback")
ROW = [f"tile {tile}" for tile in ("kangaroo", "kangaroo", "dingo", "devil", "dingo")]


def asked(*entries):
    pad = pad_after(GAME, *entries, "look score")
    paths = [need.path for need in pad.page().needs if GAME.box.origin(*need.path) == "house"]
    return [".".join(path[1:]) for path in paths]


@pytest.mark.parametrize(
    ("example", "trails"),
    [
        (TWO_PLAYERS, [30, 14, 8, 8, 6, 14, 18, 14]),
        (SHARED_TRAILS, [11, 17, 11, 19, 14, 11, 14, 4]),
        (LARGE_SIDE, [20, 35, 18, 24, 35, 7, 9, 21, 15, 21, 6, 18]),
    ],
)
def test_each_trail_of_a_worked_example_is_shown_with_its_points(example, trails):
    tiles = {species.letter.upper(): name for name, species in GAME.box.parts.species.items()} | {"*": "wild"}
    claims = re.findall(r":(.*)", example)
    entries = [f"players {len(claims)}"]
    entries += [f"tile {tiles[letter]}" for letter in example.partition("Ann")[0] if letter in tiles]
    for seat, spots in enumerate(claims):
        entries += [f"look tokens {seat}", *(f"token {spot.strip()}" for spot in spots.split(",") if spot)]
    shown = re.findall(r"<b>(\d+)</b>\s*</div>", html_of(pad_after(GAME, *entries, "look score")))
    assert sorted(map(int, shown)) == sorted(trails)


def test_it_asks_only_for_the_edges_and_animals_of_claimed_trails():
    assert asked(*ROW, "tile wombat", "token row 1 left") == [
        *("small.without", "small.left"),
        *("kangaroo.points", "dingo.points", "devil.points"),
    ]


def test_a_wild_could_be_any_animal_in_play():
    assert sum(path.endswith(".points") for path in asked("tile wild", "token diagonal a1")) == 6


def test_a_tapped_cell_is_changed_and_the_next_tile_goes_on_the_next_empty_one():
    pad = pad_after(GAME, *ROW, "look tiles b1", "tile wild", "tile emu", "look tiles c1", "tile -")
    cells = list(pad.page().body.data["cells"].values())
    assert cells[:7] == ["kangaroo", "wild", None, "devil", "dingo", "emu", None]


@pytest.mark.parametrize(
    ("entries", "refusal"),
    [
        (["token row 1 left", "token row 1 right"], "nobody may own both ends"),
        (["token row 1 left", "look tokens 1", "token row 1 right"], "Row 1 right can't be claimed"),
        (
            [*(f"token row {n} left" for n in range(1, 5)), "look tokens 0", "token row 5 left"],
            "no token left",
        ),
        (["tile wild"] * 26, "The board is full"),
        (["tile hop"], "no longer on this pad"),
    ],
)
def test_what_the_rules_forbid_is_refused(entries, refusal):
    with pytest.raises(BadInput, match=refusal):
        pad_after(GAME, *entries)


def test_another_number_of_players_keeps_what_still_fits():
    shared = ["players 3", *ROW, "token row 1 left", "look tokens 1", "token row 1 right"]
    assert pad_after(GAME, *shared).scores() == [10, 7, 0]
    assert pad_after(GAME, *shared, "players 2").scores() == [10, 0]
    assert pad_after(GAME, *shared, "players 5").scores() == [0] * 5


def test_a_tile_too_many_and_a_gap_in_a_trail_are_pointed_out():
    too_many, gap = pad_after(GAME, *["tile dingo"] * 6, "token row 2 left").page().body.data["slips"]
    assert "6 Dingo tiles, and the game has 5" in too_many
    assert "no tile on b2, c2, d2 and e2" in gap
