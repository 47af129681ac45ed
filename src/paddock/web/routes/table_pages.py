"""The pages of one table: waiting for the others, playing, watching and the rematch."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paddock.boxes.loading import shipped_boxes
from paddock.render.board_renderer import renderer_of
from paddock.tables.commands import Actor, FillWithBots
from paddock.tables.model.table import Table
from paddock.titles.board import Region
from paddock.web.http.club_access import club_note
from paddock.web.http.dependencies import (
    FormFields,
    Me,
    Service,
    TableAt,
    service_of,
)
from paddock.web.http.guards import spend
from paddock.web.http.limits import TABLES
from paddock.web.http.links import go_to_table, links_to
from paddock.web.http.rendering import page
from paddock.web.live.first_update import first_update
from paddock.web.live.page_diff import PageDiff

router = APIRouter()


@router.get("/tables/{table_id}")
async def table_page(request: Request, table: TableAt, me: Me) -> Response:
    return await _page_for(request, table, me)


@router.get("/tables/{table_id}/watch")
async def watch_page(request: Request, table: TableAt) -> Response:
    """The spectators' page. It shows no secret even in a player's browser, so it can go on a television."""
    return await _page_for(request, table, "")


async def _page_for(request: Request, table: Table, me: str) -> Response:
    if table.is_record:
        return RedirectResponse(f"/tables/{table.id}/replay", 303)
    socket = "live" if me else "watch/live"
    if table.has_started:
        return board_page(request, table, socket, PageDiff(table, me).update(table))
    return page(
        request,
        "waiting.html",
        table=table,
        title=table.game.title,
        mine=table.seats_of(me),
        is_host=table.host == me,
        socket=socket,
        levels=service_of(request).bots.levels_for(table.game.title),
        **await club_note(request, table),
        **links_to(request, f"/join/{table.invitation}"),
    )


def board_page(
    request: Request,
    table: Table,
    socket: str,
    update: dict[str, Any] | None,
    replay: dict[str, Any] | None = None,
) -> Response:
    renderer = renderer_of(table.game)
    return page(
        request,
        "table.html",
        table=table,
        title=table.game.title,
        layout=renderer.draw(Region("layout.html", {})),
        pieces=renderer.draw(Region("pieces.html", {})),
        tips=renderer.tips,
        has_own_box=table.game.box.name not in shipped_boxes(table.game.title),
        socket=socket,
        replay=replay,
        first=first_update(update),
    )


@router.post("/tables/{table_id}/bots")
async def fill_with_bots(service: Service, table: TableAt, me: Me, form: FormFields) -> Response:
    level = form.get("level", "normal")
    await service.execute(table.id, Actor(me), FillWithBots(service.bots.level_named(level, table.game)))
    return go_to_table(table.id)


@router.post("/tables/{table_id}/rematch")
async def rematch(request: Request, service: Service, table: TableAt, me: Me) -> Response:
    spend(request, TABLES)
    return go_to_table(await service.rematch(table, Actor(me)))
