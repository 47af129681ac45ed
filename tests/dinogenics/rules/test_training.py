"""Rules G54 to G59: Training Tokens."""

import pytest

from tests.dinogenics.table import Park, Table

OWNED = ["sales-rep", "sales-rep", "negotiator", "negotiator", "liaison"]


def training(owned=0, display="greeter fence-crew", **goods):
    return Table(Park(training=" ".join(OWNED[:owned]), **goods), display=display).play("worker hq")


@pytest.mark.parametrize("owned", [0, 1, 4])
@pytest.mark.parametrize(("face", "credits", "vp"), [("2", 2, 0), ("3", 3, 0), ("4", 4, 0), ("drop", 0, 3)])
def test_g54_the_price_is_one_upkeep_die_and_a_credit_a_token_owned(owned, face, credits, vp):
    me = training(owned, credits=10, vp=10).play("train", dice=face)[0]
    assert (me.credits, me.vp) == (10 - credits - owned, 10 - vp)


def test_g54_a_face_down_token_counts_as_owned():
    table = Table(Park(training="greeter!", credits=5), display="liaison").play("worker hq")
    assert table.play("train", dice="2")[0].credits == 2


@pytest.mark.parametrize(
    ("face", "credits", "vp"), [("4", 4, 9), ("2", 0, 9), ("drop", 9, 2), ("drop", 9, 0), ("drop", 0, 9)]
)
def test_g55_a_player_who_lacks_any_part_of_the_price_forfeits_and_pays_nothing(face, credits, vp):
    table = training(1, credits=credits, vp=vp).play("train", dice=face)
    assert (table[0].credits, table[0].vp, table[0].training) == (credits, vp, ["sales-rep"])
    assert len(table.heard("forfeit")) == 1


def test_g55_a_forfeit_uses_up_one_action_and_not_the_other():
    table = training(credits=2).play("train", dice="3")
    assert table.step == "hq"
    assert table.play("train", dice="3").turn == 1


def test_g55_a_player_who_can_pay_must_and_takes_a_token_of_their_choice():
    table = training(1, credits=3).play("train", dice="2")
    assert (table[0].credits, table.legal()) == (0, {"token greeter", "token fence-crew"})
    table.play("token fence-crew")
    assert (table[0].training, table.view()["training_display"]) == (["sales-rep", "fence-crew"], ["greeter"])


def test_g56_the_roll_needs_a_token_on_display():
    assert "No Training Token is on display" in training(display="", credits=9).refusal("train")


def test_g56_the_roll_needs_one_of_five_slots_empty():
    assert "train" in training(4, credits=9).legal()
    assert "slots are full" in training(5, credits=9).refusal("train")


def test_g56_the_roll_needs_no_credits_or_vp():
    assert training().legal() == {"train", "done"}


def test_g56_the_display_is_never_refilled():
    table = training(credits=2).play("train", "token greeter", dice="2")
    assert table.upkeep().next_season().view()["training_display"] == ["fence-crew"]


def test_g56_a_token_arrives_face_up_and_may_be_a_second_of_its_type():
    table = Table(Park(training="greeter!", credits=3), display="greeter").play("worker hq")
    assert table.play("train", dice="2")[0].training == ["greeter!", "greeter"]


@pytest.mark.parametrize("actions", [["use greeter", "worker farm"], ["worker farm", "use greeter"]])
def test_g57_one_token_may_be_used_before_or_after_the_primary_action(actions):
    table = Table(Park(training="greeter fence-crew")).play(*actions)
    assert (table[0].visitors, table[0].goats, table[0].training) == (1, 3, ["greeter!", "fence-crew"])
    assert table.turn == 1


def test_g57_only_one_token_is_used_in_a_turn():
    table = Table(Park(training="greeter greeter")).play("use greeter")
    assert table.legal("use") == set()
    assert "You have used a Training Token this turn" in table.refusal("use greeter")
    assert table.play("rest", "rest", "use greeter")[0].training == ["greeter!", "greeter!"]


def test_g57_using_a_token_is_optional():
    table = Table(Park(training="greeter")).play("worker farm", "done")
    assert (table[0].training, table.turn) == (["greeter"], 1)


def test_g57_a_token_may_be_used_after_the_action_that_acquired_it():
    table = training(credits=2).play("train", "token greeter", dice="2")
    assert "use" not in table.verbs
    assert table.play("done", "use greeter")[0].visitors == 1


def test_g57_a_token_is_used_only_on_its_owners_turn():
    table = Table(Park(), Park("a1:raptor", training="fence-crew", reserve=1))
    assert "use" not in table.verbs
    assert (table.upkeep().turn, "use" in table.verbs) == (1, False)


def test_g58_an_immediate_token_gives_its_benefit_at_once():
    table = Table(Park(training="greeter")).play("use greeter")
    assert (table[0].visitors, table.step, table.turn) == (1, "turn", 0)


def test_g58_a_strengthening_token_improves_that_turn_only():
    table = Table(Park(training="sales-rep"), players=3).play("use sales-rep")
    assert table[0].credits == 0
    table.play("worker ferry", "rest", "rest")
    assert (table[0].credits, table[1].credits) == (6, 1)
    assert table.play("worker ferry")[0].credits == 10


@pytest.mark.parametrize("token", ["sales-rep", "negotiator", "liaison"])
def test_g58_a_strengthening_token_is_offered_only_before_the_primary_action(token):
    table = Table(Park(training=f"{token} greeter"))
    assert table.legal("use") == {token, "greeter"}
    assert "it must come first" in table.play("worker farm").refusal(f"use {token}")


def test_g59_a_face_down_token_cannot_be_used_again_this_season():
    table = Table(Park(training="greeter")).play("use greeter", "rest", "rest")
    assert "face down" in table.refusal("use greeter")


def test_g59_tokens_turn_face_up_in_upkeep_step_8_and_serve_every_season():
    park = Park(training="sales-rep! greeter!", hand="raptor*8 stegosaurus*3", credits=1)
    table = Table(park).upkeep()
    assert (table.view()["upkeep"], table[0].training) == (7, ["sales-rep!", "greeter!"])
    assert table.play("discard raptor")[0].training == ["sales-rep", "greeter"]
    for _ in range(2):
        assert table.next_season().play("use sales-rep")[0].training == ["sales-rep!", "greeter"]
        table.upkeep()
