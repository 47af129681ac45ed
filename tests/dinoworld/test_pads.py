"""The dice and the score pad, for people who play on paper."""

import re
from collections import Counter

import pytest

import paddock
from tests.helpers.pads import html_of, pad_after

GAME = paddock.load("dinoworld")


def test_a_round_has_a_die_for_each_level_and_then_two_for_security():
    rounds = pad_after(GAME, "roll 1", "level 3", "roll 2", "roll 3", name="dice").rounds
    assert [(len(each.dice), len(each.security)) for each in rounds] == [(1, 2), (3, 0)]


def test_the_rulebooks_4_and_3_may_be_taken_apart_or_as_7():
    pads = (pad_after(GAME, "level 2", f"roll {luck}", name="dice") for luck in range(200))
    html = html_of(next(pad for pad in pads if pad.rounds[0].dice == (4, 3)))
    assert sorted(re.findall(r"<b>(.*?)</b>", html)) == ["3 and 4", "7"]


def test_the_dice_are_fair_and_apart_from_each_other():
    rounds = pad_after(GAME, *(f"roll {luck}" for luck in range(3600)), name="dice").rounds
    pairs = Counter(each.security for each in rounds)
    # Chi-squared with 35 degrees of freedom is above 67 once in a thousand.
    assert len(pairs) == 36
    assert sum((count - 50) ** 2 / 50 for count in pairs.values()) < 67


@pytest.mark.parametrize(
    ("entries", "winners"),
    [
        (["other 0 to 12", "breakouts 0 by 1", "other 1 to 10", "unconnected 0 to 5"], [1]),
        (["item 0 protoceratops by 1", "other 1 to 4", "unconnected 1 to 2"], [1]),
        (["item 0 gift-shop by 1", "other 1 to 3"], [0]),
        (["item 0 gift-shop by 1", "other 1 to 3", "unlisted 1 to 2"], [1]),
        (["other 0 to 3", "other 1 to 3"], [0, 1]),
    ],
)
def test_a_tie_goes_to_breakouts_then_dinosaurs_then_attractions(entries, winners):
    pad = pad_after(GAME, *entries)
    assert len(set(pad.scores())) == 1
    assert pad.winners() == winners


def test_it_asks_only_for_the_fame_of_what_was_counted_and_never_for_a_map():
    needs = pad_after(GAME, "item 1 hotel by 1", "look score").page().needs
    assert [need.path for need in needs] == [("buildings", "hotel", "fame")]


def test_the_worked_full_park_scores_the_same_from_its_counts():
    pens = {"protoceratops": 3, "compsognathus": 2, "stegosaurus": 1, "velociraptor": 2, "tyrannosaurus": 2}
    counts = [f"item 0 {kind} to {n}" for kind, n in (pens | {"gift-shop": 1, "hotel": 3}).items()]
    assert pad_after(paddock.load("dinoworld", box="house-1"), *counts, "breakouts 0 to 1").scores()[0] == 159
