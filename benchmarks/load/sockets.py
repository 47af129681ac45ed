"""A page's socket with no task or queue of its own, since the client shares its cores with the server."""

import asyncio
from collections.abc import Callable
from typing import Any, Self, cast

from pydantic_core import from_json, to_json
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import enable_client_permessage_deflate
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from benchmarks.load.servers import LOOPBACK
from paddock.web.http.guards import KEY_COOKIE

Message = dict[str, Any]


class Socket(asyncio.Protocol):
    """Like a browser, it offers compression."""

    def __init__(self, port: int, table: str, key: str, hear: Callable[[Message], None]) -> None:
        uri = parse_uri(f"ws://{LOOPBACK}:{port}/tables/{table}/live")
        self._protocol = ClientProtocol(uri, extensions=enable_client_permessage_deflate(None), max_size=None)
        self._port, self._key, self._hear = port, key, hear
        self._opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.closed = asyncio.Event()

    async def open(self) -> Self:
        await asyncio.get_running_loop().create_connection(lambda: self, LOOPBACK, self._port)
        await self._opened
        return self

    def send(self, message: Message) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(to_json(message))
            self._flush()

    def close(self) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close()
            self._flush()
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        request = self._protocol.connect()
        request.headers["Cookie"] = f"{KEY_COOKIE}={self._key}"
        self._protocol.send_request(request)
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        self._flush()
        if self._protocol.state is State.OPEN and not self._opened.done():
            self._opened.set_result(None)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._hear(from_json(bytes(event.data)))

    def connection_lost(self, error: Exception | None) -> None:
        self.closed.set()
        if not self._opened.done():
            self._opened.set_exception(ConnectionError("The server refused a socket."))

    def _flush(self) -> None:
        if not self._transport.is_closing():
            self._transport.write(b"".join(self._protocol.data_to_send()))
