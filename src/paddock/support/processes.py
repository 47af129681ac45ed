"""How worker processes behave, and who hears Ctrl-C."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


class JobFailed(Exception):
    """Stands for an exception that can't be raised in the process that asked for the job."""


def run_job(job: Callable[[], T]) -> T:
    """Runs a job in a worker, and lets out only exceptions that do no harm on their way back.

    One that can't be unpickled breaks its pool, SystemExit stops an event loop, and an asyncio future
    refuses StopIteration, so that its caller waits for ever.
    """
    try:
        return job()
    except BaseException as error:
        if isinstance(error, Exception) and not isinstance(error, StopIteration) and _pickles(error):
            raise
        raise JobFailed(f"{type(error).__name__}: {error}") from error


def _pickles(error: Exception) -> bool:
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return False
    return True


def follow_parent() -> None:
    """Makes a worker ignore Ctrl-C, and exit when its parent does, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def exit_within(seconds: float) -> None:
    """Ends this process and its workers by then, whatever its threads are doing."""

    def end() -> None:
        for child in multiprocessing.active_children():
            child.kill()
        os._exit(0)

    timer = threading.Timer(seconds, end)
    timer.daemon = True
    timer.start()


@contextmanager
def on_ctrl_c(handler: Callable[[int, object], object] | signal.Handlers) -> Iterator[None]:
    """Handles Ctrl-C so within the block. Only the main thread hears it, so elsewhere this does nothing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def lower_priority(process: BaseProcess) -> None:
    """Lets a process that has just started, and any that it starts, run only when nothing else would."""
    if sys.platform == "win32":
        import ctypes

        idle_class = 0x40
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(process.sentinel), idle_class)
    else:
        assert process.pid is not None
        # Some sandboxes refuse one or both.
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, 19)
            if sys.platform == "linux":
                os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))


def lower_session_priority() -> None:
    """Moves a process of the lowest priority into a session of its own, before it starts any other.

    Linux shares time among sessions first. In its parent's, it would use up the parent's share.
    """
    if sys.platform == "linux":
        group = Path("/proc/self/autogroup")
        if os.sched_getscheduler(0) == os.SCHED_IDLE and os.access(group, os.W_OK):
            with suppress(OSError):
                os.setsid()
                group.write_bytes(b"19")
