import json
from dataclasses import replace
from pathlib import Path

import pytest

from paddock.games.outback import TITLE


def test_text_shows_each_trail_the_totals_and_the_winner(paddock, position):
    position()
    lines = paddock("score", "outback", "game.txt").out.splitlines()
    assert lines[:7] == [
        "Ann  row 1 left on Kangaroo  30  4 Kangaroo (1 Wild): 15 x 2",
        "Ann  total                   30",
        "",
        "Ben  row 4 right on Dingo     6  2 Dingo: 3 x 2",
        "Ben  total                    6",
        "",
        "Ann wins with 30 points.",
    ]
    assert "house points" in lines[7]


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_json_has_scores_and_trails_however_the_file_was_saved(paddock, position, encoding, newline):
    position("Zoë", encoding, newline)
    report = json.loads(paddock("score", "outback", "game.txt", "--json").out)
    assert report["scores"] == {"Zoë": 30, "Ben": 6}
    trails = [(trail["player"], trail["spot"], trail["points"]) for trail in report["trails"]]
    assert trails == [("Zoë", "row 1 left", 30), ("Ben", "row 4 right", 6)]


def test_a_box_changes_the_points(paddock, position):
    position()
    Path("own.toml").write_text('[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = 3')
    report = json.loads(paddock("score", "outback", "game.txt", "--box", "own.toml", "--json").out)
    assert report["scores"] == {"Ann": 45, "Ben": 9}


def test_a_name_stays_text(paddock, position):
    position("[bold]A[/]\x1b[2J\N{RIGHT-TO-LEFT OVERRIDE}")
    out = paddock("score", "outback", "game.txt").out
    assert r"[bold]A[/]\x1b[2J\u202e wins" in out
    assert "\x1b" not in out


def test_an_error_names_the_file_the_line_and_the_cause(refusal, position):
    position("Ben")
    assert refusal("score", "outback", "game.txt").startswith("paddock: game.txt, line 7: the name 'Ben' is")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "there is no grid"), (b"PK\x03\x04\0\x81\x8d", "is not a text"), (b"#" * 70_000, "is larger")],
    ids=["empty", "binary", "huge"],
)
def test_a_file_that_is_no_position_is_refused(refusal, data, cause):
    Path("game.txt").write_bytes(data)
    assert f"game.txt: {cause}" in refusal("score", "outback", "game.txt")


def test_a_game_without_a_notation_says_so(refusal, monkeypatch):
    monkeypatch.setattr("paddock.cli.commands.score.title_named", lambda name: replace(TITLE, score=None))
    assert "Outback Crossing has no notation" in refusal("score", "outback", "game.txt")
