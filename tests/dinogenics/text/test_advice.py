"""Blunders whose cause is known, plans that hints keep to, and moves that no hint may offer."""

import pytest

from paddock.bots.hints import Teacher
from paddock.games.dinogenics.judge.weights import FEATURES
from paddock.games.dinogenics.text.differences import PHRASES
from paddock.titles.adviser import Course
from tests.dinogenics.table import Park, Table

IDLE = Park(workers=0)


def teacher(table):
    return Teacher(table.state, 0, ["Ann", "Bo"], 0.2)


def mistake(table, *actions):
    return teacher(table).mistake(teacher(table).played(actions), 2)


def test_every_feature_has_words():
    assert FEATURES.keys() - PHRASES.keys() == set()


def test_a_carnivore_left_unfed_is_the_cause():
    park = Park("a1:A+tyrannosaurus a2:A a3:A", reserve=4, visitors=2, workers=1)
    found = mistake(Table(park, IDLE), "worker ferry")
    assert (found.better.actions, found.causes[0]) == (["worker farm"], "hunger")
    assert found.loss.startswith("Leaves you short of goats for your Tyrannosaurus this season")


def test_a_dinosaur_left_loose_is_the_cause():
    table = Table(Park("c3:triceratops", credits=9, visitors=2, workers=1), IDLE)
    found = mistake(table, "rest")
    assert found.causes[0] == "unsettled"
    assert found.loss.startswith("Leaves your Triceratops unsettled and liable to rampage")


def test_a_set_left_in_the_hand_is_the_cause():
    park = Park("a1:A a2:A", "triceratops*4", credits=3, visitors=2, workers=1)
    found = mistake(Table(park, IDLE, season=7), "rest")
    assert found.loss.startswith("Creates no Triceratops this turn")
    assert found.gain.startswith("Creates a Triceratops")


@pytest.mark.parametrize(("place", "named"), [("farm", "goats"), ("iom", "Triceratops")])
def test_the_reason_for_outsourcing_is_that_of_its_plan(place, named):
    park = Park("a1:A a2:A", "triceratops*4", credits=5, workers=1)
    state = Table(park, Park(sent="farm farm iom iom", workers=0)).state
    plan = [state.game.actions.index(name) for name in ("worker outsource", f"visit {place}")]
    assert named in state.game.judge.adviser().reason(state.sample(0, 0), 0, Course(plan, 1))


def test_a_hint_about_fences_says_whom_they_are_for():
    table = Table(Park("c3:triceratops", reserve=8), IDLE)
    reasons = []
    while table.state.parks[0].habitats.faults:
        (hint,) = teacher(table).hints()
        reasons.append(hint.reason)
        table.play(*hint.move.actions)
    assert all("Triceratops" in reason for reason in reasons)
    assert len(reasons) > 1


def test_no_hint_offers_a_roll_that_the_seat_cannot_pay_for():
    table = Table(Park(workers=1, training="goat-handler"), IDLE, season=7, display="greeter")
    assert ["worker hq"] not in [hint.move.actions for hint in teacher(table).hints()]
