"""A link on which a friend plays alone against the dice of a finished game."""

from typing import Any

from fastapi import APIRouter, Request, Response

from paddock.support.errors import BadInput
from paddock.tables.errors import NotYourSeat
from paddock.tables.model.names import clean_name
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Table
from paddock.web.http.dependencies import FormFields, InvitedTable, Me, TableAt, service_of
from paddock.web.http.guards import spend
from paddock.web.http.limits import TABLES
from paddock.web.http.links import go_to_table, links_to, remembered_name
from paddock.web.http.once import NewTableId
from paddock.web.http.rendering import page

router = APIRouter()


@router.get("/tables/{table_id}/same-dice")
async def link_page(request: Request, table: TableAt, me: Me) -> Response:
    """The page with the link. Of several seats at one screen, the friend meets the best."""
    mine = table.seats_of(me)
    if not mine:
        raise NotYourSeat("Only someone who played at this table can pass its dice on.")
    seat = max(mine, key=table.drafted.state.scores().__getitem__)
    links = links_to(request, f"/same-dice/{table.invitation}/{seat}")
    return page(request, "same_dice_link.html", table=table, **_challenge(table, seat), **links)


@router.get("/same-dice/{invitation}/{seat:int}")
async def challenge_page(request: Request, table: InvitedTable, seat: int) -> Response:
    return page(request, "same_dice.html", **_challenge(table, seat), name=remembered_name(request), error="")


@router.post("/same-dice/{invitation}/{seat:int}")
async def accept(
    request: Request, table: InvitedTable, seat: int, me: Me, form: FormFields, table_id: NewTableId
) -> Response:
    typed = form.get("name", "")
    try:
        name = clean_name(typed, ())
    except BadInput as error:
        return page(request, "same_dice.html", 422, **_challenge(table, seat), name=typed, error=str(error))
    spend(request, TABLES)
    solo = await service_of(request).same_dice(table, seat, Seat(name, holder=me), table_id)
    return go_to_table(solo.id, name)


def _challenge(table: Table, seat: int) -> dict[str, Any]:
    rival = table.as_challenge(seat).names[seat]
    about = {"title": table.game.title, "box": table.game.box.name, "invitation": table.invitation}
    return about | {"rival": rival, "score": table.drafted.state.scores()[seat]}
