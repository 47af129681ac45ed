"""Each Breaking News card. A park of two beds opens season 3 with 2 visitors, who pay 2 credits."""

import pytest

from tests.dinogenics.table import Park, Table


def broken(card, *parks, actions=(), dice="", draws="", **mainland):
    """The card has just become active."""
    return Table(*parks, upcoming=card, **mainland).next_season(*actions, dice=dice, draws=draws)


def both(table, key):
    return [getattr(table[seat], key) for seat in (0, 1)]


def test_news_1_gives_everyone_a_card():
    assert both(broken("1", draws="raptor pterodactyl"), "hand") == [["raptor"], ["pterodactyl"]]


def test_news_2_checks_a_dinosaur_that_is_alone_of_its_species():
    table = Table(Park("brontosaurus*2 A+triceratops"), Park("brontosaurus*2"), news="2").upkeep(dice="calm")
    assert ([check["species"] for check in table.heard("check")], table[0].vp) == (["triceratops"], 12)


def test_news_3_costs_everyone_a_visitor_after_income():
    table = broken("3")
    assert (both(table, "visitors"), both(table, "credits")) == ([1, 1], [2, 2])


def test_news_4_gives_everyone_2_credits():
    assert both(broken("4"), "credits") == [4, 4]


def test_news_5_replaces_the_market_once_and_prices_every_card_at_3():
    table = broken("5", Park(credits=3, market_tokens=1), market="raptor", draws="tyrannosaurus*6")
    assert table.boneyard == ["raptor", "tyrannosaurus"]
    assert table.play("worker city-center", "buy 1")[0].credits == 5 - 3
    assert table.play("buy 3")[0].credits == 2 - (3 - 1)


def test_news_6_scores_3_for_no_scandal():
    assert both(Table(Park(), Park(scandals=1), news="6").upkeep(), "vp") == [3, 0]


def test_news_7_takes_4_fences_from_the_reserve_first_or_damages_a_facility():
    own = Park("A e2:museum", reserve=3)
    table = broken("7", own, actions=["option 1", "break a1-w"])
    assert (table[0].reserve, len(table[0].fences), table[0].facilities) == (0, 3, {"e2": "museum"})
    assert broken("7", own, actions=["option 2"])[0].facilities == {"e2": "museum!"}


def test_news_7_takes_only_what_can_be_given_in_full():
    table = broken("7", Park("aquatic-habitat", reserve=3), Park("A"))
    assert (table[0].reserve, table[0].facilities, table[1].fences) == (3, {"a1": "aquatic-habitat"}, set())


def test_news_8_clears_a_scandal_for_a_new_dinosaur():
    table = Table(Park(hand="raptor*2", scandals=2), news="8")
    assert table.play("worker iom", "create raptor", "place a1")[0].scandals == 1


def test_news_9_scores_each_carnivore():
    assert Table(Park("A+compsognathus*2 A brontosaurus"), news="9").upkeep()[0].vp == 2 + 5 + 2


def test_news_10_pays_for_each_herbivore():
    assert Table(Park("brontosaurus*2 A+gallimimus"), news="10").upkeep()[0].credits == 2


@pytest.mark.parametrize(("card", "change"), [("11", 1), ("25", -1)])
def test_the_news_changes_the_price_of_small_and_large_facilities(card, change):
    def paid(*actions):
        return 9 - Table(Park(credits=9), news=card).play(*actions)[0].credits

    assert paid("worker city-center", "build basic-hotel from 1") == 4 + change
    assert paid("worker hq", "large aquatic-habitat") == 2 + change


def test_news_12_has_two_spaces_that_draw_3_cards():
    table = Table(news="12").play("worker news-12", "worker news-12")
    assert [len(hand) for hand in both(table, "hand")] == [3, 3]
    assert table.refusal("worker news-12")


def test_news_13_scores_4_for_the_top_reputation_even_if_tied():
    table = Table(Park("park-mascots"), Park("park-mascots"), Park(), news="13").upkeep()
    assert [table[seat].vp for seat in range(3)] == [4, 4, 0]
    assert both(Table(news="13").upkeep(), "vp") == [0, 0]


def test_news_14_has_two_spaces_that_take_2_boneyard_cards_for_a_scandal():
    table = Table(news="14", boneyard="raptor*4").play(*["worker news-14", "take raptor", "take raptor"] * 2)
    assert (both(table, "hand"), both(table, "scandals")) == ([["raptor"] * 2] * 2, [1, 1])
    assert table.refusal("worker news-14")


def test_news_15_shows_4_cards_at_the_agency():
    table = Table(news="15").play("worker agency", draws="cover-up headhunter black-market*2")
    table.play("keep cover-up", "keep headhunter")
    assert (table[0].manips, table.view()["manip_discards"]) == (
        ["cover-up", "headhunter"],
        ["black-market"] * 2,
    )


def test_news_16_adds_3_credits_to_the_ferry_and_the_time_share():
    assert both(Table(news="16").play("worker ferry", "worker time-share"), "credits") == [4 + 3, 1 + 3]


@pytest.mark.parametrize(("card", "goats"), [("17", 3 + 2), ("32", 3 - 1)])
def test_the_news_changes_what_the_farm_gives(card, goats):
    assert Table(news=card).play("worker farm")[0].goats == goats


def test_news_18_scores_2_for_a_new_dinosaur():
    table = Table(Park(hand="raptor*2"), news="18").play("worker iom", "create raptor", "place a1")
    assert both(table, "vp") == [2, 0]


def test_news_19_costs_1_for_every_2_undamaged_facilities():
    assert both(broken("19", Park("biodome biodome biodome / watchtower! . .")), "credits") == [1, 2]


def test_news_20_has_two_spaces_that_sell_5_fences_for_1():
    table = Table(Park(credits=2), Park(credits=1), news="20").play(*["worker news-20", "yes", "done"] * 2)
    assert (both(table, "reserve"), both(table, "credits")) == ([5, 5], [1, 0])
    assert table.refusal("worker news-20")


@pytest.mark.parametrize("guard", ["c4:watchtower", "e2:security-hub"])
def test_news_26_brings_2_scandals_or_a_check_to_a_park_without_a_guard(guard):
    parks = Park(f"A+raptor {guard}"), Park("A+raptor")
    assert both(broken("26", *parks, actions=["option 1"]), "scandals") == [0, 2]
    table = broken("26", *parks, actions=["option 2"], dice="calm")
    assert ([check["seat"] for check in table.heard("check")], table[1].scandals) == ([1], 0)


def test_news_27_scores_one_specialists_end_effect_now_and_again_at_the_end():
    own = Park("raptor", specialists="veterinarian paleontologist")
    table = broken("27", own, actions=["specialist paleontologist"])
    assert (table[0].vp, table[0].score) == (4, 4 + 4 + 1)


def test_news_28_shows_4_cards_at_site_d():
    table = Table(Park(credits=1), news="28").play("worker site-d", draws="megalodon*4")
    assert table.play("keep megalodon", "keep megalodon").market == "megalodon megalodon . . ."


def test_news_29_changes_a_card_for_2_edna_cards():
    assert broken("29", Park(hand="raptor"), actions=["yes"], draws="mosasaur*2")[0].hand == ["mosasaur"] * 2


def test_news_n1_sells_up_to_2_visitors_to_a_park_with_free_beds():
    table = broken("N1", Park("e2:large-hotel e3:large-hotel"), actions=["yes", "yes"])
    assert (both(table, "visitors"), table[0].credits, table.step) == ([5 + 2, 2], 5 - 2, "turn")


def test_news_n2_pays_1_for_each_training_token():
    assert both(broken("N2", Park(training="greeter liaison!")), "credits") == [2 + 2, 2]


def test_news_n3_gives_4_vp_or_3_credits_for_the_most_species_even_if_tied():
    table = broken("N3", Park("raptor"), Park("mutant*2"), Park(), actions=["option 1", "option 2"])
    assert (both(table, "vp"), both(table, "credits"), table.step) == ([4, 0], [2, 2 + 3], "turn")


def test_news_n4_creates_with_a_card_fewer_for_a_scandal_and_pays_8_for_a_second():
    table = broken("N4", Park(hand="raptor"), actions=["yes", "create raptor", "place a1", "yes"])
    assert (table[0].dinosaurs, both(table, "scandals"), table[0].credits) == (["raptor a1"], [2, 0], 10)


def test_news_n4_is_not_offered_to_an_empty_hand():
    table = broken("N4", Park())
    assert (table.step, both(table, "scandals")) == ("turn", [0, 0])


def test_news_n4_takes_no_scandal_without_a_set_but_asks_so_that_the_hand_stays_secret():
    table = broken("N4", Park(hand="brontosaurus"))
    assert (table.step, table.legal()) == ("may", {"no"})
    assert "no set of DNA" in table.refusal("yes")


def test_news_n11_cannot_be_dodged_by_a_check_with_no_dinosaur():
    assert broken("N11", Park(credits=6))[0].credits == (6 + 2) // 2


def test_news_26_cannot_be_dodged_by_a_check_with_no_dinosaur():
    assert both(broken("26", Park()), "scandals") == [2, 2]


def test_news_n5_sells_2_cards_for_2_and_2_goats_for_1():
    table = broken("N5", Park(credits=1), actions=["yes", "yes", "no", "yes"])
    assert (len(table[0].hand), both(table, "goats"), both(table, "credits")) == (2, [2, 2], [0, 1])


def test_news_n6_scores_1_for_every_2_commercial_facilities():
    assert Table(Park("biodome e2:museum e3:museum e4:basic-hotel"), news="N6").upkeep()[0].vp == 1


def test_news_n7_scores_2_for_each_aquatic_dinosaur():
    assert Table(Park("aquatic-habitat+plesiosaurus*2 brontosaurus"), news="N7").upkeep()[0].vp == 6 + 5 + 4


def test_news_n8_takes_2_off_training():
    table = Table(Park(credits=3), news="N8", display="liaison").play("worker hq", "train", dice="3")
    assert (table[0].credits, table[0].training) == (2, ["liaison"])


def test_news_n9_sells_a_boneyard_card_for_2():
    table = broken("N9", boneyard="raptor", actions=["yes", "take raptor"])
    assert (table[0].hand, both(table, "credits"), table.step) == (["raptor"], [0, 2], "turn")


def test_news_n10_buys_a_dinosaur_for_8_credits_and_4_vp():
    seat = broken("N10", Park("raptor"), actions=["yes"])[0]
    assert (seat.dinosaurs, seat.credits, seat.vp) == ([], 2 + 8, 4)


def test_news_n11_takes_half_the_credits_or_makes_a_check():
    parks = Park("A+raptor", credits=5), Park("A+raptor", credits=4)
    table = broken("N11", *parks, actions=["option 1", "option 2"], dice="calm")
    assert (both(table, "credits"), len(table.heard("check"))) == ([7 - 3, 6], 1)


def test_news_n12_gives_a_market_card_for_2_credits_paid_to_a_rival():
    table = broken("N12", market="tyrannosaurus", actions=["yes", "slot 1"])
    assert (table[0].hand, both(table, "credits")) == (["tyrannosaurus"], [0, 4])


def test_news_n13_brings_a_visitor_to_a_park_with_a_free_bed():
    assert both(broken("N13", Park("e2:large-hotel e3:basic-hotel")), "visitors") == [5 + 1, 2]
