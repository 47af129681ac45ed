"""The owner's pages: their key, the server's settings, and the way in for phones."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paddock.support.errors import BadInput
from paddock.support.words import counted
from paddock.tables.errors import NotYourSeat
from paddock.tables.runtime import notifier
from paddock.tables.storage import listings, ownership
from paddock.web.http.dependencies import check_owner, is_owner, network_of, service_of
from paddock.web.http.guards import holder, read_form
from paddock.web.http.rendering import page
from paddock.web.routes.pages import listing_data, skip_of

router = APIRouter()


@router.get("/owner/key")
async def key_page(request: Request) -> Response:
    return page(request, "owner_key.html", table_id=request.query_params.get("table", ""))


@router.post("/owner/key")
async def redeem(request: Request) -> Response:
    """A browser that is the owner's already is let through, whatever has become of the key."""
    form = await read_form(request)
    try:
        await service_of(request).query(ownership.redeem_key, form.get("key", ""), holder(request))
    except NotYourSeat:
        if not await is_owner(request):
            raise
    table = form.get("table", "")
    return RedirectResponse(f"/tables/{table}" if table.isascii() and table.isalnum() else "/", 303)


@router.get("/owner")
async def settings(request: Request) -> Response:
    await check_owner(request)
    return await _settings_page(request, "\n".join(await service_of(request).query(ownership.webhook_hosts)))


async def _settings_page(request: Request, hosts: str, error: str = "", done: str = "") -> Response:
    tables = listing_data(await service_of(request).query(listings.everyones, skip_of(request)), request)
    return page(request, "owner.html", 422 if error else 200, hosts=hosts, error=error, done=done, **tables)


@router.post("/owner")
async def save_settings(request: Request) -> Response:
    await check_owner(request)
    service, form = service_of(request), await read_form(request)
    if "disown" in form:
        moved = await service.query(ownership.disown_others, holder(request))
        done = "Only this browser is the owner's now."
        if moved:
            done += f" It has taken over {counted(moved, 'box', 'boxes')} from the others."
        hosts = await service.query(ownership.webhook_hosts)
        return await _settings_page(request, "\n".join(hosts), done=done)
    try:
        hosts = notifier.read_hosts(form.get("hosts", ""))
    except BadInput as error:
        return await _settings_page(request, form.get("hosts", ""), str(error))
    await service.query(ownership.set_webhook_hosts, hosts)
    return await _settings_page(request, "\n".join(hosts), done="Saved.")


@router.get("/phones")
async def phones(request: Request) -> Response:
    await check_owner(request)
    return page(request, "phones.html", network=network_of(request))


@router.post("/phones")
async def open_to_phones(request: Request) -> Response:
    await check_owner(request)
    form = await read_form(request)
    if "close" in form:
        await network_of(request).close()
    else:
        network_of(request).open(request.app)
    table, below = form.get("table", ""), form.get("page", "")
    below = f"/{below}" if below in ("same-dice", "settings") else ""
    return RedirectResponse(
        f"/tables/{table}{below}" if table.isascii() and table.isalnum() else "/phones", 303
    )
