"""DiNO at the City Center and the HQ, and how it lays out its island."""

import pytest

from tests.dinogenics.dino_table import (
    CITY,
    FIVE,
    FOUR,
    FOUR_STACKS,
    HQ,
    IOM,
    ONE,
    SIX,
    THREE,
    TWO,
    Against,
    played,
)
from tests.dinogenics.table import Park, words

HOTELS = "d1:basic-hotel d2:basic-hotel"
NO_SHORE = "a1:watchtower a2:watchtower a3:goat-farm a4:goat-farm"
LARGE = "auditorium dinosaur-hall training-center beach-resort processing-plant"
# Another card with the number 1, whose bonus at level 3 is a goat.
ONE_AND_A_GOAT = 1


def tiles(table):
    return list(table.dino.facilities.values())


def at_hq(*cards, island="", hand="", dice="", **mainland):
    return Against(Park(island, hand, goats=9), **mainland).moves(HQ, *cards, dice=dice)


def housed(hand, island, reserve=0, **more):
    return Against(Park(island, hand, reserve=reserve, goats=9, **more)).moves(IOM)


def test_s28_dino_gains_three_fences_builds_and_trades_in_one_visit():
    dino = Against(Park(hand="raptor"), market="raptor").moves(CITY).dino
    assert (dino.reserve, dino.facilities, dino.stacks) == (3, {"d1": "basic-hotel"}, "raptor*2")


def test_s28_repairing_its_dearest_damaged_facility_comes_first():
    table = Against(Park("d1:restaurant! d2:museum!", "pterodactyl"), stacks=["biodome"]).moves(CITY)
    assert tiles(table) == ["restaurant!", "museum"]


@pytest.mark.parametrize(
    ("island", "hand", "stack", "tile"),
    [
        ("", "raptor pterodactyl", "biodome", "biodome"),
        ("b1:biodome+pterodactyl*2", "pterodactyl", "biodome", "biodome"),
        ("b1:biodome+pterodactyl", "pterodactyl", "biodome", "basic-hotel"),
        ("", "raptor", "biodome", "basic-hotel"),
        ("", "pterodactyl", "biodome museum", "basic-hotel"),
    ],
)
def test_s28_then_a_biodome_on_top_for_a_preferred_species_with_no_room(island, hand, stack, tile):
    table = Against(Park(island, hand), stacks=[stack]).moves(CITY)
    assert tiles(table) == ["biodome"] * bool(island) + [tile]


def test_s28_then_a_basic_hotel_while_it_has_fewer_than_two_and_one_is_left():
    assert tiles(Against(Park("d1:basic-hotel d2:large-hotel")).moves(CITY))[2:] == ["basic-hotel"]
    rivals = Park(f"{HOTELS} d3:basic-hotel d4:basic-hotel")
    assert tiles(Against(Park(), rivals, rivals, stacks=["museum"]).moves(CITY, TWO)) == ["museum"]


@pytest.mark.parametrize(
    ("number", "built"),
    [(ONE, ["basic-hotel"]), (TWO, ["museum"]), (THREE, []), (FOUR, ["gift-shop"]), (FIVE, []), (SIX, [])],
)
def test_s28_then_the_top_tile_of_the_stack_with_a_drawn_number(number, built):
    table = Against(Park(HOTELS), stacks=["restaurant museum", "", "gift-shop"]).moves(CITY, number)
    assert (tiles(table)[2:], table.bonuses) == (built, [])


def test_s28_with_no_place_for_the_tile_dino_draws_a_bonus():
    own = Park(f"{HOTELS} {NO_SHORE} b1:A b2:A b3:A")
    table = Against(own, stacks=["hatchery"], level=2).moves(CITY, TWO, FIVE)
    assert (len(tiles(table)), table.dino.vp) == (6, 2)


def test_s28_it_takes_the_market_card_for_its_best_ranked_incomplete_stack():
    own = Park(hand="triceratops*2 stegosaurus raptor")
    table = Against(own, market="triceratops raptor stegosaurus").moves(CITY)
    assert (table.dino.stacks, table.market) == (
        "triceratops*2 stegosaurus*2 raptor",
        "triceratops raptor . . .",
    )


def test_s28_failing_that_it_sells_the_bottom_of_two_or_more_spares():
    table = Against(Park(hand=f"{FOUR_STACKS} triceratops raptor")).moves(CITY)
    assert (table.dino.spares, table.dino.credits, table.market) == ("triceratops", 4, "raptor . . . .")
    assert Against(Park(hand=f"{FOUR_STACKS} raptor")).moves(CITY).dino.spares == "raptor"


def test_s30_a_1_is_an_aquatic_habitat_and_an_open_ocean_roll_with_no_second_action():
    dino = at_hq(ONE, dice="4 4", large=LARGE).dino
    assert (dino.facilities, dino.dinosaurs) == ({"a1": "aquatic-habitat"}, ["plesiosaurus a1"])


@pytest.mark.parametrize(
    ("number", "hired"), [(TWO, "publicist"), (THREE, "veterinarian"), (FOUR, "tour-guide")]
)
def test_s30_2_to_4_are_the_left_middle_and_top_contractor_specialists_free(number, hired):
    staff = {"specialists": "publicist veterinarian", "contractors": "technician tour-guide"}
    dino = at_hq(number, ONE, hand="cover-up", **staff).dino
    assert (dino.specialists, dino.pile) == ([hired], "cover-up")


@pytest.mark.parametrize("number", [FIVE, SIX])
def test_s30_5_and_6_remove_the_training_token_of_a_new_cards_number_and_give_its_bonus(number):
    table = at_hq(number, 16, ONE_AND_A_GOAT, display="greeter liaison negotiator sales-rep", level=2)
    assert table.view()["training_slots"] == ["greeter", "liaison", None, "sales-rep"]
    assert (table.dino.training, table.dino.vp) == ([], 2)


def test_s30_a_slot_without_a_token_still_gives_the_bonus():
    table = at_hq(SIX, FIVE, ONE_AND_A_GOAT, display="greeter", level=2)
    assert (table.view()["training_display"], table.dino.vp) == (["greeter"], 2)


@pytest.mark.parametrize(("island", "pools"), [("", 1), ("a1:aquatic-habitat+plesiosaurus", 2)])
def test_s31_the_second_action_is_an_aquatic_habitat_for_a_preferred_water_species(island, pools):
    table = at_hq(TWO, island=island, hand="raptor mosasaur", specialists="publicist")
    assert tiles(table) == ["aquatic-habitat"] * pools


def test_s31_with_an_empty_aquatic_habitat_dino_draws_a_card_instead():
    table = at_hq(
        TWO, THREE, island="a1:aquatic-habitat", hand="mosasaur", specialists="publicist", large=LARGE
    )
    assert tiles(table) == ["aquatic-habitat", "dinosaur-hall"]


@pytest.mark.parametrize(("number", "slot"), [(15, 0), (THREE, 1), (FOUR, 2), (FIVE, 3), (SIX, 4)])
def test_s31_2_to_6_are_the_five_large_facilities(number, slot):
    assert tiles(at_hq(TWO, number, specialists="publicist", large=LARGE)) == [LARGE.split()[slot]]


def test_s31_a_1_gives_that_cards_bonus():
    table = at_hq(TWO, ONE_AND_A_GOAT, specialists="publicist", large=LARGE, level=3)
    assert (tiles(table), table.dino.goats) == ([], 10)


def test_s32_a_missing_specialist_or_large_facility_gives_a_bonus():
    assert at_hq(TWO, 13, THREE, 16, level=2).dino.vp == 2 + 2


def test_s32_so_does_a_large_facility_with_no_place():
    table = at_hq(TWO, 15, FIVE, island=NO_SHORE, specialists="publicist", large="goat-ranch", level=2)
    assert (table.view()["large"][0], table.dino.vp) == ("goat-ranch", 2)


def test_s32_with_no_place_for_an_aquatic_habitat_dino_rolls_only_if_it_has_free_water():
    table = at_hq(ONE, FIVE, island=NO_SHORE, level=2)
    assert (table.dino.vp, table.dino.dinosaurs) == (2, [])
    table = at_hq(ONE, FIVE, island=f"{NO_SHORE} b1:aquatic-habitat", level=2, dice="2 2")
    assert (table.dino.vp, table.dino.dinosaurs) == (2, ["plesiosaurus b1"])


def test_s32_gaps_among_the_large_facilities_do_not_close():
    table = at_hq(TWO, THREE, specialists="publicist", large=LARGE)
    assert table.view()["large"][:3] == ["auditorium", None, "training-center"]


@pytest.mark.parametrize(
    ("tile", "fillers", "order"),
    [
        ("petting-zoo", "watchtower*2 goat-farm*3 biodome*2", "b1 b2 b3 a1 a2 a3 a4"),
        ("museum", "basic-hotel*7", "d1 d2 d3 d4 e4 e3 e2"),
    ],
)
def test_s33_a_tile_goes_on_the_first_free_space_of_its_list(tile, fillers, order):
    spaces = order.split()
    for taken, space in enumerate(spaces):
        island = " ".join(map(":".join, zip(spaces[:taken], words(fillers), strict=False)))
        assert played("off-site-location", Park(island), stacks=[tile]).dino.facilities[space] == tile


@pytest.mark.parametrize(("tile", "order"), [("goat-ranch", "a1 a2 a3 a4"), ("auditorium", "e2 e3 e4")])
def test_s33_so_does_a_large_facility(tile, order):
    spaces, filler = order.split(), "biodome" if tile == "goat-ranch" else "basic-hotel"
    for taken, space in enumerate(spaces):
        island = " ".join(f"{at}:{filler}" for at in spaces[:taken])
        assert (
            at_hq(TWO, 15, island=island, specialists="publicist", large=tile).dino.facilities[space] == tile
        )


def test_s33_a_space_in_a_pen_or_with_a_dinosaur_is_passed_over():
    table = Against(Park(f"{HOTELS} b1:A b2:brontosaurus"), stacks=["hatchery"]).moves(CITY, TWO)
    assert table.dino.facilities["b3"] == "hatchery"


def test_s33_pens_spread_in_their_own_order():
    order = ["c1", "c2", "c3", "c4", "b4", "a4", "a3", "b3", "b2", "a2"]
    for taken, space in enumerate(order):
        island = " ".join(f"{at}:A+raptor" for at in order[:taken])
        assert housed("triceratops*2", island, 4).dino.dinosaurs[-1] == f"triceratops {space}"


@pytest.mark.parametrize(
    ("hand", "newcomer", "reserve", "is_parted"),
    [
        ("triceratops*2", ["triceratops c2"], 1, False),
        ("raptor*2", ["raptor c2"], 0, True),
        ("stegosaurus*3", [], 3, True),
    ],
)
def test_solo_example_6_three_fences_house_a_triceratops_or_a_raptor_but_no_stegosaurus(
    hand, newcomer, reserve, is_parted
):
    dino = housed(hand, "c1:A+triceratops", 3).dino
    assert (dino.dinosaurs[1:], dino.reserve, "c1-c2" in dino.fences) == (newcomer, reserve, is_parted)


def test_s34_a_stegosaurus_beside_the_first_pen_takes_five_fences():
    assert housed("stegosaurus*3", "c1:A+triceratops", 4).went == "site-a"
    dino = housed("stegosaurus*3", "c1:A+triceratops", 5).dino
    assert (dino.dinosaurs[1], dino.reserve, "c2-c3" in dino.fences) == ("stegosaurus c2", 0, False)


def test_s34_a_habitat_that_stands_takes_no_fence_and_the_first_in_space_order_is_used():
    dino = housed("triceratops*2", "c1:A a4:B", 4).dino
    assert (dino.dinosaurs, dino.reserve) == (["triceratops a4"], 4)


def test_s34_a_pen_is_extended_repeatedly():
    dino = housed("tyrannosaurus*3", "c1:A", 4).dino
    assert (dino.reserve, len(dino.fences), {"c3-c4", "b3-c3"} <= dino.fences) == (0, 8, True)


def test_s34_on_a_tie_extending_comes_before_a_new_pen():
    dino = housed("triceratops*2", "c1:A+triceratops c3:B+raptor b2:C+raptor", 1).dino
    assert (dino.dinosaurs[-1], "c1-c2" in dino.fences, dino.reserve) == ("triceratops c2", False, 1)


def test_s34_a_new_pen_starts_on_the_first_space_from_which_it_can_grow_enough():
    table = housed("stegosaurus*3", "c1:A+raptor c3:watchtower b2:watchtower", 9)
    assert (table.dino.dinosaurs[1], table.faults(1)) == ("stegosaurus b4", ["", ""])


def test_s34_a_plan_unsettles_nobody():
    table = housed("ankylosaurus*3", "c1:A+triceratops c2:A", 0)
    assert (table.went, table.faults(1)) == ("site-a", [""])


def test_s35_a_pen_species_goes_in_a_biodome_only_when_there_is_no_other_plan():
    assert housed("triceratops*2", "b3:biodome", 4).dino.dinosaurs == ["triceratops c1"]
    assert housed("triceratops*2", "b3:biodome", 3).dino.dinosaurs == ["triceratops b3"]


def test_s36_dino_refills_its_oldest_gaps_first_while_fences_last():
    table = Against(Park("c4:A+raptor c1:B+raptor a1:fence-workshop")).upkeep(dice="slash slash")
    assert ("c4-n" in table.dino.fences, table.dino.dino["gaps"], table.dino.reserve) == (True, ["c1-e"], 0)


def test_s36_then_it_rehouses_unsettled_dinosaurs_oldest_first():
    table = Against(Park("a1:triceratops a2:gallimimus", reserve=1)).moves(CITY)
    assert (table.dino.dinosaurs, table.faults(1)) == (["triceratops c1", "gallimimus a2"], ["", "kind"])


def test_s36_dino_never_dismantles():
    table = housed("triceratops*2", "c1:A+raptor a1:B+watchtower")
    assert (table.went, len(table.dino.fences)) == ("site-a", 8)


@pytest.mark.parametrize(("island", "dinosaurs"), [("c1:A", ["triceratops c1"]), ("", [])])
def test_s36_a_spawn_with_no_plan_is_skipped(island, dinosaurs):
    table = played("off-site-location", Park(island), stacks=["triceratops-observatory"])
    assert (tiles(table), table.dino.dinosaurs) == (["triceratops-observatory"], dinosaurs)
