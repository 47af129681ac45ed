"""`paddock.read_record`: the decisions in people's games."""

import gzip
import json
from pathlib import Path

import pytest

import paddock
from paddock.engine.chance import seeded
from paddock.engine.playing_on import play_on
from paddock.engine.undo import DraftedGame
from paddock.titles.records.record import make_record

OLD = sorted((Path(__file__).parents[1] / "fixtures").glob("record-*.json.gz"))


def written(tmp_path, document):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


def named(decisions):
    return [(seat, state.name(seat, action)) for state, seat, action in decisions]


@pytest.fixture
def document():
    return json.loads(gzip.decompress(next(path for path in OLD if "outback" in path.name).read_bytes()))


@pytest.mark.parametrize("packed", OLD, ids=lambda path: path.name)
def test_a_record_of_any_format_gives_each_decision_and_a_state_that_may_be_spoilt(tmp_path, packed):
    document = json.loads(gzip.decompress(packed.read_bytes()))
    record, taken = paddock.read_record(written(tmp_path, document)), []
    for state, seat, action in record.decisions():
        taken.append((seat, state.name(seat, action)))
        state.apply(seat, action)
    assert taken == [(step["seat"], step["action"]) for step in document["steps"][1:]]
    assert record.names == document["names"]


def test_the_deal_with_which_a_table_plays_on_is_no_decision(tmp_path):
    drafted, set_up = DraftedGame.begin(paddock.load("outback"), seeded(1))
    state, deal = play_on(drafted.state, [0], seeded(2))
    drafted, moves = DraftedGame(state).play(0, ["draw"])
    path = written(tmp_path, make_record(drafted.state, [set_up, deal, *moves]))
    assert named(paddock.read_record(str(path)).decisions()) == [(0, "draw")]


def test_a_stand_ins_moves_can_be_left_out(tmp_path, document):
    record = paddock.read_record(written(tmp_path, document | {"stand_in_steps": [1]}))
    assert named(record.decisions(stand_ins=False)) == named(record.decisions())[1:]


def test_a_fault_names_the_file(tmp_path, document):
    with pytest.raises(paddock.BadInput, match=r"none\.json: can't be read"):
        paddock.read_record(tmp_path / "none.json")
    with pytest.raises(paddock.BadInput, match=r"game\.json: it is not a Paddock record"):
        paddock.read_record(written(tmp_path, {}))
    document["steps"][2]["action"] = "fly"
    with pytest.raises(paddock.BadInput, match=r"game\.json: The replay diverges at step 2"):
        list(paddock.read_record(written(tmp_path, document)).decisions())
