"""Keeps the steps of a game that is played without a table, for its record."""

from paddock.engine.chance import Recording
from paddock.engine.events import Event
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.engine.undo import SET_UP, Move


class Recorder:
    """Begins a blank state, and notes its luck and events. The game goes as it would have without."""

    def __init__(self, state: State) -> None:
        self.moves: list[Move] = []
        self._luck = state.chance = Recording(state.chance)
        self._events: list[Event] = []
        self._told = 0
        state.events = self._events
        state.begin()
        self._note(NOBODY, SET_UP)

    def watch(self, before: State, seat: int, action: int, after: State) -> None:
        """Notes an action that has just been taken."""
        self._note(seat, before.name(seat, action))

    def _note(self, seat: int, action: str) -> None:
        outcomes, self._luck.outcomes = self._luck.outcomes, []
        self.moves.append(
            Move(seat=seat, action=action, outcomes=outcomes, events=self._events[self._told :])
        )
        self._told = len(self._events)
