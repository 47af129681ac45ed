"""Rules O7 to O12, and the end of the game."""

import pytest

import paddock
from tests.outback.table import ONE_GAP, Table

FOUR_CLAIMS = ["row 1 left", "row 2 left", "row 3 left", "row 4 left"]


def test_o7_a_turn_is_a_claim_the_hold_tile_or_a_draw():
    assert Table(holds="K.").verbs == {"claim", "play", "draw"}


@pytest.mark.parametrize(
    ("actions", "draws"), [(["claim row 1 left"], []), (["play e5"], []), (["draw", "place e5"], ["wild"])]
)
def test_o7_a_turn_is_only_one_of_the_three(actions, draws):
    assert Table(holds="K.").play(*actions, draws=draws).turn == 1


def test_o7_drawing_needs_a_tile_in_the_bag():
    assert "The bag is empty" in Table(holds="K.", bag=[]).refusal("draw")


def test_o8_a_player_who_can_do_nothing_must_pass():
    table = Table(holds=".K", claims=[FOUR_CLAIMS], bag=[])
    assert table.legal() == {"pass"}
    assert table.play("pass").turn == 1


@pytest.mark.parametrize(
    ("holds", "claims", "bag", "verb"),
    [
        ("K.", FOUR_CLAIMS, [], "play"),
        ("..", FOUR_CLAIMS[1:], [], "claim"),
        ("..", FOUR_CLAIMS, ["hop"], "draw"),
    ],
)
def test_o8_nobody_else_may_pass(holds, claims, bag, verb):
    assert Table(holds=holds, claims=[claims], bag=bag).verbs == {verb}


def test_o9_a_claim_puts_an_unused_token_on_a_free_spot():
    table = Table(holds="...").play("claim column c top")
    assert table.view()["claims"] == {"column c top": 0}
    assert [seat["tokens"] for seat in table.view()["seats"]] == [2, 3, 3]
    assert "This spot is taken" in table.refusal("claim column c top")


def test_o9_a_claim_needs_an_unused_token():
    assert "no tokens left" in Table(claims=[FOUR_CLAIMS]).refusal("claim row 5 left")


@pytest.mark.parametrize(
    ("near", "far"),
    [
        ("row 2 left", "row 2 right"),
        ("column d bottom", "column d top"),
        ("diagonal a1", "diagonal e5"),
        ("diagonal a5", "diagonal e1"),
    ],
)
def test_o9_nobody_may_own_both_ends_of_a_trail(near, far):
    table = Table(holds="...", claims=[[near]])
    assert Table(holds="...").legal("claim") - table.legal("claim") == {near, far}
    assert "You already own the other end" in table.refusal(f"claim {far}")


def test_o9_a_trail_may_be_claimed_empty_part_filled_or_full():
    assert Table("..... KW... KWEPD ..... .....").legal("claim") >= {"row 1 left", "row 2 left", "row 3 left"}


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_o10_with_three_or_more_two_players_may_own_a_trail_from_opposite_ends(players):
    table = Table("." * (25 if players < 5 else 36), "." * players)
    table.play("claim row 1 left", "claim row 1 right")
    assert table.view()["claims"] == {"row 1 left": 0, "row 1 right": 1}


def test_o10_with_two_players_a_trail_has_one_owner():
    assert "only one owner" in Table().play("claim row 1 left").refusal("claim row 1 right")


def test_o11_the_hold_tile_goes_on_any_empty_cell_and_nothing_is_drawn():
    table = Table("K.... ..W.. ....E .P... .....", holds="TD")
    bag = table.bag
    assert table.legal("play") == table.cells(".")
    table.play("play c3")
    assert (table.rows, table.holds, table.bag) == ("K.... ..W.. ..T.E .P... .....", ".D", bag)


def test_o11_playing_needs_a_hold_tile():
    assert "no Hold tile" in Table(holds=".D").refusal("play c3")


@pytest.mark.parametrize(("tile", "letter"), [("dingo", "D"), ("wild", "*")])
def test_o12_a_drawn_animal_goes_on_any_empty_cell(tile, letter):
    table = Table("K.... ..W.. ....E .P... .....").play("draw", draws=[tile])
    assert table.legal("place") == table.cells(".")
    table.play("place e1")
    assert (table.rows, table.holds, table.turn) == (f"K...{letter} ..W.. ....E .P... .....", "..", 1)


def test_o12_a_player_without_a_hold_tile_may_keep_it_which_ends_the_turn():
    table = Table().play("draw", "keep", draws=["dingo"])
    assert (table.rows, table.holds, table.turn) == (Table().rows, "D.", 1)


def test_o12_a_player_with_a_hold_tile_may_neither_keep_another_nor_play_it_instead():
    table = Table(holds="K.").play("draw", draws=["dingo"])
    assert table.verbs == {"place"}
    assert "already have a Hold tile" in table.refusal("keep")
    assert "can't play your Hold tile instead" in table.refusal("play c3")


@pytest.mark.parametrize(("actions", "draws"), [(["play e5"], []), (["draw", "place e5"], ["wild"])])
def test_o17_the_game_ends_when_the_last_cell_is_filled(actions, draws):
    state = Table(ONE_GAP, holds="TT").play(*actions, draws=draws).state
    assert (state.is_over, state.to_act(), state.legal(1)) == (True, [], [])


def test_o17_the_game_goes_on_while_a_cell_is_empty_even_with_an_empty_bag():
    assert Table(ONE_GAP, bag=["wild"]).play("draw", "keep", draws=["wild"]).turn == 1


def test_o17_the_game_ends_part_way_through_an_action():
    assert Table(ONE_GAP).play("draw", "place e5", draws=["stampede", "devil"]).state.is_over


@pytest.mark.parametrize("players", [2, 6])
def test_every_game_ends_because_its_measure_falls_on_every_turn_but_a_pass(players):
    game, bot = paddock.load("outback", "house-1", players=players), paddock.bot("random", 1)

    def measure():
        bag = sum(2 if tile in game.tiles.animals else 3 for tile in state.zones.contents(game.bag))
        return bag + sum(map(state.zones.count, game.hold)) + sum(state.tokens)

    for seed in range(10):
        state = game.new(seed)
        assert measure() <= 138
        while not state.is_over:
            (seat,), before = state.to_act(), measure()
            passes = state.legal(seat) == [game.pass_]
            while state.to_act() == [seat]:
                state.apply(seat, bot.choose(state, seat))
            assert measure() == before if passes else measure() < before
