"""Compiling: the builds that the scripts keep, and wheels. The slow tests compile a tiny package for real."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.helpers.checkouts import ROOT, UV_BUILD, needs_compiler


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.fixture
def root(tmp_path, monkeypatch):
    """A checkout with the real setup.py and scripts, whose package has next to nothing in it."""
    monkeypatch.delenv("PADDOCK_PURE", raising=False)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    root = tmp_path / "a checkout"
    package = root / "src" / "paddock"
    for path in [*ROOT.glob("src/paddock/engine/*.py"), *ROOT.glob("src/paddock/titles/*.py")]:
        write(root / path.relative_to(ROOT))
    for name in ("__init__.py", "games/__init__.py", "games/toy/__init__.py", "games/toy/page.html"):
        write(package / name)
    write(package / "engine/steps.py", "from typing import Final\nSTEP: Final = 1\n")
    judge = "from paddock.engine.steps import STEP\nWORTH = 10 + STEP\n"
    write(package / "games/toy/judge/__init__.py", judge)
    shutil.copytree(ROOT / "scripts", root / "scripts")
    for name in ("setup.py", "uv.lock"):
        shutil.copy(ROOT / name, root)
    return root


def build_folder(root):
    command = [sys.executable, "-c", "import _builds; print(_builds.folder_for())"]
    return Path(subprocess.check_output(command, cwd=root / "scripts", text=True).strip())


@pytest.mark.process
def test_a_build_is_not_used_after_a_change(root):
    folders = {build_folder(root)}
    write(root / "src/paddock/engine/__pycache__/state.pyc")
    assert build_folder(root) in folders
    sources = [f"src/paddock/{name}" for name in ("engine/state.py", "games/toy/page.html", "bots/new.py")]
    for changed in (*sources, "setup.py", "uv.lock"):
        write(root / changed, "# changed")
        folders.add(build_folder(root))
    assert len(folders) == 6


def worth(folder):
    """What the toy's judge says when imported from the folder, and whether it is compiled."""
    code = "from paddock.games.toy import judge; print(judge.WORTH, judge.__file__.endswith('.py'))"
    number, is_pure = subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()
    return int(number), "pure" if is_pure == "True" else "compiled"


def compile_toy(root):
    subprocess.run([sys.executable, root / "scripts/_builds.py", root], check=True)
    return build_folder(root)


@pytest.mark.slow
@needs_compiler
def test_a_rebuild_follows_a_constant_into_its_users_and_drops_only_the_oldest_builds(root):
    old = [root / f".venv/compiled/build-{number}" for number in range(4)]
    for age, build in enumerate(old):
        build.mkdir(parents=True)
        os.utime(build, (1000 - age, 1000 - age))
    first = compile_toy(root)
    write(root / "src/paddock/engine/steps.py", "from typing import Final\nSTEP: Final = 2\n")
    assert worth(compile_toy(root)) == (12, "compiled")
    assert worth(first) == (11, "compiled")
    assert [build.exists() for build in old] == [True, True, False, False]


@pytest.mark.slow
def test_sources_that_do_not_compile_leave_no_build(root):
    write(root / "src/paddock/engine/state.py", "wrong: int = ''")
    with pytest.raises(subprocess.CalledProcessError):
        compile_toy(root)
    assert not build_folder(root).exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variables", "fault", "build"),
    [
        pytest.param({}, "", "compiled", marks=needs_compiler),
        ({"PADDOCK_PURE": "1"}, "", "pure"),
        pytest.param(
            {"CC": "no-such-cc"}, "", "pure", marks=pytest.mark.skipif(os.name == "nt", reason="CC")
        ),
        ({}, "wrong: int = ''", "pure"),
    ],
    ids=["compiler", "switched off", "no compiler", "mypyc fails"],
)
def test_a_wheel_is_compiled_if_it_can_be(root, tmp_path, variables, fault, build):
    write(root / "src/paddock/engine/state.py", fault)
    command = [*UV_BUILD, "--wheel", root, f"--out-dir={tmp_path}"]
    requires = (ROOT / "pyproject.toml").read_text(encoding="utf-8").partition("[project]")[0]
    write(root / "pyproject.toml", f"{requires}[project]\nname = 'toy'\nversion = '1'\n")
    subprocess.run(command, env=os.environ | variables, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    assert worth(tmp_path / "installed") == (11, build)
    assert not [path for path in root.rglob("*") if path.suffix in (".c", ".so", ".pyd")]
