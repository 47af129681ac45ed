"""Worked examples that cross several rules. The first two are the rulebook's."""

import pytest

from tests.dinoworld.table import SHEETS, Park, Table

CASCADE = """
R1x P1x P1 G1 G1 . . . . . R2 R2
R1  P1  C1 .  .  . . . . . R2 R2
R1  C1  C1
R1
"""
TEES_AND_BENDS = {"nes", "esw", "nsw", "new", "ne", "es", "sw", "nw"}


@pytest.mark.parametrize(
    ("actions", "drawn"),
    [
        (
            ["take 3 4", "pick 4", "build gift-shop a1 0", "pen a2 b2 c2"],
            ["gift-shop a1 b1", "protoceratops a2 b2 c2"],
        ),
        (["take 7", "assign velociraptor", "pen a1 b1 c1 d1"], ["velociraptor a1 b1 c1 d1"]),
    ],
    ids=["apart", "added"],
)
def test_example_1_a_4_and_a_3_give_two_items_or_one_and_the_same_paths(actions, drawn):
    table = Table(Park(numbers={"G": 4, "P": 3}), level=2).roll(4, 3).play(*actions)
    assert (table.drawn(), table.legal("path l1 ")) == (drawn, TEES_AND_BENDS)


@pytest.mark.parametrize(("tee", "verbs"), [("nsw", {"shift", "take"}), ("nes", {"assign"})])
def test_example_2_a_tee_connects_the_visitor_center_only_if_it_points_at_it(tee, verbs):
    table = Table(Park("ns", "f12")).roll(4).play("assign visitor-center", "build visitor-center d10 270")
    assert table.drawn() == ["visitor-center d10 d11 e11"]
    assert table.state.sheets[0].usable("shift-acquisition") == []
    assert table.play(f"path f11 {tee}").verbs() == verbs


@pytest.mark.parametrize(("first", "other"), [(2, 5), (5, 2)])
def test_example_3_with_one_open_box_the_first_new_value_gets_it_and_the_other_nothing(first, other):
    numbers = {"P": 1, "C": 3, "V": 4, "G": 6, "S": 8, "R": 9, "Q": 10}
    table = Table(Park(numbers=numbers), level=2).roll(2, 5)
    table.play("take 2 5", f"pick {first}", "build depot a1 0")
    assert (table.sheet()["boxes"]["depot"], table.heard("no-box")[0]["value"]) == (first, other)


@pytest.mark.parametrize("grouping", ["2 5", "7"])
def test_example_3_with_no_open_box_both_groupings_are_legal_and_draw_nothing(grouping):
    numbers = {"P": 1, "C": 3, "V": 4, "G": 6, "S": 8, "R": 9, "Q": 10, "D": 11}
    table = Table(Park(numbers=numbers), level=2).roll(2, 5).play(f"take {grouping}")
    assert (table.drawn(), table.verbs()) == ([], {"path"})


def test_example_4_two_shifts_change_the_values_but_not_the_paths():
    table = Table(Park(". V1 V1 / es V1", "f11"), level=2).roll(6, 3)
    assert table.legal("shift") == {"6 down", "3 down", "3 up"}
    assert table.play("shift 3 up", "shift 4 up").legal("take") == {"5 6", "11"}
    table.play("take 11", "assign gift-shop", "build gift-shop a1 0")
    assert table.legal("path l1 ") == {"nesw", "ne", "es", "sw", "nw"}


def test_example_5_a_velociraptor_frees_a_protoceratops():
    table = Table(Park(CASCADE)).security(3, 4)
    assert table.crosses() == {"R1": 4, "P1": 3, "R2": 1, "C1": 2, "G1": 1}
    assert [escape["item"] for escape in table.heard("escape")] == ["velociraptor", "protoceratops"]
    assert (table.state.scores(), table.state.is_over) == ([-6], False)


def test_example_5_one_more_cross_would_have_ended_the_game():
    table = Table(Park(CASCADE.replace("C1", "C1x", 1))).security(3, 4)
    assert (table.sheet()["breakouts"], table.state.is_over) == (3, True)


@pytest.mark.parametrize(("end", "total"), [("top", 4), ("bottom", 11)])
def test_example_6_after_lines_2_3_and_12_security_offers_4_or_11(end, total):
    table = Table(Park(numbers={"Q": 1}, lines=(2, 3, 12))).roll(1).play("build security a1 0", f"line {end}")
    assert set(table.sheet()["lines"]) == {2, 3, 12, total}


@pytest.mark.parametrize(("shift", "hit"), [("6 down", {"C1": 1}), ("1 up", {})])
def test_example_6_a_lookout_makes_the_7_a_6_or_a_harmless_8(shift, hit):
    park = Park(CASCADE + ".\n" * 7 + ". . . . . es L1 L1", lines=(2, 3, 12))
    table = Table(park).security(6, 1).play(f"shift {shift}", "accept")
    assert table.crosses() == {"R1": 1, "P1": 1, "R2": 0, "C1": 0, "G1": 0, "L1": 1} | hit


def test_example_7_a_player_may_choose_a_pen_that_does_not_fit_and_end_the_game():
    table = Table(Park(". . . . .", full=True, numbers={"T": 9}), level=2).roll(4, 5)
    table.play("take 9", "path a1 nes", "path b1 nes", dice=[1, 2])
    assert (table.drawn(), table.view()["security_dice"], table.state.is_over) == ([], [1, 2], True)


@pytest.mark.parametrize(
    ("name", "map_name", "points", "breakouts"), [("full-park", "A", 159, 1), ("closed-park", "B", 9, 4)]
)
def test_a_worked_sheet_scores_the_same_in_play_as_typed(name, map_name, points, breakouts):
    grid = (SHEETS / f"{name}.txt").read_text(encoding="utf-8").split("\n", 2)[2]
    sheet = Table(Park(grid), map=map_name).sheet()
    assert (sheet["score"], sheet["breakouts"]) == (points, breakouts)
