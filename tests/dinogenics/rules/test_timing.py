"""Rules G83 to G85, G88a and G88b: when effects happen, and when a player is asked."""

import pytest

from tests.dinogenics.edits import edited
from tests.dinogenics.table import Park, Table


def sources(table):
    return [event["why"].partition(".")[2] for event in table.heard("gain") if "." in event["why"]]


def test_g83_effects_resolve_by_player_in_turn_order():
    table = Table(Park(), Park(), Park(promotions=1), upcoming="4").next_season()
    assert [event["seat"] for event in table.heard("gain") if event["why"] == "news.4"] == [2, 0, 1]


def test_g83_triggers_of_a_shared_scandal_resolve_in_turn_order(tmp_path):
    box = edited(
        tmp_path,
        'locations.farm.do = [{ op = "share", what = "scandal", n = 1 }]',
        'specialists.pilot.effect = [{ when = "scandal", do = [{ op = "gain", what = "vp", n = 1 }] }]',
        'specialists.publicist.effect = [{ when = "scandal", do = [{ op = "gain", what = "vp", n = 1 }] }]',
    )
    table = Table(Park(specialists="pilot"), Park(specialists="publicist"), box=box).play("worker farm")
    assert sources(table) == ["farm", "farm", "pilot", "publicist"]


def test_g83_a_players_order_is_news_facilities_as_built_specialists_as_hired_and_dinosaurs():
    island = "a1:A+stegosaurus b1:A e4:concession-stand c4:fence-workshop"
    table = Table(Park(island, specialists="tour-guide market-analyst"), news="10").upkeep()
    order = ["10", "concession-stand", "fence-workshop", "tour-guide", "market-analyst", "stegosaurus"]
    assert sources(table) == order


def test_g83_dinosaurs_go_oldest_first():
    island = "c4:aquatic-habitat+dunkleosteus a1:A+mutant"
    assert "Dunkleosteus" in Table(Park(island, goats=3, reserve=1)).upkeep().prompt
    assert "Mutant" in Table(Park(" ".join(island.split()[::-1]), goats=3, reserve=1)).upkeep().prompt


def test_g83_an_effect_finishes_with_all_it_triggers_before_the_next_starts():
    table = Table(Park("A+mutant*2 A A c4:hatchery", goats=4)).upkeep("yes", "place c1")
    assert (table.legal(), sources(table)) == ({"yes", "no"}, ["hatchery"])


def test_g84_a_marked_dinosaur_has_no_score_or_collect_effect():
    herd = "A+therizinosaurus A / A A / B+stegosaurus B"
    calm, marked = (
        Table(Park(herd)).upkeep(),
        Table(Park(herd, gaps="a1-w a2-w")).upkeep("done", dice="calm*2"),
    )
    assert (sources(calm), sources(marked)) == (["therizinosaurus", "stegosaurus"], [])


@pytest.mark.parametrize(("gaps", "score"), [("", 3 + 1), ("a1-w", 0)])
def test_g84_only_a_settled_dinosaur_has_its_end_effect(gaps, score):
    assert Table(Park("A+parasaurolophus A", gaps=gaps)).end().state.scores()[0] == score


def test_g84_what_is_added_during_a_step_misses_that_steps_trigger():
    table = Table(Park("A+mutant A", goats=4)).upkeep("yes", "place b1")
    assert (table.step, table[0].goats, len(table[0].dinosaurs)) == ("over", 2, 2)


def test_g85_an_effect_does_as_much_as_it_can():
    me = Table(Park(hand="ad-campaign", visitors=1)).play("worker uplink", "play ad-campaign")[0]
    assert (me.visitors, me.credits) == (2, 3)


def test_g85_a_decision_with_one_option_is_made_automatically():
    table = Table(boneyard="raptor").play("worker boneyard")
    assert (table[0].hand, table.turn) == (["raptor"], 1)


def test_g85_options_with_the_same_result_count_as_one():
    assert Table(boneyard="raptor*3").play("worker boneyard").turn == 1
    table = Table(Park("A+raptor A+raptor", goats=1)).upkeep(dice="calm")
    assert (table.step, table[0].vp) == ("over", 4)


@pytest.mark.parametrize(
    ("hand", "actions", "draws", "only"),
    [
        ("night-shift", ["worker uplink", "play night-shift"], "raptor stegosaurus", "done"),
        ("night-shift", ["worker uplink"], "", "play night-shift"),
        ("raptor*2", ["worker iom"], "", "create raptor"),
        ("raptor*2", ["worker refinement"], "", "discard raptor"),
        ("", ["worker site-b"], "raptor*3", "keep raptor"),
    ],
)
def test_g85_a_player_is_asked_whenever_the_options_depend_on_secret_cards(hand, actions, draws, only):
    table = Table(Park(hand=hand, credits=1)).play(*actions, draws=draws)
    assert (table.turn, table.legal()) == (0, {only})


@pytest.mark.parametrize(
    ("park", "asks"),
    [
        (Park("d2:press-office", scandals=1), True),
        (Park("d2:press-office"), False),
    ],
)
def test_g88a_losing_a_scandal_is_not_offered_to_a_player_with_none(park, asks):
    assert (Table(park).next_season().step == "may") == asks


@pytest.mark.parametrize(("goats", "asks"), [(2, True), (1, False)])
def test_g88a_an_effect_whose_cost_cannot_be_met_is_not_offered(goats, asks):
    assert (Table(Park("A+mutant", goats=goats)).upkeep().step == "may") == asks


@pytest.mark.parametrize(("face", "step"), [("slash", "reroll"), ("calm", "over")])
def test_g88a_a_reroll_of_calm_is_not_offered(face, step):
    assert Table(Park("A+raptor", specialists="chaotician")).upkeep(dice=face).step == step


@pytest.mark.parametrize("park", [Park(training="greeter", visitors=2), Park(training="goat-handler")])
def test_g88a_a_token_that_can_give_nothing_is_not_offered_and_the_turn_ends_by_itself(park):
    table = Table(park)
    assert "use" not in table.verbs
    assert table.play("worker farm").turn == 1


def test_g88b_a_components_now_effect_sets_off_its_other_clauses():
    table = Table(Park(hand="cover-up*2 private-investor"), specialists="biogeneticist")
    assert table.play("worker hq", "hire biogeneticist", "place a1")[0].credits == 2


def test_g88b_a_facility_damaged_before_its_place_in_the_order_does_nothing():
    park = Park("a1:triceratops d2:concession-stand")
    assert Table(park).upkeep("done", dice="slash")[0].credits == 0


def test_g88b_a_dinosaur_removed_before_its_place_in_the_order_does_nothing():
    table = Table(Park("aquatic-habitat+mosasaur aquatic-habitat+mosasaur")).upkeep("yes")
    assert (table.step, table[0].dinosaurs, table[0].vp) == ("over", ["mosasaur a1"], 5 + 2)
