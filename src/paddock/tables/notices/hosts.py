"""Where notices may be sent: to the browsers' push services, and to the hosts that the owner has listed."""

import re
from collections.abc import Collection
from typing import Final

from paddock.support.errors import BadInput
from paddock.support.words import listed, quote

LONGEST_WEBHOOK: Final = 500
LONGEST_ENDPOINT: Final = 2000
MOST_HOSTS: Final = 50
_HOST: Final = r"(?:[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?|\[[0-9a-f:]{2,39}\])(?::[0-9]{1,5})?"
# Chrome and its kin, Chromium's own builds, Firefox, Safari, and Edge on Windows.
_PUSH_SERVICE: Final = (
    r"fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com"
)


def read_hosts(typed: str) -> list[str]:
    """Reads host names with spaces, commas or lines between them. A pasted address stands for its host."""
    hosts = []
    for word in typed.replace(",", " ").split():
        match = re.fullmatch(rf"(?:https?://)?({_HOST})(?:/\S*)?", word.lower(), re.ASCII)
        if match is None:
            raise BadInput(f"{quote(word)} is not a host, such as ntfy.sh or 192.168.1.5:8080.")
        hosts.append(match[1])
    if len(set(hosts)) > MOST_HOSTS:
        raise BadInput(f"The list can have at most {MOST_HOSTS} hosts.")
    return list(dict.fromkeys(hosts))


def webhook_host(url: str, allowed: Collection[str]) -> str:
    """The host of a webhook's address, if the owner has listed it."""
    if not allowed:
        raise BadInput("This server's owner has allowed no webhooks.")
    host = _host_of(url, "A webhook's address", LONGEST_WEBHOOK)
    if host not in allowed:
        raise BadInput(f"This server sends webhooks only to {listed(allowed, 'or')}, not to {quote(host)}.")
    return host


def push_host(url: str, allowed: Collection[str]) -> str:
    """The host of a push subscription's address, if it is a browser's service or the owner has listed it."""
    host = _host_of(url, "A push address", LONGEST_ENDPOINT)
    is_known = url.startswith("https://") and re.fullmatch(_PUSH_SERVICE, host)
    if not is_known and host not in allowed:
        raise BadInput(
            f"This browser gets its notices through {quote(host)}, which Paddock doesn't know. "
            "The server's owner can allow that host in Settings."
        )
    return host


def _host_of(url: str, what: str, longest: int) -> str:
    """The host just as it is written. Only plain addresses pass, so that no two parsers differ on it."""
    if len(url) > longest:
        raise BadInput(f"{what} can have at most {longest:,} characters.")
    match = re.fullmatch(rf"https?://({_HOST})(?:/[!-~]*)?", url, re.ASCII | re.IGNORECASE)
    if match is None:
        raise BadInput(f"{what} starts with https:// or http://, and has no spaces or password.")
    return match[1].lower()
