"""Runs a request's slow work in a worker, where it holds up no bot, no other person and no Ctrl-C."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from starlette.requests import HTTPConnection

from paddock.tables.workers.fair_queue import Asker
from paddock.tables.workers.lanes import BOX_JOBS, Lane
from paddock.web.http.dependencies import service_of
from paddock.web.http.guards import client_of, holder

Args = TypeVarTuple("Args")
T = TypeVar("T")


def asker_of(connection: HTTPConnection, table_id: str = "") -> Asker:
    """From the network a person is an address, since a new cookie costs nothing."""
    client = client_of(connection)
    if client.is_local:
        return Asker(holder(connection), table_id)
    return Asker(client.address, table_id or holder(connection))


async def run_in_process(
    request: HTTPConnection, work: Callable[[*Args], T], *args: *Args, lane: Lane = BOX_JOBS
) -> T:
    return await service_of(request).workers.run(lane, asker_of(request), work, *args)
