"""Rules W22 to W26: damage, escapes and their cascade."""

from itertools import permutations

import pytest

from paddock.games.dinoworld.rules.breakouts import strike
from tests.dinoworld.table import LEVEL_1, Park, Table

ONE_OF_EACH = """
P1 P1 P1 . C1 C1 C1 . R1 R1 R1 R1
.
S1 S1 S1 S1 S1 . T1 T1 T1 T1 T1 T1
.
B1 B1 B1 B1
B1 B1 B1 B1
"""


@pytest.mark.parametrize("level", [1, 3])
def test_w22_two_fresh_dice_are_rolled_for_everyone_at_any_level(level):
    park = Park("R1 R1 R1 R1")
    table = Table(park, park, level=level).security(3, 4)
    assert table.view()["security_dice"] == [3, 4]
    assert table.crosses(0) == table.crosses(1) == {"R1": 1}


def test_w22_there_is_a_security_roll_in_every_round():
    table = Table(Park(numbers={"G": 6})).roll(6)
    table.play("build gift-shop a1 0", "path c1 nesw", dice=[1, 2, 6])
    table.play("build gift-shop a2 0", "path c2 nesw", dice=[3, 4])
    rolls = [(roll["round"], roll["dice"]) for roll in table.heard("security-roll")]
    assert rolls == [(1, [1, 2]), (2, [3, 4])]


@pytest.mark.parametrize(("total", "letter"), list(enumerate("RCRTCRTSBPP", 2)))
def test_w23_each_total_crosses_the_species_on_its_line(total, letter):
    crosses = Table(Park(ONE_OF_EACH)).security(total // 2, total - total // 2).crosses()
    assert {label: count for label, count in crosses.items() if count} == {f"{letter}1": 1}


def test_w23_every_pen_of_the_species_takes_a_cross_connected_or_not():
    assert Table(Park("C1 C1 C1 . . es C2 C2 C2", "a12")).security(1, 2).crosses() == {"C1": 1, "C2": 1}


@pytest.mark.parametrize(("dice", "crosses"), [((1, 2), 0), ((3, 3), 1)])
def test_w23_a_filled_line_does_no_damage_but_the_species_other_lines_do(dice, crosses):
    assert Table(Park("C1 C1 C1", lines=(2, 3))).security(*dice).crosses() == {"C1": crosses}


def test_w24_a_pen_at_its_limit_escapes_is_crossed_out_and_keeps_its_squares():
    table = Table(Park("R1x R1 R1 R1", numbers={"P": 1})).security(3, 4, 1)
    assert (table.crosses(), table.sheet()["breakouts"]) == ({"R1": 4}, 1)
    assert "not empty" in table.refusal("pen a1")


def test_w24_a_pen_below_its_limit_holds():
    table = Table(Park("C1x C1 C1")).security(3, 3)
    assert (table.crosses(), table.sheet()["breakouts"]) == ({"C1": 2}, 0)


def test_w24_an_escaped_pen_ignores_the_dice_and_its_neighbours():
    table = Table(Park("G1 G1 / R1x R1x R1x R1x / R2x R2 R2 R2")).security(3, 4)
    assert (table.crosses(), table.sheet()["breakouts"]) == ({"G1": 0, "R1": 4, "R2": 4}, 2)


def test_w25_an_escape_crosses_each_adjacent_item_once_and_none_at_a_corner():
    park = Park("C1 C1 C1 . G1 G1 / R1x R1 R1 R1 / H1 H1 H1 ns / H1 . H1")
    table = Table(park).security(3, 4)
    assert table.crosses() == {"C1": 1, "G1": 0, "R1": 4, "H1": 1}
    assert table.sheet()["paths"] == {"d3": "ns"}


def test_w25_filled_lines_do_not_stop_a_neighbours_damage():
    table = Table(Park("R1x R1 R1 R1 P1 P1 P1", lines=(11, 12))).security(3, 4)
    assert table.crosses()["P1"] == 1


def test_w25_a_building_takes_no_more_crosses_than_it_has_squares_and_passes_nothing_on():
    table = Table(Park("Q1x R1x R1 R1 R1 G1x G1 P1 P1 P1")).security(3, 4)
    assert (table.crosses(), table.sheet()["breakouts"]) == ({"Q1": 1, "R1": 4, "G1": 2, "P1": 0}, 1)


def test_w26_escapes_cascade_even_past_the_third_breakout():
    chain = "R1x R1 R1 R1 / P1x P1 P1 / P2x P2 P2 / P3x P3 P3 / C1 C1 C1"
    table = Table(Park(chain)).security(3, 4)
    assert table.crosses() == {"R1": 4, "P1": 3, "P2": 3, "P3": 3, "C1": 1}
    assert table.sheet()["breakouts"] == 4
    assert [escape["squares"][0] for escape in table.heard("escape")] == ["a1", "a2", "a3", "a4"]


def test_w26_a_cross_from_the_dice_and_one_from_a_neighbour_add_up():
    assert Table(Park("R1 R1 R1 R1 / R2x R2 R2 R2")).security(3, 4).sheet()["breakouts"] == 2


def test_w26_the_order_of_the_pens_does_not_matter():
    park = Park("R1x R1 R1 R1 / R2x R2 R2 R2 C1x / R3 R3 R3 R3 C1 / V1 V1 . . C1 / V1", numbers=LEVEL_1)
    parts, results = Table().game.parts, set()
    for pens in permutations(["R1", "R2", "R3"]):
        sheet, labels = park.draw(parts)
        strike(sheet, [labels.index(pen) for pen in pens])
        results.add((sheet.breakouts, *sheet.crosses))
    assert results == {(4, 4, 4, 3, 4, 1)}
