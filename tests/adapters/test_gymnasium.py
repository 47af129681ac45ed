import copy
import pickle
import random
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import paddock
from paddock.adapters.gymnasium import env
from tests.adapters.settings import every, usual


class First:
    """Notes the seats that it plays."""

    seats = set()  # noqa: RUF012

    def choose(self, state, seat):
        self.seats.add(seat)
        return state.legal(seat)[0]


def play(made, steps=10**6):
    luck, given = random.Random(0), []
    while len(given) < steps and not (given and given[-1][2]):
        given.append(made.step(luck.choice(np.flatnonzero(made.action_masks()))))
    return given


@every
@pytest.mark.filterwarnings("error::UserWarning")
def test_gymnasiums_own_check_passes(game, options):
    check_env(env(game, opponents="random", seat="random", **options))


@usual
@pytest.mark.parametrize("reward", ["win", "score"])
def test_an_episode_pays_the_share_of_the_win_or_the_score(game, options, reward):
    made = env(game, opponents="random", seat="random", reward=reward, **options)
    seat = made.reset(seed=3)[1]["seat"]
    given = play(made)
    state = made.game_state
    share = 1 / len(state.winners()) if seat in state.winners() else 0
    assert state.is_over
    assert sum(row[1] for row in given) == (share if reward == "win" else state.scores()[seat])
    assert (given[-1][4]["score"], given[-1][4]["win_share"]) == (state.scores()[seat], share)
    assert all(row[0] in made.observation_space for row in given)
    assert not made.action_masks().any()


def test_a_seed_deals_the_game_of_that_seed_and_both_masks_are_its_actions():
    made, state = env("outback"), paddock.load("outback").new(4)
    _, info = made.reset(seed=np.int64(4))
    assert made.game_state.to_json() == state.to_json()
    assert np.flatnonzero(made.action_masks()).tolist() == sorted(state.legal(0))
    assert made.action_masks().dtype == bool
    assert made.action_space.sample(info["action_mask"]) in state.legal(0)


@pytest.mark.parametrize(("reward", "worst"), [("win", 0), ("score", -1000)])
@pytest.mark.parametrize("action", ["pass", -1, 10**6])
def test_an_illegal_action_ends_the_episode_with_the_worst_return(reward, worst, action):
    made = env("outback", opponents="random", reward=reward)
    made.reset(seed=1)
    so_far = sum(row[1] for row in play(made, steps=20))
    assert so_far > 0 or reward == "win"
    _, last, terminated, truncated, info = made.step(
        made.action_names.index(action) if action == "pass" else action
    )
    assert (so_far + last, terminated, truncated, info["win_share"]) == (worst, True, False, 0)
    assert str(action) in info["illegal_action"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        made.step(0)


def test_what_is_no_number_is_a_mistake_and_not_a_move():
    made = env("outback")
    made.reset()
    with pytest.raises(TypeError):
        made.step(1.5)
    assert made.action_masks().any()


def test_each_opponent_takes_its_seat():
    made = env("outback", players=4, seat=1, opponents=["random", "random", f"{__name__}:First"])
    First.seats.clear()
    assert made.reset(seed=1)[1]["seat"] == 1
    play(made, steps=8)
    assert First.seats == {3}


def test_a_random_seat_is_any_but_dinos():
    made = env("dinogenics", players=3, dino=1, seat="random", opponents="random")
    assert {made.reset(seed=seed)[1]["seat"] for seed in range(12)} == {0, 1}


def test_where_all_act_at_once_the_agent_goes_first():
    made = env("dinoworld", players=3, seat=2, opponents="random")
    made.reset(seed=1)
    assert made.game_state.to_json() == paddock.load("dinoworld", players=3).new(1).to_json()


@pytest.mark.lengthy
@pytest.mark.parametrize("opponents", ["random", "easy", f"{__name__}:First"])
def test_seeds_and_copies_repeat_the_bots_too(opponents):
    def rest(made):
        return [play(made), made.reset(), play(made, steps=5)]

    made, again = (env("outback", opponents=opponents, seat="random", reward="score") for _ in range(2))
    for one in (made, again):
        one.reset(seed=6)
        play(one, steps=5)
    twins = [again, copy.deepcopy(made), pickle.loads(pickle.dumps(made))]
    expected = rest(made)
    assert all(data_equivalence(rest(twin), expected, exact=True) for twin in twins)


@pytest.mark.parametrize(
    "vector",
    [
        pytest.param(gymnasium.vector.SyncVectorEnv, marks=pytest.mark.lengthy),
        pytest.param(partial(gymnasium.vector.AsyncVectorEnv, context="spawn"), marks=pytest.mark.process),
    ],
)
def test_a_vector_of_them_plays_one_episode_after_another(vector):
    many, ended = vector([partial(env, "outback", opponents="random")] * 2), 0
    _, info = many.reset(seed=1)
    for _ in range(130):
        assert np.array_equal(many.call("action_masks"), info["action_mask"])
        _, _, terminated, _, info = many.step(many.action_space.sample(tuple(info["action_mask"])))
        assert "illegal_action" not in info
        ended += terminated.sum()
    many.close()
    assert ended >= 4


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "norml"}, "Did you mean 'normal'"),
        ({"opponents": None}, "no bot called None"),
        ({"opponents": ["easy", "easy"]}, "names 2 bots, but the game has 1 seat for them"),
        ({"seat": 2}, "seat must be 0, 1 or 'random', not 2"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(paddock.BadInput, match=cause):
        env("outback", **options)
