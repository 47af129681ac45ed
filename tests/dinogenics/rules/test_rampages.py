"""Rules G72 to G82: rampage checks and their damage."""

import pytest

from tests.dinogenics.table import Park, Table


def checked(table):
    return [f"{event['species']} {event['space']}" for event in table.heard("check")]


def loose(island, face="slash", **goods):
    """A Triceratops is loose on c4, and its owner does nothing in the first window."""
    return Table(Park(f"{island} c4:triceratops", **goods)).upkeep("done", dice=face)


def test_g72_each_unfed_or_unsettled_dinosaur_checks_once_oldest_first():
    table = Table(Park("c4:raptor a1:A+triceratops b2:stegosaurus c1:B+raptor")).upkeep("done", dice="calm*3")
    assert checked(table) == ["raptor c4", "stegosaurus b2", "raptor c1"]
    assert table[0].vp == 2


def test_g73_a_dinosaur_unsettled_by_a_check_makes_its_own_after_those_waiting():
    table = Table(Park("a1:A+ankylosaurus a2:A+raptor a3:A c4:B+raptor"))
    table.upkeep("break a1-w", dice="slash calm calm")
    assert checked(table) == ["raptor a2", "raptor c4", "ankylosaurus a1"]
    assert table[0].vp == 0


def test_g73_no_dinosaur_is_marked_twice():
    table = Table(Park("A+raptor*2 A")).upkeep("break a1-w", "break a1-s", dice="slash slash")
    assert (len(checked(table)), table.step) == (2, "over")


def test_g74_a_check_from_an_effect_is_made_at_once_and_starts_no_chain():
    table = Table(Park("A+triceratops*2 A"), Park("watchtower"), upcoming="26")
    table.next_season("option 2", "break a1-w", dice="slash")
    assert (checked(table), table.faults(), table.step) == (["triceratops a1"], ["kind", "kind"], "turn")


@pytest.mark.parametrize(("answers", "dice", "vp"), [(["fence a1-w", "done"], "", 2), (["done"], "calm", 0)])
def test_g74_it_marks_nothing_so_the_dinosaur_scores_if_it_is_settled_again(answers, dice, vp):
    table = Table(Park("A+triceratops", reserve=1), news="2").upkeep("break a1-w", dice="slash")
    assert table.play(*answers, dice=dice)[0].vp == vp


def test_g75_calm_does_nothing():
    table = loose("a1:A d2:museum", "calm", visitors=2)
    assert table.heard("damage", "break", "kill") == []


@pytest.mark.parametrize(("face", "killed"), [("slash", 0), ("maul", 1)])
def test_g75_slash_and_maul_do_one_damage_and_a_maul_by_a_loose_dinosaur_kills(face, killed):
    me = loose("d2:museum d3:gift-shop", face, visitors=2).play("damage d2")[0]
    assert (me.facilities, me.scandals) == ({"d2": "museum!", "d3": "gift-shop"}, killed)


def test_g75_a_maul_by_a_dinosaur_that_is_still_shut_in_kills_nobody():
    table = Table(Park("B B B / B A+raptor B / B B B", visitors=2)).upkeep("break b1-b2", dice="maul")
    assert table[0].scandals == 0


def test_g75_a_lethal_dinosaurs_slash_kills_wherever_it_is():
    table = Table(Park("B B B / B A+raptor B / B B B", visitors=2)).upkeep("break b1-b2", dice="slash")
    assert table[0].scandals == 1


def test_g75_a_tyrannosaurus_rolls_its_second_die_when_the_first_is_resolved():
    table = Table(Park("A+tyrannosaurus A A d2:museum")).upkeep(dice="slash")
    assert (table.step, len(table.heard("roll"))) == ("wreck", 1)
    assert table.play("break a1-w", dice="slash").play("damage d2")[0].facilities == {"d2": "museum!"}


def test_g76_a_dinosaur_in_a_damaged_enclosure_is_loose():
    table = Table(Park("biodome+pterodactyl", visitors=2)).upkeep(dice="maul")
    assert (table[0].facilities, table[0].scandals) == ({"a1": "biodome!"}, 1)


@pytest.mark.parametrize(
    ("island", "edges"),
    [
        ("A+raptor A", "a1-w a1-s b1-s"),
        (". B . / C A+raptor . / . . .", "b2-c2 b1-b2"),
        (". B . / B A+raptor B / . B .", "a2-b2 b2-c2 b1-b2 b2-b3"),
    ],
    ids=["an outer edge", "facing an open area", "any"],
)
def test_g77_damage_in_a_pen_breaks_the_fence_nearest_the_way_out(island, edges):
    assert Table(Park(island)).upkeep(dice="slash").legal() == {f"break {edge}" for edge in edges.split()}


def test_g77_only_a_fence_that_bounds_its_own_pen_can_break():
    table = Table(Park("B B B / B A+raptor B / B A B / B B B", fences="a1-b1")).upkeep(dice="slash")
    assert table.legal("break") == {"b1-b2", "a2-b2", "b2-c2", "a3-b3", "b3-c3", "b3-b4"}


def test_g77_a_broken_fence_goes_to_the_supply():
    me = Table(Park("A+raptor")).upkeep("break a1-s", dice="slash")[0]
    assert (me.fences, me.reserve) == ({"a1-w", "a1-a2", "a1-b1"}, 0)


def test_g78_damage_in_an_enclosure_damages_that_facility():
    me = Table(Park("A+biodome+pterodactyl d2:museum")).upkeep(dice="slash")[0]
    assert (me.facilities, len(me.fences)) == ({"a1": "biodome!", "d2": "museum"}, 4)


def test_g79_a_loose_dinosaur_damages_a_facility_that_is_commercial_or_in_an_open_area():
    table = loose("a1:A+goat-farm a3:park-mascots b3:biodome d2:museum d3:gift-shop!")
    assert table.legal("damage") == {"a3", "b3", "d2"}


def test_g79_it_may_break_a_fence_while_facilities_still_stand():
    table = loose("d2:museum", fences="b3-b4")
    assert table.legal() == {"damage d2", "break b3-b4"}
    assert "breaks a fence or damages a facility" in table.prompt


def test_g79_the_fence_that_it_breaks_is_on_an_outer_edge_or_by_an_open_area():
    table = loose("a1:A+goat-farm b1:B", fences="b3-b4")
    assert table.legal("break") == {"a1-w", "a1-s", "a1-a2", "b1-s", "b1-b2", "b1-c1", "b3-b4"}


def test_g79_with_no_fence_either_nothing_happens():
    table = loose("d2:museum!")
    assert (table.step, table.heard("damage", "break")) == ("over", [])


def test_g80_a_damaged_facility_has_no_effects_beds_reputation_or_end_vp():
    island = "d2:large-hotel d3:news-studio d4:concession-stand a1:private-airport"
    whole, damaged = Table(Park(island)), Table(Park(island.replace(" ", "! ") + "!"))
    assert (whole[0].beds, whole[0].reputation, whole[0].score) == (6, 2, 6)
    assert (damaged[0].beds, damaged[0].reputation, damaged[0].score) == (2, 0, 0)
    assert whole.legal("worker") - damaged.legal("worker") == {"private-airport"}
    assert (whole.upkeep()[0].credits, damaged.upkeep()[0].credits) == (1, 0)


def test_g80_dinosaurs_stay_in_a_damaged_enclosure_unsettled_until_moved():
    table = Table(Park("biodome!+raptor A"))
    assert table.faults() == ["kind"]
    assert table.play("works", "move raptor a1", "place b1").faults() == [""]


def test_g80_an_aquatic_habitat_is_never_damaged():
    assert loose("a1:aquatic-habitat")[0].facilities == {"a1": "aquatic-habitat"}


@pytest.mark.parametrize(("visitors", "killed"), [(0, 0), (1, 1), (2, 2)])
def test_g81_each_visitor_killed_is_removed_and_brings_a_scandal(visitors, killed):
    me = Table(Park("tyrannosaurus", visitors=visitors)).upkeep("done", dice="maul maul")[0]
    assert (me.scandals, me.vp) == (killed, 0)


@pytest.mark.parametrize(
    ("face", "after"), [("2", (1, 5 + 3, 0)), ("3", (0, 5 + 3, 0)), ("4", (0, 4 + 3, 0)), ("drop", (3, 5, 1))]
)
def test_g82_a_check_in_water_costs_credits_then_vp_or_kills_on_a_drop(face, after):
    me = Table(Park("aquatic-habitat+ichthyosaur", credits=3, vp=5, visitors=2)).upkeep(dice=face)[0]
    assert (me.credits, me.vp, me.scandals) == after
    assert me.facilities == {"a1": "aquatic-habitat"}
