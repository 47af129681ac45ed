"""A table's links and settings: for spectators, for a webhook, and for deleting it."""

from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from paddock.support.errors import BadInput
from paddock.tables.commands import Actor, SetWebhook
from paddock.tables.errors import NotYourSeat
from paddock.tables.model.table import Table
from paddock.tables.runtime import notifier
from paddock.tables.storage import listings, ownership
from paddock.web.http.dependencies import FormFields, Me, Service, TableAt, may_manage, service_of
from paddock.web.http.guards import holder, spend
from paddock.web.http.limits import WEBHOOK_TESTS
from paddock.web.http.links import links_to
from paddock.web.http.rendering import page

router = APIRouter()


@router.get("/tables/{table_id}/settings")
async def settings(request: Request, table: TableAt) -> Response:
    return await _settings_page(request, table)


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
        "error": "",
        "done": "",
    } | more
    links = links_to(request, f"/tables/{table.id}/watch")
    return page(request, "settings.html", 422 if data["error"] else 200, **data, **links)


@router.post("/tables/{table_id}/webhook")
async def set_webhook(
    request: Request, service: Service, table: TableAt, me: Me, form: FormFields
) -> Response:
    """Removes the webhook, or keeps a new one once a test message has got through."""
    name = table.names[Actor(me).own_seats(table)[0]]
    webhook = None
    if "remove" not in form:
        webhook = {"url": form.get("url", "").strip(), "style": form.get("style", "")}
        webhook["page"] = links_to(request, f"/tables/{table.id}")["links"][0]
        spend(request, WEBHOOK_TESTS)
        try:
            await service.notifier.send(webhook, f"{name}, Paddock will tell you here when it is your turn.")
        except BadInput as error:
            return await _settings_page(request, table, webhook=webhook, error=str(error))
    table = await service.execute(table.id, Actor(me), SetWebhook(webhook))
    done = "Saved. A test message is on its way." if webhook else "The webhook is removed."
    return await _settings_page(request, table, done=done)


async def _check_may_delete(request: Request, table_id: str) -> None:
    if not await may_manage(request, table_id):
        raise NotYourSeat("Only a table's host, or the server's owner, can delete it.")


@router.get("/tables/{table_id}/delete", dependencies=[Depends(_check_may_delete)])
async def delete_page(request: Request, service: Service, table_id: str, me: Me) -> Response:
    return page(request, "delete.html", table=await service.query(listings.one, table_id, me))


@router.post("/tables/{table_id}/delete", dependencies=[Depends(_check_may_delete)])
async def delete(service: Service, table_id: str) -> Response:
    await service.delete(table_id)
    return RedirectResponse("/", 303)
