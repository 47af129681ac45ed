"""Rules S1 to S13: playing alone."""

import pytest

from tests.dinogenics.table import Park, Table

TOKENS = ["goat-handler", "greeter", "sales-rep", "negotiator", "liaison", "fence-crew"]
FIVE_TOKENS = " ".join(TOKENS[:5])
SHOPS = [f"{space}:basic-hotel" for space in ("d1", "d2", "d3", "d4", "e2", "e3", "e4")]


def alone(park=None, scenario="18", **mainland):
    return Table(park or Park(), scenario=scenario, **mainland)


def rest_to_the_end(table):
    while table.step != "over":
        table.play("rest" if table.step == "turn" else min(table.legal()))
    return table


@pytest.mark.parametrize(
    ("scenario", "goods", "hand", "manips"),
    [
        ("H1", (6, 0, 0), ["stegosaurus"] * 2 + ["triceratops"] * 2, ["private-investor"]),
        ("H2", (4, 1, 1), ["raptor", "raptor", "tyrannosaurus"], ["dna-splice"]),
    ],
)
def test_s1_a_scenario_sets_the_mode_and_the_starting_goods(scenario, goods, hand, manips):
    table = Table.new(scenario=scenario).play("enclose a1")
    me = table[0]
    assert ((me.credits, me.goats, me.scandals), me.hand, me.manips, me.workers) == (goods, hand, manips, 4)
    assert (table.game.players, table.view()["season"], "hq" in table.legal("worker")) == (1, 1, False)


def test_s1_scenario_18_starts_at_step_6_of_season_1_with_its_own_goods():
    table = Table.new(scenario="18").play("enclose a1", "token greeter")
    me = table[0]
    assert (me.credits, len(me.hand), len(me.manips), me.scandals, me.goats, me.workers) == (3, 3, 3, 0, 0, 4)
    assert (len(me.fences), me.reserve, me.facilities, me.visitors) == (4, 0, {}, 0)
    assert (table.view()["season"], [len(stack) for stack in table.view()["stacks"]]) == (1, [8, 1, 1, 1])


def test_s1_scenario_18_is_the_full_game_with_all_dna_and_manipulation_cards():
    table = alone(Park(credits=1, hand="raptor"))
    assert {"hq", "site-d", "refinement"} <= table.legal("worker")
    assert [alone().view()["decks"][deck] for deck in ("dna", "manip", "edna")] == [116, 58, 34]


def test_s2_spaces_and_set_up_are_those_for_two_players():
    table = alone(Park(sent="farm city-center"))
    assert {"farm", "city-center"} & table.legal("worker") == {"city-center"}
    table = Table.new(scenario="H1")
    assert (table.view()["promotions"], len(table.boneyard), table.market.count(".")) == (1, 4, 2)


@pytest.mark.parametrize("scenario", ["H1", "H2", "18"])
def test_s3_one_more_worker_comes_in_season_4(scenario):
    assert [alone(scenario=scenario, season=before).next_season()[0].workers for before in (2, 3)] == [4, 5]


def test_s4_no_card_or_tile_is_removed_for_want_of_opponents():
    for scenario, mode in (("H1", "core"), ("18", "full")):
        decks, usual = alone(scenario=scenario).view()["decks"], Table(mode=mode).view()["decks"]
        assert {name for name in decks if decks[name] != usual[name]} <= {"news", "tokens"}
    table = alone(Park(hand="goat-rustling")).play("worker uplink", "play goat-rustling", "no")
    assert table[0].goats == 3


def test_s5_ones_own_workers_fill_spaces_and_can_be_outsourced():
    table = alone().play("worker ferry")
    assert "Every space there is taken" in table.refusal("worker ferry")
    assert table.play("worker outsource", "visit ferry")[0].credits == 4 - 1 + 4


@pytest.mark.parametrize(
    ("island", "visitors"),
    [
        ("d2:large-hotel", 0),
        ("d2:large-hotel a1:A+raptor", 2),
        ("d2:large-hotel a1:biodome+pterodactyl*2", 6),
    ],
)
def test_s6_the_park_receives_visitors_up_to_its_reputation_and_its_beds(island, visitors):
    me = alone(Park(island)).next_season()[0]
    assert (me.visitors, me.credits) == (visitors, visitors)


@pytest.mark.parametrize(("scenario", "last"), [("H1", 4), ("H2", 5), ("18", 7)])
def test_s7_the_game_ends_after_the_last_seasons_upkeep(scenario, last):
    table = rest_to_the_end(Table.new(scenario=scenario))
    assert [event["season"] for event in table.heard("upkeep")] == list(range(1, last + 1))


def test_s7_the_objective_is_judged_only_at_the_end_and_on_the_final_score():
    park = Park("A+triceratops B+mutant d2:basic-hotel", vp=30 - 6 - 1)
    assert alone(park, "H1").band == "pass"
    assert alone(park, "H1").state.winners() == []
    assert alone(park, "H1").end().state.winners() == [0]
    park.scandals = 1
    assert alone(park, "H1").end().state.winners() == []


@pytest.mark.parametrize(
    ("scenario", "park"),
    [
        ("H1", Park("A+triceratops B+triceratops d2:basic-hotel")),
        ("H1", Park("A+triceratops mutant d2:basic-hotel")),
        ("H1", Park("A+triceratops B+mutant d2:museum")),
        ("H2", Park("A+raptor B+triceratops")),
        ("H2", Park("A+raptor raptor")),
        ("H2", Park("A+raptor B+raptor", scandals=1)),
        ("18", Park(" ".join(SHOPS[2:]), training=FIVE_TOKENS)),
    ],
)
def test_s8_missing_any_part_of_the_objective_is_a_failure_whatever_the_score(scenario, park):
    park.vp = 300
    table = alone(park, scenario).end()
    assert (table.band, table.state.winners()) == ("failure", [])


@pytest.mark.parametrize(("scenario", "passes", "top"), [("H1", 30, 55), ("H2", 65, 100)])
def test_s8_otherwise_the_score_gives_the_band(scenario, passes, top):
    island = "A+raptor biodome+pterodactyl d2:basic-hotel"
    scores = [passes - 1, passes, top - 1, top]
    bands = [alone(Park(island, vp=score - 8), scenario).end().band for score in scores]
    assert bands == ["failure", "pass", "pass", "top"]


def test_s9_a_player_may_hold_two_tokens_of_one_type(tmp_path):
    box = tmp_path / "twins.toml"
    lines = [
        'box.game = "dinogenics"',
        'box.extends = "house-1"',
        'scenarios.18.tokens = ["greeter", "greeter"]',
    ]
    box.write_text("\n".join(lines), encoding="utf-8")
    table = alone(Park(training="greeter", credits=3), display="greeter", box=box)
    assert table.play("worker hq", "train", dice="2")[0].training == ["greeter"] * 2


def test_s10_the_first_news_card_is_upcoming_and_none_is_active():
    news = Table.new(scenario="18").play("enclose a1", "token greeter").view()["news"]
    assert news["active"] is None
    assert news["upcoming"] in ("N2", "N5", "N6", "N11", "25", "32")
    table = rest_to_the_end(Table.new(scenario="H1"))
    assert [event["news"] for event in table.heard("news")] == ["20", "12", "16"]


@pytest.mark.parametrize(("scenario", "deck"), [("18", "N2 N5 N6 N11 25 32"), ("H2", "2 9 14 17")])
def test_s10_a_shuffled_news_deck_is_the_scenarios_own_cards(scenario, deck):
    tables = [rest_to_the_end(Table.new(seed, scenario=scenario)) for seed in range(3)]
    orders = {tuple(event["news"] for event in table.heard("news")) for table in tables}
    assert len(orders) > 1
    assert all(sorted(order) == sorted(deck.split()) for order in orders)


def test_s10_named_starting_cards_come_out_of_their_decks():
    decks = Table.new(scenario="H1").view()["decks"]
    assert (decks["dna"], decks["manip"]) == (72 - 4 - 4 - 3, 42 - 1)


def test_s11_one_token_of_the_six_is_taken_free_and_face_up_before_step_6():
    table = Table.new(scenario="18").play("enclose a1")
    assert sorted(table.view()["training_display"]) == sorted(TOKENS)
    assert (table.legal(), table.heard("stock")) == ({f"token {token}" for token in TOKENS}, [])
    table.play("token liaison")
    assert (table[0].training, table[0].credits, len(table.view()["training_display"])) == (["liaison"], 3, 5)


def test_s11_the_free_token_counts_as_owned():
    table = Table.new(scenario="18").play("enclose a1", "token liaison", "worker hq", "train", dice="2")
    assert table[0].credits == 0


def test_s12_the_liaison_shares_ones_own_workers_space_and_pays_the_supply():
    table = alone(Park(training="liaison", sent="farm", credits=1))
    assert "share" not in table.verbs
    assert table.play("use liaison").legal("share") == {"farm"}
    table.play("share farm")
    assert (table[0].credits, table[0].goats, table.view()["workers"]) == (0, 3, [["farm", 0]] * 2)


def test_s12_it_works_when_bought_too_and_once_a_season():
    table = alone(Park(credits=4), display="liaison").play("worker hq", "train", dice="2")
    table.play("done", "use liaison", "share hq")
    assert (table[0].credits, table[0].training) == (1, ["liaison!"])
    assert {"use", "share"}.isdisjoint(table.verbs)


def test_s12_with_rivals_it_shares_only_their_spaces_and_pays_them():
    table = Table(Park(training="liaison", sent="farm", credits=1), Park(sent="ferry")).play("use liaison")
    assert table.legal("share") == {"ferry"}
    assert (table.play("share ferry")[0].credits, table[1].credits) == (4, 1)


def test_s13_a_damaged_facility_fills_its_space_and_face_down_tokens_count():
    park = Park("! ".join(SHOPS), training=FIVE_TOKENS.replace(" ", "! "), vp=120)
    assert alone(park).end().band == "pass"
