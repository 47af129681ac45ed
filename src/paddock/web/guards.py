"""What every request must pass, and what every response carries."""

import ipaddress
import re
from typing import Final
from urllib.parse import parse_qsl

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paddock.tables.seats import holder_of, new_key

LARGEST_BODY: Final = 64 * 1024
KEY_COOKIE: Final = "paddock_key"
# The longest that browsers keep a cookie. Each page renews it.
COOKIE_SECONDS: Final = 400 * 24 * 3600


class Guard:
    """Refuses other sites' requests, gives each browser a key, and sets the security headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if scope.get("method") not in ("GET", "HEAD") and origin and origin.partition("://")[2] != host:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await PlainTextResponse("This request came from another site.", 403)(scope, receive, send)
            return

        key = HTTPConnection(scope).cookies.get(KEY_COOKIE, "")
        key = key if re.fullmatch(r"[A-Za-z0-9_-]{32}", key) else new_key()
        scope["paddock.holder"] = holder_of(key)
        # Older Safari does not count a socket to the page's own host as 'self'.
        sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[A-Za-z0-9.:-]+", host) else ""
        policy = f"default-src 'self'; connect-src 'self'{sockets}; base-uri 'none'; frame-ancestors 'none'"

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                out = MutableHeaders(scope=message)
                out["Content-Security-Policy"] = policy
                out["Referrer-Policy"] = "same-origin"
                out["X-Content-Type-Options"] = "nosniff"
                out["Cache-Control"] = "no-cache" if "etag" in out else "no-store"
                if out.get("content-type", "").startswith("text/html") or message["status"] == 303:
                    cookie = f"{KEY_COOKIE}={key}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                    out.append("Set-Cookie", cookie)
            await send(message)

        await self._app(scope, receive, send_guarded)


def holder(connection: HTTPConnection) -> str:
    """Who this browser is. It needs no account: its seats are those taken with its key."""
    return str(connection.scope["paddock.holder"])


def is_at_server(connection: HTTPConnection) -> bool:
    """The name counts as well as the peer, since a proxy or a rebound name also arrives on loopback."""
    peer = connection.client.host if connection.client else ""
    forwarded = any(name in connection.headers for name in ("forwarded", "x-forwarded-for"))
    return (
        _is_loopback(peer) and connection.url.hostname in ("localhost", "127.0.0.1", "::1") and not forwarded
    )


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False


async def read_body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise HTTPException(413, f"A request can be at most {LARGEST_BODY // 1024} KB.")
    return body


async def read_form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await read_body(request)).decode(errors="replace"), keep_blank_values=True))
