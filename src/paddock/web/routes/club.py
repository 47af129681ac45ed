"""The club's pages: its front page, its games, joining and leaving it, and the owner's settings for it."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paddock.support.errors import BadInput
from paddock.tables.club import club_tables, daily, games, ladder, membership
from paddock.tables.club.club_tables import Seated
from paddock.tables.errors import Damaged, NoSuchTable
from paddock.tables.history.personal_bests import setting_of
from paddock.tables.model.pace import pace_words
from paddock.tables.model.table import Table
from paddock.tables.service import TableService
from paddock.titles.registry import titles
from paddock.web.http.club_access import MyClub, my_club, open_club
from paddock.web.http.dependencies import FormFields, Me, Service, is_owner, service_of
from paddock.web.http.guards import spend
from paddock.web.http.limits import CLUB_JOINS
from paddock.web.http.links import links_to, remembered_name
from paddock.web.http.rendering import page
from paddock.web.routes.owner import OWNER_ONLY
from paddock.web.routes.pages import ago, labels, skip_of

router = APIRouter()
LATEST_GAMES = 6


@router.get("/club")
async def front_page(request: Request, club: MyClub, service: Service, me: Me) -> Response:
    today = club.today()
    finished = await service.query(games.latest, 0, LATEST_GAMES + 1)
    return page(
        request,
        "club/front.html",
        club=club,
        me=me,
        titles=titles(),
        open_tables=await _open_tables(service),
        sheets=[
            (it, await service.query(daily.day_of, it.name, today, me, today)) for it in daily.daily_titles()
        ],
        pace_words=pace_words,
        setting_of=setting_of,
        ladders=await service.query(ladder.ladders),
        newcomer=ladder.NEWCOMER,
        games=[(game, ago(game.ended)) for game in finished[:LATEST_GAMES]],
        has_more_games=len(finished) > LATEST_GAMES,
        labels=labels(),
        members=await service.query(membership.everyone),
        name=remembered_name(request),
        is_owner=await is_owner(request),
    )


async def _open_tables(service: TableService) -> list[tuple[Table, Seated]]:
    found = []
    for table_id in await service.query(club_tables.listed_ids):
        with suppress(Damaged, NoSuchTable):
            table = await service.table(table_id)
            found.append((table, await service.query(club_tables.seated_at, table)))
    return found


@router.get("/club/games")
async def games_page(request: Request, club: MyClub, service: Service) -> Response:
    skip = skip_of(request)
    found = await service.query(games.latest, skip, games.PAGE + 1)
    shown = [(game, ago(game.ended)) for game in found[: games.PAGE]]
    older = skip + games.PAGE if len(found) > games.PAGE else 0
    return page(request, "club/games.html", club=club, games=shown, labels=labels(), older=older)


@router.get("/club/join")
async def join_page(request: Request) -> Response:
    """The invitation's page. Its key follows a `#`, so this can't yet tell a guest from a stranger."""
    await open_club(request)
    if await my_club(request):
        return RedirectResponse("/club#", 303)
    return page(request, "club/join.html", name=remembered_name(request), key="", error="")


@router.post("/club/join")
async def join(request: Request, service: Service, me: Me, form: FormFields) -> Response:
    key, name = form.get("key", ""), form.get("name", "")
    spend(request, CLUB_JOINS)
    try:
        await service.query(membership.join, me, key, name)
    except BadInput as error:
        return page(request, "club/join.html", 422, name=name, key=key, error=str(error))
    # Without a fragment of its own, the address would inherit the invitation's.
    return RedirectResponse("/club#", 303)


@router.post("/club/leave")
async def leave(service: Service, me: Me) -> Response:
    await service.query(club_tables.leave_club, me)
    return RedirectResponse("/", 303)


@router.get("/owner/club", dependencies=OWNER_ONLY)
async def settings(request: Request) -> Response:
    return await _settings_page(request, {})


async def _settings_page(request: Request, form: dict[str, str], error: str = "") -> Response:
    service = service_of(request)
    club = await service.query(membership.the_club)
    return page(
        request,
        "club/settings.html",
        422 if error else 200,
        club=club,
        form=form or ({"name": club.name, "time-zone": club.time_zone} if club else {}),
        error=error,
        time_zones=membership.time_zones(),
        members=[(member, ago(member.joined)) for member in await service.query(membership.everyone)],
        is_member=bool(await my_club(request)),
        **links_to(request, f"/club/join#{club.invitation if club else ''}"),
    )


@router.post("/owner/club", dependencies=OWNER_ONLY)
async def change_settings(request: Request, service: Service, form: FormFields) -> Response:
    if "close" in form:
        await service.query(membership.close_club)
    elif "replace" in form:
        await service.query(membership.replace_invitation, form["replace"])
    elif "remove" in form:
        await service.query(membership.remove, form["remove"])
    else:
        try:
            await service.query(membership.open_club, form.get("name", ""), form.get("time-zone", ""))
        except BadInput as error:
            return await _settings_page(request, form, str(error))
    return RedirectResponse("/owner/club", 303)
