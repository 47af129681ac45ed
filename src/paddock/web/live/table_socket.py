"""The socket behind an open table."""

import asyncio
import time
from contextlib import suppress
from operator import attrgetter
from typing import Any, Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from paddock.bots.hints import Advice
from paddock.engine.steps import NOBODY
from paddock.render.board_renderer import as_json
from paddock.support.bidi import each_isolated, isolated, isolated_within
from paddock.support.errors import BadInput
from paddock.tables import commands
from paddock.tables.commands import Actor, Command
from paddock.tables.errors import NoSuchTable
from paddock.tables.model.pace import seconds_left
from paddock.tables.model.seats import Seat
from paddock.tables.model.stand_ins import can_take_back, why_not_hand_over
from paddock.tables.model.table import Remark, Table
from paddock.tables.people import players
from paddock.tables.runtime.rooms import Room
from paddock.web.editor.job_runner import asker_of
from paddock.web.http.dependencies import service_of, shown
from paddock.web.http.guards import device_of, holder, spend
from paddock.web.http.limits import HINTS
from paddock.web.live.page_diff import PageDiff
from paddock.web.live.socket_session import Message, SocketSession, serve_socket

router = APIRouter()
# A page counts down by itself, and is put right once it is out by this many seconds.
MOST_DRIFT: Final = 5
_but_for_its_turn: Final = attrgetter(*vars(Seat()).keys() - {"serial", "turn_began"})


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await _serve(socket, table_id, holder(socket))


@router.websocket("/tables/{table_id}/watch/live")
async def watch(socket: WebSocket, table_id: str) -> None:
    await _serve(socket, table_id, "")


async def _serve(socket: WebSocket, table_id: str, who: str) -> None:
    async def begin() -> SocketSession:
        room = await service_of(socket).rooms.open(table_id)
        await shown(socket, room.table)
        return TableSocket(socket, room, who)

    await serve_socket(socket, begin)


class TableSocket(SocketSession):
    """One page at a table: its messages become commands, and each change becomes an update."""

    def __init__(self, socket: WebSocket, room: Room, who: str) -> None:
        super().__init__(socket)
        self._service = service_of(socket)
        self._room = room
        self._holder = who
        self._is_seated = bool(room.table.seats_of(who))
        self._page = PageDiff(room.table, who)
        self._basis: tuple[Any, ...] = ()
        self._people: dict[str, Any] = {}
        self._remarks_sent = 0
        # The clocks that the page has, and by how much the server's clock then led the wall's.
        self._timed: list[tuple[int, float, bool, bool]] = []
        self._lead = 0.0
        # The latest hints, and the decision that they are for.
        self._hints: tuple[str, list[Advice]] = ("", [])
        self._advising: asyncio.Task[None] | None = None

    async def run(self) -> None:
        try:
            with self._service.rooms.watching(self._room, self._holder, self.changed):
                await super().run()
        finally:
            if self._advising:
                self._advising.cancel()

    async def is_outdated(self) -> bool:
        """True once the device's player has a new id, which shows as a loss of all their seats."""
        was_seated, self._is_seated = self._is_seated, bool(self._room.table.seats_of(self._holder))
        if self._is_seated or not was_seated:
            return False
        return await self._service.query(players.holder_with, device_of(self.socket)) != self._holder

    def news(self) -> list[bytes]:
        if self._room.is_gone:
            raise NoSuchTable("This table has been deleted.")
        table = self._room.table
        messages = self._page.message(table), self._people_and_chat(table), self._clocks(table)
        return [message for message in messages if message]

    def _clocks(self, table: Table) -> bytes | None:
        if table.pace is None:
            return None
        now = self._service.clock.now()
        timed = [
            (number, seat.turn_began, seat.is_reminded, seat.holder == self._holder)
            for number, seat in enumerate(table.seats)
            if seat.turn_began is not None and not seat.bot
        ]
        if timed == self._timed and abs(now - time.time() - self._lead) < MOST_DRIFT:
            return None
        self._timed, self._lead = timed, now - time.time()
        clocks = [
            {
                "name": isolated(table.names[seat]),
                "left": seconds_left(began, table.pace, now),
                "is_reminded": is_reminded,
                "is_mine": is_mine,
            }
            for seat, began, is_reminded, is_mine in timed
        ]
        return as_json({"type": "clocks", "clocks": clocks})

    def _people_and_chat(self, table: Table) -> bytes | None:
        present, seats = self._room.present, [*map(_but_for_its_turn, table.seats)]
        # All that the message is made from, which most moves leave as it is.
        basis = (seats, {**present}, table.chat, table.host, table.pace, table.is_over, not table.to_act())
        if basis == self._basis:
            return None
        self._basis, holders = basis, {seat.holder for seat in table.seats}
        now = {
            "people": [
                {
                    "seat": number,
                    "name": isolated(seat.name),
                    "is_mine": seat.holder == self._holder,
                    "is_host": seat.holder == table.host,
                    "hints": seat.hints,
                    "is_here": seat.holder in present,
                    "has_stand_in": bool(seat.bot) and not table.is_over,
                    "has_resigned": bool(seat.resigned),
                    "has_missed": seat.missed > 0,
                    "may_hand_over": not why_not_hand_over(table, self._holder, number),
                    "may_take_back": seat.holder == self._holder and can_take_back(table, number),
                }
                for number, seat in enumerate(table.seats)
                if seat.holder
            ],
            "watching": sum(pages for who, pages in present.items() if who not in holders),
        }
        if now == self._people and self._remarks_sent == len(table.chat):
            return None
        heard = self._remarks_sent
        self._remarks_sent, self._people = len(table.chat), now
        chat = [_shown(said, table) for said in table.chat[heard:]]
        return as_json({"type": "company", **now, "heard": heard, "chat": chat})

    async def handle(self, message: Message) -> None:
        if message.type == "sit":
            self._page.wanted = message.seat
            self.changed.set()
        elif message.type == "hint":
            # A task of its own, so that the player can move without waiting for it.
            if self._advising:
                self._advising.cancel()
            self._advising = asyncio.create_task(self._advise(message.decision))
        else:
            await self._service.execute(self._room.table.id, self._actor(), self._command(message))

    def _actor(self) -> Actor:
        return Actor(self._holder, self._page.seat)

    def _command(self, message: Message) -> Command[Any]:
        match message.type:
            case "move":
                standing = message.text[:200] if message.standing else None
                return commands.Move(message.decision, message.actions, standing)
            case "undo" | "restart":
                return commands.Undo(message.decision, whole_turn=message.type == "restart")
            case "confirms":
                return commands.SetConfirming(message.on)
            case "forget":
                return commands.ForgetStandingAnswers()
            case "leave-lesson":
                return commands.LeaveLesson()
            case "say":
                return commands.Say(message.text)
            case "hand-over" if message.seat is not None:
                return commands.HandOver(message.seat)
            case "take-back" if message.seat is not None:
                return commands.TakeBack(message.seat)
        raise BadInput("That message means nothing at a table.")

    async def _advise(self, decision: str) -> None:
        with suppress(WebSocketDisconnect):
            async with self.refusing("hint"):
                actor, table = self._actor(), self._room.table
                # Hints that are sent again pass through no command, and the seat may have moved meanwhile.
                actor.acting_seat(table)
                if decision != self._hints[0] or not decision:
                    spend(self.socket, HINTS)
                    table, seat = await self._service.execute(table.id, actor, commands.TakeHint(decision))
                    state = table.drafted.draft(seat).state
                    names = each_isolated(table.names)
                    bots = self._service.bots
                    weights = await bots.weights_for(table)
                    asker = asker_of(self.socket, table.id)
                    self._hints = decision, await bots.pool.advise(state, seat, names, weights, asker)
                hints = [_hint(advice) for advice in self._hints[1]]
                await self.socket.send_json({"type": "hints", "decision": decision, "hints": hints})


def _hint(advice: Advice) -> dict[str, Any]:
    words = {"reason": advice.reason, "standing": advice.standing, "why": advice.why, "button": advice.button}
    return advice.move._asdict() | words


def _shown(remark: Remark, table: Table) -> dict[str, Any]:
    """A line of the chat for a page. The table's own notices are stored with plain names."""
    text = isolated_within(remark.text, table.names) if remark.seat == NOBODY else remark.text
    return {"seat": remark.seat, "text": text}
