"""Rules O18 to O24, and the worked examples."""

from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from tests.outback.table import ONE_GAP, Table, points


def test_o18_a_total_is_the_sum_over_placed_tokens_and_nothing_else_counts():
    rows = "KKK.. EE... ..... ..... ....."
    assert Table(rows, "TT", [["row 1 right", "row 2 left"]]).state.scores() == [8 + 3, 0]


@pytest.mark.parametrize(
    ("tiles", "animal", "devil"), [(1, 0, 1), (2, 3, 4), (3, 8, 9), (4, 15, 16), (5, 24, 25), (6, 35, 36)]
)
def test_o19_a_species_scores_from_the_table_by_its_number_of_tiles(tiles, animal, devil):
    assert [points((letter * tiles).ljust(6, "."), under="E") for letter in "KWPDMT"] == [animal] * 5 + [
        devil
    ]


def test_o19_tiles_need_not_be_adjacent_and_species_add_up():
    assert points("DPDPD", under="K") == points("DDDPP", under="K") == 8 + 3


def test_o19_the_picture_on_a_spot_is_not_a_tile():
    assert (points("K....", under="K"), points(".....", under="T")) == (0, 0)


def test_o20_the_species_under_the_token_is_doubled_for_that_token_only():
    table = Table("KKKWW ..... ..... ..... .....", "...", [["row 1 left"], ["row 1 right"]])
    assert table.state.scores() == [8 * 2 + 3, 8 + 3 * 2, 0]


def test_o20_doubling_takes_two_tiles_or_one_devil():
    assert (points("KK...", under="K"), points("T....", under="T")) == (3 * 2, 1 * 2)


def test_o21_a_full_trail_with_no_species_repeated_earns_points_that_are_never_doubled():
    assert (points("KWEPD", under="K"), points("KWEPDM", under="K")) == (13, 20)


def test_o21_a_gap_or_a_repeat_earns_none():
    assert (points("KWEP.", under="K"), points("KWEPP", under="K"), points("KWETT", under="K")) == (0, 3, 4)


def test_o21_a_devil_is_a_species_and_adds_its_own_points():
    assert (points("KWEPT", under="K"), points("KWEPT", under="T")) == (13 + 1, 13 + 1 * 2)


def test_o22_a_wild_may_be_another_species_on_a_crossing_trail():
    table = Table("*PP.. D.... D.... ..... .....", claims=[["row 1 left"], ["column a top"]])
    assert table.state.scores() == [8, 8]


def test_o22_a_wild_is_only_one_species_on_a_trail():
    assert points("PP*DD", under="K") == 8 + 3


def test_o22_a_wild_may_be_the_devil_and_counts_for_doubling_and_all_different():
    assert points("*....", under="K") == 1
    assert points("K*...", under="K") == 3 * 2
    assert points("KWEPT*", under="K") == 20 + 1


def test_o23_each_wild_is_read_separately():
    assert points("KWE**", under="W") == 8 * 2
    assert points("KPD**", under="W") == 13 + 1


def test_o23_two_owners_each_have_their_own_reading():
    table = Table("KK*WW ..... ..... ..... .....", "...", [["row 1 left"], ["row 1 right"]])
    assert table.state.scores() == [8 * 2 + 3, 3 + 8 * 2, 0]


@pytest.mark.parametrize("under", "KT")
def test_o23_every_trail_scores_the_best_of_all_its_readings(under):
    def by_the_book(reading):
        herds = Counter(reading.replace(".", ""))
        worth = {animal: tiles**2 - (animal != "T") for animal, tiles in herds.items()}
        return sum(worth.values()) + worth.get(under, 0) + 13 * (len(herds) == 5)

    for trail in map("".join, combinations_with_replacement("KWEPT*.", 5)):
        readings = product(*("KWEPDT" if letter == "*" else letter for letter in trail))
        assert points(trail, under) == max(by_the_book("".join(reading)) for reading in readings), trail


def test_o24_the_highest_total_wins_once_the_game_is_over():
    table = Table(ONE_GAP, "D..", [["row 1 right"], ["row 2 left"]])
    assert table.state.winners() == []
    assert (table.play("play e5").state.scores(), table.state.winners()) == ([24, 48, 0], [1])


def test_o24_tied_players_share_the_win_whatever_tokens_and_tiles_they_have_left():
    state = Table(ONE_GAP, "D.T", [["row 1 right", "row 2 right"], [], ["row 3 left"]]).play("play e5").state
    assert (state.scores(), state.winners()) == ([48, 0, 48], [0, 2])


@pytest.mark.parametrize(
    ("trail", "under", "expected"),
    [
        ("KKKWW", "K", 19),
        ("KKKWW", "W", 14),
        ("KWWEE", "K", 6),
        ("TKKEP", "T", 5),
        ("KWEPT", "T", 15),
        ("KWEP*", "K", 14),
        ("KWEP.", "K", 0),
        ("KW**T", "K", 17),
        ("KKTT*", "K", 20),
        ("KKTT*", "T", 21),
        ("*****", "T", 50),
    ],
)
def test_worked_example_of_a_single_trail(trail, under, expected):
    assert points(trail, under) == expected


def check_position(rows, players, totals):
    """Each of `players` maps a player's claims to their points."""
    holds = "." * len(players)
    for claims in players:
        assert {spot: Table(rows, holds, [[spot]]).state.scores()[0] for spot in claims} == claims
    assert Table(rows, holds, players).state.scores() == totals


def test_worked_example_1_two_players():
    rows = """K K W * K
              P E D T W
              T W T E P
              D W E P D
              * W P D T"""
    ann = {"row 1 left": 30, "row 2 left": 14, "column b top": 8, "diagonal a1": 8}
    ben = {"row 4 right": 6, "column a bottom": 14, "diagonal a5": 18, "column e top": 14}
    check_position(rows, [ann, ben], [60, 52])


def test_worked_example_2_shared_trails():
    rows = """W W * E E
              K * D P T
              P D T K D
              E P * D K
              T K P W D"""
    ann = {"row 1 left": 11, "column c top": 17, "diagonal a5": 11}
    ben = {"row 1 right": 19, "row 2 left": 14, "diagonal e1": 11}
    cat = {"column c bottom": 14, "row 3 left": 4}
    check_position(rows, [ann, ben, cat], [39, 44, 18])


def test_worked_example_3_large_side():
    rows = """K W E P D M
              M M * M K M
              T E E K W D
              P D * T W K
              W P E D T *
              K P E W D T"""
    ann = {"row 1 left": 20, "column c top": 35, "diagonal a1": 18}
    ben = {"row 2 right": 24, "column c bottom": 35, "column e top": 7}
    cat = {"column f top": 9, "row 4 left": 21, "diagonal f1": 15}
    dan = {"row 5 right": 21, "column b top": 6, "diagonal f6": 18}
    check_position(rows, [ann, ben, cat, dan, {}], [73, 66, 45, 45, 0])
