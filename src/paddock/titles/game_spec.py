"""A game's name, options and whole box as text, to store or to send to another process."""

import json
from functools import lru_cache
from typing import NamedTuple

from paddock.boxes.loading import box_from_document
from paddock.engine.game import Game
from paddock.titles.registry import title_named
from paddock.titles.trainable import trainable_of
from paddock.titles.weights_file import WeightsFile


class GameSpec(NamedTuple):
    game: str
    options: str
    box: str
    # The text of a weights file for its judge, in place of the game's own.
    weights: str = ""


def spec_of(game: Game, weights: str = "") -> GameSpec:
    return GameSpec(game.title.name, json.dumps(game.options), game.box.json, weights)


@lru_cache(maxsize=64)
def open_spec(spec: GameSpec) -> Game:
    """The Game of a spec. Equal specs share one, and so its lookup tables and its judge's memory."""
    title = title_named(spec.game)
    game = title.open(box_from_document(title, json.loads(spec.box)), json.loads(spec.options))
    if spec.weights:
        game.judge = trainable_of(title).judge_with(game, WeightsFile.from_toml(spec.weights))
    return game
