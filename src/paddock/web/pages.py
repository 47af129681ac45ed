"""The pages that belong to no table: home, rules, and the way in for phones."""

import time

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paddock.engine.board import Region
from paddock.engine.boxes import find_box
from paddock.engine.game import Game
from paddock.engine.registry import titles
from paddock.engine.words import counted
from paddock.tables import listings
from paddock.tables.errors import NotYourSeat
from paddock.web.context import hall_of, network_of, title_at
from paddock.web.guards import holder, is_at_server, read_form
from paddock.web.rendering import page, painter_of

router = APIRouter()


@router.get("/")
async def home(request: Request) -> Response:
    games = {title.name: (title, title.players(find_box(title))) for title in titles()}
    tables = await hall_of(request).stored(listings.held_by, holder(request), False)
    return page(request, "home.html", games=games, tables=[(table, _ago(table.updated)) for table in tables])


@router.get("/games/{name}/rules")
async def rules(request: Request, name: str) -> Response:
    title = title_at(name)
    return rules_page(request, title.open(find_box(title), {}), offers_play=True)


def rules_page(request: Request, game: Game, offers_play: bool = False) -> Response:
    text = painter_of(game).draw(Region("rules.html", {}))
    return page(
        request, "rules_page.html", title=game.title, box=game.box, text=text, offers_play=offers_play
    )


@router.get("/phones")
async def phones(request: Request) -> Response:
    _check_at_server(request)
    return page(request, "phones.html", network=network_of(request))


@router.post("/phones")
async def open_to_phones(request: Request) -> Response:
    _check_at_server(request)
    form = await read_form(request)
    if "close" in form:
        await network_of(request).close()
    else:
        network_of(request).open(request.app)
    table = form.get("table", "")
    below = "/same-dice" if form.get("page") == "same-dice" else ""
    return RedirectResponse(f"/tables/{table}{below}" if table.isalnum() else "/phones", 303)


def _check_at_server(request: Request) -> None:
    if not is_at_server(request):
        raise NotYourSeat("Only the person at the server's own computer can do that.")


def _ago(moment: float) -> str:
    seconds = time.time() - moment
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
