"""Runs slow work on a box in a process of its own, which holds up no bot, no other person and no Ctrl-C."""

import asyncio
from collections.abc import Callable
from typing import Final, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from paddock.web.http.guards import client_of, holder

Args = TypeVarTuple("Args")
T = TypeVar("T")

# More than most machines have cores, so that a short job shares one instead of waiting for a long job's end.
MOST_PROCESSES: Final = 8
MOST_A_CLIENT: Final = 2

_CUT_SHORT: Final = "The server stopped its work on this box, and nothing was changed. Please try again."


class _Places:
    """The right to a process. Whoever asks for many at once waits only behind their own."""

    def __init__(self) -> None:
        self.all = CapacityLimiter(MOST_PROCESSES)
        self._shares = WeakValueDictionary[str, asyncio.Semaphore]()

    def share_of(self, request: HTTPConnection) -> asyncio.Semaphore:
        client = client_of(request)
        who = holder(request) if client.is_local else client.address
        return self._shares.setdefault(who, asyncio.Semaphore(MOST_A_CLIENT))


async def run_in_process(request: HTTPConnection, work: Callable[[*Args], T], *args: *Args) -> T:
    """Runs work in a process, which is kept for later work, and is killed if the server stops first."""
    state = request.app.state
    if not hasattr(state, "box_work"):
        state.box_work = _Places()
    places: _Places = state.box_work
    try:
        async with places.share_of(request):
            return await to_process.run_sync(work, *args, cancellable=True, limiter=places.all)
    except (KeyboardInterrupt, asyncio.CancelledError, BrokenWorkerProcess):
        # A terminal's Ctrl-C reaches the process too, and a server that is stopping cancels its requests.
        raise HTTPException(503, _CUT_SHORT) from None
