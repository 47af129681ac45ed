"""A weights file: a game's trained weights in sets, and the commands that made them."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Final

FORMAT: Final = 1


@dataclass(eq=False)
class WeightsFile:
    """`sets[set][table][name]` is a weight. Each of the `runs` has a `command` and its `result`."""

    game: str
    sets: dict[str, dict[str, dict[str, float]]] = field(default_factory=dict)
    runs: list[dict[str, str]] = field(default_factory=list)
    # What to call it in an error.
    name: str = "The weights file"

    @staticmethod
    def of(document: dict[str, Any]) -> "WeightsFile":
        """The file that a sound TOML document holds."""
        sets = {
            name: {table: {key: float(n) for key, n in weights.items()} for table, weights in tables.items()}
            for name, tables in document.get("sets", {}).items()
        }
        return WeightsFile(document["game"], sets, list(document.get("runs", [])))

    @staticmethod
    def from_toml(text: str) -> "WeightsFile":
        """The file whose text Paddock itself wrote."""
        return WeightsFile.of(tomllib.loads(text))

    def as_toml(self) -> str:
        import tomlkit  # slow to import

        document = {"format": FORMAT, "game": self.game, "runs": self.runs, "sets": self.sets}
        return tomlkit.dumps({key: value for key, value in document.items() if value})


@cache
def shipped_weights(folder: Path) -> WeightsFile:
    """The weights of the game in this folder. There are none until it has been trained."""
    path = folder / "judge" / "weights.toml"
    if not path.exists():
        return WeightsFile("")
    return WeightsFile.from_toml(path.read_text(encoding="utf-8"))
