"""Games that are past: stepping through them, their records, and playing on from any point."""

import asyncio
import json
from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from paddock.support.errors import BadInput
from paddock.support.files import as_text
from paddock.support.words import listed, quote
from paddock.tables.errors import Damaged, NotYourSeat
from paddock.tables.history.replay import LARGEST_RECORD, History, table_from
from paddock.tables.model.seats import Seat, bot_seat, clean_name
from paddock.tables.model.table import Table
from paddock.tables.service import TableService
from paddock.tables.storage import listings
from paddock.titles.records.record import make_record
from paddock.web.http.dependencies import may_manage, service_of
from paddock.web.http.guards import holder, read_body, read_form, spend
from paddock.web.http.limits import TABLES, UPLOADS
from paddock.web.http.rendering import page
from paddock.web.live.page_diff import PageDiff
from paddock.web.live.socket_session import Message, SocketSession, serve_socket
from paddock.web.routes.new_table import go_to_table, remembered_name
from paddock.web.routes.table_pages import board_page

router = APIRouter()


async def _history(connection: Request | WebSocket, table_id: str) -> History:
    service = service_of(connection)
    return await service.history((await service.room(table_id)).table)


@router.get("/tables/{table_id}/replay")
async def replay_page(request: Request, table_id: str) -> Response:
    history = await _history(request, table_id)
    table, steps = history.table, sorted(history.states)
    movers = [table.moves[step]["seat"] for step in steps]
    turns = [n for n, mover in enumerate(movers) if movers[n + 1 : n + 2] != [mover]]
    mine = table.seats_of(holder(request))[:1]
    replay = {"steps": steps, "turns": turns, "divergence": history.divergence, "mine": mine}
    return board_page(request, table, "replay/live", replay)


@router.websocket("/tables/{table_id}/replay/live")
async def replay_socket(socket: WebSocket, table_id: str) -> None:
    async def begin() -> SocketSession:
        return ReplaySocket(socket, await _history(socket, table_id))

    await serve_socket(socket, begin)


class ReplaySocket(SocketSession):
    """One step on is played out as it was at the table. Any other move is a fresh screen."""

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

    def news(self) -> list[dict[str, Any]]:
        if self._wanted is None:
            return [{"type": "ready"}]
        step, seat = self._wanted
        table = self._history.at(step, seat, "reader")
        if self._shown != (step - 1, seat):
            self._page = PageDiff(table, "reader")
        self._shown = self._wanted
        update = self._page.update(table)
        if update is None:
            return []
        if not table.is_over:
            movers = listed(table.names[mover] for mover in table.drafted.state.to_act())
            update |= {"prompt": f"{movers} to move.", "regions": update["regions"] | {"result": ""}}
        return [update]


@router.get("/tables/{table_id}/record")
async def download(request: Request, table_id: str) -> Response:
    service = service_of(request)
    try:
        table = (await service.room(table_id)).table
    except Damaged:
        if not await may_manage(request, table_id):
            raise NotYourSeat("Only its host can export a damaged table, which may hold secrets.") from None
        record = await service.query(listings.salvage, table_id)
    else:
        table.check_is_past()
        record = make_record(table.drafted.state, table.moves, table.names)
    name = f"attachment; filename=paddock-{''.join(filter(str.isalnum, table_id))[:8]}.json"
    return Response(json.dumps(record), media_type="application/json", headers={"Content-Disposition": name})


def check_can_be_drawn(record: Table) -> None:
    """A position can have all its pieces and still be one that no game reaches."""
    last = History(record, {len(record.moves) - 1: record.drafted.state}, "")
    try:
        for seat in (None, *range(len(record.seats))):
            PageDiff(record, "reader").update(last.at(len(record.moves) - 1, seat, "reader"))
    except Exception:
        raise BadInput("This record is damaged: its last position makes no sense in this game.") from None


@router.post("/api/records")
async def upload(request: Request) -> Response:
    spend(request, UPLOADS)
    text = as_text(await read_body(request, LARGEST_RECORD), "This file")
    table = await asyncio.to_thread(table_from, text, "This file can't be opened", holder(request))
    check_can_be_drawn(table)
    await service_of(request).add_record(table)
    return JSONResponse({"page": f"/tables/{table.id}/replay"}, 201)


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 9):
        raise BadInput(f"{quote(text)} is not the number of a step.")
    return int(text)


@router.get("/tables/{table_id}/continue")
async def continue_page(request: Request, table_id: str) -> Response:
    history, asked = await _history(request, table_id), request.query_params
    mine = asked.get("seat") or "0"
    form = {f"kind-{n}": "here" if str(n) == mine else "normal" for n in range(len(history.table.seats))}
    return _continue_page(request, history, form | {"step": asked.get("step", "0")})


def _continue_page(request: Request, history: History, form: dict[str, str], error: str = "") -> Response:
    then = history.at(_number(form.get("step", "")), None, "")
    data = {"table": then, "title": then.game.title, "levels": service_of(request).levels}
    return page(request, "continue.html", 422 if error else 200, form=form, error=error, **data)


@router.post("/tables/{table_id}/continue")
async def play_on(request: Request, table_id: str) -> Response:
    history, form, me = await _history(request, table_id), await read_form(request), holder(request)
    try:
        seats = _seats(service_of(request), history, form, me, remembered_name(request))
        spend(request, TABLES)
        room = await service_of(request).play_on(history.table, _number(form.get("step", "")), seats, me)
    except BadInput as error:
        return _continue_page(request, history, form, str(error))
    return go_to_table(room.table.id)


def _seats(
    service: TableService, history: History, form: dict[str, str], me: str, my_name: str
) -> list[Seat]:
    """A person keeps the seat's old name, unless they are alone here and have one of their own."""
    names = [seat.name for seat in history.table.seats]
    kinds = [form.get(f"kind-{number}", "") for number in range(len(names))]
    if "here" not in kinds:
        raise BadInput("Choose a seat to play at this screen.")
    if my_name and kinds.count("here") == 1:
        names = [clean_name(my_name, ())] * len(names)
    seats: list[Seat] = []
    for name, kind in zip(names, kinds, strict=True):
        people = [other for other, its in zip(names, kinds, strict=True) if its == "here"]
        if kind == "here":
            seats.append(Seat(name, holder=me))
        else:
            taken = [*people, *(seat.name for seat in seats)]
            seats.append(Seat() if kind == "link" else bot_seat(service.level_named(kind), taken))
    return seats
