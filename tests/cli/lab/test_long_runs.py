"""What a night's simulation must survive, and the files that it leaves."""

import csv
import json
import re
from pathlib import Path

import pytest

from paddock.titles.records.reading import read_record
from paddock.titles.records.record import replay
from tests.lab.bots import Interrupted


def simulate(bot, games, *more):
    bots = f"tests.lab.bots:{bot},random"
    return (
        "simulate",
        "outback",
        "--bots",
        bots,
        f"--games={games}",
        "--seed=5",
        "--workers=1",
        "--json",
        *more,
    )


def rows(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_ctrl_c_gives_the_results_so_far_and_resuming_gives_those_of_a_whole_run(paddock, refusal):
    whole = paddock(*simulate("Interrupted", 30, "--csv=whole.csv"))
    command = simulate("Interrupted", 30, "--csv=parts.csv")
    Interrupted.games = 12
    status, out, err = paddock(*command)
    played = json.loads(out)["games"]
    assert (status, 0 < played < 12, len(rows("parts.csv"))) == (130, True, played)
    assert f"after {played} of 30 games. To go on, give the same command with --seed 5 --resume" in err

    assert "no stopped run has these settings" in refusal(*command, "--seed=6", "--resume")
    with Path("parts.csv").open("a") as file:
        file.write("half a row, as a kill might leave")
    assert paddock(*command, "--resume") == whole
    assert Path("parts.csv").read_bytes() == Path("whole.csv").read_bytes()
    assert "no stopped run" in refusal(*command, "--resume")


def test_forgetting_to_say_resume_loses_no_games(paddock):
    Interrupted.games = 12
    played = json.loads(paddock(*simulate("Interrupted", 20)).out)["games"]
    status, out, err = paddock(*simulate("Interrupted", 20))
    assert (status, json.loads(out)["games"], f"stopped after {played} games" in err) == (0, 20, True)


def test_a_game_that_crashes_is_reported_with_a_record_that_replays(paddock):
    status, out, err = paddock(*simulate("Fragile", 9, "--csv=games.csv"))
    report = json.loads(out)
    crashes = report["crashes"]
    assert (status, report["games"] + len(crashes), err.count("crashed")) == (1, 9, len(crashes))
    assert [int(row["game"]) for row in rows("games.csv") if row["crash"]] == [c["number"] for c in crashes]
    assert len(rows("games.csv")) == 9
    assert re.match(r"ZeroDivisionError at bots.py:\d+, as the bot in seat [12] ", crashes[0]["cause"])
    record = read_record(Path(crashes[0]["record"]).read_text())
    *_, last = replay(record.state.game, record.moves)
    assert (last.is_over, last.view()) == (False, record.state.view())


def test_a_run_in_which_many_games_crash_stops(paddock, monkeypatch):
    monkeypatch.setattr("paddock.lab.run.resumable.MOST_CRASHES", 1)
    status, out, _ = paddock(*simulate("Fragile", 10_000))
    assert (status, "crashed" in json.loads(out)["stopped"]) == (1, True)


@pytest.mark.process
def test_a_worker_that_dies_stops_the_run_with_a_way_on(paddock):
    status, _, err = paddock(*simulate("Fatal", 50, "--workers=2"))
    assert (status, "the death of a worker process" in err, "--resume" in err) == (1, True, True)


@pytest.mark.parametrize("name", ["=1+1", "@x;+2", '-"a,\\nb";"=3'])
def test_no_cell_is_a_formula_whichever_mark_parts_the_cells(paddock, name):
    Path("odd.toml").write_text(f'[box]\ngame = "outback"\nextends = "house-1"\nname = {json.dumps(name)}')
    paddock(*simulate("First", 2, "--box=odd.toml", "--csv=games.csv"))
    first = rows("games.csv")[0]
    assert first["box"].replace("'", "") == name
    assert not any(part.lstrip('"').startswith(tuple("=+-@")) for part in first["box"].split(";"))
    assert float(first["seat 1 win"]) + float(first["seat 2 win"]) == 1


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("--csv=box.toml", "--csv takes a file whose name ends in .csv"),
        ("--report=nowhere/a.html", "can't be written"),
        ("--bots=nowhere:Bot,random", "can't be imported: ModuleNotFoundError"),
        ("--bots=tests.lab.bots:first,random", "Did you mean 'First'?"),
        ("--bots=os:getcwd,random", "os has no class 'getcwd' with a method choose"),
    ],
)
def test_a_slip_is_refused_before_any_game(refusal, more, cause):
    assert cause in refusal(*simulate("First", 10**9, more))


def test_compare_says_what_is_real_and_what_would_settle_the_rest(paddock):
    Path("new.toml").write_text('[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = 5')
    args = "outback", "house-1", "new.toml", "--bots=random,random", "--games=40", "--seed=1", "--workers=1"
    found = {one["key"]: one for one in json.loads(paddock("compare", *args, "--json").out)["differences"]}
    assert (found["score"]["real"], found["score"]["interval"][0] > 0) == (True, True)
    assert (found["wins.1"]["real"], found["wins.1"]["games_to_settle"] > 40) == (False, True)


@pytest.mark.parametrize(
    ("is_long", "is_compiled", "pure", "times"),
    [(True, False, "", 1), (False, False, "", 0), (True, True, "", 0), (True, False, "1", 0)],
)
def test_only_a_long_run_on_the_pure_build_says_how_to_compile(
    paddock, monkeypatch, is_long, is_compiled, pure, times
):
    monkeypatch.setattr("paddock.cli.progress.LONG_RUN_SECONDS", 0 if is_long else 10**6)
    monkeypatch.setattr("paddock.cli.progress.is_compiled", lambda: is_compiled)
    monkeypatch.setenv("PADDOCK_PURE", pure)
    status, out, err = paddock(
        "simulate", "outback", "--bots=random,random", "--games=20", "--workers=1", "--json"
    )
    assert (status, json.loads(out)["games"], err.count("scripts/compiled.py")) == (0, 20, times)
