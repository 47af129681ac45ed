"""A player's own page: their name, their devices, and the links that add one."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paddock.support.errors import BadInput
from paddock.tables.commands import Actor
from paddock.tables.errors import Damaged, NoSuchTable, NotYourSeat
from paddock.tables.model.names import clean_name
from paddock.tables.people import alerts, belongings, devices, links, players
from paddock.tables.people.commands import Rename
from paddock.web.http.dependencies import FormFields, Me, Service, service_of
from paddock.web.http.guards import device_of, identity_of, spend
from paddock.web.http.identity import NAME_COOKIE, agent_of
from paddock.web.http.limits import PLAYER_CHANGES
from paddock.web.http.links import links_to
from paddock.web.http.rendering import page
from paddock.web.routes.pages import ago

router = APIRouter()


@router.get("/me")
async def my_page(request: Request) -> Response:
    return await _my_page(request, identity_of(request).name)


async def _my_page(request: Request, name: str, error: str = "") -> Response:
    service, me = service_of(request), identity_of(request)
    mine = await service.query(devices.of_player, me.holder)
    mine = mine or [devices.Device(me.device, agent_of(request), 0.0)]
    labels = await asyncio.to_thread(lambda: [devices.label(device.agent) for device in mine])
    data: dict[str, Any] = {"devices": list(zip(mine, labels, strict=True)), "ago": ago}
    data["open_links"] = await service.query(links.of_player, me.holder)
    data["is_saved"] = "saved" in request.query_params
    return page(request, "me/page.html", 422 if error else 200, name=name, error=error, **data)


@router.post("/me/name")
async def rename(request: Request, service: Service, me: Me, form: FormFields) -> Response:
    """Renames the player, at their unfinished tables too."""
    spend(request, PLAYER_CHANGES)
    try:
        name = clean_name(form.get("name", ""), ())
        await service.query(players.rename, me, name)
    except BadInput as error:
        return await _my_page(request, form.get("name", ""), str(error))
    for table_id in await service.query(belongings.unfinished_tables, me):
        with suppress(Damaged, NoSuchTable, NotYourSeat):
            await service.execute(table_id, Actor(me), Rename(identity_of(request).name, name))
    return RedirectResponse("/me?saved", 303)


@router.post("/me/link")
async def device_link(request: Request, me: Me) -> Response:
    return await link_page(request, "device", me)


@router.post("/me/recovery")
async def recovery_link(request: Request, me: Me) -> Response:
    return await link_page(request, "recovery", me)


async def link_page(request: Request, kind: links.Kind, holder: str, **data: Any) -> Response:
    """Makes a link to the player, and shows it. Reloading makes another, and both work."""
    service, device = service_of(request), device_of(request)
    spend(request, PLAYER_CHANGES)
    await service.query(players.note_visit, device, agent_of(request))
    key = await service.query(links.to_player, kind, holder, device)
    # The key follows a `#`, so it reaches no log and no Referer header.
    return page(request, "me/link.html", kind=kind, **data, **links_to(request, f"/me/join#{key}"))


@router.post("/me/revoke")
async def revoke(service: Service, me: Me, form: FormFields) -> Response:
    await service.query(links.revoke, me, "".join(filter(str.isalnum, form.get("link", ""))))
    return RedirectResponse("/me#links", 303)


@router.get("/me/join")
async def join_page(request: Request) -> Response:
    return page(request, "me/opening.html")


@router.post("/me/join")
async def join(request: Request, service: Service, me: Me, form: FormFields) -> Response:
    """Says whose the link is. Once the form names that `player`, this device becomes one of theirs."""
    # An installed app has no address bar, so there the whole link is pasted.
    key = form.get("key", "").rpartition("#")[2]
    # A second click finds the link used.
    if form.get("player") == me:
        return RedirectResponse("/", 303)
    link = await service.query(links.find, key)
    if link.holder == me:
        return page(request, "me/join.html", key=key, theirs=None)
    if form.get("player") != link.holder:
        theirs, mine = [await service.query(belongings.of_player, who) for who in (link.holder, me)]
        return page(request, "me/join.html", key=key, theirs=theirs, mine=mine)
    spend(request, PLAYER_CHANGES)
    label = await asyncio.to_thread(devices.label, agent_of(request))
    changed = await service.query(devices.add, key, device_of(request), agent_of(request), label)
    await service.rooms.catch_up(changed)
    return RedirectResponse("/", 303)


@router.post("/me/drop")
async def drop(request: Request, service: Service, form: FormFields) -> Response:
    spend(request, PLAYER_CHANGES)
    label = await asyncio.to_thread(devices.label, agent_of(request))
    changed = await service.query(devices.drop, device_of(request), form.get("device", ""), label)
    await service.rooms.catch_up(changed)
    response = RedirectResponse("/me#devices", 303)
    if form.get("device") == device_of(request):
        response.delete_cookie(NAME_COOKIE)
    return response


@router.post("/me/alerts")
async def acknowledge(request: Request, service: Service, form: FormFields) -> Response:
    shown = [alert.made for alert in identity_of(request).alerts if alert.id == form.get("alert")]
    await service.query(alerts.acknowledge, device_of(request), max(shown, default=0.0))
    return RedirectResponse("/", 303)
