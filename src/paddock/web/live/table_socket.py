"""The socket behind an open table."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from paddock.bots.hints import Advice
from paddock.support.errors import BadInput
from paddock.tables import company
from paddock.tables.errors import NoSuchTable, NotYourSeat
from paddock.tables.model.table import Table
from paddock.tables.runtime.rooms import Room
from paddock.web.http.dependencies import service_of
from paddock.web.http.guards import holder, spend
from paddock.web.http.limits import HINTS
from paddock.web.live.page_diff import PageDiff
from paddock.web.live.socket_session import Message, SocketSession, serve_socket

router = APIRouter()


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await _attend(socket, table_id, holder(socket))


@router.websocket("/tables/{table_id}/watch/live")
async def watch(socket: WebSocket, table_id: str) -> None:
    await _attend(socket, table_id, "")


async def _attend(socket: WebSocket, table_id: str, who: str) -> None:
    async def begin() -> SocketSession:
        return TableSocket(socket, await service_of(socket).room(table_id), who)

    await serve_socket(socket, begin)


class TableSocket(SocketSession):
    def __init__(self, socket: WebSocket, room: Room, who: str) -> None:
        super().__init__(socket)
        self._room = room
        self._holder = who
        self._page = PageDiff(room.table, who)
        self._company: dict[str, Any] = {}
        self._heard = 0
        # The latest hints, and the decision that they are for.
        self._hints: tuple[str, list[Advice]] = ("", [])
        self._advising: asyncio.Task[None] | None = None

    async def run(self) -> None:
        try:
            with service_of(self.socket).visit(self._room, self._holder, self.changed):
                await super().run()
        finally:
            if self._advising:
                self._advising.cancel()

    def news(self) -> list[dict[str, Any]]:
        if self._room.is_gone:
            raise NoSuchTable("This table has been deleted.")
        table = self._room.table
        return [message for message in (self._page.update(table), self._company_news(table)) if message]

    def _company_news(self, table: Table) -> dict[str, Any] | None:
        present, holders = self._room.present, {seat.holder for seat in table.seats}
        now = {
            "people": [
                {
                    "seat": number,
                    "name": seat.name,
                    "is_mine": seat.holder == self._holder,
                    "is_host": seat.holder == table.host,
                    "hints": seat.hints,
                    "is_here": seat.holder in present,
                    "has_stand_in": bool(seat.bot) and not table.is_over,
                    "may_hand_over": company.may_hand_over(table, self._holder, number, present),
                }
                for number, seat in enumerate(table.seats)
                if seat.holder
            ],
            "watching": sum(pages for who, pages in present.items() if who not in holders),
        }
        if now == self._company and self._heard == len(table.chat):
            return None
        heard, self._heard, self._company = self._heard, len(table.chat), now
        return {
            "type": "company",
            **now,
            "heard": heard,
            "chat": [said._asdict() for said in table.chat[heard:]],
        }

    async def handle(self, message: Message) -> None:
        if message.type == "sit":
            self._page.wanted = message.seat
            self.changed.set()
        elif message.type == "hint":
            # Apart, so that the player can move without waiting for it.
            if self._advising:
                self._advising.cancel()
            self._advising = asyncio.create_task(self._advise(message.decision))
        else:
            await service_of(self.socket).change(self._room, lambda table: self._changed_by(message, table))

    async def _advise(self, decision: str) -> None:
        with suppress(WebSocketDisconnect):
            async with self.refusing("hint"):
                service, seat = service_of(self.socket), self._page.seat
                if seat is None or seat not in company.own_seats(self._room.table, self._holder):
                    raise NotYourSeat("You have no seat at this table.")
                if decision != self._hints[0] or not decision:
                    spend(self.socket, HINTS)
                    table = await service.change(
                        self._room, lambda now: company.with_hint(now, seat, decision)
                    )
                    self._hints = decision, await service.hints(table, seat)
                hints = [advice.move._asdict() | {"reason": advice.reason} for advice in self._hints[1]]
                await self.socket.send_json({"type": "hints", "decision": decision, "hints": hints})

    def _changed_by(self, message: Message, table: Table) -> Table:
        me, seat, held = self._holder, self._page.seat, company.own_seats(table, self._holder)
        match message.type:
            case "confirms":
                for mine in held:
                    table = table.with_confirming(mine, message.on)
                return table
            case "forget" if seat is not None and seat in held:
                return table.without_standing_answers(seat)
            case "leave-lesson":
                return table.without_lesson()
            case "say":
                return company.with_remark(
                    table, seat if seat is not None and seat in held else held[0], message.text
                )
            case "hand-over" if message.seat is not None:
                return company.handed_to_bot(table, me, message.seat, self._room.present)
            case "take-back" if message.seat is not None:
                return company.taken_back(table, me, message.seat)
            case "move" | "undo" | "restart":
                if seat is None or seat not in held:
                    raise NotYourSeat("You have no seat at this table.")
                return _played(table, seat, message)
        raise BadInput("That message means nothing at a table.")


def _played(table: Table, seat: int, message: Message) -> Table:
    table.check_decision(seat, message.decision)
    if message.type != "move":
        return table.after_undo(seat, whole=message.type == "restart")
    if message.standing and message.actions:
        table = table.with_standing_answer(seat, message.actions[0], message.text[:200])
    return table.after_move(seat, message.decision, message.actions)
