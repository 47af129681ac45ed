"""What the PettingZoo and Gymnasium environments share: observations, masks, rewards and copying."""

from typing import Any, Final, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray

from paddock.adapters.observations import Observations
from paddock.engine.errors import IllegalAction
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.render.pictures import board_html, board_text
from paddock.support.errors import BadInput
from paddock.support.words import quote, suggest
from paddock.titles.game_spec import open_spec, spec_of
from paddock.titles.observer import Section

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

REWARDS: Final = ("win", "score")
RENDER_MODES: Final = ("ansi", "html", "human")
SEEDS: Final = 2**63


class Environment:
    """A game in progress, as arrays and rewards.

    Public: `action_names`, `observation_layout`, `observation_version` and `game_state`.
    """

    def __init__(self, game: Game, reward: str, render_mode: str | None) -> None:
        self._pays_score = _one_of(REWARDS, "reward", reward) == "score"
        self.render_mode = None if render_mode is None else _one_of(RENDER_MODES, "render_mode", render_mode)
        self._game = game
        self._observations = Observations(game)
        self._has_effects_by_hand = bool(game.by_hand())
        # A game to look at until the first reset.
        self._begin(0)
        self.metadata: dict[str, Any] = {
            "name": f"{game.title.name}_v{self.observation_version}",
            "render_modes": list(RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }

    @property
    def action_names(self) -> list[str]:
        return self._game.actions.copy()

    @property
    def observation_layout(self) -> dict[str, Section]:
        return self._observations.observer.layout.copy()

    @property
    def observation_version(self) -> int:
        return self._observations.observer.version

    @property
    def game_state(self) -> State:
        return self._state.clone()

    def __getstate__(self) -> dict[str, Any]:
        saved = {"_game": spec_of(self._game), "_state": self._state.to_json(), "_observations": None}
        return vars(self) | saved

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        self._game = open_spec(saved["_game"])
        self._state = self._game.from_json(saved["_state"])
        self._observations = Observations(self._game)

    def _begin(self, seed: SupportsIndex) -> None:
        self._state = self._game.new(seed)
        self._paid = [0.0] * self._game.players

    def _observation_box(self) -> spaces.Space[Any]:
        observer = self._observations.observer
        return spaces.Box(np.array(observer.low), np.array(observer.high), dtype=np.float32)

    def _observation(self, seat: int) -> Observation:
        return self._observations.of(self._state, seat)

    def _mask(self, seat: int, is_asked: bool) -> Mask:
        actions_of = self._state.for_bots if self._has_effects_by_hand else self._state.legal
        return self._observations.mask(actions_of(seat) if is_asked else [])

    def _apply(self, seat: int, action: SupportsIndex) -> None:
        state = self._state
        if self._has_effects_by_hand and action in state.legal(seat) and action not in state.for_bots(seat):
            raise IllegalAction(f"{state.name(seat, action)!r} is not allowed. Agents skip effects by hand.")
        state.apply(seat, action)

    def _earned(self) -> list[float]:
        """What each seat's rewards should add up to by now."""
        return list(map(float, self._state.scores())) if self._pays_score else self._shares()

    def _shares(self) -> list[float]:
        winners = self._state.winners()
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self._game.players)]

    def _pay(self) -> list[float]:
        paid, self._paid = self._paid, self._earned()
        return [now - before for now, before in zip(self._paid, paid, strict=True)]

    def _result(self, seat: int) -> dict[str, Any]:
        return {"score": self._state.scores()[seat], "win_share": self._shares()[seat]}

    def _render(self, seat: int) -> str | None:
        if self.render_mode is None:
            logger.warn(f"There is nothing to render without a render_mode: {', '.join(RENDER_MODES)}.")
            return None
        picture = (board_html if self.render_mode == "html" else board_text)(self._state, seat)
        if self.render_mode != "human":
            return picture
        print(picture)
        return None


def _one_of(known: tuple[str, ...], option: str, value: str) -> str:
    if value not in known:
        raise BadInput(f"There is no {option} {quote(value)}. {suggest(str(value), known)}")
    return value
