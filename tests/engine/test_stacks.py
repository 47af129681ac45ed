"""The decision stack: simultaneous phases, nested questions and skipped ones."""

import json

import pytest

from paddock import IllegalAction
from paddock.engine.events import seen_by
from tests.toys.bazaar import BazaarState, bazaar
from tests.toys.bazaar_rules import PLAN
from tests.toys.scenes import PLANS, act, opening


def test_all_seats_act_at_once_and_the_game_goes_on_when_the_last_is_done():
    state = opening(players=3)
    assert state.to_act() == [0, 1, 2]
    assert act(state, "1: mark 1, mark 3").to_act() == [0, 2]
    assert state.legal(1) == []
    assert act(state, "2: mark 1", "0: mark 1, mark 3", "2: mark 5").to_act() == [0]


def test_a_seat_that_is_done_cannot_act_for_one_that_is_not():
    state = act(opening(), "0: mark 1, mark 3")
    (action, *_) = state.legal(1)
    with pytest.raises(IllegalAction, match="Seat 0 has no decision now"):
        state.apply(0, action)


@pytest.mark.parametrize("seat", [-1, 2, None, "0"])
def test_a_seat_that_does_not_exist_has_no_stack(seat):
    state = opening()
    assert state.legal(seat) == []
    with pytest.raises(IllegalAction, match="has no decision now"):
        state.apply(seat, state.legal(1)[0])


def test_a_sample_rewinds_rivals_to_the_roll_but_not_its_own_seat():
    state = act(opening(), "0: mark 1", "1: mark 3, mark 5")
    sample = state.sample(0, seed=1)
    assert (sample.to_act(), sample.marks) == ([0, 1], [0b10, 0])
    assert sample.to_json() == act(opening(), "0: mark 1").sample(0, seed=1).to_json()


def test_a_game_whose_last_phase_is_simultaneous_is_not_over_until_that_is():
    class OnePhase(BazaarState):
        def _set_up(self):
            self.die = 1
            self.all_at_once(PLAN)

    state = act(bazaar(OnePhase).new(1), "0: mark 1, mark 3")
    assert (state.is_over, state.winners()) == (False, [])
    assert act(state, "1: mark 1, mark 3").is_over


def test_an_effect_asks_another_seat_and_then_goes_on_with_the_turn():
    state = act(opening(players=3), *PLANS, "2: mark 1, mark 3", "0: demand, ask 2")
    assert (state.to_act(), state.legal(0)) == ([2], [])
    assert [step for step, *_ in json.loads(state.to_json())["stack"][-3:]] == ["deed", "bury", "give"]
    assert act(state, "2: give rug", "0: give fig").frame(0)[0].name == "deed"


def test_a_skippable_question_with_one_option_is_answered_unasked():
    assert act(opening(), *PLANS, "0: demand").to_act() == [1]


def test_any_other_question_with_one_option_is_still_asked():
    assert len(act(opening(), *PLANS, "0: demand").legal(1)) == 1


def test_a_phase_in_which_nobody_has_a_choice_passes_by_itself():
    state = act(opening(then=["3"]), *PLANS, "0: rest, rest", "1: rest, rest")
    assert (state.round, state.marks, state.frame(0)[0].name) == (2, [0b101010] * 2, "deed")


def test_an_event_reaches_its_audience_and_the_others_get_its_cover():
    state = opening(then=["urn"])
    events = state.events = []
    act(state, *PLANS, "0: draw red")
    mark, draw = events[0], events[-1]
    assert [seen_by(mark, seat) for seat in (1, None)] == [None, None]
    assert seen_by(draw, 0) == {"kind": "draw", "seat": 0, "good": "urn"}
    assert seen_by(draw, 1) == seen_by(draw, None) == {"kind": "draw", "seat": 0}
