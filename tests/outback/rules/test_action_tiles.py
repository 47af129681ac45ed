"""Rules O13 to O16."""

import pytest

from paddock.engine.chance import ScriptMismatch
from tests.outback.table import Table

BARE = "." * 25


def test_o13_hop_moves_any_tile_to_any_other_empty_cell():
    table = Table("K.... ..W.. ....* ..... .....").play("draw", draws=["hop"])
    assert table.legal() == {"move a1", "move c2", "move e3"}
    assert table.play("move c2").legal() == {f"place {cell}" for cell in table.cells(".") - {"c2"}}
    assert table.play("place a5").rows == "K.... ..... ....* ..... W...."


def test_o13_swap_exchanges_two_tiles_with_different_letters():
    table = Table("KK... ..W.. ....* ..... .....").play("draw", draws=["swap"])
    assert table.legal() == {"swap a1", "swap b1", "swap c2", "swap e3"}
    assert table.play("swap a1").legal() == {"swap c2", "swap e3"}
    assert table.play("swap e3").rows == "*K... ..W.. ....K ..... ....."


def test_o13_run_away_returns_any_tile_to_the_bag():
    table = Table("K.... ..W.. ..... ..... .....", bag=["run-away"]).play("draw", draws=["run-away"])
    assert table.legal() == {"remove a1", "remove c2"}
    assert (table.play("remove c2").rows, table.bag) == ("K.... ..... ..... ..... .....", {"wombat": 1})


def test_o13_stampede_takes_a_random_animal_ignoring_action_tiles():
    with pytest.raises(ScriptMismatch) as dry:
        Table(bag=["stampede", "hop", "wild", *["dingo"] * 3]).play("draw", draws=["stampede"])
    assert dry.value.odds == {"dingo": 0.75, "wild": 0.25}


def test_o13_stampedes_animal_cannot_be_kept():
    table = Table(holds="..").play("draw", draws=["stampede", "wild"])
    assert table.legal() == {f"place {cell}" for cell in table.cells(".")}


def test_o13_new_trail_moves_one_of_my_tokens_to_any_spot_that_i_could_claim():
    table = Table(holds="...", claims=[["row 1 left", "row 2 left"], ["row 3 left"]])
    assert table.play("draw", draws=["new-trail"]).legal() == {"lift row 1 left", "lift row 2 left"}
    barred = Table(holds="...").legal() - {"draw"} - table.play("lift row 1 left").legal()
    assert barred == {"claim row 2 left", "claim row 2 right", "claim row 3 left"}
    table.play("claim row 1 right")
    assert table.view()["claims"] == {"row 1 right": 0, "row 2 left": 0, "row 3 left": 1}
    assert table.view()["seats"][0]["tokens"] == 1


def test_o13_new_trail_allows_the_old_spot_and_keeps_to_one_owner_with_two_players():
    mine = ["row 1 left", "row 2 left", "row 3 left", "row 4 left"]
    table = Table(claims=[mine, ["row 5 left"]]).play("draw", "lift row 1 left", draws=["new-trail"])
    assert {spot for spot in table.legal("claim") if "row" in spot} == {"row 1 left", "row 1 right"}


@pytest.mark.parametrize(
    ("draws", "actions"),
    [
        (["hop"], ["move a1", "place e5"]),
        (["swap"], ["swap a1", "swap c2"]),
        (["run-away"], ["remove a1"]),
        (["stampede", "wild", "wild"], ["place d5", "place e5"]),
        (["new-trail"], ["lift row 1 left", "claim row 1 left"]),
    ],
)
def test_o13_an_action_tile_is_performed_then_leaves_the_game_and_ends_the_turn(draws, actions):
    table = Table(claims=[["row 1 left"]]).play("draw", *actions, draws=draws)
    assert (table.view()["spent"], table.holds, table.turn) == (draws[:1], "..", 1)
    assert table.bag[draws[0]] == Table().bag[draws[0]] - 1


def test_o13_an_action_is_performed_even_if_it_harms_the_player():
    table = Table("KK... ..... ..... ..... .....", claims=[["row 1 left"]]).play("draw", draws=["run-away"])
    assert table.legal() == {"remove a1", "remove b1"}


@pytest.mark.parametrize(
    ("tile", "rows"), [("hop", BARE), ("run-away", BARE), ("swap", "KKK" + BARE[3:]), ("new-trail", BARE)]
)
def test_o14_an_impossible_action_tile_leaves_the_game_and_the_player_draws_again(tile, rows):
    table = Table(rows, claims=[[], ["row 1 left"]]).play("draw", draws=[tile, "dingo"])
    assert (table.view()["spent"], table.turn, table.verbs) == ([tile], 0, {"place", "keep"})


def test_o14_the_next_tile_may_be_an_action_too():
    table = Table(bag=["stampede", "new-trail", "hop"]).play("draw", draws=["stampede", "new-trail", "hop"])
    assert [event["possible"] for event in table.heard()] == [False, False, True]
    assert table.verbs == {"move"}


def test_o14_the_turn_ends_if_the_bag_is_then_empty():
    assert Table(holds="KK", bag=["stampede"]).play("draw", draws=["stampede"]).turn == 1


def test_o15_each_use_is_completed_before_the_next():
    table = Table(BARE).play("draw", draws=["stampede", "dingo"])
    table.play("place a1", draws=["devil"]).play("place b1")
    assert (table.rows, table.turn) == ("DT... ..... ..... ..... .....", 1)


def test_o15_an_effect_stops_early_when_it_is_impossible():
    table = Table(bag=["stampede", "dingo", "hop"]).play("draw", "place e5", draws=["stampede", "dingo"])
    assert (table.turn, table.bag) == (1, {"hop": 1})


def test_o15_an_effect_stops_early_when_the_board_is_full():
    table = Table("KKKKK WWWWW EEEEE PPPPP DDDD.", bag=["stampede", "dingo", "wild"])
    assert table.play("draw", "place e5", draws=["stampede", "dingo"]).bag == {"wild": 1}


@pytest.mark.parametrize(("tile", "verb"), [("hop", "move"), ("swap", "swap"), ("run-away", "remove")])
def test_o16_no_tile_is_protected_not_even_on_a_rivals_full_trail(tile, verb):
    table = Table("KKK*T ..... ..... ..... .....", claims=[[], ["row 1 left"]]).play("draw", draws=[tile])
    assert table.legal(verb) == {"a1", "b1", "c1", "d1", "e1"}


@pytest.mark.parametrize(
    "draws",
    [["hop"], ["swap"], ["run-away"], ["stampede", "wild", "wild"], ["new-trail"]],
    ids=lambda d: d[0],
)
def test_o16_actions_leave_hold_tiles_and_rivals_tokens_alone_and_only_new_trail_moves_mine(draws):
    table = Table(holds="KT", claims=[["row 1 left"], ["row 2 left"]]).play("draw", draws=draws[:2])
    later = draws[2:]
    while table.turn == 0:
        table.play(min(table.legal()), draws=later)
        later = []
    mine = "column a bottom" if draws == ["new-trail"] else "row 1 left"
    assert (table.holds, table.view()["claims"]) == ("KT", {mine: 0, "row 2 left": 1})
