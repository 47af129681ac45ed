"""A link on which a friend plays alone against the dice of a finished game."""

from typing import Any

from fastapi import APIRouter, Request, Response

from paddock.support.errors import BadInput
from paddock.tables.errors import NotYourSeat
from paddock.tables.model.seats import Seat, clean_name
from paddock.tables.model.table import Table
from paddock.web.http.dependencies import service_of
from paddock.web.http.guards import holder, read_form, spend
from paddock.web.http.limits import TABLES
from paddock.web.http.rendering import page
from paddock.web.routes.new_table import go_to_table, remembered_name
from paddock.web.routes.table_pages import links_to

router = APIRouter()


@router.get("/tables/{table_id}/same-dice")
async def link_page(request: Request, table_id: str) -> Response:
    """Of several seats at one screen, the friend meets the best."""
    table = (await service_of(request).room(table_id)).table
    mine = table.seats_of(holder(request))
    if not mine:
        raise NotYourSeat("Only someone who played at this table can pass its dice on.")
    seat = max(mine, key=table.drafted.state.scores().__getitem__)
    links = links_to(request, f"/same-dice/{table.invitation}/{seat}")
    return page(request, "same_dice_link.html", table=table, **_challenge(table, seat), **links)


@router.get("/same-dice/{invitation}/{seat:int}")
async def challenge_page(request: Request, invitation: str, seat: int) -> Response:
    table = (await service_of(request).invited_to(invitation)).table
    return page(request, "same_dice.html", **_challenge(table, seat), name=remembered_name(request), error="")


@router.post("/same-dice/{invitation}/{seat:int}")
async def accept(request: Request, invitation: str, seat: int) -> Response:
    service = service_of(request)
    table = (await service.invited_to(invitation)).table
    typed = (await read_form(request)).get("name", "")
    try:
        name = clean_name(typed, ())
    except BadInput as error:
        return page(request, "same_dice.html", 422, **_challenge(table, seat), name=typed, error=str(error))
    spend(request, TABLES)
    room = await service.same_dice(table, seat, Seat(name, holder=holder(request)))
    return go_to_table(room.table.id, name)


def _challenge(table: Table, seat: int) -> dict[str, Any]:
    rival = table.as_challenge(seat).names[seat]
    about = {"title": table.game.title, "box": table.game.box.name, "invitation": table.invitation}
    return about | {"rival": rival, "score": table.drafted.state.scores()[seat]}
