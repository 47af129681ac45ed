"""Draws pages and regions with Jinja2. Everything is escaped unless it came from a template."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from paddock.engine.board import Board, Region
from paddock.engine.game import Game
from paddock.engine.title import Title
from paddock.engine.words import counted, listed
from paddock.tables.company import LONGEST_REMARK
from paddock.tables.seats import LONGEST_NAME
from paddock.web.guards import is_at_server

_TEMPLATES = Path(__file__).parent / "templates"


@cache
def _environment(title: Title | None) -> Environment:
    """A game's templates can import the shared macros in `shared/`."""
    folders = [_TEMPLATES] if title is None else [title.folder / "board" / "templates", _TEMPLATES]
    environment = Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    filters: dict[str, Callable[..., Any]] = {"counted": counted, "listed": listed, "qr": _qr}
    environment.filters.update(filters)
    environment.globals.update(longest_name=LONGEST_NAME, longest_remark=LONGEST_REMARK)
    if title is not None:
        environment.globals["assets"] = f"/static/games/{title.name}"
    return environment


def page(request: Request, template: str, status: int = 200, **data: Any) -> HTMLResponse:
    html = _environment(None).get_template(template).render(at_server=is_at_server(request), **data)
    return HTMLResponse(html, status)


class Painter:
    """Draws one game's templates."""

    def __init__(self, game: Game) -> None:
        self.board: Board = game.title.board(game)
        self.tips = {key: asdict(tip) for key, tip in self.board.tips().items()}
        self._environment = _environment(game.title)
        self._constants = self.board.constants()

    def draw(self, region: Region) -> Markup:
        """A region is a pure function of its data, so viewers who see the same share one rendering."""
        return _drawn(self, region.template, json.dumps(region.data))

    def _render(self, template: str, data: dict[str, Any]) -> Markup:
        return Markup(self._environment.get_template(template).render(self._constants | data))


@lru_cache(maxsize=2048)
def _drawn(painter: Painter, template: str, data: str) -> Markup:
    return painter._render(template, json.loads(data))


@lru_cache(maxsize=64)
def painter_of(game: Game) -> Painter:
    return Painter(game)


def _qr(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code of the link"))
