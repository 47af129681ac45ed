"""Starts a program in the project's environment."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import NoReturn

from .builds import PURE, Builds, using
from .commands import ROOT, WINDOWS, Command, SetupError, plain_exits, say
from .environment import Environment


def play() -> NoReturn:
    with plain_exits():
        environment = Environment(ROOT)
        if not environment.is_current():
            environment.install()
        if not os.environ.get(PURE):
            _prefer_compiled(Builds(environment))
        # For messages that tell the user what to type next.
        os.environ["PADDOCK_COMMAND"] = f"{'py' if WINDOWS else 'python3'} {sys.argv[0]}"
        become([environment.program("paddock"), *sys.argv[1:]])


def _prefer_compiled(builds: Builds) -> None:
    """Nobody waits for the compiler, and nothing that goes wrong here keeps pure Python from starting."""
    with suppress(OSError):
        if build := builds.current():
            os.environ.update(using(build, os.environ))
        else:
            builds.make_in_background()


def compiled() -> NoReturn:
    with plain_exits():
        environment = Environment(ROOT)
        if not environment.program("paddock").exists():
            environment.install()
        build = Builds(environment).make()
        if not sys.argv[1:]:
            print(build)
            sys.exit()
        os.environ.update(using(build, os.environ))
        become([environment.python, *sys.argv[1:]])


def bench() -> NoReturn:
    with plain_exits():
        environment = Environment(ROOT)
        say("Making sure that OpenSpiel and Catanatron are installed...")
        environment.install(["bench"])
        arguments = sys.argv[1:]
        if not os.environ.get(PURE) and not {"-h", "--help"}.intersection(arguments):
            try:
                arguments.append(f"--build={Builds(environment).make()}")
            except SetupError as error:
                say(f"{error}\nOnly pure Python will be measured.")
        os.chdir(ROOT)
        become([environment.python, "-m", "benchmarks", *arguments])


def become(command: Command) -> NoReturn:
    """Hand this process's terminal, signals and exit status over to the command."""
    if not WINDOWS:
        os.execv(command[0], tuple(command))
    # On Windows exec would return to the prompt at once. Ctrl-C reaches the child too, so just wait for it.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))
