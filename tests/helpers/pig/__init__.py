"""Pig, a push-your-luck game of a few turns each: roll and add to the pot, or bank it. A 1 loses the pot."""

from dataclasses import replace
from pathlib import Path

import pytest

from paddock.kit import Board, Decision, Game, Judge, Part, State, Stream, Title
from paddock.kit.extras import Example, Trainable, WeightTable, weigh
from paddock.titles import registry
from tests.helpers.own_games import announce

BANK, ROLL = range(2)
DIE = Stream("die", "123456")


class Length(Part):
    turns: int


class PigBox(Part):
    pig: Length


class Pig(Game):
    def __init__(self, title, box, options):
        super().__init__(title, box, options)
        self.add_actions(["bank", "roll"])
        self.add_steps([PUSH])

    def _state(self, chance, zones):
        return Sty(self, chance, zones)


class Sty(State):
    def __init__(self, game, chance, zones):
        super().__init__(game, chance, zones)
        self.banks, self.pot, self.turns = [0] * game.players, 0, 0

    def _set_up(self):
        self.then(PUSH.frame(0))

    def scores(self):
        return self.banks.copy()

    def _copy(self, chance, zones):
        twin = Sty(self.game, chance, zones)
        twin.banks, twin.pot, twin.turns = self.banks.copy(), self.pot, self.turns
        return twin


class Push(Decision):
    def prompt(self, state, seat, args):
        return "Roll, or bank the pot."

    def legal(self, state, seat, args):
        return [BANK, ROLL] if state.pot else [ROLL]

    def apply(self, state, seat, args, action):
        if action == BANK:
            state.banks[seat] += state.pot
        elif face := state.chance.pick(DIE, range(6)):
            state.pot += face + 1
            state.then(PUSH.frame(seat))
            return
        state.pot, state.turns = 0, state.turns + 1
        if state.turns < state.game.box.parts.pig.turns * state.game.players:
            state.then(PUSH.frame((seat + 1) % state.game.players))


PUSH = Push("push")


class PigJudge(Judge):
    """Rolls until the pot is as large as its `nerve`. The best is 20."""

    def __init__(self, game, tables):
        self._weights = tables["normal"]

    def rate(self, sample, seat, actions):
        return [weigh({"nerve": 1} if a == ROLL else {"pot": sample.pot}, self._weights) for a in actions]

    def prospects(self, state, seat):
        return {"turns": state.game.box.parts.pig.turns - state.turns // state.game.players}


def line_through_three_and_five(game, tables, seed):
    return [Example({"slope": x, "height": 1}, 3 * x + 5) for x in range(seed % 7, 12)]


def nearer_to_ten(game, one, other, seed):
    return abs(other["drill"]["aim"] - 10) - abs(one["drill"]["aim"] - 10)


UNJUDGED = Title(
    name="pig",
    label="Pig",
    blurb="",
    credit="",
    rules=1,
    folder=Path(__file__).parent,
    schema=PigBox,
    players=lambda box: [2, 1, 3, 4],
    game=Pig,
    board=Board,
)
TABLES = {
    "normal": WeightTable({"pot": 1.0, "nerve": 6.0}, steps={"pot": 0}, positive=["nerve"]),
    "line": WeightTable({"slope": 0.0, "height": 0.0}, "strong", examples=line_through_three_and_five),
    "drill": WeightTable({"aim": 0.0}, "strong", steps={"aim": 2.0}, practice=nearer_to_ten),
}
TITLE = replace(UNJUDGED, judge=Trainable(PigJudge, TABLES))


@pytest.fixture(scope="module")
def pig(tmp_path_factory):
    """Installs the game for one module's tests, and for the workers that they start."""
    site = tmp_path_factory.mktemp("pig")
    announce(site, "pig", f"{__name__}:TITLE")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        registry._entry_points.cache_clear()
        yield TITLE
    registry._entry_points.cache_clear()
