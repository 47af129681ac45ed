"""Short games, whose measures were worked out by hand."""

import pytest

from paddock.lab.run.matches import measures_of
from tests.dinoworld.table import LEVEL_1, LEVEL_2, LEVEL_3, Park, Table


def measured(table):
    assert table.state.is_over
    measures = measures_of(table.game)
    found = measures.measure(table.state, table.state.events, 0)
    assert set(found.figures) == set(measures.figures)
    return found


def test_two_parks_that_end_the_game_in_both_ways():
    closing = Park("R1x R1 . R2x R2 . R3x R3 / R1 R1 . R2 R2 . R3 R3", numbers={"G": 1})
    full = Park("G1 G1 G2 G2", full=True, numbers={"G": 1})
    table = Table(closing, full).roll(1)
    table.play("build gift-shop a9 0", "path f12 ns", dice=[3, 4])
    found = measured(table)
    assert (found.length, found.endings) == (1, ["out-of-room", "closed"])
    assert found.taken == [{"velociraptor", "gift-shop"}, {"gift-shop"}]
    assert {key: figure for key, figure in found.figures.items() if figure[0]} == {
        "breakouts": (3, 2),
        "copies.velociraptor": (3, 2),
        "copies.gift-shop": (3, 2),
    }
    assert found.figures["top-level-rounds"] == (0, 0)


def test_the_top_level_starts_in_the_round_after_the_last_box():
    # Every die is a 5, which takes a square for Security and one for a path. The fourth round finds no room.
    numbers = {**LEVEL_1, **LEVEL_2, **LEVEL_3, "Q": 5}
    table = Table(Park(". " * 12, full=True, numbers=numbers)).roll(5)
    while not table.state.is_over:
        table.play(min(table.legal()))
    found = measured(table)
    rolls = [len(roll["dice"]) for roll in table.heard("roll")]
    assert (rolls, found.length, found.endings) == ([1, 2, 3, 3], 4, ["out-of-room"])
    assert (found.figures["top-level"], found.figures["top-level-rounds"]) == ((1, 1), (2, 1))


@pytest.mark.parametrize(("rounds", "is_usual"), [(13, 0), (14, 1), (24, 1), (25, 0)])
def test_a_usual_game_has_14_to_24_rounds(rounds, is_usual):
    table = Table()
    table.state.round = rounds
    assert measured(table).figures["usual-length"] == (is_usual, 1)
