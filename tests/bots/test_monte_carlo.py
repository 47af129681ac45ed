"""The bots of a game that has no judge."""

from dataclasses import replace

import pytest

import paddock
from paddock.bots.playing import play_out
from paddock.boxes.loading import find_box
from paddock.lab.stats.estimates import wilson
from paddock.titles import monte_carlo
from paddock.titles.trainable import trainable_of
from paddock.titles.weights_file import WeightsFile
from tests.helpers.own_games import EXAMPLE
from tests.helpers.pig import BANK, ROLL, UNJUDGED, Sty


def two_player(title):
    return title.open(find_box(title), {"players": 2})


def with_pot(pot):
    state = two_player(UNJUDGED).new(1)
    state.pot = pot
    return state


def test_easy_beats_random_where_the_points_at_once_mislead():
    game, wins = two_player(UNJUDGED), 0
    for number in range(100):
        seed, seat = divmod(number, 2)
        state = game.new(seed)
        play_out(state, {seat: paddock.bot("easy", seed), 1 - seat: paddock.bot("random", seed)})
        wins += state.winners() == [seat]
    assert wins > 60


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize(("pot", "action"), [(2, ROLL), (70, BANK)])
def test_it_pushes_its_luck_only_while_that_pays(level, pot, action):
    assert paddock.bot(level, 1).choose(with_pot(pot), 0) == action


def test_its_ratings_follow_from_the_sample_and_leave_it_alone():
    state = with_pot(20)
    rate, sample = state.game.judge.rate, state.sample(0, 1)
    assert (
        rate(sample, 0, [BANK, ROLL]) == rate(sample, 0, [BANK, ROLL]) != rate(state.sample(0, 2), 0, [0, 1])
    )


def test_its_work_is_bounded_in_a_game_that_hardly_ends(monkeypatch):
    state, moves, apply = with_pot(20), [], Sty.apply
    state.turns = -(10**9)
    monkeypatch.setattr(Sty, "apply", lambda *move: moves.append(1) or apply(*move))
    state.game.judge.rate(state.sample(0, 1), 0, [BANK, ROLL])
    assert monte_carlo.WORK / 2 < len(moves) < 1.2 * monte_carlo.WORK


def test_trained_corrections_add_to_its_ratings():
    state = with_pot(20)
    weights = WeightsFile("pig", {"two": {"normal": {"points at once": 0.5}}})
    judge = trainable_of(UNJUDGED).judge_with(state.game, weights)
    bank, roll = state.game.judge.rate(state.sample(0, 1), 0, [BANK, ROLL])
    assert judge.rate(state.sample(0, 1), 0, [BANK, ROLL]) == [bank + 10, roll]
    assert judge.terms(state.sample(0, 1), 0, [BANK, ROLL])[0]["points at once"] == 10


class Judged(paddock.Bot):
    def __init__(self, judge):
        super().__init__(1)
        self._judge = judge

    def _choose(self, state, seat, actions):
        ratings = self._judge.rate(state.sample(seat, self._random.getrandbits(64)), seat, actions)
        return actions[ratings.index(max(ratings))]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "rival", "games", "target"),
    [("pig", "random", 40, 0.8), ("rockpools", "random", 20, 0.8), ("rockpools", "its judge", 60, 0.55)],
)
def test_normal_wins(monkeypatch, name, rival, games, target):
    monkeypatch.syspath_prepend(EXAMPLE / "src")
    from rockpools import TITLE

    game, wins = two_player(UNJUDGED if name == "pig" else replace(TITLE, judge=UNJUDGED.judge)), 0.0
    for number in range(games):
        seed, seat = divmod(number, 2)
        other = paddock.bot(rival, seed) if rival == "random" else Judged(TITLE.judge(game))
        state = game.new(seed)
        play_out(state, {seat: paddock.bot("normal", seed), 1 - seat: other})
        wins += (seat in state.winners()) / len(state.winners())
    low, high = wilson(wins / games, games)
    print(f"{name} against {rival}: {wins / games:.0%} ({low:.0%} to {high:.0%}) of {games}")
    assert wins / games >= target
