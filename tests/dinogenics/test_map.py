"""What the map of the mainland says, and where its places stand."""

import pytest

from paddock.games.dinogenics.board.districts import districts, sign
from tests.dinogenics.edits import edited
from tests.dinogenics.table import Park, Table
from tests.dinogenics.test_board import region


@pytest.mark.parametrize("added", [0, 1, 4, 5, 16])
def test_each_place_stands_once_and_added_ones_move_no_other(added):
    core = [*Table(mode="core").game.values.modes["core"].locations, "rest"]
    places = [*core, *(f"place-{n}" for n in range(added))]
    rows = [row for _, row in districts(places)]
    assert sorted(place for row in rows for place in row) == sorted(places)
    assert max(map(len, rows)) <= 4
    assert [row[:3] for row in rows[:4]] == [row for _, row in districts(core)]


def test_a_title_is_shortened_only_while_it_stays_distinct():
    assert sign("North HQ", ("North HQ", "Farm")) == ("North", "HQ")
    assert sign("North HQ", ("North HQ", "South HQ")) == ("", "North HQ")
    assert sign("Site A", ("Site A",)) == ("", "Site A")


def test_an_offer_on_a_news_card_shows_its_price():
    assert "Cancelled Project \N{MINUS SIGN}1 +5" in region(Table(news="20"), "mainland")


@pytest.mark.parametrize(("box", "words"), [("house-2", "Use any location"), ("house-3", "Copy")])
def test_a_facilitys_own_space_says_what_it_does(box, words):
    at = Table(Park("d1:private-airport"), box=box)
    assert f"Private Airport {words}" in region(at, "mainland")


def test_an_operation_without_an_icon_is_put_in_words(tmp_path):
    box = edited(tmp_path, 'locations.farm.do = [{ op = "gain", what = "goat", n = { count = "dinos" } }]')
    assert "Farm Gain 1 goat per dinosaur" in region(Table(box=box), "mainland")
