"""The New Arrivals rulebook's rulings on DiNO and the news."""

import pytest

from tests.dinogenics.dino_table import FOUR_STACKS, Against
from tests.dinogenics.table import Park

PEN = "c1:A c2:A"


def broken(card, own, *rivals, actions=(), draws="", **mainland):
    """The news has just become active. `actions` are the person's answers to it. No die may be rolled."""
    return Against(own, *rivals, upcoming=card, **mainland).breaks(*actions, draws=draws)


def lab(own, **mainland):
    return broken("N4", own, **mainland).dino


@pytest.mark.parametrize(("visitors", "gained"), [(4, 0), (3, 1), (2, 2), (0, 2)])
@pytest.mark.parametrize("credits", [0, 5])
def test_s43_n1_fills_up_to_two_empty_beds_free(visitors, gained, credits):
    dino = broken("N1", Park("d1:basic-hotel", visitors=visitors, credits=credits)).dino
    assert (dino.visitors, dino.credits) == (visitors + gained, credits)


@pytest.mark.parametrize(
    ("season", "accepts"), [(2, True), (3, True), (4, True), (5, True), (6, False), (7, False)]
)
def test_s43_n4_is_accepted_only_in_seasons_2_to_5(season, accepts):
    dino = lab(Park("c1:A", "triceratops"), season=season)
    assert (dino.dinosaurs, dino.scandals) == (["triceratops c1"] * accepts, int(accepts))


@pytest.mark.parametrize(
    "own",
    [
        Park(PEN, "brontosaurus*2"),
        Park("c1:A", "stegosaurus*2"),
        Park(PEN, "raptor"),
        Park(PEN, FOUR_STACKS),
        Park(PEN, f"{FOUR_STACKS} triceratops*2"),
        Park("a1:aquatic-habitat", "spinosaurus*2", goats=1),
    ],
    ids=["too few cards", "no home", "no goat", "only a Mutant", "not preferred", "a Spinosaurus"],
)
def test_s43_n4_needs_a_preferred_species_that_can_be_built_with_no_rampage(own):
    dino = lab(own)
    assert (dino.dinosaurs, dino.scandals) == ([], 0)


def test_s43_n4s_second_scandal_is_refused():
    dino = lab(Park(PEN, "triceratops brontosaurus*3"))
    assert (dino.dinosaurs, dino.scandals, dino.credits) == (["triceratops c1"], 1, 0)


def test_solo_example_7_two_stegosaurus_cards_are_built_with_n4_in_season_5_but_not_in_6():
    own = Park("c1:A", "raptor stegosaurus*2", reserve=2)
    dino = lab(own, season=5)
    assert (dino.dinosaurs, dino.scandals, dino.hand) == (["stegosaurus c1"], 1, ["raptor"])
    dino = lab(own, season=6)
    assert (dino.dinosaurs, dino.scandals, dino.stacks) == ([], 0, own.hand)


@pytest.mark.parametrize("credits", [0, 5])
def test_s43_n5_gives_both_rewards_free(credits):
    dino = broken("N5", Park(credits=credits), draws="raptor*2").dino
    assert (dino.stacks, dino.goats, dino.credits) == ("raptor*2", 2, credits)


def test_s43_n9_gives_one_boneyard_card_of_the_best_ranked_preferred_species_free():
    own = Park(hand="stegosaurus triceratops*2 raptor", credits=2)
    dino = broken("N9", own, boneyard="polymorphic raptor triceratops*2").dino
    assert (dino.stacks, len(dino.hand), dino.credits) == ("stegosaurus triceratops*3 raptor", 5, 2)


def test_s43_n9_gives_nothing_if_no_preferred_species_is_there():
    table = broken("N9", Park(hand=f"{FOUR_STACKS} raptor"), boneyard="polymorphic raptor")
    assert table.boneyard == ["polymorphic", "raptor"]


def test_s43_n10_is_refused():
    dino = broken("N10", Park("c1:A+gallimimus")).dino
    assert (dino.dinosaurs, dino.credits, dino.vp) == (["gallimimus c1"], 0, 0)


def test_s43_n11_costs_no_credit_and_no_check():
    table = broken("N11", Park("c1:A+triceratops", credits=8))
    assert (table.dino.credits, table.checked) == (8, [])


@pytest.mark.parametrize(("vp", "credits"), [((3, 2), [0, 2, 1]), ((2, 3), [2, 0, 1]), ((2, 2), [2, 0, 1])])
def test_s43_n12_gives_to_the_rival_with_the_lowest_score_for_a_preferred_market_card(vp, credits):
    own = Park(hand="stegosaurus triceratops*2 raptor", credits=1)
    table = broken("N12", own, Park(vp=vp[0]), Park(vp=vp[1]), market="polymorphic raptor triceratops")
    assert [table[seat].credits for seat in range(3)] == credits
    assert (table.dino.stacks, table.market) == (
        "stegosaurus triceratops*3 raptor",
        "polymorphic raptor . . .",
    )


def test_s43_n12_gives_nothing_if_no_preferred_species_is_in_the_market():
    table = broken("N12", Park(hand=f"{FOUR_STACKS} raptor"), market="raptor", boneyard="stegosaurus")
    assert (table[0].credits, table.market) == (0, "raptor . . . .")
