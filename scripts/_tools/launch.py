"""Starts a program in the project's environment."""

import os
import signal
import subprocess
import sys
from typing import NoReturn

from .commands import ROOT, WINDOWS, Command, plain_exits, say
from .environment import Environment


def play() -> NoReturn:
    with plain_exits():
        environment = Environment(ROOT)
        if not environment.is_current():
            environment.install()
        become([environment.program("paddock"), *sys.argv[1:]])


def bench() -> NoReturn:
    with plain_exits():
        environment = Environment(ROOT)
        say("Making sure that OpenSpiel and Catanatron are installed...")
        environment.install(["bench"])
        os.chdir(ROOT)
        become([environment.python, "-m", "benchmarks", *sys.argv[1:]])


def become(command: Command) -> NoReturn:
    """Hand this process's terminal, signals and exit status over to the command."""
    if not WINDOWS:
        os.execv(command[0], tuple(command))
    # On Windows exec would return to the prompt at once. Ctrl-C reaches the child too, so just wait for it.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))
