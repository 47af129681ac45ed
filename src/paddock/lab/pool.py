"""Shares a match's games among worker processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import Final

from paddock.lab.matches import Match, Totals, play_games

MOST_WORKERS: Final = 61 if sys.platform == "win32" else 1024
_LARGEST_BATCH: Final = 100


def cores() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MOST_WORKERS)


def play_in_pool(match: Match, numbers: range, workers: int, collect: Callable[[Totals], None]) -> None:
    """Only two batches a worker exist at a time, so memory doesn't grow with the number of games."""
    size = max(1, min(_LARGEST_BATCH, len(numbers) // (workers * 16)))
    batches = (numbers[start : start + size] for start in range(0, len(numbers), size))
    strangers = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            with _deaf_to_ctrl_c():
                pending = {pool.submit(play_games, match, batch) for batch in islice(batches, 2 * workers)}
            while pending:
                # On Windows, Ctrl-C can't break a wait that has no timeout.
                done, pending = wait(pending, timeout=0.2, return_when=FIRST_COMPLETED)
                for future in done:
                    collect(future.result())
                pending |= {pool.submit(play_games, match, batch) for batch in islice(batches, len(done))}
        except BaseException:
            for worker in set(multiprocessing.active_children()) - strangers:
                worker.terminate()
            raise


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started now inherit this, and so print no traceback if Ctrl-C comes during their imports."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for work for ever."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
