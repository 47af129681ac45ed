"""The set-up scripts and the benchmark's arithmetic. Only the slow test installs anything."""

import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from random import Random

import pytest

from benchmarks import contestants, report, timing
from paddock.titles.registry import titles
from scripts._tools import apt, checks, chromium, commands, environment, node
from scripts._tools.commands import ROOT, SetupError
from scripts._tools.environment import Environment

posix = pytest.mark.skipif(os.name == "nt", reason="uses POSIX programs and signals")


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, check=False, **options
    )


def shell_program(path, body="true"):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


# The environment


@pytest.fixture
def ran(monkeypatch):
    """The set-up commands, which are noted instead of run. Making an environment makes its programs."""
    noted = []

    def run(command, failure, env=None):
        noted.append([str(part) for part in command])
        if "--clear" in command:
            made = Environment(command[-1].parent)
            made.python.parent.mkdir(parents=True, exist_ok=True)
            made.python.touch()
            made.program("paddock").touch()

    monkeypatch.setattr(environment, "run", run)
    monkeypatch.setattr(environment, "output_of", lambda command: "" if Path(command[0]).exists() else None)
    return noted


@pytest.fixture
def fresh(tmp_path):
    root = tmp_path / "a checkout"
    root.mkdir()
    for name in ("uv.lock", "pyproject.toml"):
        (root / name).write_text(name)
    return Environment(root)


@pytest.fixture
def installed(fresh, ran):
    fresh.install()
    ran.clear()
    return fresh


def rebuilt(ran):
    return any("--clear" in command for command in ran)


def test_a_first_install_takes_the_pinned_uv_and_only_the_locked_dependencies(fresh, ran):
    assert not fresh.is_current()
    fresh.install()
    _, pip, sync = ran
    assert pip[-1] == f"uv=={environment.UV_VERSION}"
    assert {"--frozen", "--inexact", "--no-default-groups", "--no-python-downloads"} <= set(sync)
    assert not any(part.startswith("--group") for part in sync)
    assert fresh.is_current()


@pytest.mark.parametrize("name", ["uv.lock", "pyproject.toml"])
def test_changed_dependencies_are_installed_into_the_same_environment(installed, ran, name):
    (installed.root / name).write_text("changed")
    assert not installed.is_current()
    installed.install()
    assert installed.is_current()
    assert not rebuilt(ran)


def test_another_interpreter_checks_the_environment_again(installed, monkeypatch):
    monkeypatch.setattr(sys, "version", "3.99.0")
    assert not installed.is_current()


def test_a_moved_environment_is_rebuilt(installed, ran, tmp_path):
    moved = Environment(installed.root.rename(tmp_path / "elsewhere"))
    assert not moved.is_current()
    moved.install()
    assert rebuilt(ran)


def test_an_environment_without_its_python_is_rebuilt(installed, ran):
    installed.python.unlink()
    assert not installed.is_current()
    installed.install()
    assert rebuilt(ran)


def test_an_environment_made_by_other_means_is_kept(fresh, ran):
    fresh.python.parent.mkdir(parents=True)
    fresh.python.touch()
    fresh.install()
    assert not rebuilt(ran)


def test_an_install_that_fails_is_tried_again(installed, monkeypatch):
    def fail(command, failure, env=None):
        if "sync" in command:
            raise SetupError(failure)

    (installed.root / "uv.lock").write_text("changed")
    monkeypatch.setattr(environment, "run", fail)
    with pytest.raises(SetupError):
        installed.install()
    assert not installed.is_current()


def test_a_python_without_venv_is_told_what_to_install(fresh, monkeypatch):
    monkeypatch.setattr(environment, "output_of", lambda command: None)
    with pytest.raises(SetupError, match=r"apt install python3\.\d+-venv"):
        fresh.install()


@pytest.mark.parametrize(("output", "offline"), [("Caused by: dns error", True), ("Disk full", False)])
def test_a_failure_shows_its_cause_and_blames_the_network_only_when_it_should(output, offline):
    with pytest.raises(SetupError) as failure:
        commands.run([sys.executable, "-c", f"raise SystemExit({output!r})"], "It failed.")
    assert output in str(failure.value)
    assert ("network" in str(failure.value)) == offline


# Starting


@pytest.mark.parametrize("script", ["play.py", "test.py", "bench.py"])
def test_an_old_python_gets_one_clear_message(script):
    pretend = f"import sys; code = open({script!r}).read(); sys.version_info = (3, 10); exec(code)"
    done = python("-c", pretend, cwd=ROOT / "scripts")
    assert done.returncode == 1
    assert done.stderr.startswith("Paddock needs Python 3.11 or newer")


@pytest.mark.parametrize("windows", [pytest.param(False, marks=posix), True])
def test_a_started_program_keeps_its_arguments_and_exit_status(windows):
    program = ["-c", "import sys; print(sys.argv[1:]); sys.exit(7)", "two words", "--json"]
    start = "import sys; from scripts._tools import launch; "
    start += f"launch.WINDOWS = {windows}; launch.become([sys.executable, *{program}])"
    done = python("-c", start, cwd=ROOT)
    assert (done.returncode, done.stdout, done.stderr) == (7, "['two words', '--json']\n", "")


def test_ctrl_c_during_set_up_is_quiet():
    with pytest.raises(SystemExit) as stop, commands.plain_exits():
        raise KeyboardInterrupt
    assert stop.value.code == 130


@pytest.mark.slow
def test_a_fresh_copy_sets_itself_up_once_and_runs_paddock(tmp_path, monkeypatch):
    monkeypatch.setenv("PADDOCK_PURE", "1")
    copy = tmp_path / "my games" / "paddock"
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    for name in tracked.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    play = copy / "scripts" / "play.py"

    first = python(play, "--help", cwd=tmp_path)
    assert first.returncode == 0, first.stderr
    assert "serve" in first.stdout
    assert "Setting Paddock up" in first.stderr
    assert not Environment(copy).program("pytest").exists()

    second = python(play, "--help", cwd=tmp_path)
    assert (second.stdout, second.stderr) == (first.stdout, "")
    assert python(play, "--no-such-option", cwd=tmp_path).returncode == 2


# Node and Chromium


@pytest.fixture
def bare(monkeypatch, tmp_path):
    """A machine whose only programs are those put in the folder returned, and which has no apt-get."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.VARIABLE, raising=False)
    monkeypatch.setattr(chromium, "_candidates", lambda: ["chromium", "google-chrome"])
    monkeypatch.setattr(apt, "install", lambda *packages: None)
    return tmp_path


@posix
def test_the_chosen_chromium_comes_first(bare, monkeypatch):
    shell_program(bare / "chromium")
    monkeypatch.setenv(chromium.VARIABLE, shell_program(bare / "mine"))
    assert chromium.prepare(bare / "python") == str(bare / "mine")


def test_a_chosen_chromium_that_is_missing_is_an_error(bare, monkeypatch):
    monkeypatch.setenv(chromium.VARIABLE, str(bare / "missing"))
    with pytest.raises(SetupError, match="not a program"):
        chromium.prepare(bare / "python")


@posix
def test_a_chromium_that_does_not_run_is_passed_over(bare):
    shell_program(bare / "chromium", "exit 1")
    chrome = shell_program(bare / "google-chrome")
    assert chromium.prepare(bare / "python") == chrome


@posix
def test_chromium_comes_from_apt_or_else_playwright_or_else_the_user(bare, monkeypatch):
    with pytest.raises(SetupError, match="apt install chromium"):
        chromium.prepare(shell_program(bare / "python", "exit 1"))
    assert chromium.prepare(shell_program(bare / "python")) is None
    monkeypatch.setattr(apt, "install", lambda package: shell_program(bare / package))
    assert chromium.prepare(bare / "python") == str(bare / "chromium")


@posix
def test_a_missing_or_old_node_is_named(bare):
    with pytest.raises(SetupError, match=r"Node\.js 18\.18 or newer"):
        node.prepare(bare)
    shell_program(bare / "node", "echo v12.22.9")
    shell_program(bare / "npm")
    with pytest.raises(SetupError, match=r"Node\.js 18\.18 or newer"):
        node.prepare(bare)


def test_the_npm_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


# The tiers


@pytest.fixture
def called(monkeypatch):
    noted = []
    monkeypatch.setattr(subprocess, "call", lambda command, cwd, env: noted.append((command, env)) or 0)
    return noted


@pytest.mark.parametrize(
    ("flags", "markers", "browser", "benchmark"),
    [
        (["--quick"], "not (browser or process or lengthy or slow)", None, False),
        ([], "not slow", "found", False),
        (["--all"], "", "found", True),
    ],
)
def test_each_tier_picks_its_tests(fresh, called, monkeypatch, flags, markers, browser, benchmark):
    monkeypatch.setattr(chromium, "prepare", lambda python: "found")
    asked = []
    monkeypatch.setattr(node, "prepare", asked.append)
    named = checks.checks(fresh, *checks.parse(["-k", "two words", *flags, "-q"]))
    assert named["pytest"]()
    [(command, variables)] = called
    assert command[-5:] == ["-m", markers, "-k", "two words", "-q"]
    assert variables.get(chromium.VARIABLE) == browser
    assert bool(asked) == bool(browser)
    assert ("benchmark" in named) == ("compiled" in named) == benchmark


def test_without_chromium_the_other_tests_run_and_the_check_fails(fresh, bare, called, monkeypatch):
    monkeypatch.setattr(node, "prepare", str)
    with pytest.raises(SetupError, match="need Chromium"):
        checks.checks(fresh, "default", [])["pytest"]()
    assert called[0][0][-1] == "not slow and not browser and not postgres"


def linter(says, status):
    return [sys.executable, "-c", f"print({says!r}); raise SystemExit({status})"]


def test_every_check_runs_even_after_a_failure(capsys):
    def lacks_a_tool():
        raise SetupError("Install a hammer.")

    tests = {"one": lambda: False, "two": lacks_a_tool, "three": lambda: True}
    linters = {"four": lambda: linter("Untidy.", 1), "five": lacks_a_tool, "six": lambda: linter("Tidy.", 0)}
    assert not checks.run_all(tests, linters, dict(os.environ))
    printed = capsys.readouterr().out
    assert printed.count("Install a hammer.") == 2
    assert all(text in printed for text in ("ok     three", "ok     six", "--- four\nUntidy.\n"))
    assert "Tidy." not in printed
    assert printed.endswith("Failed: one, two, four, five.\n")


def test_the_linters_run_while_the_tests_do():
    meeting = threading.Barrier(2, timeout=30)

    def meets(result):
        meeting.wait()
        return result

    assert checks.run_all(
        {"tests": lambda: meets(True)}, {"lint": lambda: meets(linter("", 0))}, dict(os.environ)
    )


# The benchmark


@pytest.mark.parametrize(
    ("allowed", "measured"), [(range(2, 7), [2, 4, 6]), ([1, 2, 3, 4], [1, 4]), ([2], [2])]
)
def test_a_game_is_measured_at_its_fewest_players_at_four_and_at_its_most(allowed, measured):
    assert contestants.player_counts(allowed) == measured


def test_every_game_is_played_to_its_end_and_cloned_before_it():
    entered = list(contestants.games())
    assert {game.name for game in entered} == {title.name for title in titles()}
    assert {game.name for game in entered} >= {target.game for target in report.TARGETS}
    for game in entered:
        decisions, end = game.play(1, Random(1).choice, sys.maxsize)
        assert end.is_over
        assert game.play(1, Random(1).choice, decisions)[1].is_over
        assert not game.play(1, Random(1).choice, decisions - 1)[1].is_over
        assert not timing.halfway(game, 1).is_over


def test_a_target_is_judged_on_the_median_of_each_rounds_ratio(monkeypatch):
    def result(build, rates):
        return timing.Result("game" if build else "peer", 2, build, rates, rates)

    targets = [
        report.Target("game", build, figure, "peer", wanted)
        for figure, wanted in [("play", 5), ("clone", 0.2)]
        for build in ("compiled", "pure")
    ]
    monkeypatch.setattr(report, "TARGETS", targets)
    summary = report.summarise(
        [result("compiled", [50, 100, 30]), result("pure", [40, 900, 120]), result("", [10, 20, 30])]
    )
    verdicts = [(target["ratio"], target["met"]) for target in summary["targets"]]
    assert verdicts == [(5, True), (4, False), (0.2, True), (0.25, False)]
    assert report.as_text(summary).count("NOT met") == 2
