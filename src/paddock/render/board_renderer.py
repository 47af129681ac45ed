"""Draws a game's regions with Jinja2. Everything is escaped unless it came from a template."""

import json
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any, Final

import orjson
from markupsafe import Markup

from paddock.engine.game import Game
from paddock.render.pictures import board_of
from paddock.render.remembering import remembered
from paddock.render.static_folders import game_address, shared_address
from paddock.render.templating import BoardEnvironment
from paddock.support.words import counted, listed
from paddock.titles.board import Region

# What every board shares, with the site's pages too.
TEMPLATES: Final = Path(__file__).parent / "templates"
FILTERS: Final[dict[str, Any]] = {"counted": counted, "listed": listed, "shared_address": shared_address}


def as_json(data: Any) -> bytes:
    """The data as JSON, in which dataclasses become objects."""
    try:
        return orjson.dumps(data)
    except TypeError:
        # orjson takes no named tuples, numbers as keys, or very large numbers.
        return json.dumps(data, default=vars).encode()


class BoardRenderer:
    """Draws one game's templates, which can import the macros in `shared/`."""

    def __init__(self, game: Game) -> None:
        self.board = board_of(game)
        self.tips = {key: asdict(tip) for key, tip in self.board.tips().items()}
        folders = [game.title.folder / "board" / "templates", TEMPLATES]
        constants = {"assets": game_address(game.title)} | self.board.constants()
        self._environment = BoardEnvironment(folders, constants)
        self._environment.filters.update(FILTERS)
        # A region's HTML depends on its data alone, so viewers who see the same share it.
        self.draw_json = remembered(self._draw_json)

    def draw(self, region: Region) -> Markup:
        return Markup(self.draw_json(region.template, as_json(region.data)))

    def _draw_json(self, template: str, data: bytes) -> str:
        return self.render(template, orjson.loads(data))

    def render(self, template: str, data: dict[str, Any]) -> str:
        return self._environment.get_template(template).render(data)


@lru_cache(maxsize=64)
def renderer_of(game: Game) -> BoardRenderer:
    return BoardRenderer(game)
