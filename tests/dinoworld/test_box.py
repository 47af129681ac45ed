"""The box house-1 holds the specified values, and the rules take every value from their box."""

from functools import partial

import pytest

import paddock
from paddock.conformance import conform
from paddock.games.dinoworld.notation import score
from tests.dinoworld.table import Park, Table

HOUSE = paddock.load("dinoworld", "house-1").box
# A sheet that shares no table with the house's: four-sided dice, two levels and a map of 7 by 5.
OTHER_SHEET = """
[box]
game = "dinoworld"

[maps.Z]
columns = 7
rows = 5
lake = ["a1", "D3"]
entrance = "g2"
entrance_edge = "e"
bands = [5]

[dinosaurs]
dodo = { title = "Dodo", letter = "N", level = 1, diet = "herbivore", size = 2, fame = 7, limit = 1 }
roc = { title = "Roc", letter = "X", level = 2, diet = "carnivore", size = 4, fame = 30, limit = 4 }

[buildings]
fence = { title = "Fence", letter = "F", level = 1, shape = "#/#", public = true, ability = "fill-line" }

[buildings.cafe]
title = "Cafe"
letter = "E"
level = 2
shape = "#./##/#."
public = false
ability = "attraction"
fame = 11

[path_guide]
1 = "n"
2 = "ew"
3 = "sw"
4 = "we"

[security]
dice = 1
panel = { 1 = "roc", 4 = "dodo" }

[scoring]
breakouts = [1, 50]
bands = ["Shed", "Zoo"]
"""


@pytest.fixture
def other(tmp_path):
    path = tmp_path / "other.toml"
    path.write_text(OTHER_SHEET, encoding="utf-8")
    return path


def test_house_1_holds_exactly_the_specified_values():
    def rows(table):
        return [" ".join(map(str, item.model_dump().values())) for item in table.values()]

    box = HOUSE.parts
    assert rows(box.dinosaurs) == [
        "Protoceratops P 1 herbivore 3 4 2",
        "Compsognathus C 1 carnivore 3 6 3",
        "Stegosaurus S 2 herbivore 5 10 3",
        "Velociraptor R 2 carnivore 4 12 2",
        "Brachiosaurus B 3 herbivore 8 21 2",
        "Tyrannosaurus T 3 carnivore 6 26 2",
    ]
    assert rows(box.buildings) == [
        "Visitor Center V 1 ##/#. True shift-acquisition 0",
        "Gift Shop G 1 ## True attraction 3",
        "Security Q 2 # False fill-line 0",
        "Depot D 2 ## False extra-path 0",
        "Lookout L 3 ## True shift-security 0",
        "Hotel H 3 ###/#.# True attraction 16",
    ]
    maps = [(m.columns, m.rows, " ".join(m.lake), m.entrance, m.entrance_edge) for m in box.maps.values()]
    assert maps == [
        (12, 12, "f5 g5 e6 f6 g6 h6 f7 g7", "f12", "s"),
        (12, 12, "e4 e5 f5 f6 g6 f7 g7 g8 h8 h9", "a3", "w"),
    ]
    assert box.path_guide == {"1": "ns", "2": "ne", "3": "ne", "4": "nes", "5": "nes", "6": "nesw"}
    assert "".join(box.dinosaurs[box.security.panel[str(n)]].letter for n in range(2, 13)) == "RCRTCRTSBPP"
    assert (box.security.dice, box.scoring.breakouts) == (2, [2, 6, 15])


def test_the_default_box_changes_only_house_values():
    values = paddock.load("dinoworld").box.values
    changed = [path for path, value in values.items() if value != HOUSE.values[path]]
    assert changed
    assert {box[path].origin for path in changed for box in (values, HOUSE.values)} == {"house"}


def test_the_default_box_holds_the_published_and_inferred_values():
    values = paddock.load("dinoworld").box.values
    known = {
        "buildings.visitor-center.title": ("Visitor Center", "rulebook"),
        "buildings.visitor-center.public": (True, "rulebook"),
        "buildings.security.title": ("Security", "rulebook"),
        "buildings.security.ability": ("fill-line", "rulebook"),
        "path_guide.4": ("nes", "rulebook"),
        "security.dice": (2, "rulebook"),
        # Inferred from the rulebook's last example.
        "buildings.visitor-center.level": (1, "house"),
    }
    found = {key: values[tuple(key.split("."))] for key in known}
    assert {key: (it.value, it.origin) for key, it in found.items()} == known


def test_the_default_box_has_the_rulebooks_levels_dice_breakouts_and_lake():
    parts = paddock.load("dinoworld").parts
    assert (parts.top_level, parts.faces, len(parts.breakout_track)) == (3, 6, 3)
    assert parts.ground.lake


@pytest.mark.parametrize(
    ("name", "digest"), [("house-1", "c068b6a3ac283216"), ("house-2", "d15687af7c15f55e")]
)
def test_a_released_box_never_changes(name, digest):
    assert paddock.load("dinoworld", name).box.digest == digest


def test_house_1_marks_all_that_the_rulebook_does_not_give_as_house_values():
    origins = {".".join(path): value.origin for path, value in HOUSE.values.items()}
    assert {path: origin for path, origin in origins.items() if origin != "house"} == {
        "buildings.visitor-center.title": "rulebook",
        "buildings.visitor-center.public": "rulebook",
        "buildings.security.title": "rulebook",
        "buildings.security.ability": "rulebook",
        "path_guide.4": "rulebook",
        "security.dice": "rulebook",
    }


def test_another_sheet_is_played_by_its_own_map_shapes_guide_panel_and_track(other):
    table = Table(Park("N1 N1", "a5"), box=other).roll(1)
    assert table.legal("assign") == {"dodo", "fence"}
    assert len(table.play("assign dodo").legal("pen")) == 7 * 5 - 2 - 2
    assert table.play("pen f1 f2").legal("path g2 ") == {"n", "e", "s", "w"}
    table.play("path g2 e", dice=[2, 2])
    table.play("build fence b1 0", "line top")
    assert (table.sheet()["lines"], table.legal("path g1 ")) == ([1], {"ns", "ew"})
    table.play("path g1 ns", dice=[4])
    assert (table.state.is_over, table.view()["level"], table.state.scores()) == (True, 1, [-50])


def test_another_sheet_is_scored_from_its_own_notation(other):
    grid = """
        ~   .  . X1 X1 X1x  X1
        .   .  . .  E1 nesw new
        .   .  . ~  E1 E1   .
        N1x N1 . .  E1 .    .
        .   .  . .  .  .    .
    """
    tally = score(paddock.load("dinoworld", other).box, f"map: z\nbreakouts: 1\n{grid}")
    assert (tally.scores, tally.details["band"]) == ({"sheet": 30 + 11 - 1}, "Zoo")
    assert not tally.details["house_points"]


@pytest.mark.parametrize("players", [1, 3])
def test_another_sheet_makes_a_sound_game(other, players):
    conform(paddock.load("dinoworld", other, players=players), [1, 2], bots=[partial(paddock.bot, "normal")])


SMALL = ["maps.A.columns = 4", "maps.A.rows = 4", 'maps.A.entrance = "a4"']
ODD_BOXES = {
    "no buildings or lake": ['box.remove = ["buildings"]', *SMALL, "maps.A.lake = []"],
    "one square of land": [
        *SMALL,
        f"maps.A.lake = {[c + r for c in 'abcd' for r in '1234' if c + r != 'a4']}",
    ],
    "items larger than the map": [
        *SMALL,
        "maps.A.lake = []",
        'buildings.gift-shop.shape = "#####"',
        "dinosaurs.protoceratops.size = 20",
    ],
    "four levels of eight-sided dice": [
        *SMALL[1:],
        "maps.A.columns = 20",
        "maps.A.lake = []",
        "buildings.hotel.level = 4",
        'path_guide = {7 = "e", 8 = "nesw"}',
    ],
    "three security dice and one line": [
        'box.remove = ["security.panel"]',
        "security = {dice = 3, panel = {18 = 'stegosaurus'}}",
        *SMALL,
        "maps.A.lake = []",
    ],
}


@pytest.mark.parametrize("name", ODD_BOXES)
def test_an_odd_but_accepted_box_makes_a_sound_game(edited, name):
    conform(paddock.load("dinoworld", edited(*ODD_BOXES[name])), [1], bots=[partial(paddock.bot, "normal")])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("maps.A.columns = 21", "maps.A.columns: should be less than or equal to 20"),
        ("maps.large.rows = 5", "maps.large: should be named by one capital letter"),
        ('maps.A.lake = ["5f"]', "should be a column's letter and a row's number, such as f12; found '5f'"),
        ('maps.A.lake = ["m1"]', "maps.A.lake: m1 is off this 12 by 12 map"),
        ('maps.A.lake = ["F12"]', "maps.A.entrance: f12 is in the lake"),
        ("maps.A.rows = 14", "this edge of f12 is not on the border"),
        ("maps.B.bands = [50, 40, 140, 175]", "maps.B.bands: needs 4 rising scores"),
        ('scoring.bands = ["Poor", "Good"]', "maps.A.bands: needs 1 rising score,"),
        ("scoring.breakouts = [-2, -6, -15]", "these points are subtracted, so write no minus sign"),
        ('dinosaurs.stegosaurus.letter = "St"', "should be one letter from A to Z"),
        ('buildings.hotel.letter = "p"', "protoceratops has this letter too"),
        ("dinosaurs.protoceratops.limit = 4", "a pen of 3 can't take so many crosses"),
        ('buildings.hotel.shape = "XX/X"', "with # for a square, . for a gap and / between rows"),
        ('buildings.hotel.shape = "#./.#"', "joined by their edges"),
        ('buildings.hotel.shape = "."', "needs squares"),
        ("buildings.depot.fame = 3", "only an attraction scores fame"),
        ('buildings.hotel.ability = "fly"', "should be 'attraction', 'shift-acquisition'"),
        (
            'buildings.stegosaurus = {title = "S", letter = "Z", level = 1, shape = "#", public = true,'
            ' ability = "fill-line"}',
            "a dinosaur has this id too",
        ),
        ('path_guide.1 = "north"', "path_guide.1: should be a piece's exits from n, e, s and w"),
        ('path_guide.1 = "nn"', "names an exit twice"),
        ('path_guide.8 = "ns"', "needs a piece for each face of a die"),
        ('path_guide.one = "ns"', "should be named by a number"),
        ('security.panel.13 = "stegosaurus"', "the security dice only total 2 to 12"),
        ('security.panel.2 = "raptor"', "Did you mean 'velociraptor'"),
    ],
)
def test_a_box_that_could_not_be_played_is_refused(edited, line, message):
    with pytest.raises(paddock.BadInput, match=message):
        paddock.load("dinoworld", edited(line))


def test_a_level_that_could_never_be_reached_is_refused(other):
    other.write_text(OTHER_SHEET.replace("level = 2", "level = 3"), encoding="utf-8")
    with pytest.raises(paddock.BadInput, match="nothing has level 2"):
        paddock.load("dinoworld", other)
