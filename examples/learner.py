"""A NumPy policy that learns from recorded games what a position is worth, and then plays. In this folder:

paddock simulate outback --bots random,random --games 300 --records games
python learner.py games policy.npz
paddock tournament outback --bots learner:Policy@policy.npz,random,easy --games 120
paddock serve --bot learner:Policy@policy.npz
"""

import sys
from pathlib import Path

import numpy as np

import paddock
from paddock.adapters import observe

RIDGE = 10_000


class Policy:
    """Takes the action after which a linear model expects the largest lead."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self.weights = saved["weights"]
            self.for_games, self.for_players = [str(saved["game"])], [int(saved["players"])]

    def choose(self, state: paddock.State, seat: int) -> int:
        return max(state.legal(seat), key=lambda action: self.worth(state.clone(), seat, action))

    def worth(self, state: paddock.State, seat: int, action: int) -> float:
        state.apply(seat, action)
        return float(observe(state, seat)["observation"] @ self.weights)


def train(folder: Path, out: Path) -> None:
    """Fits each seat's final lead over the table's mean to what it saw, by ridge regression."""
    observations, leads = [], []
    for path in sorted(folder.glob("*.json")):
        record = paddock.read_record(path)
        scores = record.state.scores()
        for state, _seat, _action in record.decisions():
            observations += [observe(state, seat)["observation"] for seat in range(len(scores))]
            leads += [score - np.mean(scores) for score in scores]
    x = np.array(observations, float)
    weights = np.linalg.solve(x.T @ x + RIDGE * np.eye(x.shape[1]), x.T @ leads)
    np.savez(out, weights=weights, game=record.game.title.name, players=record.game.players)


if __name__ == "__main__":
    train(*map(Path, sys.argv[1:]))
