"""Each Specialist's cost and effect."""

import pytest

from tests.dinogenics.table import Park, Table

COSTS = {
    1: "security-officer financial-advisor seismologist technician head-trainer marine-biologist",
    2: "spin-doctor chaotician master-architect tour-guide veterinarian hotel-manager"
    " paleontologist publicist",
    3: "biogeneticist pilot market-analyst",
}


def staffed(specialist, island="", *rivals, mainland=None, **more):
    return Table(Park(island, specialists=specialist, **more), *rivals, **mainland or {})


def hired(specialist, island="", **mainland):
    table = Table(Park(island, hand="headhunter"), specialists=specialist, **mainland)
    return table.play("worker uplink", "play headhunter", f"hire {specialist}")


def end_bonus(table):
    """What seat 0's Specialists add to its score."""
    score = table[0].score
    table.state.parks[0].specialists = ()
    return score - table[0].score


@pytest.mark.parametrize(
    ("cost", "card"), [(n, card) for n, cards in COSTS.items() for card in cards.split()]
)
def test_a_specialist_costs_its_number_of_manipulation_cards(cost, card):
    def at_the_hq(cards):
        return Table(Park(hand=f"black-market*{cards}", credits=2), specialists=card).play("worker hq")

    assert at_the_hq(cost - 1).refusal(f"hire {card}")
    table = at_the_hq(cost).play(f"hire {card}")
    assert (table[0].specialists, table[0].manips) == ([card], [])


def test_spin_doctor_earns_2_at_the_boneyard_and_scores_6_with_any_scandal():
    table = staffed("spin-doctor", scandals=1, mainland={"boneyard": "raptor"}).play("worker boneyard")
    assert (table[0].credits, table[0].scandals, end_bonus(table)) == (2, 2, 6)
    assert end_bonus(staffed("spin-doctor")) == 0


def test_chaotician_rerolls_a_die_once():
    table = staffed("chaotician", "A+raptor").upkeep("yes", dice="maul calm")
    assert (len(table[0].fences), table.step) == (4, "over")
    assert staffed("chaotician", "A+raptor").upkeep("yes", dice="maul slash").step == "wreck"


def test_chaotician_rerolls_an_ocean_pair_together():
    table = staffed("chaotician", "aquatic-habitat", credits=8).play(
        "worker hq", "ocean", "yes", dice="4 4 2 3"
    )
    assert (table[0].credits, table[0].dinosaurs) == (3, ["plesiosaurus a1"])


def test_chaotician_scores_4_for_each_species_in_the_open():
    assert end_bonus(staffed("chaotician", "brontosaurus*2 raptor A+triceratops")) == 8


def test_security_officer_calms_one_slash_a_season_in_any_park():
    table = staffed("security-officer", "", Park("A+raptor*2 A")).upkeep("yes", dice="slash slash")
    assert (len(table.heard("soothe")), table.turn, table.step) == (1, 1, "wreck")
    assert staffed("security-officer", "A+raptor").upkeep(dice="maul").step == "wreck"


def test_security_officer_acts_after_a_reroll_and_saves_the_guard():
    table = staffed("security-officer chaotician", "A+raptor watchtower").upkeep(
        "yes", "yes", dice="maul slash"
    )
    assert [event["kind"] for event in table.heard("roll", "soothe", "guard")] == ["roll", "roll", "soothe"]


@pytest.mark.parametrize(("credits", "score"), [(1, 0), (3, 1), (13, 6)])
def test_financial_advisor_scores_1_for_every_2_credits(credits, score):
    assert staffed("financial-advisor", credits=credits)[0].score == score


def test_seismologist_changes_a_card_for_one_in_the_market_after_site_a():
    table = staffed("seismologist", mainland={"market": "tyrannosaurus pterodactyl"})
    table.play("worker site-a", "yes", "discard raptor", "slot 1", draws="raptor stegosaurus")
    assert (table[0].hand, table[0].credits, table.turn) == (["stegosaurus", "tyrannosaurus"], 0, 1)


def test_biogeneticist_brings_a_mutant_earns_2_for_it_and_scores_every_mutant():
    table = hired("biogeneticist", "A").play("place a1")
    assert (table[0].dinosaurs, table[0].credits) == (["mutant a1"], 2)
    assert end_bonus(staffed("biogeneticist", "mutant raptor", Park("mutant*2"))) == 3


def test_pilot_buys_an_action_for_3_before_feeding():
    table = staffed("pilot", "A+raptor", credits=7).upkeep("yes", "visit farm")
    assert (table[0].credits, table[0].goats, table[0].vp) == (4, 2, 4)


def test_market_analyst_takes_2_off_the_market_and_earns_1():
    table = staffed("market-analyst", credits=5, mainland={"market": "raptor"})
    assert table.play("worker city-center", "buy 1")[0].credits == 5 - (5 - 2)
    assert table.upkeep()[0].credits == 3


def test_master_architect_takes_1_off_facilities_and_may_rebuild_for_6_less():
    table = staffed("master-architect", credits=3).play("worker city-center", "build basic-hotel from 1")
    assert table[0].credits == 0
    table = hired("master-architect", "watchtower", stacks=["large-hotel museum"]).play("yes")
    assert "1 credit" in table.refusal("build large-hotel from 2")
    assert table.play("build museum from 2", "site e2")[0].facilities == {"e2": "museum"}


def test_technician_repairs_when_hired_and_each_season():
    table = hired("technician", "e2:museum! e3:museum!").play("repair e3")
    assert table[0].facilities == {"e2": "museum!", "e3": "museum"}
    assert table.next_season()[0].facilities == {"e2": "museum", "e3": "museum"}


@pytest.mark.parametrize(("rival", "vp"), [("watchtower!", 4), ("watchtower", 0)])
def test_technician_scores_4_for_the_most_undamaged_facilities(rival, vp):
    assert end_bonus(staffed("technician", "biodome", Park(rival))) == vp


@pytest.mark.parametrize(("island", "credits"), [("A A A / B B .", 1), ("A A A / A A A / A A A", 3), ("", 0)])
def test_tour_guide_earns_half_the_room_of_the_largest_pen_up_to_3(island, credits):
    assert staffed("tour-guide", island).upkeep()[0].credits == credits


def test_head_trainer_takes_2_off_training_and_scores_3_for_the_most_tokens():
    table = staffed("head-trainer", credits=3, mainland={"display": "liaison"})
    assert (table.play("worker hq", "train", dice="4")[0].credits, end_bonus(table)) == (1, 3)
    assert end_bonus(staffed("head-trainer", "", Park(training="greeter"), training="liaison")) == 0


def test_veterinarian_feeds_a_goat_and_scores_each_carnivore():
    table = staffed("veterinarian", "A+raptor*2 A brontosaurus", goats=2).upkeep()
    assert (table[0].goats, end_bonus(table)) == (1, 2)


def test_hotel_manager_adds_a_bed_and_scores_each_undamaged_hotel():
    table = staffed("hotel-manager", "campground e2:basic-hotel e3:large-hotel! e4:museum")
    assert (table[0].beds, end_bonus(table)) == (2 + 4 + 1, 2)


def test_marine_biologist_sees_4_cards_at_site_d_and_scores_2_an_aquatic_species():
    table = staffed("marine-biologist", credits=1)
    table.play("worker site-d", "keep mosasaur", "keep megalodon", draws="mosasaur megalodon spinosaurus*2")
    assert (table[0].hand, table.market) == (["megalodon", "mosasaur"], "spinosaurus spinosaurus . . .")
    island = "aquatic-habitat+plesiosaurus*2 aquatic-habitat+mosasaur raptor"
    assert end_bonus(staffed("marine-biologist", island)) == 4


def test_paleontologist_sees_4_cards_at_site_a_and_scores_4_for_the_most_species():
    table = staffed("paleontologist")
    table.play("worker site-a", "keep raptor", "keep pterodactyl", draws="raptor pterodactyl stegosaurus*2")
    assert (table[0].hand, table.boneyard) == (["pterodactyl", "raptor"], ["stegosaurus"] * 2)
    assert end_bonus(staffed("paleontologist", "raptor mutant", Park("raptor*3"))) == 4
    assert end_bonus(staffed("paleontologist", "mutant", Park("raptor"))) == 0


def test_publicist_adds_2_reputation():
    assert staffed("publicist")[0].reputation == 2
