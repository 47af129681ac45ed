"""A component's text is written from its effect."""

import re

import pytest

from paddock.games.dinogenics.box.vocabulary import Count, Operation, Way
from paddock.games.dinogenics.text.wording import Wording
from tests.dinogenics.edits import load_edited
from tests.dinogenics.table import Park, Table, load

BOX = load(mode="full").values
WORDING = Wording(BOX)
TABLES = BOX.components() | {"locations": BOX.locations}
TEXTS = {
    "species.ichthyosaur": "When placed, gain 4 credits.",
    "species.mutant": "Made from 3 DNA cards, each of a different species."
    " After feeding, you may pay 2 goats to place a new Mutant.",
    "species.mosasaur": "Before feeding, you may remove another of your dinosaurs to count this one as fed"
    " and gain 5 VP.",
    "species.dreadnoughtus": "Gives reputation equal to the season number.",
    "species.plesiosaurus": "",
    "facilities.fence-workshop": "When built, gain 2 fences. At Upkeep, gain 1 fence.",
    "facilities.gene-grafting-lab": "After you visit Site A, you may pay 1 goat to draw 1 DNA card.",
    "facilities.beach-resort": "3 beds. +1 reputation.",
    "specialists.financial-advisor": "At game end, score 1 VP per 2 credits instead of 1 per 3.",
    "specialists.security-officer": "Once a season, you may turn any player's slash into calm.",
    "specialists.technician": "When hired and as each season opens, repair one of your facilities for free."
    " At game end, if you have more undamaged facilities than every rival, gain 4 VP.",
    "manipulations.charitable-donation": "You may pay 3 credits to gain 5 VP and draw 2 eDNA cards.",
    "manipulations.genetic-deconstruction": "Choose one: remove one of your dinosaurs to draw 4 DNA cards and"
    " gain 4 VP; or discard 1 DNA card to take up to 2 cards from the Boneyard.",
    "manipulations.rapid-gestation": "You may take 1 card from the Boneyard. You may create a dinosaur.",
    "news.16": "This season, after you visit the Ferry or the Time Share, gain 3 credits.",
    "news.N4": "You may take 1 Scandal to create a dinosaur with 1 fewer DNA card."
    " If you do, you may take 1 Scandal to gain 8 credits.",
    "news.N11": "Choose one: lose half your credits, rounded down; or make a rampage check for one of your"
    " dinosaurs.",
    "tokens.sales-rep": "This turn, the first time you gain credits, gain 2 more.",
    "locations.site-d": "Pay 1 credit. Draw 3 eDNA cards, keep 2 and put the other in the market.",
}


@pytest.mark.parametrize("key", TEXTS)
def test_a_text_reads_as_a_card_does(key):
    assert WORDING.text(*key.split(".")) == TEXTS[key]


def test_no_text_has_an_id_a_clumsy_phrase_or_broken_punctuation():
    ids = "|".join(name for table in TABLES.values() for name in table if "-" in name)
    clumsy = re.compile(rf"{ids}|the Site|\b1 times?\b|up to 1\b|to you may|\.\.|  | [,.;]|\. [a-z]|^[a-z]|=")
    texts = [WORDING.text(table, name) for table, names in TABLES.items() for name in names]
    assert [text for text in texts if clumsy.search(text) or text[-1:] not in "."] == []


def numbers_in(part):
    """Each number that a clause or an operation gives: the object that holds it, and its key."""
    for key in sorted(part.model_fields_set):
        value = getattr(part, key)
        if type(value) is int:
            yield part, key
        for inner in value if isinstance(value, list) else [value]:
            if hasattr(inner, "model_fields_set"):
                yield from numbers_in(inner)


def test_every_number_of_every_effect_shows_in_its_text():
    box = BOX.model_copy(deep=True)
    wording, hidden, tried = Wording(box), [], 0
    for table, parts in (box.components() | {"locations": box.locations}).items():
        for name, part in parts.items():
            before = wording.text(table, name)
            for clause in part.do if table == "locations" else part.effect:
                for holder, key in numbers_in(clause):
                    vars(holder)[key] -= 3 if key == "keep" else -3
                    hidden += [(name, key)] if wording.text(table, name) == before else []
                    vars(holder)[key] += 3 if key == "keep" else -3
                    tried += 1
    assert (hidden, tried > 200) == ([], True)


def test_an_edited_box_changes_the_text(tmp_path):
    effect = '[{ when = "now", do = [{ op = "gain", what = "goat", n = 7 }] }, { modifier = "rep", n = -1 }]'
    game = load_edited(tmp_path, f"facilities.museum.effect = {effect}", "scoring.credits_per = 4")
    assert game.wording.effect(game.values.facilities["museum"].effect, "facilities") == (
        "When built, gain 7 goats. \N{MINUS SIGN}1 reputation."
    )
    assert game.wording.text("specialists", "financial-advisor") == (
        "At game end, gain 1 VP per 2 credits you have, less 1 VP per 3 credits you have."
    )


@pytest.mark.parametrize(
    ("mode", "gives"),
    [("wild", "draw 1 DNA card"), ("full", "choose one: draw 1 DNA card, or draw 1 eDNA card")],
)
def test_the_dig_site_offers_edna_only_in_a_game_that_has_it(mode, gives):
    assert load(mode=mode).wording.text("facilities", "dig-site") == f"As each season opens, {gives}."


def test_a_repeated_choice_that_is_no_choice_is_still_repeated():
    ways = [Way(do=[Operation(op="gain", what=what, n=1)]) for what in ("dna", "edna")]
    choice = Operation(op="choose", options=ways, times=2)
    assert Wording(BOX, has_edna=False).op(choice) == "draw 1 DNA card, twice"


def test_what_follows_a_condition_is_not_read_as_part_of_it():
    goat, vp = (Operation(op="gain", what=what, n=1) for what in ("goat", "vp"))
    check = Operation(op="if", n=Count(count="scandal"), test="none", do=[goat])
    assert WORDING.ops([check, vp]) == "if you have no Scandals, gain 1 goat. Either way, gain 1 VP"


def test_a_prompt_offers_one_card_without_saying_up_to():
    table = Table(Park(hand="rapid-gestation"), boneyard="raptor").play(
        "worker uplink", "play rapid-gestation"
    )
    assert table.prompt == "You may take 1 card from the Boneyard."
