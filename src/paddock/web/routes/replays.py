"""Games that are past: stepping through them, and downloading and uploading their records."""

import asyncio
import json
from itertools import pairwise
from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from paddock.render.board_renderer import as_json
from paddock.support.bidi import isolated
from paddock.support.errors import BadInput
from paddock.support.words import listed
from paddock.tables.errors import Damaged, NotYourSeat
from paddock.tables.history.replay import LARGEST_RECORD, History, record_of
from paddock.tables.model.table import Table
from paddock.tables.storage import listings
from paddock.tables.workers.lanes import LONG_JOBS
from paddock.web.editor.job_runner import run_in_process
from paddock.web.http.dependencies import HistoryAt, Me, Service, history_at, may_manage, service_of, shown
from paddock.web.http.guards import holder, read_body, spend
from paddock.web.http.limits import UPLOADS
from paddock.web.live.page_diff import PageDiff
from paddock.web.live.record_check import check_record
from paddock.web.live.socket_session import Message, SocketSession, serve_socket
from paddock.web.routes.table_pages import board_page

router = APIRouter()


@router.get("/tables/{table_id}/replay")
async def replay_page(request: Request, history: HistoryAt, me: Me) -> Response:
    table, steps = history.table, sorted(history.states)
    movers = [table.moves[step]["seat"] for step in steps]
    turns = [n for n, (mover, following) in enumerate(pairwise([*movers, None])) if mover != following]
    mine = table.seats_of(me)[:1]
    replay = {"steps": steps, "turns": turns, "divergence": history.divergence, "mine": mine}
    start = history.at(steps[0], min(mine, default=None), "reader")
    return board_page(request, table, "replay/live", _update(PageDiff(start, "reader"), start), replay)


def _update(diff: PageDiff, table: Table) -> dict[str, Any] | None:
    """The page's next message, as for a game that is past."""
    update = diff.update(table)
    if update is None or table.is_over:
        return update
    movers = listed(isolated(table.names[mover]) for mover in table.drafted.state.to_act())
    return update | {"prompt": f"{movers} to move.", "regions": update["regions"] | {"result": ""}}


@router.websocket("/tables/{table_id}/replay/live")
async def replay_socket(socket: WebSocket, table_id: str) -> None:
    async def begin() -> SocketSession:
        return ReplaySocket(socket, await history_at(socket, table_id))

    await serve_socket(socket, begin)


class ReplaySocket(SocketSession):
    """A replay's page. One step on is played out as it was at the table, and any other is drawn afresh."""

    def __init__(self, socket: WebSocket, history: History) -> None:
        super().__init__(socket)
        self._history = history
        self._wanted: tuple[int, int | None] | None = None
        self._shown: tuple[int, int | None] = (-2, None)
        self._page = PageDiff(history.table, "")

    async def handle(self, message: Message) -> None:
        if message.type != "seek":
            raise BadInput("Nothing can be changed in a replay.")
        self._history.at(message.step, message.seat, "")
        self._wanted = message.step, message.seat
        self.changed.set()

    def news(self) -> list[bytes]:
        if self._wanted is None:
            return [as_json({"type": "ready"})]
        step, seat = self._wanted
        table = self._history.at(step, seat, "reader")
        if self._shown != (step - 1, seat):
            self._page = PageDiff(table, "reader")
        self._shown = self._wanted
        update = _update(self._page, table)
        return [as_json(update)] if update else []


@router.get("/tables/{table_id}/record")
async def download(request: Request, service: Service, table_id: str) -> Response:
    try:
        table = await shown(request, await service.table(table_id))
    except Damaged:
        if not await may_manage(request, table_id):
            raise NotYourSeat("Only its host can export a damaged table, which may hold secrets.") from None
        record = await service.query(listings.salvage, table_id)
    else:
        table.check_is_past()
        record = record_of(table)
    name = f"attachment; filename=paddock-{''.join(filter(str.isalnum, table_id))[:8]}.json"
    return Response(json.dumps(record), media_type="application/json", headers={"Content-Disposition": name})


@router.post("/api/records")
async def upload(request: Request) -> Response:
    spend(request, UPLOADS)
    data = await read_body(request, LARGEST_RECORD)
    checked = await run_in_process(request, check_record, data, holder(request), lane=LONG_JOBS)
    table = await asyncio.to_thread(checked.table)
    await service_of(request).add_record(table)
    return JSONResponse({"page": f"/tables/{table.id}/replay"}, 201)
