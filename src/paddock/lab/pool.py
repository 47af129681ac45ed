"""Shares games among worker processes, and hands their batches back in order."""

import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, nullcontext
from typing import Final, Self

from paddock.engine.processes import follow_parent, on_ctrl_c
from paddock.lab.batches import Batch, Work, play_batch

MOST_WORKERS: Final = 61 if sys.platform == "win32" else 1024
# About what it costs to start workers. A run that ends sooner is better off without them.
_SECONDS_ALONE: Final = 0.5
# Enough that a worker has something to do while an earlier batch is slow.
_BATCHES_A_WORKER: Final = 4


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MOST_WORKERS)


class Halted(Exception):
    """The workers can't go on. Its text follows "stopped by"."""


class Pool:
    """Its processes start when they are first needed, and serve one run after another."""

    _batch_seconds = 0.3

    def __init__(self, workers: int | None = None) -> None:
        self.workers = workers or cores()
        self._alone_until = time.monotonic() + (_SECONDS_ALONE if workers is None else 0)
        self._processes: ProcessPoolExecutor | None = None
        self._submitted = 0
        self._strangers = set(multiprocessing.active_children())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._processes:
            for worker in set(multiprocessing.active_children()) - self._strangers:
                worker.terminate()
            self._processes.shutdown(cancel_futures=True)

    def batches(self, work: Work, numbers: range) -> Iterator[Batch]:
        """Only a few exist at a time, so memory doesn't grow with the number of games."""
        pending: deque[Future[Batch]] = deque()
        size = 1
        while numbers or pending:
            if not pending and self._is_better_alone(len(numbers)):
                batch, numbers = play_batch(work, numbers[:size]), numbers[size:]
            else:
                while numbers and len(pending) < self.workers * _BATCHES_A_WORKER:
                    count = min(size, max(1, len(numbers) // (2 * self.workers)))
                    pending.append(self._submit(work, numbers[:count]))
                    numbers = numbers[count:]
                batch = self._result(pending.popleft())
            yield batch
            fitting = int(batch.tally.played * self._batch_seconds / max(batch.seconds, 1e-6))
            size = max(1, min(fitting, 4 * size))

    def _is_better_alone(self, games: int) -> bool:
        is_early = games == 1 or time.monotonic() < self._alone_until
        return self.workers == 1 or (self._processes is None and is_early)

    def _submit(self, work: Work, numbers: range) -> Future[Batch]:
        if self._processes is None:
            spawn = multiprocessing.get_context("spawn")
            self._processes = ProcessPoolExecutor(self.workers, spawn, follow_parent)
        # Each of the first batches may start a worker, which inherits this deafness, and so prints no
        # traceback if Ctrl-C comes during its imports.
        self._submitted += 1
        with _alive(), on_ctrl_c(signal.SIG_IGN) if self._submitted <= self.workers else nullcontext():
            return self._processes.submit(play_batch, work, numbers)

    def _result(self, future: Future[Batch]) -> Batch:
        # On Windows, Ctrl-C can't break a wait that has no timeout.
        while not wait([future], timeout=0.2).done:
            pass
        with _alive():
            return future.result()


@contextmanager
def _alive() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise Halted("the death of a worker process") from None
