"""The cards and tiles that DiNO treats in a way of their own."""

from dataclasses import replace

import pytest

from tests.dinogenics.dino_table import (
    FARM,
    FOUR_STACKS,
    HQ,
    IOM,
    ONE,
    SITE_A,
    SPECIAL,
    TWO,
    Against,
    played,
)
from tests.dinogenics.table import Park

POOL = "a1:aquatic-habitat"


def broken(card, own, *rivals, actions=(), dice="", draws="", **mainland):
    """The news has just become active. `actions` are the person's answers to it."""
    return Against(own, *rivals, upcoming=card, **mainland).breaks(*actions, dice=dice, draws=draws)


@pytest.mark.parametrize(
    ("island", "hand", "goats", "mutants"),
    [
        ("c2:A", "", 2, 2),
        ("", "", 2, 1),
        ("c2:A a1:B+raptor", "", 3, 1),
        ("c2:A a1:B+raptor", "", 4, 2),
        ("c2:A", "tyrannosaurus*3", 3, 1),
        ("c2:A", "tyrannosaurus*3", 4, 2),
    ],
)
def test_s42_a_mutant_breeds_with_a_plan_and_a_feeding_left_over(island, hand, goats, mutants):
    dino = Against(Park(f"c1:A+mutant {island}", hand, goats=goats)).upkeep().dino
    assert sum(name.startswith("mutant") for name in dino.dinosaurs) == mutants


@pytest.mark.parametrize(("goats", "growth"), [(2, 0), (3, 1), (9, 2)])
def test_s42_a_compsognathus_grows_only_on_goats_beyond_the_next_feeding(goats, growth):
    assert Against(Park("c1:A+compsognathus a1:B+raptor", goats=goats)).upkeep().dino.growth == [growth, 0]


@pytest.mark.parametrize(("hand", "reserve", "left"), [("", 3, 1), ("raptor*2", 5, 4), ("raptor*2", 3, 3)])
def test_s42_a_dunkleosteus_gets_the_fences_that_the_best_complete_stack_does_not_need(hand, reserve, left):
    dino = Against(Park(f"{POOL}+dunkleosteus", hand, reserve=reserve, goats=1)).upkeep().dino
    assert (dino.reserve, dino.vp) == (left, 2 + 2 * (reserve - left))


@pytest.mark.parametrize(("goats", "refined", "after"), [(3, 0, (1, 1)), (2, 0, (1, 0)), (3, 2, (2, 2))])
def test_s42_a_depth_dragon_gets_a_goat_beyond_the_next_feeding(goats, refined, after):
    dino = Against(Park(f"{POOL}+depth-dragon", goats=goats, refined=refined), elites=True).upkeep().dino
    assert (dino.goats, dino.refined) == after


def test_s42_a_mosasaur_never_destroys_a_dinosaur_even_to_eat():
    table = Against(Park(f"{POOL}+mosasaur c1:A+triceratops")).upkeep(dice="2")
    assert (len(table.dino.dinosaurs), table.checked) == (2, ["mosasaur"])


def test_s42_a_spinosaurus_checks():
    table = Against(Park(f"{POOL} c1:A+triceratops", "spinosaurus*2", goats=1)).moves(IOM, dice="2")
    assert (len(table.dino.dinosaurs), table.checked) == (2, ["spinosaurus"])


@pytest.mark.parametrize(
    ("hand", "card"),
    [
        ("raptor*2 mosasaur stegosaurus", "megalodon"),
        ("dilophosaurus", "megalodon"),
        ("stegosaurus mosasaur", "pterodactyl"),
        ("mosasaur*2", "pterodactyl"),
    ],
)
def test_s42_the_dig_site_draws_from_the_deck_of_the_best_incomplete_stack(hand, card):
    assert card in Against(Park("b1:dig-site", hand), elites=True).opens(draws=card).dino.hand


@pytest.mark.parametrize("goats", [0, 1])
def test_s42_the_gene_grafting_lab_gives_its_card_for_no_goat(goats):
    dino = Against(Park("d1:gene-grafting-lab", goats=goats)).moves(SITE_A).dino
    assert (len(dino.hand), dino.goats) == (3, goats)


def test_s42_the_genetics_facility_pairs_spares_only_when_no_stack_is_otherwise_complete():
    own = Park("c1:A c2:A d1:genetics-facility", f"{FOUR_STACKS} stegosaurus raptor pterodactyl")
    table = Against(own).moves(IOM)
    assert (table.dino.dinosaurs, table.dino.hand) == (["stegosaurus c1"], sorted(FOUR_STACKS.split()[1:]))
    table = Against(replace(own, hand=f"{own.hand} ankylosaurus*2")).moves(IOM)
    assert table.boneyard == ["ankylosaurus"] * 3


@pytest.mark.parametrize(
    ("island", "space"), [("", "e2"), ("e2:auditorium", "a1"), (f"e2:auditorium {POOL}", "e3")]
)
def test_s42_the_vip_suite_goes_where_there_are_fewer_large_facilities(island, space):
    table = Against(Park(island, goats=1), specialists="publicist", large="vip-suite").moves(HQ, TWO, 15)
    assert table.dino.facilities[space] == "vip-suite"


@pytest.mark.parametrize(("sent", "went"), [("", "outsource farm"), ("outsource", "private-airport farm")])
def test_s42_the_private_airport_is_dinos_outsource_space_when_the_boards_is_full(sent, went):
    assert Against(Park("a1:private-airport"), Park(sent=sent)).moves(16, FARM).went == went


@pytest.mark.parametrize("card", ["biogeneticist", "pilot", "market-analyst"])
@pytest.mark.parametrize(("season", "level", "vp"), [(2, 1, 6 + 2), (7, 5, 1 + 10)])
def test_s42_a_specialist_of_cost_3_gives_vp_at_once_and_nothing_else(card, season, level, vp):
    dino = played("headhunter", Park("c1:A"), specialists=card, season=season, level=level).dino
    assert (dino.vp, dino.specialists, dino.dinosaurs) == (vp, [], [])


def test_s42_the_chaotician_rerolls_a_rampage_die_that_is_not_calm():
    table = Against(Park("c1:A+raptor", specialists="chaotician")).upkeep(dice="maul calm")
    assert len(table.dino.fences) == 4
    table = Against(Park(f"{POOL}+ichthyosaur", visitors=1, specialists="chaotician")).upkeep(dice="drop")
    assert table.dino.scandals == 1


@pytest.mark.parametrize(("dice", "vp"), [("drop drop 2 2", 9), ("drop 4", 6)])
def test_s42_the_chaotician_rerolls_an_open_ocean_roll_of_two_drops(dice, vp):
    assert Against(Park(goats=1, vp=9, specialists="chaotician")).moves(HQ, ONE, dice=dice).dino.vp == vp


@pytest.mark.parametrize(
    ("own", "rival", "visitors", "uses"),
    [
        ("c1:A+raptor", "", 1, 1),
        ("c1:A+raptor", "", 0, 0),
        ("a1:triceratops", "", 1, 0),
        ("", "c1:A+raptor", 1, 0),
    ],
)
def test_s42_the_security_officer_calms_only_a_slash_that_would_kill_in_dinos_park(
    own, rival, visitors, uses
):
    table = Against(Park(own, visitors=visitors, specialists="security-officer"), Park(rival, visitors=1))
    table.upkeep(*["break c1-e"] * bool(rival), dice="slash")
    assert (len(table.heard("soothe")), table.dino.scandals) == (uses, 0)


@pytest.mark.parametrize(("credits", "score"), [(7, 3), (10, 5), (12, 5), (13, 6), (40, 15)])
def test_s42_the_financial_advisor_improves_only_the_first_10_credits(credits, score):
    assert Against(Park(credits=credits, specialists="financial-advisor"), level=3).dino.score == score


@pytest.mark.parametrize(
    ("market", "after"),
    [("pterodactyl ankylosaurus", "pterodactyl ."), ("pterodactyl raptor", "pterodactyl raptor")],
)
def test_s42_the_seismologist_swaps_only_for_a_preferred_card(market, after):
    table = Against(Park(hand=FOUR_STACKS, specialists="seismologist"), market=market)
    assert table.moves(SITE_A, draws="raptor*2").market == f"{after} . . ."


def test_s42_the_black_market_keeps_every_card_that_completes_a_stack():
    own = Park(hand="raptor stegosaurus*2 brontosaurus")
    table = played("black-market", own, draws="brontosaurus stegosaurus raptor raptor")
    assert (table.dino.stacks, table.boneyard) == (
        "raptor*2 stegosaurus*3 brontosaurus",
        ["brontosaurus", "raptor"],
    )


@pytest.mark.parametrize(("last", "stacks"), [("raptor", "raptor*2"), ("stegosaurus", "raptor")])
def test_s42_the_black_market_is_tried_once_more_if_no_card_does(last, stacks):
    table = played("black-market", Park(hand="raptor"), draws=f"stegosaurus*7 {last}")
    assert (table.dino.stacks, len(table.boneyard) + len(table.dino.hand)) == (stacks, 9)


def test_s42_dna_splice_builds_the_best_incomplete_stack_that_passes_from_the_least_wanted_cards():
    own = Park("c1:A c2:A", "triceratops*2 raptor stegosaurus*2 brontosaurus pterodactyl")
    table = played("dna-splice", own)
    assert table.dino.dinosaurs == ["stegosaurus c1"]
    assert table.boneyard == ["brontosaurus", "pterodactyl", "stegosaurus", "stegosaurus"]


def test_s42_control_the_news_cycle_gives_3_vp_and_a_random_one_of_the_four_cards():
    table = Against(Park(hand="control-the-news-cycle"), upcoming="N1").leave("news", "N2 N3 N4").drawing(22)
    upcoming = set()
    for seed in range(24):
        state = table.state.clone()
        state.chance = table.game.new(seed).chance
        state.apply(0, state.parse(0, "rest"))
        upcoming.add((state.view(None)["news"]["upcoming"], state.view(None)["seats"][1]["vp"]))
    assert upcoming == {("N1", 3), ("N2", 3), ("N3", 3), ("N4", 3)}


def test_s42_genetic_deconstruction_spends_a_spare_or_else_a_dinosaur():
    own, bones = Park("a1:brontosaurus", FOUR_STACKS), "stegosaurus ankylosaurus"
    table = played("genetic-deconstruction", replace(own, hand=f"{FOUR_STACKS} raptor"), boneyard=bones)
    assert (len(table.dino.dinosaurs), table.boneyard) == (1, ["raptor"])
    dino = played("genetic-deconstruction", own, boneyard=bones).dino
    assert (dino.dinosaurs, dino.vp, len(dino.hand)) == ([], 4, 8)


@pytest.mark.parametrize(("vp", "trades"), [(9, 0), (8, 1), (5, 2), (0, 3)])
def test_s42_goat_rustling_trades_goats_only_until_dino_has_the_most_vp(vp, trades):
    dino = played("goat-rustling", Park(vp=vp), Park(goats=2, vp=8)).dino
    assert (dino.goats, dino.vp) == (3 - trades, vp + 2 * trades)


@pytest.mark.parametrize(("spares", "vp"), [(2, 0), (3, 5)])
def test_s42_the_non_zero_sum_game_takes_three_spares(spares, vp):
    assert played("non-zero-sum-game", Park(hand=f"{FOUR_STACKS} raptor*{spares}")).dino.vp == vp


def test_s42_unleash_contagion_names_the_lowest_reputation_that_only_a_rival_has():
    rival = Park("a1:triceratops a2:brontosaurus a3:carnotaurus")
    table = played("unleash-contagion", Park("c1:A+triceratops"), rival, dice="calm")
    assert (table.checked, table.dino.vp) == (["brontosaurus"], 4)
    table = played("unleash-contagion", Park("c1:A+triceratops"), Park("a1:ankylosaurus"))
    assert (table.checked, table.dino.pile) == ([], "unleash-contagion")


def test_s42_the_whistle_blower_swaps_with_the_leader_only_to_complete_a_stack():
    own, other = Park(hand="stegosaurus raptor"), Park(hand="raptor")
    table = played("whistle-blower", own, other, Park(hand="stegosaurus raptor", vp=1))
    assert (table.dino.stacks, table[0].hand, table[1].hand) == ("raptor*2", ["raptor"], ["stegosaurus"] * 2)
    assert played("whistle-blower", own, other, Park(hand="stegosaurus", vp=1)).dino.stacks == own.hand


def test_s42_back_alley_connections_is_three_bonuses():
    dino = played("back-alley-connections", cards=[2, 6, 13], level=2).dino
    assert (dino.goats, dino.reserve, dino.vp, dino.credits) == (1, 1, 2, 0)


@pytest.mark.parametrize("reserve", [0, 2])
def test_s42_flood_water_cleanup_is_four_edna_for_no_fence(reserve):
    table = played("flood-water-cleanup", Park(reserve=reserve))
    assert (len(table.view()["seats"][1]["hand"]["edna"]), table.dino.reserve) == (4, reserve)


def test_s42_renovation_replaces_the_dearest_facility_that_evicts_nobody():
    own = Park("d1:large-hotel d2:restaurant d3:museum", visitors=3)
    table = played("renovation", own, stacks=["news-studio gift-shop"])
    assert table.dino.facilities == {"d1": "large-hotel", "d2": "restaurant", "d3": "news-studio"}


def test_s42_renovation_demolishes_nothing_if_no_tile_could_then_be_built():
    hotels = " ".join(f"{space}:basic-hotel" for space in ("d1", "d2", "d3", "d4", "e2", "e3", "e4"))
    table = played("renovation", Park(f"{hotels} b1:petting-zoo"), stacks=["museum"])
    assert table.dino.facilities.get("b1") == "petting-zoo"


def test_s42_news_7_takes_four_reserve_fences():
    dino = broken("7", Park("c1:A d1:museum", reserve=5)).dino
    assert (dino.reserve, len(dino.fences), dino.facilities) == (1, 4, {"d1": "museum"})


def test_s42_failing_that_news_7_damages_the_lowest_vp_facility_that_hurts_nobody():
    own = Park("b1:biodome+pterodactyl d1:basic-hotel d2:museum d3:restaurant", reserve=3, visitors=3)
    dino = broken("7", own).dino
    assert (dino.reserve, list(dino.facilities.values())) == (
        3,
        ["biodome", "basic-hotel", "museum", "restaurant!"],
    )


@pytest.mark.parametrize(("island", "reserve", "standing"), [("c1:A", 2, {"c1-e", "c1-s"}), ("", 3, set())])
def test_s42_failing_that_news_7_takes_up_to_four_fences(island, reserve, standing):
    dino = broken("7", Park(f"{island} d1:basic-hotel", reserve=reserve, visitors=3)).dino
    assert (dino.reserve, dino.fences, dino.facilities) == (0, standing, {"d1": "basic-hotel"})


def test_s42_with_news_15_dino_keeps_all_four_cards():
    assert len(Against(news="15").moves(SPECIAL).dino.manips) == 4


@pytest.mark.parametrize("island", ["", "a1:brontosaurus"])
def test_s42_with_news_26_dino_takes_the_scandals(island):
    table = broken("26", Park(island), Park("b1:watchtower"))
    assert (table.dino.scandals, table.checked) == (2, [])


def test_s42_with_news_27_dino_scores_its_highest_specialist():
    own = Park("d1:basic-hotel", scandals=1, specialists="hotel-manager spin-doctor technician")
    assert broken("27", own).dino.vp == 6
