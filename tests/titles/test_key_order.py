"""Records and saved states that a JSON tool has written again, with their keys in another order."""

import gzip
import json
import random

import pytest

from paddock import BadInput
from paddock.engine.events import seen_by
from paddock.tables.history.replay import History, table_from
from paddock.titles.records.reading import read_record
from paddock.titles.registry import titles
from tests.fixtures.make import FOLDER
from tests.web.positions import course, finished, record_of

ORDERS = {
    "sorted": sorted,
    "reversed": lambda keys: keys[::-1],
    "shuffled": lambda keys: random.Random(len(keys)).sample(keys, len(keys)),
}
every_title = pytest.mark.parametrize("game", [title.name for title in titles()])
every_order = pytest.mark.parametrize("order", ORDERS)


def rearranged(value, order):
    if isinstance(value, dict):
        return {key: rearranged(value[key], order) for key in ORDERS[order](list(value))}
    return [rearranged(inner, order) for inner in value] if isinstance(value, list) else value


def rewritten(text, order):
    return json.dumps(rearranged(json.loads(text), order))


def log_of(table):
    board = table.game.title.board(table.game)
    events = [seen_by(event, 0) for move in table.moves for event in move["events"]]
    return [line.text for event in events if event and (line := board.line(event, table.names))]


def shown(state):
    """As text, so that the order of a view's keys counts."""
    seats = range(state.game.sitters)
    return json.dumps([state.to_json(), *((state.view(seat), list(state.legal(seat))) for seat in seats)])


@every_title
@every_order
def test_a_record_opens_and_replays_the_same_in_any_order(game, order):
    played = finished(game)
    text = rewritten(json.dumps(record_of(played)), order)
    opened = table_from(text, "game.json", None)
    assert History.of(opened).divergence == ""
    assert opened.game.box.json == played.game.box.json
    assert log_of(opened) == log_of(played)
    assert opened.drafted.state.to_json() == played.drafted.state.to_json()
    assert read_record(text).state.scores() == played.drafted.state.scores()


@every_title
@every_order
def test_a_saved_state_loads_the_same_in_any_order(game, order):
    tables = course(game)
    for table in tables[:: len(tables) // 10]:
        text = table.drafted.state.to_json()
        assert shown(table.game.from_json(rewritten(text, order))) == shown(table.game.from_json(text))


def test_a_record_of_format_1_says_when_its_keys_may_have_been_sorted():
    text = gzip.decompress((FOLDER / "record-1-outback.json.gz").read_bytes())
    with pytest.raises(BadInput, match="were its keys sorted"):
        read_record(rewritten(text, "sorted"))


def test_a_record_whose_pieces_were_renumbered_is_refused():
    record = record_of(finished("outback"))
    record["order"]["box.species"].reverse()
    with pytest.raises(BadInput, match=r"box: has changed since the game was saved\. Was it edited\?"):
        read_record(json.dumps(record))
