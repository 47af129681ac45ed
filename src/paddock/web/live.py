"""The socket behind an open table. Its messages are private to Paddock's own pages."""

import asyncio
import logging
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError

from paddock.tables.errors import Damaged, NoSuchTable, NotYourSeat
from paddock.tables.hall import Hall, Room
from paddock.tables.table import Table
from paddock.web.context import hall_of
from paddock.web.guards import holder
from paddock.web.refusals import STATUS, bad_request
from paddock.web.screen import Screen

logger = logging.getLogger(__name__)
router = APIRouter()


class Message(BaseModel):
    type: Literal["move", "undo", "restart", "sit", "confirms", "forget", "ping"]
    decision: str = ""
    actions: Annotated[list[str], Field(max_length=200)] = Field(default_factory=list)
    seat: int | None = None
    on: bool = True
    standing: bool = False


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    hall = hall_of(socket)
    await socket.accept()
    try:
        room = await hall.room(table_id)
    except (NoSuchTable, Damaged) as error:
        await socket.send_json({"type": "gone", "message": str(error)})
        await socket.close()
        return
    await Connection(socket, hall, room).run()


class Connection:
    def __init__(self, socket: WebSocket, hall: Hall, room: Room) -> None:
        self._socket = socket
        self._hall = hall
        self._room = room
        self._holder = holder(socket)
        self._screen = Screen(room.table, self._holder)
        self._changed = asyncio.Event()

    async def run(self) -> None:
        self._room.watchers.add(self._changed)
        self._changed.set()
        tasks = [asyncio.create_task(self._send_updates()), asyncio.create_task(self._receive())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            with suppress(WebSocketDisconnect):
                done.pop().result()
        finally:
            self._room.watchers.discard(self._changed)
            for task in tasks:
                task.cancel()

    async def _send_updates(self) -> None:
        """A slow page is sent only the newest table, however many changes it has missed."""
        while await self._changed.wait():
            self._changed.clear()
            update = self._screen.update(self._room.table)
            if update is not None:
                await self._socket.send_json(update)

    async def _receive(self) -> None:
        while (received := await self._socket.receive())["type"] != "websocket.disconnect":
            try:
                await self._handle(Message.model_validate_json(received.get("text") or ""))
                continue
            except ValidationError as invalid:
                why = str(bad_request(invalid))
            except tuple(STATUS) as error:
                why = str(error)
            except WebSocketDisconnect:
                raise
            except Exception:
                logger.exception("A move failed")
                why = "That went wrong on the server, and nothing was changed."
            await self._socket.send_json({"type": "refused", "message": why})

    async def _handle(self, message: Message) -> None:
        if message.type == "ping":
            await self._socket.send_json({"type": "pong"})
        elif message.type == "sit":
            self._screen.wanted = message.seat
            self._changed.set()
        else:
            await self._hall.change(self._room, lambda table: self._changed_by(message, table))

    def _changed_by(self, message: Message, table: Table) -> Table:
        seat, held = self._screen.seat, table.seats_of(self._holder)
        if message.type in ("confirms", "forget") and held:
            for mine in held:
                forgets = message.type == "forget"
                table = (
                    table.without_standing_answers(mine)
                    if forgets
                    else table.with_confirming(mine, message.on)
                )
            return table
        if seat is None or seat not in held:
            raise NotYourSeat("You have no seat at this table.")
        table.check_decision(seat, message.decision)
        if message.type != "move":
            return table.after_undo(seat, whole=message.type == "restart")
        if message.standing and message.actions:
            table = table.with_standing_answer(seat, message.actions[0])
        return table.after_move(seat, message.decision, message.actions)
