"""Private, but for `Bot` and `bot`: players that the machine plays. It knows no game."""

import random
from typing import Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from paddock.engine.errors import BadInput, IllegalAction
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.words import quote, suggest


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._random = random.Random(None if seed is None else f"bot {Game.as_seed(seed)}")

    def choose(self, state: State, seat: Any) -> int:
        """One of `state.legal(seat)`, chosen on what that seat may know."""
        actions = state.legal(seat)
        if not actions:
            raise IllegalAction(f"Seat {quote(seat)} has no decision now.")
        return actions[0] if len(actions) == 1 else self._choose(state, int(seat), actions)

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        raise NotImplementedError


class _Random(Bot):
    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        return self._random.choice(actions)


class _Normal(Bot):
    """Takes the action that the game's judge rates highest."""

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        sample = state.sample(seat, self._random.getrandbits(64))
        ratings = state.game.judge.rate(sample, seat, actions)
        best = max(ratings) - 1e-9
        return self._random.choice([a for a, rating in zip(actions, ratings, strict=True) if rating >= best])


LEVELS: Final[dict[str, type[Bot]]] = {"random": _Random, "normal": _Normal}


def level_named(name: object) -> str:
    level = str(name).strip().lower()
    if level not in LEVELS:
        raise BadInput(f"There is no bot called {quote(name)}. {suggest(level, LEVELS)}")
    return level


def bot(name: object, seed: SupportsIndex | None = None) -> Bot:
    """A bot by level. With a seed it chooses the same way every time."""
    return LEVELS[level_named(name)](seed)
