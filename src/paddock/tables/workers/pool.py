"""Runs a server's slow work in processes: by lanes, in a fair order, and within a time limit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Final, TypeVar, TypeVarTuple

from paddock.tables.errors import OutOfTime, Stopping, WorkerLost
from paddock.tables.workers.fair_queue import Asker, FairQueue
from paddock.tables.workers.lanes import PREPARING_SECONDS, QUICK_BOTS, Lane
from paddock.tables.workers.process import Worker, preload, start_method

Args = TypeVarTuple("Args")
T = TypeVar("T")
IDLE_SECONDS: Final = 60
# Each job that runs has a thread, which only waits. So the limit need only be more than all lanes' workers.
_MOST_THREADS: Final = 1000


class Workers:
    """A worker starts when its lane needs one, and ends when it has had nothing to do for a while."""

    def __init__(self) -> None:
        self._queues: dict[Lane, FairQueue] = {}
        # Each lane's idle workers, the last used last, with the timers that will end them.
        self._idle: dict[Lane, dict[Worker, asyncio.TimerHandle]] = {}
        self._alive: set[Worker] = set()
        self._threads = ThreadPoolExecutor(_MOST_THREADS, "worker")
        self._is_closed = False

    async def warm_up(self) -> None:
        """Loads the games for the first bot: in the fork server, or without one in a worker."""
        if start_method() == "spawn":
            with suppress(Stopping, WorkerLost, OutOfTime):
                await self.run(QUICK_BOTS, Asker(""), preload)

    async def run(self, lane: Lane, asker: Asker, work: Callable[[*Args], T], *args: *Args) -> T:
        """Runs work that changes nothing, since it may be run twice. Cancelling this stops it."""
        if lane not in self._queues:
            self._queues[lane], self._idle[lane] = FairQueue(lane.workers), {}
        job = partial(work, *args)
        async with self._queues[lane].place(asker):
            # The system may have killed a worker, even while it was idle.
            with suppress(WorkerLost):
                return await self._run_on(lane, self._take_idle(lane), job)
            return await self._run_on(lane, None, job)

    def close(self) -> None:
        """Kills every worker. Jobs that run or wait, and any later ones, raise Stopping."""
        self._is_closed = True
        for worker in self._alive:
            worker.kill()
        self._threads.shutdown(wait=False)

    async def _run_on(self, lane: Lane, idle: Worker | None, job: Callable[[], T]) -> T:
        worker = idle or Worker(lane.gives_way)
        self._alive.add(worker)
        if lane.prepare and not idle:
            try:
                await self._within(PREPARING_SECONDS, worker, lane.prepare)
            except BaseException:
                self._end(worker)
                raise
        try:
            return await self._within(lane.seconds, worker, job)
        finally:
            self._put_back(lane, worker)

    async def _within(self, seconds: float, worker: Worker, job: Callable[[], T]) -> T:
        if self._is_closed:
            raise Stopping
        running = asyncio.wrap_future(self._threads.submit(copy_context().run, worker.run, job))
        try:
            await asyncio.wait([running], timeout=seconds)
        finally:
            if running.cancel():
                worker.kill()
        if running.cancelled():
            raise OutOfTime(seconds)
        if running.exception() and self._is_closed:
            raise Stopping
        return running.result()

    def _take_idle(self, lane: Lane) -> Worker | None:
        if not self._idle[lane]:
            return None
        worker, timer = self._idle[lane].popitem()
        timer.cancel()
        return worker

    def _put_back(self, lane: Lane, worker: Worker) -> None:
        if worker.is_killed:
            self._end(worker)
        else:
            timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._retire, lane, worker)
            self._idle[lane][worker] = timer

    def _retire(self, lane: Lane, worker: Worker) -> None:
        if len(self._idle[lane]) > 1 or not lane.stays_warm:
            del self._idle[lane][worker]
            self._end(worker)

    def _end(self, worker: Worker) -> None:
        worker.kill()
        self._alive.discard(worker)
