"""The committer: the one thread that talks to the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from paddock.tables.storage.store import Change, Store

P = ParamSpec("P")
T = TypeVar("T")


class Committer:
    """Runs the database's work. Changes that arrive while the disk is busy share the next commit."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **keywords: P.kwargs) -> T:
        return await asyncio.wrap_future(self._thread.submit(partial(work, *args, **keywords)))

    async def query(
        self, work: Callable[Concatenate[sa.Engine, P], T], *args: P.args, **keywords: P.kwargs
    ) -> T:
        """Runs a function that takes the engine first, as those of the storage package do."""
        return await self.run(work, self._store.engine, *args, **keywords)

    async def commit(self, change: Change) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        self._task = self._task or asyncio.create_task(self._drain())
        await done

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failures: list[Exception | None]
            try:
                failures = [*await self.run(self._store.apply, [change for change, _ in batch])]
            except Exception as error:
                failures = [error] * len(batch)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
        self._task = None

    async def close(self) -> None:
        if self._task is not None:
            await self._task
        self._thread.shutdown()
        self._store.close()
