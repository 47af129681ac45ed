"""Games in other packages, installed in a folder that only a test's own processes can see."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "rockpools"

# The example's rules, with nothing that is optional.
BARE = """
from pathlib import Path
from paddock.kit import Board, Title
from rockpools import PoolsBoard, PoolsBox, RockPools

class BareBoard(PoolsBoard):
    line = Board.line

TITLE = Title(
    name="bare", label="Bare", blurb="", credit="", rules=1, folder=Path(__file__).parent, schema=PoolsBox,
    players=lambda box: [2], game=RockPools, board=BareBoard,
)
"""


def install(folder):
    """Installs the example as a user would, and a game called `bare` beside it. Returns their place."""
    source, site = shutil.copytree(EXAMPLE, folder / "source"), folder / "site"
    _pip_install(source, site)
    add_bare(site, site / "rockpools", "bare")
    return site


def _pip_install(source, site):
    uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable, "--no-cache"]
    subprocess.run(
        [*uv, "--offline", "--no-deps", "--no-build-isolation", "--target", site, source], check=True
    )


def add_bare(site, example, name, code=BARE):
    optional = shutil.ignore_patterns("*.py", "__pycache__", "static", "rules.html")
    package = shutil.copytree(example, site / name, ignore=optional)
    (package / "__init__.py").write_text(code.replace('"bare"', f'"{name}"'), encoding="utf-8")
    art = "{% macro shell(key) %}{{ key }} {% endmacro %}"
    (package / "board" / "templates" / "parts.html").write_text(art, encoding="utf-8")
    box = package / "box" / "first.toml"
    box.write_text(box.read_text(encoding="utf-8").replace("rockpools", name), encoding="utf-8")
    announce(site, name, f"{name}:TITLE")
    return package


def announce(site, name, value):
    info = site / f"{name}-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n", encoding="utf-8")
    (info / "entry_points.txt").write_text(f"[paddock.games]\n{name} = {value}\n", encoding="utf-8")


def expose(monkeypatch, site):
    """A compiled build that is on the path already stays there."""
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)


def add_plain(site, folder):
    """Adds two games with no board: `pig`, which `paddock new-game` writes in the folder, and `orchard`."""
    subprocess.run([sys.executable, "-m", "paddock", "new-game", "Pig"], cwd=folder, check=True)
    _pip_install(folder / "pig", site)
    shutil.copytree(Path(__file__).parents[1] / "toys" / "orchard", site / "orchard")
    announce(site, "orchard", "orchard:TITLE")
