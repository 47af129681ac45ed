"""`paddock new-game`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers.own_games import add_plain, expose

MANUAL = Path(__file__).parents[2] / "docs" / "own-game.md"


def test_the_manual_opens_with_the_whole_game_in_under_50_lines(paddock):
    assert paddock("new-game", "pig").status == 0
    rules = Path("pig/src/pig/__init__.py").read_text(encoding="utf-8")
    assert len(rules.splitlines()) < 50
    assert MANUAL.read_text(encoding="utf-8").split("```python\n")[1].startswith(rules + "```")


@pytest.mark.parametrize(
    ("name", "folder", "package"),
    [("Hot Dice", "hot-dice", "hot_dice"), ("random", "random", "random_game"), ("if", "if", "if_game")],
)
def test_the_package_can_be_imported_and_hides_no_other(paddock, name, folder, package):
    paddock("new-game", name)
    assert Path(folder, "src", package, "__init__.py").is_file()
    assert f'{folder} = "{package}:TITLE"' in Path(folder, "pyproject.toml").read_text(encoding="utf-8")


def test_a_bad_or_taken_name_is_refused_and_nothing_is_written(refusal):
    Path("mine").mkdir()
    assert "already exists" in refusal("new-game", "mine")
    assert "a game called 'outback' already" in refusal("new-game", "Outback")
    for name in ("../up", "7up", "", 'a"b', "a-", "x" * 41):
        assert "letters, digits" in refusal("new-game", name)
    assert list(Path().rglob("*")) == [Path("mine")]


@pytest.mark.process
def test_the_new_game_installs_passes_its_own_test_and_plays_in_the_lab(tmp_path, monkeypatch):
    add_plain(tmp_path / "site", tmp_path)
    expose(monkeypatch, tmp_path / "site")
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    subprocess.run([sys.executable, "-m", "pytest", "-q", "pig"], cwd=tmp_path, check=True)
    match = ["simulate", "pig", "--bots=random,random", "--games=4", "--workers=1", "--json"]
    assert json.loads(subprocess.check_output([sys.executable, "-m", "paddock", *match]))["games"] == 4
