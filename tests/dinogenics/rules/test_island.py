"""Rules G60 to G66: spaces, pens, and where a dinosaur may stand and is settled."""

import pytest

from tests.dinogenics.table import Park, Table

PARK = {f"{column}{row}" for column in "abc" for row in "1234"}
COMMERCIAL = {"d1", "d2", "d3", "d4", "e2", "e3", "e4"}


def sites(tile, island=""):
    table = Table(Park(island, credits=9), stacks=[tile])
    return table.play("worker city-center", f"build {tile} from 2").legal("site")


def places(species, island):
    table = Table(Park(island, hand=f"{species}*4", reserve=1))
    return table.play("worker iom", f"create {species}").legal("place")


def faults(island, **fences):
    return Table(Park(island, **fences)).faults()


def test_g60_the_park_has_twelve_spaces():
    assert sites("goat-farm") == PARK


def test_g60_the_commercial_sector_has_seven_spaces():
    assert sites("museum") == COMMERCIAL


def test_g60_spaces_are_adjacent_if_they_share_a_side_in_one_sector():
    island = Table().game.island

    def beside(name):
        return {
            other for other, bit in island.numbers.items() if island.adjacent[island.numbers[name]] >> bit & 1
        }

    assert beside("b2") == {"a2", "b1", "b3", "c2"}
    assert beside("c3") == {"b3", "c2", "c4"}
    assert beside("d3") == {"d2", "d4", "e3"}
    assert island.names == sorted(island.names)


def test_g61_a_space_holds_one_facility_even_a_damaged_one():
    assert sites("goat-farm", "a1:biodome b2:watchtower!") == PARK - {"a1", "b2"}


def test_g61_the_visitor_center_is_no_facility_and_cannot_be_damaged():
    table = Table(Park("a1:triceratops", visitors=2)).upkeep("done", dice="slash")
    assert (table.heard("damage"), table[0].facilities, table[0].beds, table[0].vp) == ([], {}, 2, 3)


def test_g62_the_park_has_seventeen_inner_and_fourteen_outer_edges():
    edges = Table(Park(reserve=1)).play("works").legal("fence")
    assert (len(edges), sum(edge[-1] in "nesw" for edge in edges)) == (31, 14)


def test_g62_an_edge_holds_one_fence():
    assert "a1-w" not in Table(Park(reserve=2)).play("works", "fence a1-w").legal("fence")


def test_g62_neither_the_rim_nor_a_facility_is_a_wall():
    assert faults("a1:raptor", fences="a1-a2 a1-b1") == ["kind"]
    assert faults("a1:raptor a2:watchtower b1:biodome", fences="a1-w a1-s") == ["kind"]


def test_g63_an_area_is_a_pen_only_if_all_its_outer_edges_are_fenced():
    island = "A A / A+raptor A"
    assert faults(island) == [""]
    assert faults(island, gaps="b1-s") == faults(island, gaps="b2-b3") == ["kind"]


def test_g63_a_fence_inside_an_area_splits_it_only_if_it_cuts_it_through():
    island = "A A / A+tyrannosaurus A"
    assert faults(island, fences="a1-b1") == [""]
    assert faults(island, fences="a1-b1 a2-b2") == ["size"]


def test_g63_an_area_with_no_outer_edge_is_a_pen():
    assert faults("b2:raptor", fences="a2-b2 b1-b2 b2-c2 b2-b3") == [""]


def test_g63_room_is_the_spaces_without_a_facility():
    assert faults("A+stegosaurus A") == [""]
    assert faults("A+stegosaurus A+watchtower") == ["size"]


def test_g64_an_enclosure_is_a_habitat_of_its_own_whatever_fences_surround_it():
    assert faults("a1:biodome+raptor*2") == ["", ""]
    assert faults("A+triceratops A+biodome+raptor*2") == ["", "", ""]
    assert faults("A+triceratops*2 A+biodome") == ["size", "size"]


def test_g64_neighbouring_enclosures_do_not_merge():
    assert places("tyrannosaurus", "biodome biodome") == PARK - {"a1", "b1"}
    assert faults("biodome+raptor biodome+pterodactyl") == ["", ""]


def test_g65_a_water_species_goes_only_in_water():
    assert places("plesiosaurus", "a1:aquatic-habitat a2:aquatic-habitat a3:biodome") == {"a1", "a2"}


def test_g65_any_other_goes_on_a_free_space_or_in_an_undamaged_enclosure_that_is_not_water():
    island = "a1:aquatic-habitat a2:biodome a3:biodome! a4:watchtower b2:raptor*3 e2:vip-suite"
    assert places("raptor", island) == PARK - {"a1", "a3", "a4"} | {"e2"}


def test_g65_the_sizes_in_an_enclosure_never_exceed_its_room():
    assert "a1" in places("raptor", "a1:biodome+raptor")
    assert "a1" not in places("stegosaurus", "a1:biodome+raptor")


def test_g65_a_facility_is_built_under_dinosaurs_only_if_their_area_has_another_free_space():
    assert "a1" not in sites("goat-farm", "A+raptor")
    assert "a1" not in sites("goat-farm", "A+raptor A+watchtower")
    assert "a1" in sites("goat-farm", "A+raptor A")


def test_g65_they_shift_to_its_first_free_space():
    table = Table(Park("A A+raptor*2 / A+watchtower A", credits=3), stacks=["goat-farm"])
    table.play("worker city-center", "build goat-farm from 2", "site b2")
    assert table[0].dinosaurs == ["raptor a2"] * 2


@pytest.mark.parametrize(
    ("species", "homes"),
    [
        ("raptor", {"A", "biodome", "vip-suite"}),
        ("pterodactyl", {"biodome"}),
        ("brontosaurus", {"."}),
    ],
)
def test_g66_each_species_needs_its_kind_of_home(species, homes):
    for home in (".", "A", "biodome", "biodome!", "vip-suite"):
        assert faults(f"{home}+{species}") == ["" if home in homes else "kind"], home


def test_g66_the_sizes_in_a_habitat_must_not_exceed_its_room():
    assert faults("A+stegosaurus*2 A / A A") == ["", ""]
    assert faults("A+stegosaurus*2 A A") == ["size", "size"]


def test_g66_in_an_open_area_only_open_species_are_totalled():
    island = "a1:A+dreadnoughtus+ankylosaurus b1:A"
    assert faults(island, gaps="a1-w") == ["", "kind"]
    assert faults(f"{island} a1:dreadnoughtus", gaps="a1-w") == ["size", "kind", "size"]


@pytest.mark.parametrize(
    ("herd", "expected"),
    [
        ("raptor+raptor", ["", ""]),
        ("raptor+triceratops", ["company", "company"]),
        ("raptor+ankylosaurus", ["", ""]),
        ("raptor+triceratops+ankylosaurus", ["company", "company", ""]),
    ],
)
def test_g66_different_species_share_a_habitat_only_if_one_of_each_pair_mixes(herd, expected):
    assert faults(f"A A / A+{herd} A") == expected


def test_g66_a_loose_stranger_unsettles_an_open_species():
    assert faults("a1:brontosaurus c4:raptor") == ["company", "kind"]


def test_g66_any_species_share_water():
    assert faults("aquatic-habitat+plesiosaurus+ichthyosaur") == ["", ""]
