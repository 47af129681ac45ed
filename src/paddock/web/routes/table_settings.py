"""A table's links and settings: for spectators, and for deleting it."""

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from paddock.tables.errors import NotYourSeat
from paddock.tables.storage import listings
from paddock.web.http.club_access import check_not_at_stake
from paddock.web.http.dependencies import Me, Service, TableAt, may_manage
from paddock.web.http.guards import holder
from paddock.web.http.links import links_to
from paddock.web.http.rendering import page

router = APIRouter()


@router.get("/tables/{table_id}/settings")
async def settings(request: Request, table: TableAt, me: Me) -> Response:
    return page(
        request,
        "settings.html",
        table=table,
        title=table.game.title,
        mine=table.seats_of(me),
        may_delete=await may_manage(request, table.id),
        **links_to(request, f"/tables/{table.id}/watch"),
    )


async def _check_may_delete(request: Request, table_id: str) -> None:
    if not await may_manage(request, table_id):
        raise NotYourSeat("Only a table's host, or the server's owner, can delete it.")
    await check_not_at_stake(request, table_id, holder(request))


@router.get("/tables/{table_id}/delete", dependencies=[Depends(_check_may_delete)])
async def delete_page(request: Request, service: Service, table_id: str, me: Me) -> Response:
    return page(request, "delete.html", table=await service.query(listings.one, table_id, me))


@router.post("/tables/{table_id}/delete", dependencies=[Depends(_check_may_delete)])
async def delete(service: Service, table_id: str) -> Response:
    await service.delete(table_id)
    return RedirectResponse("/", 303)
