"""Rules G70, G71 and G82a: the steps of Upkeep, and feeding."""

import pytest

from tests.dinogenics.table import Park, Table

# A Tyrannosaurus eats 2 goats, and each of the others 1.
CARNIVORES = "A+tyrannosaurus A A / B+raptor . biodome+pterodactyl"


def test_g70_every_player_completes_a_step_in_turn_order_before_the_next():
    park = Park("A+stegosaurus A / B+raptor C+raptor", goats=1, visitors=2)
    table = Table(park, park)
    table.state.order = (1, 0)
    table.upkeep("dinosaur raptor a1", "dinosaur raptor a1", dice="calm calm")
    steps = [(e.get("why", e["kind"]), e["seat"]) for e in table.heard("feed", "check", "gain", "summary")]
    names = ["feed", "check", "visitors", "dinosaurs", "species.stegosaurus", "summary"]
    assert steps == [(name, seat) for name in names for seat in (1, 0)]


def test_g70_start_effects_come_before_the_first_window():
    table = Table(Park("A+triceratops", reserve=1), news="2").upkeep("break a1-w", dice="slash")
    assert (table.step, table.view()["upkeep"]) == ("works", 1)
    assert table.play("fence a1-w", "done")[0].vp == 2


def test_g70_feed_effects_come_after_feeding():
    park = Park("A+raptor B+mutant", goats=2)
    assert Table(park).upkeep().step == "over"
    park.goats = 3
    assert Table(park).upkeep().legal() == {"yes", "no"}


@pytest.mark.parametrize(("visitors", "vp"), [(0, 0), (1, 0), (2, 3), (5, 6), (6, 9)])
def test_g70_each_two_visitors_score_three_vp_and_then_all_leave(visitors, vp):
    me = Table(Park("d2:large-hotel", visitors=visitors)).upkeep()[0]
    assert (me.vp, me.visitors) == (vp, 0)


def test_g70_each_dinosaur_that_is_not_marked_scores_its_vp():
    table = Table(Park("A+ankylosaurus A / B+raptor C+triceratops")).upkeep(dice="calm")
    assert table[0].vp == 4 + 2


def test_g70_score_effects_come_before_collect_effects():
    table = Table(Park("A+stegosaurus A / B+triceratops . d2:concession-stand d3:gift-shop")).upkeep()
    sources = ["dinosaurs", "facilities.gift-shop", "facilities.concession-stand", "species.stegosaurus"]
    assert [event["why"] for event in table.heard("gain")] == sources


def test_g70_the_last_window_comes_before_the_hand_limit():
    table = Table(Park("triceratops", hand="raptor*8 stegosaurus*3", reserve=4)).upkeep("done", dice="calm")
    assert table.step == "works"
    assert table.play("done").step == "discard"


def test_g70_workers_return_marks_are_cleared_and_the_news_is_discarded():
    table = Table(Park("A+raptor", sent="farm"), news="11").upkeep(dice="calm")
    assert (table.view()["workers"], table.view()["gone"]) == ([], ["news.11"])
    assert table.next_season().play("worker farm").upkeep()[0].vp == 4 + 3


def test_g70_the_game_ends_after_the_upkeep_of_season_7():
    def last_turn(season):
        return Table(Park(workers=1, visitors=2), Park(workers=0), season=season).play("rest")

    assert last_turn(6).step == "turn"
    assert (last_turn(7).step, last_turn(7).state.scores()) == ("over", [3, 0])


def test_g71_every_carnivore_must_eat_and_spare_goats_are_kept():
    table = Table(Park(f"{CARNIVORES} c4:D+triceratops", goats=5)).upkeep()
    assert (table.step, table[0].goats, table[0].vp) == ("over", 1, 7 + 4 + 5 + 2)


def test_g71_with_too_few_goats_the_owner_picks_whom_to_feed():
    table = Table(Park(CARNIVORES, goats=2)).upkeep()
    assert table.legal("dinosaur") == {"tyrannosaurus a2", "raptor a1", "pterodactyl c1"}
    assert table.verbs == {"dinosaur"}
    table.play("dinosaur tyrannosaurus a2", dice="calm calm")
    assert (table[0].goats, table[0].vp) == (0, 7)


def test_g71_feeding_goes_on_until_no_unfed_carnivore_can_be_fed():
    table = Table(Park(CARNIVORES, goats=3)).upkeep(
        "dinosaur raptor a1", "dinosaur pterodactyl c1", dice="calm*2"
    )
    assert (table[0].goats, table[0].vp) == (1, 4 + 5)


def test_g71_a_carnivore_is_fed_in_full_or_not_at_all():
    table = Table(Park("A+tyrannosaurus A A", goats=1)).upkeep(dice="calm calm")
    assert (table[0].goats, table[0].vp) == (1, 0)


def test_g71_a_dinosaur_added_later_in_upkeep_counts_as_fed():
    table = Table(Park("A+mutant A", goats=2)).upkeep("yes", "place b1")
    assert (table.heard("check"), table[0].vp) == ([], 2 + 2)


def test_g82a_upkeep_asks_nothing_of_a_park_in_good_order():
    park = Park(
        f"{CARNIVORES} d2:restaurant", goats=4, visitors=2, reserve=6, hand="raptor*4", training="greeter"
    )
    assert Table(park, Park("brontosaurus")).upkeep().step == "over"


def test_g82a_a_rivals_die_is_a_question_that_can_have_a_standing_answer():
    table = Table(Park("A+raptor"), Park(specialists="security-officer")).upkeep(dice="slash")
    step, seat, args = table.state.frame(1)
    assert (step.name, step.topic(table.state, seat, args)) == ("soothe", "rival")
