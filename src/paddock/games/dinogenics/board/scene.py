"""A view, set up again as a position, so that the rules can say what things cost and what would follow."""

from collections.abc import Sequence
from typing import Any

from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.state import DinoGenicsState
from paddock.kit import Question, Step, View
from paddock.kit.extras import CONFIRM, DraftedGame, seeded


class Scene:
    """A view as a position. `shown` is the park mid-page: the viewer's, or that of whoever is to act."""

    def __init__(self, game: DinoGenics, view: View, seat: int | None, names: Sequence[str]) -> None:
        self.game, self.view, self.seat, self.names = game, view, seat, names
        state = game.blank(seeded(0))
        assert isinstance(state, DinoGenicsState)
        state.imitate(view, seat)
        # Any cards will do, as long as a draw that is tried here shows up as one.
        for deck, kinds in game.supplies().items():
            state.zones.fill(deck, kinds)
        self.state = state
        self.shown = seat if seat is not None else max(max(state.to_act(), default=0), 0)
        self.park = state.parks[self.shown]
        self.question: Question | None = None
        if seat is not None and not state.is_paused(seat):
            self.question = DraftedGame(state).question(seat)

    @property
    def step(self) -> Step[Any]:
        """The step that is asking."""
        step, _, _ = self.state.frames()[-1]
        return step

    def field(self, name: str) -> int:
        """A field of the frame that is asking."""
        step, _, args = self.state.frames()[-1]
        return step.field(args, name)

    @property
    def node(self) -> Node:
        """The operation that is asking."""
        return self.game.nodes[self.field("node")]

    def after(self, *actions: str) -> DinoGenicsState:
        state = self.state.clone()
        state.pausing = True
        for action in actions:
            state.apply(self.shown, state.parse(self.shown, action))
        return state

    def ends_turn(self, action: str) -> bool:
        drafted, final = DraftedGame(self.state).play(self.shown, [action])
        question = None if final else drafted.question(self.shown)
        return question is not None and question.step == CONFIRM


def plot(seat: int, space: str) -> str:
    return f"plot-{seat}-{space}"


def edge(seat: int, name: str) -> str:
    return f"edge-{seat}-{name}"


def option(action: str) -> str:
    """The target for an action that has no piece on the table to stand for it."""
    return "option-" + action.replace(" ", "-")
