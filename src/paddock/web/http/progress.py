"""Tells a page how far its slow request has come."""

import asyncio
from typing import Any, Final

import orjson
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paddock.support.progress import Progress, reporting_to

STREAM: Final = "text/event-stream"
EVERY_SECONDS: Final = 0.25
# nginx would otherwise hold the events back.
_HEADERS: Final = [(b"content-type", STREAM.encode()), (b"x-accel-buffering", b"no")]


class ShowProgress:
    """Answers with events if the request accepts them, and its work is slow and reports its progress.

    The last event holds the usual answer's `status` and `body`. The work is given up if the page leaves.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and STREAM in Headers(scope=scope).get("accept", ""):
            await _Answer(send).follow(self._app, scope, receive)
        else:
            await self._app(scope, receive, send)


class _Answer:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._progress: Progress | None = None
        self._usual: list[Message] = []
        self._is_stream = False

    async def follow(self, app: ASGIApp, scope: Scope, receive: Receive) -> None:
        with reporting_to(self._note):
            work = asyncio.ensure_future(app(scope, receive, self._keep))
        try:
            while not work.done():
                await asyncio.wait([work], timeout=EVERY_SECONDS)
                # Work reports only after it has read the request, so this takes none of the body from it.
                if self._progress and not work.done():
                    if await Request(scope, receive).is_disconnected():
                        return
                    await self._send_event(self._progress._asdict(), is_last=False)
        finally:
            work.cancel()
        work.result()
        await self._finish()

    def _note(self, progress: Progress) -> None:
        self._progress = progress

    async def _keep(self, message: Message) -> None:
        self._usual.append(message)

    async def _finish(self) -> None:
        if self._is_stream:
            start, *chunks = self._usual
            body = b"".join(chunk.get("body", b"") for chunk in chunks).decode()
            await self._send_event({"status": start["status"], "body": body}, is_last=True)
        else:
            for message in self._usual:
                await self._send(message)

    async def _send_event(self, data: dict[str, Any], is_last: bool) -> None:
        if not self._is_stream:
            self._is_stream = True
            await self._send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS]})
        body = b"data: %s\n\n" % orjson.dumps(data)
        await self._send({"type": "http.response.body", "body": body, "more_body": not is_last})
