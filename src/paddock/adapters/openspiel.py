"""Any game as an OpenSpiel game. Public: `load`."""

from __future__ import annotations

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any, Final
from urllib.parse import quote as escape
from urllib.parse import unquote

from paddock.adapters.tree import Draw, Node, Saved
from paddock.boxes.loading import box_from_document, find_box, shipped_boxes
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.engine.zones import MOST_SEATS
from paddock.support.errors import BadInput
from paddock.support.optional import importing
from paddock.support.words import quote, suggest
from paddock.titles import registry

with importing("openspiel", "The OpenSpiel adapter"):
    import numpy as np
    import pyspiel

    from paddock.adapters.observations import Observations

__all__ = ["load"]

REWARDS: Final = ("win", "score")
MOST_POINTS: Final = 1000
# A game doesn't list its dice and decks. Outback's largest board has 7,002 starts.
MOST_OUTCOMES: Final = 8192
# As long as the conformance suite lets any game run.
MOST_DECISIONS: Final = 20_000
_PACKED: Final = "packed:"
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def load(game: str, *, reward: str = "win", **options: Any) -> pyspiel.Game:
    """A sequential game with a player a seat. `options` are those of `paddock.load`.

    `reward` is "win", the share of the win, or "score", the final score.
    """
    loaded = registry.load(game, **options)
    names = shipped_boxes(loaded.title)
    box = options.get("box") or names[-1]
    # OpenSpiel saves a game as its parameters, which can hold no comma, bracket or equals sign.
    if box not in names:
        box = _PACKED + escape(b64encode(zlib.compress(loaded.box.json.encode())))
    chosen = ";".join(f"{name}:{escape(str(value))}" for name, value in loaded.options.items())
    return SpielGame({"game": loaded.title.name, "options": chosen, "box": box, "reward": reward})


@lru_cache(maxsize=16)
def _open(game: str, options: str, box: str) -> Game:
    title = registry.title_named(game)
    pairs = [pair.partition(":") for pair in options.split(";") if pair]
    given = {name: unquote(value) for name, _, value in pairs}
    if not box.startswith(_PACKED):
        return title.open(find_box(title, box or None), given)
    document = json.loads(zlib.decompress(b64decode(unquote(box.removeprefix(_PACKED)))))
    return title.open(box_from_document(title, document), given)


def _game_type(is_constant_sum: bool, players: tuple[int, int]) -> pyspiel.GameType:
    kinds = pyspiel.GameType
    return kinds(
        short_name="paddock",
        long_name="Paddock",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.CONSTANT_SUM if is_constant_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=players[0],
        max_num_players=players[1],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"game": "", "options": "", "box": "", "reward": "win"},
        default_loadable=False,
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """A Paddock game as OpenSpiel's Game."""

    def __init__(self, params: dict[str, str]) -> None:
        if params["reward"] not in REWARDS:
            advice = suggest(str(params["reward"]), REWARDS)
            raise BadInput(f"There is no reward {quote(params['reward'])}. {advice}")
        game = self._game = _open(params["game"], params["options"], params["box"])
        self._pays_score = params["reward"] == "score"
        self._is_constant_sum = not self._pays_score and game.sitters == game.players > 1
        self._root = Node(game)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(game.actions),
            max_chance_outcomes=max(MOST_OUTCOMES, len(game.actions)),
            num_players=game.sitters,
            min_utility=-MOST_POINTS if self._pays_score else 0,
            max_utility=MOST_POINTS if self._pays_score else 1,
            utility_sum=1 if self._is_constant_sum else None,
            max_game_length=MOST_DECISIONS,
        )
        super().__init__(_game_type(self._is_constant_sum, (game.sitters, game.sitters)), info, params)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._root)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> SpielObserver:
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise BadInput("An observer takes no parameters, and sees all that one player may know.")
        return SpielObserver(self._game, kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.get_parameters(),)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A node as OpenSpiel's State, which OpenSpiel clones and serializes by each of its attributes."""

    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self._held: Node | Saved = node

    @property
    def _node(self) -> Node:
        if isinstance(self._held, Saved):
            self._held = Node.restore(self.get_game()._game, self._held)
        return self._held

    @property
    def game_state(self) -> State | None:
        """A copy, secrets included. At a chance node it is the last decision's, and None during set-up."""
        state = self._node.state
        return state and state.clone()

    def current_player(self) -> int:
        node = self._node
        return _CHANCE if isinstance(node.reached, Draw) else _TERMINAL if node.seat == NOBODY else node.seat

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        reached = self._node.reached
        return reached.odds() if isinstance(reached, Draw) else []

    def returns(self) -> list[float]:
        game, state = self.get_game(), self._node.reached
        seats = range(game.num_players())
        if isinstance(state, Draw) or not state.is_over:
            return [0.0 for _ in seats]
        if game._pays_score:
            return [
                float(min(max(score, -MOST_POINTS), MOST_POINTS)) for score in state.scores()[: len(seats)]
            ]
        winners = state.winners() or (seats if game._is_constant_sum else ())
        return [1 / len(winners) if seat in winners else 0.0 for seat in seats]

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> SpielState:
        return SpielState(self.get_game(), self._node.resample(int(player_id), Random(probability_sampler())))

    def _legal_actions(self, player: int) -> list[int]:
        return self._node.actions()

    def _apply_action(self, action: int) -> None:
        self._held = self._node.after(int(action))

    def _action_to_string(self, player: int, action: int) -> str:
        node = self._node
        if player != _CHANCE:
            return node.game.actions[action]
        if isinstance(node.reached, Draw) and action in node.reached.options:
            return f"{node.reached.stream.name}: {node.reached.stream.faces[action]}"
        return f"outcome {action}"

    def __str__(self) -> str:
        node = self._node
        text = node.state.to_json() if node.state else "set-up"
        if not isinstance(node.reached, Draw):
            return text
        step = f", then {node.game.actions[node.action]}" if node.before else ""
        return f"{text}{step}, with the outcomes {list(node.faces)}"


class SpielObserver:
    """What a player sees: a tensor and a string, or with perfect recall only a string."""

    def __init__(self, game: Game, recalls: bool) -> None:
        self._observations = None if recalls else Observations(game)
        self.tensor, self.dict = None, {}
        if self._observations:
            self.tensor = np.zeros(self._observations.observer.size, np.float32)
            parts = self._observations.observer.layout.values()
            self.dict = {part.name: self.tensor[part.span].reshape(part.shape) for part in parts}

    def set_from(self, state: SpielState, player: int) -> None:
        if self._observations and self.tensor is not None:
            seen = state._node.state
            self.tensor[:] = self._observations.of(seen, player) if seen else 0

    def string_from(self, state: SpielState, player: int) -> str:
        node = state._node
        recall = "" if self._observations else f" recalls {node.recall(player).hex()} and"
        return f"player {player}{recall} sees {node.view(player)}"


pyspiel.register_game(_game_type(False, (1, MOST_SEATS)), SpielGame)
