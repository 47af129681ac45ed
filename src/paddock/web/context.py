"""What a route needs from the running server."""

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from paddock.engine.errors import BadInput
from paddock.engine.registry import title_named
from paddock.engine.title import Title
from paddock.tables.hall import Hall
from paddock.web.network import Network


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def network_of(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


def title_at(name: str) -> Title:
    """The game that a page's address names."""
    try:
        return title_named(name)
    except BadInput as error:
        raise HTTPException(404, str(error)) from None
