"""`paddock score` on files as people and their spreadsheets save them."""

import csv
import io
import json
from pathlib import Path

import pytest

from paddock import BadInput
from paddock.boxes.loading import find_box
from paddock.support.files import as_text
from paddock.titles.registry import title_named

FULL = ["WW*EE", "K*DPT", "PDTKD", "EP*DK", "TKPWD"]
GAPS = [".....", "K*.KK", "..TK.", ".....", ".KPW."]
LARGE = ["KWEPD.", "MM*MK.", "TEEKW.", "PD*TW.", "WPEDT.", "KPEWD."]
PLAYERS = [["Zoë, Jr.:", "row 2 left", "column b top"], ["Ben:", "row 5 right", "diagonal e1"], ["Eve:"]]
FIVE = [["Ann:", "row 2 left"], ["Ben:", "column f top"], ["Cat:"], ["Dan:"], ["Eve:"]]
PARK = """\
. . . . . .  .    .  .  . . .
. . . . . .  .    .  .  . . .
. . . . . .  .    .  .  . . .
. . . . . .  .    .  .  . . .
. . . . . ~  ~    .  .  . . .
. . . . ~ ~  ~    ~  .  . . .
. . . . . ~  ~    .  .  . . .
. . . . . .  .    .  .  . . .
. . . . . .  .    .  .  . . .
. . . . . G1 G1   .  .  . . .
. . . . . ns P1   P1 P1 . . .
. . . . . nes  .  .  .  . . ."""


def outback(grid, players):
    return "outback", [], [list(row) for row in grid], players


def dinoworld(park):
    return "dinoworld", [["map:", "A"], ["breakouts:", "0"]], [row.split() for row in park.split("\n")], []


POSITIONS = {
    "a full board": outback(FULL, PLAYERS),
    "a board with gaps": outback(GAPS, PLAYERS),
    "a large board with a blank edge": outback(LARGE, FIVE),
    "a park": dinoworld(PARK),
}


def scored(game, text):
    title = title_named(game)
    return title.score(find_box(title, "house-1"), text)


def joined(rows):
    """Each line in one cell."""
    return [[f"{name} {', '.join(rest)}".strip()] for name, *rest in rows]


def typed(above, grid, below):
    return "\n".join(" ".join(row) for row in [*joined(above), *grid, *joined(below)])


def blanked(grid):
    return [["" if square == "." else square for square in row] for row in grid]


def saved(rows, **dialect):
    """As a spreadsheet saves it: a rectangle, without the blank columns and rows at its end."""
    width = max(at + 1 for row in rows for at, cell in enumerate(row) if cell)
    height = max(at + 1 for at, row in enumerate(rows) if any(row))
    file = io.StringIO()
    csv.writer(file, lineterminator="\n", **dialect).writerows(
        (row + [""] * width)[:width] for row in rows[:height]
    )
    return file.getvalue()


def labelled(grid):
    letters = list("abcdefghijkl"[: len(grid)])
    return [["", *letters], *([str(number), *row] for number, row in enumerate(grid, 1))]


def without_colons(rows):
    return [[name.rstrip(":") if rest else name, *rest] for name, *rest in rows]


LAYOUTS = {
    "a line a cell": lambda above, grid, below: [*joined(above), *grid, *joined(below)],
    "blank cells": lambda above, grid, below: [*joined(above), *blanked(grid), *joined(below)],
    "a claim a cell": lambda above, grid, below: [*above, *blanked(grid), *below],
    "no colons": lambda above, grid, below: [*without_colons(above), *grid, *without_colons(below)],
    "a margin": lambda above, grid, below: [["", *row] for row in (*above, *blanked(grid), *below)],
    "a title in the margin": lambda above, grid, below: [
        ["Week 2"],
        *(["", *row] for row in (*above, *blanked(grid), *below)),
    ],
    "indented names": lambda above, grid, below: [*above, *blanked(grid), *(["", *row] for row in below)],
    "a claim a line": lambda above, grid, below: [
        *above,
        *grid,
        *([name, "\n".join(rest)] for name, *rest in below),
    ],
    "spacers": lambda above, grid, below: [[], *above, [], *grid, [], *below],
    "a title": lambda above, grid, below: [["Week 2, at Zoë's"], *above, *blanked(grid), *below],
    "comments": lambda above, grid, below: [
        ["# One, two"],
        *above,
        *([*r, "# a"] for r in blanked(grid)),
        *below,
    ],
    "coordinates": lambda above, grid, below: [*above, *labelled(blanked(grid)), *below],
    "headings": lambda above, grid, below: [
        *above,
        ["Grid"],
        *grid,
        ["Player", "Claim 1", "Claim 2"],
        *below,
    ],
}
DIALECTS = [{}, {"delimiter": ";"}, {"delimiter": "\t"}, {"quoting": csv.QUOTE_ALL}]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("position", POSITIONS)
def test_a_spreadsheet_scores_as_the_typed_position_does(position, layout):
    game, *parts = POSITIONS[position]
    right = scored(game, typed(*parts))
    assert sum(right.scores.values()) > 0
    for dialect in DIALECTS:
        assert scored(game, saved(LAYOUTS[layout](*parts), **dialect)) == right


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize(
    "title",
    ["Friday's game", "Friday's game:", "Date: 3 May, 19:30", "Week 2\n======\n", "Map of our wins", "sep=;"],
)
def test_a_title_changes_nothing(position, title):
    game, *parts = POSITIONS[position]
    assert scored(game, f"{title}\n{typed(*parts)}") == scored(game, typed(*parts))


@pytest.mark.parametrize("heading", ["Claims:", "PLAYERS", "Final scores:", "Players and their claims:"])
def test_a_heading_is_no_player(heading):
    text = "\n".join([*FULL, heading, "Ann: row 1 left", "Player:"])
    assert scored("outback", text).scores == {"Ann": 11, "Player": 0}


def test_a_name_keeps_quotes_that_are_not_a_spreadsheets():
    text = "\n".join([*FULL, '"Ace" Ann: row 1 left', 'Ben "B":'])
    assert scored("outback", text).scores == {'"Ace" Ann': 11, 'Ben "B"': 0}


def test_the_lake_shows_which_blank_rows_are_the_parks():
    game, above, grid, _ = dinoworld(PARK.replace("nes", "."))
    assert scored(game, saved([*above, [], [], *blanked(grid)])) == scored(game, typed(above, grid, []))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join([*FULL, "Friday's claims:", "Ann:", "Ben:"]), "line 6: .* may be a heading"),
        ("\n".join(["Cat: row 3 left", *FULL, "Ann:", "Ben:"]), "line 1: the grid comes first"),
        ("\n".join(["Cat:", *FULL, "Ann:", "Ben:"]), "line 1: the grid comes first"),
        ("\n".join(["WX*EE", *FULL[1:], "Ann:", "Ben:"]), "line 1: unknown letter 'X'"),
        ("\n".join(["W,W,*,E", *FULL[1:], "Ann:", "Ben:"]), "line 1: this row has 4 cells"),
        (saved([*blanked(GAPS), [], *PLAYERS]), "line 1: there are 6 rows from here"),
        (saved([*map(list, FULL), [], *FIVE]), "line 11: a 5x5 grid is for"),
        (saved([*map(list, FULL), *PLAYERS, ["Well played"]]), "line 9: .* has no colon"),
    ],
)
def test_what_could_be_read_two_ways_is_refused_with_its_line(text, cause):
    with pytest.raises(BadInput, match=cause):
        scored("outback", text)


def test_the_command_reads_a_spreadsheet_saved_on_windows(paddock):
    _, *parts = POSITIONS["a full board"]
    text = saved(LAYOUTS["a line a cell"](*parts), delimiter=";")
    Path("game.csv").write_text(text, encoding="cp1252", newline="\r\n")
    report = json.loads(paddock("score", "outback", "game.csv", "--json").out)
    assert report["scores"] == scored("outback", typed(*parts)).scores
    assert "Zoë, Jr." in report["scores"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_names_are_read_as_typed_in_each_documented_encoding(encoding):
    names = ["Zoë", "ÀÉÎÕÜ", "Þórður", "“José” €5"]
    if encoding != "cp1252":
        names += ["Иван", "李", "محمد", "Łukasz", "🦖"]
    for name in names:
        for text in ("\n".join([*FULL, f"{name}:", "Ben:"]), f"# {name}\n{PARK}"):
            assert as_text(text.encode(encoding), "a file") == text
