import re

import pytest

from paddock.tables.history import summaries
from paddock.tables.model.seats import new_key
from tests.helpers.games import GAMES, every_game
from tests.helpers.postgres import execute, on_both
from tests.web.positions import NAMES, finished, middle, record_of

pytestmark = [pytest.mark.process, on_both]


@every_game
def test_scores_winners_and_the_box_are_shown_and_the_game_is_opened_only_once(house, game, monkeypatch):
    table = finished(game)
    state, ann = table.drafted.state, house.seat(table)[0]
    page = ann.client.get("/past").text
    lines = re.findall(r'<li( class="won")?>\s*<span class="place">.*?<bdi>(\w+).*?<b>(-?\d+)', page, re.S)
    assert {name: int(score) for _, name, score in lines} == dict(zip(NAMES, state.scores(), strict=True))
    assert {name for won, name, _ in lines if won} == {NAMES[seat] for seat in state.winners()}
    assert lines[0][0]
    assert table.game.box.name in page
    monkeypatch.delattr(summaries, "Store")
    assert ann.client.get("/past").text == page


def test_a_damaged_table_and_an_unfinished_record_are_listed_without_scores(house):
    ann = house.seat(finished(GAMES[0]), {name: new_key() for name in NAMES})[0]
    execute(house.db, "UPDATE tables SET snapshot = '{' WHERE id = :id", id=ann.table.split("/")[2])
    ann.upload(record_of(middle(GAMES[0]))).raise_for_status()
    page = ann.client.get("/past").text
    assert f"{ann.table}/delete" in page
    assert "This table can't be opened." in page
    assert "a record of an unfinished game" in page
    assert page.count(">Ann, Ben and Cat<") == 2
