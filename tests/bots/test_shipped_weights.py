"""What holds of every game's judge and its weights file."""

import shlex

import pytest

import paddock
from paddock.bots.weights import read_weights
from paddock.titles.registry import title_named
from tests.helpers.games import GAMES

TRAINED = [game for game in GAMES if (title_named(game).folder / "judge" / "weights.toml").exists()]


@pytest.mark.parametrize("game", TRAINED)
def test_the_shipped_file_is_sound_and_says_how_it_was_made(game):
    weights = read_weights(title_named(game).folder / "judge" / "weights.toml")
    assert {tuple(shlex.split(run["command"])[:3]) for run in weights.runs} == {("paddock", "train", game)}


@pytest.mark.lengthy
@pytest.mark.parametrize("game", GAMES)
def test_a_rating_is_the_sum_of_its_terms(game):
    loaded = paddock.load(game, players=2)
    state, bot = loaded.new(1), paddock.bot("normal", 1)
    for number in range(60):
        if state.is_over:
            break
        seat = state.to_act()[0]
        if number % 3 == 0:
            actions = state.for_bots(seat)
            terms = loaded.judge.terms(state.sample(seat, 1), seat, actions)
            ratings = loaded.judge.rate(state.sample(seat, 1), seat, actions)
            assert [sum(parts.values()) for parts in terms] == pytest.approx(ratings)
        state.apply(seat, bot.choose(state, seat))
