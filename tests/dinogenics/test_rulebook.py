"""What the New Arrivals rulebook says of its components, and the page that maps its rules to tests."""

import re
from collections import Counter
from pathlib import Path

from tests.dinogenics.table import Park, Table

PAGE = Path(__file__).parents[2] / "docs" / "dinogenics-rulebook.md"


def new_arrivals(components, **like):
    return {
        name: part.copies
        for name, part in components.items()
        if part.set == "new-arrivals" and all(getattr(part, key) == value for key, value in like.items())
    }


def test_every_card_and_tile_belongs_to_one_of_three_sets():
    tables = Table().game.values.components().values()
    sets = {part.set for table in tables for part in table.values()}
    assert sets == {"core", "controlled-chaos", "new-arrivals"}


def test_new_arrivals_has_the_listed_numbers_of_cards_and_tiles():
    box = Table().game.values
    counted = [
        (18, new_arrivals(box.species, deck="dna")),
        (8, new_arrivals(box.species, deck="edna")),
        (11 - 2, new_arrivals(box.species, deck="elite")),  # Two Dilophosaurus cards are spares.
        (10, new_arrivals(box.manipulations)),
        (13, new_arrivals(box.news)),
        (6, new_arrivals(box.specialists)),
        (4, new_arrivals(box.facilities, supply="bag")),
        (4, new_arrivals(box.facilities, supply="large")),
    ]
    assert [sum(copies.values()) for _, copies in counted] == [listed for listed, _ in counted]


def test_its_news_cards_and_no_others_are_numbered_with_an_n():
    news = Table().game.values.news
    assert set(new_arrivals(news)) == {f"N{number}" for number in range(1, 14)}
    assert {name for name in news if name.startswith("N")} == set(new_arrivals(news))


def test_there_are_two_training_tokens_of_each_of_six_types():
    assert list(new_arrivals(Table().game.values.tokens).values()) == [2] * 6


def test_the_upkeep_die_shows_2_3_4_or_a_drop():
    assert set(Table().game.values.dice.upkeep) == {"2", "3", "4", "drop"}


def test_wild_modes_four_species_come_from_the_two_expansions():
    box = Table().game.values
    sets = Counter(box.species[name].set for name in box.modes["wild"].extra_species)
    assert sets == {"controlled-chaos": 2, "new-arrivals": 2}


def test_refinement_has_more_than_one_space_in_wild_mode():
    park = Park(hand="raptor", credits=1)
    table = Table(park, park, mode="wild").play("worker refinement", "worker refinement")
    assert (table[0].refined, table[1].refined) == (1, 1)


def test_scenario_18_is_hard_and_has_a_verdict_for_each_band():
    scenario = Table(scenario="18").game.scenario
    assert scenario.difficulty == "Hard"
    assert len({text for text in dict(scenario.verdicts).values() if text}) == 3


def test_every_test_that_the_page_names_exists():
    sources = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    named = set(re.findall(r"`(test_\w+)`", PAGE.read_text(encoding="utf-8")))
    assert named
    assert named - set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE)) == set()
