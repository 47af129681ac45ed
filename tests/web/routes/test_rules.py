"""The pages of rules: the steps that they explain, and their pictures."""

import html
import re

import pytest

from paddock.boxes.loading import box_from_document, find_box
from paddock.engine.steps import ASKS, ASKS_IF_CHOICE
from paddock.render.figures import positions
from paddock.render.pictures import board_of
from paddock.titles.registry import title_named
from paddock.web.routes.rules import written
from tests.helpers import extreme_boxes
from tests.helpers.games import BUILT_IN, WITH_FIGURES
from tests.web.positions import course

# Another package's page of rules may take any form.
each_built_in_title = pytest.mark.parametrize("title", list(map(title_named, BUILT_IN)), ids=BUILT_IN)
each_title_with_figures = pytest.mark.parametrize(
    "title", list(map(title_named, WITH_FIGURES)), ids=WITH_FIGURES
)
OTHER_BOX = "so your values may differ"


def text_of(game):
    rules = written(game)
    return str(rules["opening"] + rules["rest"])


def usual(title):
    return title.open(find_box(title), {})


def figures_in(text):
    return re.findall(r'<figure class="figure.*?</figure>', text, re.DOTALL)


def caption(game, name):
    [figure] = (it for it in figures_in(text_of(usual(title_named(game)))) if f'figure-{name}"' in it)
    return " ".join(html.unescape(re.sub("<[^>]*>", "", figure.partition("<figcaption>")[2])).split())


def games_of(title):
    """A game for each mode, scenario or map, and for any setting that brings other steps."""
    box, found = find_box(title), {}
    for setting in title.every_setting(box):
        game = title.open(box, setting)
        words = (value for value in game.options.values() if isinstance(value, str) and "," not in value)
        found.setdefault((frozenset(game.steps), next(words, "")), game)
    return found.values()


@each_built_in_title
def test_each_decision_has_one_rule_and_each_rule_a_decision(title):
    asked, explained = set(), set()
    for game in games_of(title):
        text = text_of(game)
        named = " ".join(re.findall(r'data-steps="([^"]*)"', text)).split()
        decisions = {name for name, step in game.steps.items() if step.mode in (ASKS, ASKS_IF_CHOICE)}
        assert sorted(name for name in named if name in decisions) == sorted(decisions)
        assert text.count("data-ending") == 1
        asked |= decisions
        explained |= set(named)
    assert explained == asked


def test_a_question_that_names_its_card_finds_that_card():
    tables = course("dinogenics")
    text = html.unescape(text_of(tables[0].game))
    general = " ".join(re.findall(r'data-steps="([^"]*)" data-by-subject', text)).split()
    questions = [table.question(seat) for table in tables for seat in table.to_act()]
    subjects = {it.prompt.partition(": ")[0] for it in questions if it.step in general and ": " in it.prompt}
    assert len(subjects) > 3
    assert subjects <= set(re.findall('data-subject="([^"]*)"', text))


@each_built_in_title
def test_the_goal_comes_first_and_the_contents_lead_to_every_later_section(title):
    rules = written(usual(title))
    assert re.findall("<h2>(.*)</h2>", rules["opening"]) == ["The goal"]
    words = re.sub("(?s)<template.*?</template>", "", str(rules["rest"]))
    assert len(rules["contents"]) == words.count("<h2>")
    ids = re.findall(r'\sid="([^"]*)"', words)
    assert ids == [name for name, _ in rules["contents"]]
    assert {f"#{name}" for name in ids} >= set(re.findall('<a href="(#[^"]*)"', words))


@each_title_with_figures
def test_each_picture_is_shown_described_and_drawn_from_the_default_box(title):
    figures = figures_in(text_of(usual(title)))
    templates = (title.folder / "board" / "templates" / "figures").iterdir()
    shown = [re.search(r'id="figure" class="[^"]*figure-([\w-]+)', figure)[1] for figure in figures]
    assert sorted(shown) == sorted(path.stem for path in templates)
    for figure in figures:
        assert re.search(r'<div role="img" aria-label="[^"<>]{40,}"><div inert>', figure)
        assert set(re.findall(r"\sdata-[\w-]+=?", figure)) <= {" data-target", " data-legal"}
        assert OTHER_BOX not in figure


@each_title_with_figures
def test_every_position_accounts_for_its_pieces(title):
    assert positions(title)
    for position in positions(title).values():
        position.state.audit()


OTHER_BOXES = [
    extreme_boxes.outback(7, 40),
    extreme_boxes.dinoworld(16, 12),
    {"box": {"game": "dinogenics", "extends": "house-1"}},
    {
        "box": {"game": "dinogenics", "extends": "house-2", "remove": ["dino", "scenarios"]},
        "species": {"raptor": {"need": 6}},
    },
]


@pytest.mark.parametrize("document", OTHER_BOXES, ids=lambda document: document["box"]["game"])
def test_another_box_gets_the_default_boxs_pictures_and_is_told_so(document):
    title = title_named(document["box"]["game"])
    box = box_from_document(title, document)
    figures = figures_in(text_of(title.open(box, {})))
    usual_pictures = {figure.partition("<figcaption>")[0] for figure in figures_in(text_of(usual(title)))}
    assert len(figures) >= 5
    for figure in figures:
        assert figure.partition("<figcaption>")[0] in usual_pictures
        assert f"uses the box {find_box(title).name}, {OTHER_BOX}" in figure


# Captions take their numbers from their positions. These hold their other words to them.


def test_what_outbacks_captions_say_is_so():
    at = positions(title_named("outback"))
    trails = board_of(at["swap"].state.game).constants()["trails"]
    place, swap, end = (at[name].view for name in ("place", "swap", "different"))
    row = [place["cells"][cell] for cell in trails.cells["row 2 left"]]
    assert (place["claims"]["row 2 left"], row.count(place["seats"][0]["drawn"])) == (0, 1)
    assert place["seats"][0]["hold"]
    assert swap["cells"]["a2"] == "wild"
    assert sum("a2" in trails.cells[spot] for spot in trails.owned_by(swap["claims"], 0)) == 2
    assert (end["claims"]["row 2 left"], end["claims"]["column e top"]) == (0, 1)
    assert "wild" in trails.tiles_on(end["cells"], "column e top")
    assert "All different" in caption("outback", "different")


def test_what_dinoworlds_captions_say_is_so():
    at = positions(title_named("dinoworld"))
    park_of = board_of(at["paths"].state.game).constants()["park_of"]
    assert 4 not in at["dice"].view["mine"]["boxes"].values()
    assert "a new number, 4," in caption("dinoworld", "dice")
    assert park_of(at["pens"].view["mine"]).plots[-1].squares == ("e10", "d11", "e11")
    sheet = park_of(at["paths"].view["mine"]).sheet
    assert sheet.parts.ground.names_of(sheet.paths & ~sheet.linked) == ["a1", "i9", "j9"]
    assert at["breakout"].told("escape") == [
        "The Compsognathus at g12 broke out, and damaged the Compsognathus at g11!",
        "The Compsognathus at g11 broke out!",
    ]


def test_what_dinogenics_captions_say_is_so():
    at = positions(title_named("dinogenics"))
    habitats = at["pens"].state.parks[0].habitats
    homes = {it.species.id: (habitats.kind(it.space), habitats.room(it.space)) for it in habitats.dinos}
    assert homes == {"raptor": ("pen", 1), "triceratops": ("pen", 1), "pterodactyl": ("dome", 2)}
    assert not habitats.faults
    assert re.search("Raptor is hungry.* slash.* broke.* was killed", caption("dinogenics", "rampage"))
    assert at["training"].view["seats"][0]["tallies"]["flipped"] == 1
    assert "Roll for Training costs you 2 credits less" in caption("dinogenics", "training")
    water = at["water"].state.parks[0].dinos
    assert [it.species.home for it in water if it.space == water[1].space] == ["water"] * 2
    assert "rolled drop and 4. She paid 4 credits and 3 VP" in caption("dinogenics", "water")
    stacks = at["dino"].view["seats"][1]["dino"]["stacks"]
    assert {stack["need"] - stack["cards"] for stack in stacks if stack["complete"]} == {1}
