"""No component goes without a test of its own."""

import importlib

import pytest

from tests.dinogenics.table import load

TABLES = load(mode="full").values.components()


def subjects(table):
    """The names of the table's tests, and the first value of each row of their parameters."""
    module = importlib.import_module(f"tests.dinogenics.components.test_{table}")
    tests = {name: test for name, test in vars(module).items() if name.startswith("test_")}
    rows = [
        row for test in tests.values() for mark in getattr(test, "pytestmark", []) for row in mark.args[1]
    ]
    return tests, {row[0] for row in rows if isinstance(row, tuple)}


@pytest.mark.parametrize("table", TABLES)
def test_every_component_with_an_effect_has_a_test_named_for_it_or_a_row_in_one(table):
    names, rows = subjects(table)
    prefix = "test_news_" if table == "news" else "test_"
    untested = [
        name
        for name, component in TABLES[table].items()
        if component.effect
        and name not in rows
        and not any(test.startswith(f"{prefix}{name.lower().replace('-', '_')}_") for test in names)
    ]
    assert untested == []


def test_every_species_facility_and_specialist_has_its_figures_tested():
    species, facilities, specialists = (
        importlib.import_module(f"tests.dinogenics.components.test_{table}")
        for table in ("species", "facilities", "specialists")
    )
    assert {*species.FIGURES, "mutant", "polymorphic"} == set(TABLES["species"])
    assert {*facilities.TILES, *facilities.LARGE} == set(TABLES["facilities"])
    assert set(" ".join(specialists.COSTS.values()).split()) == set(TABLES["specialists"])
