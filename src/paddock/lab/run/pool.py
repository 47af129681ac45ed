"""Shares games among worker processes, and hands their batches back in order."""

import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import nullcontext
from functools import partial
from typing import Any, Final, Protocol, Self, TypeVar
from weakref import WeakKeyDictionary

from paddock.support.processes import follow_parent, on_ctrl_c, run_job

MOST_WORKERS: Final = 61 if sys.platform == "win32" else 1024
# About what it costs to start workers. A run that ends sooner is better off without them.
_SECONDS_ALONE: Final = 0.5
# Enough that a worker has something to do while an earlier batch is slow.
_BATCHES_A_WORKER: Final = 4


def cores() -> int:
    """The number of cores that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MOST_WORKERS)


class Played(Protocol):
    """What a pool needs to know of a batch, to choose the size of the next."""

    @property
    def played(self) -> int: ...

    @property
    def seconds(self) -> float: ...


Batch = TypeVar("Batch", bound=Played)
Batch_co = TypeVar("Batch_co", bound=Played, covariant=True)


class Playable(Protocol[Batch_co]):
    """Numbered games that any worker can play. `players` names the game and the bots that it must have."""

    @property
    def players(self) -> tuple[str, tuple[str, ...]]: ...

    def play(self, numbers: range) -> Batch_co: ...


class Halted(Exception):
    """The workers can't go on. Its text follows "stopped by"."""


class Pool:
    """Worker processes, which start when they are first needed and serve one run after another."""

    _batch_seconds = 0.3

    def __init__(self, workers: int | None = None) -> None:
        self.workers = workers or cores()
        self._alone_until = time.monotonic() + (_SECONDS_ALONE if workers is None else 0)
        self._processes: ProcessPoolExecutor | None = None
        self._spare: ProcessPoolExecutor | None = None
        # What each batch that is under way was asked, in case it has to be played again.
        self._jobs = WeakKeyDictionary[Future[Any], Callable[[], Any]]()
        self._submitted = 0
        self._other_children = set(multiprocessing.active_children())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._processes:
            for worker in set(multiprocessing.active_children()) - self._other_children:
                worker.terminate()
            self._processes.shutdown(cancel_futures=True)
        if self._spare:
            self._spare.shutdown(cancel_futures=True)

    def batches(self, work: Playable[Batch], numbers: range) -> Iterator[Batch]:
        """Plays these games, and yields batches in order. Few exist at a time, so memory doesn't grow."""
        pending: deque[Future[Batch]] = deque()
        size = 1
        while numbers or pending:
            if not pending and self._is_better_alone(len(numbers)):
                batch, numbers = work.play(numbers[:size]), numbers[size:]
            else:
                while numbers and len(pending) < self.workers * _BATCHES_A_WORKER:
                    count = min(size, max(1, len(numbers) // (2 * self.workers)))
                    pending.append(self._submit(work, numbers[:count]))
                    numbers = numbers[count:]
                batch = self._result(pending.popleft())
            yield batch
            fitting = int(batch.played * self._batch_seconds / max(batch.seconds, 1e-6))
            size = max(1, min(fitting, 4 * size))

    def _is_better_alone(self, games: int) -> bool:
        is_early = games == 1 or time.monotonic() < self._alone_until
        return self.workers == 1 or (self._processes is None and is_early)

    def _submit(self, work: Playable[Batch], numbers: range) -> Future[Batch]:
        job = partial(work.play, numbers)
        try:
            future = self._start(job)
        except BrokenProcessPool:
            # A broken pool ends its own processes.
            self._processes = None
            future = self._start(job)
        self._jobs[future] = job
        return future

    def _start(self, job: Callable[[], Batch]) -> Future[Batch]:
        if self._processes is None:
            self._processes, self._submitted = _new_processes(self.workers), 0
        # Each of the first batches may start a worker, which inherits this handler, and so prints no
        # traceback if Ctrl-C comes during its imports.
        self._submitted += 1
        with on_ctrl_c(signal.SIG_IGN) if self._submitted <= self.workers else nullcontext():
            return self._processes.submit(run_job, job)

    def _result(self, future: Future[Batch]) -> Batch:
        job: Callable[[], Batch] = self._jobs.pop(future)
        try:
            return _awaited(future)
        except BrokenProcessPool:
            return self._play_isolated(job)

    def _play_isolated(self, job: Callable[[], Batch]) -> Batch:
        """Plays a batch again in a process of its own, since one death fails all of a pool's batches."""
        self._spare = self._spare or _new_processes(1)
        try:
            with on_ctrl_c(signal.SIG_IGN):
                future = self._spare.submit(run_job, job)
            return _awaited(future)
        except BrokenProcessPool:
            self._spare.shutdown()
            self._spare = None
            raise Halted("the death of a worker process") from None


def _new_processes(count: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), follow_parent)


def _awaited(future: Future[Batch]) -> Batch:
    # On Windows, Ctrl-C can't break a wait that has no timeout.
    while not wait([future], timeout=0.2).done:
        pass
    return future.result()
