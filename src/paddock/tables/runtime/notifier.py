"""The notifier: webhooks that tell a player who is away that it is their turn."""

import asyncio
import logging
import re
from collections.abc import Collection, Iterator
from typing import Any, Final

import httpx

from paddock.support.errors import BadInput
from paddock.support.words import listed, quote, suggest
from paddock.tables.errors import StorageFailure
from paddock.tables.model.table import Table
from paddock.tables.runtime.committer import Committer
from paddock.tables.storage import ownership

logger = logging.getLogger(__name__)
# It would log each address, which is a secret.
logging.getLogger("httpx").setLevel(logging.WARNING)

STYLES: Final = {"ntfy": "ntfy, or plain text", "discord": "Discord", "slack": "Slack"}
LONGEST_URL: Final = 500
MOST_HOSTS: Final = 50
TIMEOUT_SECONDS: Final = 5
_HOST: Final = r"(?:[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?|\[[0-9a-f:]{2,39}\])(?::[0-9]{1,5})?"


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


def check(url: str, style: str, hosts: Collection[str]) -> None:
    """Refuses a webhook unless its host is listed just as written, so that no two parsers differ on it."""
    if not hosts:
        raise BadInput("This server's owner has allowed no webhooks.")
    if style not in STYLES:
        raise BadInput(f"There is no kind of webhook called {quote(style)}. {suggest(style, STYLES)}")
    if len(url) > LONGEST_URL:
        raise BadInput(f"A webhook's address can have at most {LONGEST_URL} characters.")
    match = re.fullmatch(rf"https?://({_HOST})(?:/[!-~]*)?", url, re.ASCII | re.IGNORECASE)
    if match is None:
        raise BadInput("A webhook's address starts with https:// or http://, and has no spaces or password.")
    if match[1].lower() not in hosts:
        raise BadInput(f"This server sends webhooks only to {listed(hosts, 'or')}, not to {quote(match[1])}.")


def due(old: Table, new: Table, present: Collection[str]) -> Iterator[tuple[dict[str, str], str]]:
    """The webhooks that this change calls for, each with its text: one a person, and none to the present."""
    told = set[str | None](present)
    for number, seat in enumerate(new.seats):
        if seat.webhook is None or seat.holder in told:
            continue
        others = listed(name for name in new.names if name != seat.name)
        game = f"{new.game.title.label} with {others}" if others else new.game.title.label
        if new.is_over and not old.is_over:
            text = f"{seat.name}, your game of {game} is over."
        elif number in new.to_act() and number not in old.to_act() and not seat.bot:
            text = f"{seat.name}, it is your turn in {game}."
        else:
            continue
        told.add(seat.holder)
        yield seat.webhook, text


def _request(webhook: dict[str, str], text: str) -> dict[str, Any]:
    """The POST's arguments. Names stay text: they can't mention anyone, or become a link or a header."""
    page = webhook["page"]
    if webhook["style"] == "discord":
        plain = re.sub(r"([\\*_~`|<>#\[\]()@:-])", r"\\\1", text)
        return {"json": {"content": f"{plain} <{page}>", "allowed_mentions": {"parse": []}}}
    if webhook["style"] == "slack":
        plain = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        return {"json": {"text": f"{plain} {page}", "mrkdwn": False, "unfurl_links": False}}
    headers = {"Title": "Paddock", "Click": page, "Content-Type": "text/plain; charset=utf-8"}
    return {"content": text.encode(), "headers": headers}


class Notifier:
    """Sends webhooks, to hosts that the owner has listed. It follows no redirect and tries once."""

    def __init__(self, committer: Committer) -> None:
        self._committer = committer
        self._client: httpx.AsyncClient | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def tell_absent(self, old: Table, new: Table, present: Collection[str]) -> None:
        """Sends the webhooks that a change calls for, in the background."""
        for webhook, text in due(old, new, present):
            task = asyncio.create_task(self._send_or_log(webhook, text))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _send_or_log(self, webhook: dict[str, str], text: str) -> None:
        try:
            await self.send(webhook, text)
        except (BadInput, StorageFailure) as error:
            logger.warning("A webhook was not delivered. %s", error)

    async def send(self, webhook: dict[str, str], text: str) -> None:
        """Sends one message, or raises BadInput with the cause, which never repeats the address."""
        # The owner's list is read each time, so that taking a host off it has effect at once.
        check(webhook["url"], webhook["style"], await self._committer.query(ownership.webhook_hosts))
        self._client = self._client or httpx.AsyncClient(timeout=TIMEOUT_SECONDS, trust_env=False)
        try:
            # The client's own timeout starts afresh with each byte of a reply that trickles in.
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._client.stream("POST", webhook["url"], **_request(webhook, text)) as reply,
            ):
                if not reply.is_success:
                    raise BadInput(f"The webhook's host answered with status {reply.status_code}.")
        except (httpx.HTTPError, httpx.InvalidURL, OverflowError, TimeoutError, ExceptionGroup) as error:
            raise BadInput(f"The webhook's host can't be reached ({type(error).__name__}).") from None

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._client is not None:
            await self._client.aclose()
