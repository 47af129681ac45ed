"""What a route needs from the running server."""

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from paddock.support.errors import BadInput
from paddock.tables.errors import NotYourSeat
from paddock.tables.service import TableService
from paddock.tables.storage import listings, ownership
from paddock.titles.registry import title_named
from paddock.titles.title import Title
from paddock.web.http.guards import holder
from paddock.web.http.network import Network


def service_of(connection: HTTPConnection) -> TableService:
    service: TableService = connection.app.state.service
    return service


def network_of(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


async def is_owner(connection: HTTPConnection) -> bool:
    return await service_of(connection).query(ownership.is_owner, holder(connection))


async def check_owner(connection: HTTPConnection) -> None:
    if not await is_owner(connection):
        raise NotYourSeat(
            "Only the server's owner can do that. If that is you, open the owner's link that the server "
            "printed as it started, or get another with the command 'paddock owner'."
        )


async def may_manage(connection: HTTPConnection, table_id: str) -> bool:
    """It doesn't open the table, which may be damaged."""
    listing = await service_of(connection).query(listings.one, table_id, holder(connection))
    return listing.is_host or await is_owner(connection)


def title_at(name: str) -> Title:
    """The game that a page's address names."""
    try:
        return title_named(name)
    except BadInput as error:
        raise HTTPException(404, str(error)) from None
