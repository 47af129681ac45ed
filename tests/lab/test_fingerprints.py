"""What counts as other code, for a worker and for a run that is resumed."""

import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from types import SimpleNamespace

import pytest

import paddock
from paddock.lab.run import fingerprints
from paddock.lab.run.fingerprints import fingerprint
from paddock.titles.registry import title_named

GAME = {"rules.py": b"A = 1\nB = 2\n", "judge/fitted.toml": b"a = 1\n", "box/one.toml": b"b = 1\n"}


@pytest.mark.parametrize(
    ("change", "is_same"),
    [
        ({"rules.py": b"A = 1\r\nB = 2\r\n"}, True),
        ({"box/one.toml": b"b = 2\n", "board/board.css": b"", "._rules.py": b"", "rules.so": b"1"}, True),
        ({"rules.py": b"A = 1\nB = 3\n"}, False),
        ({"judge/fitted.toml": b"a = 2\n"}, False),
        ({"box/schema.py": b"C = 1\n"}, False),
    ],
)
def test_a_games_fingerprint_is_of_what_decides_its_play(tmp_path, monkeypatch, change, is_same):
    def mark(name, files):
        for path, text in files.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_bytes(text)
        title = SimpleNamespace(folder=tmp_path / name, game=title_named("outback").game)
        monkeypatch.setattr(fingerprints, "title_named", lambda _: title)
        return fingerprint(str(title.folder), [])[f"the game {title.folder}"]

    assert (mark("here", GAME) == mark("there", GAME | change)) == is_same


def test_a_compiled_module_has_the_fingerprint_of_its_source(tmp_path, monkeypatch):
    marks, compiled = set(), f"player{EXTENSION_SUFFIXES[0]}"
    (tmp_path / compiled).write_bytes(b"\x7fELF")
    (tmp_path / "player.py").write_bytes(b"class Bot:\n    def choose(self, state, seat): ...\n")
    for name, file in (("as_source", "player.py"), ("as_compiled", compiled)):
        maker = type("Bot", (), {"choose": None, "__module__": name})
        monkeypatch.setitem(
            sys.modules, name, SimpleNamespace(__file__=tmp_path / file, __spec__=None, Bot=maker)
        )
        marks.add(fingerprint("outback", [f"{name}:Bot"])[f"the bot {name}:Bot"])
    assert len(marks) == 1


@pytest.mark.process
@pytest.mark.slow
def test_resume_refuses_changed_code_and_keeps_the_place_for_the_old(tmp_path):
    shutil.copytree(Path(paddock.__file__).parent, tmp_path / "paddock")
    shutil.copy(Path(__file__).with_name("bots.py"), tmp_path / "mine.py")

    def simulate(*more):
        words = ["simulate", "outback", "--bots=mine:Fatal,random", "--games=9", "--seed=1", "--workers=2"]
        command = [sys.executable, "-m", "paddock", *words, *more]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stderr

    stopped = simulate()
    assert "after 0 of 9 games" in stopped
    for file, part in {
        "mine.py": "the bot mine:Fatal",
        "paddock/games/outback/rules/scoring.py": "the game outback",
        "paddock/engine/chance.py": "Paddock",
    }.items():
        before = (tmp_path / file).read_bytes()
        (tmp_path / file).write_bytes(before + b"CHANGED = True\n")
        assert f"--resume: that run had another version of {part}: " in simulate("--resume")
        (tmp_path / file).write_bytes(before)
    assert simulate("--resume") == stopped
