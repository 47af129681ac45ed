"""Rooms: the tables that one process has in memory, each with its lock and the pages that watch it."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Final
from weakref import WeakValueDictionary

from paddock.tables.errors import Damaged, NoSuchTable
from paddock.tables.model.table import Table
from paddock.tables.runtime.committer import Committer
from paddock.tables.storage.database import is_shared
from paddock.tables.storage.store import Store

IDLE_ROOMS: Final = 200


class Room:
    """One table in memory. Each watcher's flag is set after every stored change."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()
        # How many pages each holder has open, at this process and at others.
        self.here = Counter[str]()
        self.elsewhere = Counter[str]()
        self.is_gone = False

    @property
    def present(self) -> Counter[str]:
        return self.here + self.elsewhere if self.elsewhere else self.here

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()


class Peers:
    """The other server processes on the database. On SQLite there are none to speak of."""

    def start(self) -> None:
        pass

    async def stop(self) -> None:
        pass

    def mention(self, room: Room) -> None:
        """Tells them that the room has just been opened here, or that its pages have changed."""

    async def claim(self, table_id: str, seat: int) -> bool:
        """Whether this process is the one to think for that bot, until it releases it."""
        return True

    def release(self, table_id: str, seat: int) -> None:
        pass


class Rooms:
    """All of a process's rooms. `on_change` is called with each that is opened or gets a newer table."""

    def __init__(self, store: Store, committer: Committer, on_change: Callable[[Room], None]) -> None:
        self._store = store
        self._committer = committer
        self._on_change = on_change
        # A room lives while a socket or a bot holds it, or while it is among the last ones used.
        self.in_memory = WeakValueDictionary[str, Room]()
        self._recent = OrderedDict[str, Room]()
        self.peers = Peers()
        if is_shared(store.engine):
            from paddock.tables.runtime.postgres_peers import PostgresPeers

            self.peers = PostgresPeers(store.engine, self.in_memory, self.open)

    async def open(self, table_id: str) -> Room:
        """The table's room, up to date with the database."""
        room = self.in_memory.get(table_id)
        if room is None:
            return self.admit(await self._committer.run(self._store.load, table_id))
        async with room.lock:
            await self.refresh(room)
        return self.admit(room.table)

    def admit(self, table: Table) -> Room:
        """The room of a stored table, which is made if there is none."""
        room = self.in_memory.get(table.id)
        if room is None:
            room = self.in_memory[table.id] = Room(table)
            self.peers.mention(room)
        self._recent[table.id] = room
        self._recent.move_to_end(table.id)
        if len(self._recent) > IDLE_ROOMS:
            self._recent.popitem(last=False)
        self._on_change(room)
        return room

    async def refresh(self, room: Room) -> None:
        """Takes up what another process on the same database has done. The caller holds the room's lock."""
        try:
            table = await self._committer.run(self._store.load, room.table.id, room.table)
        except NoSuchTable:
            self.forget(room.table.id)
            raise
        if table is not room.table:
            self.publish(room, table)

    async def catch_up(self, table_ids: Iterable[str]) -> None:
        """Refreshes those of these tables that are in memory, after a change that was no command."""
        for table_id in set(table_ids).intersection(self.in_memory):
            with suppress(NoSuchTable, Damaged):
                await self.open(table_id)

    def publish(self, room: Room, table: Table) -> None:
        """Makes a stored table the room's own, and wakes its pages and its bots."""
        room.table = table
        room.wake()
        self._on_change(room)

    def forget(self, table_id: str) -> None:
        self._recent.pop(table_id, None)
        if room := self.in_memory.pop(table_id, None):
            room.is_gone = True
            room.wake()

    @contextmanager
    def watching(self, room: Room, holder: str, watcher: asyncio.Event) -> Iterator[None]:
        """Counts a page as open at the table, and sets its flag after each change."""
        room.watchers.add(watcher)
        room.here += Counter([holder])
        room.wake()
        self.peers.mention(room)
        try:
            yield
        finally:
            room.watchers.discard(watcher)
            room.here -= Counter([holder])
            room.wake()
            self.peers.mention(room)
