"""Reads a weights file that a person gave, and makes the judge that plays by it."""

from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

from paddock.engine.game import Game
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath, line_of
from paddock.support.words import listed, quote, suggest
from paddock.titles.judge import Judge
from paddock.titles.registry import title_named
from paddock.titles.title import Title
from paddock.titles.trainable import DOUBT, FORECAST, Trainable, trainable_of
from paddock.titles.weights_file import FORMAT, WeightsFile

MOST_BYTES: Final = 256 * 1024
LARGEST_WEIGHT: Final = 1_000_000
_MOST_DEPTH: Final = 8


def read_weights(path: Path) -> WeightsFile:
    from paddock.support.files import read_bytes  # slow to import

    return weights_in(read_bytes(path, MOST_BYTES), str(path))


@lru_cache(maxsize=32)
def weights_in(data: bytes, name: str) -> WeightsFile:
    """The checked contents of a file. They are shared, so don't change them."""
    from paddock.support.files import as_text  # slow to import

    return _Reader(as_text(data, name, MOST_BYTES), name).read()


@lru_cache(maxsize=16)
def judge_with(game: Game, weights: WeightsFile) -> Judge:
    return trainable_of(game.title).judge_with(game, weights)


def check_game(weights: WeightsFile, title: Title) -> None:
    if weights.game != title.name:
        raise BadInput(
            f"{weights.name}: has weights for {title_named(weights.game).label}, not {title.label}."
        )


@lru_cache(maxsize=16)
def check_use(weights: WeightsFile, game: Game) -> None:
    """Refuses a file whose weights this game would pass over."""
    check_game(weights, game.title)
    trainable = trainable_of(game.title)
    if weights.sets and not trainable.uses(game, weights):
        raise BadInput(
            f"{weights.name}: has nothing for this setting, whose set is {quote(trainable.sets(game)[0])}. "
            f"It has {listed([quote(name) for name in weights.sets])}."
        )


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self._text, self._name = text, name

    def read(self) -> WeightsFile:
        from paddock.support.toml_text import parse_toml

        document = parse_toml(self._text, self._name, _MOST_DEPTH)
        if "game" not in document:
            raise self._fault((), 'is not a weights file, which starts with a line such as game = "NAME"')
        self._check_keys(document, (), ("format", "game", "runs", "sets"), "key")
        if document.get("format", FORMAT) != FORMAT:
            raise self._fault(("format",), f"format must be {FORMAT}, not {quote(document['format'])}")
        try:
            title = title_named(document["game"])
        except BadInput as error:
            raise self._fault(("game",), str(error)) from None
        self._check_runs(document.get("runs", []))
        for name, tables in self._table(document.get("sets", {}), ("sets",)).items():
            self._check_set(trainable_of(title), tables, ("sets", name))
        found = WeightsFile.of(document)
        found.game, found.name = title.name, self._name
        return found

    def _check_runs(self, runs: Any) -> None:
        if not isinstance(runs, list):
            raise self._fault(("runs",), "each run must be headed [[runs]]")
        for at, run in enumerate(runs):
            path = ("runs", str(at))
            self._check_keys(self._table(run, path), path, ("command", "result"), "key of a run")
            for key, value in run.items():
                if not isinstance(value, str):
                    raise self._fault((*path, key), f"{key} must be text, not {quote(value)}")

    def _check_set(self, trainable: Trainable, tables: Any, path: KeyPath) -> None:
        self._check_keys(self._table(tables, path), path, [*trainable.tables, FORECAST, DOUBT], "table")
        for name, weights in tables.items():
            table, place = trainable.tables.get(name), (*path, name)
            self._table(weights, place)
            # A fit may find features that have no first guess.
            if table is not None and table.examples is None:
                self._check_keys(weights, place, table.guesses, "weight")
            elif name == DOUBT:
                self._check_keys(weights, place, ("start", "end"), "weight")
            for key, weight in weights.items():
                self._check_weight(weight, (*place, key), table is not None and key in table.positive)

    def _check_weight(self, weight: Any, path: KeyPath, is_positive: bool) -> None:
        name = quote(path[-1])
        if isinstance(weight, bool) or not isinstance(weight, int | float):
            raise self._fault(path, f"{name} must be a number, such as 1.5, not {quote(weight)}")
        if not abs(weight) <= LARGEST_WEIGHT:
            raise self._fault(path, f"{name} must be within {LARGEST_WEIGHT:,} of 0, not {quote(weight)}")
        if is_positive and weight <= 0:
            raise self._fault(path, f"{name} must be more than 0, not {quote(weight)}")

    def _table(self, value: Any, path: KeyPath) -> dict[str, Any]:
        if not isinstance(value, dict):
            cause = f"{quote(path[-1])} must be a table, not {quote(value)}"
            raise self._fault(path, f"{cause}. Weights go under a heading [sets.SET.TABLE]")
        return value

    def _check_keys(self, table: dict[str, Any], path: KeyPath, known: Collection[str], what: str) -> None:
        for key in table:
            if key not in known:
                raise self._fault((*path, key), f"there is no {what} {quote(key)}. {suggest(key, known)}")

    def _fault(self, path: KeyPath, cause: str) -> BadInput:
        line = line_of(self._text, path) if path else None
        where = f"{self._name}, line {line}" if line else self._name
        return BadInput(f"{where}: {cause}" if cause.endswith((".", "?")) else f"{where}: {cause}.")
