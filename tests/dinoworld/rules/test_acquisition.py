"""Rules W3 to W14: from the dice to pens and buildings."""

import pytest

from tests.dinoworld.table import LEVEL_1, LEVEL_2, Park, Table

LAKE = {"f5", "g5", "e6", "f6", "g6", "h6", "f7", "g7"}
SQUARES = {f"{column}{row}" for column in "abcdefghijkl" for row in range(1, 13)}
# At level 2, only the Depot's box is open.
ONE_OPEN = {"P": 1, "C": 3, "V": 4, "G": 6, "S": 8, "R": 9, "Q": 10}


def placements(table, building):
    """The squares of every legal way to place it."""
    game = table.game
    actions = [game.action_named(f"build {building} {rest}") for rest in table.legal(f"build {building}")]
    return sorted(" ".join(game.ground.names_of(game.built[action])) for action in actions)


def test_w3_a_pen_grows_across_edges_and_never_across_corners():
    table = Table(Park(numbers={"P": 1})).roll(1).play("pen b2")
    assert table.legal("pen") == {"b1", "a2", "c2", "b3"}
    assert "joined by their edges" in table.refusal("pen c3")


@pytest.mark.parametrize(("first", "beside"), [("l1", {"k1", "l2"}), ("a12", {"a11", "b12"})])
def test_w3_the_map_does_not_wrap_round(first, beside):
    assert Table(Park(numbers={"P": 1})).roll(1).play(f"pen {first}").legal("pen") == beside


def test_w4_pens_buildings_and_paths_go_on_any_empty_square_and_no_other():
    park = Park("C1 C1 C1 ns", numbers={"P": 1, "Q": 2})
    empty = SQUARES - LAKE - {"a1", "b1", "c1", "d1"}
    assert Table(park).roll(1).legal("pen") == empty
    table = Table(park).roll(2)
    assert set(placements(table, "security")) == empty
    table.play("build security a2 0", "line none")
    assert {rest.split()[0] for rest in table.legal("path")} == empty - {"a2"}


@pytest.mark.parametrize("square", ["f5", "a1"])
def test_w4_a_square_that_is_taken_says_so(square):
    assert "not empty" in Table(Park("ns", numbers={"P": 1})).roll(1).refusal(f"pen {square}")


@pytest.mark.parametrize("dice", [[4], [4, 2], [4, 2, 6]])
def test_w5_everyone_gets_the_same_roll_of_as_many_dice_as_the_level(dice):
    table = Table(Park(), Park(), level=len(dice)).roll(*dice)
    assert [table.view(seat)["dice"] for seat in (0, 1, None)] == [dice] * 3


@pytest.mark.parametrize(
    ("dice", "groupings"),
    [
        ((4, 3), {"3 4", "7"}),
        ((1, 2, 4), {"1 2 4", "3 4", "2 5", "1 6", "7"}),
        ((2, 2, 2), {"2 2 2", "2 4", "6"}),
        ((6, 6, 6), {"6 6 6", "6 12", "18"}),
    ],
)
def test_w6_every_die_goes_in_exactly_one_group(dice, groupings):
    assert Table(level=len(dice)).roll(*dice).legal("take") == groupings


def test_w6_a_sum_is_the_same_as_a_rolled_number():
    table = Table(Park(numbers={"G": 5}), level=2).roll(2, 3).play("take 5", "build gift-shop a1 0")
    assert table.drawn() == ["gift-shop a1 b1"]


def test_w7_a_box_is_open_if_it_is_blank_and_of_the_level_or_below():
    table = Table(Park(numbers={"P": 1, "R": 2}), level=2).roll(3, 4).play("take 7")
    lower, current = {"compsognathus", "visitor-center", "gift-shop"}, {"stegosaurus", "security", "depot"}
    assert table.legal("assign") == lower | current
    assert "already has the number 2" in table.refusal("assign velociraptor")
    assert "opens at park level 3" in table.refusal("assign hotel")


def test_w7_a_value_is_new_to_each_player_separately():
    table = Table(Park(numbers={"P": 1}), Park()).roll(1)
    assert (table.verbs(0), table.verbs(1)) == ({"pen"}, {"assign"})


def test_w8_a_grouping_may_have_more_new_values_than_there_are_open_boxes():
    only_the_hotel = LEVEL_1 | LEVEL_2 | {"B": 13, "T": 14, "L": 15, "S": 18}
    table = Table(Park(numbers=only_the_hotel), level=3)
    assert table.roll(5, 6, 1).legal("take") == {"1 5 6", "5 7", "6 6", "1 11", "12"}


def test_w8_equal_new_values_need_one_box():
    table = Table(Park(numbers=ONE_OPEN), level=2).roll(2, 2)
    table.play("take 2 2", "build depot a1 0", "build depot a2 0")
    assert table.drawn() == ["depot a1 b1", "depot a2 b2"]


def test_w8_with_no_open_box_a_known_value_may_be_passed_over():
    table = Table(Park(numbers=LEVEL_1 | LEVEL_2), level=2).roll(3, 4).play("take 7")
    assert (table.drawn(), table.verbs()) == ([], {"path"})


def test_w8_room_on_the_map_limits_neither_the_grouping_nor_the_box():
    table = Table(Park(". .", full=True, numbers={"P": 1, "C": 2}), level=2).roll(1, 2)
    assert table.legal("take") == {"1 2", "3"}
    assert "stegosaurus" in table.play("take 3").legal("assign")


def test_w9_a_new_value_must_be_written_down_and_stays_for_the_game():
    table = Table().roll(4)
    assert table.verbs() == {"assign"}
    table.play("assign gift-shop", "build gift-shop a1 0", "path c1 nes", dice=[5, 5, 4])
    assert (table.view()["round"], table.sheet()["boxes"]) == (2, {"gift-shop": 4})
    assert (table.verbs(), table.view()["work"]["drawing"]) == ({"build"}, "gift-shop")


@pytest.mark.parametrize(("first", "verbs"), [(1, {"pen"}), (4, {"build"})])
def test_w10_values_are_resolved_in_the_players_order_and_none_may_be_skipped(first, verbs):
    table = Table(Park(numbers=LEVEL_1), level=2).roll(1, 4).play("take 1 4")
    assert table.legal() == {"pick 1", "pick 4"}
    assert table.play(f"pick {first}").verbs() == verbs


def test_w10_equal_values_draw_a_copy_each():
    table = Table(level=3).roll(2, 2, 2).play("take 2 2 2", "assign gift-shop")
    table.play("build gift-shop a1 0", "build gift-shop a2 0", "build gift-shop a3 0")
    assert table.drawn() == ["gift-shop a1 b1", "gift-shop a2 b2", "gift-shop a3 b3"]
    assert (table.sheet()["boxes"], table.verbs()) == ({"gift-shop": 2}, {"path"})


def test_w11_a_new_value_with_no_open_box_gives_nothing_and_the_game_goes_on():
    table = Table(Park(numbers=LEVEL_1)).roll(6)
    assert (table.verbs(), table.drawn(), table.heard("no-box")[0]["value"]) == ({"path"}, [], 6)
    assert not table.play("path a1 nesw").state.is_over


def test_w11_a_known_value_is_still_drawn_beside_one_that_gives_nothing():
    table = Table(Park(numbers=LEVEL_1 | LEVEL_2), level=2).roll(5, 2).play("take 2 5", "pen a1 a2 a3")
    assert (table.drawn(), table.verbs()) == (["compsognathus a1 a2 a3"], {"path"})


@pytest.mark.parametrize("squares", ["a1 b1 c1 d1 e1", "b1 b2 a2 c2 b3", "a1 b1 a2 b2 a3"])
def test_w12_a_pen_covers_its_size_in_any_joined_shape(squares):
    table = Table(Park(numbers={"S": 1})).roll(1).play(f"pen {squares}")
    (pen,) = table.sheet()["items"]
    assert (set(pen["squares"]), table.verbs()) == (set(squares.split()), {"path"})


def test_w12_a_pen_never_merges_with_another():
    table = Table(Park("P1 P1 P1", numbers={"P": 1})).roll(1).play("pen a2")
    assert table.legal("pen") == {"b2", "a3"}
    assert [len(item["squares"]) for item in table.play("pen b2 c2").sheet()["items"]] == [3, 3]


def test_w13_a_building_goes_in_any_rotation():
    table = Table(Park(". . / . .", full=True, numbers={"V": 1})).roll(1)
    assert placements(table, "visitor-center") == ["a1 a2 b2", "a1 b1 a2", "a1 b1 b2", "b1 a2 b2"]


@pytest.mark.parametrize(
    ("place", "squares"),
    [
        ("b2 0", "b2 c2 d2 b3 d3"),
        ("b2 90", "b2 c2 c3 b4 c4"),
        ("b2 180", "b2 d2 b3 c3 d3"),
        ("b2 270", "b2 c2 b3 b4 c4"),
    ],
)
def test_w13_a_placement_is_named_by_its_first_square_and_its_clockwise_turn(place, squares):
    table = Table(Park(numbers={"H": 1})).roll(1).play(f"build hotel {place}")
    assert table.drawn() == [f"hotel {squares}"]


def test_w13_a_building_is_never_mirrored(edited):
    box = edited('buildings.hotel.shape = "##./.##"')
    table = Table(Park(". . . / . . .", full=True, numbers={"H": 1}), box=box).roll(1)
    assert placements(table, "hotel") == ["a1 b1 b2 c2"]


def test_w13_a_building_does_not_wrap_round_the_map():
    l1_and_a2 = Park("ew " * 11 + ". / .", full=True, numbers={"G": 1})
    assert Table(l1_and_a2).roll(1).sheet()["out_of_room"]


@pytest.mark.parametrize(("gap", "letter"), [(". . ew . .", "P"), (". ew / ew .", "G"), (". . . .", "V")])
def test_w14_an_item_that_fits_nowhere_is_not_drawn(gap, letter):
    table = Table(Park(gap, full=True, numbers={letter: 1})).roll(1)
    assert (table.drawn(), table.sheet()["out_of_room"], table.verbs()) == ([], True, {"path"})


def test_w14_the_number_stays_the_other_values_are_resolved_and_there_is_no_penalty():
    table = Table(Park(". . . .", full=True, numbers={"G": 2}), level=2).roll(1, 2)
    table.play("take 1 2", "pick 1", "assign stegosaurus", "build gift-shop a1 0")
    sheet = table.sheet()
    assert sheet["boxes"] == {"gift-shop": 2, "stegosaurus": 1}
    assert (table.drawn(), sheet["out_of_room"], sheet["score"]) == (["gift-shop a1 b1"], True, 0)


def test_w14_room_is_judged_when_an_items_turn_comes():
    park = Park(". . . ew . ew .", full=True, numbers={"P": 1, "G": 2})
    table = Table(park, level=2).roll(1, 2).play("take 1 2", "pick 2", "build gift-shop a1 0")
    assert [event["item"] for event in table.heard("no-room")] == ["protoceratops"]


def test_w14_an_item_that_fits_must_be_drawn_even_in_the_last_squares():
    assert Table(Park(". .", full=True, numbers={"G": 1})).roll(1).legal() == {"build gift-shop a1 0"}


def test_w39_a_pen_starts_only_where_it_can_be_finished():
    table = Table(Park(". . ew . . .", full=True, numbers={"P": 1})).roll(1)
    assert table.legal("pen") == {"d1", "e1", "f1"}
    assert "doesn't fit here" in table.refusal("pen a1")
