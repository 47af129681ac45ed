import pytest

from tests.helpers.editing import Owner

GRID = "Lake and entrance"


@pytest.fixture
def owner():
    return Owner("dinoworld")


def test_a_lake_is_painted_and_wiped_but_never_covers_the_entrance(owner):
    lake = owner["maps.A.lake"]
    owner.set("maps.A", GRID, "5,11", "4,11", "0,0", act="paint-lake")
    assert owner["maps.A.lake"] == ["a1", *lake, "e12"]
    owner.set("maps.A", GRID, "0,0", "4,11", act="paint-grass")
    assert owner.now.values == owner.now.base.values


@pytest.mark.parametrize(
    ("square", "entrance"), [("0,4", ("a5", "w")), ("9,5", ("l6", "e")), ("11,11", ("l12", "s"))]
)
def test_the_entrance_goes_to_the_nearest_border(owner, square, entrance):
    owner.set("maps.A", GRID, square, act="paint-gate")
    assert (owner["maps.A.entrance"], owner["maps.A.entrance_edge"]) == entrance


def test_a_resized_map_keeps_its_lake_inside_and_its_entrance_on_the_border(owner):
    owner.set("maps.A", "Squares down", 6)
    owner.set("maps.A", "Squares across", 7)
    assert (owner["maps.A.lake"], owner["maps.A.entrance"]) == (["f5", "g5", "e6", "g6"], "f6")
    owner.set("maps.A", "Squares down", 20)
    assert owner["maps.A.entrance"] == "f20"
    assert owner.faults == []


def test_a_stroke_adds_to_a_shape_or_takes_from_it(owner):
    owner.set("buildings.depot", "Shape", "1,1", "1,0", "1,2", act="paint-wall")
    assert owner["buildings.depot.shape"] == "##/.#/.#"
    owner.set("buildings.depot", "Shape", "0,0", "1,0", "2,0", act="paint-wall")
    assert (owner["buildings.depot.shape"], owner.faults) == ("../.#/.#", [])
    owner.set("buildings.depot", "Shape", "1,1", "1,2", act="paint-wall")
    assert owner.faults == ["buildings.depot.shape"]


def test_only_an_attraction_keeps_its_fame(owner):
    owner.set("buildings.hotel", "What it does", "extra-path")
    assert (owner["buildings.hotel.fame"], owner.faults) == (None, [])


def test_each_map_has_a_score_for_each_solo_title(owner):
    owner.set("scoring", "Solo titles", act="add")
    assert (owner["maps.A.bands"], owner.faults) == ([60, 110, 150, 185, 210], [])
    for _ in range(2):
        owner.set("scoring", "Solo titles", 0, act="remove")
    assert (owner["maps.B.bands"], owner.faults) == ([50, 100, 140], [])


def test_the_panel_keeps_only_what_can_be_rolled_and_hit(owner):
    owner.set("path_guide", "Faces on a die", 4)
    assert list(owner["security.panel"]) == list("2345678")
    owner.set("security", "Security roll", 1)
    owner.remove("dinosaurs.velociraptor")
    assert (owner["security.panel"], owner.faults) == ({"3": "compsognathus"}, [])


def test_a_half_typed_number_changes_nothing_else(owner):
    for typed in ("", "1", "6"):
        owner.set("dinosaurs.tyrannosaurus", "Pen size", typed)
    assert owner.now.values == owner.now.base.values


def test_a_new_dinosaur_says_that_it_is_safe_until_the_panel_names_it(owner):
    entry = owner.add("dinosaurs", "Triceratops")
    assert owner[entry]["letter"] == "I"
    assert "never damage it" in owner.face(entry)
    owner.set("security", "Total 12", "triceratops")
    assert "Hit on 12." in owner.face(entry)
    assert "never damage it" not in owner.face(entry)


def test_a_map_uses_everything_but_the_other_maps(owner):
    use = owner.now.editor.uses(owner.now.base)["B"]
    assert set(owner.now.entries) - set(use.entries) == {("maps", "A")}
    assert use.options == {"map": "B"}
