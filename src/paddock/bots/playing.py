"""Has bots play a game to its end."""

from collections.abc import Callable
from hashlib import sha256
from typing import Final

from paddock.bots import Bot
from paddock.engine.errors import BrokenState
from paddock.engine.state import State

MOST_DECISIONS: Final = 50_000

# Is shown each move: the position before it, the seat, the action, and the position after it.
Watcher = Callable[[State, int, int, State], None]


def seed_for(seed: int, number: int, use: str) -> int:
    """The seed for one use in one numbered game of a run."""
    return int.from_bytes(sha256(f"{seed} {number} {use}".encode()).digest()[:8])


def play_out(state: State, players: dict[int, Bot], watcher: Watcher | None = None) -> int:
    """Has the bots play the game to its end, and returns the number of decisions."""
    for decisions in range(MOST_DECISIONS):
        if state.is_over:
            return decisions
        seat = state.to_act()[0]
        action = players[seat].choose(state, seat)
        before = state if watcher is None else state.clone()
        state.apply(seat, action)
        if watcher is not None:
            watcher(before, seat, action, state)
    raise BrokenState(f"the game has not ended after {MOST_DECISIONS} decisions")
