"""What the sockets of a table and of a replay share. Their messages are private to Paddock's own pages."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Annotated, Literal

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, ValidationError

from paddock.web.http.errors import CRASHED, STATUS, bad_request
from paddock.web.http.guards import client_of, spend
from paddock.web.http.limits import REQUESTS

logger = logging.getLogger(__name__)


class Message(BaseModel):
    type: Literal[
        "move",
        "undo",
        "restart",
        "sit",
        "confirms",
        "forget",
        "say",
        "hand-over",
        "take-back",
        "seek",
        "hint",
        "leave-lesson",
        "ping",
    ]
    decision: str = ""
    actions: Annotated[list[str], Field(max_length=200)] = Field(default_factory=list)
    seat: int | None = None
    step: int = 0
    on: bool = True
    standing: bool = False
    text: str = ""


class SocketSession:
    """One open socket. It sends `news` whenever `changed` is set, so a slow page gets only the newest."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.changed = asyncio.Event()

    def news(self) -> list[bytes]:
        """The messages to send now, as JSON."""
        raise NotImplementedError

    async def is_outdated(self) -> bool:
        """Whether to hang up, so that the page connects afresh."""
        return False

    async def handle(self, message: Message) -> None:
        raise NotImplementedError

    async def run(self) -> None:
        self.changed.set()
        tasks = [asyncio.create_task(self._send()), asyncio.create_task(self._receive())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()

    async def _send(self) -> None:
        while await self.changed.wait():
            self.changed.clear()
            if await self.is_outdated():
                await self.socket.close()
                return
            for message in self.news():
                await self.socket.send_text(message.decode())

    async def _receive(self) -> None:
        while (received := await self.socket.receive())["type"] != "websocket.disconnect":
            async with self.refusing(None):
                spend(self.socket, REQUESTS)
                message = Message.model_validate_json(received.get("text") or "")
                async with self.refusing(message.type):
                    if message.type == "ping":
                        await self.socket.send_json({"type": "pong"})
                    else:
                        await self.handle(message)

    @asynccontextmanager
    async def refusing(self, kind: str | None) -> AsyncIterator[None]:
        """Tells the page why what it asked for was not done."""
        try:
            yield
            return
        except ValidationError as invalid:
            why = str(bad_request(invalid))
        except tuple(STATUS) as error:
            why = str(error)
        except WebSocketDisconnect:
            raise
        except Exception:
            logger.exception("A move failed")
            why = CRASHED
        await self.socket.send_json({"type": "refused", "message": why, "of": kind})


async def serve_socket(socket: WebSocket, begin: Callable[[], Awaitable[SocketSession]]) -> None:
    """Runs a session. A page that is told `gone` stays as it is; one that is hung up on tries again."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with socket.app.state.limits.socket(client_of(socket)):
                await (await begin()).run()
        except tuple(STATUS) as error:
            if STATUS[type(error)] != 503:
                await socket.send_json({"type": "gone", "message": str(error)})
            await socket.close()
