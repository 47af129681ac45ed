"""What a box can change about DiNO, and the mistakes in that for which it is refused."""

import re
from typing import get_args

import pytest

import paddock
from paddock.games.dinogenics.box.automa import Bonus, Condition, Policy, Ruling, Scored
from tests.dinogenics.box.test_box import manual
from tests.dinogenics.dino_table import FARM, Against
from tests.dinogenics.edits import edited, load_edited
from tests.dinogenics.table import Park


def test_a_box_can_change_an_action_card(tmp_path):
    assert Against(box=edited(tmp_path, 'dino.cards.2.locations = ["ferry"]')).moves(2).went == "ferry"


def test_the_manuals_rulings_change_what_dino_does(tmp_path):
    (text,) = re.findall("```toml\n(.*?)```", manual("boxes.md", "DiNO's keys"), re.DOTALL)
    box = tmp_path / "rulings.toml"
    box.write_text(text, encoding="utf-8")
    assert Against(Park("c1:A+raptor", goats=2), box=box).moves(FARM).went == "farm"
    dino = Against(Park("c1:A+raptor"), upcoming="N10", box=box).breaks().dino
    assert (dino.dinosaurs, dino.vp) == ([], 4)


def test_the_manual_has_every_word_of_dinos_data():
    words = [
        *Ruling.model_fields,
        *(word for kind in (Bonus, Condition, Policy, Scored) for word in get_args(kind)),
    ]
    page = manual("boxes.md", "DiNO's keys")
    assert [word for word in words if word not in ("", "origin") and f"`{word}`" not in page] == []


def test_a_box_without_dino_has_no_such_option(tmp_path):
    with pytest.raises(paddock.BadInput, match=r"option.*dino"):
        load_edited(tmp_path, 'box.remove = ["dino"]', dino=1)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('dino.cards.1.locations = ["fram"]', "no location 'fram'"),
        ('dino.cards.1.bonuses = ["vp"]', "needs 5 entries"),
        ('dino.spaces.pens = ["d1"]', "no space 'd1'"),
        ("dino.usual_level = 6", "no level '6'"),
        ('facilities.museum.dino = { special = "farm" }', "only for news"),
        ("facilities.museum.dino = { do = [] }", "no trigger"),
    ],
)
def test_a_mistake_in_dinos_data_is_refused(tmp_path, line, words):
    with pytest.raises(paddock.BadInput, match=words):
        load_edited(tmp_path, line)
