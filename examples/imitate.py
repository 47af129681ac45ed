"""A NumPy policy that learns to imitate recorded games, and then plays. In this folder:

paddock simulate outback --bots normal,normal --games 200 --records games
python imitate.py games policy.npz
paddock tournament outback --bots imitate:Policy@policy.npz,random,easy --games 300
paddock serve --bot imitate:Policy@policy.npz
"""

import sys
from pathlib import Path

import numpy as np

import paddock
from paddock.adapters import observe

RIDGE = 30


class Policy:
    """Takes the legal action that a linear model rates highest."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self.weights = saved["weights"]
            self.for_games, self.for_players = [str(saved["game"])], [int(saved["players"])]

    def choose(self, state: paddock.State, seat: int) -> int:
        seen = observe(state, seat)
        ratings = seen["observation"] @ self.weights
        return int(np.argmax(np.where(seen["action_mask"], ratings, -np.inf)))


def train(folder: Path, out: Path) -> None:
    """Fits each action's chance of being taken where it was legal, by ridge regression."""
    records = [paddock.read_record(path) for path in sorted(folder.glob("*.json"))]
    decisions = [(observe(state, seat), action) for it in records for state, seat, action in it.decisions()]
    inputs = np.array([seen["observation"] for seen, _ in decisions], float)
    masks = np.array([seen["action_mask"] for seen, _ in decisions], bool)
    taken = np.array([action for _, action in decisions])
    weights = np.zeros((inputs.shape[1], masks.shape[1]))
    for action in np.unique(taken):
        x, y = inputs[masks[:, action]], taken[masks[:, action]] == action
        weights[:, action] = np.linalg.solve(x.T @ x + RIDGE * np.eye(x.shape[1]), x.T @ y)
    game = records[0].game
    np.savez(out, weights=weights, game=game.title.name, players=game.players)


if __name__ == "__main__":
    train(*map(Path, sys.argv[1:]))
