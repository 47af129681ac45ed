"""A table's links and settings: for spectators, for another device, for a webhook, and for deleting it."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paddock.support.errors import BadInput
from paddock.tables import company
from paddock.tables.errors import NotYourSeat
from paddock.tables.model.seats import new_key
from paddock.tables.model.table import Table
from paddock.tables.runtime import notifier
from paddock.tables.storage import listings, ownership
from paddock.web.http.dependencies import may_manage, service_of
from paddock.web.http.guards import holder, read_form, spend
from paddock.web.http.limits import WEBHOOK_TESTS
from paddock.web.http.rendering import page
from paddock.web.routes.new_table import go_to_table
from paddock.web.routes.table_pages import links_to

router = APIRouter()


@router.get("/tables/{table_id}/settings")
async def settings(request: Request, table_id: str) -> Response:
    return await _settings_page(request, (await service_of(request).room(table_id)).table)


async def _settings_page(request: Request, table: Table, **more: Any) -> Response:
    mine = table.seats_of(holder(request))
    data = {
        "table": table,
        "title": table.game.title,
        "mine": mine,
        "may_delete": await may_manage(request, table.id),
        "hosts": await service_of(request).query(ownership.webhook_hosts),
        "styles": notifier.STYLES,
        "webhook": (mine and table.seats[mine[0]].webhook) or {},
        "seat_links": [],
        "error": "",
        "done": "",
    } | more
    links = links_to(request, f"/tables/{table.id}/watch")
    return page(request, "settings.html", 422 if data["error"] else 200, **data, **links)


@router.post("/tables/{table_id}/seat-link")
async def make_seat_link(request: Request, table_id: str) -> Response:
    """The key follows a `#`, so it reaches no log and no Referer header."""
    service, me, key = service_of(request), holder(request), new_key()
    table = await service.change(
        await service.room(table_id), lambda table: company.with_link(table, me, key)
    )
    return await _settings_page(
        request, table, seat_links=links_to(request, f"/tables/{table.id}/seat#{key}")["links"]
    )


@router.get("/tables/{table_id}/seat")
async def seat_page(request: Request, table_id: str) -> Response:
    table = (await service_of(request).room(table_id)).table
    return page(request, "seat.html", table=table, title=table.game.title)


@router.post("/tables/{table_id}/seat")
async def move_seat(request: Request, table_id: str) -> Response:
    service, me, key = service_of(request), holder(request), (await read_form(request)).get("key", "")
    table = await service.change(await service.room(table_id), lambda table: company.moved_to(table, me, key))
    return go_to_table(table.id, table.names[table.seats_of(me)[0]])


@router.post("/tables/{table_id}/webhook")
async def set_webhook(request: Request, table_id: str) -> Response:
    """It is kept only once a test message has got through."""
    service, me, form = service_of(request), holder(request), await read_form(request)
    room = await service.room(table_id)
    name = room.table.names[company.own_seats(room.table, me)[0]]
    webhook = None
    if "remove" not in form:
        webhook = {"url": form.get("url", "").strip(), "style": form.get("style", "")}
        webhook["page"] = links_to(request, f"/tables/{room.table.id}")["links"][0]
        spend(request, WEBHOOK_TESTS)
        try:
            await service.call(webhook, f"{name}, Paddock will tell you here when it is your turn.")
        except BadInput as error:
            return await _settings_page(request, room.table, webhook=webhook, error=str(error))
    table = await service.change(room, lambda table: company.with_webhook(table, me, webhook))
    done = "Saved. A test message is on its way." if webhook else "The webhook is removed."
    return await _settings_page(request, table, done=done)


@router.get("/tables/{table_id}/delete")
async def delete_page(request: Request, table_id: str) -> Response:
    await _check_may_delete(request, table_id)
    return page(
        request, "delete.html", table=await service_of(request).query(listings.one, table_id, holder(request))
    )


@router.post("/tables/{table_id}/delete")
async def delete(request: Request, table_id: str) -> Response:
    await _check_may_delete(request, table_id)
    await service_of(request).delete(table_id)
    return RedirectResponse("/", 303)


async def _check_may_delete(request: Request, table_id: str) -> None:
    if not await may_manage(request, table_id):
        raise NotYourSeat("Only a table's host, or the server's owner, can delete it.")
