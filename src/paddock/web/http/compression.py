"""Compresses pages, where their length can give no secret away."""

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send


class Compress:
    """A page may hold a hand or a private link beside a rival's words.

    Someone who could have it loaded thousands of times might guess the secret from its compressed length
    (BREACH). So what another site asks for goes uncompressed, unless a person has followed a link.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope["type"] == "http" and not scope["path"].startswith(("/static/", "/api/"))
        app = self._compressing if is_page and _is_own_wish(Headers(scope=scope)) else self._app
        await app(scope, receive, send)


def _is_own_wish(headers: Headers) -> bool:
    """Browsers send neither header over plain HTTP, where the network can read a page anyway."""
    return headers.get("sec-fetch-site", "none") in ("none", "same-origin") or "sec-fetch-user" in headers
