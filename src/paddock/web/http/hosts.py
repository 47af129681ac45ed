"""The names by which this server may be reached."""

import ipaddress
import re
from typing import Final

from paddock.support.errors import BadInput
from paddock.support.words import quote

_HOST: Final = re.compile(r"([a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::([0-9]{1,5}))?")
# Nobody can register a name under these, so no other site can point one at a home network.
_PRIVATE: Final = (".localhost", ".local", ".lan", ".home.arpa", ".internal")


def public_origin(url: str) -> str:
    """The origin that a browser would send from this address."""
    scheme, _, rest = url.strip().lower().partition("://")
    match = _HOST.fullmatch(rest.removesuffix("/"))
    if scheme not in ("http", "https") or match is None or int(match[2] or 1) not in range(1, 65536):
        raise BadInput(
            f"--public-url is an address with no path, like https://example.org, not {quote(url)}."
        )
    is_usual = match[2] in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{match[1]}{'' if is_usual else f':{match[2]}'}"


def name_in(host: str) -> str:
    """A Host header without its port; empty if it is not one."""
    match = _HOST.fullmatch(host.lower())
    return match[1].removesuffix(".") if match else ""


def is_private_name(name: str) -> bool:
    """An address, or a name that only a local network can give out."""
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(_PRIVATE))
    return True
