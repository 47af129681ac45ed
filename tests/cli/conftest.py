import signal
from pathlib import Path
from typing import NamedTuple

import pytest

from paddock.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def _hears_ctrl_c():
    """A shell's background job ignores it."""
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, handler)


@pytest.fixture
def paddock(capsys, tmp_path, monkeypatch):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*args):
        with pytest.raises(SystemExit) as ending:
            main(args)
        return Result(ending.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def refusal(paddock):
    """Runs a command that must be refused, and gives its one line."""

    def run(*args):
        status, out, err = paddock(*args)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return err

    return run


@pytest.fixture
def position(tmp_path):
    """Writes a position in which the first player has 30 points and Ben 6."""

    def write(name="Ann", encoding="utf-8", newline="\n") -> Path:
        path = tmp_path / "game.txt"
        text = f"KKW*K\nPEDTW\nTWTEP\nDWEPD\n*WPDT\n{name}: row 1 left\nBen: row 4 right\n"
        path.write_text(text, encoding=encoding, newline=newline)
        return path

    return write
