"""One worker process, which does one job at a time and can be killed at any moment."""

from __future__ import annotations

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from multiprocessing.connection import wait
from typing import TYPE_CHECKING, Any, Final, TypeVar

from paddock.support.errors import BadInput
from paddock.support.processes import follow_parent, run_job
from paddock.support.progress import Progress, report, reporting_to
from paddock.tables.errors import WorkerLost

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
# A third of a normal share. Much less would starve a job whenever the machine has other work.
NICENESS: Final = 5
_SAFE_PATH: Final = "PYTHONSAFEPATH"
_PRELOADED: Final = "paddock.tables.workers.preloaded"


@cache
def start_method() -> str:
    """Starts the fork server, from which a worker starts in milliseconds and shares most of its memory."""
    # Windows can't fork, and the server's socket needs a temporary folder with a short path.
    if sys.platform != "win32":
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload([_PRELOADED])
        with suppress(OSError), _without_current_folder():
            forkserver.ensure_running()
            return "forkserver"
    return "spawn"


@contextmanager
def _without_current_folder() -> Iterator[None]:
    """Keeps a Python that starts in the block from taking somebody's `secrets.py` for the library's."""
    is_set = _SAFE_PATH in os.environ
    os.environ.setdefault(_SAFE_PATH, "1")
    try:
        yield
    finally:
        if not is_set:
            del os.environ[_SAFE_PATH]


def preload() -> None:
    import_module(_PRELOADED)


class Worker:
    """Its process starts with its first job. One that `gives_way` runs at a lower priority."""

    def __init__(self, gives_way: bool) -> None:
        self._gives_way = gives_way
        self._process: BaseProcess | None = None
        self.is_killed = False

    def run(self, job: Callable[[], T]) -> T:
        """Blocks until the job ends, or the process does."""
        try:
            process = self._process or self._start()
            self._line.send_bytes(pickle.dumps(job))
            while self._line in wait([self._line, process.sentinel]):
                message = self._line.recv()
                if not isinstance(message, Progress):
                    break
                report(*message)
            else:
                raise EOFError
        except (OSError, EOFError) as error:
            self.kill()
            raise WorkerLost from error
        result: T
        result, failure = message
        if failure:
            raise failure
        return result

    def kill(self) -> None:
        """Also kills whatever an owner's bot has started. Another thread may be in `run`."""
        self.is_killed = True
        process = self._process
        if process is not None and process.pid and process.is_alive():
            if sys.platform != "win32":
                # A process that has only just started has no group yet.
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()

    def _start(self) -> BaseProcess:
        context: Any = multiprocessing.get_context(start_method())
        self._line, far_end = context.Pipe()
        process: BaseProcess = context.Process(target=_serve, args=(far_end, self._gives_way), daemon=True)
        with far_end:
            process.start()
        self._process = process
        if self.is_killed:
            self.kill()
        return process


def _serve(line: Connection, gives_way: bool) -> None:
    # A collection that walked the inherited objects would copy the memory that they are in.
    gc.freeze()
    follow_parent()
    os.environ.pop(_SAFE_PATH, None)
    # Its parent made it a daemon so as never to wait for it, but a daemon may not start processes.
    multiprocessing.current_process().daemon = False
    if sys.platform != "win32":
        os.setpgrp()
        if gives_way:
            with suppress(OSError):
                os.nice(NICENESS)
    with suppress(EOFError, OSError), reporting_to(line.send):
        while True:
            line.send_bytes(_answer(line.recv_bytes()))


def _answer(job: bytes) -> bytes:
    """The job's result and its failure, of which one is None."""
    try:
        return run_job(partial(_result_of, job))
    except Exception as error:
        if not isinstance(error, BadInput):
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _result_of(job: bytes) -> bytes:
    return pickle.dumps((pickle.loads(job)(), None))
