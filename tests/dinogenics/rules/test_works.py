"""Rules G67 to G69a: the reserve and works windows."""

import pytest

from tests.dinogenics.table import Park, Table


def works(island="", **goods):
    return Table(Park(island, **goods)).play("works")


def fences(island):
    return Table(Park(island))[0].fences


def test_g67_fences_go_to_the_reserve_and_may_be_kept():
    table = Table(Park(credits=2)).play("worker city-center", "fences 2", "done")
    assert (table.upkeep().next_season()[0].reserve, table[0].fences) == (4, set())


def test_g68_fences_are_placed_and_dinosaurs_moved_only_in_a_window():
    table = Table(Park("A+raptor", reserve=4))
    assert table.verbs == {"worker", "rest", "works"}
    assert table.play("works").verbs == {"fence", "enclose", "extend", "move", "dismantle", "done"}


def test_g68_a_window_opens_on_request_once_a_turn_and_uses_no_worker():
    table = works(reserve=1).play("done")
    assert (table.step, table.turn, table[0].workers) == ("turn", 0, 4)
    assert "once this turn" in table.refusal("works")
    assert table.play("worker farm").turn == 1
    assert "works" in table.play("rest").legal()


def test_g68_a_window_opens_when_an_action_that_gave_fences_has_finished():
    table = Table(Park(credits=2)).play("worker city-center", "fences 1")
    assert table.step == "works"
    table = Table(Park(credits=2, hand="raptor")).play("worker city-center", "fences 1")
    assert table.step == "city"
    assert table.play("done").step == "works"
    assert table.play("done").turn == 1


@pytest.mark.parametrize(("before", "then"), [([], 0), (["worker farm"], 1)])
def test_g68_a_window_opens_after_a_token_that_gave_fences(before, then):
    table = Table(Park(training="fence-crew")).play(*before, "use fence-crew")
    assert table.step == "works"
    assert (table.play("done").step, table.turn) == ("turn", then)


def test_g68_fences_gained_in_upkeep_open_no_window():
    table = Table(Park("fence-workshop")).upkeep()
    assert (table.step, table[0].reserve) == ("over", 1)


def test_g68_fence_puts_one_from_the_reserve_on_an_edge():
    table = works(reserve=2).play("fence b2-b3")
    assert (table[0].fences, table[0].reserve, table.step) == ({"b2-b3"}, 1, "works")


def test_g68_enclose_fences_the_empty_edges_of_a_space_in_an_open_area():
    table = works("A A", reserve=5)
    assert {"a1", "b1"}.isdisjoint(table.legal("enclose"))
    table.play("enclose c1")
    assert (table[0].fences, table[0].reserve) == (fences("A A B"), 2)


def test_g68_extend_takes_up_the_fences_between_and_fences_the_rest():
    table = works("A . / A A", reserve=0)
    assert table.legal("extend") == {"a2 to b2"}
    table.play("extend a2 to b2")
    assert (table[0].fences, table[0].reserve) == (fences("A A / A A"), 0)


def test_g68_extend_reaches_only_an_adjacent_space_in_an_open_area():
    assert works("A B", reserve=9).legal("extend") == {"a1 to a2", "b1 to b2", "b1 to c1"}


def test_g68_a_dinosaur_moves_once_a_window():
    table = works("A+raptor B").play("move raptor a1")
    assert "a1" not in table.legal("place")
    assert "move" not in table.play("place b1").verbs
    assert table[0].dinosaurs == ["raptor b1"]
    assert table.play("done", "rest", "rest", "works").legal("move") == {"raptor b1"}


def test_g68_a_move_triggers_nothing():
    table = works("aquatic-habitat+megalodon aquatic-habitat hatchery").play("move megalodon a1")
    assert (table[0].dinosaurs, table[0].vp) == (["megalodon b1"], 0)


def test_g68_dismantle_returns_an_areas_fences_but_those_of_another_pen():
    table = works("A A . / A A B", fences="a1-b1").play("dismantle a1")
    assert (table[0].fences, table[0].reserve) == (fences(". . B"), 8)


def test_g68_an_open_area_can_be_dismantled_too():
    table = works("A", fences="c4-n b3-c3").play("dismantle a2")
    assert (table[0].fences, table[0].reserve) == (fences("A"), 2)


def test_g68_dismantle_is_once_a_season():
    table = works("A . B").play("dismantle a1")
    assert "dismantle" not in table.verbs
    assert "dismantle" not in table.play("done", "rest", "rest", "works").verbs
    assert "dismantle" in table.upkeep().next_season().play("works").verbs


@pytest.mark.parametrize(
    ("step", "need"), [("fence c4-n", 1), ("extend a1 to b1", 2), ("enclose b1", 3), ("enclose c4", 4)]
)
def test_g69_the_reserve_and_what_a_step_returns_must_cover_it_in_full(step, need):
    assert step not in works("A", reserve=need - 1).legal()
    assert works("A", reserve=need).play(step)[0].reserve == 0


def test_g69_returned_fences_open_no_new_window():
    assert works("A").play("dismantle a1", "done", "worker farm").turn == 1


def test_g69_dinosaurs_stay_on_their_spaces_while_fences_change():
    table = works("A+raptor").play("dismantle a1", "enclose c4")
    assert (table[0].dinosaurs, table.faults()) == (["raptor a1"], ["kind"])


def test_g69a_upkeep_opens_a_window_only_for_an_unsettled_dinosaur():
    table = Table(Park("A+triceratops", reserve=9), Park("triceratops", reserve=9)).upkeep()
    assert (table.turn, table.step, table.view()["upkeep"]) == (1, "works", 1)
    assert table.play("enclose a1", "done").step == "over"
    assert table[1].vp == 2


def test_g69a_in_step_7_nothing_is_dismantled_and_a_move_must_settle():
    table = Table(Park("a1:A c4:B b2:triceratops", reserve=1)).upkeep()
    assert "dismantle" in table.verbs
    table.play("done", dice="calm")
    assert (table.view()["upkeep"], table.verbs) == (7, {"fence", "move", "done"})
    assert table.play("move triceratops b2").legal("place") == {"a1", "c4"}
