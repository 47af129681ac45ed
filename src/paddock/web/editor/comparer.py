"""Runs one comparison at a time, in a process that gives way to every other, and keeps the last reports."""

import multiprocessing
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from paddock.lab.run.background_compare import BackgroundCompare, CompareStatus, run_in_worker
from paddock.support.processes import lower_priority

KEPT_REPORTS: Final = 12
# To start, to end its last game and to draw the report, on a machine with other work.
SPARE_SECONDS: Final = 180

_TOO_SLOW: Final = (
    "The comparison ran out of time. The server may be busy, since all its other work comes first."
)
_DIED: Final = "The comparison's process ended unexpectedly. The server may have run out of memory."


class Job:
    """One comparison. A thread tends its process, so that the server never waits for it."""

    def __init__(self, comparison: BackgroundCompare, digest: str) -> None:
        self.comparison, self.digest, self.news = comparison, digest, CompareStatus()
        self.is_running, self._is_cancelled = True, False
        # Once it is set, the process makes a report of the games so far.
        self.stopping = threading.Event()
        threading.Thread(target=self._tend, daemon=True).start()

    def cancel(self) -> None:
        self._is_cancelled = True

    def _tend(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        try:
            line, far_end = spawn.Pipe()
            process = spawn.Process(target=run_in_worker, args=(far_end,), daemon=True)
            with far_end:
                process.start()
        except OSError as error:
            self.news.problem, self.is_running = f"The comparison can't start: {error.strerror}.", False
            return
        try:
            lower_priority(process)
            # A large box fills the pipe until the process gets round to reading it, which may be never.
            threading.Thread(target=self._tell, args=(line.send,), daemon=True).start()
            deadline = time.monotonic() + self.comparison.seconds + SPARE_SECONDS
            while not (self._is_cancelled or self.news.report or self.news.problem):
                if line.poll(0.1):
                    self.news = line.recv()
                elif time.monotonic() > deadline:
                    self.news.problem = _TOO_SLOW
        except (OSError, EOFError):
            self.news.problem = _DIED
        finally:
            process.kill()
            self.is_running = False
            self.stopping.set()
            process.join()

    def _tell(self, send: Callable[[object], None]) -> None:
        with suppress(OSError):
            send(self.comparison)
            self.stopping.wait()
            send("stop")


class Comparer:
    """The comparisons, by the id of their box. They are kept in memory, and a restart forgets them."""

    def __init__(self) -> None:
        self._jobs: OrderedDict[str, Job] = OrderedDict()

    def of(self, box_id: str) -> Job | None:
        return self._jobs.get(box_id)

    def rival(self, box_id: str) -> Job | None:
        """Another box's comparison, which must end first."""
        return next((job for key, job in self._jobs.items() if job.is_running and key != box_id), None)

    def start(self, box_id: str, comparison: BackgroundCompare, digest: str) -> None:
        if earlier := self._jobs.pop(box_id, None):
            earlier.cancel()
        self._jobs[box_id] = Job(comparison, digest)
        if len(self._jobs) > KEPT_REPORTS:
            self._jobs.popitem(last=False)

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
