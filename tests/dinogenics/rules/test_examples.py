"""Worked examples, each of which joins several rules."""

import pytest

from tests.dinogenics.table import Park, Table

SHOPS = " ".join(f"{space}:basic-hotel" for space in ("d1", "d2", "d3", "d4", "e2", "e3", "e4"))
TOKENS = ["sales-rep", "negotiator", "liaison", "goat-handler", "fence-crew"]


def test_example_1_tom_trains_once_and_forfeits_his_second_roll():
    table = Table(Park(credits=6), display="sales-rep liaison negotiator")
    table.play("worker hq", "train", "token liaison", dice="2")
    assert (table[0].credits, table[0].training) == (4, ["liaison"])
    table.play("train", dice="4")
    assert [event["credits"] for event in table.heard("forfeit")] == [5]
    assert (table[0].credits, table[0].training, table.turn) == (4, ["liaison"], 1)


@pytest.mark.parametrize(
    ("credits", "vp", "after"), [(2, 3, (0, 0, 3)), (2, 2, (2, 2, 2)), (1, 3, (1, 3, 2))]
)
def test_example_2_a_drop_with_two_tokens(credits, vp, after):
    table = Table(Park(training="liaison negotiator", credits=credits, vp=vp), display="greeter")
    me = table.play("worker hq", "train", dice="drop")[0]
    assert (me.credits, me.vp, len(me.training)) == after


@pytest.mark.parametrize(("before", "then"), [([], (0, "late-token")), (["use greeter"], (1, "turn"))])
def test_example_3_a_new_token_can_be_used_only_if_none_was_used_before(before, then):
    table = Table(Park(training="greeter", credits=3), display="fence-crew")
    table.play(*before, "worker hq", "train", dice="2")
    assert (table.turn, table.step) == then
    assert ("use fence-crew" in table.legal()) == (not before)


def test_example_4_visitors_in_season_4():
    parks = Park("d2:basic-hotel", promotions=2), Park("d2:large-hotel"), Park()
    table = Table(*parks, season=3).next_season()
    assert [(table[seat].visitors, table[seat].credits) for seat in range(3)] == [(4, 4), (4, 4), (2, 2)]


def test_example_5_two_cards_enter_the_market():
    table = Table(Park(), Park(credits=1), market="triceratops raptor . stegosaurus pterodactyl")
    table.play("worker site-b", "keep raptor", draws="ankylosaurus raptor brontosaurus")
    assert (table.market, table.boneyard) == (
        "brontosaurus ankylosaurus triceratops raptor stegosaurus",
        ["pterodactyl"],
    )
    table.play("worker city-center", "buy 5")
    assert (table[1].credits, table[1].hand) == (0, ["stegosaurus"])


def test_example_6_extending_and_enclosing():
    table = Table(Park(". . A", reserve=5)).play("works", "extend c1 to c2")
    assert table[0].reserve == 3
    assert (table.play("enclose b1")[0].reserve, len(table[0].fences)) == (0, 9)


def test_example_7_company():
    park = Park("A+ankylosaurus A / A+triceratops*2 A", hand="raptor*2")
    table = Table(park)
    assert (table.faults(), table[0].reputation, table.upkeep()[0].vp) == (["", "", ""], 3, 9)
    assert Table(park).play("worker iom", "create raptor", "place b1").faults() == ["size"] * 4


def test_example_8_a_chain_reaction():
    park = Park("c1:A+raptor c2:A+raptor d2:basic-hotel", goats=1, visitors=4, reserve=1)
    table = Table(park).upkeep(dice="slash")
    assert table.legal("break") == {"c1-s", "c1-e", "c2-e"}
    table.play("break c1-e", dice="maul").play("damage d2")
    me = table[0]
    assert [event["kind"] for event in table.heard("break", "kill", "damage", "lose")] == [
        *("break", "kill", "damage", "lose", "kill")
    ]
    assert (me.scandals, me.visitors, me.vp, me.facilities) == (2, 1, 0, {"d2": "basic-hotel!"})


def test_example_9_a_tyrannosaurus_breaks_out():
    table = Table(Park("A+tyrannosaurus A A", visitors=2, reserve=1)).upkeep("break b1-s", dice="maul calm")
    assert (table[0].visitors, table[0].scandals, len(table[0].fences)) == (1, 1, 7)


def test_example_10_wilds():
    table = Table(Park(hand="stegosaurus*2", refined=1)).play(
        "worker iom", "create stegosaurus refined", "place a1"
    )
    assert (table[0].dinosaurs, table[0].hand, table[0].refined) == (["stegosaurus a1"], [], 0)
    assert "iom" not in Table(Park(hand="stegosaurus", refined=2)).legal("worker")


def test_example_11_a_final_score():
    island = "A+raptor B+triceratops C+mutant c4:brontosaurus d2:museum d3:medium-hotel"
    table = Table(Park(island, hand="raptor*5", vp=90, credits=8, scandals=1))
    assert table.end().state.scores()[0] == 107


@pytest.mark.parametrize(
    ("island", "rep", "visitors"), [("a1:biodome+pterodactyl b2:A+raptor", 7, 6), ("b2:A+raptor", 3, 3)]
)
def test_solo_example_1_visitors(island, rep, visitors):
    me = Table(Park(f"{island} d2:large-hotel", promotions=1), scenario="18").next_season()[0]
    assert (me.reputation, me.beds, me.visitors, me.credits) == (rep, 6, visitors, visitors)


def test_solo_example_2_four_more_tokens_cost_ten_credits_beyond_their_rolls():
    paid = []
    for owned in range(1, 5):
        table = Table(Park(training=" ".join(TOKENS[:owned]), credits=9), display="greeter", scenario="18")
        paid.append(9 - table.play("worker hq", "train", dice="3")[0].credits - 3)
    assert paid == [1, 2, 3, 4]


def test_solo_example_3_the_liaison_at_the_ferry():
    table = Table(Park(training="liaison", sent="ferry", credits=1), scenario="18")
    assert table.play("use liaison", "share ferry")[0].credits == 4


@pytest.mark.parametrize(
    ("score", "tokens", "band"),
    [(210, 4, "failure"), (119, 5, "failure"), (120, 5, "pass"), (199, 5, "pass"), (200, 5, "top")],
)
def test_solo_example_4_the_bands_of_scenario_18(score, tokens, band):
    table = Table(Park(SHOPS, training=" ".join(TOKENS[:tokens]), vp=score - 7), scenario="18").end()
    assert (table.state.scores(), table.band) == ([score], band)
    assert table.state.winners() == ([] if band == "failure" else [0])
