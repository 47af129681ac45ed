"""A game's name, options and whole box as text, to store or to send to another process."""

import json
from functools import lru_cache
from typing import NamedTuple

from paddock.boxes.loading import box_from_document
from paddock.engine.game import Game
from paddock.titles.registry import title_named


class Setup(NamedTuple):
    game: str
    options: str
    box: str


def setup_of(game: Game) -> Setup:
    return Setup(game.title.name, json.dumps(game.options), game.box.json)


@lru_cache(maxsize=64)
def open_setup(setup: Setup) -> Game:
    """Equal setups share one Game, and so its tables and its judge's memory."""
    title = title_named(setup.game)
    return title.open(box_from_document(title, json.loads(setup.box)), json.loads(setup.options))
