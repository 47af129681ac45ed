"""The ways out of a table: leaving its waiting room, resigning, and hiding it."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.commands import Actor, Leave, Resign, SetHidden
from paddock.tables.storage import listings
from paddock.web.http.dependencies import FormFields, Me, Service, TableAt
from paddock.web.http.links import go_to_table
from paddock.web.http.rendering import page
from paddock.web.routes.pages import listing_data, skip_of

router = APIRouter()


@router.post("/tables/{table_id}/leave")
async def leave(service: Service, table: TableAt, me: Me) -> Response:
    # The second of a double click finds the seat given up already.
    if table.seats_of(me):
        await service.execute(table.id, Actor(me), Leave())
    return RedirectResponse("/", 303)


@router.get("/tables/{table_id}/resign")
async def resign_page(request: Request, table: TableAt, me: Me) -> Response:
    """Says what resigning would do, for each of the seats at this screen."""
    playing = [seat for seat in Actor(me).own_seats(table) if not table.seats[seat].resigned]
    if not playing or not table.to_act():
        return go_to_table(table.id)
    ends_game = Resign().apply(table, Actor(me, playing[0])).is_over
    data = {"table": table, "title": table.game.title, "playing": playing, "ends_game": ends_game}
    return page(request, "resign.html", 200, **data)


@router.post("/tables/{table_id}/resign")
async def resign(service: Service, table: TableAt, me: Me, form: FormFields) -> Response:
    mine = Actor(me).own_seats(table)
    asked = form.get("seat", str(mine[0]))
    if asked not in map(str, mine):
        raise BadInput(f"You have no seat {quote(asked)} at this table.")
    await service.execute(table.id, Actor(me, int(asked)), Resign())
    return go_to_table(table.id)


@router.post("/tables/{table_id}/hide")
async def hide(service: Service, table: TableAt, me: Me) -> Response:
    await service.execute(table.id, Actor(me), SetHidden(True))
    return RedirectResponse("/", 303)


@router.post("/tables/{table_id}/show")
async def show(service: Service, table: TableAt, me: Me) -> Response:
    await service.execute(table.id, Actor(me), SetHidden(False))
    return RedirectResponse("/", 303)


@router.get("/hidden")
async def hidden_tables(request: Request, service: Service, me: Me) -> Response:
    tables = await service.query(listings.hidden_by, me, skip_of(request))
    return page(request, "hidden.html", **listing_data(tables, request))
