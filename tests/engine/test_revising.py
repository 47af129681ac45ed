"""Every game's editor, driven as the page drives it."""

from random import Random

import pytest

from paddock.engine import forms
from paddock.engine.boxes import box_from_bytes, find_box, shipped_boxes
from paddock.engine.boxtext import box_as_toml
from paddock.engine.registry import title_named, titles
from paddock.engine.revising import Revision, house_values, within
from tests.editing import Owner

GAMES = [title.name for title in titles() if title.editor]
KANGAROO = ("species", "kangaroo")


def opened(game, name=None):
    title = title_named(game)
    box = find_box(title, name)
    return Revision(title, title.editor(), box, box, box.values)


def control_at(box, path):
    entry = box.entry_at(path)
    return entry, next(p.name for p in forms.walk(box.form(entry)) if p.path == path and p.control.key)


def typed(box, path, text):
    return box.edited(*control_at(box, path), "type", [text])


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
    path = (*KANGAROO, "copies")
    box = typed(opened("outback"), path, " 6 ")
    assert (box.checked.parts.species["kangaroo"].copies, box.checked.origin(*path)) == (6, "owner")
    assert box.entries[KANGAROO].is_changed
    assert typed(box, path, "5").values == box.base.values


def test_a_tick_confirms_house_values_alone_and_can_be_taken_back():
    box = opened("outback")
    ticked = box.ticked(box.entries[KANGAROO], "", True)
    origins = {path[-1]: origin for path, (_, origin) in ticked.entries[KANGAROO].values.items()}
    assert origins == dict.fromkeys(("letter", "copies", "points"), "owner") | {
        "title": "published:P2",
        "doubles_from": "rulebook",
    }
    assert house_values(box.values) - house_values(ticked.values) == 3
    assert ticked.checked.digest == box.base.digest
    assert ticked.ticked(ticked.entries[KANGAROO], "", False).values == box.values


def test_a_fault_keeps_what_was_typed_and_the_last_sound_box():
    box = typed(opened("outback"), (*KANGAROO, "copies"), "7")
    box = typed(typed(box, (*KANGAROO, "copies"), "lots"), ("wild", "copies"), "61")
    assert {fault.path for fault in box.faults} == {(*KANGAROO, "copies"), ("wild", "copies")}
    assert box.tables["species"]["kangaroo"]["copies"] == "lots"
    assert box.sound.parts.species["kangaroo"].copies == 7


@pytest.mark.parametrize(
    ("game", "path"),
    [("outback", KANGAROO), ("dinoworld", ("dinosaurs", "velociraptor")), ("dinogenics", ("news", "N2"))],
)
def test_what_is_put_back_is_again_wherever_it_was_used(game, path):
    box = opened(game)
    gone = box.removed(box.entries[path])
    assert not gone.entries[path].values
    back = gone.restored(gone.entries[path])
    assert (back.values, back.checked.digest) == (box.values, box.base.digest)


@pytest.mark.parametrize(
    ("title", "name"),
    [("Crème  Brûlée", "creme-brulee"), ("Origin", "origin-2"), ("Hop", "hop-2"), ("恐竜", "action-tile")],
)
def test_an_added_entry_gets_a_free_id_from_its_title(title, name):
    box = opened("outback")
    added, path = box.added(box.entries["actions", "hop"].kind, title)
    assert path == ("actions", name)
    assert added.checked.parts.actions[name].title == " ".join(title.split())


def test_an_id_that_the_game_keeps_for_itself_is_avoided():
    box = opened("dinogenics")
    added, path = box.added(next(kind for kind in box.editor.kinds if kind.path == ("facilities",)), "Park")
    assert (path, added.faults) == (("facilities", "park-2"), [])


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
