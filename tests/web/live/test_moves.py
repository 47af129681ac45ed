"""Each move is applied once or not at all, in every game."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from paddock.engine.undo import DraftedGame
from tests.helpers.games import every_game, every_game_with_drafts
from tests.helpers.postgres import on_both
from tests.web.positions import before_a_draft, middle, moved, opening, steps

pytestmark = [pytest.mark.process, on_both]


def at_once(*jobs):
    gate = threading.Barrier(len(jobs))

    def run(job):
        gate.wait()
        return job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def as_json(view):
    return json.loads(json.dumps(view))


@every_game
def test_undo_stops_at_each_kind_of_step_that_uses_chance(house, game):
    chancy = {
        before.question(seat).step: (before, seat, action)
        for before, seat, action, after in steps(game, [1])
        if any(move["outcomes"] for move in after.moves[len(before.moves) :])
    }
    assert chancy
    for table, seat, action in chancy.values():
        me = house.seat(table)[seat]
        after = me.play(action)
        assert me.undo().status_code == 422
        page = me.open()
        assert not page.status["turn"] or page.status["turn"]["undos"] == 0
        for kind in ("undo", "restart"):
            assert page.refusal(kind, decision=(after["decision"] or {"id": ""})["id"])
        assert me.look() == after


@every_game_with_drafts
def test_no_draft_ever_holds_an_outcome(game):
    drafts = [after.drafted.draft(seat).moves for _, seat, _, after in steps(game, [1, 2])]
    assert any(drafts)
    assert not [move for draft in drafts for move in draft if move["outcomes"]]


@every_game
def test_a_refused_list_of_actions_tries_out_no_draw(house, game):
    table, seat, action = next(
        (before, seat, action)
        for before, seat, action, after in steps(game)
        if any(move["outcomes"] for move in after.moves[len(before.moves) :])
    )
    me = house.seat(table)[seat]
    before = me.look()
    assert "must end its list" in me.send([action, action]).json()["detail"]
    assert me.look() == before


@every_game
def test_all_seats_move_at_once_and_each_move_counts_once(house, game):
    table = opening(game)
    people = house.seat(table)
    for _ in range(12):
        sent = {
            seat: (table.question(seat).actions[-1], people[seat].look()["decision"]["id"])
            for seat in table.to_act()
        }
        # Each is sent twice, as by a double click.
        answers = at_once(*(lambda s=seat, m=move: people[s].send(*m) for seat, move in [*sent.items()] * 2))
        for number, (seat, (action, _)) in enumerate(sent.items()):
            assert sorted(answer.status_code for answer in answers[number :: len(sent)]) == [200, 409]
            table = moved(table, seat, action)
    assert [me.look()["view"] for me in people] == [as_json(table.view(seat)) for seat in range(3)]
    assert len(house.store().load(people[0].id).moves) == len(table.moves)


@every_game_with_drafts
def test_of_two_answers_from_two_pages_one_is_taken_and_the_other_told(house, game):
    table, seat, action = before_a_draft(game)
    me = house.seat(table)[seat]
    pages = [me.open(), me.open()]
    decision = pages[0].decision
    for page in pages:
        page.send("move", decision=decision, actions=[action])
        page.send("ping")
    for page in pages:
        while page.read()["type"] != "pong":
            pass
    assert sum("no longer open" in text for page in pages for text in page.received) == 1
    assert [page.settle().status["turn"]["undos"] for page in pages] == [1, 1]


@every_game_with_drafts
def test_an_old_screen_cannot_answer_a_later_question_even_the_same_one(house, game):
    table, seat, action = before_a_draft(game)
    people = house.seat(table)
    me, page = people[seat], people[seat].open()
    first = page.decision
    second = page.move(action).decision
    page.do("undo", decision=second)
    now = me.look()
    assert action in now["decision"]["actions"]
    for stale in (first, second, "", "0"):
        assert "no longer open" in page.refusal("move", decision=stale, actions=[action])
        assert "no longer open" in page.refusal("undo", decision=stale)
    assert me.send(action, first).status_code == 409
    assert people[seat - 1].send(action, now["decision"]["id"]).status_code == 409
    assert me.look() == now


@every_game_with_drafts
def test_my_draft_and_its_undo_reach_no_neighbour(house, game):
    table, seat, action = before_a_draft(game)
    people = house.seat(table)
    me, neighbour = people[seat], people[seat - 1]
    if decision := neighbour.look()["decision"]:
        neighbour.play(decision["actions"][0])
    page, theirs, mine = neighbour.open(), neighbour.look(), me.look()
    page.received.clear()
    me.play(action)
    assert me.undo().json()["view"] == mine["view"]
    assert neighbour.look() == theirs
    assert page.settle().received == []


def test_my_undo_leaves_alone_a_turn_that_my_neighbour_finished_meanwhile(house):
    table, seat, action = before_a_draft("dinoworld")
    people = house.seat(table)
    me, neighbour = people[seat], people[seat - 1]
    mine, drafted = me.look(), me.play(action)
    while decision := neighbour.look()["decision"]:
        neighbour.play(decision["actions"][-1])
    theirs = neighbour.look()
    assert me.look() == drafted
    assert me.undo().json()["view"] == mine["view"]
    assert neighbour.look() == theirs


@every_game
def test_a_move_that_crashes_halfway_changes_nothing(house, game, monkeypatch):
    table = middle(game)
    seat = table.to_act()[0]
    people, play = house.seat(table), DraftedGame.play
    me, page, before = people[seat], people[seat].open(), [person.look() for person in people]
    action = before[seat]["decision"]["actions"][0]

    def crash(*args):
        play(*args)
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr(DraftedGame, "play", crash)
        assert "nothing was changed" in page.refusal("move", decision=page.decision, actions=[action])
        crashed = me.send(action)
    assert crashed.status_code == 500
    assert "went wrong on the server" in crashed.json()["detail"]
    assert [person.look() for person in people] == before
    assert house.store().load(me.id).drafted.state.to_json() == table.drafted.state.to_json()
    assert page.move(action).status["turn"] is None or page.decision != before[seat]["decision"]["id"]


@every_game_with_drafts
def test_a_list_with_one_illegal_action_is_refused_whole(house, game):
    table, seat, action = before_a_draft(game)
    me = house.seat(table)[seat]
    before = me.look()
    assert me.send([action, "nonsense"]).status_code == 422
    assert me.send([]).status_code == 422
    assert me.look() == before
