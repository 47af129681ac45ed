import json
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest

from paddock.boxes.loading import find_box, shipped_boxes
from paddock.titles.registry import titles

OWN = """
[box]
game = "outback"
extends = "house-1"

[actions.new-trail]
copies = 7
"""


def test_diff_lists_what_the_retuned_sheet_changed(paddock):
    status, out, _ = paddock("box", "diff", "dinoworld", "house-1", "house-2")
    assert (status, [" ".join(line.split()) for line in out.splitlines()]) == (
        0,
        [
            "Key house-1 house-2",
            "dinosaurs.brachiosaurus.fame 21 (house) 24 (house)",
            "buildings.visitor-center.level 1 (house) 2 (house)",
            "buildings.depot.level 2 (house) 1 (house)",
            "buildings.hotel.fame 16 (house) 17 (house)",
        ],
    )
    assert paddock("box", "diff", "dinoworld", "house-1", "house-1").out == "The boxes are the same.\n"


def test_diff_shows_a_confirmed_value_and_a_removed_one(paddock):
    own = 'box = {game = "dinoworld", extends = "house-2", remove = ["maps.B"]}\nbuildings.hotel.fame = 17'
    Path("own.toml").write_text(own, encoding="utf-8")
    changes = json.loads(paddock("box", "diff", "dinoworld", "house-2", "own.toml", "--json").out)["changes"]
    assert {"key": "maps.B.rows", "old": {"value": 12, "origin": "house"}, "new": None} in changes
    assert changes[-1] == {
        "key": "buildings.hotel.fame",
        "old": {"value": 17, "origin": "house"},
        "new": {"value": 17, "origin": "owner"},
    }


def test_diff_refuses_a_box_of_another_game(paddock):
    Path("own.toml").write_text(OWN, encoding="utf-8")
    status, _, err = paddock("box", "diff", "dinoworld", "house-1", "own.toml")
    assert (status, "this box is for 'outback'" in err) == (2, True)


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_the_schema_takes_every_shipped_and_exported_box(paddock, title):
    validator = jsonschema_rs.validator_for(json.loads(paddock("box", "schema", title.name).out))
    for name in shipped_boxes(title):
        validator.validate(tomllib.loads((title.folder / "box" / f"{name}.toml").read_text(encoding="utf-8")))
        validator.validate(find_box(title, name).document())


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("copies = 7", "copise = 7"),
        ("= 7", '= "7"'),
        ("= 7", '= 7\norigin = "mine"'),
        ("outback", "dinoworld"),
        ("house-1", "house-0"),
        ("new-trail", "9-trails"),
        ("copies = 7", 'copies = 7\n[species.emu]\nletter = "EM"'),
    ],
)
def test_the_schema_finds_a_slip_in_a_file_of_differences(paddock, right, wrong):
    validator = jsonschema_rs.validator_for(json.loads(paddock("box", "schema", "outback").out))
    assert validator.is_valid(tomllib.loads(OWN))
    assert not validator.is_valid(tomllib.loads(OWN.replace(right, wrong)))
