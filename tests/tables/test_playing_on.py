"""A table that plays on from a replay has secrets of its own, which that replay can't give away."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

from paddock.bots.hints import outlook
from paddock.boxes.loading import find_box
from paddock.engine.chance import Scripted, Stream, seeded
from paddock.engine.playing_on import play_on
from paddock.tables.history.replay import History, table_from
from paddock.tables.model.seats import Seat
from paddock.titles.registry import titles
from tests.toys.bazaar import title as toy_title
from tests.web.positions import course, record_of

every_title = pytest.mark.parametrize("game", [title.name for title in titles()])
FRIENDS = [Seat("Ann", holder="Ann"), Seat(), Seat("Bot", bot="random")]
AGAINST_BOTS = [Seat("Ann", holder="Ann"), Seat("Bot", bot="random"), Seat("Bot 2", bot="random")]


@cache
def history(game):
    return History.of(course(game)[-1])


def without_luck(state):
    return json.loads(state.to_json()) | {"chance": None}


def steps_with_secrets(game):
    """A few at which the friend's seat knows something that the first seat doesn't."""
    found = [
        step
        for step, state in history(game).states.items()
        if not state.is_over and any(state.sample(0, seed).view(1) != state.view(1) for seed in (1, 2))
    ]
    assert found
    return found[:: len(found) // 8 + 1]


@every_title
def test_a_friends_secrets_owe_nothing_to_those_in_the_old_replay(game):
    past = history(game)
    for step in steps_with_secrets(game):
        old = past.states[step]
        new = [past.continued(step, FRIENDS, "Ann", seeded(seed)).drafted.state for seed in range(6)]
        assert all(state.view() == old.view() for state in new)
        assert any(state.view(1) != old.view(1) for state in new)
        # Two deals that nobody else can tell apart lead to the same new game.
        ours, theirs = (play_on(twin, [0, 1], seeded(1))[0] for twin in (old.sample(2, 1), old.sample(2, 2)))
        assert without_luck(ours) == without_luck(theirs)


@every_title
def test_someone_alone_with_bots_keeps_their_own_hand_but_cannot_read_the_bots(game):
    past = history(game)
    for step in steps_with_secrets(game):
        old = past.states[step]
        new = [past.continued(step, AGAINST_BOTS, "Ann", seeded(seed)).drafted.state for seed in range(6)]
        assert all((state.view(0), state.legal(0)) == (old.view(0), old.legal(0)) for state in new)
        assert any(state.view(1) != old.view(1) for state in new)


@every_title
def test_a_game_that_was_played_on_twice_replays_from_its_first_move(game):
    step = steps_with_secrets(game)[2]
    once = history(game).continued(step, FRIENDS, "Ann", seeded(1))
    twice = History.of(once).continued(step + 1, AGAINST_BOTS, "Ann", seeded(2))
    past = History.of(table_from(json.dumps(record_of(twice)), "record", None))
    assert (past.divergence, len(past.states)) == ("", step + 3)
    assert without_luck(past.states[step + 1]) == without_luck(once.drafted.state)


@pytest.mark.parametrize(
    "change", [{"action": "play on 0 9"}, {"action": "play on x"}, {"outcomes": []}, {"outcomes": ["?"] * 9}]
)
def test_an_edited_deal_makes_the_replay_diverge_there(change):
    table = history("outback").continued(3, FRIENDS, "Ann", seeded(1))
    edited = replace(table, moves=(*table.moves[:-1], table.moves[-1] | change))
    assert "diverges at step 4" in History.of(edited).divergence


def move_at_random(state, luck):
    for seat in state.to_act()[:1]:
        state.apply(seat, luck.choice(state.legal(seat)))


@pytest.mark.lengthy
@pytest.mark.parametrize("title", [*titles(), toy_title()], ids=lambda title: title.name)
def test_every_step_can_be_played_on_with_all_its_pieces_and_a_way_forward(title):
    box = find_box(title)
    for seed, options in enumerate(it for it in title.every_setting(box) if it["players"] <= 2):
        state, luck = title.open(box, options).new(seed), random.Random(seed)
        while not state.is_over:
            dealt, _ = play_on(state, range(state.game.sitters), seeded(luck.getrandbits(32)))
            for _ in range(3):
                move_at_random(dealt, luck)
            dealt.audit()
            move_at_random(state, luck)


@every_title
def test_a_replayed_position_can_be_rolled_on_and_its_outlook_owes_nothing_to_its_luck(game):
    die = Stream("die", ["1", "2"])
    for state in history(game).states.values():
        assert state.clone().chance.pick(die, range(2)) in range(2)
        dry = state.clone()
        dry.chance = Scripted(())
        assert outlook(dry) == outlook(state)
