"""What holds for every command."""

import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from paddock.engine import state

PADDOCK = [sys.executable, "-m", "paddock"]


def test_version(paddock):
    build = "pure Python" if state.__file__.endswith(".py") else "compiled"
    assert paddock("--version") == (0, f"paddock {version('paddock-games')} ({build})\n", "")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["scor"], "'scor'"),
        (["--prot", "1"], "--prot"),
        (["score", "outback"], "FILE"),
        (["box"], "paddock box --help"),
        (["simulate", "outback", "--games", "1"], "--bots"),
        (["score", "outbak", "x"], "Did you mean 'outback'?"),
    ],
)
def test_a_usage_error_is_one_line(refusal, args, cause):
    assert cause in refusal(*args)


@pytest.mark.parametrize("command", [["simulate", "outback"], ["compare", "outback", "house-1", "house-1"]])
@pytest.mark.parametrize(
    "bots",
    [
        ["--bots", "normal", "easy", "mine:Bot"],
        ["--bots", "normal,", "easy,", "mine:Bot"],
        ["--bots=normal,easy", "mine:Bot"],
        ["--bots", "normal easy mine:Bot"],
    ],
)
def test_bots_parted_by_spaces_are_shown_with_commas(refusal, command, bots):
    assert refusal(*command, *bots, "--games", "1").endswith("no spaces: --bots normal,easy,mine:Bot\n")


@pytest.mark.parametrize("bots", [["normal,easy"], ["normal, easy,"], ["normal", "outback"], []])
def test_bots_are_not_blamed_for_another_slip(refusal, bots):
    assert "commas" not in refusal("simulate", "outback", "--bots", *bots)


@pytest.mark.parametrize("name", ["mine", "boxes/mine.2"])
@pytest.mark.parametrize("command", [["box", "check"], ["box", "diff", "outback", "house-1"]])
def test_a_box_file_named_without_its_ending_is_pointed_to(refusal, command, name):
    assert ".toml" not in refusal(*command, name)
    file = Path(f"{name}.toml")
    file.parent.mkdir(exist_ok=True)
    file.touch()
    assert refusal(*command, name).endswith(f"Did you mean {str(file)!r}?\n")


def test_a_path_in_a_message_stays_text(refusal):
    assert r"[red]:dog:\x1b[2J\n.txt: can't be read" in refusal("score", "outback", "[red]:dog:\x1b[2J\n.txt")


@pytest.mark.process
def test_help_loads_no_game_server_or_database():
    command = [sys.executable, "-X", "importtime", "-m", "paddock", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "paddock.cli.app" in loaded
    assert not loaded & {"paddock.games", "paddock.boxes.loading", "fastapi", "sqlalchemy", "tomlkit", "rich"}


@pytest.mark.process
def test_output_survives_a_console_that_is_not_utf_8(position):
    command = [*PADDOCK, "score", "outback", position("Zoë 李")]
    result = subprocess.run(
        command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert rb"Zo" + b"\xeb" + rb" \u674e wins" in result.stdout


@pytest.mark.process
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_it_quietly(position, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        command = [*PADDOCK, "score", "outback", position()]
        environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
        result = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, env=environment, check=False)
    assert (result.returncode, result.stderr) == (1, b"")
