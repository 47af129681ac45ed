"""The route that starts a lesson, which is a guided first game."""

from typing import Final

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException

from paddock.tables.model.names import free_name
from paddock.tables.model.seats import Seat, bot_seat
from paddock.web.http.dependencies import Me, Service, TitleAt
from paddock.web.http.guards import spend
from paddock.web.http.limits import TABLES
from paddock.web.http.links import go_to_table, remembered_name
from paddock.web.http.once import NewTableId

router = APIRouter()
RIVAL: Final = "easy"


@router.post("/games/{name}/lessons/{lesson}")
async def begin(
    request: Request, service: Service, title: TitleAt, lesson: str, me: Me, table_id: NewTableId
) -> Response:
    if (chosen := title.lessons().get(lesson)) is None:
        raise HTTPException(404)
    spend(request, TABLES)
    game = chosen.game(title)
    seats = [Seat(remembered_name(request) or free_name("Player", (), 1), holder=me)]
    while len(seats) < game.sitters:
        seats.append(bot_seat(RIVAL, (seat.name for seat in seats)))
    table = await service.create_lesson(chosen, game, seats, table_id)
    return go_to_table(table.id)
