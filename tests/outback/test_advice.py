"""Blunders whose cause is known, and action tiles as single decisions."""

import pytest

from paddock.bots.hints import Teacher
from tests.outback.table import Table

ROWS = [f"row {number} left" for number in range(2, 5)]


def teacher(table):
    return Teacher(table.state, 0, ["Ann", "Bo"], 0.2)


def mistake(table, *actions):
    return teacher(table).mistake(teacher(table).played(actions), 8)


def test_a_herd_left_unfinished_is_priced_and_named():
    table = Table("KKKK. WWWWW EEEEE PPPPP DDDD.", "WD", [["row 1 left"], [*ROWS, "column a top"]])
    table.play("draw", draws=["kangaroo"])
    assert mistake(table, "place e1") is None
    found = mistake(table, "place e5")
    assert (found.better.targets, found.causes) == (["e1"], ["trail row 1"])
    assert found.cost > 5 + 2 * found.error
    assert found.loss.startswith("Leaves your row 1 heading for")
    assert found.gain.startswith("Completes five Kangaroos")


def test_a_gift_to_a_rival_is_named():
    table = Table("KKK.. ..... ..W.. ..... .....", "WD", [[*ROWS, "row 5 left"], ["row 1 left"]])
    found = mistake(table.play("draw", draws=["kangaroo"]), "place e1")
    assert found.causes[0] == "trail row 1"
    assert found.loss.startswith("Leaves a rival's row 1 heading for")


@pytest.mark.parametrize(
    ("effect", "actions", "label"),
    [
        ("swap", ["swap a1", "swap c3"], "Swap the Kangaroo on a1 with the Wombat on c3"),
        ("move", ["move a1", "place e5"], "Move the Kangaroo on a1 to e5"),
    ],
)
def test_an_action_tile_is_one_decision(effect, actions, label):
    table = Table("KKKK. ..... ..W.. ..... K....", "WD", [["row 1 left"], []])
    tiles = table.game.tiles
    tile = next(n for n, action in tiles.actions.items() if (action.effect, action.times) == (effect, 1))
    table.play("draw", draws=[tiles.ids[tile]])
    assert {len(hint.move.targets) for hint in teacher(table).hints()} == {2}
    found = mistake(table, *actions)
    assert (found.played.label, found.played.actions, found.causes) == (label, actions, ["trail row 1"])
