"""Rules O1 to O6."""

from collections import Counter
from itertools import combinations

import pytest

import paddock
from paddock.engine.chance import Scripted, ScriptMismatch
from tests.outback.table import Table

SMALL = dict.fromkeys(["kangaroo", "wombat", "echidna", "platypus", "dingo", "devil", "wild"], 5)
ACTION_TILES = {"hop": 4, "swap": 5, "run-away": 4, "stampede": 3, "new-trail": 2}
START = ["b1 d2 a3 c4", "kangaroo", "kangaroo", "wild", "devil"]


def load(players):
    return paddock.load("outback", "house-1", players=players)


def set_up(players, *outcomes):
    state = load(players).blank(Scripted(outcomes))
    state.begin()
    return state


def odds_after(players, *outcomes):
    with pytest.raises(ScriptMismatch) as dry:
        set_up(players, *outcomes)
    return dry.value.odds


def shares(copies):
    return pytest.approx({tile: count / sum(copies.values()) for tile, count in copies.items()})


@pytest.mark.parametrize(("players", "size"), [(2, 5), (3, 5), (4, 5), (5, 6), (6, 6)])
def test_o1_the_player_count_selects_the_side_and_its_tiles(players, size):
    table = Table("." * size**2, "." * players)
    assert len(load(players).new(1).view()["cells"]) == size**2
    assert table.bag == SMALL | ACTION_TILES | ({"emu": 5} if size == 6 else {})


@pytest.mark.parametrize(("players", "columns"), [(2, "abcde"), (5, "abcdef")])
def test_o1_rows_columns_and_the_two_long_diagonals_have_a_spot_at_each_end(players, columns):
    size, last = len(columns), columns[-1]
    assert Table("." * size**2, "." * players).legal("claim") == {
        *(f"row {row + 1} {end}" for row in range(size) for end in ("left", "right")),
        *(f"column {column} {end}" for column in columns for end in ("top", "bottom")),
        *(f"diagonal {corner}" for corner in ("a1", f"{last}1", f"a{size}", f"{last}{size}")),
    }


@pytest.mark.parametrize(("players", "tokens"), [(2, 4), (3, 3), (4, 3), (5, 3), (6, 3)])
def test_o2_each_player_has_three_tokens_or_four_with_two_players(players, tokens):
    assert [seat["tokens"] for seat in load(players).new(1).view()["seats"]] == [tokens] * players


@pytest.mark.parametrize(("players", "sets"), [(2, 82), (5, 982)])
def test_o3_every_set_of_four_cells_that_share_no_line_is_equally_likely(players, sets):
    odds = odds_after(players)
    assert list(odds.values()) == pytest.approx([1 / sets] * sets)
    for cells in map(str.split, odds):
        assert len(cells) == 4
        for one, other in combinations(cells, 2):
            across, down = (abs(ord(one[at]) - ord(other[at])) for at in (0, 1))
            assert 0 != across != down != 0


def test_o3_the_starting_tiles_are_random_animal_tiles():
    assert odds_after(2, *START[:3]) == shares(SMALL | {"kangaroo": 3})
    cells = set_up(2, *START, "dingo", "dingo").view()["cells"]
    placed = {cell: tile for cell, tile in cells.items() if tile}
    assert placed == {"b1": "kangaroo", "d2": "kangaroo", "a3": "wild", "c4": "devil"}


def test_o4_each_player_gets_a_random_animal_tile_to_hold():
    assert odds_after(2, *START) == shares(SMALL | {"kangaroo": 3, "wild": 4, "devil": 4})
    state = set_up(2, *START, "dingo", "wild")
    assert [state.view(seat)["seats"][seat]["hold"] for seat in (0, 1)] == ["dingo", "wild"]


def test_o4_every_other_tile_is_in_the_bag_and_as_likely_to_be_drawn():
    state = set_up(2, *START, "dingo", "wild")
    assert state.view()["bag"] == 35 + 18 - 4 - 2
    with pytest.raises(ScriptMismatch) as dry:
        state.apply(0, state.parse(0, "draw"))
    assert dry.value.odds == shares(Counter(SMALL | ACTION_TILES) - Counter([*START[1:], "dingo", "wild"]))


def test_o5_seat_0_starts_and_turns_follow_seat_order():
    assert {load(3).new(seed).to_act()[0] for seed in range(10)} == {0}
    table = Table(holds="...")
    assert [table.play(f"claim row {row} left").turn for row in (1, 2, 3, 4)] == [1, 2, 0, 1]


def test_o5_the_new_table_page_is_given_the_kangaroo_question():
    assert "kangaroo" in load(2).title.start_question


def test_o6_others_see_who_has_a_hold_tile_but_not_its_face():
    table = Table(holds="K.T")
    seen = [[seat["hold"] for seat in table.view(viewer)["seats"]] for viewer in (0, 1, 2, None)]
    assert seen == [["kangaroo", None, "?"], ["?", None, "?"], ["?", None, "devil"], ["?", None, "?"]]


def test_o6_a_drawn_animal_is_secret_until_it_is_placed():
    table = Table().play("draw", draws=["devil"])
    assert [table.view(viewer)["seats"][0]["drawn"] for viewer in (0, 1, None)] == ["devil", "?", "?"]
    assert table.heard(1) == table.heard() == [{"kind": "draw", "seat": 0}]
    assert table.play("place e5").heard(1)[-1]["tile"] == "devil"


@pytest.mark.parametrize("viewer", [1, None])
def test_o6_nothing_tells_of_a_kept_tile_or_of_what_is_left_in_the_bag(viewer):
    one, other = (Table().play("draw", "keep", draws=[tile]) for tile in ("devil", "wild"))
    assert (one.view(viewer), one.heard(viewer)) == (other.view(viewer), other.heard(viewer))


def test_o6_action_tiles_returned_tiles_and_the_size_of_the_bag_are_public():
    table = Table(bag=["run-away", "wild"]).play("draw", "remove a1", draws=["run-away"])
    assert [event["tile"] for event in table.heard()] == ["run-away", "kangaroo"]
    assert (table.view()["spent"], table.view()["bag"]) == (["run-away"], 2)
