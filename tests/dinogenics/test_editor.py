"""DinoGenics' forms, used as an owner uses them."""

import copy
import random
from functools import cache
from typing import get_args

import pytest

from paddock.engine import forms
from paddock.engine.boxes import find_box
from paddock.engine.forms import Flag, Grid, Group, Menu, Number, Series, Several, Switch, Text
from paddock.engine.pictures.painter import painter_of
from paddock.engine.revising import Revision
from paddock.games.dinogenics import TITLE
from paddock.games.dinogenics.box import automa, references, schema, vocabulary
from paddock.games.dinogenics.editor import automa as automa_forms
from paddock.games.dinogenics.editor import rulings, words

BOX = find_box(TITLE, "house-1")
EDITOR = TITLE.editor()
COMPONENTS = ("species", "facilities", "specialists", "manipulations", "news", "tokens")


@cache
def house():
    return Revision(TITLE, EDITOR, BOX, BOX, BOX.values)


def controls(revision, path):
    return list(forms.walk(revision.form(revision.entries[path])))


def edit(revision, path, label, *given, act="set", nth=0):
    """Use the control with this label, or the list of this noun."""
    found = [
        p for p in controls(revision, path) if label in (p.control.label, getattr(p.control, "noun", ""))
    ]
    return revision.edited(revision.entries[path], found[nth].name, act, list(given))


def add(revision, table, title="New one"):
    return revision.added(next(kind for kind in EDITOR.kinds if kind.path[-1] == table), title)


def remove(revision, *path):
    return revision.removed(revision.entries[path])


def sound(revision):
    assert [fault.describe() for fault in revision.faults] == []
    return revision.checked.parts


def text(revision, path):
    sound(revision)
    return TITLE.open(revision.checked, {}).wording.text(*path)


def test_menus_have_every_word():
    assert set(words.OPERATIONS) == set(vocabulary.OPERATIONS)
    assert set(words.TRIGGERS) == set(vocabulary.TRIGGERS)
    assert set(words.MODIFIERS) == set(vocabulary.MODIFIERS)
    assert set(words.COUNTS) == set(vocabulary.COUNTS)
    assert set(words.DINOSAURS) == set(vocabulary.DINOSAUR_FILTERS)
    assert {"", *rulings.NEEDS} == set(get_args(automa.Condition))
    assert {"", *rulings.POLICIES} == set(get_args(automa.Policy))
    assert set(automa_forms.BONUSES) == set(get_args(automa.Bonus))
    assert set(automa_forms.SCORED) == set(get_args(automa.Scored))


@pytest.mark.lengthy
def test_every_blank_is_sound():
    revision = house()
    for kind in EDITOR.kinds:
        if kind.noun:
            revision, _ = revision.added(kind, f"My {kind.noun}")
    box = sound(revision)
    assert "my-scenario" in box.scenarios
    assert {len(card.bonuses) for card in box.dino.cards.values()} == {6}


@pytest.mark.lengthy
def test_every_face_draws():
    game = TITLE.open(BOX, EDITOR.setting(BOX, ()))
    drawn = {path: painter_of(game).draw(EDITOR.face(game, path)) for path in house().entries}
    assert all('class="dg ' in html for html in drawn.values())
    assert "+2 reputation." in drawn["specialists", "publicist"]
    assert "1 eDNA card" in drawn["facilities", "dig-site"]
    assert "Fence Crew" in drawn["scenarios", "18"]
    assert "Site A" in drawn["dino", "cards", "1"]


@pytest.mark.lengthy
def test_an_effect_is_built_from_menus():
    revision, path = add(house(), "facilities", "Lookout")
    for label, given in (("What", "vp"), ("When", "score"), ("How many", "2"), ("Multiplied by", "dinos")):
        revision = edit(revision, path, label, given)
    revision = edit(edit(revision, path, "kind", act="add"), path, "At most", "6")
    assert text(revision, path) == "At Upkeep, gain 2 VP per carnivore in your park (at most 6)."
    revision = edit(revision, path, "Do", "may")
    assert "you may pay 1 credit to gain 2 VP per carnivore" in text(revision, path)


@pytest.mark.lengthy
def test_a_new_card_joins_a_scenario_from_its_own_form():
    revision, path = add(house(), "tokens", "Juggler")
    revision = edit(edit(revision, path, "Do", "manual"), path, "What the card says", "Juggle a goat.")
    revision = edit(revision, path, "In these scenarios", "18", "H1")
    assert "Juggle a goat" in text(revision, path)
    assert sound(revision).scenarios["18"].tokens[-2:] == ["fence-crew", "juggler"]
    assert path in EDITOR.uses(revision.checked)["scenario-H1"].entries
    scenarios = sound(edit(revision, path, "In these scenarios", "18")).scenarios
    assert (scenarios["H1"].tokens, scenarios["18"].tokens.count("juggler")) == ([], 1)


@pytest.mark.lengthy
def test_what_is_removed_leaves_every_list():
    revision = remove(remove(remove(house(), "news", "N2"), "tokens", "greeter"), "species", "gallimimus")
    revision = remove(revision, "locations", "time-share")
    # An effect that names the location is its owner's to mend.
    assert [fault.path for fault in revision.faults] == [("news", "16", "effect")]
    box = sound(remove(revision, "news", "16"))
    assert box.scenarios["18"].news == ["N5", "N6", "N11", "25", "32"]
    assert "greeter" not in box.scenarios["18"].tokens
    assert box.dino.cards["1"].hints == ["quetzalcoatlus", "mosasaur"]


@pytest.mark.lengthy
def test_a_removed_level_takes_its_bonuses():
    dino = sound(remove(house(), "dino", "levels", "2")).dino
    assert dino.levels[str(dino.usual_level)].title == "Normal"
    assert dino.cards["1"].bonuses == ["none", "goat", "goat", "pardon"]


@pytest.mark.lengthy
def test_the_visitor_table_grows_with_its_players():
    box = sound(edit(house(), ("visitors",), "Players from which the second row is used", "5"))
    assert box.visitors.seasons["2"].few == [2, 2, 1, 1]


@pytest.mark.lengthy
def test_the_island_is_painted():
    revision = edit(house(), ("island",), "Spaces", "0,0", act="dg-park")
    revision = edit(revision, ("island",), "Spaces", "2,5", act="dg-sea")
    box = sound(edit(revision, ("island",), "Spaces", "0,1", "5,1", act="dg-shore"))
    assert box.island.rows == ["P....", "PPPCC", "PPPCC", "PPPCC", "PP.CV"]
    assert set(box.island.shore) ^ set(BOX.parts.island.shore) == {"a5", "c1"}
    assert box.dino.spaces.pens[0] == "c2"


@pytest.mark.lengthy
def test_a_way_to_play_uses_only_what_can_come_up():
    uses = EDITOR.uses(BOX)
    eighteen, core = uses["scenario-18"].entries, uses["mode-core"].entries
    assert {name for table, *rest in eighteen for name in rest if table == "news"} == {
        *BOX.parts.scenarios["18"].news
    }
    assert ("visitors",) in core - eighteen
    assert {("hq",), ("species", "plesiosaurus"), ("tokens", "greeter")} <= eighteen - core
    assert ("dino", "cards", "1") in uses["dino-core"].entries - core
    assert set().union(*(use.entries for use in uses.values())) == set(house().entries)
    for use in uses.values():
        TITLE.open(BOX, use.options)


def gesture(rng, placed):
    """Something that the page could send for this control."""
    control = placed.control
    match control:
        case Number():
            return "set", [rng.choice(["", "x", "0", "-1", "2", "3", "999"])]
        case Text():
            return "set", [rng.choice(["", "A: b"])]
        case Flag():
            return "set", rng.choice([[], ["on"]])
        case Menu() | Switch() if control.choices:
            return "set", [str(rng.choice(list(control.choices)))]
        case Several():
            return "set", [str(choice) for choice in control.choices if rng.random() < 0.5]
        case Series() if control.noun:
            return ("remove", ["0"]) if placed.value and rng.random() < 0.5 else ("add", [])
        case Group() if control.optional:
            return "remove" if placed.value else "add", []
        case Grid():
            squares = [f"{x},{y}" for y, row in enumerate(control.rows) for x in range(len(row))]
            return rng.choice(list(control.brushes)), rng.sample(squares, rng.randint(1, len(squares)))
    return None


@pytest.mark.lengthy
def test_no_edit_breaks_a_form():
    rng, tables, edits = random.Random(1), copy.deepcopy(house().tables), 0
    samples = {entry.kind.path: entry for entry in house().entries.values()}.values()
    for entry in [*samples] * 3:
        for _ in range(25):
            form = entry.kind.form(tables, forms.get(tables, entry.path))
            placed = rng.choice(list(forms.walk(forms.place(form, tables, entry.path))))
            if sent := gesture(rng, placed):
                forms.apply(placed, tables, *sent)
                EDITOR.settle(tables, entry.path)
                edits += 1
    assert edits > 1000


def switched(table, entry):
    """The entry after each choice of each of its switches."""
    kind = next(kind for kind in EDITOR.kinds if kind.path == (table,))
    for placed in forms.walk(forms.place(kind.form(house().tables, entry), {"it": entry}, ("it",))):
        for choice in placed.control.choices if isinstance(placed.control, Switch) else ():
            holder = {"it": copy.deepcopy(entry)}
            forms.apply(placed, holder, "set", [choice])
            yield holder["it"]


@pytest.mark.lengthy
@pytest.mark.parametrize("table", COMPONENTS)
def test_every_switch_gives_a_sound_effect(table):
    """Short of an endless loop, which depends on the rest of the box and is reported as one."""
    rng, model = random.Random(2), type(next(iter(BOX.parts.components()[table].values())))
    entries = list(house().tables[table].values())
    for sample in rng.sample(entries, 6):
        entry = sample
        for _ in range(3):
            results = list(switched(table, entry))
            for result in results:
                references.check_clauses(
                    BOX.parts, (table, "it", "effect"), model.model_validate(result).effect
                )
            entry = rng.choice(results or [entry])


def schema_keys(model, seen):
    if model not in seen:
        seen.add(model)
        for name, field in model.model_fields.items():
            yield field.alias or name
            kinds = [field.annotation]
            for kind in kinds:
                kinds += get_args(kind)
                if hasattr(kind, "model_fields"):
                    yield from schema_keys(kind, seen)


@pytest.mark.lengthy
def test_every_key_of_the_schema_has_a_control():
    reached = {"when", "modifier", "op", "count"}  # A switch replaces the table that has these.
    revision = edit(house(), ("news", "1"), "Do", "manual")
    for path in revision.entries:
        reached.update(key for placed in controls(revision, path) for at in placed.paths for key in at)
    assert set(schema_keys(schema.DinoGenicsBox, set())) - reached == set()


@pytest.mark.lengthy
def test_every_key_within_an_effect_has_a_control():
    def leaves(value, path):
        if isinstance(value, dict | list):
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
                yield from leaves(inner, (*path, str(key)))
        else:
            yield path

    for path in (path for path in house().entries if path[0] in (*COMPONENTS, "locations", "scenarios")):
        reached = set()
        for placed in controls(house(), path):
            if isinstance(placed.control, Switch) and isinstance(placed.value, dict):
                reached |= {(*placed.path, k) for k, v in placed.value.items() if v == placed.control.chosen}
            elif isinstance(placed.control, Several):
                reached.update(leaves(placed.value, placed.path))
            elif isinstance(placed.control, Menu) and placed.value is not None:
                assert placed.value in placed.control.choices, placed.path
            reached.add(placed.path)
        assert set(leaves(forms.get(house().tables, path), path)) <= reached
