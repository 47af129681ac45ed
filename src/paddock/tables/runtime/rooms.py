"""A table in one process's memory."""

import asyncio
from collections import Counter

from paddock.tables.model.table import Table


class Room:
    """Each watcher's flag is set after every stored change."""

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
        """It has just been opened here, or its pages have changed."""

    async def claim(self, table_id: str, seat: int) -> bool:
        """Whether this process is the one to think for that bot, until it releases it."""
        return True

    def release(self, table_id: str, seat: int) -> None:
        pass
