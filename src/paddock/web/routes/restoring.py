"""Ways back for someone who has lost their device: a link to their seat, and the owner's to their player."""

from typing import Any

from fastapi import APIRouter, Depends, Request, Response

from paddock.support.errors import BadInput
from paddock.tables.commands import Actor
from paddock.tables.people import belongings, links
from paddock.tables.people.commands import OfferSeat, TakeSeats
from paddock.web.http.club_access import check_may_sit
from paddock.web.http.dependencies import FormFields, Me, Service, TableAt, check_owner, is_owner
from paddock.web.http.guards import spend
from paddock.web.http.limits import PLAYER_CHANGES
from paddock.web.http.links import go_to_table, links_to
from paddock.web.http.rendering import page
from paddock.web.routes.me import link_page
from paddock.web.routes.pages import ago

router = APIRouter()


@router.post("/tables/{table_id}/seat-link")
async def make_seat_link(
    request: Request, service: Service, table: TableAt, me: Me, form: FormFields
) -> Response:
    """A link to the form's seat, or else to the player's own."""
    numbers = {str(seat): seat for seat in range(len(table.seats))}
    seat = numbers.get(form["seat"], -1) if "seat" in form else Actor(me).own_seats(table)[0]
    spend(request, PLAYER_CHANGES)
    room = await service.rooms.open(table.id)
    table = await service.execute(table.id, Actor(me), OfferSeat(seat, await is_owner(request), room.present))
    holder = str(table.seats[seat].holder)
    alert = (
        f"A link was made that moves your seat in a game of {table.game.title.label} to another device. "
        "If you didn't ask for it, revoke it among your links."
    )
    key = await service.query(links.to_seats, table.id, holder, "" if holder == me else alert)
    about: dict[str, Any] = {"table": table, "name": table.names[seat], "is_lost": holder != me}
    # The key follows a `#`, so it reaches no log and no Referer header.
    addresses = links_to(request, f"/tables/{table.id}/seat#{key}")
    return page(request, "me/link.html", kind="seat", **about, **addresses)


@router.get("/tables/{table_id}/seat")
async def seat_page(request: Request, table: TableAt) -> Response:
    return page(request, "seat.html", table=table, title=table.game.title)


@router.post("/tables/{table_id}/seat")
async def take_seat(request: Request, service: Service, table: TableAt, me: Me, form: FormFields) -> Response:
    link = await service.query(links.find, form.get("key", ""), table.id)
    if link.holder == me:
        return go_to_table(table.id)
    # Whoever has lost their devices has lost their place in the club too.
    if link.kind != "lost seat" or table.daily:
        await check_may_sit(request, table)
    spend(request, PLAYER_CHANGES)
    table, seat = await service.execute(table.id, Actor(me), TakeSeats(link.holder))
    alert = f"A private link has moved your seat in a game of {table.game.title.label} to another device."
    await service.query(links.follow_seats, link, me, alert)
    return go_to_table(table.id, table.names[seat])


@router.get("/owner/players", dependencies=[Depends(check_owner)])
async def players_page(request: Request, service: Service, name: str = "") -> Response:
    found = await service.query(belongings.search, name)
    return page(request, "owner_players.html", players=found, name=name, ago=ago)


@router.post("/owner/players", dependencies=[Depends(check_owner)])
async def restore(request: Request, service: Service, form: FormFields) -> Response:
    holder = form.get("player", "")
    player = await service.query(belongings.of_player, holder if holder.isalnum() else "-")
    if not (player.name or player.tables or player.boxes):
        raise BadInput("There is no such player. They may have joined another, so look at the list again.")
    return await link_page(request, "restore", player.holder, name=player.name)
