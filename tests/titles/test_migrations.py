"""A title's migrations, on Outback with two made-up versions of its rules."""

import json
from dataclasses import replace

import pytest

import paddock
from paddock.engine.chance import seeded
from paddock.engine.migrations import migrate_steps, migrations_since
from paddock.kit import Migration
from paddock.titles.records.record import replay
from tests.titles.test_records import recorded

TODAY = paddock.load("outback")


def renamed(old, new):
    def snapshot(saved):
        return saved | {new: saved[old]}

    def step(move):
        return move | {"action": new if move["action"] == old else move["action"]}

    return {"snapshot": snapshot, "step": step}


def third_version(**more):
    migrations = {
        1: Migration(**renamed("first", "second"), rulings=("of the first",)),
        2: Migration(**renamed("second", "position"), rulings=("of the second",), **more),
    }
    return replace(TODAY.title, rules=3, migrations=migrations).open(TODAY.box, {})


def saved_under(rules, key="position"):
    saved = json.loads(TODAY.new(1).to_json())
    position = saved.pop("position")
    return json.dumps(saved | {"rules": rules, key: position})


@pytest.mark.parametrize(("rules", "key"), [(1, "first"), (2, "second"), (3, "position")])
def test_a_saved_state_goes_through_each_later_migration_once(rules, key):
    game = third_version()
    state = game.from_json(saved_under(rules, key))
    again = game.from_json(state.to_json())
    assert state.view(0) == again.view(0) == TODAY.new(1).view(0)
    assert json.loads(again.to_json())["rules"] == 3


@pytest.mark.parametrize(
    ("rules", "key", "kept"),
    [(1, "first", [True, True]), (2, "second", [False, True]), (3, "position", [False, False])],
)
def test_a_game_keeps_the_rulings_under_which_it_began(rules, key, kept):
    game = third_version()
    state = game.from_json(saved_under(rules, key))
    for heir in (state, state.clone(), state.sample(0, 1), game.from_json(state.to_json())):
        assert [heir.keeps("of the first"), heir.keeps("of the second")] == kept


def test_steps_go_through_the_migrations_since_the_game_began():
    game, moves = third_version(), [{"action": "first"}, {"action": "position"}]
    assert migrate_steps(game.from_json(saved_under(1, "first")), moves) == ({"action": "position"},) * 2
    assert migrate_steps(game.new(1), moves) == tuple(moves)


def test_a_version_that_needs_no_migration_has_none():
    game = replace(TODAY.title, rules=2, migrations={}).open(TODAY.box, {})
    assert migrations_since(game.title, 1) == []
    assert game.from_json(saved_under(1)).view(0) == TODAY.new(1).view(0)


@pytest.mark.parametrize(("rules", "cause"), [(4, "a newer Paddock"), ("two", "'two'"), (-1, "version -1")])
def test_a_state_of_unknown_rules_is_refused(rules, cause):
    with pytest.raises(ValueError, match=cause):
        third_version().from_json(saved_under(rules))


def test_a_replay_compares_the_log_unless_a_later_version_tells_it_otherwise():
    steps = [step | {"events": []} for step in recorded(TODAY, seeded(1))["steps"]]
    *_, last = replay(third_version(changes_log=True), steps, began=2)
    assert last.is_over
    assert last.keeps("of the second")
    for game, began in [(third_version(), 2), (third_version(changes_log=True), 3)]:
        with pytest.raises(ValueError, match="another result than was recorded"):
            list(replay(game, steps, began))
