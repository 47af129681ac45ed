"""Each Manipulation card, played at the Uplink."""

import pytest

from tests.dinogenics.table import Park, Table

ALONE = {"scenario": "18"}


def played(card, own=None, *rivals, dice="", draws="", **mainland):
    own = own or Park()
    own.hand += f" {card}"
    return Table(own, *rivals, **mainland).play("worker uplink", f"play {card}", dice=dice, draws=draws)


def test_black_market_sells_any_of_4_cards_at_1_credit_each():
    table = played("black-market", Park(credits=5), draws="raptor*2 stegosaurus pterodactyl")
    table.play("keep raptor", "keep raptor", "keep pterodactyl", "done")
    assert (len(table[0].hand), table[0].credits, table.boneyard) == (3, 2, ["stegosaurus"])


def test_black_market_stops_when_the_credits_do():
    table = played("black-market", Park(credits=1), draws="raptor*4").play("keep raptor")
    assert (table[0].hand, table[0].credits, table.turn) == (["raptor"], 0, 1)


def test_offshore_contractors_build_a_covered_tile_for_3_less():
    table = played("offshore-contractors", Park(credits=4), stacks=["museum biodome"])
    table.play("build museum from 2", "site e2")
    assert (table[0].facilities, table[0].credits, table.view()["stacks"][1]) == (
        {"e2": "museum"},
        2,
        ["biodome"],
    )


def test_dna_splice_takes_one_card_of_the_species_and_its_need_in_others():
    table = played("dna-splice", Park(hand="raptor stegosaurus pterodactyl"))
    assert table.legal("splice") == {"raptor"}
    assert (table.play("splice raptor", "place a1")[0].dinosaurs, table[0].hand) == (["raptor a1"], [])


def test_control_the_news_cycle_scores_3_and_swaps_the_upcoming_card_in_secret():
    table = played("control-the-news-cycle", upcoming="7", draws="1 4 9")
    assert (table.view(0)["news"]["next"], table.view(1)["news"]["next"]) == (["1", "4", "9"], [None] * 3)
    news = table.play("news 2").view(0)["news"]
    assert (table[0].vp, news["upcoming"], news["next"]) == (3, "4", ["1", "7", "9"])


def test_genetic_deconstruction_takes_a_dinosaur_apart_or_digs_for_a_card():
    table = played("genetic-deconstruction", Park("raptor", hand="pterodactyl")).play("option 1")
    assert (table[0].dinosaurs, len(table[0].hand), table[0].vp) == ([], 5, 4)
    table = played("genetic-deconstruction", Park(hand="pterodactyl"), boneyard="raptor*3")
    assert (table.play("take raptor", "take raptor")[0].hand, table.turn) == (["raptor"] * 2, 1)


def test_goat_rustling_takes_2_goats_adds_1_and_sells_up_to_3():
    table = played("goat-rustling", Park(goats=1), Park(goats=5)).play("yes", "yes", "yes")
    assert (table[0].goats, table[0].vp, table[1].goats, table.turn) == (1, 6, 3, 1)
    assert played("goat-rustling", **ALONE)[0].goats == 3


def test_infiltrator_copies_two_different_locations_with_a_rivals_worker():
    table = played("infiltrator", Park(sent="site-a"), Park(sent="farm ferry agency"))
    assert table.legal("visit") == {"farm", "ferry", "agency"}
    assert table.play("visit farm").legal("visit") == {"ferry", "agency"}
    assert (table.play("visit ferry")[0].credits, table[0].goats, table.turn) == (4, 3, 1)
    assert played("infiltrator", Park(sent="site-a"), **ALONE).legal("visit") == {"site-a"}


def test_misdirection_gives_2_credits_and_any_action():
    table = played("misdirection").play("visit farm")
    assert (table[0].credits, table[0].goats, table.turn) == (2, 3, 1)


def test_non_zero_sum_game_gives_2_cards_away_for_5_vp_and_4_credits():
    table = played("non-zero-sum-game", Park(hand="raptor megalodon")).play(
        "yes", "give raptor", "give megalodon"
    )
    assert (table[0].vp, table[0].credits, table[1].hand) == (5, 4, ["megalodon", "raptor"])
    table = played("non-zero-sum-game", Park(hand="raptor*2"), **ALONE).play("yes")
    assert (table[0].vp, table.boneyard) == (5, ["raptor"] * 2)


def test_research_pact_keeps_2_of_6_and_gives_each_rival_1():
    table = played("research-pact", players=3, draws="raptor*2 stegosaurus*4").play(
        "keep raptor", "keep raptor"
    )
    assert ([len(table[seat].hand) for seat in range(3)], len(table.boneyard)) == ([2, 1, 1], 4)


def test_shareholder_meeting_scores_half_the_credits_up_to_5_and_builds_or_fences():
    table = played("shareholder-meeting", Park(credits=7)).play("option 1", "build basic-hotel from 1")
    assert (table[0].vp, table[0].credits) == (3, 5)
    table = played("shareholder-meeting", Park(credits=14)).play("option 2")
    assert (table[0].vp, table[0].reserve) == (5, 3)


def test_strong_arm_the_market_restocks_visits_the_city_and_builds_for_1_less():
    table = played("strong-arm-the-market", Park(credits=7), draws="museum biodome watchtower")
    table.play(
        "visit city-center", "build watchtower from 4", "site a1", "done", "build museum from 2", "site e2"
    )
    assert (table[0].facilities, table[0].credits) == ({"a1": "watchtower", "e2": "museum"}, 1)


def test_unleash_contagion_scores_4_and_checks_one_dinosaur_a_park():
    table = played("unleash-contagion", Park("A+raptor"), Park("brontosaurus*2"), Park("triceratops"))
    assert table.legal("number") == {"1", "2", "3", "4"}
    checks = table.play("number 2", dice="calm calm").heard("check")
    assert (table[0].vp, [check["species"] for check in checks]) == (4, ["raptor", "brontosaurus"])


def test_whistle_blower_gives_2_credits_and_swaps_a_card_with_a_rival():
    table = played("whistle-blower", Park(hand="raptor"), Park(hand="megalodon stegosaurus"))
    assert table.legal("take") == {"megalodon", "stegosaurus"}
    table.play("take megalodon", "give raptor")
    assert (table[0].credits, table[0].hand, table[1].hand) == (2, ["megalodon"], ["raptor", "stegosaurus"])


def test_whistle_blower_swaps_with_the_boneyard_when_there_is_no_rival():
    table = played("whistle-blower", Park(hand="raptor"), boneyard="pterodactyl", **ALONE)
    table.play("take pterodactyl", "discard raptor")
    assert (table[0].hand, table.boneyard) == (["pterodactyl"], ["raptor"])


def test_private_investor_gives_6_credits():
    assert played("private-investor")[0].credits == 6


def test_cover_up_clears_2_scandals_and_scores_2():
    seat = played("cover-up", Park(scandals=3))[0]
    assert (seat.scandals, seat.vp) == (1, 2)


def test_ad_campaign_brings_2_visitors_and_3_credits():
    seat = played("ad-campaign", Park("campground"))[0]
    assert (seat.visitors, seat.credits) == (2, 3)


def test_night_shift_draws_2_cards_and_creates():
    assert played("night-shift", draws="raptor*2").play("create raptor", "place a1")[0].dinosaurs == [
        "raptor a1"
    ]


def test_surplus_stock_gives_3_goats_and_4_fences():
    table = played("surplus-stock")
    assert (table[0].goats, table[0].reserve, table.step) == (3, 4, "works")


@pytest.mark.parametrize(("herd", "vp"), [(3, 6), (4, 7)])
def test_celebrity_visit_scores_reputation_up_to_7(herd, vp):
    assert played("celebrity-visit", Park(f"brontosaurus*{herd}"))[0].vp == vp


def test_deep_sea_trawl_keeps_3_of_5_edna_cards():
    table = played("deep-sea-trawl", draws="megalodon*5").play(*["keep megalodon"] * 3)
    assert (table[0].hand, table.view()["edna_discards"]) == (["megalodon"] * 3, ["megalodon"] * 2)


def test_headhunter_hires_for_nothing_from_a_slot_or_the_top_of_the_contractors():
    table = played("headhunter", specialists="pilot", contractors="technician publicist")
    assert table.legal("hire") == {"pilot", "publicist"}
    assert table.play("hire publicist")[0].specialists == ["publicist"]


def test_pure_sample_gives_2_refined_dna():
    assert played("pure-sample")[0].refined == 2


def test_back_alley_connections_gives_three_picks_that_may_repeat():
    seat = played("back-alley-connections").play("option 1", "option 1", "option 2")[0]
    assert (seat.credits, len(seat.hand)) == (4, 1)
    table = played("back-alley-connections").play("option 3", "option 4", "option 4")
    assert (table[0].goats, table[0].reserve, table.step) == (2, 4, "works")


def test_benefits_package_hires_for_nothing_and_gives_2_credits():
    seat = played("benefits-package", specialists="pilot").play("hire pilot")[0]
    assert (seat.specialists, seat.credits) == (["pilot"], 2)


def test_charitable_donation_turns_3_credits_into_5_vp_and_2_edna_cards():
    seat = played("charitable-donation", Park(credits=4)).play("yes", draws="mosasaur*2")[0]
    assert (seat.credits, seat.vp, seat.hand) == (1, 5, ["mosasaur"] * 2)
    assert played("charitable-donation", Park(credits=2))[0].hand == []


def test_flood_water_cleanup_draws_2_edna_cards_and_up_to_2_more_for_a_fence_each():
    table = played("flood-water-cleanup", Park(reserve=3)).play("yes", "yes")
    assert (len(table.view(0)["seats"][0]["hand"]["edna"]), table[0].reserve, table.turn) == (4, 1, 1)


def test_foreign_market_gives_three_hq_actions():
    table = played("foreign-market", Park(credits=8)).play("visit hq")
    for space in ("a1", "a2", "a3"):
        table.play("large aquatic-habitat", f"site {space}")
    assert (len(table[0].facilities), table[0].credits, table.turn) == (3, 2, 1)


def test_off_site_location_builds_a_top_tile_for_6_less():
    table = played("off-site-location", Park(credits=3), stacks=["museum large-hotel"])
    assert table.legal("build") == {"basic-hotel from 1", "large-hotel from 2"}
    assert table.play("build large-hotel from 2")[0].credits == 1


def test_pulling_the_strings_gives_three_actions_for_a_scandal():
    table = played("pulling-the-strings").play("visit ferry", "visit ferry", "visit farm")
    assert (table[0].scandals, table[0].credits, table[0].goats, table.turn) == (1, 8, 3, 1)


def test_rapid_gestation_takes_a_boneyard_card_without_scandal_and_creates():
    table = played("rapid-gestation", Park(hand="raptor"), boneyard="raptor*2")
    table.play("take raptor", "create raptor", "place a1")
    assert (table[0].dinosaurs, table[0].scandals) == (["raptor a1"], 0)


def test_renovation_repairs_and_rebuilds_for_8_less():
    table = played("renovation", Park("watchtower biodome+raptor e2:museum!"), stacks=["large-hotel biodome"])
    assert table.play("yes").legal("demolish") == {"a1", "e2"}
    table.play("demolish a1", "build large-hotel from 2", "site e3")
    assert table[0].facilities == {"b1": "biodome", "e2": "museum", "e3": "large-hotel"}


def test_staff_retreat_gives_a_training_token():
    assert played("staff-retreat", display="liaison greeter").play("token liaison")[0].training == ["liaison"]
