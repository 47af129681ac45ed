"""Any game as a PettingZoo environment. Public: `env`."""

from __future__ import annotations

from operator import attrgetter
from typing import Any, SupportsIndex

from paddock.engine.game import Game
from paddock.support.optional import importing
from paddock.titles.registry import load

with importing("rl", "The PettingZoo adapter"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper

    from paddock.adapters.environment import SEEDS, Environment

__all__ = ["env"]


def env(game: str, *, reward: str = "win", render_mode: str | None = None, **options: Any) -> AECEnv:
    """An AEC environment with an agent a seat. `options` are those of `paddock.load`.

    `reward` is "win", the share of the win at the end, or "score", the change in score.
    """
    return InOrder(AllSeats(load(game, **options), reward, render_mode))


class InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's order-enforcing wrapper, without its eight slow calls of `__getattr__` a step."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class AllSeats(Environment, AECEnv):  # type: ignore[misc]
    """The environment, with an agent for each seat."""

    def __init__(self, game: Game, reward: str, render_mode: str | None) -> None:
        super().__init__(game, reward, render_mode)
        self._seats = {f"player_{seat}": seat for seat in range(game.sitters)}
        self._seeds = np.random.default_rng()
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(game.actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._observation_box(),
                action_mask=spaces.Box(0, 1, (len(game.actions),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = self._seeds.integers(SEEDS)
        else:
            self._seeds = np.random.default_rng(Game.as_seed(seed) % SEEDS)
        self._begin(seed)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        # A wrapper that ends an episode early leaves this behind.
        self._skip_agent_selection = None
        self._go_on(pays=False)

    def observe(self, agent: str) -> dict[str, Any]:
        seat, is_asked = self._seats[agent], agent == self.agent_selection
        return {"observation": self._observation(seat), "action_mask": self._mask(seat, is_asked)}

    def step(self, action: Any) -> None:
        agent, state = self.agent_selection, self._state
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        # While all act at once, each has a stack of its own. A seat's score would then tell of its steps.
        at_once = len(self._seats) > 1 and not state.frames()
        stacks = [state.frames(seat) for seat in state.to_act()] if at_once else []
        self._apply(self._seats[agent], action)
        self._cumulative_rewards[agent] = 0.0
        self._go_on(pays=self._pays_score and not any(stacks))

    def render(self) -> str | None:
        return self._render(self._seats[self.agent_selection])

    def close(self) -> None:
        """Does nothing, but PettingZoo wants it wherever there is a `render`."""

    def _go_on(self, pays: bool) -> None:
        acting = self._state.to_act()
        if pays or not acting:
            self.rewards = dict(zip(self.agents, self._pay(), strict=False))
            self._accumulate_rewards()
        else:
            self.rewards = dict.fromkeys(self.agents, 0.0)
        if acting:
            self.agent_selection = self.possible_agents[acting[0]]
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: self._result(seat) for agent, seat in self._seats.items()}
        if self.render_mode == "human":
            self.render()
