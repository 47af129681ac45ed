"""Notices: the page that sets them, the lease of a page that is being looked at, and the next table."""

from pathlib import Path
from typing import Final

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from paddock.support.errors import BadInput
from paddock.tables.model.seats import holder_of, new_id
from paddock.tables.notices import channels, hosts, leases, push, waiting, webhooks
from paddock.tables.notices.channels import PUSH, Channel
from paddock.tables.notices.deliveries import Letter
from paddock.tables.people import devices
from paddock.tables.storage import ownership
from paddock.web.http.dependencies import FormFields, Me, Service, TableAt, service_of
from paddock.web.http.guards import device_of, holder, spend
from paddock.web.http.hosts import is_private_name, name_in
from paddock.web.http.limits import SUBSCRIPTIONS, TEST_NOTICES
from paddock.web.http.links import links_to
from paddock.web.http.rendering import page

router = APIRouter()
_HERE: Final = "/me/notices"
_WORKER: Final = Path(__file__).parents[1] / "static" / "js" / "notices" / "service-worker.js"
_TEST: Final = "Paddock will tell you here when it is your turn."
_DONE: Final = {"saved": "Saved.", "sent": "A test message is on its way.", "removed": "Removed."}


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """It is served from the top, since a worker looks after only the pages below its own address."""
    return FileResponse(_WORKER, media_type="text/javascript")


@router.get(_HERE)
async def notices_page(request: Request, done: str = "") -> Response:
    return await _page(request, done=_DONE.get(done, ""))


async def _page(
    request: Request, done: str = "", error: str = "", typed: dict[str, str] | None = None
) -> Response:
    query = service_of(request).query
    mine = await query(channels.held_by, holder(request))
    my_devices = await query(devices.of_player, holder(request))
    return page(
        request,
        "notices.html",
        422 if error else 200,
        here=next((channel for channel in mine if channel.device == device_of(request)), None),
        elsewhere=[channel for channel in mine if channel.is_push and channel.device != device_of(request)],
        device_names={device.hash: devices.label(device.agent) for device in my_devices},
        webhooks=[channel for channel in mine if not channel.is_push],
        hosts=await query(ownership.webhook_hosts),
        styles=webhooks.STYLES,
        public_key=push.public_key(await query(push.private_key)),
        typed=typed or {},
        done=done,
        error=error,
    )


def _back(done: str) -> Response:
    """A redirect, so that a reload sends no second test."""
    return RedirectResponse(f"{_HERE}?done={done}", 303)


@router.post(f"{_HERE}/push")
async def subscribe(request: Request, service: Service, me: Me, form: FormFields) -> Response:
    """Keeps this device's push subscription: its `endpoint`, `p256dh` and `auth`."""
    spend(request, SUBSCRIPTIONS)
    url = form.get("endpoint", "")
    host = hosts.push_host(url, await service.query(ownership.webhook_hosts))
    secrets = push.checked_secrets(form.get("p256dh", ""), form.get("auth", ""))
    name = name_in(_site(request).partition("://")[2])
    contact = "" if is_private_name(name) else f"https://{name}"
    channel = Channel(new_id(), me, PUSH, url, host, contact, device_of(request), secrets)
    await service.query(channels.keep_subscription, channel)
    return Response(status_code=204)


@router.post(f"{_HERE}/webhooks")
async def add_webhook(request: Request, service: Service, me: Me, form: FormFields) -> Response:
    """Keeps a webhook once a test message has got through."""
    spend(request, TEST_NOTICES)
    url, style = form.get("url", "").strip(), form.get("style", "")
    try:
        host = hosts.webhook_host(url, await service.query(ownership.webhook_hosts))
        webhooks.check_style(style)
        channel = Channel(new_id(), me, style, url, host, _site(request))
        if failure := await service.notifier.send(channel, Letter(new_id(), _TEST, _HERE)):
            raise BadInput(f"The test message didn't get through, so nothing was saved. {failure.cause}")
        await service.query(channels.keep_webhook, channel)
    except BadInput as error:
        return await _page(request, error=str(error), typed=form)
    return _back("saved")


def _site(request: Request) -> str:
    return str(links_to(request, "")["links"][0])


@router.post(f"{_HERE}/{{channel_id}}/test")
async def send_test(request: Request, service: Service, channel_id: str) -> Response:
    """Sends a test message at once. One that gets through brings a dead webhook back."""
    spend(request, TEST_NOTICES)
    channel = await _own_channel(request, channel_id)
    failure = await service.notifier.send(channel, Letter(new_id(), _TEST, _HERE))
    await service.query(channels.note_try, channel, failure)
    if failure:
        return await _page(request, error=f"The test message didn't get through. {failure.cause}")
    return _back("sent")


@router.post(f"{_HERE}/{{channel_id}}/remove")
async def remove(request: Request, service: Service, channel_id: str) -> Response:
    await service.query(channels.remove, await _own_channel(request, channel_id))
    return _back("removed")


async def _own_channel(request: Request, channel_id: str) -> Channel:
    for channel in await service_of(request).query(channels.held_by, holder(request)):
        if channel.id == channel_id:
            return channel
    raise HTTPException(404, "You have no such device or webhook. It may have been removed already.")


@router.post("/tables/{table_id}/looking")
async def looking(request: Request, service: Service, table: TableAt, me: Me, form: FormFields) -> Response:
    """Renews a `page`'s lease, or gives it up if it is `leaving`. It has been `idle` for so many seconds."""
    mine = table.seats_of(me)
    idle = form.get("idle", "")
    if idle and not (idle.isascii() and idle.isdecimal() and len(idle) < 10):
        raise BadInput("'idle' is a whole number of seconds.")
    lease = holder_of(f"{device_of(request)} {table.id} {form.get('page', '')}")
    seconds = leases.LEAVING_SECONDS if "leaving" in form else leases.LEASE_SECONDS
    idle_seconds = int(idle) if idle else None
    is_held = bool(mine) and await service.query(leases.hold, lease, me, table.id, seconds, idle_seconds)
    others = await service.query(waiting.tables_for, me, table.id)
    has_company = any(seat.holder for number, seat in enumerate(table.seats) if number not in mine)
    lease_terms = {"is_held": is_held, "idle_seconds": leases.idle_limit(table.pace)}
    return JSONResponse(lease_terms | {"waiting": len(others), "has_company": has_company})


@router.get("/me/next")
async def next_table(service: Service, me: Me, after: str = "") -> Response:
    """Goes to the next table that is waiting for the player, or home if there is none."""
    others = await service.query(waiting.tables_for, me, after)
    return RedirectResponse(f"/tables/{others[0]}" if others else "/", 303)
