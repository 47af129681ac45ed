"""The timekeeper: it keeps the stored clock going, and has tables meet their deadlines."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from paddock.tables.errors import NoSuchTable, Stale, StorageFailure
from paddock.tables.runtime.committer import Committer
from paddock.tables.storage import clock

logger = logging.getLogger(__name__)
LOOK_SECONDS: Final = 1.0
WRITE_SECONDS: Final = 5.0
# The most that the clock gains between two writes, however long the machine slept or the database was away.
LONGEST_STEP: Final = 10.0
RETRY_SECONDS: Final = 600.0


class Clock:
    """One process's view of the stored clock.

    A process adds only time for which it has itself seen the stored value stand still, and only if it
    still does. So no second is counted twice or while all are down, and no wall clock is trusted.
    """

    def __init__(self, committer: Committer, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._committer = committer
        self._monotonic = monotonic
        self._stored = 0.0
        self._seen_at = monotonic()

    def now(self) -> float:
        """The time, without asking the database."""
        return self._stored + min(self._monotonic() - self._seen_at, LONGEST_STEP)

    async def read(self) -> clock.Reading:
        """Takes up what the other processes have added."""
        reading = await self._committer.query(clock.read)
        # While no turn is timed the clock stands still, so that an idle server writes nothing.
        if reading.seconds != self._stored or reading.first_due is None:
            self._stored, self._seen_at = reading.seconds, self._monotonic()
        return reading

    async def wind(self) -> None:
        """Stores the time, if nobody has for a while."""
        moment, now = self._monotonic(), self.now()
        is_stale = moment - self._seen_at >= WRITE_SECONDS
        if is_stale and await self._committer.query(clock.advance, self._stored, now):
            self._stored, self._seen_at = now, moment


class Timekeeper:
    """`meet_deadlines` is called with a table's id and the time, and `on_jump` if pages' clocks are wrong."""

    def __init__(
        self,
        committer: Committer,
        meet_deadlines: Callable[[str, float], Awaitable[object]],
        on_jump: Callable[[], None],
    ) -> None:
        self.clock = Clock(committer)
        self._committer = committer
        self._meet_deadlines = meet_deadlines
        self._on_jump = on_jump
        # How far the clock was ahead of the wall's, by which pages count down.
        self._lead = 0.0
        # When each table that failed may be tried again.
        self._retry_at: dict[str, float] = {}
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self.clock.read()
        self._task = asyncio.create_task(self._keep_time())

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                await self._look()
            except StorageFailure:
                pass
            except Exception:
                logger.exception("Keeping the time failed")

    async def _look(self) -> None:
        first_due = (await self.clock.read()).first_due
        if first_due is None:
            return
        await self.clock.wind()
        now = self.clock.now()
        if abs(now - time.time() - self._lead) > LONGEST_STEP:
            self._lead = now - time.time()
            self._on_jump()
        if first_due <= now:
            self._retry_at = {at: moment for at, moment in self._retry_at.items() if moment > now}
            due = await self._committer.query(clock.tables_due, now)
            await asyncio.gather(*(self._meet(at, now) for at in due if at not in self._retry_at))

    async def _meet(self, table_id: str, now: float) -> None:
        try:
            # Stale means that the player, or another process, was first.
            with suppress(Stale, NoSuchTable, StorageFailure):
                await self._meet_deadlines(table_id, now)
        except Exception as error:
            logger.warning("Table %s can't meet its deadline: %r", table_id, error)
            self._retry_at[table_id] = now + RETRY_SECONDS
