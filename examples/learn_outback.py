"""Learns Outback Crossing through the Gymnasium environment, with NumPy alone, by playing `random`.

The method is a natural policy gradient: a regression finds which choices were followed by more points than
expected, and those become more likely. The agent is shown what lies on the trails that an action touches.
Its weights start at zero: what scores, and when to claim, it has to find out from its rewards.

python examples/learn_outback.py [--games N] [--tests N] [--seed N]
"""

import argparse
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from paddock.adapters import gymnasium

Array = NDArray[Any]

BATCH = 100  # games between updates
RATE = 0.7
RIDGE = 30
TRACE = 0.5  # how far back a surprise is credited
UNSEEN = 10**9  # test games' seeds start here


class Agent:
    def __init__(self, seed: int) -> None:
        self.envs = [gymnasium.env("outback", opponents="random", seat=n, reward="score") for n in (0, 1)]
        env = self.envs[0]
        self.layout = env.observation_layout
        self.luck = np.random.default_rng(seed)

        # The cells of each trail: rows, columns and diagonals, in the order of their spots.
        side = self.layout["tiles"].shape[-1]
        cells = np.eye(side * side).reshape(side, side, -1)
        self.trails = np.vstack([cells.sum(1), cells.sum(0), cells.trace(), cells[:, ::-1].trace()])

        # An action is a verb, such as `place`, and perhaps a cell or a spot. Each verb has its own weights.
        verbs, _, places = zip(*(name.partition(" ") for name in env.action_names), strict=True)
        kinds, self.verbs = np.unique(verbs, return_inverse=True)
        on_trails = [*self.trails.T, *np.eye(len(self.trails)).repeat(2, axis=0)]
        named = dict(zip(dict.fromkeys(filter(None, places)), on_trails, strict=True))
        self.touches = np.array([named.get(place, np.zeros(len(self.trails))) for place in places])
        self.weights = np.zeros((len(kinds), self.describe(env.reset()[0])[0].shape[1]))

    def describe(self, observation: Array) -> tuple[Array, Array]:
        """Facts about each action, and about the whole position."""
        tiles, claims, drawn, hold, tokens, scores = (
            observation[self.layout[name].span].reshape(self.layout[name].shape[0], -1)
            for name in ("tiles", "claims", "drawn", "hold", "tokens", "scores")
        )
        counts = self.trails @ tiles.T  # by trail and animal, with the Wild last
        in_hand = (drawn[0] if drawn[0].any() else hold[0])[:-1]
        filled, wilds, most = counts.sum(1), counts[:, -1], counts[:, :-1].max(1)
        alike, mixed, one = counts[:, :-1] @ in_hand[:-1], most < 2, np.ones(len(counts))
        lying = [one, filled / 2, wilds, (most + wilds) ** 2 / 4, mixed, mixed * filled**2 / 8]
        trails = np.column_stack([*lying, alike, alike * mixed, one * in_hand[-1]])
        owned = claims[0::2] + claims[1::2]  # the same facts again for our trails, theirs and free ones
        trails = np.hstack([trails * whose[:, None] for whose in (*owned.T, 1 - owned.sum(1))])
        room, mine = tiles.shape[1] - tiles.sum(), tokens[0, 0]
        clock = np.array([1, room / 5, mine / 2, 4 * mine / (room + 1)])
        actions = np.hstack([self.touches @ trails, np.tile(clock, (len(self.touches), 1))])
        return actions, np.r_[np.outer([*trails.sum(0), *clock], clock).ravel(), scores[0]]

    def play(self, seed: int) -> tuple[bool, Array, Array, Array]:
        """Whether it won outright, and for each choice: its slope, its position and its reward."""
        env = self.envs[seed % 2]
        observation, info = env.reset(seed=seed)
        steps, terminated = [], False
        while not terminated:
            actions = np.flatnonzero(env.action_masks())
            facts, position = self.describe(observation)
            facts, verbs = facts[actions], self.verbs[actions]
            logits = (facts * self.weights[verbs]).sum(1)
            odds = np.exp(logits - logits.max()) / np.bincount(verbs)[verbs]  # verbs start equally likely
            odds /= odds.sum()
            action = self.luck.choice(actions, p=odds)
            slope = np.zeros_like(self.weights)  # the change that would make this choice more likely
            np.add.at(slope, verbs, ((actions == action) - odds)[:, None] * facts)
            observation, reward, terminated, _, info = env.step(action)
            steps.append((slope.ravel(), position, reward))
        slopes, positions, rewards = map(np.array, zip(*steps, strict=True))
        return info["win_share"] == 1, slopes, positions, rewards

    def learn(self, seeds: range) -> float:
        """Play a batch of games, and return the share won."""
        won, slopes, positions, rewards = zip(*map(self.play, seeds), strict=True)
        forecast = fit(np.vstack(positions), np.concatenate([ahead(game, 1) for game in rewards]))
        surprises = [
            ahead(paid + np.diff(seen @ forecast, append=0), TRACE)
            for seen, paid in zip(positions, rewards, strict=True)
        ]
        self.weights += RATE * fit(np.vstack(slopes), np.concatenate(surprises)).reshape(self.weights.shape)
        return float(np.mean(won))

    def test(self, seeds: range) -> float:
        return float(np.mean([self.play(seed)[0] for seed in seeds]))


def fit(x: Array, y: Array) -> Array:
    """Ridge regression."""
    return np.linalg.solve(x.T @ x + RIDGE * np.eye(x.shape[1]), x.T @ y)


def ahead(values: Array, fading: float) -> Array:
    """Each value with all those after it, which count less and less."""
    return np.convolve(values[::-1], fading ** np.arange(len(values)))[: len(values)][::-1]


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn Outback Crossing, and count wins against random.")
    parser.add_argument("--games", type=int, default=2000, help="to learn from (default: 2000)")
    parser.add_argument("--tests", type=int, default=400, help="games before and after (default: 400)")
    parser.add_argument("--seed", type=int, default=0, help="of the agent's own choices")
    asked = parser.parse_args()
    agent, tests = Agent(asked.seed), range(UNSEEN, UNSEEN + asked.tests)

    print(f"Untrained, it wins {agent.test(tests):.1%} of {len(tests)} games.")
    began = time.process_time()
    for first in range(0, asked.games, BATCH):
        seeds = range(first, min(first + BATCH, asked.games))
        print(f"{seeds.stop:6} games: won {agent.learn(seeds):.0%} of the last {len(seeds)}", flush=True)
    print(f"Learning took {time.process_time() - began:.0f} s of CPU time.")
    print(f"Trained, it wins {agent.test(tests):.1%} of {len(tests)} games.")


if __name__ == "__main__":
    main()
