"""Rules W41 to W43: typed sheets. The refusals of W44 are tested through the command."""

import re

import pytest

import paddock
from paddock.games.dinoworld.notation import score
from tests.dinoworld.table import SHEETS

BOX = paddock.load("dinoworld", "house-1").box
FULL = (SHEETS / "full-park.txt").read_text(encoding="utf-8")
CLOSED = (SHEETS / "closed-park.txt").read_text(encoding="utf-8")


def by_label(text, key):
    return {item["label"]: item[key] for item in score(BOX, text).details["items"]}


def scoring(text):
    return {label: points for label, points in by_label(text, "points").items() if points}


def test_worked_sheet_1_scores_159():
    tally, how = score(BOX, FULL), by_label(FULL, "how")
    totals = [tally.details[key] for key in ("dinosaurs", "attractions", "breakouts", "penalty", "band")]
    assert (tally.scores, totals) == ({"sheet": 159}, [110, 51, 1, 2, "National Treasure"])
    assert " ".join(scoring(FULL)) == "P1 P2 P3 C1 C2 S2 R1 R2 T1 T2 G2 H1 H2 H3"
    assert (how["S1"], how["G1"]) == ("escaped", "connected, but damaged: 1 cross")
    assert how["R3"] == how["S3"] == "not connected to the entrance"


def test_worked_sheet_2_scores_9():
    tally, how = score(BOX, CLOSED), by_label(CLOSED, "how")
    assert (tally.scores, tally.details["penalty"]) == ({"sheet": 9}, 15)
    assert scoring(CLOSED) == {"P1": 4, "P3": 4, "S1": 10, "G1": 3, "G3": 3}
    assert " ".join(label for label in how if how[label] == "escaped") == "C1 C2 C3 C4"
    assert " ".join(label for label in how if "not connected" in how[label]) == "P2 C5 C6 S2 S3 R1 G2 G5"


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: "# Friday: our best\n\n" + text.replace("\n", "  # map: B\n \n"),
        lambda text: text.replace("\n", " \n\t "),
        str.upper,
        str.lower,
        lambda text: re.sub(" +", "\t", text),
        lambda text: re.sub(" +", ",", text),
        lambda text: re.sub(r"(\S+) *", r'"\1";', text),
        lambda text: text.replace("map: A\nbreakouts: 1", "Breakouts:1\nMap : Map A"),
        lambda text: text.replace("x", "\N{MULTIPLICATION SIGN}"),
    ],
    ids=["comments", "spaces", "upper", "lower", "tabs", "commas", "spreadsheet", "header", "times signs"],
)
def test_w41_a_sheet_reads_the_same_however_it_is_typed(retyped):
    assert score(BOX, retyped(FULL)) == score(BOX, FULL)


def test_w42_a_paths_exits_come_in_any_order():
    assert score(BOX, re.sub(r"\b[nesw]{2,4}\b", lambda path: path[0][::-1], FULL)) == score(BOX, FULL)


def test_w42_a_path_may_have_one_exit_though_no_die_gives_it():
    tally = score(BOX, FULL.replace("new  nesw nw   nw", "new  n    nw   nw"))
    assert tally.scores == {"sheet": -2}
    assert "Nothing is linked to the entrance: f12 needs a path with the exit s." in tally.notes


def test_w43_copy_numbers_may_have_gaps():
    assert scoring(FULL.replace("P3", "P99"))["P99"] == 4


def test_w43_a_pen_has_escaped_at_its_limit_whether_or_not_the_rest_is_crossed():
    text = FULL.replace("S1x  S1x\n", "S1x  S1\n")
    assert (by_label(text, "crosses")["S1"], score(BOX, text).scores) == (3, {"sheet": 159})


def test_w44_whether_dice_could_have_produced_the_sheet_is_not_checked():
    text = re.sub(r"\b[nesw]{2,4}\b", ".", FULL)
    assert score(BOX, text).scores == {"sheet": -2}
