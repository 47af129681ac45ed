"""Draws pages and regions with Jinja2. Everything is escaped unless it came from a template."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import orjson
import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from paddock.engine.board import Board, Region
from paddock.engine.game import Game
from paddock.engine.words import counted, listed
from paddock.tables.company import LONGEST_REMARK
from paddock.tables.seats import LONGEST_NAME
from paddock.web.guards import is_at_server
from paddock.web.templating import SETTINGS, BoardEnvironment

_TEMPLATES = Path(__file__).parent / "templates"


def _equip(environment: Environment) -> Environment:
    filters: dict[str, Callable[..., Any]] = {"counted": counted, "listed": listed, "qr": _qr}
    environment.filters.update(filters)
    environment.globals.update(longest_name=LONGEST_NAME, longest_remark=LONGEST_REMARK)
    return environment


@cache
def _site() -> Environment:
    return _equip(Environment(loader=FileSystemLoader(_TEMPLATES), **SETTINGS))


def as_json(data: Any) -> str:
    """Dataclasses become objects."""
    try:
        return orjson.dumps(data).decode()
    except TypeError:
        # orjson takes no named tuples, numbers as keys, or very large numbers.
        return json.dumps(data, default=vars)


def page(request: Request, template: str, status: int = 200, **data: Any) -> HTMLResponse:
    html = _site().get_template(template).render(at_server=is_at_server(request), **data)
    return HTMLResponse(html, status)


def part(template: str, **data: Any) -> Markup:
    return Markup(_site().get_template(template).render(**data))


class Painter:
    """Draws one game's templates, which can import the macros in `shared/`."""

    def __init__(self, game: Game) -> None:
        self.board: Board = game.title.board(game)
        self.tips = {key: asdict(tip) for key, tip in self.board.tips().items()}
        folders = [game.title.folder / "board" / "templates", _TEMPLATES]
        constants = {"assets": f"/static/games/{game.title.name}"} | self.board.constants()
        self._environment = _equip(BoardEnvironment(folders, constants))

    def draw(self, region: Region) -> Markup:
        return Markup(self.draw_json(region.template, as_json(region.data)))

    def draw_json(self, template: str, data: str) -> str:
        """A region is a pure function of its data, so viewers who see the same share one rendering."""
        return _drawn(self, template, data)

    def _render(self, template: str, data: dict[str, Any]) -> str:
        return self._environment.get_template(template).render(data)


@lru_cache(maxsize=256)
def _drawn(painter: Painter, template: str, data: str) -> str:
    return painter._render(template, orjson.loads(data))


@lru_cache(maxsize=64)
def painter_of(game: Game) -> Painter:
    return Painter(game)


def _qr(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code of the link"))
