"""Final scoring on the pad."""

import pytest

import paddock
from tests.helpers.pads import pad_after

GAME = paddock.load("dinogenics")
PARK = {"seasons": 90, "facilities": 7, "effects": 5, "species": 4, "credits": 8, "cards": 5, "scandals": 1}


def park(seat, **more):
    return [f"count {seat} {source} to {count}" for source, count in (PARK | more).items()]


def house_values(pad):
    return [need.path for need in pad.page().needs if GAME.box.origin(*need.path) == "house"]


def test_a_tie_goes_to_the_higher_reputation_and_no_house_value_is_used():
    pad = pad_after(GAME, *park(0), *park(1), "look score")
    assert (pad.scores(), pad.winners(), house_values(pad)) == ([112, 112], [0, 1], [])
    pad.take("count 1 reputation by 1")
    assert pad.winners() == [1]


@pytest.mark.parametrize(("level", "score"), [(1, 84), (2, 88), (3, 112), (4, 114), (5, 124)])
def test_dino_scores_by_its_level(level, score):
    dino = park(1, supplies=7, dinosaurs=5)
    pad = pad_after(GAME, "players 1", "dinos 1", f"level {level}", *dino, "look score")
    assert pad.scores() == [0, score]
    assert house_values(pad) == ([("dino", "scoring", "supplies_per")] if level > 3 else [])


def test_dino_keeps_its_counts_when_a_person_is_added():
    assert pad_after(GAME, "players 1", "dinos 1", *park(1), "players 2").scores() == [0, 0, 112]


@pytest.mark.parametrize(
    ("score", "answers", "band"),
    [
        (119, "yes yes", "failure"),
        (120, "yes yes", "pass"),
        (199, "yes yes", "pass"),
        (200, "yes yes", "top"),
        (200, "yes no", "failure"),
        (200, "yes", None),
    ],
)
def test_scenario_18_needs_its_objective_and_then_goes_by_the_score(score, answers, band):
    goals = [f"goal {place} {answer}" for place, answer in enumerate(answers.split())]
    pad = pad_after(GAME, "players 1", f"count 0 seasons to {score}", *goals, "look score")
    assert (pad.band(), house_values(pad)) == (band, [])
