"""The notifier: sends what is in the outbox, and tells what a host's answer means."""

import asyncio
import logging
import re
import time
from collections import Counter
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from typing import Final

import httpx

from paddock.support.errors import BadInput
from paddock.tables.errors import StorageFailure
from paddock.tables.notices import deliveries, hosts, push, webhooks
from paddock.tables.notices.channels import Channel, Failure
from paddock.tables.notices.deliveries import Letter
from paddock.tables.runtime.committer import Committer
from paddock.tables.storage import ownership

logger = logging.getLogger(__name__)
# It would log each address, which is a secret.
logging.getLogger("httpx").setLevel(logging.WARNING)

ROUND_SECONDS: Final = 1.0
TIMEOUT_SECONDS: Final = 10
LONGEST_RETRY_AFTER: Final = 24 * 3600
# Answers that refuse one message for what it is, so that another try is no use.
_REFUSED: Final = frozenset({400, 413, 415, 422})


class Notifier:
    """Looks into the outbox every second. Each try is a task of its own, so a slow host holds up no other."""

    def __init__(self, committer: Committer) -> None:
        self._query = committer.query
        self._client: httpx.AsyncClient | None = None
        self._rounds: asyncio.Task[None] | None = None
        # The tries under way, each with its host.
        self._tries: dict[asyncio.Task[None], str] = {}
        self._wake = asyncio.Event()
        self._is_stopping = False

    def start(self) -> None:
        self._rounds = asyncio.create_task(self._keep_sending())

    async def stop(self) -> None:
        """Lets the tries under way end, since one that is cut off has to be made again."""
        self._is_stopping = True
        self._wake.set()
        if self._rounds is not None:
            await self._rounds
        await asyncio.gather(*self._tries)
        if self._client is not None:
            await self._client.aclose()

    async def _keep_sending(self) -> None:
        while not self._is_stopping:
            self._wake.clear()
            try:
                await self._begin_tries()
            except StorageFailure:
                pass
            except Exception:
                logger.exception("Looking for notices failed")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), ROUND_SECONDS)

    async def _begin_tries(self) -> None:
        for channel, letter in await self._query(deliveries.claim, Counter(self._tries.values())):
            task = asyncio.create_task(self._deliver(channel, letter))
            self._tries[task] = channel.host
            task.add_done_callback(self._end_try)

    def _end_try(self, task: asyncio.Task[None]) -> None:
        del self._tries[task]
        self._wake.set()

    async def _deliver(self, channel: Channel, letter: Letter) -> None:
        try:
            failure = await self.send(channel, letter)
        except Exception:
            logger.exception("Sending a notice failed")
            failure = Failure("The server failed to send it.", may_pass=True)
        if failure and not channel.failures:
            logger.warning("A notice was not delivered to %s. %s", channel.host, failure.cause)
        # A delivery that isn't stored is made again, so this waits for a database that is away.
        while True:
            with suppress(StorageFailure):
                return await self._query(deliveries.settle, channel, letter, failure)
            if self._is_stopping:
                return None
            await asyncio.sleep(ROUND_SECONDS)

    async def send(self, channel: Channel, letter: Letter) -> Failure | None:
        """Makes one try, and follows no redirect."""
        # Unlimited, as the tries are limited by host, and one host's must not use up another's connections.
        limits = httpx.Limits(max_connections=None)
        self._client = self._client or httpx.AsyncClient(timeout=None, limits=limits, trust_env=False)
        try:
            request = await self._request(channel, letter)
            # The client's own timeout would start afresh with each byte of a reply that trickles in.
            async with asyncio.timeout(TIMEOUT_SECONDS):
                reply = await self._client.send(request, stream=True)
                await reply.aclose()
        except BadInput as error:
            return Failure(str(error))
        except (httpx.HTTPError, httpx.InvalidURL, OverflowError, TimeoutError, ExceptionGroup) as error:
            return Failure(f"The host can't be reached ({type(error).__name__}).", may_pass=True)
        return _failure_in(reply, channel)

    async def _request(self, channel: Channel, letter: Letter) -> httpx.Request:
        # The owner's list is read each time, so that taking a host off it has effect at once.
        allowed = await self._query(ownership.webhook_hosts)
        if channel.is_push:
            hosts.push_host(channel.url, allowed)
            return await asyncio.to_thread(push.request, channel, letter, await self._query(push.private_key))
        hosts.webhook_host(channel.url, allowed)
        return webhooks.request(channel, letter)


def _failure_in(reply: httpx.Response, channel: Channel) -> Failure | None:
    if reply.is_success:
        return None
    cause = f"The host answered with status {reply.status_code}."
    if reply.status_code in (push.GONE if channel.is_push else webhooks.GONE):
        return Failure(cause, is_gone=True)
    if reply.status_code in _REFUSED:
        return Failure(cause)
    return Failure(cause, may_pass=True, retry_after=seconds_asked(reply.headers.get("retry-after", "")))


def seconds_asked(retry_after: str) -> float:
    """The pause that a Retry-After header asks for, as seconds or as a date. It is 0 if it can't be read."""
    seconds = 0.0
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        seconds = float(retry_after)
    elif date := parsedate_tz(retry_after):
        with suppress(ValueError, OverflowError):
            seconds = mktime_tz(date) - time.time()
    return min(max(seconds, 0), LONGEST_RETRY_AFTER)
