"""The box house-1 holds the specified values, and the rules take every value from their box."""

from functools import partial

import pytest

import paddock
from paddock.conformance import conform
from tests.outback.table import LETTERS, Table, points

HOUSE = paddock.load("outback", "house-1").box


def animals(letters):
    return [LETTERS[letter] for letter in letters]


def test_house_1_holds_exactly_the_specified_values():
    def species(letter):
        name = LETTERS[letter]
        plain = {"title": name.title(), "points": [0, 3, 8, 15, 24, 35], "doubles_from": 2}
        devil = {"title": "Tasmanian devil", "points": [1, 4, 9, 16, 25, 36], "doubles_from": 1}
        return {"letter": letter, "copies": 5, **(devil if name == "devil" else plain)}

    def side(players, without, ends, all_different):
        lists = dict(zip(("left", "right", "top", "bottom"), map(animals, ends.split()), strict=True))
        rest = {"without": without, "corners": ["devil"] * 4, "all_different": all_different}
        return {"players": players, "size": len(lists["left"]), **lists, **rest}

    tokens = {"2": 4, "3": 3, "4": 3, "5": 3, "6": 3}
    assert HOUSE.parts.model_dump() == {
        "setup": {"starting_tiles": 4, "tokens": tokens, "share_trails_from": 3, "multiplier": 2}
        | {"starting_points": {}},
        "species": {LETTERS[letter]: species(letter) for letter in "KWEPDMT"},
        "wild": {"title": "Wild", "copies": 5},
        "actions": {
            "hop": {"title": "Hop", "copies": 4, "effect": "move", "times": 1},
            "swap": {"title": "Swap", "copies": 5, "effect": "swap", "times": 1},
            "run-away": {"title": "Run Away", "copies": 4, "effect": "remove", "times": 1},
            "stampede": {"title": "Stampede", "copies": 3, "effect": "draw", "times": 2},
            "new-trail": {"title": "New Trail", "copies": 2, "effect": "token", "times": 1},
        },
        "sides": {
            "small": side([2, 3, 4], ["emu"], "KWEPD WEPDK EPDKW DKWEP", 13),
            "large": side([5, 6], [], "KWEPDM WEPDMK EPDMKW DMKWEP", 20),
        },
    }


def test_house_1_marks_points_action_tiles_and_the_ends_as_house_values():
    ours = {"points", "left", "right", "top", "bottom", "all_different"}
    origins = {
        value.origin for path, value in HOUSE.values.items() if path[-1] in ours or path[0] == "actions"
    }
    assert origins == {"house"}
    assert HOUSE.origin("sides", "small", "corners") == "published:P3"


def test_five_tiles_of_each_species_is_published_and_saying_so_keeps_the_digest():
    copies = {HOUSE.values["species", name, "copies"] for name in HOUSE.parts.species}
    assert copies == {(5, "published:P1")}
    assert HOUSE.digest == "673e2baaf54a24b5"


@pytest.mark.parametrize(
    ("line", "trail", "expected"),
    [
        ("species.wombat.points = [0, 7, 8, 9, 10, 11]", "WW...", 7),
        ("setup.multiplier = 3", "KK...", 9),
        ("species.kangaroo.doubles_from = 3", "KK...", 3),
        ("species.kangaroo.points = [5, 6, 7, 8, 9, 10]", "K....", 5),
        ("sides.small.all_different = 40", "KWEPD", 40),
        ('sides.small.left = ["dingo", "dingo", "dingo", "dingo", "dingo"]', "DDD..", 16),
    ],
)
def test_an_edited_value_changes_the_score(edited, line, trail, expected):
    assert points(trail, "K") != points(trail, "K", edited(line)) == expected


def test_corners_run_from_top_left_to_bottom_right(edited):
    box = edited('sides.small.corners = ["kangaroo", "wombat", "echidna", "dingo"]')
    game = paddock.load("outback", box)
    shown = [game.tiles.shown[game.grid.spots.index(f"diagonal {cell}")] for cell in ("a1", "e1", "a5", "e5")]
    assert [game.tiles.ids[tile] for tile in shown] == animals("KWED")


def test_o22_a_wild_is_never_a_species_that_is_out_of_play(edited):
    box = edited("species.emu.points = [50, 50, 50, 50, 50, 50]")
    assert (points("*....", "K", box), points("*.....", "K", box)) == (1, 50)


def test_edited_set_up_values_change_the_set_up(edited):
    box = edited(
        "setup.starting_tiles = 1", "setup.tokens.2 = 6", "wild.copies = 9", "actions.hop.copies = 0"
    )
    view = paddock.load("outback", box).new(1).view()
    assert len([tile for tile in view["cells"].values() if tile]) == 1
    assert (view["seats"][0]["tokens"], view["bag"]) == (6, 39 + 14 - 1 - 2)


def test_edited_player_counts_change_the_side_and_who_may_share(edited):
    box = edited("sides.small.players = [3]", "sides.large.players = [2]", "setup.share_trails_from = 2")
    assert "row 6 right" in Table("." * 36, box=box).play("claim row 6 left").legal("claim")
    with pytest.raises(paddock.BadInput, match="players must be 2 or 3"):
        paddock.load("outback", box, players=4)


def test_o15_an_edited_action_tile_is_used_as_its_box_says(edited):
    table = Table("KWE.. ..... ..... ..... .....", box=edited('actions.hop = {effect = "remove", times = 5}'))
    table.play("draw", "remove a1", "remove b1", "remove c1", draws=["hop"])
    assert (table.cells("KWE"), table.turn) == (set(), 1)


def square(size, players):
    ends = [f"sides.small.{end} = {['dingo'] * size}" for end in ("left", "right", "top", "bottom")]
    return [
        f"sides.small.size = {size}",
        f"sides.small.players = {players}",
        'box.remove = ["sides.large"]',
        *ends,
    ]


ODD_BOXES = {
    "no action tiles or Wilds": ['box.remove = ["actions", "sides.large"]', "wild.copies = 0"],
    "as many animals as cells": [
        "wild.copies = 0",
        "species.devil.copies = 0",
        'box.remove = ["sides.large"]',
    ],
    "every effect five times": [f"actions.{name}.times = 5" for name in HOUSE.parts.actions],
    "more tokens than spots": [*square(3, [8]), "setup.tokens.8 = 8", "setup.starting_tiles = 0"],
    "points that cost": [
        "species.devil.points = [-1, -4, -9, -16, -25, -36]",
        "sides.small.all_different = -5",
    ],
}


@pytest.mark.parametrize("name", ODD_BOXES)
def test_an_odd_but_accepted_box_makes_a_sound_game(edited, name):
    conform(paddock.load("outback", edited(*ODD_BOXES[name])), [1], bots=[partial(paddock.bot, "normal")])


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["wild.copies = 0"], "sides.large: has 35 animal tiles in play, and needs 36"),
        (['species.emu.letter = "k"'], "kangaroo has this letter too"),
        (["species.emu.points = [1, 2]"], "needs points for 1 to 5 tiles"),
        (["sides.small.players = [2, 5]"], "5 players are listed more than once"),
        (["sides.small.players = [7]"], "no number of tokens for 7 players"),
        (['sides.small.left = ["dingo"]'], "needs 5 animals, not 1"),
        (['sides.small.without = ["emo"]'], "Did you mean 'emu'"),
        (['sides.small.without = ["dingo"]'], "played without dingo"),
        (['actions.hop.effect = "fly"'], "should be 'move', 'swap', 'remove', 'draw' or 'token'"),
        (['actions.emu = {title = "E", copies = 1, effect = "move", times = 1}'], "another kind of tile"),
        (["setup.starting_tiles = 6"], "only 5 tiles fit"),
        ([*square(3, [2]), "setup.starting_tiles = 3"], "only 2 tiles fit"),
    ],
)
def test_a_box_that_could_not_be_played_is_refused(edited, lines, message):
    with pytest.raises(paddock.BadInput, match=message):
        paddock.load("outback", edited(*lines))
