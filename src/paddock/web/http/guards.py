"""What every request must pass, and what every response carries."""

import ipaddress
import logging
from collections.abc import Collection
from typing import Final
from urllib.parse import parse_qsl

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paddock.support.words import quote
from paddock.tables.errors import TooMany
from paddock.tables.people.players import Identity
from paddock.web.http.errors import CRASHED
from paddock.web.http.hosts import is_private_name, name_in
from paddock.web.http.limits import REQUESTS, Allowance, Client, Limits

logger = logging.getLogger(__name__)

LARGEST_BODY: Final = 64 * 1024
KEY_COOKIE: Final = "paddock_key"
# The longest that browsers keep a cookie. Each page renews it.
COOKIE_SECONDS: Final = 400 * 24 * 3600
_POLICY: Final = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Guard:
    """Refuses other sites' requests and too many of anyone's, and sets headers.

    `names` are those that the server answers to besides private ones, and `public` is its origin
    behind a proxy.
    """

    def __init__(self, app: ASGIApp, limits: Limits, names: Collection[str], public: str) -> None:
        self._app = app
        self._limits = limits
        self._names = names
        self._public = public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers, connection = Headers(scope=scope), HTTPConnection(scope)
        host = headers.get("host", "").lower()
        peer = connection.client.host if connection.client else ""
        # A proxy also arrives on loopback, so the name counts too. One may rewrite that and add no header,
        # so a server that is known to have a proxy takes nobody for local.
        is_direct = not self._public and not any(name in headers for name in ("forwarded", "x-forwarded-for"))
        is_local = is_direct and _is_loopback(peer) and name_in(host) in ("localhost", "127.0.0.1", "[::1]")
        scope["paddock.client"] = Client(_network_of(peer), is_local)
        if refusal := self._refusal(scope, host, headers.get("origin")):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await refusal(scope, receive, send)
            return

        # Older Safari does not count a socket to the page's own host as 'self'.
        sockets = [] if "[" in host else [f"ws://{host}", f"wss://{host}"]
        sockets += [self._public.replace("http", "ws", 1)] if self._public else []
        has_answered = False

        async def send_guarded(message: Message) -> None:
            nonlocal has_answered
            has_answered = True
            if message["type"] == "http.response.start":
                out = MutableHeaders(scope=message)
                out.setdefault(
                    "Content-Security-Policy", f"{_POLICY}; connect-src 'self' {' '.join(sockets)}"
                )
                out["Referrer-Policy"] = "same-origin"
                out["X-Content-Type-Options"] = "nosniff"
                out["X-Robots-Tag"] = "noindex"
                out.setdefault("Cache-Control", "no-cache" if "etag" in out else "no-store")
                if self._public.startswith("https:"):
                    _secure_cookies(out)
            await send(message)

        try:
            await self._app(scope, receive, send_guarded)
        except ClientDisconnect:
            pass
        except Exception:
            if has_answered or scope["type"] != "http":
                raise
            logger.exception("A request failed")
            await _refused(scope, 500, CRASHED)(scope, receive, send_guarded)

    def _refusal(self, scope: Scope, host: str, origin: str | None) -> Response | None:
        name = name_in(host)
        if name not in self._names and not is_private_name(name):
            return _refused(
                scope, 400, f"This server doesn't answer to {quote(host)}. Its owner can pass --public-url."
            )
        is_public = name == name_in(self._public.partition("://")[2]) and bool(self._public)
        own = [self._public] if is_public else [self._public, f"http://{host}", f"https://{host}"]
        if scope.get("method") not in ("GET", "HEAD") and origin and origin not in own:
            return _refused(scope, 403, "This request came from another site.")
        try:
            self._limits.spend(scope["paddock.client"], REQUESTS)
        except TooMany as error:
            return _refused(scope, 429, str(error), {"Retry-After": str(error.wait)})
        return None


def _secure_cookies(headers: MutableHeaders) -> None:
    cookies = headers.getlist("set-cookie")
    del headers["set-cookie"]
    for cookie in cookies:
        headers.append("Set-Cookie", f"{cookie}; Secure")


def _refused(scope: Scope, status: int, why: str, headers: dict[str, str] | None = None) -> Response:
    if scope["path"].startswith("/api/"):
        return JSONResponse({"detail": why}, status, headers)
    return PlainTextResponse(why, status, (headers or {}) | {"X-Content-Type-Options": "nosniff"})


def identity_of(connection: HTTPConnection) -> Identity:
    identity: Identity = connection.scope["paddock.identity"]
    return identity


def holder(connection: HTTPConnection) -> str:
    """The id of the player whose device this is."""
    return identity_of(connection).holder


def device_of(connection: HTTPConnection) -> str:
    """Which of the player's devices this is: the hash of its key."""
    return identity_of(connection).device


def client_of(connection: HTTPConnection) -> Client:
    client: Client = connection.scope["paddock.client"]
    return client


def is_at_server(connection: HTTPConnection) -> bool:
    """Whether the browser is on the server's machine. That decides what to show, never what is allowed."""
    return client_of(connection).is_local


def spend(connection: HTTPConnection, allowance: Allowance) -> None:
    connection.app.state.limits.spend(client_of(connection), allowance)


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return False


def _network_of(address: str) -> str:
    """The address that limits count by. One IPv6 client has a whole /64."""
    if ":" not in address or "." in address:
        return address
    try:
        return str(ipaddress.ip_network((address, 64), strict=False))
    except ValueError:
        return address


async def read_body(request: Request, most: int = LARGEST_BODY) -> bytes:
    too_large = HTTPException(413, f"This request can be at most {most // 1024:,} KB.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:20]) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


async def read_form(request: Request) -> dict[str, str]:
    return dict(parse_qsl((await read_body(request)).decode(errors="replace"), keep_blank_values=True))
