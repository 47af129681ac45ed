"""What routes ask FastAPI for: the service, the browser's identity, and what the address names.

They are resolved in the order of a route's parameters. Each is `async`, or FastAPI would give it a thread.
"""

from typing import Annotated

from fastapi import Depends
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from paddock.support.errors import BadInput
from paddock.tables.club import daily
from paddock.tables.errors import NotYourSeat
from paddock.tables.history.replay import History
from paddock.tables.model.table import Table
from paddock.tables.service import TableService
from paddock.tables.storage import listings, ownership
from paddock.titles.registry import title_named
from paddock.titles.title import Title
from paddock.web.http.guards import holder, read_form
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
            "Only the server's owner can do that. If that is you, get an owner's link with the "
            "command 'paddock owner'."
        )


async def may_manage(connection: HTTPConnection, table_id: str) -> bool:
    """Whether this browser is the host's or the owner's. It doesn't open the table, which may be damaged."""
    listing = await service_of(connection).query(listings.one, table_id, holder(connection))
    return listing.is_host or await is_owner(connection)


async def shown(connection: HTTPConnection, table: Table) -> Table:
    """The table, unless it would give away a daily sheet that this player has yet to finish."""
    if table.daily and not table.seats_of(holder(connection)):
        await service_of(connection).query(daily.check_may_look, table, holder(connection))
    return table


async def _service(connection: HTTPConnection) -> TableService:
    return service_of(connection)


async def _holder(connection: HTTPConnection) -> str:
    return holder(connection)


async def _table(connection: HTTPConnection, table_id: str) -> Table:
    return await shown(connection, await service_of(connection).table(table_id))


async def _invited_table(connection: HTTPConnection, invitation: str) -> Table:
    return await shown(connection, await service_of(connection).invited_to(invitation))


async def history_at(connection: HTTPConnection, table_id: str) -> History:
    return await service_of(connection).history(await _table(connection, table_id))


async def _title(name: str) -> Title:
    try:
        return title_named(name)
    except BadInput as error:
        raise HTTPException(404, str(error)) from None


Service = Annotated[TableService, Depends(_service)]
Me = Annotated[str, Depends(_holder)]
TableAt = Annotated[Table, Depends(_table)]
InvitedTable = Annotated[Table, Depends(_invited_table)]
HistoryAt = Annotated[History, Depends(history_at)]
TitleAt = Annotated[Title, Depends(_title)]
FormFields = Annotated[dict[str, str], Depends(read_form)]
