"""Games that release 78698fd stored under version 1 of the rules. That release wrote the files in released/.

`tie` is over, and level but for its unconnected dinosaurs. In `draft` a seat has begun to draw after its only
allowed grouping was taken for it. In `choice` the first seat is offered three groupings of four.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.tables.history.replay import History, table_from
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from paddock.titles.records.record import replay
from tests.web.positions import moved, record_of

RELEASED = Path(__file__).with_name("released")


def text_of(name):
    return gzip.decompress((RELEASED / name).read_bytes()).decode()


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    path = tmp_path_factory.mktemp("released") / "db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(text_of("rules-1.sql.gz"))
    with closing(Store(open_database(str(path)))) as store:
        return {name: store.load(name) for name in ("tie", "draft", "choice")}


def played_to_the_end(table):
    state, choose = table.drafted.state.clone(), Random(1).choice
    state.chance = seeded(1)
    table = replace(table, drafted=DraftedGame(state, table.drafted.strokes))
    while not table.is_over:
        seat = choose(table.to_act())
        table = moved(table, seat, choose(table.question(seat).actions))
    return table


def test_a_finished_game_keeps_its_winners_in_the_database_and_in_a_record(tables):
    for table in (tables["tie"], table_from(text_of("rules-1-tie.json.gz"), "tie.json", None)):
        history = History.of(table)
        assert (history.divergence, len(history.states)) == ("", len(table.moves))
        assert (table.drafted.state.scores(), table.drafted.state.winners()) == ([-6, -6], [0, 1])


def test_the_same_parks_have_one_winner_under_todays_rules(tables):
    state = tables["tie"].drafted.state.clone()
    state.began = state.game.title.rules
    assert state.winners() == [0]


def test_a_draft_that_relies_on_a_forced_grouping_is_kept(tables):
    table = tables["draft"]
    assert table.drafted.strokes == {1: (("build depot e11 0",),)}
    assert table.view(1)["mine"]["items"][-1]["squares"] == ["e11", "f11"]


def test_a_game_under_way_keeps_its_limit_on_groupings_and_says_why(tables):
    question = tables["choice"].question(0)
    assert question.actions == ["take 1 4 4", "take 4 5", "take 9"]
    assert "began under earlier rules" in question.refusals["take 1 8"]


@pytest.mark.parametrize("name", ["draft", "choice"])
def test_a_game_plays_on_to_its_scoring_and_its_record_replays(tables, name):
    table = played_to_the_end(tables[name])
    assert table.moves[-1]["events"][-1]["kind"] == "score"
    uploaded = table_from(json.dumps(record_of(table)), "game.json", None)
    history = History.of(uploaded)
    assert (history.divergence, len(history.states)) == ("", len(table.moves))
    assert uploaded.drafted.state.winners() == table.drafted.state.winners()


def test_the_steps_after_a_forced_grouping_replay_only_under_the_earlier_rules(tables):
    table = played_to_the_end(tables["draft"])
    with pytest.raises(ValueError, match="diverges"):
        list(replay(table.game, table.moves))
