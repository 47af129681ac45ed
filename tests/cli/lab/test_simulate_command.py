import json
import os
import signal
import subprocess
import sys

import pytest

from tests.dinogenics.edits import edited


def simulate(bots="random,random", games="4", *more):
    return "simulate", "outback", "--bots", bots, "--games", games, *more


@pytest.mark.lengthy
def test_ctrl_c_after_the_last_game_says_what_the_report_still_needs(paddock, monkeypatch):
    monkeypatch.setattr("tests.lab.bots.Interrupted.games", 6)
    command = simulate("random,tests.lab.bots:Interrupted", "4", "--workers=1", "--report=r.html")
    assert "after its 4 games, during the report's further games" in paddock(*command).err


def test_json_keeps_the_bots_in_the_order_given(paddock):
    status, out, err = paddock(*simulate("random, Normal,random", "3", "--seed=1", "--workers=1", "--json"))
    report = json.loads(out)
    assert (status, err, report["games"], report["options"]) == (0, "", 3, {"players": 3})
    assert [bot["name"] for bot in report["bots"]] == ["random", "normal", "random"]
    weak, strong, _ = report["bots"]
    assert set(strong) == {"name", "win_rate", "interval", "mean_score"}
    assert strong["mean_score"] > weak["mean_score"]
    assert strong["interval"][0] < strong["win_rate"] <= strong["interval"][1] <= 1
    assert sum(bot["win_rate"] for bot in report["bots"]) == pytest.approx(1)


def test_a_solo_game_is_simulated_with_an_option_of_its_own(paddock):
    out = paddock("simulate", "dinoworld", "--bots=random", "--games=2", "--option", "map=b", "--json").out
    report = json.loads(out)
    assert (report["options"], report["bots"][0]["win_rate"]) == ({"players": 1, "map": "B"}, 1)


def test_a_run_without_a_seed_reports_one_that_repeats_it(paddock):
    first = paddock(*simulate()).out
    seed = first.splitlines()[0].rpartition("seed ")[2]
    assert paddock(*simulate(), "--seed", seed).out == first
    assert paddock(*simulate()).out != first


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (simulate("random,nromal"), "--bots: There is no bot called 'nromal'. Did you mean 'normal'?"),
        (simulate("random,,random"), "no bot called ''"),
        (simulate("random"), "--bots names 1 bot, one a seat, but Outback Crossing is for 2, 3, 4, 5 or 6"),
        (simulate(games="0"), "--games must be a whole number from 1"),
        (simulate(games="1.5"), "not '1.5'"),
        ((*simulate(), "--workers", "0"), "--workers must be"),
        ((*simulate(), "--seed", "lucky"), "--seed must be"),
        ((*simulate(), "--option", "players=3"), "2 bots, one a seat, but --option players=3 makes 3 seats"),
        ((*simulate(), "--option", "players"), "--option takes KEY=VALUE"),
        ((*simulate(), "--option", "mode=wild"), "there is no option 'mode'"),
        ((*simulate(), "--option", "players=3", "--option", "players=2"), "gives 'players' twice"),
        ((*simulate(), "--box", "missing.toml"), "missing.toml: can't be read"),
    ],
)
def test_bad_input_is_refused(refusal, args, cause):
    assert cause in refusal(*args)


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and process groups")
@pytest.mark.parametrize("ending", ["ctrl-c", "killed"])
def test_a_terminal_shows_progress_and_stopping_leaves_no_worker(ending):
    import pty

    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "paddock", *simulate(games="20000"), "--workers", "2"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=environment,
        start_new_session=True,
        # A shell's background job ignores Ctrl-C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        os.close(terminal)
        shown = b""
        while not any(b" %d%%" % percent in shown for percent in range(1, 100)):
            shown += os.read(screen, 4096)
        if ending == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.kill()
        # Workers share the pipe, so it ends only when all of them have.
        out = process.communicate(timeout=20)[0]
    assert (b"95% interval" in out) == (ending == "ctrl-c")
    shown += os.read(screen, 65536) if ending == "ctrl-c" else b""
    os.close(screen)
    assert b"Traceback" not in shown
    assert process.returncode == (130 if ending == "ctrl-c" else -signal.SIGKILL)


def test_effects_that_bots_skip_are_named(paddock, tmp_path):
    box = edited(tmp_path, 'locations.farm.do = [{ op = "manual", text = "Shear a goat." }]')
    args = "simulate", "dinogenics", "--bots=random,random", "--games=1", "--workers=1", f"--box={box}"
    assert paddock(*args).out.endswith("by hand, so these results leave it out: Farm.\n")
    assert json.loads(paddock(*args, "--json").out)["skipped"] == ["Farm"]
    assert "by hand" not in paddock(*simulate(games="1")).out


@pytest.mark.lengthy
def test_it_says_which_files_it_wrote_and_tells_like_named_boxes_by_their_paths(paddock):
    match = "--bots=random,random", "--games=4", "--workers=1", "--report=a.html"
    assert paddock("simulate", "outback", *match, "--csv=a.csv").out.endswith("Wrote a.html.\nWrote a.csv.\n")
    paddock("box", "export", "outback", "mine.toml")
    said = paddock("compare", "outback", "house-1", "mine.toml", *match).out
    assert "box mine.toml against house-1" in said
    assert said.endswith("Wrote a.html.\n")


def test_bots_that_are_alike_are_shown_by_seat_and_an_advantage_is_named(paddock, tmp_path):
    box = (
        '[box]\ngame = "outback"\nextends = "house-1"\n[setup.starting_points]\nplayers-3 = { seat-2 = 500 }'
    )
    (tmp_path / "unfair.toml").write_text(box, encoding="utf-8")
    args = ("simulate", "outback", "--bots", "random,random,random", "--games", "30", "--box", "unfair.toml")
    _, heading, *rows, verdict = paddock(*args, "--workers", "1").out.splitlines()
    assert [row.split()[:2] for row in (heading, *rows)] == [
        ["Seat", "Wins"],
        ["1", "0.0%"],
        ["2", "100.0%"],
        ["3", "0.0%"],
    ]
    assert "The seat matters: seat 1 wins less, seat 2 wins more and seat 3 wins less" in verdict
    seats = json.loads(paddock(*args, "--workers", "1", "--json").out)["seats"]
    assert [seat["mean_score"] > 500 for seat in seats] == [False, True, False]


@pytest.mark.lengthy
def test_compare_answers_the_measure_asked_first_and_names_the_change(paddock, refusal, tmp_path):
    box = '[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = 4'
    (tmp_path / "rich.toml").write_text(box, encoding="utf-8")
    args = ("compare", "outback", "house-1", "rich.toml", "--bots", "random,random", "--games", "30")
    _, change, answer, *_ = paddock(
        *args, "--seed", "1", "--workers", "1", "--measure", "score"
    ).out.splitlines()
    assert change == "  Setting up: Multiplier, 2 to 4"
    assert answer.startswith("- Your measure changes. Mean score: up from")
    assert "Did you mean 'score'?" in refusal(*args, "--measure", "scroe")
