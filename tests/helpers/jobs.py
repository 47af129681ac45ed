"""Jobs for a worker process, most of which go wrong."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from paddock.support.errors import BadInput
from paddock.support.progress import report


class Unpicklable(Exception):
    def __init__(self, first, second):
        super().__init__(f"{first} and {second}")


def be_frugal():
    """Makes a worker's reviews take a close look in name only."""
    from paddock.tables.history import reviews

    reviews.CLOSE_SAMPLES, reviews.CLOSE_BUDGET = 2, 0.01


def count_to_two():
    for number in range(2):
        report(number / 2, f"At {number}.")
    return 2


def hang(port):
    """Starts a program, and both hold a connection to the test's own listener until they are killed."""
    with socket.create_connection(("127.0.0.1", int(port))) as line:
        report(0.5, "Half way.")
        subprocess.run([sys.executable, "-S", "-c", "import time; time.sleep(600)"], stdout=line, check=False)


class Hanging:
    """A bot that does `hang` when it is to move."""

    def __init__(self, port: int):
        self.port = port

    def choose(self, state, seat):
        hang(self.port)


def check_slowly(game, data, filename):
    """Stands for the check of an upload, whose text names the file that ends it."""
    report(0.25, "A quarter done.")
    wait_for(data.decode())
    refuse()


def refuse():
    raise BadInput("No.")


def raise_what_cannot_be_unpickled():
    raise Unpicklable(1, 2)


def raise_what_cannot_be_pickled():
    raise ValueError(lambda: None)


def run_dry():
    next(iter(()))


def leave():
    sys.exit(3)


def die():
    os._exit(1)


def wait_for(signal):
    """Notes each time that it is begun, and answers once the file is there."""
    with Path(f"{signal}.begun").open("a") as begun:
        begun.write("x")
    while not Path(signal).exists():
        time.sleep(0.01)
    return "done"
