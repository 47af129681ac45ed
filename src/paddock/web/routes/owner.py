"""The owner's pages: their key, the server's settings, and the way in for phones."""

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from paddock.support.errors import BadInput
from paddock.support.words import counted
from paddock.tables.errors import NotYourSeat
from paddock.tables.notices.hosts import read_hosts
from paddock.tables.storage import listings, ownership
from paddock.web.http.dependencies import (
    FormFields,
    Me,
    Service,
    check_owner,
    is_owner,
    network_of,
    service_of,
)
from paddock.web.http.rendering import page
from paddock.web.routes.pages import listing_data, skip_of

router = APIRouter()
OWNER_ONLY = [Depends(check_owner)]


@router.get("/owner/key")
async def key_page(request: Request, table: str = "") -> Response:
    return page(request, "owner_key.html", table_id=table)


@router.post("/owner/key")
async def redeem(request: Request, service: Service, me: Me, form: FormFields) -> Response:
    """Makes this browser the owner's. One that is so already passes, whatever has become of the key."""
    try:
        await service.query(ownership.redeem_key, form.get("key", ""), me)
    except NotYourSeat:
        if not await is_owner(request):
            raise
    table = form.get("table", "")
    return RedirectResponse(f"/tables/{table}" if table.isascii() and table.isalnum() else "/", 303)


@router.get("/owner", dependencies=OWNER_ONLY)
async def settings(request: Request) -> Response:
    return await _settings_page(request, "\n".join(await service_of(request).query(ownership.webhook_hosts)))


async def _settings_page(request: Request, hosts: str, error: str = "", done: str = "") -> Response:
    tables = listing_data(await service_of(request).query(listings.everyones, skip_of(request)), request)
    return page(request, "owner.html", 422 if error else 200, hosts=hosts, error=error, done=done, **tables)


@router.post("/owner", dependencies=OWNER_ONLY)
async def save_settings(request: Request, service: Service, me: Me, form: FormFields) -> Response:
    if "disown" in form:
        moved = await service.query(ownership.disown_others, me)
        done = "You are the only owner now."
        if moved:
            done += f" You have taken over {counted(moved, 'box', 'boxes')} from the others."
        hosts = await service.query(ownership.webhook_hosts)
        return await _settings_page(request, "\n".join(hosts), done=done)
    try:
        hosts = read_hosts(form.get("hosts", ""))
    except BadInput as error:
        return await _settings_page(request, form.get("hosts", ""), str(error))
    await service.query(ownership.set_webhook_hosts, hosts)
    return await _settings_page(request, "\n".join(hosts), done="Saved.")


@router.get("/phones", dependencies=OWNER_ONLY)
async def phones(request: Request) -> Response:
    return page(request, "phones.html", network=network_of(request))


@router.post("/phones", dependencies=OWNER_ONLY)
async def open_to_phones(request: Request, form: FormFields) -> Response:
    if "close" in form:
        await network_of(request).close()
    else:
        network_of(request).open(request.app)
    table, below = form.get("table", ""), form.get("page", "")
    below = f"/{below}" if below in ("same-dice", "settings") else ""
    return RedirectResponse(
        f"/tables/{table}{below}" if table.isascii() and table.isalnum() else "/phones", 303
    )
