"""What the editors of Outback Crossing and DinoWorld have in common."""

import random

import pytest

from paddock.boxes import forms
from tests.helpers.editing import Owner, keys_of

pytestmark = pytest.mark.parametrize("game", ["outback", "dinoworld"])


def with_additions(game):
    owner = Owner(game)
    for table in owner.tables() * 2:
        owner.add(table, "<b>Moa")
        assert owner.faults == []
    return owner


def test_every_key_of_the_schema_has_a_control(game):
    owner = with_additions(game)
    placed = [placed for entry in owner.entries() for placed in owner.controls(entry)]
    reached = {path for p in placed if not isinstance(p.control, forms.Group) for path in p.paths}
    parts = owner.parts
    buildings = getattr(parts, "buildings", {})
    fameless = {("buildings", name, "fame") for name in buildings if buildings[name].ability != "attraction"}
    assert set(keys_of(parts)) - reached == fameless


def test_a_letter_that_two_have_is_a_fault_at_both(game):
    owner = Owner(game)
    first, *_, last = (f"{entry}.letter" for entry in owner.entries() if "letter" in owner[entry])
    owner.type(first, owner[last].lower())
    assert sorted(owner.faults) == sorted([first, last])


@pytest.mark.lengthy
def test_every_entry_has_a_face_in_which_names_stay_text(game):
    owner = with_additions(game)
    for entry in owner.entries():
        face = owner.face(entry)
        assert "<svg" in face
        assert "<b>Moa" not in face


def test_an_entry_that_the_box_lacks_has_no_face(game):
    now = Owner(game).now
    for path in [(*kind.path, "Z") for kind in now.editor.kinds if kind.noun]:
        assert now.editor.face(now.title.open(now.base, now.editor.setting(now.base, path)), path) is None


def test_settling_a_shipped_box_changes_nothing(game):
    owner = Owner(game)
    for entry in owner.now.entries.values():
        assert owner.now.restored(entry).values == owner.now.base.values


@pytest.mark.lengthy
@pytest.mark.parametrize("seed", range(2))
def test_forms_take_whatever_their_controls_produce(game, seed):
    owner, rng = Owner(game), random.Random(seed)
    for _ in range(100):
        owner.meddle(rng)
        for entry in owner.entries():
            names = [placed.name for placed in owner.controls(entry)]
            assert len(set(names)) == len(names)


def test_a_box_can_be_emptied_and_filled_again(game):
    owner = Owner(game)
    for entry in owner.entries():
        if owner.entry(entry).kind.noun:
            owner.remove(entry)
    for table in reversed(owner.tables()):
        assert owner.controls(owner.add(table))
    assert all(owner.controls(entry) for entry in owner.entries())
