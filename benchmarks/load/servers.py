"""Servers in processes of their own, and what Linux says that they use."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, Self, TypeVar

from benchmarks.frame import environment

LOOPBACK: Final = "127.0.0.1"
T = TypeVar("T")


class Server:
    """A Python module that listens on a free port of loopback, and prints its address first."""

    def __init__(self, *arguments: str, build: Path | None = None) -> None:
        self._command = [sys.executable, "-m", *arguments]
        # Otherwise each kill is followed by a notice that the workers' semaphores were cleared up.
        quiet = {"PYTHONWARNINGS": "ignore:resource_tracker:UserWarning"}
        self._process = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=Path(__file__).parents[2],
            env=(environment(build) if build else dict(os.environ)) | quiet,
        )
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self.input, self.output = self._process.stdin, self._process.stdout
        self.pid, self.port = self._process.pid, 0

    def await_port(self) -> Self:
        found = re.search(rf"http://{re.escape(LOOPBACK)}:(\d+)", self.output.readline())
        if found is None:
            raise RuntimeError(f"This did not start: {' '.join(self._command)}")
        self.port = int(found[1])
        return self

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def kill(self) -> None:
        """With SIGKILL, and only the server: its workers have to notice for themselves."""
        self._process.kill()
        self._process.wait()
        self.input.close()
        self.output.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def family(self) -> list[int]:
        """The ids of the server's process and of all its descendants."""
        found = [self.pid]
        parents = {int(p.name): _stat(int(p.name))[1:2] for p in Path("/proc").iterdir() if p.name.isdigit()}
        for pid in found:
            found += [child for child, parent in parents.items() if parent == [str(pid)]]
        return found

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.family())

    def peak_megabytes(self) -> list[float]:
        """The most that each process has had resident. Their sum counts shared pages several times."""
        statuses = (Path(f"/proc/{pid}/status").read_text() for pid in self.family())
        return [int(kb) * 1024 / 1e6 for status in statuses for kb in re.findall(r"VmHWM:\s*(\d+)", status)]


def cpu_seconds(pids: Iterable[int]) -> float:
    """By each process's own clock, since /proc counts only hundredths of a second."""
    total = 0.0
    for pid in pids:
        with suppress(OSError):
            # The id that clock_getcpuclockid gives.
            total += time.clock_gettime(~pid << 3 | 2)
    return total


def serving(db: Path | str) -> list[str]:
    return ["serve", "--no-browser", "--db", str(db), "--port", "0"]


def paddock_server(db: Path | str, build: Path | None = None) -> Server:
    return Server("paddock", *serving(db), build=build)


def run(client: Coroutine[Any, Any, T]) -> T:
    """On the faster event loop, and with as many sockets as the system allows, here and in the servers."""
    import resource

    import uvloop

    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    return uvloop.run(client)


def is_running(pid: int) -> bool:
    return _stat(pid)[:1] not in ([], ["Z"])


def _stat(pid: int) -> list[str]:
    """The fields from the state on, or none if the process has gone."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return []
