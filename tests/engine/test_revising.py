"""Every game's editor, driven as the page drives it."""

from random import Random

import pytest

from paddock.engine import forms
from paddock.engine.boxes import box_from_bytes, shipped_boxes
from paddock.engine.boxtext import box_as_toml
from paddock.engine.registry import title_named, titles
from paddock.engine.revising import house_values, within
from tests.editing import Owner, opened

GAMES = [title.name for title in titles() if title.editor]
KANGAROO = "species.kangaroo"


@pytest.mark.parametrize("game", GAMES)
def test_every_value_of_every_shipped_box_has_a_control(game):
    for name in shipped_boxes(title_named(game)):
        box, reached = opened(game, name), set()
        for entry in box.entries.values():
            leaves = [p for p in forms.walk(box.form(entry)) if not isinstance(p.control, forms.Group)]
            assert len({p.name for p in leaves}) == len(leaves)
            reached |= set(within(entry.values, [path for p in leaves if p.control.key for path in p.paths]))
        assert set(box.values) - reached == set()


def test_a_changed_value_is_the_owners_until_it_is_changed_back():
    owner = Owner("outback")
    owner.type(f"{KANGAROO}.copies", " 6 ")
    assert owner.parts.species["kangaroo"].copies == 6
    assert owner.now.checked.origin("species", "kangaroo", "copies") == "owner"
    assert owner.entry(KANGAROO).is_changed
    owner.type(f"{KANGAROO}.copies", "5")
    assert owner.now.values == owner.now.base.values


def test_a_tick_confirms_house_values_alone_and_can_be_taken_back():
    box, path = opened("outback"), ("species", "kangaroo")
    ticked = box.ticked(box.entries[path], "", True)
    origins = {at[-1]: origin for at, (_, origin) in ticked.entries[path].values.items()}
    assert origins == dict.fromkeys(("letter", "copies", "points"), "owner") | {
        "title": "published:P2",
        "doubles_from": "rulebook",
    }
    assert house_values(box.values) - house_values(ticked.values) == 3
    assert ticked.checked.digest == box.base.digest
    assert ticked.ticked(ticked.entries[path], "", False).values == box.values


def test_a_fault_keeps_what_was_typed_and_the_last_sound_box():
    owner, copies = Owner("outback"), f"{KANGAROO}.copies"
    owner.type(copies, "7")
    owner.type(copies, "lots")
    owner.type("wild.copies", "61")
    assert set(owner.faults) == {copies, "wild.copies"}
    assert owner[copies] == "lots"
    assert owner.now.sound.parts.species["kangaroo"].copies == 7


@pytest.mark.parametrize(
    ("game", "entry"),
    [("outback", KANGAROO), ("dinoworld", "dinosaurs.velociraptor"), ("dinogenics", "news.N2")],
)
def test_what_is_put_back_is_again_wherever_it_was_used(game, entry):
    owner = Owner(game, box=None)
    owner.remove(entry)
    assert not owner.entry(entry).values
    owner.restore(entry)
    assert (owner.now.values, owner.now.checked.digest) == (owner.now.base.values, owner.now.base.digest)


@pytest.mark.parametrize(
    ("title", "name"),
    [("Crème  Brûlée", "creme-brulee"), ("Origin", "origin-2"), ("Hop", "hop-2"), ("恐竜", "action-tile")],
)
def test_an_added_entry_gets_a_free_id_from_its_title(title, name):
    owner = Owner("outback")
    assert owner.add("actions", title) == f"actions.{name}"
    assert owner.parts.actions[name].title == " ".join(title.split())


def test_an_id_that_the_game_keeps_for_itself_is_avoided():
    owner = Owner("dinogenics")
    assert (owner.add("facilities", "Park"), owner.faults) == ("facilities.park-2", [])


@pytest.mark.lengthy
@pytest.mark.parametrize("game", GAMES)
def test_a_box_made_in_the_editor_survives_its_file(game):
    owner, luck = Owner(game), Random(8)
    for _ in range(40):
        before = owner.now
        owner.meddle(luck)
        owner.now = before if owner.faults else owner.now
    box = owner.now.checked
    again = box_from_bytes(box_as_toml(box).encode(), "mine.toml")
    assert box.digest != owner.now.base.digest
    assert (again.digest, again.values) == (box.digest, box.values)
