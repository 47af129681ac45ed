"""Shares a few places fairly: first among people, and then among each person's tables."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import Final, NamedTuple

REMEMBERED_TURNS: Final = 10_000


class Asker(NamedTuple):
    """Whom a job is for. A table's bots count as its host's."""

    person: str
    table: str = ""


class FairQueue:
    """A free place goes to whoever holds the fewest, and then to whoever had one the longest ago.

    Somebody who holds a place gets another only while most are free, so a newcomer seldom waits at all.
    """

    def __init__(self, places: int) -> None:
        self._places = places
        self._waiting: dict[asyncio.Future[None], Asker] = {}
        self._held = Counter[str]()
        self._turns = count(1)
        self._last_turn = OrderedDict[str | Asker, int]()

    @asynccontextmanager
    async def place(self, asker: Asker) -> AsyncIterator[None]:
        admitted = asyncio.get_running_loop().create_future()
        self._waiting[admitted] = asker
        self._admit()
        try:
            await admitted
            yield
        finally:
            if self._waiting.pop(admitted, None) is None:
                self._held -= Counter([asker.person])
                self._admit()

    def _admit(self) -> None:
        while free := self._places - self._held.total():
            most_are_free = 2 * free > self._places
            eligible = [
                admitted
                for admitted, asker in self._waiting.items()
                if (most_are_free or asker.person not in self._held) and not admitted.cancelled()
            ]
            if not eligible:
                return
            first = min(eligible, key=lambda admitted: self._rank(self._waiting[admitted]))
            self._note_turn(self._waiting.pop(first))
            first.set_result(None)

    def _rank(self, asker: Asker) -> tuple[int, int, int]:
        return self._held[asker.person], self._last_turn.get(asker.person, 0), self._last_turn.get(asker, 0)

    def _note_turn(self, asker: Asker) -> None:
        self._held[asker.person] += 1
        for key in (asker.person, asker):
            self._last_turn[key] = next(self._turns)
            self._last_turn.move_to_end(key)
            if len(self._last_turn) > REMEMBERED_TURNS:
                self._last_turn.popitem(last=False)
