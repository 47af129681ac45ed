"""DinoGenics' forms, used as an owner uses them."""

import copy
import random
from typing import get_args

import pytest

from paddock.boxes import forms
from paddock.boxes.forms import Menu, Several, Switch
from paddock.games.dinogenics import TITLE
from paddock.games.dinogenics.box import automa, references, schema, vocabulary
from paddock.games.dinogenics.editor import automa as automa_forms
from paddock.games.dinogenics.editor import rulings, words
from paddock.render.board_renderer import renderer_of
from tests.helpers.editing import Owner, any_change, opened

HOUSE = opened("dinogenics")
BOX, EDITOR = HOUSE.base, HOUSE.editor
COMPONENTS = ("species", "facilities", "specialists", "manipulations", "news", "tokens")


@pytest.fixture
def owner():
    return Owner("dinogenics")


def text(owner, entry):
    assert owner.faults == []
    return owner.game(entry).wording.text(*entry.split("."))


def test_menus_have_every_word():
    assert set(words.TRIGGERS) == set(vocabulary.TRIGGERS)
    assert set(words.MODIFIERS) == set(vocabulary.MODIFIERS)
    assert set(words.COUNTS) == set(vocabulary.COUNTS)
    assert set(words.DINOSAURS) == set(vocabulary.DINOSAUR_FILTERS)
    assert {"", *rulings.NEEDS} == set(get_args(automa.Condition))
    assert {"", *rulings.POLICIES} == set(get_args(automa.Policy))
    assert set(automa_forms.BONUSES) == set(get_args(automa.Bonus))
    assert set(automa_forms.SCORED) == set(get_args(automa.Scored))


@pytest.mark.lengthy
def test_every_blank_is_sound(owner):
    for kind in EDITOR.kinds:
        if kind.noun:
            owner.add(".".join(kind.path), f"My {kind.noun}")
    box = owner.parts
    assert "my-scenario" in box.scenarios
    assert {len(card.bonuses) for card in box.dino.cards.values()} == {6}


@pytest.mark.lengthy
def test_every_face_draws():
    game = TITLE.open(BOX, EDITOR.setting(BOX, ()))
    drawn = {path: renderer_of(game).draw(EDITOR.face(game, path)) for path in HOUSE.entries}
    assert all('class="dg ' in html for html in drawn.values())
    assert "+2 reputation." in drawn["specialists", "publicist"]
    assert "1 eDNA card" in drawn["facilities", "dig-site"]
    assert "Fence Crew" in drawn["scenarios", "18"]
    assert "Site A" in drawn["dino", "cards", "1"]


@pytest.mark.lengthy
def test_an_effect_is_built_from_menus(owner):
    tile = owner.add("facilities", "Lookout")
    for label, given in (("What", "vp"), ("When", "score"), ("How many", "2"), ("Multiplied by", "dinos")):
        owner.set(tile, label, given)
    owner.set(tile, "kind", act="add")
    owner.set(tile, "At most", "6")
    assert text(owner, tile) == "At Upkeep, gain 2 VP per carnivore in your park (at most 6)."
    owner.set(tile, "Do", "may")
    assert "you may pay 1 credit to gain 2 VP per carnivore" in text(owner, tile)


@pytest.mark.lengthy
def test_a_new_card_joins_a_scenario_from_its_own_form(owner):
    token = owner.add("tokens", "Juggler")
    owner.set(token, "Do", "manual")
    owner.set(token, "What the card says", "Juggle a goat.")
    owner.set(token, "In these scenarios", "18", "H1")
    assert "Juggle a goat" in text(owner, token)
    assert owner.parts.scenarios["18"].tokens[-2:] == ["fence-crew", "juggler"]
    assert ("tokens", "juggler") in EDITOR.uses(owner.now.checked)["scenario-H1"].entries
    owner.set(token, "In these scenarios", "18")
    scenarios = owner.parts.scenarios
    assert (scenarios["H1"].tokens, scenarios["18"].tokens.count("juggler")) == ([], 1)


@pytest.mark.lengthy
def test_what_is_removed_leaves_every_list(owner):
    for entry in ("news.N2", "tokens.greeter", "species.gallimimus", "locations.time-share"):
        owner.remove(entry)
    # An effect that names the location is its owner's to mend.
    assert owner.faults == ["news.16.effect"]
    owner.remove("news.16")
    box = owner.parts
    assert box.scenarios["18"].news == ["N5", "N6", "N11", "25", "32"]
    assert "greeter" not in box.scenarios["18"].tokens
    assert box.dino.cards["1"].hints == ["quetzalcoatlus", "mosasaur"]


@pytest.mark.lengthy
def test_a_removed_level_takes_its_bonuses(owner):
    owner.remove("dino.levels.2")
    dino = owner.parts.dino
    assert dino.levels[str(dino.usual_level)].title == "Normal"
    assert dino.cards["1"].bonuses == ["none", "goat", "goat", "pardon"]


@pytest.mark.lengthy
def test_the_visitor_table_grows_with_its_players(owner):
    owner.set("visitors", "Players from which the second row is used", "5")
    assert owner.parts.visitors.seasons["2"].few == [2, 2, 1, 1]


@pytest.mark.lengthy
def test_the_island_is_painted(owner):
    owner.set("island", "Spaces", "0,0", act="dg-park")
    owner.set("island", "Spaces", "2,5", act="dg-sea")
    owner.set("island", "Spaces", "0,1", "5,1", act="dg-shore")
    box = owner.parts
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
    assert ("visitors",) in set(core) - set(eighteen)
    assert {("hq",), ("species", "plesiosaurus"), ("tokens", "greeter")} <= set(eighteen) - set(core)
    assert ("dino", "cards", "1") in set(uses["dino-core"].entries) - set(core)
    assert set().union(*(use.entries for use in uses.values())) == set(HOUSE.entries)
    for use in uses.values():
        TITLE.open(BOX, use.options)


@pytest.mark.lengthy
def test_no_edit_breaks_a_form():
    rng, tables, edits = random.Random(1), copy.deepcopy(HOUSE.tables), 0
    samples = {entry.kind.path: entry for entry in HOUSE.entries.values()}.values()
    for entry in [*samples] * 3:
        for _ in range(25):
            form = entry.kind.form(tables, forms.get(tables, entry.path))
            placed = rng.choice(list(forms.walk(forms.place(form, tables, entry.path))))
            if sent := any_change(placed, rng):
                forms.apply(placed, tables, *sent)
                EDITOR.settle(tables, entry.path)
                edits += 1
    assert edits > 1000


def switched(table, entry):
    """The entry after each choice of each of its switches."""
    kind = next(kind for kind in EDITOR.kinds if kind.path == (table,))
    for placed in forms.walk(forms.place(kind.form(HOUSE.tables, entry), {"it": entry}, ("it",))):
        for choice in placed.control.choices if isinstance(placed.control, Switch) else ():
            holder = {"it": copy.deepcopy(entry)}
            forms.apply(placed, holder, "set", [choice])
            yield holder["it"]


@pytest.mark.lengthy
@pytest.mark.parametrize("table", COMPONENTS)
def test_every_switch_gives_a_sound_effect(table):
    """Short of an endless loop, which depends on the rest of the box and is reported as one."""
    rng, model = random.Random(2), type(next(iter(BOX.parts.components()[table].values())))
    entries = list(HOUSE.tables[table].values())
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
def test_every_key_of_the_schema_has_a_control(owner):
    reached = {"when", "modifier", "op", "count"}  # A switch replaces the table that has these.
    owner.set("news.1", "Do", "manual")
    for entry in owner.entries():
        reached.update(key for placed in owner.controls(entry) for at in placed.paths for key in at)
    assert set(schema_keys(schema.DinoGenicsBox, set())) - reached == set()


@pytest.mark.lengthy
def test_every_key_within_an_effect_has_a_control(owner):
    def leaves(value, path):
        if isinstance(value, dict | list):
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
                yield from leaves(inner, (*path, str(key)))
        else:
            yield path

    for path in (path for path in HOUSE.entries if path[0] in (*COMPONENTS, "locations", "scenarios")):
        reached = set()
        for placed in owner.controls(".".join(path)):
            if isinstance(placed.control, Switch) and isinstance(placed.value, dict):
                reached |= {(*placed.path, k) for k, v in placed.value.items() if v == placed.control.chosen}
            elif isinstance(placed.control, Several):
                reached.update(leaves(placed.value, placed.path))
            elif isinstance(placed.control, Menu) and placed.value is not None:
                assert placed.value in placed.control.choices, placed.path
            reached.add(placed.path)
        assert set(leaves(forms.get(HOUSE.tables, path), path)) <= reached
