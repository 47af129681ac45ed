"""The pages of one table: joining it, waiting for the others, playing, and what follows the game."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paddock.boxes.loading import shipped_boxes
from paddock.render.board_renderer import renderer_of
from paddock.support.errors import BadInput
from paddock.tables.model.table import Table
from paddock.titles.board import Region
from paddock.web.http.dependencies import network_of, service_of
from paddock.web.http.guards import holder, is_at_server, read_form, spend
from paddock.web.http.limits import TABLES
from paddock.web.http.rendering import page
from paddock.web.routes.new_table import go_to_table, remembered_name
from paddock.web.routes.rules import rules_page

router = APIRouter()


@router.get("/tables/{table_id}")
async def table_page(request: Request, table_id: str) -> Response:
    table = (await service_of(request).room(table_id)).table
    if table.is_record:
        return RedirectResponse(f"/tables/{table.id}/replay", 303)
    return (
        board_page(request, table, "live")
        if table.has_started
        else _waiting_room(request, table, holder(request))
    )


@router.get("/tables/{table_id}/watch")
async def watch_page(request: Request, table_id: str) -> Response:
    """It shows no secret even in a player's own browser, so it can go on a television."""
    table = (await service_of(request).room(table_id)).table
    if table.is_record:
        return RedirectResponse(f"/tables/{table.id}/replay", 303)
    return (
        board_page(request, table, "watch/live") if table.has_started else _waiting_room(request, table, "")
    )


def board_page(request: Request, table: Table, socket: str, replay: dict[str, Any] | None = None) -> Response:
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
    )


def links_to(request: Request, path: str) -> dict[str, Any]:
    """A path at the addresses that a friend can reach, and whether that is only from this computer."""
    network = network_of(request)
    network_urls = network.urls() if is_at_server(request) or network.public else []
    bases = network_urls or [str(request.base_url).rstrip("/")]
    return {"links": [base + path for base in bases], "only_here": is_at_server(request) and not network_urls}


def _waiting_room(request: Request, table: Table, me: str) -> Response:
    return page(
        request,
        "waiting.html",
        table=table,
        title=table.game.title,
        mine=table.seats_of(me),
        is_host=table.host == me,
        socket="live" if me else "watch/live",
        levels=service_of(request).levels,
        **links_to(request, f"/join/{table.invitation}"),
    )


@router.get("/tables/{table_id}/rules")
async def table_rules(request: Request, table_id: str) -> Response:
    return rules_page(request, (await service_of(request).room(table_id)).table.game)


@router.post("/tables/{table_id}/bots")
async def fill_with_bots(request: Request, table_id: str) -> Response:
    service = service_of(request)
    level = service.level_named((await read_form(request)).get("level", "normal"))
    await service.change(
        await service.room(table_id), lambda table: table.filled_with_bots(holder(request), level)
    )
    return go_to_table(table_id)


@router.post("/tables/{table_id}/rematch")
async def rematch(request: Request, table_id: str) -> Response:
    service = service_of(request)
    spend(request, TABLES)
    return go_to_table(await service.rematch(await service.room(table_id), holder(request)))


@router.get("/join/{invitation}")
async def invitation_page(request: Request, invitation: str) -> Response:
    table = (await service_of(request).invited_to(invitation)).table
    if table.seats_of(holder(request)):
        return go_to_table(table.id)
    return _join_page(request, table, remembered_name(request))


@router.get("/join/{invitation}/rules")
async def invitation_rules(request: Request, invitation: str) -> Response:
    """The table's own address would show its rolls to someone who is to play the same dice."""
    return rules_page(request, (await service_of(request).invited_to(invitation)).table.game)


@router.post("/join/{invitation}")
async def join(request: Request, invitation: str) -> Response:
    service, me = service_of(request), holder(request)
    room = await service.invited_to(invitation)
    name = (await read_form(request)).get("name", "")
    try:
        table = await service.change(room, lambda table: table.joined_by(me, name))
    except BadInput as error:
        return _join_page(request, room.table, name, str(error))
    return go_to_table(table.id, table.names[table.seats_of(me)[0]])


def _join_page(request: Request, table: Table, name: str, error: str = "") -> Response:
    status = 422 if error else 200
    return page(request, "join.html", status, table=table, title=table.game.title, name=name, error=error)
