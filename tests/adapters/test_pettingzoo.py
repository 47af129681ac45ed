import copy
import pickle
import random
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo import test as theirs
from pettingzoo.utils import TerminateIllegalWrapper

import paddock
from paddock.adapters.pettingzoo import env
from tests.adapters.settings import every, usual
from tests.dinogenics.edits import BY_HAND, edited


def started(game, seed=1, **options):
    made = env(game, **options)
    made.reset(seed=seed)
    return made


def play(made, seed=0, steps=2**63):
    """What `last` gave at each step of random play, after the agent's name."""
    luck, given = random.Random(seed), []
    for agent in made.agent_iter(steps):
        seen, _, terminated, truncated, _ = last = made.last()
        given.append((agent, *last))
        made.step(None if terminated or truncated else luck.choice(np.flatnonzero(seen["action_mask"])))
    return given


def paid(given):
    return [sum(row[2] for row in given if row[0] == agent) for agent in sorted({row[0] for row in given})]


@every
def test_pettingzoos_own_tests_pass(game, options):
    theirs.api_test(env(game, **options))
    theirs.seed_test(partial(env, game, reward="score", **options), num_cycles=50)


@usual
def test_every_render_mode_gives_the_board(game, options, capsys):
    theirs.render_test(partial(env, game, **options), {"html": lambda page: "data-region" in page})
    text = started(game, render_mode="ansi", **options).render()
    capsys.readouterr()
    started(game, render_mode="human", **options)
    assert capsys.readouterr().out == text + "\n"
    assert text.count("\n") > 5


@usual
def test_masks_and_rewards_are_those_of_the_same_game_played_directly(game, options):
    made, luck = started(game, np.int64(5), **options), random.Random(0)
    state = paddock.load(game, **options).new(5)
    while not state.is_over:
        seat = state.to_act()[0]
        assert made.agent_selection == f"player_{seat}"
        assert not any(made.rewards.values())
        for agent in made.agents:
            legal = sorted(state.legal(seat)) if agent == made.agent_selection else []
            assert np.flatnonzero(made.observe(agent)["action_mask"]).tolist() == legal
        action = luck.choice(state.legal(seat))
        assert made.action_names[action] == state.name(seat, action)
        state.apply(seat, action)
        made.step(np.int32(action))
    winners = state.winners()
    shares = [1 / len(winners) if seat in winners else 0 for seat in range(len(made.agents))]
    assert paid(play(made)) == shares


@usual
def test_rewards_by_score_add_up_to_the_final_scores(game, options):
    made = started(game, reward="score", **options)
    given = play(made)
    scores = made.game_state.scores()[: made.max_num_agents]
    assert paid(given) == scores
    assert [row[5]["score"] for row in sorted(given[-len(scores) :], key=lambda row: row[0])] == scores
    assert any(reward for _, _, reward, terminated, _, _ in given if not terminated)


def test_dino_is_no_agent():
    assert env("dinogenics", players=4, dino=2).possible_agents == ["player_0", "player_1"]


def test_a_failed_scenario_pays_nothing():
    made = started("dinogenics", scenario=18)
    assert paid(play(made)) == [0]
    assert made.game_state.is_over


def test_a_shared_win_is_split():
    made = started("outback")
    for _ in made.agent_iter():
        seen, reward, terminated, _, info = made.last()
        legal = np.flatnonzero(seen["action_mask"])
        unclaimed = [action for action in legal if not made.action_names[action].startswith("claim")]
        made.step(None if terminated else unclaimed[-1])
        assert (reward, info) == ((0.5, {"score": 0, "win_share": 0.5}) if terminated else (0, {}))


@pytest.mark.lengthy
@pytest.mark.parametrize("mode", ["ansi", "html"])
def test_a_later_seat_learns_nothing_of_an_earlier_seats_steps(mode):
    made, scored = started("dinoworld", players=2, reward="score", render_mode=mode), 0
    bots = [paddock.bot(level, 1) for level in ("easy", "random")]
    for _ in range(6):
        twins = [made, copy.deepcopy(made)]
        for twin, bot in zip(twins, bots, strict=True):
            while twin.agent_selection == "player_0":
                twin.step(bot.choose(twin.game_state, 0))
        scored += twins[0].game_state.scores() != twins[1].game_state.scores()
        assert twins[0].render() == twins[1].render()
        while made.agent_selection == "player_1":
            assert twins[0].rewards == twins[1].rewards
            assert data_equivalence(*(play(twin, steps=1) for twin in twins), exact=True)
    assert scored


def test_a_seed_fixes_the_episodes_that_follow():
    def episodes(seed):
        made = started("outback", seed)
        return [(play(made, steps=4), made.reset()) for _ in range(3)]

    first, second, third = episodes(7)
    assert data_equivalence([first, second, third], episodes(7))
    assert not data_equivalence(first, second)
    assert not data_equivalence(second, third)
    assert not data_equivalence(second, episodes(8)[1])


@usual
def test_a_copy_plays_on_as_the_original_does(game, options):
    made = pickle.loads(pickle.dumps(env(game, reward="score", **options)))
    made.reset(seed=2)
    play(made, steps=25)
    twins = [copy.deepcopy(made), pickle.loads(pickle.dumps(made))]
    rest = play(made)
    for twin in twins:
        assert data_equivalence(play(twin), rest, exact=True)
    assert copy.deepcopy(made).game_state.is_over


@pytest.mark.parametrize("action", [0, -1, 10**6, None, 1.5, "draw"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    made = started("outback")
    before = made.game_state.to_json()
    with pytest.raises(paddock.IllegalAction):
        made.step(action)
    assert made.game_state.to_json() == before


def test_their_wrapper_ends_the_game_on_an_illegal_action():
    made = TerminateIllegalWrapper(env("outback"), -1)
    for _ in range(2):
        made.reset(seed=1)
        made.step(0)
        assert paid(play(made)) == [-1, 0]


def test_nothing_works_before_a_reset():
    made = env("outback")
    with pytest.raises(AttributeError, match="before reset"):
        made.last()
    with pytest.raises(AssertionError, match="reset"):
        made.step(0)


@pytest.mark.lengthy
def test_agents_skip_effects_by_hand_and_a_pickle_needs_no_box_file(tmp_path):
    box = edited(tmp_path, *BY_HAND)
    made = started("dinogenics", box=box)
    names, saved = made.action_names, pickle.dumps(made)
    for file in tmp_path.glob("*.toml"):
        file.unlink()
    made = pickle.loads(saved)
    while not made.last()[0]["action_mask"][names.index("worker farm")]:
        play(made, steps=1)
    made.step(names.index("worker farm"))
    assert np.flatnonzero(made.last()[0]["action_mask"]).tolist() == [names.index("done")]
    with pytest.raises(paddock.IllegalAction, match="by hand"):
        made.step(names.index("hand gain credit 5"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"reward": "scores"}, "Did you mean 'score'"),
        ({"render_mode": "rgb_array"}, "Choose from: ansi, html, human"),
        ({"player": 3}, "Did you mean 'players'"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(paddock.BadInput, match=cause):
        env("outback", **options)


@pytest.mark.process
@pytest.mark.parametrize("library", ["pettingzoo", "gymnasium"])
def test_a_missing_extra_says_how_to_install_it(library):
    code = f"import sys; sys.modules[{library!r}] = None; import paddock.adapters.{library}"
    failure = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    error = failure.stderr.splitlines()[-1]
    assert error.startswith("ModuleNotFoundError")
    assert error.endswith('pip install ".[rl]"')
