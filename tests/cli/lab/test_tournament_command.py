"""`paddock tournament`, and `simulate --records`."""

import json
from pathlib import Path

import pytest

from paddock import read_record
from tests.helpers.games import GAMES
from tests.lab.bots import Interrupted

THREE = ("tournament", "outback", "--bots=random,easy,tests.lab.bots:First", "--seed=1", "--json")
ALONE = "--workers=1"


def test_it_rates_the_bots_in_the_order_given_with_a_cross_table(paddock):
    found = json.loads(paddock(*THREE, "--games=23", ALONE).out)
    random, easy, _ = found["bots"]
    assert (found["games"], easy["name"], easy["games"], easy["meetings"]) == (24, "easy", 16, [8, 0, 8])
    assert easy["interval"][0] < easy["rating"] < easy["interval"][1]
    assert easy["rating"] > random["rating"]
    assert (easy["ahead"][0] + random["ahead"][1], easy["ahead"][1]) == (1, None)
    text = paddock(*THREE[:-1], "--games=23", ALONE).out.splitlines()
    assert text[2].split()[:3] == ["1", "easy", f"{easy['rating']:.0f}"]
    assert text[-3].split()[:3] == ["1", "easy", "-"]


@pytest.mark.parametrize(
    ("game", "options", "players"),
    [*((game, [], 2) for game in GAMES), ("dinoworld", ["--option=players=1"], 1)],
)
def test_equal_bots_on_paired_luck_tie_exactly_in_every_game(paddock, game, options, players):
    done = paddock("tournament", game, "--bots=random,random", "--games=2", ALONE, "--json", *options)
    found = json.loads(done.out)
    assert (done.status, found["options"]["players"]) == (0, players)
    assert [(bot["rating"], bot["ahead"].count(0.5)) for bot in found["bots"]] == [(1500, 1)] * 2


@pytest.mark.process
def test_any_workers_give_the_same_result(paddock):
    command = (*THREE, "--games=12", "--option=players=4")
    assert paddock(*command, "--workers=2") == paddock(*command, ALONE)


def test_ctrl_c_in_the_middle_of_a_deal_and_resume_give_the_whole_runs_result(paddock, monkeypatch):
    command = ("tournament", "outback", "--bots=random,tests.lab.bots:Interrupted", "--games=12", ALONE)
    whole = paddock(*command, "--seed=1")
    monkeypatch.setattr(Interrupted, "games", 6)
    stopped = paddock(*command, "--seed=1")
    assert stopped.status == 130
    assert "stopped by Ctrl-C after" in stopped.err
    assert paddock(*command, "--seed=1", "--resume") == whole


def test_a_deal_with_a_crash_is_left_out_and_the_crash_has_a_record(paddock):
    done = paddock(*THREE[:2], "--bots=random,tests.lab.bots:Fragile", "--games=12", ALONE, *THREE[3:])
    found = json.loads(done.out)
    spoilt = {(crash["number"] - 1) // 2 for crash in found["crashes"]}
    assert (done.status, found["games"]) == (1, 12 - 2 * len(spoilt))
    assert list(read_record(found["crashes"][0]["record"]).decisions())


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["outback", "--bots=normal"], "needs two or more"),
        (["outback", "--bots=random,easy,normal"], "it takes 4 games for every bot to play"),
        (["dinoworld", "--bots=random,tests.lab.bots:Picky@0"], "Picky 0 plays only outback"),
        (["outback", "--bots=random,tests.lab.bots:Picky@0@no/such"], "can't be made: FileNotFoundError"),
    ],
)
def test_what_cannot_be_rated_is_refused(refusal, args, message):
    assert message in refusal("tournament", *args, "--games=2")


@pytest.mark.parametrize("game", GAMES)
def test_records_hold_the_very_games_that_were_simulated(paddock, game):
    command = ("simulate", game, "--bots=random,random", "--games=2", "--seed=1", ALONE, "--json")
    done = paddock(*command, "--records=data/games")
    assert done == paddock(*command)
    paths = sorted(Path("data/games").iterdir())
    first, second = map(read_record, paths)
    mean = (first.state.scores()[0] + second.state.scores()[1]) / 2
    assert mean == json.loads(done.out)["bots"][0]["mean_score"]
    assert all(action in state.legal(seat) for state, seat, action in first.decisions())
    assert paddock("replay", str(paths[0]), "--text").status == 0


def test_runs_share_a_folder_and_a_resumed_one_misses_no_record(paddock, refusal, monkeypatch):
    command = ("simulate", "outback", "--bots=random,tests.lab.bots:Interrupted", "--games=8", ALONE)
    paddock(*command, "--seed=2", "--records=games")
    monkeypatch.setattr(Interrupted, "games", 7)
    assert paddock(*command, "--seed=1", "--records=games").status == 130
    Path("games").rename("moved")
    assert "has lost records" in refusal(*command, "--seed=1", "--records=games", "--resume")
    Path("games").rmdir()
    Path("moved").rename("games")
    assert paddock(*command, "--seed=1", "--records=games", "--resume").status == 0
    assert len(list(Path("games").iterdir())) == 16
