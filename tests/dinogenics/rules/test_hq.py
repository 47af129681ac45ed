"""Rules G45 to G53: the HQ, but for Training Tokens."""

import pytest

from tests.dinogenics.table import Park, Table

MANIPS = "cover-up*2 private-investor"


def at_hq(park, **mainland):
    return Table(park, **mainland).play("worker hq")


def test_g45_the_hq_sells_large_facilities_hires_and_offers_two_rolls():
    park = Park("a1:aquatic-habitat", hand=MANIPS, credits=2)
    table = at_hq(park, specialists="publicist", display="greeter")
    assert table.legal() == {"large aquatic-habitat", "hire publicist", "ocean", "train", "done"}


def test_g45_a_visit_is_up_to_two_actions_and_they_may_be_the_same():
    table = at_hq(Park(credits=9)).play("large aquatic-habitat", "site a1")
    assert table.step == "hq"
    table.play("large aquatic-habitat", "site a2")
    assert (len(table[0].facilities), table[0].credits, table.turn) == (2, 5, 1)


@pytest.mark.parametrize("actions", [[], ["large aquatic-habitat", "site a1"]])
def test_g45_a_visit_may_stop_early(actions):
    assert at_hq(Park(credits=9)).play(*actions, "done").turn == 1


def test_g45_the_second_action_is_chosen_after_the_first_is_resolved():
    table = at_hq(Park(credits=2))
    assert "ocean" not in table.legal()
    assert "ocean" in table.play("large aquatic-habitat", "site a1").legal()


def test_g45_each_action_may_be_either_roll():
    table = at_hq(Park("a1:aquatic-habitat", credits=6), display="sales-rep")
    me = table.play("ocean", "train", dice="2 2 2")[0]
    assert (me.dinosaurs, me.training, me.credits) == (["plesiosaurus a1"], ["sales-rep"], 0)


@pytest.mark.parametrize(
    ("tile", "sites"),
    [
        ("goat-ranch", "a1 a2 a3 a4 b1 b4 c1 c4"),
        ("auditorium", "e2 e3 e4"),
        ("vip-suite", "a1 a2 a3 a4 b1 b4 c1 c4 e2 e3 e4"),
    ],
)
def test_g46_a_large_facility_goes_on_a_shore_space_of_its_sector(tile, sites):
    assert at_hq(Park(credits=9), large=tile).play(f"large {tile}").legal("site") == set(sites.split())


def test_g46_it_fills_one_space_and_counts_as_one_facility():
    table = Table(Park("a1:A+goat-ranch a2:A+triceratops"), Park("d2:museum d3:museum"))
    assert table.faults() == [""]
    table = Table(Park("a1:goat-ranch", credits=9), Park("d2:museum d3:museum"))
    assert table.next_season().view()["order"] == [1, 0]


def test_g47_a_large_facility_is_paid_for_and_is_a_facility_for_every_rule():
    table = at_hq(Park("a1:triceratops", credits=7), large="beach-resort", news="25")
    me = table.play("large beach-resort", "site e2")[0]
    assert (me.credits, me.beds, me.score) == (0, 5, 2)
    assert table.upkeep("done", dice="slash")[0].facilities == {"e2": "beach-resort!"}


def test_g47_the_city_center_does_not_sell_it():
    table = Table(Park(credits=9), large="auditorium").play("worker city-center")
    assert table.legal("build") == {"basic-hotel from 1"}
    assert "large" not in table.verbs


def test_g48_the_aquatic_habitats_and_five_other_tiles_are_on_offer():
    table = Table(Park(credits=20)).next_season().play("worker hq")
    assert table.legal("large") == {"aquatic-habitat", *table.view()["large"]}
    assert len(table.legal("large")) == 6


def test_g49_an_empty_large_facility_slot_is_filled_only_as_a_season_opens():
    row = ["vip-suite", "auditorium", "goat-ranch", "safari-ride", "grand-aviary"]
    table = at_hq(Park(credits=4), large=" ".join(row)).play("large auditorium", "site e2")
    assert table.view()["large"] == [row[0], None, *row[2:]]
    assert table.next_season(draws="beach-resort").view()["large"] == [row[0], "beach-resort", *row[2:]]


def test_g50_two_slots_and_the_top_contractor_are_for_hire():
    table = at_hq(
        Park(hand=MANIPS, credits=2), specialists="publicist pilot", contractors="technician tour-guide"
    )
    assert table.legal("hire") == {"publicist", "pilot", "tour-guide"}
    assert "technician" not in table.play("hire publicist", "discard cover-up", "discard cover-up").legal(
        "hire"
    )


def test_g50_hiring_a_contractor_uncovers_the_next():
    table = at_hq(Park(hand=MANIPS, credits=4), contractors="publicist tour-guide")
    assert table.play("hire tour-guide", "discard cover-up").legal("hire") == {"publicist"}


@pytest.mark.parametrize(
    ("slots", "pile"),
    [("publicist pilot", ["technician", "publicist", "pilot"]), (". pilot", ["technician", "pilot"])],
)
def test_g51_those_not_hired_become_contractors_the_left_one_first(slots, pile):
    view = (
        Table(specialists=slots, contractors="technician").next_season(draws="veterinarian tour-guide").view()
    )
    assert (view["contractors"], view["specialists"]) == (pile, ["veterinarian", "tour-guide"])


def test_g52_a_specialist_in_a_slot_costs_manipulation_cards():
    table = at_hq(Park(hand=MANIPS, credits=1), specialists="publicist")
    me = table.play("hire publicist", "discard cover-up", "discard private-investor")[0]
    assert (me.specialists, me.manips, me.credits) == (["publicist"], ["cover-up"], 1)
    assert table.view()["specialists"] == [None, None]


def test_g52_a_contractor_costs_one_card_and_two_credits_instead():
    me = at_hq(Park(hand="cover-up", credits=2), contractors="pilot").play("hire pilot")[0]
    assert (me.specialists, me.manips, me.credits) == (["pilot"], [], 0)


def test_g52_the_whole_cost_is_needed():
    table = at_hq(
        Park(hand="cover-up", credits=1), specialists="publicist", contractors="pilot", display="greeter"
    )
    assert "It costs 2 Manipulation cards." in table.refusal("hire publicist")
    assert "It costs 1 Manipulation card and 2 credits." in table.refusal("hire pilot")


def test_g52_a_player_may_own_any_number_of_specialists():
    staff = "pilot technician tour-guide veterinarian hotel-manager paleontologist"
    table = at_hq(Park(hand="cover-up*2", specialists=staff), specialists="publicist")
    assert len(table.play("hire publicist")[0].specialists) == 7


@pytest.mark.parametrize(("dice", "credits", "vp"), [("2 4", 6, 0), ("3 drop", 3, 3), ("drop drop", 0, 6)])
def test_g53_an_open_ocean_roll_must_be_paid_and_gains_a_plesiosaurus(dice, credits, vp):
    me = at_hq(Park("a1:aquatic-habitat", credits=6, vp=6)).play("ocean", dice=dice)[0]
    assert (me.dinosaurs, me.credits, me.vp) == (["plesiosaurus a1"], 6 - credits, 6 - vp)


@pytest.mark.parametrize(("credits", "vp"), [(2, 3), (3, 2)])
def test_g53_a_player_who_cannot_pay_pays_nothing_and_loses_the_action(credits, vp):
    table = at_hq(Park("a1:aquatic-habitat", credits=credits, vp=vp)).play("ocean", dice="3 drop")
    assert (table[0].dinosaurs, table[0].credits, table[0].vp) == ([], credits, vp)
    assert "1 action left" in table.prompt


@pytest.mark.parametrize("island", ["", "a1:aquatic-habitat+megalodon", "a1:biodome"])
def test_g53_the_roll_needs_a_free_water_space(island):
    assert "no room for a Plesiosaurus" in at_hq(Park(island, credits=9)).refusal("ocean")
