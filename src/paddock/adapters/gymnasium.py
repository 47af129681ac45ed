"""One seat of any game as a Gymnasium environment. Public: `env`."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any, Final, Literal, SupportsIndex, TypeAlias

from paddock.bots import Bot, bot
from paddock.bots.custom import check_plays
from paddock.conformance.play import Chooser
from paddock.engine.errors import IllegalAction
from paddock.engine.game import Game
from paddock.support.errors import BadInput
from paddock.support.optional import importing
from paddock.support.words import counted, listed, quote
from paddock.titles.registry import load

with importing("rl", "The Gymnasium adapter"):
    import numpy as np
    from gymnasium import Env, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded
    from numpy.typing import NDArray

    from paddock.adapters.environment import SEEDS, Environment, Observation

__all__ = ["env"]

Opponent: TypeAlias = str | Chooser

# With rewards by score, an illegal action loses this many points more than were paid.
FORFEIT: Final = 1000.0


def env(
    game: str,
    *,
    opponents: Opponent | Iterable[Opponent] = "normal",
    seat: SupportsIndex | Literal["random"] = 0,
    reward: str = "win",
    render_mode: str | None = None,
    **options: Any,
) -> OneSeat:
    """One seat against bots, or alone. `options` are those of `paddock.load`.

    `opponents` is one bot for all the other seats, or one for each, by name or as objects. `reward` is "win",
    the share of the win at the end, or "score", the change in score.
    """
    loaded = load(game, **options)
    names = _opponents(loaded, opponents)
    made = OneSeat(loaded, names, _seats(loaded, seat), reward, render_mode)
    made.spec = EnvSpec(
        f"paddock/{loaded.title.name}-v{made.observation_version}",
        f"{__name__}:env",
        kwargs=dict(options, game=game, opponents=names, seat=seat, reward=reward, render_mode=render_mode),
    )
    return made


def _opponents(game: Game, given: Any) -> list[Opponent]:
    is_one = isinstance(given, str) or hasattr(given, "choose") or not isinstance(given, Iterable)
    names, rivals = [given] if is_one else list(given), game.sitters - 1
    for name in names:
        bot(name)
        if rivals and isinstance(name, str):
            check_plays(name, game)
    if not is_one and len(names) != rivals:
        wanted = counted(rivals, "seat") + " for them"
        raise BadInput(f"opponents names {counted(len(names), 'bot')}, but the game has {wanted}.")
    return names * rivals if is_one else names


def _seats(game: Game, given: Any) -> list[int]:
    seats = list(range(game.sitters))
    if given == "random":
        return seats
    if given not in seats:
        raise BadInput(
            f"seat must be {listed([*map(str, seats), repr('random')], 'or')}, not {quote(given)}."
        )
    return [int(given)]


class OneSeat(Environment, Env[Observation, SupportsIndex]):
    """The environment: an agent has one seat, and bots have the others."""

    def __init__(
        self, game: Game, opponents: list[Opponent], seats: list[int], reward: str, render_mode: str | None
    ) -> None:
        super().__init__(game, reward, render_mode)
        self.action_space = spaces.Discrete(len(game.actions))
        self.observation_space = self._observation_box()
        self._opponents = opponents
        self._seats = seats
        self._seat = seats[0]
        self._bots: dict[int, Bot] = {}
        self._is_running = False

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=None if seed is None else Game.as_seed(seed))
        luck = self.np_random
        self._begin(luck.integers(SEEDS) if seed is None else seed)
        self._seat = self._seats[luck.integers(len(self._seats))]
        others = [seat for seat in range(self._game.sitters) if seat != self._seat]
        self._bots = {
            seat: bot(name, luck.integers(SEEDS)) for seat, name in zip(others, self._opponents, strict=True)
        }
        self._is_running = True
        self._play_bots()
        return self._show()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise ResetNeeded("No episode is running: call reset() first.")
        number, seat = operator.index(action), self._seat
        try:
            # With some boxes the bots can finish a game before the seat's first turn.
            if not self._state.is_over:
                self._apply(seat, number)
        except IllegalAction as error:
            reward = -FORFEIT - max(self._paid[seat], 0) if self._pays_score else 0.0
            result = self._result(seat) | {"illegal_action": str(error)}
        else:
            self._play_bots()
            reward = self._pay()[seat]
            result = self._result(seat) if self._state.is_over else {}
        self._is_running = not result
        observation, info = self._show()
        return observation, reward, not self._is_running, False, info | result

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal now."""
        return self._mask(self._seat, self._is_running).view(np.bool_)

    def render(self) -> Any:
        return self._render(self._seat)

    def _play_bots(self) -> None:
        """Plays the bots' moves. Where all act at once the agent goes first, and so can't see theirs."""
        state = self._state
        while (acting := state.to_act()) and self._seat not in acting:
            state.apply(acting[0], self._bots[acting[0]].choose(state, acting[0]))

    def _show(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        seat = self._seat
        return self._observation(seat), {"action_mask": self._mask(seat, self._is_running), "seat": seat}
