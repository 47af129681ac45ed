"""The default box holds all that is known of the printed game, whatever its balance."""

import pytest

import paddock
from paddock.boxes.loading import find_box
from paddock.games.dinogenics import TITLE
from tests.dinogenics.dino_table import SPECIAL, Against, played
from tests.dinogenics.table import Park, Table

DEFAULT = find_box(TITLE)
BOX = DEFAULT.parts


def table(*parks, **mainland):
    return Table(*parks, box=DEFAULT.name, **mainland)


def playing(card, park=None, *rivals, **mainland):
    park = park or Park()
    park.hand += f" {card}"
    return table(park, *rivals, **mainland).play("worker uplink", f"play {card}")


def breaking(card, *parks, actions=(), dice="", draws="", **mainland):
    return table(*parks, upcoming=card, **mainland).next_season(*actions, dice=dice, draws=draws)


def test_a_card_buys_for_1_more_than_it_sells_and_for_3_less_in_the_last_slot():
    assert (BOX.market.markup, BOX.market.slots[-1]) == (1, 3)
    assert DEFAULT.origin("market", "markup") == "published:P1"
    assert DEFAULT.origin("market", "last_discount") == "published:P2"
    assert table(Park(credits=2), market=". . . . raptor").play("worker city-center", "buy 5")[0].credits == 0


def test_no_bag_tile_has_more_than_4_copies_and_the_core_bag_has_40_of_23_kinds():
    bag = [tile for tile in BOX.facilities.values() if tile.supply == "bag"]
    core = [tile.copies for tile in bag if tile.set == "core"]
    assert (max(tile.copies for tile in bag), sum(core), len(core)) == (4, 40, 23)


def test_the_dna_deck_has_116_cards_of_which_72_are_core():
    deck = [kind for kind in BOX.species.values() if kind.deck == "dna"]
    assert sum(kind.copies for kind in deck) == 116
    assert sum(kind.copies for kind in deck if kind.set == "core") == 72


def test_the_4_credit_ride_pays_2_vp_a_dinosaur():
    assert BOX.facilities["safari-ride"].cost == 4
    parks = Park("a1:safari-ride a2:A+raptor a3:A+raptor"), Park("a2:A+raptor a3:A+raptor")
    mine, theirs = table(*parks).end().state.scores()
    assert mine - theirs == 4


def test_the_9_credit_reputation_tile_has_no_cap():
    assert BOX.facilities["dinosaur-hall"].cost == 9
    herd = "a1:biodome+pterodactyl*2 a2:biodome+pterodactyl"
    mine, theirs = table(Park(f"{herd} e2:dinosaur-hall"), Park(herd)).end().state.scores()
    assert mine - theirs == 12


def test_creating_a_dinosaur_costs_only_cards():
    me = table(Park("a1:A", "raptor*2")).play("worker iom", "create raptor", "place a1")[0]
    assert (me.dinosaurs, me.credits) == (["raptor a1"], 0)


def test_the_boneyard_always_brings_a_scandal():
    after = table(Park(credits=5), boneyard="raptor").play("worker boneyard")
    assert (after[0].scandals, after[0].credits, after.turn) == (1, 5, 1)


def test_refinement_gives_one_token_for_a_card_and_credits():
    me = table(Park(hand="raptor", credits=5)).play("worker refinement")[0]
    assert (me.hand, me.refined, me.credits < 5) == ([], 1, True)


def test_the_upkeep_die_is_not_loaded():
    assert BOX.dice.upkeep == ["2", "2", "3", "3", "4", "drop"]


def test_the_hq_has_2_3_3_or_4_spaces():
    assert BOX.locations["hq"].spaces == {"2": 2, "3": 3, "4": 3, "5": 4}


def test_the_private_airport_is_a_free_outsource():
    assert "No location that you could use" in table(Park("a1:private-airport")).refusal(
        "worker private-airport"
    )
    flown = table(Park("a1:private-airport"), Park(sent="ferry")).play("worker private-airport")
    assert flown.legal() == {"visit ferry"}
    assert flown.play("visit ferry")[0].credits == 4


def test_the_security_officer_gains_on_any_players_rampage_die():
    after = table(Park(specialists="security-officer"), Park("a1:tyrannosaurus", goats=2))
    assert after.upkeep("done", dice="calm calm")[0].credits == 2


def test_the_spin_doctor_gains_with_each_scandal_however_it_comes():
    doctor = {"specialists": "spin-doctor"}
    assert table(Park(**doctor), boneyard="raptor").play("worker boneyard")[0].credits == 2
    me = table(Park("a1:raptor", goats=1, visitors=1, **doctor)).upkeep("done", dice="slash")[0]
    assert (me.scandals, me.credits) == (1, 2)


def test_the_red_meeple_token_brings_a_credit_with_its_visitor():
    me = table(Park(training="greeter")).play("use greeter")[0]
    assert (me.visitors, me.credits) == (1, 1)


@pytest.mark.parametrize(("face", "credits", "visitors"), [("3", 2 + 3, 2), ("drop", 2, 1)])
def test_news_d1_lets_a_herbivores_owner_roll_for_credits_or_lose_a_visitor(face, credits, visitors):
    after = breaking(
        "D1", Park("a1:A+triceratops"), Park("a1:A+raptor", workers=0), actions=["yes"], dice=face
    )
    assert (after[0].credits, after[0].visitors, after.step) == (credits, visitors, "turn")


def test_dino_declines_news_d1():
    after = Against(Park("c1:A+triceratops"), box=DEFAULT.name, upcoming="D1").breaks()
    assert ([event["accepted"] for event in after.heard("dino-offer")], after.heard("roll")) == ([False], [])


def test_news_d3_makes_this_seasons_ocean_rolls_for_the_next_aquatic_species():
    park = Park("a1:aquatic-habitat", credits=9, goats=3)
    after = breaking("D3", park, draws="dimetrodon megalodon", elites=True)
    assert (after.view()["sighted"], after.view()["edna_discards"]) == ("megalodon", ["dimetrodon"])
    after.play("worker hq", "ocean", dice="2 2")
    assert after[0].dinosaurs == ["megalodon a1"]
    view = after.upkeep().view()
    assert (view["sighted"], sorted(view["edna_discards"])) == (None, ["dimetrodon", "megalodon"])


def test_news_d3_is_a_special_action_for_dino_which_rolls_even_without_goats():
    after = Against(Park(), box=DEFAULT.name, news="D3")
    (after.state.sighted,) = after._cards("megalodon")
    after.moves(SPECIAL, dice="2 2")
    assert (after.went, after.dino.dinosaurs, after.dino.goats) == ("hq", ["megalodon a1"], 0)


@pytest.mark.parametrize(
    ("island", "visitors", "gained"),
    [("", 0, 0), ("d1:basic-hotel", 0, 2), ("d1:basic-hotel", 3, 1), ("d1:basic-hotel!", 0, 0)],
)
def test_news_n1_fills_only_dinos_hotel_spaces(island, visitors, gained):
    after = Against(Park(island, visitors=visitors), box=DEFAULT.name, upcoming="N1").breaks()
    assert after.dino.visitors == visitors + gained


def test_news_n4_makes_its_dinosaur_before_its_second_offer():
    assert breaking("N4", Park(hand="raptor"), actions=["yes"]).legal() == {"create raptor"}


def test_season_1_has_no_news_and_a_card_shows_a_season_ahead():
    news = paddock.load("dinogenics").new(1).view()["news"]
    assert (news["active"], bool(news["upcoming"])) == (None, True)


# The Manipulation cards that are inferred from DiNO's handling of them


def test_off_site_location_brings_a_free_facility():
    after = playing("off-site-location", stacks=["large-hotel"]).play("build large-hotel from 2", "site d1")
    assert (after[0].facilities, after[0].credits) == ({"d1": "large-hotel"}, 0)


def test_misdirection_moves_a_locations_workers_and_takes_its_action():
    after = playing("misdirection", None, Park(sent="ferry site-a"))
    assert after.legal() == {"visit ferry", "visit site-a", "done"}
    after.play("visit ferry")
    assert {"farm", "iom"} <= after.legal("send")
    assert after.legal("send").isdisjoint({"site-a", "ferry", "uplink"})
    after.play("send farm")
    assert (after[0].credits, after[1].goats) == (4, 0)
    assert after.view()["workers"] == [["farm", 1], ["site-a", 1], ["uplink", 0]]


def test_dino_plays_misdirection_where_its_next_card_finds_a_worker():
    after = played("misdirection", None, Park(sent="ferry"), cards=[2], box=DEFAULT.name)
    assert (after.went, after.dino.credits) == ("uplink ferry", 4)
    assert ["ferry", 0] not in after.view()["workers"]


def test_flood_water_cleanup_turns_four_fences_into_four_edna():
    after = playing("flood-water-cleanup", Park(reserve=5)).play("yes", "yes", "yes", "yes")
    assert (after[0].reserve, len(after.view(0)["seats"][0]["hand"]["edna"]), after.turn) == (1, 4, 1)


def test_benefits_package_hires_until_the_costs_reach_3():
    after = playing("benefits-package", specialists="publicist seismologist", contractors="pilot")
    after.play("hire publicist")
    assert after.legal() == {"hire seismologist", "done"}
    assert (after.play("hire seismologist")[0].specialists, after.turn) == (["publicist", "seismologist"], 1)


def test_dino_too_hires_until_the_costs_reach_3():
    staff = {"specialists": "publicist seismologist", "contractors": "veterinarian"}
    assert played("benefits-package", box=DEFAULT.name, **staff).dino.specialists == [
        "publicist",
        "seismologist",
    ]


def test_pulling_the_strings_takes_a_scandal_for_one_nearly_full_location():
    after = playing("pulling-the-strings", None, Park(sent="ferry farm city-center"), players=3)
    assert after.legal("visit") == {"ferry", "farm"}
    assert after.play("visit ferry").legal("visit") == {"ferry"}
    assert (after.play("visit ferry", "visit ferry")[0].credits, after[0].scandals) == (12, 1)


def test_strong_arm_the_market_repeats_the_facility_step_for_each_worker_at_the_city_center():
    after = playing("strong-arm-the-market", Park(credits=40), Park(sent="city-center city-center"))
    after.play("done", "build basic-hotel from 1", "site d1", "build basic-hotel from 1", "site d2")
    assert (len(after[0].facilities), after.turn) == (2, 1)


def test_foreign_market_discards_a_large_facility_and_a_specialist_before_three_hq_actions():
    after = playing(
        "foreign-market", Park(credits=20), large="vip-suite auditorium", specialists="pilot publicist"
    ).play("scrap auditorium", "dismiss pilot", "visit hq")
    assert after.view()["gone"] == ["facilities.auditorium", "specialists.pilot"]
    for space in ("a1", "a2", "a3"):
        after.play("large aquatic-habitat", f"site {space}")
    assert after.turn == 1


def test_rapid_gestation_has_a_species_chosen_and_then_a_boneyard_card():
    after = playing("rapid-gestation", Park("a1:A", "raptor*2"), boneyard="triceratops")
    me = after.play("create raptor", "place a1", "take triceratops")[0]
    assert (me.dinosaurs, me.hand) == (["raptor a1"], ["triceratops"])


def test_the_biogeneticist_keeps_its_printed_cost_and_end_effect_but_brings_no_mutant():
    first, now = (
        paddock.load("dinogenics", box).values.specialists["biogeneticist"] for box in ("house-1", None)
    )
    assert (now.cost, now.effect[-1]) == (first.cost, first.effect[-1])
    assert [clause.when for clause in now.effect] == ["placed", "end"]
