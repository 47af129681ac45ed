"""Who may see the club, and what its tables and daily sheets allow."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import Depends
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.club import club_tables, membership
from paddock.tables.club.membership import Club
from paddock.tables.errors import Damaged, NotYourSeat, Stale
from paddock.tables.model.table import Table
from paddock.web.http.dependencies import service_of
from paddock.web.http.guards import holder


async def my_club(connection: HTTPConnection) -> Club | None:
    return await service_of(connection).query(membership.club_of, holder(connection))


async def open_club(connection: HTTPConnection) -> Club:
    club = await service_of(connection).query(membership.the_club)
    if club is None or not club.is_open:
        raise HTTPException(404, "No club is open on this server. Its owner can open one in Settings.")
    return club


async def _as_member(connection: HTTPConnection) -> Club:
    if club := await my_club(connection):
        return club
    await open_club(connection)
    raise NotYourSeat(f"This is the club's page. {membership.NOT_A_MEMBER}")


MyClub = Annotated[Club, Depends(_as_member)]


async def chosen_for_club(connection: HTTPConnection, form: dict[str, str]) -> str | None:
    """What the form that sets up a table asks for `Table.club`."""
    if not (choice := form.get("club")):
        return None
    if choice not in (club_tables.LISTED, club_tables.UNLISTED):
        raise BadInput(f"A club table is 'listed' or 'unlisted', not {quote(choice)}.")
    if not await my_club(connection):
        raise BadInput("Only a member of an open club can set up a club table.")
    await service_of(connection).query(club_tables.check_may_sit, holder(connection), form.get("name-0", ""))
    return choice


async def check_may_sit(connection: HTTPConnection, table: Table, name: str = "") -> None:
    if table.daily:
        raise NotYourSeat("A daily sheet stays with the player who began it.")
    if table.club:
        await service_of(connection).query(club_tables.check_may_sit, holder(connection), name)


async def club_note(connection: HTTPConnection, table: Table) -> dict[str, Any]:
    """For club/note.html: why the table won't be rated. Of a private table, only a member is told."""
    if not table.club and not await my_club(connection):
        return {"why_unrated": None}
    return {"why_unrated": (await service_of(connection).query(club_tables.seated_at, table)).why_unrated}


async def check_not_at_stake(connection: HTTPConnection, table_id: str, player: str) -> None:
    """Refuses to let a player delete a rated game under way, and with it a loss."""
    service = service_of(connection)
    with suppress(Damaged):
        if await service.query(club_tables.is_at_stake, await service.table(table_id), player):
            raise Stale(
                "This game is rated, so it can't be deleted before it is over. Resign in its Options."
            )
