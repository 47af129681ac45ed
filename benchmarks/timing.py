"""Times work in short, interleaved rounds, so that a noisy machine slows all contestants alike.

Each build works in a process of its own, and only when asked. This file is that process's program.
"""

import gc
import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Hashable, Mapping
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Final, TypeVar

from benchmarks.frame import environment

# Long enough for Windows, whose CPU clock ticks every 16 ms.
ROUND_SECONDS: Final = 0.1
FEWEST_ROUNDS: Final = 3
# Reading the CPU clock is a system call, which would weigh on a game of microseconds.
BATCH_SECONDS: Final = 0.005

# Does something once, and returns the number of decisions, clones or calls that it made.
Work = Callable[[], int]
# Works for this much CPU time, and returns the rate a second.
Round = Callable[[float], float]
Key = TypeVar("Key", bound=Hashable)


class Workers(ExitStack):
    """A process for each build that is asked for. They end with the `with` block."""

    def __init__(self) -> None:
        super().__init__()
        self._processes: dict[Path, subprocess.Popen[str]] = {}

    def round_of(self, build: Path, make: Callable[..., Work], *arguments: object) -> Round:
        """`make` is called on that build, which may be another commit's, so it keeps to the public API."""
        if build not in self._processes:
            command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
            process = subprocess.Popen(
                command,
                cwd=Path(__file__).parent.parent,
                env=environment(build),
                stdin=pipe,
                stdout=pipe,
                text=True,
            )
            self._processes[build] = self.enter_context(process)
        job = json.dumps([f"{make.__module__}:{make.__name__}", *arguments])
        return partial(_ask, self._processes[build], job)


def _ask(process: "subprocess.Popen[str]", job: str, seconds: float) -> float:
    assert process.stdout is not None
    print(seconds, job, file=process.stdin, flush=True)
    return float(process.stdout.readline() or sys.exit(f"This could not be timed: {job}"))


def interleave(jobs: Mapping[Key, Round], seconds: float) -> dict[Key, list[float]]:
    """Each job's rate in each round, after about `seconds` of CPU time on each."""
    rounds = max(FEWEST_ROUNDS, round(seconds / ROUND_SECONDS))
    for job in jobs.values():
        job(seconds / rounds)  # fills the engine's caches
    rates: dict[Key, list[float]] = {key: [] for key in jobs}
    order = random.Random(0)
    for _ in range(rounds):
        for key in order.sample(list(jobs), len(jobs)):
            rates[key].append(jobs[key](seconds / rounds))
    return rates


@cache
def _prepared(job: str) -> Work:
    name, *arguments = json.loads(job)
    work: Work = resolve_name(name)(*arguments)
    # The collector stays on, but nobody pays for walking the others' modules.
    gc.collect()
    gc.freeze()
    return work


def _rate(work: Work, seconds: float) -> float:
    # Not process_time, which would charge NumPy's idling threads to whoever is playing.
    began, done = time.thread_time(), 0
    while True:
        batch_ends = time.perf_counter() + min(seconds, BATCH_SECONDS)
        done += work()
        while time.perf_counter() < batch_ends:
            done += work()
        spent = time.thread_time() - began
        if spent >= seconds:
            return done / spent


def _answer() -> None:
    for line in sys.stdin:
        seconds, job = line.split(maxsplit=1)
        print(_rate(_prepared(job), float(seconds)), flush=True)


if __name__ == "__main__":
    try:
        _answer()
    except KeyboardInterrupt:
        sys.exit(130)
