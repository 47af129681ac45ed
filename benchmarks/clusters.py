"""A real Dask scheduler and its workers, each a process that listens only on 127.0.0.1."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Final

_LOOPBACK: Final = ("--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0")
_START_SECONDS: Final = 120


class OwnCluster:
    """Its processes keep their logs in `folder`. `python` is flags for the interpreter."""

    def __init__(self, folder: Path, python: Sequence[str] = (), **environment: str) -> None:
        self._folder, self._processes = folder, list[subprocess.Popen[bytes]]()
        self.addresses: dict[subprocess.Popen[bytes], str] = {}
        self.scheduler = self._start(("scheduler", "--port=0"), "Scheduler at", python, environment)
        self.address = self.addresses[self.scheduler]

    def add_worker(
        self, *flags: str, python: Sequence[str] = (), **environment: str
    ) -> subprocess.Popen[bytes]:
        """It has joined when this returns. If it is killed, nothing starts it again."""
        command = "worker", self.address, "--nthreads=1", "--no-nanny", f"--local-directory={self._folder}"
        return self._start((*command, *flags), "Registered to", python, environment)

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.wait()

    def _start(
        self, command: Sequence[str], ready: str, python: Sequence[str], environment: dict[str, str]
    ) -> subprocess.Popen[bytes]:
        log = self._folder / f"{len(self._processes)}.log"
        with log.open("wb") as file:
            process = subprocess.Popen(
                [sys.executable, *python, "-m", "dask", *command, *_LOOPBACK],
                cwd=self._folder,
                env=os.environ | environment,
                stdout=file,
                stderr=file,
            )
        self._processes.append(process)
        deadline = time.monotonic() + _START_SECONDS
        while ready not in (text := log.read_text(encoding="utf-8", errors="replace")):
            if process.poll() is not None or time.monotonic() > deadline:
                self.close()
                raise RuntimeError(f"dask {command[0]} did not start:\n{text}")
            time.sleep(0.05)
        self.addresses[process] = re.findall(r"tcp://[\d.]+:\d+", text)[0]
        return process
