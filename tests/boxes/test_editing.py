"""Every game's editor, driven as the page drives it."""

from random import Random

import pytest

from paddock.boxes import forms
from paddock.boxes.editing import house_values, within
from paddock.boxes.loading import box_from_bytes, shipped_boxes
from paddock.boxes.writing import box_as_toml
from paddock.titles.registry import title_named
from tests.helpers.editing import Owner, opened
from tests.helpers.games import WITH_EDITOR

KANGAROO = "species.kangaroo"


@pytest.mark.parametrize("game", WITH_EDITOR)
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
    assert origins == dict.fromkeys(("letter", "points"), "owner") | {
        "copies": "published:P1",
        "title": "published:P2",
        "doubles_from": "rulebook",
    }
    assert house_values(box.values) - house_values(ticked.values) == 2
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
@pytest.mark.parametrize("game", WITH_EDITOR)
def test_a_box_made_in_the_editor_survives_its_file(game):
    owner, luck = Owner(game), Random(8)
    for _ in range(40):
        before = owner.now
        owner.meddle(luck)
        owner.now = before if owner.faults else owner.now
    box = owner.now.checked
    again = box_from_bytes(box_as_toml(title_named(box.game), box).encode(), "mine.toml", title_named)
    assert box.digest != owner.now.base.digest
    assert (again.digest, again.values) == (box.digest, box.values)


def owners(owner):
    return {".".join(path) for path, (_, origin) in owner.now.values.items() if origin == "owner"}


@pytest.mark.parametrize(
    ("game", "entry", "label", "choice", "entered"),
    [
        ("outback", "sides.small", "Grid", 7, {"sides.small.size"}),
        ("outback", "sides.small", "Grid", 4, {"sides.small.size"}),
        ("dinoworld", "maps.A", "Squares down", 20, {"maps.A.rows"}),
        ("dinoworld", "path_guide", "Faces on a die", 8, set()),
    ],
)
def test_what_follows_from_a_choice_is_not_the_owners(game, entry, label, choice, entered):
    owner = Owner(game)
    owner.set(entry, label, choice)
    changed = [at for at, value in owner.now.values.items() if value != owner.now.base.values.get(at)]
    assert (owners(owner), len(changed) > len(entered)) == (entered, True)


def test_an_edge_that_was_checked_is_to_be_checked_again_when_the_editor_adds_to_it():
    owner = Owner("outback")
    owner.now = owner.now.ticked(owner.entry("sides.small"), "", True)
    owner.set("sides.small", "Grid", 4)
    assert "sides.small.left" in owners(owner)
    owner.set("sides.small", "Grid", 6)
    assert "sides.small.left" not in owners(owner)


@pytest.mark.parametrize("game", WITH_EDITOR)
def test_of_a_new_component_only_its_typed_name_is_the_owners(game):
    for table in Owner(game).tables():
        owner = Owner(game)
        entry = owner.add(table, "Moa")
        assert owners(owner) == ({f"{entry}.title"} if "title" in owner[entry] else set())


def test_a_list_is_the_owners_when_its_new_item_is_typed_and_not_before():
    owner = Owner("dinoworld")
    owner.set("scoring", "breakout", act="add")
    assert owners(owner) == set()
    owner.type(f"scoring.breakouts.{len(owner['scoring.breakouts']) - 1}", "99")
    assert owners(owner) == {"scoring.breakouts"}


def test_listing_a_card_in_a_scenario_makes_that_list_the_owners():
    owner = Owner("dinogenics")
    placed = next(p for p in owner.controls("news.N2") if p.control.key == "listed-in")
    owner.now = owner.now.edited(owner.entry("news.N2"), placed.name, "", list(placed.control.choices))
    assert owners(owner)
    assert all(key.startswith("scenarios.") and key.endswith(".news") for key in owners(owner))


def test_putting_an_animal_back_does_not_overwrite_an_edge_that_the_owner_entered():
    owner = Owner("outback")
    owner.set("sides.small", "Row 2", "devil")
    owner.remove(KANGAROO)
    assert "sides.small.left" not in owners(owner)
    owner.restore(KANGAROO)
    assert owner["sides.small.left"][1] == "devil"
