"""Slow work on boxes, for a worker process. Boxes come and go as text."""

import json
from contextlib import suppress
from functools import lru_cache

from paddock.bots.training.settings import label_of, settings_by_set, typical
from paddock.bots.weights import check_game, weights_in
from paddock.boxes.loading import Box, base_of, box_from_bytes, box_from_document
from paddock.boxes.origins import BoxFault, flatten
from paddock.boxes.writing import box_as_toml
from paddock.lab.run.box_smoke_test import try_box, try_game
from paddock.support.errors import BadInput
from paddock.support.progress import report
from paddock.titles.game_spec import GameSpec, open_spec, spec_of
from paddock.titles.registry import title_named


def unchecked(document: str, name: str) -> Box:
    """A box with no parts. It can be counted and written out even if today's game refuses it."""
    try:
        tables = json.loads(document)
        header = tables.pop("box")
        return Box(header["game"], name, header["sources"], flatten(tables, "owner"), None)
    except (ValueError, LookupError, TypeError, AttributeError, BoxFault):
        raise BadInput("This box is damaged, and can't be opened.") from None


@lru_cache(maxsize=8)
def as_file(game: str, document: str, name: str, base: str) -> bytes:
    box = unchecked(document, name)
    with suppress(BadInput):
        box = box_from_document(title_named(game), box.document())
    return box_as_toml(title_named(game), box, base).encode("utf-8", "replace")


def read_and_try(game: str, data: bytes, filename: str) -> tuple[str, str, str]:
    """The name, base and document of a file's box, which has been played at every setting."""
    title = title_named(game)
    report(0, "Reading the file…")
    box = box_from_bytes(data, filename, title)
    try:
        try_box(title, box)
    except BadInput as error:
        raise BadInput(f"{filename}: {error}") from None
    return box.name, base_of(title, box, box.extends or box.copy_of), box.json


def read(game: str, data: bytes, filename: str) -> tuple[str, str]:
    """The base and document of a file's box, which is only to be looked at."""
    title = title_named(game)
    box = box_from_bytes(data, filename, title)
    return base_of(title, box, box.extends or box.copy_of), box.json


@lru_cache(maxsize=32)
def try_setup(setup: GameSpec) -> None:
    try_game(open_spec(setup))


@lru_cache(maxsize=8)
def settings_to_train(game: str, document: str) -> dict[str, tuple[str, str]]:
    """For each set of weights, a label for its settings, and the options at which to train it."""
    title = title_named(game)
    groups = settings_by_set(title, box_from_document(title, json.loads(document)))
    return {name: (label_of(games), spec_of(typical(games)).options) for name, games in groups.items()}


def read_weights(game: str, data: bytes, filename: str) -> str:
    """The text of a checked weights file, as Paddock would write it."""
    weights = weights_in(data, filename)
    check_game(weights, title_named(game))
    return weights.as_toml()
