"""The policies of the balance benchmark do what their names say."""

from collections import Counter

import pytest

import paddock
from benchmarks import outback_policies as policies
from tests.outback.table import SPARSE, Table

THREE_KANGAROOS = "KKK.. ..W.. ....E .P... ....."
NEARLY_FULL = "KWEPD WEPDK EPDKW PDKW. ....."
THREE_CLAIMS = ["row 2 left", "row 3 left", "row 4 left"]


def choice(table, bot):
    return table.state.name(0, bot.choose(table.state, 0))


@pytest.mark.parametrize(
    ("rows", "claimed", "claimers"),
    [
        (SPARSE, 0, {"ClaimsAtOnce", "SavesAllButOne"}),
        (SPARSE, 1, {"ClaimsAtOnce"}),
        (SPARSE, 3, {"ClaimsAtOnce"}),
        (THREE_KANGAROOS, 1, {"ClaimsAtOnce", "SavesAllButOne", "Greedy"}),
        (NEARLY_FULL, 1, {"ClaimsAtOnce", "SavesAllButOne", "SavesAll", "Greedy"}),
    ],
)
def test_each_policy_claims_in_its_own_time(rows, claimed, claimers):
    table = Table(rows, claims=[THREE_CLAIMS[:claimed]])
    tried = (policies.ClaimsAtOnce, policies.SavesAllButOne, policies.SavesAll, policies.Greedy)
    assert {policy.__name__ for policy in tried if choice(table, policy(1)).startswith("claim")} == claimers


def test_random_picks_among_the_kinds_of_turn():
    table, bot = Table(holds="K."), policies.Random(1)
    kinds = Counter(choice(table, bot).split()[0] for _ in range(300))
    assert all(70 < kinds[kind] < 130 for kind in ("claim", "play", "draw"))


def test_greedy_counts_the_points_of_both_sides():
    table = Table("K.... K.... ..... ..... .....", "K.", [["row 1 left"], ["column b bottom", "row 2 left"]])
    table.state.put(21, table.state.cells[0])
    table.state.tokens[0] = 0
    assert {choice(table, policies.Greedy(seed)) for seed in range(30)} == {"play c1", "play d1", "play e1"}


def test_a_bot_that_ignores_all_different_does_not_finish_such_a_trail():
    table = Table("KWEP. DD... ..... ..... .....", "D.", [["row 1 left", "row 2 left"]])
    table.play("draw", draws=["dingo"])
    assert choice(table, paddock.bot("normal", 1)) == "place e1"
    assert choice(table, policies.IgnoresAllDifferent(1)) != "place e1"
