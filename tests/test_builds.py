"""Compiling: the builds that the scripts keep, and wheels. The slow tests compile a tiny package for real."""

import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from scripts._tools import builds, launch
from scripts._tools.builds import Builds
from scripts._tools.commands import ROOT, SetupError
from scripts._tools.environment import Environment

needs_compiler = pytest.mark.skipif(not builds.has_compiler(), reason="needs a C compiler")
ENGINE = [path.stem for path in (ROOT / "src/paddock/engine").glob("*.py")]


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def root(tmp_path, monkeypatch):
    """A checkout with the real setup.py, whose package has next to nothing in it."""
    monkeypatch.delenv(builds.PURE, raising=False)
    root = tmp_path / "a checkout"
    package = root / "src" / "paddock"
    for name in ("__init__", "games/__init__", "games/toy/__init__", *(f"engine/{name}" for name in ENGINE)):
        write(package / f"{name}.py")
    write(package / "engine/steps.py", "from typing import Final\nSTEP: Final = 1\n")
    write(package / "games/toy/judge.py", "from paddock.engine.steps import STEP\nWORTH = 10 + STEP\n")
    write(package / "games/toy/page.html")
    write(root / ".venv" / "pyvenv.cfg", "version = 3.11")
    for name in ("setup.py", "uv.lock"):
        shutil.copy(ROOT / name, root)
    return root


@pytest.fixture
def real(root, monkeypatch):
    monkeypatch.setattr(builds, "_TRY_OUT", "import paddock.games.toy.judge")
    environment = Environment(root)
    environment.python = Path(sys.executable)
    return Builds(environment)


@pytest.fixture
def pretend(real, monkeypatch):
    """Builds in which the compiler and the try-out do nothing."""
    monkeypatch.setattr(builds, "has_compiler", lambda: True)
    monkeypatch.setattr(builds, "output_of", lambda command: "")
    monkeypatch.setattr(Environment, "install", lambda self, groups: None)
    monkeypatch.setattr(builds, "run", lambda *_, cwd=None: cwd and (cwd / "lib").mkdir(exist_ok=True))
    return real


@pytest.fixture
def started(monkeypatch):
    noted = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **options: noted.append(command))
    return noted


@pytest.mark.parametrize(
    "changed",
    [
        *(f"src/paddock/{name}" for name in ("engine/state.py", "games/toy/page.html", "bots/new.py")),
        *("setup.py", "uv.lock", ".venv/pyvenv.cfg"),
    ],
)
def test_a_build_is_not_used_after_a_change(root, pretend, changed):
    build = pretend.make()
    write(root / "src/paddock/engine/__pycache__/state.pyc")
    assert pretend.current() == build
    write(root / changed, "# changed")
    assert pretend.current() is None


def test_an_edit_during_a_build_is_not_in_it(root, pretend, monkeypatch):
    compile_it = builds.run
    state = "paddock/engine/state.py"
    monkeypatch.setattr(
        builds, "run", lambda *a, **k: (write(root / "src" / state, "#"), compile_it(*a, **k))
    )
    assert (pretend.make() / state).read_text() == ""
    assert pretend.current() is None


def test_play_starts_pure_and_compiles_behind_and_then_uses_the_build(pretend, started, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "mine")
    launch._prefer_compiled(pretend)
    assert (len(started), os.environ["PYTHONPATH"]) == (1, "mine")
    build = pretend.make()
    launch._prefer_compiled(pretend)
    assert (len(started), os.environ["PYTHONPATH"]) == (1, f"{build}{os.pathsep}mine")


def test_without_a_compiler_nothing_is_started(pretend, started, monkeypatch):
    monkeypatch.setattr(builds, "has_compiler", lambda: False)
    pretend.make_in_background()
    assert not started
    with pytest.raises(SetupError, match="needs a C compiler"):
        pretend.make()


def test_no_second_build_is_started_during_the_first(pretend, started):
    with pretend._lock():
        pretend.make_in_background()
    assert not started


def test_sources_that_failed_are_left_alone_until_they_change(root, pretend, started, monkeypatch):
    def fail(*_, **__):
        raise SetupError("It broke.")

    monkeypatch.setattr(builds, "run", fail)
    with pytest.raises(SetupError):
        pretend.make()
    pretend.make_in_background()
    assert (started, pretend.current()) == ([], None)
    assert [log.read_text() for log in pretend.folder.glob("*.log")] == ["It broke."]
    write(root / "src/paddock/engine/state.py", "# mended")
    pretend.make_in_background()
    assert started


def test_a_build_that_trips_over_an_earlier_one_starts_afresh(root, pretend, monkeypatch):
    def trip(*_, cwd=None):
        if cwd:
            if (cwd / "lib").exists():
                raise SetupError("It broke.")
            (cwd / "lib").mkdir()

    monkeypatch.setattr(builds, "run", trip)
    first = pretend.make()
    write(root / "src/paddock/engine/state.py", "# changed")
    assert pretend.make() not in (None, first)


def test_old_builds_go_but_for_the_last_few(root, pretend):
    made = []
    for number in range(builds.KEPT + 2):
        write(root / "src/paddock/engine/state.py", f"# {number}")
        made.append(pretend.make())
        os.utime(made[-1], (time.time() - builds.KEPT_SECONDS - 100 + number,) * 2)
    assert [build.exists() for build in made] == [False] * 2 + [True] * builds.KEPT


def worth(folder):
    """What the toy's judge says when imported from the folder, and whether it is compiled."""
    code = "from paddock.games.toy import judge; print(judge.WORTH, judge.__file__.endswith('.py'))"
    number, is_pure = subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()
    return int(number), "pure" if is_pure == "True" else "compiled"


@pytest.mark.slow
@needs_compiler
def test_a_rebuild_follows_a_constant_into_the_libraries_that_use_it(root, real):
    assert worth(real.make()) == (11, "compiled")
    write(root / "src/paddock/engine/steps.py", "from typing import Final\nSTEP: Final = 2\n")
    assert worth(real.make()) == (12, "compiled")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variables", "fault", "build"),
    [
        pytest.param({}, "", "compiled", marks=needs_compiler),
        ({builds.PURE: "1"}, "", "pure"),
        pytest.param(
            {"CC": "no-such-cc"}, "", "pure", marks=pytest.mark.skipif(os.name == "nt", reason="CC")
        ),
        ({}, "wrong: int = ''", "pure"),
    ],
    ids=["compiler", "switched off", "no compiler", "mypyc fails"],
)
def test_a_wheel_is_compiled_if_it_can_be(root, tmp_path, variables, fault, build):
    write(root / "src/paddock/engine/state.py", fault)
    command = Environment(ROOT).uv("build", "--wheel", str(root), f"--out-dir={tmp_path}")
    requires = (ROOT / "pyproject.toml").read_text(encoding="utf-8").partition("[project]")[0]
    write(root / "pyproject.toml", f"{requires}[project]\nname = 'toy'\nversion = '1'\n")
    subprocess.run(command, env=os.environ | variables, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    assert worth(tmp_path / "installed") == (11, build)
    assert not [path for path in root.rglob("*") if path.suffix in (".c", ".so", ".pyd")]
