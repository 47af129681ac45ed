"""`adapters.observe` gives a bot at a table what the environments gave it in training."""

import numpy as np
import pytest

import paddock
from paddock.adapters import gymnasium, observe, pettingzoo
from tests.helpers.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_it_equals_pettingzoos_observation_on_the_state_and_on_a_bots_sample(name):
    env, luck = pettingzoo.env(name, players=2), np.random.default_rng(1)
    env.reset(seed=1)
    for agent in env.agent_iter(40):
        seen, _, is_over, *_ = env.last()
        seat, state = env.possible_agents.index(agent), env.game_state
        for ours in (observe(state, seat), observe(state.sample(seat, 1), np.int64(seat))):
            assert ours.keys() == seen.keys()
            for key, array in seen.items():
                np.testing.assert_array_equal(ours[key], array, strict=True)
        env.step(None if is_over else luck.choice(np.flatnonzero(seen["action_mask"])))


@pytest.mark.parametrize("name", GAMES)
def test_it_equals_gymnasiums(name):
    env = gymnasium.env(name, players=2, seat=1, opponents="random")
    observation, info = env.reset(seed=1)
    ours = paddock.adapters.observe(env.game_state, 1)
    np.testing.assert_array_equal(ours["observation"], observation, strict=True)
    np.testing.assert_array_equal(ours["action_mask"], info["action_mask"], strict=True)


def test_a_waiting_seat_has_no_action_and_a_wrong_one_is_refused():
    state = paddock.load("outback").new(1)
    assert not observe(state, 1)["action_mask"].any()
    for seat in (None, 2, -1, "0"):
        with pytest.raises(paddock.BadInput, match="seats are 0 to 1"):
            observe(state, seat)
