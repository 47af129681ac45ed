"""What the commands that fit a judge's weights share."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final

import numpy as np
import tomlkit
from numpy.typing import NDArray

from paddock.titles.judge import Features, Weights

Matrix = NDArray[np.float64]

# In the checkout, even when a compiled copy of the package is running.
SOURCES: Final = Path(__file__).parents[1] / "src" / "paddock" / "games"


def matrix(rows: Sequence[Features], names: Sequence[str]) -> Matrix:
    return np.array([[row.get(name, 0.0) for name in names] for row in rows])


def solve(left: Matrix, right: Matrix, names: Sequence[str], ridge: float) -> dict[str, float]:
    """The ridge is a share of the diagonal, so that it doesn't depend on a feature's unit."""
    weights = np.linalg.solve(left + ridge * np.diag(np.abs(np.diag(left)) + 1), right)
    return {name: float(f"{weight:.4g}") for name, weight in zip(names, weights, strict=True)}


def write(game: str, file: str, command: str, tables: Mapping[str, Weights]) -> None:
    """A file for `paddock.titles.judge.fitted` to read."""
    text = f"# Written by: {command}\n\n{tomlkit.dumps(tables)}"
    (SOURCES / game / "judge" / file).write_text(text, encoding="utf-8")
