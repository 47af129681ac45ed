"""Paddock as people install it: with pip, in a clean environment, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

import httpx
import pytest

from tests.helpers.checkouts import ROOT, UV_BUILD, needs_compiler

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
# Those that come with Paddock, whatever else is installed here.
GAMES = PROJECT["entry-points"]["paddock.games"]
HEAVY = (
    *("alembic", "fastapi", "httpx", "jinja2", "sqlalchemy", "starlette", "uvicorn"),
    *("gymnasium", "matplotlib", "numpy", "optuna", "pettingzoo", "pyspiel", "scipy"),
)
CLEAN = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}


def run(*command, cwd, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=CLEAN | variables, text=True, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.process
@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import paddock; paddock.load('dinogenics').new(1)", HEAVY),
        ("from paddock.cli.app import run; run(['--help'])", (*HEAVY, "pydantic", "rich", "tomlkit")),
    ],
)
def test_playing_and_asking_for_help_load_no_web_or_lab_library(code, unwanted):
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True
    )
    assert "paddock.engine" in loaded.split()
    assert set(unwanted) & set(loaded.splitlines()[-1].split()) == set()


def clone(folder):
    """A repository of what is in the checkout now, less what it ignores."""
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=Paddock",
        "-c",
        "user.email=paddock@invalid",
        "commit",
        "-m",
        "All",
        cwd=folder,
    )
    return folder


def as_sdist(source):
    """What to give to pip, which makes a compiled wheel of it, and the variables for that."""
    out = source.parent / "dist"
    run(*UV_BUILD, "--sdist", source, f"--out-dir={out}", cwd=source)
    made = next(out.glob("paddock*"))
    with tarfile.open(made) as archive:
        assert not [name for name in archive.getnames() if name.endswith((".so", ".pyd", ".c"))]
    if os.name == "nt":
        return made, {}
    # Optimising is most of the compiler's time. The full tier tests an optimised build apart from this.
    compiler = source.parent / "hasty-cc"
    compiler.write_text('#!/bin/sh\nexec cc "$@" -O0\n')
    compiler.chmod(0o700)
    return made, {"CC": str(compiler)}


def as_repository(source):
    """The same for a pure wheel. test_builds.py has each other way in which a wheel stays pure."""
    return f"git+{source.as_uri()}", {"PADDOCK_PURE": "1"}


def loads_all_that_it_names(client, address, seen):
    """Returns the page's text. Follows style sheets and modules to what they name in turn."""
    answer = client.get(address)
    assert answer.status_code == 200, address
    for name in re.findall(r"""["'(]((?:/static/|\./)[\w./,-]+\.(?:svg|css|js))""", answer.text):
        if (inner := str(answer.url.join(name))) not in seen:
            seen.add(inner)
            loads_all_that_it_names(client, inner, seen)
    return answer.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("package_of", "build"),
    [pytest.param(as_sdist, "compiled", marks=needs_compiler), (as_repository, "pure")],
)
def test_an_installed_paddock_serves_every_game(tmp_path, package_of, build):
    source, programs = (
        clone(tmp_path / "source"),
        tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin"),
    )
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    wanted, variables = package_of(source)
    run(programs / "pip", "install", "--no-compile", wanted, cwd=tmp_path, **variables)
    source.rename(tmp_path / "gone")

    assert f"({build}" in run(programs / "paddock", "--version", cwd=tmp_path)
    package = Path(
        run(programs / "python", "-c", "import paddock; print(*paddock.__path__)", cwd=tmp_path).strip()
    )
    assert package.is_relative_to(tmp_path / "env")
    ours = tmp_path / "gone" / "src" / "paddock"
    assert [path for path in ours.rglob("*") if not (package / path.relative_to(ours)).exists()] == []
    assert (package / "py.typed").exists()
    for module in ("pettingzoo", "gymnasium", "openspiel"):
        code = f"try: import paddock.adapters.{module} as m; (getattr(m, 'env', 0) or m.load)('outback')\n"
        assert "pip install" in run(
            programs / "python", "-c", code + "except ImportError as e: print(e)", cwd=tmp_path
        )

    command = [programs / "paddock", "--no-browser", "--port=0", "--db=tables.db"]
    with subprocess.Popen(command, cwd=tmp_path, env=CLEAN, stdout=subprocess.PIPE, text=True) as server:
        try:
            url, seen = re.search(r"http://\S+", server.stdout.readline())[0], set()
            with httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=120) as client:
                loads_all_that_it_names(client, "/", seen)
                for game in GAMES:
                    table = client.post(f"/games/{game}/new").url.path
                    assert "data-region" in loads_all_that_it_names(client, table, seen)
                    for page in ("rules", "boxes/house-1"):
                        loads_all_that_it_names(client, f"/games/{game}/{page}", seen)
                    assert len([name for name in seen if re.search(rf"games/{game}/.*\.svg", name)]) > 1
        finally:
            server.terminate()
    for game in GAMES:
        args = "simulate", game, "--bots=easy,random", "--games=2", "--workers=2"
        assert "2 games" in run(programs / "paddock", *args, cwd=tmp_path)
