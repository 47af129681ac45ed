"""The page behind an invitation's link, on which a friend takes an open seat."""

from fastapi import APIRouter, Request, Response

from paddock.support.errors import BadInput
from paddock.tables.commands import Actor, Join
from paddock.tables.model.table import Table
from paddock.web.http.club_access import check_may_sit, club_note
from paddock.web.http.dependencies import FormFields, InvitedTable, Me, Service
from paddock.web.http.links import go_to_table, remembered_name
from paddock.web.http.rendering import page

router = APIRouter()


@router.get("/join/{invitation}")
async def invitation_page(request: Request, table: InvitedTable, me: Me) -> Response:
    if table.seats_of(me):
        return go_to_table(table.id)
    await check_may_sit(request, table)
    return await _join_page(request, table, remembered_name(request))


@router.post("/join/{invitation}")
async def join(request: Request, service: Service, table: InvitedTable, me: Me, form: FormFields) -> Response:
    name = form.get("name", "")
    try:
        await check_may_sit(request, table, name)
        table, seat = await service.execute(table.id, Actor(me), Join(name))
    except BadInput as error:
        return await _join_page(request, await service.table(table.id), name, str(error))
    return go_to_table(table.id, table.names[seat])


async def _join_page(request: Request, table: Table, name: str, error: str = "") -> Response:
    status = 422 if error else 200
    data = {"table": table, "title": table.game.title} | await club_note(request, table)
    return page(request, "join.html", status, name=name, error=error, **data)
