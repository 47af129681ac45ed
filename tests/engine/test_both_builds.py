"""What compiling could change. The full tier runs these on both builds."""

import copy
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import paddock
from paddock.bots import LEVELS, frugal
from paddock.engine.build import is_compiled
from tests.helpers.games import GAMES
from tests.helpers.seeded_games import every_game

ROOT = Path(__file__).parents[2]


@pytest.mark.process
@pytest.mark.skipif(not is_compiled(), reason="compares the compiled build with the pure one")
def test_seeded_games_go_the_same_on_both_builds(tmp_path):
    extensions = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(paddock.__file__).parent, tmp_path / "paddock", ignore=extensions)
    command, pure = (
        [sys.executable, "-m", "tests.helpers.seeded_games"],
        {**os.environ, "PYTHONPATH": str(tmp_path)},
    )
    done = subprocess.run(command, cwd=ROOT, env=pure, capture_output=True, text=True, check=True)
    build, *expected = done.stdout.splitlines()
    assert build == "pure Python"
    for ours, theirs in zip(every_game(LEVELS), expected, strict=True):
        assert ours == theirs


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_state_plays_on_alike_and_apart(name, duplicate):
    state = duplicate(paddock.load(name)).new(1)
    before, twin = state.to_json(), duplicate(state)
    twin.apply(0, twin.legal(0)[0])
    assert state.to_json() == before != twin.to_json()
    state.apply(0, state.legal(0)[0])
    assert state.to_json() == twin.to_json()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda bot: pickle.loads(pickle.dumps(bot))])
def test_a_copy_of_a_bot_chooses_as_the_bot_does(level, duplicate):
    state, bot = paddock.load("outback").new(1), frugal(level, 1)
    bot.choose(state, 0)
    twin = duplicate(bot)
    assert [twin.choose(state, 0) for _ in range(3)] == [bot.choose(state, 0) for _ in range(3)]


@pytest.mark.parametrize("name", GAMES)
def test_numpys_ints_serve_wherever_ints_do(name):
    numpy = pytest.importorskip("numpy")

    def story(whole):
        state, bot = paddock.load(name, players=whole(2)).new(whole(1)), paddock.bot("normal", whole(2))
        for _ in range(10):
            seat = whole(state.to_act()[0])
            action = whole(bot.choose(state, seat))
            yield state.legal(seat), state.parse(seat, state.name(seat, action)), state.view(seat)
            yield state.sample(seat, whole(3)).to_json()
            state.apply(seat, action)
        yield state.to_json()

    assert list(story(numpy.int64)) == list(story(int))


def test_a_bot_of_ones_own_can_extend_bot():
    class Last(paddock.Bot):
        def choose(self, state, seat):
            return state.legal(seat)[-1]

    state = paddock.load("outback").new(1)
    assert state.name(0, Last(1).choose(state, 0)) == "draw"


def test_a_bots_bad_arguments_get_clear_errors():
    with pytest.raises(paddock.BadInput, match="no bot called None"):
        paddock.bot(None)
    with pytest.raises(paddock.BadInput, match="A seed is a whole number"):
        paddock.bot("random", "1")
    with pytest.raises(paddock.IllegalAction, match="has no decision now"):
        paddock.bot("random").choose(paddock.load("outback").new(1), "0")
