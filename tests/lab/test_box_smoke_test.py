from itertools import count
from types import SimpleNamespace

import pytest

import paddock
from paddock import BadInput
from paddock.engine.steps import Decision, Step
from paddock.lab.run.box_smoke_test import try_box, try_game
from paddock.support.progress import reporting_to


class Again(Step):
    def run(self, state, seat, args):
        state.push(self, seat)


class Asks(Decision):
    def __init__(self, actions):
        super().__init__("asks")
        self.actions = actions

    def prompt(self, state, seat, args):
        return "Once more?"

    def legal(self, state, seat, args):
        return self.actions

    def apply(self, state, seat, args, action):
        state.push(self, seat)


def tried(step):
    """Tries a game whose last step is this one."""
    game = paddock.load("outback", players=2)
    state = game.new(0)
    state.frames().insert(0, (step, 0, ()))
    try_game(SimpleNamespace(new=lambda seed: state, options=game.options))


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (Again("again"), "effects set each other off for ever, at the step 'again'"),
        (Asks([0]), "has not ended after 500 decisions. The last question was: Once more?"),
        (Asks([]), "leaves a player with no answer. The last question was: Once more?"),
    ],
)
def test_a_game_that_cannot_end_is_refused_with_its_setting_and_cause(monkeypatch, step, cause):
    monkeypatch.setattr("paddock.lab.run.box_smoke_test.MOST_DECISIONS", 500)
    with pytest.raises(BadInput, match=f"can't be played with players=2: .*{cause}"):
        tried(step)


def test_a_game_that_takes_too_much_work_is_refused(monkeypatch):
    monkeypatch.setattr("paddock.lab.run.box_smoke_test.thread_time", count().__next__)
    with pytest.raises(BadInput, match="has not ended after 10 seconds of work"):
        try_game(paddock.load("outback"))


def test_a_boxs_trial_games_tell_their_progress_and_have_one_limit_together(monkeypatch):
    game, heard = paddock.load("outback"), []
    # Each game takes 25 seconds by this clock.
    monkeypatch.setattr("paddock.lab.run.box_smoke_test.thread_time", lambda: 25 * len(heard))
    with reporting_to(heard.append), pytest.raises(paddock.BadInput, match="at only 3 of its 5 settings"):
        try_box(game.title, game.box)
    assert heard == [(n / 5, f"Playing trial game {n + 1} of 5…") for n in range(3)]
