"""Draws the site's pages with Jinja2. Everything is escaped unless it came from a template."""

from functools import cache
from pathlib import Path
from typing import Any, Final

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from paddock.render.board_renderer import FILTERS, TEMPLATES
from paddock.render.templating import SETTINGS
from paddock.support.bidi import isolated
from paddock.tables.club.rated import WHY_UNRATED
from paddock.tables.model.chat import LONGEST_REMARK
from paddock.tables.model.names import LONGEST_NAME
from paddock.tables.model.pace import FAIR_WAIT, pace_words, time_words
from paddock.tables.model.seats import new_id
from paddock.tables.model.stand_ins import MOST_MISSED
from paddock.web.assets.linking import linked
from paddock.web.http.guards import COOKIE_SECONDS, is_at_server

_TEMPLATES = Path(__file__).parents[1] / "templates"
# theme.js sets it. Without it, pages follow the system.
_THEME_COOKIE: Final = "paddock_theme"
_THEMES: Final = ("light", "dark")


@cache
def _site() -> Environment:
    environment = Environment(loader=FileSystemLoader([_TEMPLATES, TEMPLATES]), **SETTINGS)
    environment.filters.update(FILTERS, isolated=isolated, qr=_qr, pace=pace_words, time=time_words)
    environment.globals.update(longest_name=LONGEST_NAME, longest_remark=LONGEST_REMARK, themes=_THEMES)
    environment.globals.update(unrated_words=WHY_UNRATED)
    environment.globals.update(new_id=new_id, fair_wait=FAIR_WAIT, most_missed=MOST_MISSED)
    return environment


def page(request: Request, template: str, status: int = 200, **data: Any) -> HTMLResponse:
    theme = theme_of(request)
    # A refusal may come before the device is known.
    everywhere = {"at_server": is_at_server(request), "identity": request.scope.get("paddock.identity")}
    html = _site().get_template(template).render(theme=theme, **everywhere, **data)
    response = HTMLResponse(linked(html, request.app.state.files), status)
    if theme:
        # Safari keeps a cookie for only a week if a script set it.
        response.set_cookie(_THEME_COOKIE, theme, COOKIE_SECONDS)
    return response


def refusal(request: Request, status: int, message: str, damaged: str | None = None) -> Response:
    """A refusal, as JSON or as a page. That of a `damaged` table offers to export or delete it."""
    if request.url.path.startswith("/api/") or request.headers.get("accept") == "application/json":
        return JSONResponse({"detail": message}, status)
    message = "There is no such page." if message == "Not Found" else message
    return page(request, "error.html", status, message=message, damaged=damaged)


def theme_of(request: Request) -> str | None:
    theme = request.cookies.get(_THEME_COOKIE)
    return theme if theme in _THEMES else None


def part(template: str, **data: Any) -> Markup:
    return Markup(_site().get_template(template).render(**data))


def _qr(url: str) -> Markup:
    code = segno.make(url, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code of the link"))
