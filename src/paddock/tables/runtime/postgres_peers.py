"""Keeps a process's rooms in step with the other processes on a PostgreSQL database.

A notification only says where to look. Every room is also looked at regularly, so a lost one does no harm.
"""

import asyncio
import logging
import threading
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Final, TypeVar

import psycopg
import sqlalchemy as sa

from paddock.tables.errors import Damaged, NoSuchTable, StorageFailure
from paddock.tables.runtime.rooms import Peers, Room
from paddock.tables.storage import postgres
from paddock.tables.storage.postgres import Session

logger = logging.getLogger(__name__)
T = TypeVar("T")

ROUND_SECONDS: Final = 2.0
_ROUNDS_A_RETRY: Final = 30


class PostgresPeers(Peers):
    """The other processes. `open_room` opens a room or brings it up to date, and sets its bots going."""

    def __init__(
        self, engine: sa.Engine, rooms: Mapping[str, Room], open_room: Callable[[str], Awaitable[Room]]
    ) -> None:
        self._engine, self._rooms, self._open_room = engine, rooms, open_room
        self._thread = ThreadPoolExecutor(1, "peers")
        self._session: Session | None = None
        # The pages that the database has heard of, and through which session.
        self._told: dict[str, dict[str, int]] = {}
        self._teller: Session | None = None
        self._due: set[str] = set()
        # For how many rounds each table, at a version, has had a bot that nobody thinks for.
        self._waited: dict[tuple[str, int], int] = {}
        self._news, self._stopping = asyncio.Event(), threading.Event()

    def start(self) -> None:
        loop = asyncio.get_running_loop()

        def hear(notice: str) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._hear, notice)

        threading.Thread(
            target=postgres.listen, args=(self._engine, hear, self._stopping), daemon=True
        ).start()
        self._task = asyncio.create_task(self._keep_up())

    async def stop(self) -> None:
        self._stopping.set()
        self._task.cancel()
        await asyncio.wait([self._task])
        await asyncio.wrap_future(self._thread.submit(self._hang_up))
        self._thread.shutdown()

    def mention(self, room: Room) -> None:
        self._due.add(room.table.id)
        self._news.set()

    async def claim(self, table_id: str, seat: int) -> bool:
        """Takes the bot's lock. That only saves work: the table's version lets just one move through."""
        with suppress(psycopg.Error, StorageFailure):
            if not await self._ask(lambda session: session.claim(f"{table_id} {seat}")):
                return False
            # Whoever had the bot last may have moved it since this process looked.
            await self._open(table_id)
        return True

    def release(self, table_id: str, seat: int) -> None:
        self._thread.submit(self._in_session, lambda session: session.release(f"{table_id} {seat}"))

    def _hear(self, notice: str) -> None:
        table_id, _, version = notice.partition(" ")
        if (room := self._rooms.get(table_id)) and version != str(room.table.version):
            self.mention(room)

    async def _keep_up(self) -> None:
        next_round = 0.0
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(next_round - time.monotonic()):
                    await self._news.wait()
            self._news.clear()
            due, self._due = self._due, set()
            try:
                if time.monotonic() >= next_round:
                    next_round = time.monotonic() + ROUND_SECONDS
                    await self._adopt_bots()
                    due |= {*self._rooms, *self._told}
                await self._look_at(due)
            except (psycopg.Error, StorageFailure):
                pass
            except Exception:
                logger.exception("Keeping up with the other servers failed")

    async def _adopt_bots(self) -> None:
        """Opens tables whose bots nobody thinks for. One that still waits is broken, and seldom retried."""
        orphans = await self._ask(lambda session: session.clear_up(time.time() - ROUND_SECONDS))
        self._waited = {orphan: self._waited.get(orphan, -1) + 1 for orphan in orphans}
        for (table_id, _), rounds in self._waited.items():
            if rounds < 2 or not rounds % _ROUNDS_A_RETRY:
                await self._open(table_id)

    async def _look_at(self, ids: set[str]) -> None:
        rooms = {table_id: room for table_id in ids if (room := self._rooms.get(table_id))}
        pages = {table_id: dict(rooms[table_id].here) if table_id in rooms else {} for table_id in ids}
        survey = await self._ask(lambda session: self._exchange(session, pages))
        for table_id, room in rooms.items():
            if room.elsewhere != (elsewhere := survey.pages.get(table_id, Counter())):
                room.elsewhere = elsewhere
                room.wake()
        behind = [at for at, room in rooms.items() if survey.versions.get(at) != room.table.version]
        await asyncio.gather(*(self._open(at) for at in behind if rooms[at].watchers))

    def _exchange(self, session: Session, pages: dict[str, dict[str, int]]) -> postgres.Survey:
        told = self._told if session is self._teller else {}
        if changed := {at: some for at, some in pages.items() if some != told.get(at, {})}:
            session.tell_pages(changed)
            told = {at: some for at, some in (told | changed).items() if some}
        self._told, self._teller = told, session
        return session.survey(pages)

    async def _open(self, table_id: str) -> None:
        with suppress(NoSuchTable, Damaged):
            await self._open_room(table_id)

    async def _ask(self, work: Callable[[Session], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(self._in_session, work))

    def _in_session(self, work: Callable[[Session], T]) -> T:
        try:
            self._session = self._session or Session(self._engine)
            return work(self._session)
        except psycopg.Error:
            self._hang_up()
            raise

    def _hang_up(self) -> None:
        if self._session:
            self._session.close()
        self._session = None
