import re
from pathlib import Path

import pytest

from paddock.boxes.loading import find_box, read_box
from paddock.titles.registry import title_named, titles

OWN = r"""
[box]
game = "outback"
name = "Zoë's \"copy\" \u001b\u007f\u00a0\\"
extends = "house-1"
remove = ["actions.new-trail"]

[species.kangaroo]
points = [0, 2, 6, 12, 20, 30]
"""


def contents(box):
    return box.name, box.sources, box.values, box.digest


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_an_exported_box_loads_back_equal(paddock, title):
    assert paddock("box", "export", title.name, "out.toml").status == 0
    assert contents(read_box(Path("out.toml"), title_named)) == contents(find_box(title))


def test_a_box_that_extends_another_is_exported_whole(paddock):
    Path("own.toml").write_text(OWN, encoding="utf-8")
    paddock("box", "export", "outback", "out.toml", "--box", "own.toml")
    assert contents(read_box(Path("out.toml"), title_named)) == contents(
        read_box(Path("own.toml"), title_named)
    )
    assert "extends" not in Path("out.toml").read_text(encoding="utf-8")


def test_export_replaces_a_file_only_with_force(paddock, refusal):
    Path("out.toml").write_text("precious")
    assert "out.toml: already exists" in refusal("box", "export", "outback", "out.toml")
    assert "no box or file" in refusal("box", "export", "outback", "out.toml", "--force", "--box", "nope")
    assert Path("out.toml").read_text() == "precious"
    paddock("box", "export", "outback", "out.toml", "--force")
    assert read_box(Path("out.toml"), title_named).name == "house-1"


@pytest.mark.parametrize(("path", "cause"), [(".", "is a folder"), ("no/out.toml", "can't be written")])
def test_export_to_an_impossible_place_is_refused(refusal, path, cause):
    assert f"{path}: {cause}" in refusal("box", "export", "outback", path)


def test_check_plays_every_setting_and_counts_origins(paddock):
    Path("own.toml").write_text(OWN, encoding="utf-8")
    status, out, _ = paddock("box", "check", "own.toml")
    assert status == 0
    assert "(5 games)" in out
    counts = dict(re.findall(r"^(\w+) +(\d+)$", out, re.MULTILINE))
    assert counts == {"rulebook": "16", "published": "20", "house": "42", "owner": "1"}


def test_a_box_copied_from_a_web_page_may_have_no_break_spaces(paddock):
    Path("own.toml").write_text(OWN.replace(" ", "\N{NO-BREAK SPACE}"), encoding="utf-8")
    assert paddock("box", "check", "own.toml").status == 0


def test_check_names_the_file_the_line_and_the_key(refusal):
    Path("own.toml").write_text(OWN.replace("points", "pionts"), encoding="utf-8")
    assert "own.toml, line 9: species.kangaroo.pionts: unknown key" in refusal("box", "check", "own.toml")


def test_check_names_the_setting_at_which_a_game_breaks(refusal, monkeypatch):
    def play(state, luck):
        if state.game.players == 5:
            state.tokens[0] += 1

    monkeypatch.setattr("paddock.lab.run.box_smoke_test._play", play)
    Path("own.toml").write_text(OWN, encoding="utf-8")
    assert "own.toml: The box can't be played with players=5: a token" in refusal("box", "check", "own.toml")
