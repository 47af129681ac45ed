"""Rules W27 to W32: what buildings do."""

import pytest

from tests.dinoworld.table import LEVEL_1, Park, Table

# These start on f11, above the entrance.
CENTER = ". V1 V1 / es V1"
LOOKOUT = ". . . R1 R1 R1 R1 / es L1 L1"
CARNIVORE_LINES, HERBIVORE_LINES = (2, 3, 4, 5, 6, 7, 8), (9, 10, 11, 12)


def test_w27_each_use_crosses_a_square_until_none_is_left():
    table = Table(Park(CENTER, "f11")).roll(1).play("shift 1 up", "shift 2 up")
    assert (table.crosses(), table.verbs()) == ({"V1": 2}, {"shift", "take"})
    table.play("shift 3 up", "assign gift-shop")
    assert (table.crosses(), table.sheet()["boxes"]) == ({"V1": 3}, {"gift-shop": 4})


def test_w27_a_use_is_optional():
    assert Table(Park(CENTER, "f11")).roll(1).play("take 1").crosses() == {"V1": 0}


def test_w27_the_player_chooses_which_building_takes_the_cross():
    table = Table(Park("V2 V2 . V1 V1 / . V2 esw V1", "d11")).roll(1).play("shift 1 up")
    assert table.legal() == {"use d11", "use g11"}
    assert table.play("use g11").crosses() == {"V2": 0, "V1": 1}


def test_w27_damage_takes_a_use_away_with_no_effect():
    table = Table(Park(". V1x V1x R1x R1 R1 R1 / es V1", "f11")).security(3, 4, 2)
    assert (table.crosses()["V1"], table.verbs(), table.view()["work"]["assigning"]) == (3, {"assign"}, 2)


def test_w27_a_use_affects_only_its_player():
    table = Table(Park(CENTER, "f11"), Park(CENTER, "f11")).roll(1).play("shift 1 up")
    assert (table.legal("take"), table.legal("take", seat=1), table.view()["dice"]) == ({"2"}, {"1"}, [1])


@pytest.mark.parametrize(("piece", "verbs"), [("es", {"shift", "take"}), ("ns", {"assign"})])
def test_w28_a_public_building_is_usable_only_while_connected(piece, verbs):
    assert Table(Park(CENTER.replace("es", piece), "f11")).roll(3).verbs() == verbs


def test_w28_a_private_building_needs_no_path_and_is_usable_in_the_round_it_is_drawn():
    assert Table(Park(numbers={"D": 1})).roll(1).play("build depot a1 0").verbs() == {"path", "extra"}


def test_w28_a_lookout_guards_in_the_round_it_is_drawn_and_connected():
    table = Table(Park("R1 R1 R1 R1", numbers={"L": 2})).roll(2)
    assert table.play("build lookout g12 0", "path f12 es", dice=[3, 4]).verbs() == {"accept", "shift"}


def test_w28_a_public_depot_cannot_pay_for_the_path_that_connects_it(edited):
    park = Park("D2 D2 / . . nes D1 D1", "d11", numbers=LEVEL_1)
    table = Table(park, box=edited("buildings.depot.public = true")).roll(6).play("extra f11 sw")
    assert (table.crosses(), table.verbs()) == ({"D2": 0, "D1": 1}, {"path", "extra"})


@pytest.mark.parametrize(
    ("filled", "action", "lines"),
    [
        ((), "line top", [2]),
        ((), "line bottom", [12]),
        ((), "line none", []),
        ((2, 3, 12), "line top", [2, 3, 4, 12]),
        ((2, 3, 12), "line bottom", [2, 3, 11, 12]),
    ],
)
def test_w29_security_fills_the_next_line_from_an_end_and_is_crossed_at_once(filled, action, lines):
    table = Table(Park(numbers={"Q": 1}, lines=filled)).roll(1).play("build security a1 0", action)
    assert (table.sheet()["lines"], table.sheet()["items"][0]["crosses"]) == (lines, 1)


@pytest.mark.parametrize(
    ("filled", "offered"),
    [
        (CARNIVORE_LINES, {"bottom", "none"}),
        (HERBIVORE_LINES, {"top", "none"}),
        (CARNIVORE_LINES + HERBIVORE_LINES, set()),
    ],
)
def test_w29_an_end_never_runs_on_into_the_other_diets_lines(filled, offered):
    table = Table(Park(numbers={"Q": 1}, lines=filled)).roll(1).play("build security a1 0")
    assert table.legal("line") == offered


def test_w29_the_value_that_unlocks_security_fills_a_line_and_so_does_each_copy():
    table = Table(level=2).roll(3, 3).play("take 3 3", "assign security", "build security a1 0", "line top")
    assert table.play("build security b1 0", "line top").sheet()["lines"] == [2, 3]


def test_w29_a_line_is_filled_even_with_no_room_and_covers_this_rounds_roll():
    table = Table(Park("R1x R1 R1 R1", full=True, numbers={"Q": 4})).roll(4).play("line top", dice=[1, 1])
    assert (table.drawn(), table.crosses(), table.state.is_over) == ([], {"R1": 1}, True)


@pytest.mark.parametrize(
    ("dice", "shifts"), [((1, 6), {"1 up", "6 down"}), ((3, 3), {"3 up", "3 down"})], ids=["ends", "a double"]
)
def test_w30_a_shift_moves_one_die_by_one_within_its_faces(dice, shifts):
    assert Table(Park(CENTER, "f11"), level=2).roll(*dice).legal("shift") == shifts


def test_w30_a_shift_comes_before_the_grouping():
    table = Table(Park(CENTER, "f11"), level=2).roll(3, 3).play("shift 3 down")
    assert table.legal("take") == {"2 3", "5"}
    assert table.play("take 2 3").verbs() == {"pick"}


def test_w31_a_lookout_shifts_a_security_die_for_its_owner_alone():
    table = Table(Park(LOOKOUT, "f11"), Park(LOOKOUT, "f11")).security(6, 1)
    assert table.legal() == {"accept", "shift 6 down", "shift 1 up"}
    table.play("shift 1 up", "accept").play("accept", seat=1)
    assert (table.crosses(0), table.crosses(1)) == ({"R1": 0, "L1": 1}, {"R1": 1, "L1": 0})


def test_w31_a_shifted_total_does_its_own_damage_and_may_be_shifted_again():
    park = Park("C1 C1 C1 / . / " + LOOKOUT, "f9")
    table = Table(park).security(3, 4).play("shift 4 down")
    assert table.verbs() == {"accept", "shift"}
    assert table.play("accept").crosses() == {"C1": 1, "R1": 0, "L1": 1}


@pytest.mark.parametrize(
    ("park", "dice"),
    [
        (Park(LOOKOUT, "f11"), (4, 4)),
        (Park(LOOKOUT, "f11", lines=(2,)), (1, 1)),
        (Park(LOOKOUT.replace("R1", "R1x"), "f11"), (3, 4)),
        (Park(LOOKOUT.replace("es", "ns"), "f11"), (3, 4)),
        (Park(". V1 V1 . / es V1 . R1 R1 R1 R1", "f11"), (3, 4)),
    ],
    ids=["no such pen", "line filled", "escaped already", "not connected", "a Visitor Center"],
)
def test_w31_no_shift_is_offered_without_both_a_threat_and_a_lookout(park, dice):
    assert Table(park).security(*dice).view()["round"] == 2


def test_w32_a_depot_draws_any_piece_of_the_guide_before_or_after_the_dices():
    table = Table(Park("D1 D1", numbers=LEVEL_1)).roll(6)
    straights_and_bends, tees = {"ns", "ew", "ne", "es", "sw", "nw"}, {"nes", "esw", "nsw", "new"}
    assert table.legal("extra c1 ") == straights_and_bends | tees | {"nesw"}
    assert table.play("extra c1 ew", "path d1 nesw").verbs() == {"extra", "done"}
    table.play("extra e1 nes")
    assert (table.sheet()["paths"], table.crosses()) == ({"c1": "ew", "d1": "nesw", "e1": "nes"}, {"D1": 2})


def test_w32_an_extra_piece_does_not_stand_for_a_dies():
    table = Table(Park("D1x D1", numbers=LEVEL_1)).roll(6).play("extra c1 nesw")
    assert table.verbs() == {"path"}


def test_w32_an_extra_piece_needs_an_empty_square_and_lacking_one_costs_nothing():
    table = Table(Park("D1 D1 .", full=True, numbers=LEVEL_1), Park()).roll(6).play("path c1 nesw")
    assert (table.legal(), table.sheet()["out_of_room"], table.crosses()) == (set(), False, {"D1": 0})
