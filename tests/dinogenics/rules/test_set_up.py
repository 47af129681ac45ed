"""Rules G1 to G15: the modes, the options and setting up."""

from collections import Counter

import pytest

import paddock
from tests.dinogenics.table import Park, Table

MODES = ["core", "wild", "full"]
EXTRAS = {"gallimimus": 11, "therizinosaurus": 11, "carnotaurus": 10, "compsognathus": 8}
CORE_LOCATIONS = {"site-a", "site-b", "boneyard", "iom", "city-center", "farm", "ferry", "time-share"}
CORE_LOCATIONS |= {"agency", "uplink", "outsource"}


def deck(name, **options):
    """What a deck holds before anything is dealt."""
    table = Table(**options)
    (found,) = [each for each in table.game.layout.decks if each.stream.name == name]
    return Counter(found.stream.faces[kind] for kind in table.state.zones.contents(found))


def locations(mode):
    park = Park(hand="raptor*2 cover-up", credits=2, sent="ferry")
    return Table(park, players=3, boneyard="raptor", mode=mode).legal("worker")


def opened(**options):
    """A new game whose first pens have been chosen."""
    table = Table.new(**options)
    return table.play(*["enclose a1"] * table.game.players)


def test_g1_the_core_game_uses_only_core_cards_and_tiles():
    parts = Table(mode="core").game.values
    tables = {"dna": parts.species, "manip": parts.manipulations, "bag": parts.facilities, "news": parts.news}
    for name, components in tables.items():
        assert {components[kind].set for kind in deck(name, mode="core")} == {"core"}
    sizes = {name: size for name, size in Table(mode="core").view()["decks"].items() if size}
    assert sizes == {"dna": 72, "manip": 42, "bag": 40, "news": 20}
    assert locations("core") == CORE_LOCATIONS


def test_g2_wild_mode_adds_every_card_of_all_four_species_by_default():
    assert deck("dna", mode="wild") == deck("dna", mode="core") + Counter(EXTRAS)


@pytest.mark.parametrize("chosen", [[], ["carnotaurus"], ["compsognathus", "gallimimus"]])
def test_g2_wild_mode_adds_only_the_species_chosen(chosen):
    added = deck("dna", mode="wild", species=",".join(chosen) or "none") - deck("dna", mode="core")
    assert added == {name: EXTRAS[name] for name in chosen}


def test_g2_wild_mode_bags_every_expansion_tile_but_the_fishery():
    added = deck("bag", mode="wild") - deck("bag", mode="core")
    assert added == {"dig-site": 2, "campground": 1, "hatchery": 1, "feeding-arena": 1, "press-office": 1}
    assert deck("bag") - deck("bag", mode="wild") == {"fishery": 2}


def test_g2_wild_mode_adds_refinement_and_nothing_else_of_the_full_game():
    assert locations("wild") == CORE_LOCATIONS | {"refinement"}
    for name in ("edna", "manip", "news", "large", "specialists", "tokens"):
        assert deck(name, mode="wild") == deck(name, mode="core")


@pytest.mark.parametrize("mode", ["wild", "full"])
def test_g2_refinement_works_in_wild_mode_as_in_the_full_game(mode):
    table = Table(Park(hand="raptor", credits=1), mode=mode).play("worker refinement")
    assert (table[0].credits, table[0].hand, table[0].refined) == (0, [], 1)


def test_g3_the_full_game_uses_all_three_sets_and_three_more_locations():
    sizes = {"dna": 116, "edna": 34, "manip": 58, "bag": 48, "large": 11, "specialists": 17, "tokens": 12}
    assert Table().view()["decks"] == sizes | {"news": 39}
    assert locations("full") == CORE_LOCATIONS | {"site-d", "refinement", "hq"}


def test_g4_dino_elites_join_the_edna_deck_only_when_asked_for():
    species = Table().game.values.species
    assert {species[name].deck for name in deck("edna")} == {"edna"}
    assert {species[name].deck for name in deck("edna", elites=True) - deck("edna")} == {"elite"}
    assert deck("dna", elites=True) == deck("dna")


def test_g4_only_two_dilophosaurus_cards_are_used():
    assert deck("edna", elites=True)["dilophosaurus"] == 2


@pytest.mark.parametrize("mode", MODES)
def test_g5_market_and_promotion_tokens_are_in_every_mode(mode):
    table = Table(mode=mode).play("worker time-share", "worker site-b", "keep triceratops")
    assert (table[0].promotions, table[1].market_tokens) == (1, 1)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_g6_a_game_is_seven_open_seasons_each_followed_by_an_upkeep(players):
    table = opened(players=players)
    while not table.state.is_over:
        table.play("rest" if table.step == "turn" else min(table.legal()))
    phases = [(event["kind"], event["season"]) for event in table.heard("season", "upkeep")]
    assert phases == [(phase, season) for season in range(1, 8) for phase in ("season", "upkeep")]


def test_g7_season_1_goes_in_seat_order_and_later_seats_start_richer():
    table = opened(players=5)
    assert [table[seat].credits for seat in range(5)] == [3, 4, 4, 5, 5]
    assert [table.turn] + [table.play("rest").turn for _ in range(5)] == [0, 1, 2, 3, 4, 0]


@pytest.mark.parametrize("mode", MODES)
def test_g8_each_player_starts_with_three_dna_cards_and_a_manipulation_card(mode):
    table = Table.new(players=3, mode=mode)
    for seat in range(3):
        hand = table.view(seat)["seats"][seat]["hand"]
        assert {name: len(cards) for name, cards in hand.items()} == {"dna": 3, "edna": 0, "manip": 1}
        assert (table[seat].vp, table[seat].goats, table[seat].scandals) == (0, 0, 0)


def test_g9_each_player_in_turn_fences_a_park_space_of_their_choice():
    table = Table.new(players=2)
    assert table.legal() == {f"enclose {column}{row}" for column in "abc" for row in "1234"}
    assert table.play("enclose b2").turn == 1
    table.play("enclose a1")
    assert table[0].fences == {"a2-b2", "b1-b2", "b2-b3", "b2-c2"}
    assert table[1].fences == {"a1-w", "a1-s", "a1-a2", "a1-b1"}
    assert table[0].reserve == 0


@pytest.mark.parametrize(("players", "workers"), [(2, 4), (3, 4), (4, 3), (5, 3)])
def test_g10_workers_go_by_the_players_and_one_more_comes_in_season_4(players, workers):
    seasons = [Table(players=players, season=before).next_season() for before in range(7)]
    assert [table[players - 1].workers for table in seasons] == [workers] * 3 + [workers + 1] * 4


@pytest.mark.parametrize(("mode", "buried"), [("core", 4), ("wild", 6), ("full", 4)])
def test_g11_the_boneyard_starts_with_four_cards_or_six_in_wild_mode(mode, buried):
    table = Table.new(mode=mode)
    assert len(table.boneyard) == buried
    assert [card is not None for card in table.view()["market"]] == [True, True, True, False, False]


def test_g12_the_first_stack_is_the_basic_hotels_and_the_others_start_empty():
    assert Table.new().view()["stacks"] == [["basic-hotel"] * 8, [], [], []]
    assert "basic-hotel" not in deck("bag")


def test_g13_season_1_has_an_upcoming_news_card_and_no_active_one():
    news = [opened(seed=seed).view()["news"] for seed in range(5)]
    assert all(each["upcoming"] and each["active"] is None for each in news)
    assert len({each["upcoming"] for each in news}) > 1


@pytest.mark.parametrize(("players", "tokens"), [(2, 1), (3, 2), (4, 3), (5, 4)])
def test_g14_the_board_holds_a_promotion_token_fewer_than_the_players(players, tokens):
    assert Table.new(players=players).view()["promotions"] == tokens


@pytest.mark.parametrize(("players", "tokens"), [(2, 4), (3, 5), (4, 7), (5, 8)])
def test_g15_the_training_display_goes_by_the_players(players, tokens):
    displays = [Table.new(seed, players=players, mode="full").view()["training_display"] for seed in range(4)]
    assert {len(display) for display in displays} == {tokens}
    assert len({tuple(sorted(display)) for display in displays}) > 1


def test_g15_the_training_tokens_left_over_never_come_into_play():
    table = opened(mode="full")
    display = table.view()["training_display"]
    assert table.upkeep().next_season().view()["training_display"] == display


def test_g15_the_aquatic_habitats_form_their_own_pile():
    assert Table.new(mode="full").view()["large_pile"] == ["aquatic-habitat"] * 10
    assert "aquatic-habitat" not in deck("large")


@pytest.mark.parametrize("mode", ["core", "wild"])
def test_g15_the_hq_is_stocked_only_in_the_full_game(mode):
    view = opened(mode=mode).view()
    assert view["training_display"] == view["large"] == view["large_pile"] == view["specialists"] == []


def test_the_default_is_the_core_game_for_two():
    assert paddock.load("dinogenics").options == {"players": 2, "dino": 0, "mode": "core"}


def test_a_scenario_implies_one_player_and_its_mode():
    expected = {"players": 1, "scenario": "18"}
    assert paddock.load("dinogenics", scenario=18).options == expected
    assert paddock.load("dinogenics", scenario="18", mode="full").options == expected


@pytest.mark.parametrize("typed", ["Carnotaurus, gallimimus", ["carnotaurus", "gallimimus"]])
def test_extra_species_may_come_in_any_order_or_as_a_list(typed):
    assert (
        paddock.load("dinogenics", mode="wild", species=typed).options["species"] == "gallimimus,carnotaurus"
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 6}, "players must be 1 to 5, not 6"),
        ({"players": 0}, "players must be 1 to 5, not 0"),
        ({"mode": "chaos"}, "mode must be core, wild or full, not 'chaos'"),
        ({"scenario": "17"}, "scenario must be H1, H2 or 18, not '17'"),
        ({"scenario": "18", "players": 2}, "scenario applies only when players is 1"),
        ({"scenario": "18", "mode": "core"}, "scenario 18 is played in the mode full, not 'core'"),
        ({"mode": "core", "elites": True}, "elites applies only when mode is full"),
        ({"mode": "full", "species": "gallimimus"}, "species applies only when mode is wild"),
        ({"mode": "wild", "species": "raptor"}, "species must be none, or any of gallimimus, .*not 'raptor'"),
        ({"elite": True}, "there is no option 'elite'.*elites"),
    ],
)
def test_a_bad_option_is_refused_with_what_would_do(options, words):
    with pytest.raises(paddock.BadInput, match=words):
        paddock.load("dinogenics", **options)
