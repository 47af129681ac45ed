"""DiNO's seat, its action deck, and the locations that it picks."""

import random

import pytest

import paddock
from paddock.games.dinogenics.dino.locations.conditions import why_not
from tests.dinogenics.dino_table import (
    BONEYARD,
    CITY,
    ENOUGH,
    FARM,
    FIVE,
    HQ,
    IOM,
    ONE,
    REFINEMENT,
    SITE_A,
    SITE_B,
    SITE_D,
    SPECIAL,
    TIME_SHARE,
    TWO,
    UPLINK,
    Against,
    played,
)
from tests.dinogenics.table import Luck, Park, Table, load


def started(**options):
    """A real game in which the one person has placed a pen."""
    return Table.new(**options).play("enclose a1")


def passed_over(table):
    """DiNO's reasons for passing over the first locations on its first card."""
    return table.heard("dino-card")[0]["skipped"]


@pytest.mark.parametrize("mode", ["core", "wild", "full"])
@pytest.mark.parametrize("dinos", [1, 2, 3, 4])
def test_s14_up_to_four_dinos_count_as_players_in_any_mode(mode, dinos):
    table = started(dino=dinos, mode=mode)
    view = table.view()
    assert [park["dino"] is not None for park in view["seats"]] == [False] + [True] * dinos
    assert [park["workers"] for park in view["seats"]] == [4 if dinos < 3 else 3] * (dinos + 1)
    assert (view["promotions"], table.turn) == (dinos, 0)


@pytest.mark.parametrize(
    "options",
    [
        {"dino": 5},
        {"dino": 2, "players": 2},
        {"dino": 1, "players": 6},
        {"dino": 1, "dino_level": 0},
        {"dino": 1, "dino_level": 6},
        {"dino": 1, "scenario": "18"},
    ],
    ids=str,
)
def test_s14_there_is_no_sixth_seat_or_level_and_no_dino_without_a_person_or_in_a_scenario(options):
    with pytest.raises(paddock.BadInput, match=r"(?i)dino|players"):
        paddock.load("dinogenics", **options)


def test_s14_each_dino_has_its_own_action_deck():
    table = Against(Park(), Park(), Park(), dinos=2).moves(FARM)
    assert [table.view()["decks"][f"dino {seat}"] for seat in (1, 2)] == [22, 21]


def test_s14_dino_is_never_asked_and_a_game_with_it_ends():
    state, luck, asked = load(dino=2, mode="full").new(3), random.Random(3), set()
    while not state.is_over:
        asked.update(state.to_act())
        state.apply(0, luck.choice(state.legal(0)))
    assert (asked, state.view(None)["season"], len(state.scores())) == ({0}, 7, 3)


@pytest.mark.parametrize(("mode", "dna", "edna"), [("core", 5, 0), ("wild", 5, 0), ("full", 4, 1)])
def test_s15_dino_starts_last_with_a_pen_on_c1_five_dna_cards_and_a_pile_of_three(mode, dna, edna):
    view = started(dino=3, mode=mode).view()
    assert (view["order"], [park["credits"] for park in view["seats"]]) == ([0, 1, 2, 3], [3, 4, 4, 5])
    for park in view["seats"][1:]:
        assert {deck: len(cards) for deck, cards in park["hand"].items()} == {
            "dna": dna,
            "edna": edna,
            "manip": 3,
        }
        assert set(park["fences"]) == {"b1-c1", "c1-c2", "c1-e", "c1-s"}


def test_s15_new_manipulation_cards_go_under_the_pile():
    table = Against(Park(hand=f"{ENOUGH} surplus-stock", goats=1)).moves(FARM, draws="night-shift cover-up")
    assert table.dino.pile == "surplus-stock night-shift cover-up"


def test_s16_dino_gains_credits_and_never_pays_or_loses_any():
    table = Against(Park(credits=1), stacks=["museum"]).moves(CITY)
    assert (table.dino.facilities, table.dino.credits) == ({"d1": "basic-hotel"}, 1)
    taxed = Against(Park("d1:museum d2:museum", credits=5), upcoming="19").breaks()
    assert taxed.dino.credits == 5
    assert played("private-investor").dino.credits == 6


def test_s16_credits_lost_in_the_water_count_as_paid_and_cost_no_vp():
    table = Against(Park("a1:aquatic-habitat+ichthyosaur", vp=5)).upkeep(dice="4")
    assert (table.checked, table.dino.vp) == (["ichthyosaur"], 5)


def test_s16_dino_loses_vp_to_drops():
    assert Against(Park(goats=1, vp=5)).moves(HQ, ONE, dice="4 drop").dino.vp == 2


def test_s16_dino_has_no_hand_limit_and_ignores_market_tokens():
    table = Against(Park(hand="brontosaurus*11")).moves(SITE_B, TWO)
    assert (len(table.dino.hand), table.dino.market_tokens) == (12, 0)
    assert len(table.upkeep().dino.hand) == 12


def test_s17_dino_feeds_rampages_and_scores_its_visitors_like_a_player():
    fed = Against(Park("c1:A+raptor", goats=2, visitors=2)).upkeep().dino
    assert (fed.goats, fed.vp) == (1, 4 + 3)
    hungry = Against(Park("c1:A+raptor", visitors=2)).upkeep(dice="slash").dino
    assert (hungry.scandals, hungry.vp, len(hungry.fences)) == (1, 0, 3)


def test_s17_dino_takes_visitors_and_the_news_like_a_player():
    table = Against(Park(), Park(credits=1), upcoming="4").next_season()
    assert (table.dino.visitors, table.dino.credits) == (2, 2 + 2)


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_s18_dinos_dna_is_public_and_its_pile_and_action_deck_are_secret_from_everyone(seat):
    table = Against(Park(hand="raptor mosasaur cover-up night-shift"))
    view = table.view(seat)
    assert view["seats"][1]["hand"] == {"dna": ["raptor"], "edna": ["mosasaur"], "manip": [None, None]}
    assert view["decks"]["dino 1"] == 22
    assert len({table.state.sample(seat, seed).to_json() for seed in range(3)}) == 3
    assert Against(Park(hand="raptor mosasaur surplus-stock cover-up")).view(seat) == view


def test_s18_nobody_hears_which_manipulation_cards_dino_draws():
    table = Against(Park(hand=ENOUGH, goats=1)).moves(FARM, draws="night-shift cover-up")
    assert table.dino.pile == "night-shift cover-up"
    assert "night-shift" not in str([table.heard(seat=seat) for seat in (None, 0, 1)])


def test_s19_an_empty_action_deck_is_reshuffled():
    table = Against()
    state = table.state
    state.zones.fill(table.game.dino.decks[1], [])
    state.minds = {1: state.minds[1]._replace(discards=tuple(range(22)))}
    state.chance = Luck(draws="14")
    state.apply(0, state.parse(0, "rest"))
    assert (table.went, table.dino.dino["discards"], table.view()["decks"]["dino 1"]) == ("site-d", [14], 21)


def test_s19_a_location_that_is_not_in_the_game_is_skipped():
    assert Against(mode="core").moves(SITE_D).went == "farm"


@pytest.mark.parametrize(
    ("mode", "level", "gained"),
    [("core", 2, "dna"), ("wild", 2, "dna"), ("full", 2, "edna"), ("core", 3, "dna"), ("wild", 3, "refined")],
)
def test_s19_an_edna_or_refined_bonus_that_the_mode_lacks_gives_dna(mode, level, gained):
    table = Against(mode=mode, level=level).moves(SITE_B, 11)
    hand = table.view()["seats"][1]["hand"]
    counts = {"dna": len(hand["dna"]) - 1, "edna": len(hand["edna"]), "refined": table.dino.refined}
    assert counts == {"dna": 0, "edna": 0, "refined": 0, gained: 1}


def test_s25_dino_goes_to_the_first_location_with_an_empty_space_whose_condition_holds():
    assert Against().moves(FARM).went == "farm"
    assert Against(Park(), Park(sent="farm")).moves(FARM).went == "site-a"
    assert Against(Park(goats=1), Park(sent="site-a")).moves(FARM).went == "agency"


def test_solo_example_5_with_two_complete_stacks_and_a_goat_card_1_leads_to_the_agency():
    table = Against(Park(hand=ENOUGH, goats=1)).moves(1)
    assert (table.went, passed_over(table)) == ("agency", ["enough-goats", "enough-dna"])


def test_s26_a_card_that_fails_gives_a_bonus_and_another_is_tried():
    table = Against(Park(hand=ENOUGH, refined=2), level=2).moves(21, FIVE, FARM)
    assert (table.dino.vp, table.went) == (2, "farm")


def test_s26_after_three_failed_cards_and_their_bonuses_dino_rests():
    table = Against(Park(hand=ENOUGH, refined=2, goats=1), Park(sent="ferry agency"), level=2)
    table.moves(21, 13, 11, 16, 1, 6)
    assert (table.bonuses, table.went) == (["vp", "vp", "fence"], "")
    assert (table.dino.workers, table.dino.credits) == (3, 1)


def test_s27_site_a_gives_two_cards_while_dino_is_short():
    table = Against(Park(hand="triceratops*2")).moves(SITE_A, draws="raptor stegosaurus")
    assert table.dino.stacks == "triceratops*2 raptor stegosaurus"


def test_s27_site_d_is_free_and_dino_keeps_two_of_three():
    table = Against().moves(SITE_D, draws="mosasaur megalodon mosasaur")
    assert (table.dino.stacks, table.market.split()[0], table.dino.credits) == ("mosasaur*2", "megalodon", 0)


def test_s27_at_site_b_the_bonus_comes_before_the_action():
    table = Against(level=2).moves(SITE_B, 12, draws="raptor stegosaurus raptor ankylosaurus")
    assert (table.dino.stacks, table.market) == ("raptor*2", "ankylosaurus stegosaurus . . .")


@pytest.mark.parametrize("card", [SITE_B, SITE_D])
def test_s27_with_two_complete_stacks_dino_is_not_short(card):
    assert Against(Park(hand=ENOUGH)).moves(card).went == "farm"


def test_s27_the_boneyard_gives_the_match_for_the_best_incomplete_stack_and_a_scandal():
    own, bones = Park(hand="triceratops*2 raptor stegosaurus"), "polymorphic triceratops stegosaurus raptor"
    dino = Against(own, boneyard=bones).moves(BONEYARD).dino
    assert (dino.stacks, dino.scandals) == ("triceratops*2 raptor*2 stegosaurus", 1)


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        ("raptor*2", "no-incomplete"),
        ("raptor*2 stegosaurus", "no-match"),
        ("megalodon", "only-edna"),
        (f"{ENOUGH} raptor", "enough-dna"),
    ],
)
def test_s27_the_boneyard_needs_dino_short_and_an_incomplete_stack_to_match(hand, why):
    table = Against(Park(hand=hand), boneyard="raptor").moves(BONEYARD)
    assert (table.went, passed_over(table)) == ("city-center", [why])


def test_s27_refinement_is_free_up_to_two_refined_dna():
    dino = Against(Park(hand="raptor", refined=1, credits=1)).moves(REFINEMENT).dino
    assert (dino.refined, dino.hand, dino.credits) == (2, ["raptor"], 1)
    assert Against(Park(refined=2)).moves(REFINEMENT).went == "site-a"


def test_s27_the_agency_and_the_ferry_are_as_for_a_player():
    dino = Against(Park(hand=ENOUGH, goats=1, scandals=2)).moves(FARM).dino
    assert (len(dino.manips), dino.scandals) == (2, 1)
    assert Against().moves(13).dino.credits == 4


def test_s27_the_uplink_plays_the_top_card_and_needs_one():
    dino = played("private-investor", Park(hand="cover-up")).dino
    assert (dino.credits, dino.pile) == (6, "cover-up")
    assert Against().moves(UPLINK).went == "city-center"


def test_s27_a_card_that_would_make_dino_check_goes_to_the_bottom():
    dino = played("unleash-contagion", Park(hand="private-investor cover-up")).dino
    assert (dino.credits, dino.vp, dino.pile) == (6, 0, "cover-up unleash-contagion")


def test_s27_if_every_card_would_make_it_check_dino_gains_3_vp():
    dino = played("unleash-contagion").dino
    assert (dino.vp, dino.pile) == (3, "unleash-contagion")


@pytest.mark.parametrize(
    ("island", "hand", "enough"),
    [
        ("", "", 1),
        ("c1:A+raptor", "", 2),
        ("c1:A+raptor", "tyrannosaurus", 6),
        ("c1:A+raptor", "triceratops tyrannosaurus", 2),
    ],
)
def test_s27_the_farm_is_for_two_feedings_of_its_carnivores_and_its_first_choice(island, hand, enough):
    assert Against(Park(island, hand, goats=enough - 1)).moves(FARM).dino.goats == enough + 2
    assert Against(Park(island, hand, goats=enough)).moves(FARM).went == "site-a"


def test_s27_the_time_share_needs_a_free_bed_and_an_odd_number_of_visitors():
    dino = Against(Park(visitors=1)).moves(TIME_SHARE).dino
    assert (dino.visitors, dino.credits, dino.promotions) == (2, 1, 1)
    for own in (Park("d1:basic-hotel", visitors=2), Park("d1:medium-hotel", visitors=5)):
        assert Against(own, Park(sent="outsource")).moves(TIME_SHARE).went == "refinement"


@pytest.mark.parametrize(("island", "left"), [("", [0, 1]), ("a1:brontosaurus", [1, 0])])
def test_s27_a_promotion_token_comes_from_the_highest_reputation_and_then_the_first_in_order(island, left):
    table = Against(Park(visitors=1), Park(promotions=1), Park(island, promotions=1)).moves(TIME_SHARE)
    assert [table[seat].promotions for seat in range(3)] == [*left, 1]


def test_s27_outsource_takes_the_first_action_on_a_new_card_that_will_do_full_or_not():
    assert Against(Park(), Park(sent="farm")).moves(16, FARM).dino.goats == 3
    assert Against(Park(), news="16").moves(16, 11).went == "outsource site-d"


def test_s27_outsource_draws_a_bonus_if_the_new_card_has_nothing():
    table = Against(Park(hand=ENOUGH), level=2).moves(16, 12, FIVE)
    assert (table.went, table.dino.vp) == ("outsource", 2)


@pytest.mark.parametrize(
    ("news", "place"),
    [
        ("5", "city-center"),
        ("8", "iom"),
        ("12", "news-12"),
        ("14", "news-14"),
        ("15", "agency"),
        ("16", "ferry"),
        ("20", "news-20"),
        ("28", "site-d"),
    ],
)
def test_s27_special_is_the_news_cards_space_or_the_location_that_it_improves(news, place):
    table = Against(Park("c1:A", "triceratops*2 raptor"), news=news, boneyard="raptor*2").moves(SPECIAL)
    assert (table.heard("dino-card")[0]["chosen"], table.went) == ("special", place)


@pytest.mark.parametrize(
    ("news", "sent", "why"),
    [
        (None, "", "no-news"),
        ("17", "", "no-news"),
        ("14", "", "few-preferred"),
        ("16", "ferry", "full"),
        ("8", "", "no-set"),
    ],
)
def test_s27_special_needs_its_news_an_empty_space_and_the_locations_own_condition(news, sent, why):
    table = Against(Park(hand="raptor"), Park(sent=sent), news=news, boneyard="raptor stegosaurus")
    assert passed_over(table.moves(SPECIAL)) == [why]


def test_s27_the_iom_needs_a_dinosaur_that_dino_can_build():
    assert Against(Park("c1:A", "triceratops*2")).moves(IOM).dino.dinosaurs == ["triceratops c1"]
    assert Against(Park("c1:A", "triceratops")).moves(IOM).went == "site-a"


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        ("raptor", "no-set"),
        ("raptor*2", "cannot-feed"),
        ("stegosaurus*3", "cannot-house"),
        ("raptor*2 stegosaurus*3", "cannot-keep"),
    ],
)
def test_s29_dino_says_what_it_lacks_for_a_dinosaur(hand, why):
    table = Against(Park("c1:A", hand))
    assert why_not(table.state, 1, table.game.parts.place_named["iom"]) == why
