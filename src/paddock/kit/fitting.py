"""What the commands that fit a judge's weights share. It is provisional, and needs the extra `lab`."""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from pathlib import Path

import tomlkit

from paddock.boxes.loading import find_box
from paddock.engine.game import Game
from paddock.support.optional import importing
from paddock.titles.judge import Features, Weights
from paddock.titles.title import Title

with importing("lab", "Fitting"):
    import numpy as np
    from numpy.typing import NDArray

Matrix = NDArray[np.float64]


def open_game(title: Title, players: int) -> Game:
    """The game with its newest box and its usual options."""
    return title.open(find_box(title), {"players": players})


def matrix(rows: Sequence[Features], names: Sequence[str]) -> Matrix:
    return np.array([[row.get(name, 0.0) for name in names] for row in rows])


def solve(left: Matrix, right: Matrix, names: Sequence[str], ridge: float) -> dict[str, float]:
    """Solves a ridge regression. The ridge is a share of the diagonal, so features' units don't matter."""
    weights = np.linalg.solve(left + ridge * np.diag(np.abs(np.diag(left)) + 1), right)
    return {name: float(f"{weight:.4g}") for name, weight in zip(names, weights, strict=True)}


def command_parser(module: str, description: str | None) -> ArgumentParser:
    """A fitting command's parser. `--out` has no default, since the package may be a compiled copy."""
    parser = ArgumentParser(prog=f"python -m {module}", description=description)

    def toml_file(text: str) -> Path:
        path = Path(text)
        if path.suffix != ".toml" or not path.parent.is_dir():
            parser.error(f"--out takes a .toml file in a folder that exists, not {text!r}")
        return path

    parser.add_argument("--out", type=toml_file, required=True, metavar="FILE.toml", help="the file to write")
    return parser


def write(path: Path, command: str, tables: Mapping[str, Weights]) -> None:
    """Writes a file for `fitted` to read."""
    path.write_text(f"# Written by: {command}\n\n{tomlkit.dumps(tables)}", encoding="utf-8")
