"""Runs comparisons and trainings, each in a process that gives way to every other, and keeps the last."""

from __future__ import annotations

import multiprocessing
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

from paddock.lab.run.background import Status
from paddock.support.processes import lower_priority
from paddock.support.words import counted

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

KEPT_REPORTS: Final = 12
# To start, to end its last game and to make the report, on a machine with other work.
SPARE_SECONDS: Final = 180

R = TypeVar("R")
S = TypeVar("S", bound=Status)


class Job(Generic[R, S]):
    """Some work on a box's values. A thread tends its process, so that the server never waits for it."""

    noun: str

    def __init__(
        self, work: Callable[[Connection], None], request: R, news: S, digest: str, most_seconds: float
    ) -> None:
        self.request, self.digest, self.news = request, digest, news
        self.is_running, self._is_cancelled = True, False
        # Once it is set, the process is told to make a report of the games so far.
        self.stopping = threading.Event()
        threading.Thread(target=self._tend, args=(work, most_seconds), daemon=True).start()

    def cancel(self) -> None:
        self._is_cancelled = True

    def time_left(self, at_first: float) -> str:
        left = at_first if self.news.seconds_left is None else self.news.seconds_left
        if left > 90:
            return f"About {counted(round(left / 60), 'minute')} left."
        return f"About {5 * round(left / 5)} seconds left." if left > 5 else "A few seconds left."

    def _finish(self) -> None:
        """Does what is left to do once there is a report. The job counts as running until then."""

    def _tend(self, work: Callable[[Connection], None], most_seconds: float) -> None:
        spawn = multiprocessing.get_context("spawn")
        try:
            line, far_end = spawn.Pipe()
            process = spawn.Process(target=work, args=(far_end,), daemon=True)
            with far_end:
                process.start()
        except OSError as error:
            self.news.problem, self.is_running = f"The {self.noun} can't start: {error.strerror}.", False
            return
        try:
            lower_priority(process)
            # A large box fills the pipe until the process gets round to reading it, which may be never.
            threading.Thread(target=self._tell, args=(line.send,), daemon=True).start()
            deadline = time.monotonic() + most_seconds + SPARE_SECONDS
            while not (self._is_cancelled or self.news.report or self.news.problem):
                if line.poll(0.1):
                    self.news = line.recv()
                elif time.monotonic() > deadline:
                    self.news.problem = (
                        f"The {self.noun} ran out of time. "
                        "The server may be busy, since all its other work comes first."
                    )
            if self.news.report and not self._is_cancelled:
                self._finish()
        except (OSError, EOFError):
            self.news.problem = (
                f"The {self.noun}'s process ended unexpectedly. The server may have run out of memory."
            )
        finally:
            process.kill()
            self.is_running = False
            self.stopping.set()
            process.join()

    def _tell(self, send: Callable[[object], None]) -> None:
        with suppress(OSError):
            send(self.request)
            self.stopping.wait()
            send("stop")


J = TypeVar("J", bound=Job[Any, Any])


class Jobs(Generic[J]):
    """The jobs of one kind, by the id of their box. They are kept in memory, and a restart forgets them."""

    def __init__(self) -> None:
        self._jobs: OrderedDict[str, J] = OrderedDict()

    def of(self, box_id: str) -> J | None:
        return self._jobs.get(box_id)

    def rival(self, box_id: str) -> J | None:
        """Another box's job, which must end first."""
        return next((job for key, job in self._jobs.items() if job.is_running and key != box_id), None)

    def add(self, box_id: str, job: J) -> None:
        self.drop(box_id)
        self._jobs[box_id] = job
        if len(self._jobs) > KEPT_REPORTS:
            self._jobs.popitem(last=False)

    def drop(self, box_id: str) -> None:
        if earlier := self._jobs.pop(box_id, None):
            earlier.cancel()

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
