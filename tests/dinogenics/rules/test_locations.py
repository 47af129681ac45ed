"""Rules G23 to G33: turns, the locations and the City Center."""

import pytest

from tests.dinogenics.table import Park, Table

SPACES = {
    "site-a": (1, 2, 2, 3),
    "site-b": (1, 2, 2, 2),
    "boneyard": (1, 1, 1, 2),
    "farm": (1, 2, 2, 2),
    "ferry": (1, 2, 2, 2),
    "time-share": (1, 1, 1, 2),
    "agency": (1, 1, 1, 2),
    "uplink": (1, 2, 2, 2),
    "outsource": (1, 1, 1, 2),
    "city-center": (2, 3, 3, 4),
    "iom": (2, 3, 3, 4),
    "refinement": (2, 2, 2, 2),
    "site-d": (1, 1, 2, 2),
    "hq": (1, 2, 2, 3),
}


def in_city(park, **mainland):
    return Table(park, **mainland).play("worker city-center")


def test_g23_a_turn_is_one_worker_on_a_space_and_that_action():
    table = Table().play("worker farm")
    assert table.view()["workers"] == [["farm", 0]]
    assert (table[0].workers, table[0].goats, table.turn) == (3, 3, 1)
    assert "Every space there is taken" in table.refusal("worker farm")


def test_g24_a_player_may_have_several_workers_at_one_location():
    assert Table(Park(sent="farm"), players=3).play("worker farm").view()["workers"] == [["farm", 0]] * 2


def test_g24_needs_are_judged_after_price_modifiers():
    table = Table(Park(training="negotiator"))
    assert "You need 1 credit" in table.refusal("worker site-d")
    assert table.play("use negotiator", "worker site-d").step == "keep"


@pytest.mark.parametrize(("credits", "may"), [(1, False), (2, True)])
def test_g24_needs_are_judged_after_the_outsource_fee(credits, may):
    assert ("outsource" in Table(Park(credits=credits), Park(sent="site-d")).legal("worker")) == may
    table = Table(Park(credits=credits), Park(sent="site-d farm")).play("worker outsource")
    assert ("site-d" in table.legal("visit")) == may


@pytest.mark.parametrize(("credits", "may"), [(1, False), (2, True)])
def test_g24_needs_are_judged_after_the_liaison_fee(credits, may):
    table = Table(Park(credits=credits, training="liaison"), Park(sent="site-d")).play("use liaison")
    assert ("site-d" in table.legal("share")) == may


def test_g24_a_copied_action_is_a_visit_but_puts_no_worker_there():
    table = Table(Park(credits=1), Park(sent="farm"), players=3, news="17")
    table.play("worker outsource", "visit farm")
    assert table[0].goats == 3 + 2
    assert table.view()["workers"] == [["farm", 1], ["outsource", 0]]


def test_g25_a_player_may_always_rest_for_a_credit():
    table = Table().play("rest")
    assert (table[0].credits, table[0].workers, table.view()["workers"], table.turn) == (1, 3, [], 1)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_g26_the_spaces_of_each_location_go_by_the_players(players):
    def is_open(place, taken):
        me = Park(hand="raptor*2 cover-up", credits=2)
        rival = Park(sent=f"{place}*{taken} {'farm' if place == 'outsource' else ''}")
        return place in Table(me, rival, players=players, boneyard="raptor").legal("worker")

    for place, spaces in SPACES.items():
        assert is_open(place, spaces[players - 2] - 1), place
        assert not is_open(place, spaces[players - 2]), place


@pytest.mark.parametrize(
    ("place", "park", "why"),
    [
        ("boneyard", Park(), "The Boneyard is empty"),
        ("uplink", Park(hand="raptor"), "no Manipulation card"),
        ("outsource", Park(sent="farm"), "You need 1 credit"),
        ("outsource", Park(credits=1), "No location that you could use has a worker"),
        ("iom", Park(hand="raptor stegosaurus"), "no set of DNA"),
        ("refinement", Park(hand="raptor"), "You need 1 credit"),
        ("refinement", Park(hand="cover-up", credits=1), "You need 1 DNA card"),
        ("refinement", Park(hand="raptor", credits=1, refined=2), "may hold only 2 Refined DNA"),
        ("site-d", Park(), "You need 1 credit"),
    ],
)
def test_g26_a_location_is_closed_to_a_player_who_lacks_its_needs(place, park, why):
    assert why in Table(park).refusal(f"worker {place}")


def test_g26_site_a_draws_two_dna_cards():
    assert Table().play("worker site-a", draws="raptor stegosaurus")[0].hand == ["raptor", "stegosaurus"]


def test_g26_site_b_keeps_one_of_three_sends_the_others_to_market_and_gives_a_market_token():
    table = Table().play("worker site-b", draws="raptor stegosaurus brontosaurus")
    assert table.legal() == {"keep raptor", "keep stegosaurus", "keep brontosaurus"}
    table.play("keep stegosaurus")
    assert (table[0].hand, table[0].market_tokens) == (["stegosaurus"], 1)
    assert table.market == "brontosaurus raptor . . ."


def test_g26_the_boneyard_gives_a_card_of_ones_choice_and_a_scandal():
    table = Table(boneyard="raptor stegosaurus").play("worker boneyard")
    assert table.legal() == {"take raptor", "take stegosaurus"}
    table.play("take raptor")
    assert (table[0].hand, table[0].scandals, table.boneyard) == (["raptor"], 1, ["stegosaurus"])


def test_g26_the_farm_gives_three_goats_and_the_ferry_four_credits():
    table = Table().play("worker farm", "worker ferry")
    assert (table[0].goats, table[1].credits) == (3, 4)


def test_g26_the_time_share_gives_a_credit_a_visitor_and_a_promotion_token():
    me = Table().play("worker time-share")[0]
    assert (me.credits, me.visitors, me.promotions) == (1, 1, 1)


@pytest.mark.parametrize(("scandals", "left"), [(0, 0), (2, 1)])
def test_g26_the_agency_draws_two_manipulation_cards_and_clears_a_scandal(scandals, left):
    me = Table(Park(scandals=scandals)).play("worker agency", draws="cover-up night-shift")[0]
    assert (me.manips, me.scandals) == (["cover-up", "night-shift"], left)


def test_g26_the_uplink_plays_one_manipulation_card_and_discards_it():
    table = Table(Park(hand="private-investor cover-up"))
    assert "play" not in table.verbs
    table.play("worker uplink", "play private-investor")
    assert (table[0].credits, table[0].manips, table.turn) == (6, ["cover-up"], 1)
    assert table.view()["manip_discards"] == ["private-investor"]


def test_g26_outsource_copies_another_location_that_holds_anyones_worker():
    me, rival = Park(credits=1, sent="farm"), Park(sent="ferry outsource news-12")
    table = Table(me, rival, players=5, news="12").play("worker outsource")
    assert table.legal() == {"visit farm", "visit ferry"}
    assert table.play("visit ferry")[0].credits == 4


def test_g26_the_iom_creates_one_dinosaur():
    table = Table(Park(hand="raptor*4")).play("worker iom")
    assert table.legal() == {"create raptor"}
    table.play("create raptor", "place a1")
    assert (table[0].dinosaurs, table.turn) == (["raptor a1"], 1)


def test_g26_refinement_turns_a_credit_and_a_card_into_refined_dna():
    table = Table(Park(hand="raptor megalodon", credits=3, refined=1)).play("worker refinement")
    assert table.legal() == {"discard raptor", "discard megalodon"}
    me = table.play("discard raptor")[0]
    assert (me.credits, me.hand, me.refined, table.boneyard) == (2, ["megalodon"], 2, ["raptor"])


def test_g26_site_d_costs_a_credit_keeps_two_of_three_edna_and_sends_the_other_to_market():
    table = Table(Park(credits=1)).play("worker site-d", draws="megalodon mosasaur spinosaurus")
    table.play("keep megalodon", "keep spinosaurus")
    assert (table[0].credits, table[0].hand) == (0, ["megalodon", "spinosaurus"])
    assert table.market == "mosasaur . . . ."


def test_g27_a_promotion_token_comes_from_the_board_while_it_has_one():
    table = Table(Park(), Park(promotions=1), players=3).play("worker time-share")
    assert (table[0].promotions, table[1].promotions, table.view()["promotions"]) == (1, 1, 0)


def test_g27_then_it_must_come_from_a_rival_whom_the_taker_chooses():
    table = Table(Park(), Park(promotions=2), Park(), Park(promotions=1)).play("worker time-share")
    assert table.legal() == {"rival 1", "rival 3"}
    table.play("rival 1")
    assert [table[seat].promotions for seat in range(4)] == [1, 1, 0, 1]


def test_g27_none_is_gained_if_no_rival_has_one():
    assert Table(Park(promotions=1)).play("worker time-share")[0].promotions == 1


@pytest.mark.parametrize(
    "actions",
    [
        ["fences 1", "build basic-hotel from 1", "site d2", "sell raptor"],
        ["buy 1", "repair e4", "fences 1"],
    ],
)
def test_g28_the_city_center_offers_fences_building_and_trade_once_each_in_any_order(actions):
    table = in_city(Park("e4:museum!", hand="raptor*2", credits=20), market="triceratops*2")
    assert table.verbs == {"fences", "build", "repair", "buy", "sell", "done"}
    assert table.play(*actions).step == "works"


@pytest.mark.parametrize(
    ("first", "second"), [("sell raptor", "buy 2"), ("repair e4", "build basic-hotel from 1")]
)
def test_g28_buying_or_selling_is_one_action_and_so_is_building_or_repairing(first, second):
    table = in_city(Park("e4:museum!", hand="raptor", credits=20), market="triceratops").play(first)
    assert "You have done that on this visit" in table.refusal(second)


def test_g28_a_visit_may_end_with_nothing_done():
    table = in_city(Park(credits=5)).play("done")
    assert (table[0].credits, table.turn) == (5, 1)


def test_g29_a_market_token_buys_one_more_action_a_visit():
    table = in_city(Park(hand="raptor*3", market_tokens=2)).play("sell raptor")
    assert table[0].market_tokens == 2
    table.play("sell raptor")
    assert (table[0].market_tokens, table[0].credits) == (1, 8)
    assert table.verbs == {"fences", "build", "done"}


@pytest.mark.parametrize("lots", [1, 2, 3, 4])
def test_g30_each_credit_up_to_four_buys_two_fences(lots):
    table = in_city(Park(credits=9))
    assert table.legal("fences") == {"1", "2", "3", "4"}
    me = table.play(f"fences {lots}")[0]
    assert (me.credits, me.reserve) == (9 - lots, 2 * lots)


def test_g30_the_fences_are_one_price():
    table = Table(Park(credits=3, training="negotiator")).play(
        "use negotiator", "worker city-center", "fences 4"
    )
    assert (table[0].credits, table[0].reserve) == (0, 8)


def test_g31_building_pays_for_a_top_tile_and_uncovers_the_next():
    table = in_city(Park("d2:gift-shop", credits=9), stacks=["goat-farm museum"])
    assert table.legal("build") == {"basic-hotel from 1", "museum from 2"}
    table.play("build museum from 2")
    assert table.legal("site") - {"d1"} == {"d3", "d4", "e2", "e3", "e4"}
    table.play("site e3")
    assert (table[0].credits, table[0].facilities["e3"]) == (4, "museum")
    assert table.view()["stacks"][1] == ["goat-farm"]


def test_g31_a_tile_with_no_space_cannot_be_bought():
    full = "goat-farm goat-farm goat-farm / biodome biodome biodome / biodome watchtower watchtower"
    table = in_city(Park(f"{full} / park-mascots park-mascots raptor", credits=9), stacks=["petting-zoo"])
    assert "no space for it" in table.refusal("build petting-zoo from 2")


def test_g32_a_repair_costs_a_credit_and_does_not_repeat_the_now_effect():
    me = in_city(Park("a1:fence-workshop!", credits=1)).play("repair a1")[0]
    assert (me.credits, me.facilities, me.reserve) == (0, {"a1": "fence-workshop"}, 0)


def test_g33_a_card_is_bought_from_the_market():
    table = in_city(Park(credits=5), market="raptor stegosaurus").play("buy 1")
    assert (table[0].credits, table[0].hand, table.market) == (0, ["raptor"], ". stegosaurus . . .")


@pytest.mark.parametrize(("card", "price"), [("tyrannosaurus", 5), ("megalodon", 4)])
def test_g33_a_card_is_sold_for_its_sell_price_and_enters_the_market(card, price):
    table = in_city(Park(hand=f"{card} cover-up"), market="raptor")
    assert table.legal("sell") == {card}
    table.play(f"sell {card}")
    assert (table[0].credits, table[0].hand, table.market) == (price, [], f"{card} raptor . . .")
