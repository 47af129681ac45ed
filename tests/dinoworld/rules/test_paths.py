"""Rules W16 to W21: path pieces, links and connections."""

from itertools import permutations

import pytest

from tests.dinoworld.table import LEVEL_1, LEVEL_2, Park, Table, score

STRAIGHTS, BENDS, TEES = {"ns", "ew"}, {"ne", "es", "sw", "nw"}, {"nes", "esw", "nsw", "new"}
# No roll of up to two dice gives an item, so a round is only its paths.
IDLE = {letter: number + 20 for letter, number in (LEVEL_1 | LEVEL_2).items()}


@pytest.mark.parametrize(
    ("die", "pieces"), [(1, STRAIGHTS), (2, BENDS), (3, BENDS), (4, TEES), (5, TEES), (6, {"nesw"})]
)
def test_w16_each_face_has_its_piece_in_the_guide(die, pieces):
    assert Table(Park(numbers=IDLE)).roll(die).legal("path a1 ") == pieces


@pytest.mark.parametrize(("first", "left"), [("ns", {"nesw"}), ("nesw", STRAIGHTS)])
def test_w16_there_is_a_piece_for_each_die_as_rolled_in_any_order(first, left):
    table = Table(Park(numbers=IDLE), level=2).roll(1, 6).play("take 7")
    assert table.legal("path a1 ") == STRAIGHTS | {"nesw"}
    assert table.play(f"path l12 {first}").legal("path a1 ") == left
    assert "must draw a path for each die" in table.refusal("done")


def test_w16_two_dice_with_one_shape_draw_it_twice():
    table = Table(Park(numbers=IDLE), level=2).roll(2, 3).play("take 5", "path a1 ne")
    assert table.legal("path b1 ") == BENDS
    assert table.play("path b1 sw").view()["round"] == 2


@pytest.mark.parametrize("square", ["f4", "l1", "b1", "f12"])
def test_w17_exits_may_face_the_lake_the_border_or_a_piece_that_does_not_match(square):
    assert Table(Park("ns", numbers=IDLE)).roll(4).legal(f"path {square} ") == TEES


def test_w18_with_no_square_for_a_piece_the_player_is_out_of_room():
    table = Table(Park(".", full=True, numbers=IDLE), level=2).roll(1, 1).play("take 2", "path a1 ns")
    assert (table.sheet()["out_of_room"], table.state.is_over) == (True, True)


def test_w18_filling_the_last_square_is_not_yet_a_lack_of_room():
    table = Table(Park(".", full=True, numbers=IDLE), Park(numbers=IDLE)).roll(1).play("path a1 ns")
    table.play("path a1 ns", seat=1)
    assert (table.view()["round"], table.view()["sheets"][0]["out_of_room"]) == (2, False)


@pytest.mark.parametrize(
    ("diagram", "points"),
    [
        ("G1 G1 / ns . / ns .", 3),
        ("G1 G1 / ns . / ne .", 0),
        ("G1 G1 / ne . / ns .", 0),
        ("G1 G1 / ns . / es .", 0),
        (". G1 G1 / es nw . / ns . .", 3),
        (". G1 G1 / . nesw . / nesw . .", 0),
    ],
    ids=["linked", "no exit at the gate", "no exit back", "no exit on", "round bends", "corner to corner"],
)
def test_w19_a_link_starts_at_the_entrance_and_needs_an_exit_on_both_sides(diagram, points):
    assert score(diagram, "f10") == points


@pytest.mark.parametrize(("piece", "points"), [("ew", 3), ("es", 0)])
def test_w19_map_b_is_entered_from_the_west(piece, points):
    assert score(f"{piece} G1 G1", "a3", map="B") == points


def test_w19_a_link_does_not_wrap_round_the_map():
    assert score("G1 G1 / " + ". " * 11 + "G2 / ew " + ". " * 10 + "G2", "a1", map="B") == 0
    assert score("ew " * 12 + "/ G1 G1", "a3", map="B") == 0


@pytest.mark.parametrize("order", list(permutations(["f12", "f11", "f10"])), ids="-".join)
def test_w19_pieces_link_whatever_order_they_are_drawn_in(order):
    table, scores = (
        Table(Park("G1 G1", "f9", numbers=IDLE | {"B": 41, "T": 42, "L": 43, "H": 44}), level=3),
        [],
    )
    table.roll(1, 1, 1).play("take 3")
    for square in order:
        scores.append(table.play(f"path {square} ns").sheet()["score"])
    assert scores == [0, 0, 3]


@pytest.mark.parametrize(("piece", "points"), [("es", 4), ("ns", 0)])
def test_w20_an_item_is_connected_when_a_linked_exit_points_at_it(piece, points):
    assert score(f"{piece} P1 P1 P1", "f12") == points


@pytest.mark.parametrize("diagram", ["es P1 P1 P1 G1 G1", "es P1 P1 P1 ew G1 G1"])
def test_w21_an_item_passes_no_link_on(diagram):
    assert score(diagram, "f12") == 4


def test_w21_an_item_may_block_the_entrance_and_is_not_connected():
    table = Table(Park("nesw", "f11", numbers={"G": 1})).roll(1).play("build gift-shop f12 0")
    assert (table.drawn(), table.sheet()["score"]) == (["gift-shop f12 g12"], 0)
