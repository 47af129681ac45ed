"""A daily sheet's page: playing it, and then the other members' scores and last positions."""

import asyncio
import logging
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup
from starlette.exceptions import HTTPException

from paddock.engine.game import Game
from paddock.render.board_renderer import renderer_of
from paddock.render.notebook import laid_out
from paddock.render.pictures import ending
from paddock.support.bidi import isolated
from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.club import daily
from paddock.tables.club.daily import Sheet, Try
from paddock.tables.errors import Stale
from paddock.tables.model.seats import Seat
from paddock.titles.board import Region
from paddock.titles.title import Title
from paddock.web.http.club_access import MyClub
from paddock.web.http.dependencies import FormFields, Me, Service, TitleAt
from paddock.web.http.guards import spend
from paddock.web.http.limits import TABLES
from paddock.web.http.links import go_to_table, remembered_name
from paddock.web.http.rendering import page
from paddock.web.routes.pages import skip_of

logger = logging.getLogger(__name__)
router = APIRouter()
BOARDS_A_PAGE: Final = 12


async def _daily_title(title: TitleAt) -> Title:
    if title not in daily.daily_titles():
        raise HTTPException(404, f"{title.label} has no daily sheet, since its luck depends on the moves.")
    return title


DailyTitle = Annotated[Title, Depends(_daily_title)]


def _read_day(text: str, today: date) -> date:
    try:
        day = date.fromisoformat(text) if text else today
    except ValueError:
        raise BadInput(f"{quote(text)} is not a day. One is written like {today}.") from None
    if day > today:
        raise HTTPException(404, "That day's sheet has not been rolled yet.")
    return day


@router.get("/club/daily/{name}")
async def sheet_page(
    request: Request, club: MyClub, title: DailyTitle, service: Service, me: Me, day: str = ""
) -> Response:
    today, skip = club.today(), skip_of(request)
    sheet = await service.query(daily.day_of, title.name, _read_day(day, today), me, today)
    earlier, later = await service.query(daily.days_around, title.name, sheet.day)
    data: dict[str, Any] = {"club": club, "title": title, "sheet": sheet, "today": today, "boards": ""}
    data |= {"earlier": earlier, "later": later or (today if sheet.day < today else None)}
    if shown := sheet.tries[skip : skip + BOARDS_A_PAGE]:
        played, snapshots = await service.query(daily.parks, title.name, sheet.day, shown)
        data["boards"] = await asyncio.to_thread(_boards, title, played, shown, snapshots)
    data["more"] = skip + BOARDS_A_PAGE if sheet.tries[skip + BOARDS_A_PAGE :] else 0
    return page(request, "club/daily.html", **data)


def _boards(title: Title, sheet: Sheet, tries: list[Try], snapshots: list[str]) -> Markup:
    """The game's own board, with every try's ending in the place of its one result."""
    game = sheet.game(title)
    endings = (_ending(game, snapshot, one.name) for one, snapshot in zip(tries, snapshots, strict=True))
    pieces = renderer_of(game).draw(Region("pieces.html", {}))
    return Markup(laid_out(game, {"result": "".join(endings)})) + pieces


@lru_cache(maxsize=64)
def _ending(game: Game, snapshot: str, name: str) -> str:
    try:
        state = game.from_json(snapshot)
    except BadInput as error:
        logger.warning("A daily sheet's last position is left out: %s", error)
        return ""
    return renderer_of(game).draw(ending(state, state.view(), [isolated(name)]))


@router.post("/club/daily/{name}")
async def play(
    request: Request, club: MyClub, title: DailyTitle, service: Service, me: Me, form: FormFields
) -> Response:
    """Begins today's try, or goes back to it. A page from yesterday shows the new sheet first."""
    today = club.today()
    if form.get("day", str(today)) != str(today):
        return RedirectResponse(f"/club/daily/{title.name}", 303)
    sheet = await service.query(daily.sheet_for, title, today)
    game = await asyncio.to_thread(sheet.game, title)
    spend(request, TABLES)
    with suppress(Stale):
        await service.create_daily(game, sheet.luck(), Seat(remembered_name(request), holder=me), today)
    mine = (await service.query(daily.day_of, title.name, today, me, today)).mine
    if mine and mine.is_under_way:
        return go_to_table(mine.table_id)
    return RedirectResponse(f"/club/daily/{title.name}", 303)
