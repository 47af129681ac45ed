"""The four scripts, run for real. Only the slow test installs anything."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import product

import pytest

from tests.helpers.checkouts import ROOT

LINTERS = ["lock", "ruff(check)", "ruff(format)", "mypy", "imports", "eslint", "tsc"]


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, check=False, **options
    )


@pytest.mark.process
@pytest.mark.parametrize("script", ["play.py", "test.py", "bench.py", "compiled.py"])
def test_an_old_python_gets_one_clear_message(script):
    pretend = f"import sys; code = open({script!r}).read(); sys.version_info = (3, 10); exec(code)"
    done = python("-c", pretend, cwd=ROOT / "scripts")
    assert done.returncode == 1
    assert done.stderr.startswith("Paddock needs Python 3.11 or newer")


@pytest.mark.process
@pytest.mark.parametrize("windows", {os.name == "nt", True})
def test_a_started_program_keeps_its_arguments_and_exit_status(windows):
    program = ["-c", "import sys; print(sys.argv[1:]); sys.exit(7)", "two words", "--json"]
    start = (
        f"import sys, _environment as e; e.WINDOWS = {windows}; e.exec_program(sys.executable, *{program})"
    )
    done = python("-c", start, cwd=ROOT / "scripts")
    assert (done.returncode, done.stdout, done.stderr) == (7, "['two words', '--json']\n", "")


@pytest.mark.process
@pytest.mark.parametrize(
    ("tier", "sessions"),
    [
        ("quick", [*LINTERS, "tests(quick)"]),
        ("default", [*LINTERS, "tests(default)"]),
        ("all", ["start_compiling", *LINTERS, "lowest", "tests(all)", "compiled", "benchmark"]),
    ],
)
def test_each_tier_runs_the_linters_and_its_own_tests(tier, sessions):
    listed = python("-m", "nox", "--list", f"--tags={tier}", cwd=ROOT).stdout
    assert re.findall(r"^\* (\S+)", listed, re.MULTILINE) == sessions


@pytest.mark.process
def test_the_full_tier_runs_every_kind_of_test_on_some_build():
    code = "import noxfile; print(noxfile.MARKERS['all'], noxfile.ON_COMPILED_BUILD, sep=') or (')"
    either = f"({python('-c', code, cwd=ROOT).stdout.strip()})"
    names = "browser", "process", "lengthy", "slow", "thorough"
    for marks in product([False, True], repeat=len(names)):
        assert eval(either, dict(zip(names, marks, strict=True))), marks


def test_the_npm_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


@pytest.mark.slow
def test_a_fresh_copy_sets_itself_up_once_compiles_nothing_and_survives_a_move(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    copy = tmp_path / "my games" / "paddock"
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    for name in tracked.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    play = copy / "scripts" / "play.py"

    first = python(play, "--version", cwd=tmp_path)
    assert "pure Python" in first.stdout, first.stderr
    assert "Setting Paddock up" in first.stderr
    assert not list(copy.glob(".venv/*/pytest*"))

    second = python(play, "--version", cwd=tmp_path, env=os.environ | {"UV_OFFLINE": "1", "UV_NO_CACHE": "1"})
    assert (second.stdout, second.stderr) == (first.stdout, "")
    assert python(play, "--no-such-option", cwd=tmp_path).returncode == 2
    assert not (copy / ".venv" / "compiled").exists()

    moved = copy.rename(tmp_path / "elsewhere")
    assert python(moved / "scripts" / "play.py", "--version", cwd=tmp_path).stdout == first.stdout
