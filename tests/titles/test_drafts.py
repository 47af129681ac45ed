import pytest

from paddock import IllegalAction
from paddock.engine.undo import DraftedGame
from tests.toys.scenes import PLANS, act, opening, sit


def first_turn(*luck, **options):
    return DraftedGame(act(opening(then=luck, **options), *PLANS))


def names(moves):
    return [move["action"] for move in moves]


def test_a_draft_is_seen_by_its_seat_alone_and_undo_takes_it_back():
    before = first_turn()
    after, final = before.play(0, ["sell fig"])
    assert final == []
    assert [after.draft(seat).state.view(seat)["coins"] for seat in (0, 1, None)] == [[1, 0], [0, 0], [0, 0]]
    assert after.undo(0).draft(0).state.to_json() == before.state.to_json()


def test_a_turn_waits_for_confirm_and_then_becomes_final_as_a_whole():
    paused = sit(first_turn(), "0: sell fig, rest")
    assert (paused.question(0).actions, paused.question(1)) == (["confirm"], None)
    after, final = paused.play(0, [" Confirm "])
    assert names(final) == ["sell fig", "rest"]
    assert (after.question(0), after.question(1).step) == (None, "deed")


@pytest.mark.parametrize("action", ["rest", "", None, 7])
def test_nothing_but_confirm_is_taken_at_the_end_of_a_turn(action):
    with pytest.raises(IllegalAction, match="Confirm your turn, or undo it"):
        sit(first_turn(), "0: rest, rest").play(0, [action])


def test_confirm_is_refused_in_the_middle_of_a_turn_and_from_another_seat():
    with pytest.raises(IllegalAction):
        sit(first_turn(), "0: rest, confirm")
    with pytest.raises(IllegalAction):
        sit(first_turn(), "0: rest, rest", "1: confirm")


def test_with_confirm_off_a_turn_can_be_undone_until_its_last_step():
    midway = sit(first_turn(), "0: sell fig", confirms=False)
    assert midway.undo(0).strokes == {}
    after, final = midway.play(0, ["rest"], confirms=False)
    assert (names(final), after.state.to_act()) == (["sell fig", "rest"], [1])


@pytest.mark.parametrize("action", ["draw red", "peek", "spy", "demand"])
def test_chance_a_reveal_or_a_question_for_another_seat_makes_the_draft_final(action):
    after, final = sit(first_turn("urn", "urn"), "0: rest").play(0, [action])
    assert names(final) == ["rest", action]
    with pytest.raises(IllegalAction, match="nothing to undo"):
        after.undo(0)


def test_showing_my_cards_or_drawing_one_that_i_know_can_be_undone():
    assert sit(first_turn(), "0: show").strokes == {0: (("show",),)}
    assert sit(first_turn("urn", "urn"), "0: peek, draw red").strokes == {0: (("draw red",),)}


def test_drawing_a_card_that_only_a_rival_knew_is_final_though_it_uses_no_chance():
    _, final = sit(first_turn("urn", "urn"), "0: peek, rest, confirm").play(1, ["draw red"])
    assert [(move["action"], move["outcomes"]) for move in final] == [("draw red", [])]


def test_what_follows_a_confirm_is_recorded_with_the_turns_last_step():
    _, final = sit(first_turn("4"), "0: rest, rest, confirm", "1: rest, rest").play(1, ["confirm"])
    assert [move["outcomes"] for move in final] == [[], ["4"]]
    assert [event["kind"] for event in final[-1]["events"]] == ["roll"]


def test_a_list_of_actions_is_taken_whole_or_not_at_all():
    before = first_turn()
    saved = before.state.to_json()
    with pytest.raises(IllegalAction, match="You have none"):
        before.play(0, ["sell fig", "sell urn"])
    with pytest.raises(IllegalAction, match="at least one action"):
        before.play(0, [])
    assert (before.strokes, before.state.to_json()) == ({}, saved)


def test_undo_takes_back_a_whole_list_and_no_more():
    assert first_turn().play(0, ["show", "rest"])[0].undo(0).strokes == {}
    assert sit(first_turn(), "0: show, rest").undo(0).strokes == {0: (("show",),)}


def test_a_list_may_end_with_confirm():
    assert names(first_turn().play(0, ["show", "rest", "confirm"])[1]) == ["show", "rest"]


@pytest.mark.parametrize("card", ["urn", "rug"])
def test_a_list_cannot_go_on_past_a_draw_and_its_refusal_tells_nothing_of_the_card(card):
    with pytest.raises(IllegalAction, match=r"^'draw red' can't be undone, so it must end its list"):
        first_turn(card).play(0, ["draw red", "sell urn"])


def test_a_move_leaves_the_sitting_that_it_came_from_as_it_was():
    before = sit(first_turn("urn"), "0: show")
    saved = before.state.to_json(), before.draft(0).state.to_json()
    before.play(0, ["draw red"])
    before.play(0, ["rest"])
    before.undo(0)
    assert (before.state.to_json(), before.draft(0).state.to_json()) == saved


def test_a_sitting_is_rebuilt_from_its_saved_state_and_strokes():
    drafted = sit(DraftedGame(opening()), "0: mark 1, mark 3", "1: mark 5")
    again = DraftedGame(drafted.state.game.from_json(drafted.state.to_json()), drafted.strokes)
    assert [again.question(seat).actions for seat in (0, 1)] == [["confirm"], ["mark 1", "mark 3"]]


def test_my_undo_leaves_my_neighbours_draft_alone():
    after = sit(DraftedGame(opening()), "0: mark 1", "1: mark 5", "0: mark 3").undo(0).undo(0)
    assert [after.draft(seat).state.marks for seat in (0, 1)] == [[0, 0], [0, 0b100000]]


def test_my_draft_outlives_my_neighbours_confirm():
    after = sit(DraftedGame(opening()), "0: mark 1", "1: mark 3, mark 5, confirm")
    assert after.draft(0).state.marks == [0b10, 0b101000]
    assert after.undo(0).draft(0).state.marks == [0, 0b101000]


def test_the_step_that_ends_a_simultaneous_phase_is_final_since_it_shows_the_rivals_plans():
    waiting = sit(DraftedGame(opening(pauses="never")), "1: mark 3, mark 5", "0: mark 1")
    after, final = waiting.play(0, ["mark 3"])
    assert (names(final), after.strokes) == (["mark 1", "mark 3"], {})


def test_a_seat_with_nothing_to_decide_in_a_phase_is_not_left_waiting_to_confirm():
    drafted = sit(first_turn("3", pauses="plans"), "0: rest, rest", "1: rest, rest")
    assert (drafted.state.to_act(), drafted.question(0).step) == ([0], "deed")
