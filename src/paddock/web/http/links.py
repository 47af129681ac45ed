"""The ways to a table: links to pass on, and the redirect that also remembers the player's name."""

from typing import Any
from urllib.parse import quote as encode

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from paddock.web.http.dependencies import network_of
from paddock.web.http.guards import COOKIE_SECONDS, identity_of, is_at_server
from paddock.web.http.identity import NAME_COOKIE


def remembered_name(request: Request) -> str:
    return identity_of(request).name


def go_to_table(table_id: str, name: str = "") -> Response:
    response = RedirectResponse(f"/tables/{table_id}", 303)
    if name:
        response.set_cookie(NAME_COOKIE, encode(name, safe=""), COOKIE_SECONDS, httponly=True)
    return response


def links_to(request: Request, path: str) -> dict[str, Any]:
    """A path at the addresses that a friend can reach, and whether that is only from this computer."""
    network = network_of(request)
    network_urls = network.urls() if is_at_server(request) or network.public else []
    bases = network_urls or [str(request.base_url).rstrip("/")]
    return {"links": [base + path for base in bases], "only_here": is_at_server(request) and not network_urls}
