"""Gives each browser a key, and finds the player whose it is."""

import re
import time
from contextlib import suppress
from typing import Final
from urllib.parse import unquote

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paddock.support.errors import BadInput
from paddock.tables.errors import StorageFailure
from paddock.tables.model.names import clean_name
from paddock.tables.model.seats import holder_of, new_id, new_key
from paddock.tables.people import players
from paddock.tables.people.players import Identity
from paddock.tables.service import TableService
from paddock.web.http.guards import COOKIE_SECONDS, KEY_COOKIE
from paddock.web.http.rendering import refusal

# A new key waits here until the browser sends it back without an older one. A request that has merely
# left its cookies out can then replace nothing.
OFFERED_COOKIE: Final = "paddock_offered_key"
# The name last typed in this browser, which a player takes who has none.
NAME_COOKIE: Final = "paddock_name"
_RETRY: Final = "cookies"
_VISIT_SECONDS: Final = 60
# These take no notice of cookies.
_FOR_ANYONE: Final = ("/static/", "/health", "/api/tables")
_NO_COOKIES: Final = (
    "Paddock knows your seats by a cookie, and this browser blocks it, so nothing was done. "
    "Allow cookies for this site, and try again."
)


class Identify:
    """Puts the device's `Identity` in each request's scope, and sets its cookie with each page."""

    def __init__(self, app: ASGIApp, service: TableService) -> None:
        self._app = app
        self._service = service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].startswith(_FOR_ANYONE):
            nobody = new_id()
            await self._app({**scope, "paddock.identity": Identity(nobody, nobody)}, receive, send)
            return
        connection = HTTPConnection(scope)
        sent = _key_in(connection, KEY_COOKIE) or _key_in(connection, OFFERED_COOKIE)
        key = sent or new_key()
        app = self._app
        try:
            scope["paddock.identity"] = await self._identity(connection, holder_of(key))
        except StorageFailure as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
                return
            app = refusal(Request(scope), 503, str(error))
        if not sent and scope.get("method") == "POST" and not scope["path"].startswith("/api/"):
            app = _without_cookie(Request(scope))

        async def send_with_key(message: Message) -> None:
            if message["type"] == "http.response.start":
                out = MutableHeaders(scope=message)
                if out.get("content-type", "").startswith("text/html") or "location" in out:
                    out.append("Set-Cookie", _cookie(KEY_COOKIE if sent else OFFERED_COOKIE, key))
                    if sent and OFFERED_COOKIE in connection.cookies:
                        out.append("Set-Cookie", _cookie(OFFERED_COOKIE, "", seconds=0))
            await send(message)

        await app(scope, receive, send_with_key)

    async def _identity(self, connection: HTTPConnection, device: str) -> Identity:
        me = await self._service.query(players.identify, device)
        name = me.name or _typed_name(connection)
        is_due = 0 < me.seen < time.time() - _VISIT_SECONDS or (name and not me.seen)
        if name != me.name or is_due:
            # A full disk must not stop anyone from looking.
            with suppress(StorageFailure):
                await self._service.query(players.note_visit, device, agent_of(connection), name)
        return me._replace(name=name)


def agent_of(connection: HTTPConnection) -> str:
    return "".join(filter(str.isprintable, connection.headers.get("user-agent", "")))


def _key_in(connection: HTTPConnection, cookie: str) -> str:
    key = connection.cookies.get(cookie, "")
    return key if re.fullmatch(r"[A-Za-z0-9_-]{32}", key) else ""


def _typed_name(connection: HTTPConnection) -> str:
    try:
        return clean_name(unquote(connection.cookies.get(NAME_COOKIE, "")), ())
    except BadInput:
        return ""


def _cookie(name: str, key: str, seconds: int = COOKIE_SECONDS) -> str:
    return f"{name}={key}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax"


def _without_cookie(request: Request) -> Response:
    """Has the form sent once more, since what it made now would belong to a key that nobody holds."""
    if _RETRY in request.query_params:
        return refusal(request, 403, _NO_COOKIES)
    query = request.url.include_query_params(**{_RETRY: "set"}).query
    return RedirectResponse(f"?{query}", 307)
