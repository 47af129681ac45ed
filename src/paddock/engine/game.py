"""A game with its players, options and box settled: it makes states."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self, SupportsIndex

from mypy_extensions import mypyc_attr

from paddock.engine.chance import Chance, System, seeded
from paddock.engine.errors import BrokenState
from paddock.engine.migrations import migrate_snapshot
from paddock.engine.state import STATE_FORMAT, State
from paddock.engine.steps import ASKS, ASKS_IF_CHOICE, Step
from paddock.engine.zones import Layout, Zones
from paddock.support.errors import BadInput
from paddock.support.words import quote

if TYPE_CHECKING:
    from paddock.boxes.loading import Box
    from paddock.titles.judge import Judge
    from paddock.titles.title import Title


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A game's fixed setting, which makes its states. Only `players`, `new` and `from_json` are public."""

    def __init__(self, title: Title, box: Box, options: dict[str, Any]) -> None:
        self.title = title
        self.box = box
        self.options = options
        self.players: int = options["players"]
        # The names of the last seats, which an automa plays. Those before them need a person or a bot.
        self.automata: list[str] = title.automa.names(options) if title.automa else []
        self.sitters: int = self.players - len(self.automata)
        # The default moves on when a box is retuned, and what was saved with it must still load.
        self.has_default_box = False
        self.rules = title.rules
        # Each ruling that has been dropped, and the last version of the rules that had it.
        self.former_rulings = {
            ruling: version for version, migration in title.migrations.items() for ruling in migration.rulings
        }
        # The game's subclass of State.
        self.state_class: type[State] | None = None
        self.layout = Layout()
        self.actions: list[str] = []
        self.steps: dict[str, Step[Any]] = {}
        self._numbers: dict[str, int] = {}
        self._judge: Judge | None = None

    def new(self, seed: SupportsIndex | None = None) -> State:
        """A new game. Without a seed its chance is the operating system's."""
        state = self.blank(System() if seed is None else seeded(self.as_seed(seed)))
        state.begin()
        return state

    def from_json(self, text: Any) -> State:
        """The state that `State.to_json` saved from this game, with these options and this box."""
        try:
            saved = json.loads(text)
            if saved["format"] != STATE_FORMAT:
                raise BadInput(f"its format is {quote(saved['format'])}, which a newer Paddock may read")
            if earlier := self._with_earlier_default(saved["box"]):
                return earlier.from_json(text)
            for key, ours in self.identity().items():
                if key != "rules" and saved[key] != ours:
                    raise BadInput(f"it was saved with {key} {quote(saved[key])}, not {quote(ours)}")
            state = self.blank(System())
            state.restore(migrate_snapshot(self.title, saved))
            state.audit()
            self._try_out(state)
        except (BadInput, BrokenState, json.JSONDecodeError) as error:
            raise BadInput(f"This saved state can't be loaded: {error}.") from None
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError, OverflowError) as error:
            raise BadInput(f"This is not a saved state, or it is damaged: {quote(error)}.") from error
        return state

    def _with_earlier_default(self, digest: object) -> Game | None:
        if not self.has_default_box or digest == self.box.digest:
            return None
        box = self.title.shipped_box(digest)
        return None if box is None else self.title.open(box, dict(self.options))

    def _try_out(self, state: State) -> None:
        """Look at a loaded state as a table would, so that damage shows now and not in mid-game."""
        state.view()
        for seat in state.to_act():
            step, _, args = state.frames(seat)[-1]
            is_asked = seat in range(self.sitters) and step.mode in (ASKS, ASKS_IF_CHOICE)
            if not is_asked or not state.legal(seat):
                raise BadInput(f"seat {seat} is to act, but has no decision")
            step.prompt(state, seat, args)

    def __copy__(self) -> Self:
        """The game itself, since it never changes."""
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{self.title.label} {self.options}, box {self.box.name!r}>"

    # What a game supplies

    @staticmethod
    def of(
        state_class: type[State], actions: Sequence[str], steps: Sequence[Step[Any]]
    ) -> Callable[[Title, Box, dict[str, Any]], Game]:
        """A title's `game`, for rules with fixed actions and no hidden cards, which need no subclass."""

        def make(title: Title, box: Box, options: dict[str, Any]) -> Game:
            game = Game(title, box, options)
            game.state_class = state_class
            game.add_actions(actions)
            game.add_steps(steps)
            return game

        return make

    def _state(self, chance: Chance, zones: Zones) -> State:
        if self.state_class is None:
            raise NotImplementedError(f"{type(self).__name__}.__init__ must set self.state_class.")
        return self.state_class(self, chance, zones)

    def by_hand(self) -> list[str]:
        """The titles of the components in play with an effect that is applied by hand, which bots skip."""
        return []

    # For a game's constructor

    def add_actions(self, names: Sequence[str]) -> int:
        """Reserve an action for each name, and return the first."""
        first = len(self.actions)
        self.actions += names
        self._numbers.update((name.lower(), action) for action, name in enumerate(names, first))
        return first

    def add_steps(self, steps: Iterable[Step[Any]]) -> None:
        self.steps.update((step.name, step) for step in steps)

    # For the rest of the engine

    def blank(self, chance: Chance) -> State:
        """A state that has not been set up."""
        return self._state(chance, Zones.empty(self.layout))

    def identity(self) -> dict[str, Any]:
        title = self.title
        return {"game": title.name, "rules": title.rules, "options": self.options, "box": self.box.digest}

    def action_named(self, text: object) -> int | None:
        return self._numbers.get(" ".join(text.lower().split())) if isinstance(text, str) else None

    @property
    def judge(self) -> Judge:
        if self._judge is None:
            self._judge = self.title.judge(self)
        return self._judge

    @judge.setter
    def judge(self, judge: Judge) -> None:
        self._judge = judge

    @staticmethod
    def as_seed(seed: Any) -> int:
        try:
            return int(operator.index(seed))
        except TypeError:
            raise BadInput(f"A seed is a whole number, not {quote(seed)}.") from None
