"""Rules G34 to G44: creating dinosaurs, the piles of cards, the market and the supply."""

import pytest

from tests.dinogenics.table import Park, Table

FIVE = "triceratops raptor stegosaurus ankylosaurus pterodactyl"


def creatable(hand, island="", **goods):
    table = Table(Park(island, hand=hand, **goods))
    return table.play("worker iom").legal("create") if "iom" in table.legal("worker") else set()


def test_g34_a_dinosaur_takes_as_many_cards_as_it_needs_and_no_credits():
    table = Table(Park(hand="stegosaurus*4 raptor", credits=2))
    me = table.play("worker iom", "create stegosaurus", "place b2")[0]
    assert (me.dinosaurs, me.hand, me.credits) == (["stegosaurus b2"], ["raptor", "stegosaurus"], 2)
    assert table.boneyard == ["stegosaurus"] * 3
    assert creatable("stegosaurus*2") == set()


def test_g34_a_mutant_takes_three_cards_of_different_species_edna_included():
    table = Table(Park(hand="stegosaurus*2 raptor megalodon")).play("worker iom", "create mutant")
    assert table.play("discard stegosaurus").legal() == {"discard raptor", "discard megalodon"}
    me = table.play("discard raptor", "discard megalodon", "place a1")[0]
    assert (me.dinosaurs, me.hand) == (["mutant a1"], ["stegosaurus"])
    assert creatable("stegosaurus*2 raptor") == set()


def test_g35_refined_dna_and_polymorphic_cards_each_stand_for_one_card():
    table = Table(Park(hand="brontosaurus*2 polymorphic*2", refined=2)).play("worker iom")
    ways = {"refined refined", "refined wild", "wild wild"}
    assert table.legal("create") == {f"brontosaurus {way}" for way in ways}
    me = table.play("create brontosaurus refined wild", "place a1")[0]
    assert (me.dinosaurs, me.hand, me.refined) == (["brontosaurus a1"], ["polymorphic"], 1)


@pytest.mark.parametrize(("species", "fewest"), [("raptor", 1), ("stegosaurus", 2), ("brontosaurus", 2)])
def test_g35_half_of_the_need_rounded_up_must_be_the_species_own_cards(species, fewest):
    assert creatable(f"{species}*{fewest} polymorphic*2", refined=2)
    assert not creatable(f"{species}*{fewest - 1} polymorphic*2", refined=2)


def test_g35_a_mutant_takes_no_wilds():
    assert creatable("stegosaurus brontosaurus polymorphic", refined=1) == set()
    table = Table(Park(hand="stegosaurus brontosaurus tyrannosaurus polymorphic"))
    assert "polymorphic" not in table.play("worker iom", "create mutant").legal("discard")


def test_g36_a_new_dinosaur_must_be_placed_after_a_works_window():
    table = Table(Park(hand="raptor*2", reserve=4)).play("worker iom", "create raptor")
    assert table.verbs == {"fence", "enclose", "place"}
    assert table.play("enclose b2", "place b2").faults() == [""]
    assert table.turn == 1


def test_g36_it_may_be_placed_where_it_is_not_settled():
    table = Table(Park("a1:A", hand="raptor*2")).play("worker iom", "create raptor", "place c4")
    assert table.faults() == ["kind"]


def test_g36_with_no_legal_place_it_cannot_be_created():
    assert creatable("plesiosaurus*2") == set()
    assert creatable("plesiosaurus*2", "a1:aquatic-habitat+megalodon") == set()
    assert creatable("plesiosaurus*2", "a1:aquatic-habitat") == {"plesiosaurus"}


def test_g36_no_move_may_take_away_its_last_legal_place():
    island = "a1:aquatic-habitat+ichthyosaur a2:aquatic-habitat+plesiosaurus a3:aquatic-habitat"
    table = Table(Park(island, hand="mosasaur*2")).play("worker iom", "create mosasaur")
    assert table.legal("place") == {"a3"}
    table.play("move ichthyosaur a1")
    assert table.legal("place") == {"a2", "a3"}  # Either way, it leaves a1 empty.
    island = "a1:aquatic-habitat+megalodon a2:aquatic-habitat+plesiosaurus*2 a3:aquatic-habitat"
    table = Table(Park(island, hand="mosasaur*2")).play("worker iom", "create mosasaur")
    assert table.legal("move") == {"megalodon a1"}


def test_g37_dna_is_discarded_to_the_boneyard_and_edna_to_its_own_pile():
    table = Table(Park(hand="raptor stegosaurus megalodon")).play("worker iom", "create mutant")
    table.play("discard raptor", "discard stegosaurus", "discard megalodon")
    assert (table.boneyard, table.view()["edna_discards"]) == (["raptor", "stegosaurus"], ["megalodon"])


def test_g37_edna_pushed_out_of_the_market_does_not_enter_the_boneyard():
    table = Table(Park(hand="raptor"), market="raptor*4 megalodon").play("worker city-center", "sell raptor")
    assert (table.boneyard, table.view()["edna_discards"]) == ([], ["megalodon"])


def test_g38_a_turn_ends_by_discarding_down_to_ten_cards_edna_included():
    table = Table(Park(hand="raptor*8 megalodon*2 cover-up*2")).play("worker site-a")
    assert table.legal() == {"discard raptor", "discard megalodon", "discard triceratops"}
    table.play("discard megalodon", "discard raptor")
    assert (len(table[0].hand), len(table[0].manips), table.turn) == (10, 2, 1)


def test_g38_a_hand_that_grows_on_a_rivals_turn_waits_for_its_owners_turn_or_upkeep():
    table = Table(Park(), Park(hand="raptor*8 megalodon*3")).play("rest")
    assert (table.step, len(table[1].hand)) == ("turn", 11)
    assert (table.upkeep().step, table.view()["upkeep"]) == ("discard", 7)
    assert table.play("discard raptor").step == "over"


def test_g38_refined_dna_beyond_two_is_lost():
    assert (
        Table(Park(hand="pure-sample", refined=1)).play("worker uplink", "play pure-sample")[0].refined == 2
    )


@pytest.mark.parametrize(
    ("before", "after", "buried"),
    [
        (". raptor", "tyrannosaurus raptor . . .", []),
        ("raptor . . stegosaurus", "tyrannosaurus raptor . stegosaurus .", []),
        ("raptor*4", "tyrannosaurus raptor raptor raptor raptor", []),
        (FIVE, "tyrannosaurus triceratops raptor stegosaurus ankylosaurus", ["pterodactyl"]),
    ],
)
def test_g39_a_card_enters_at_slot_1_and_pushes_only_the_unbroken_run(before, after, buried):
    table = Table(Park(hand="tyrannosaurus"), market=before).play("worker city-center", "sell tyrannosaurus")
    assert (table.market, table.boneyard) == (after, buried)


def test_g39_gaps_do_not_close():
    table = Table(Park(credits=5), market=FIVE).play("worker city-center", "buy 2")
    assert table.upkeep().market == "triceratops . stegosaurus ankylosaurus pterodactyl"


@pytest.mark.parametrize(("slot", "price"), [(1, 5), (2, 5), (3, 4), (4, 3), (5, 2)])
def test_g40_cards_are_cheaper_further_along_the_market(slot, price):
    table = Table(Park(credits=5), market="raptor*5").play("worker city-center", f"buy {slot}")
    assert table[0].credits == 5 - price


def test_g41_no_price_is_below_zero():
    table = Table(Park(specialists="market-analyst"), market=". . . . triceratops")
    me = table.play("worker city-center", "buy 5")[0]
    assert (me.credits, me.hand) == (0, ["triceratops"])


def test_g41_nobody_may_pay_what_they_do_not_have():
    table = Table(Park(credits=3), market="raptor").play("worker city-center")
    assert "It costs 5 credits" in table.refusal("buy 1")
    assert "It costs 4 credits" in table.refusal("fences 4")
    assert "It costs 4 credits" in table.refusal("build basic-hotel from 1")


def test_g42_vp_never_fall_below_zero_before_final_scoring():
    table = Table(Park("a1:aquatic-habitat+ichthyosaur", vp=1, scandals=1)).upkeep(dice="4")
    assert table[0].vp == 0
    assert table.state.scores()[0] == 3 - 6


def test_g43_an_empty_dna_deck_is_made_again_from_the_boneyard_which_is_dealt_four_cards():
    table = Table(mode="core").leave("dna", "raptor").play("worker site-a")
    assert (len(table[0].hand), len(table.boneyard), table.view()["decks"]["dna"]) == (2, 4, 72 - 2 - 4)


@pytest.mark.parametrize(("discards", "buried"), [(10, 0), (11, 4)])
def test_g43_the_boneyard_is_dealt_nothing_from_a_deck_of_ten_or_fewer(discards, buried):
    rest = "raptor*8 stegosaurus*12 ankylosaurus*11 pterodactyl*9 tyrannosaurus*8 brontosaurus*12"
    table = Table(Park(), Park(hand=f"{rest} triceratops*{12 - discards}"), mode="core").leave("dna")
    assert len(table.play("worker site-a").boneyard) == buried


@pytest.mark.parametrize(("deck", "place", "pile"), [("edna", "site-d", 34), ("manip", "agency", 58)])
def test_g43_the_other_decks_are_made_again_from_their_own_discards(deck, place, pile):
    table = Table(Park(credits=1), boneyard="raptor").leave(deck)
    assert len(table.view()[f"{deck}_discards"]) == pile
    view = table.play(f"worker {place}").view()
    assert (view[f"{deck}_discards"], view["boneyard"]) == ([], ["raptor"])
    assert view["decks"][deck] == pile - (3 if deck == "edna" else 2)


@pytest.mark.parametrize("left", [0, 1, 2])
def test_g43_with_too_few_cards_a_player_draws_what_there_is_and_keeps_the_usual_number(left):
    rest = f"ichthyosaur*6 plesiosaurus*4 megalodon*8 mosasaur*4 spinosaurus*4 dunkleosteus*{8 - left}"
    table = Table(Park(credits=1), Park(hand=rest)).play("worker site-d", *["keep dunkleosteus"] * left)
    assert (table[0].hand, table.market, table.turn) == (["dunkleosteus"] * left, ". . . . .", 1)


def test_g43_an_empty_bag_or_news_specialist_or_large_facility_deck_gives_nothing():
    table = Table().leave("bag", "museum").leave("news").leave("specialists").leave("large")
    view = table.next_season().view()
    assert view["stacks"][1:] == [["museum"], [], []]
    assert view["news"] == {"active": None, "upcoming": None, "next": []}
    assert (view["specialists"], view["large"]) == ([None] * 2, [None] * 5)


def test_g43_an_empty_stack_is_never_refilled():
    hotels = Park("d2:basic-hotel d3:basic-hotel d4:basic-hotel e2:basic-hotel")
    assert Table(hotels, hotels).next_season().view()["stacks"][0] == []


def test_g44_the_supply_never_runs_out():
    rich = Park("a1:raptor*40", hand="raptor*2", credits=500, goats=500, scandals=99, workers=5)
    table = Table(rich, Park(workers=0), boneyard="stegosaurus")
    me = table.play(
        "worker ferry", "worker farm", "worker boneyard", "worker iom", "create raptor", "place a1"
    )[0]
    assert (me.credits, me.goats, me.scandals, len(me.dinosaurs)) == (504, 503, 100, 41)
