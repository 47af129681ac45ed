"""Guided first games: starting one, and what its page is told of it."""

from typing import Any, Final

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException

from paddock.tables.model.seats import Seat, bot_seat, free_name
from paddock.tables.model.table import Table
from paddock.titles.board import Offers
from paddock.titles.find_offer import offered
from paddock.titles.lessons import LEARNER
from paddock.web.http.dependencies import service_of, title_at
from paddock.web.http.guards import holder, spend
from paddock.web.http.limits import TABLES
from paddock.web.routes.new_table import go_to_table, remembered_name

router = APIRouter()
RIVAL: Final = "easy"
CONFIRMING: Final = "That is your whole turn. Confirm it; until you do, Undo can take it back."


@router.post("/games/{name}/lessons/{lesson}")
async def begin(request: Request, name: str, lesson: str) -> Response:
    title = title_at(name)
    if (chosen := title.lessons().get(lesson)) is None:
        raise HTTPException(404)
    spend(request, TABLES)
    game = chosen.game(title)
    seats = [Seat(remembered_name(request) or free_name("Player", (), 1), holder=holder(request))]
    while len(seats) < game.sitters:
        seats.append(bot_seat(RIVAL, (seat.name for seat in seats)))
    return go_to_table((await service_of(request).create_lesson(chosen, game, seats)).table.id)


def guidance(table: Table, offers: Offers | None, is_confirming: bool) -> dict[str, Any] | None:
    """What to tell the learner, and the one gesture to allow. There are no `offers` while others move."""
    if (lesson := table.lesson) is None:
        return None
    taken = table.actions_taken(LEARNER)
    place = lesson.place(LEARNER, taken - is_confirming)
    beats = [beat for beat in lesson.beats if beat.seat == LEARNER]
    told = [beat for beat in beats[next(n for n, beat in enumerate(beats) if beat.say) :] if beat.do]
    pages: list[dict[str, Any]] = []
    move = None
    if place is None:
        pages = [{"say": lesson.closing, "show": []}]
    elif is_confirming:
        pages = [{"say": place.pages[-1].then or CONFIRMING, "show": []}]
    elif offers is not None:
        fresh = place.left == place.pages[-1].do
        pages = [{"say": beat.say, "show": beat.show} for beat in place.pages[0 if fresh else -1 :]]
        move = offered(offers, place.left)._asdict()
    done = len(told) if place is None else [beat is place.pages[-1] for beat in told].index(True)
    return {"pages": pages, "move": move, "done": done, "steps": len(told), "is_over": place is None}
