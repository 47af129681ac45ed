"""What the work that a server starts in a process of its own has in common."""

from __future__ import annotations

import multiprocessing
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final, TypeVar

from paddock.lab.run.pool import Pool, cores
from paddock.support.errors import BadInput
from paddock.support.processes import follow_parent, lower_session_priority

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_MOST_WORKERS: Final = 8


@dataclass
class Status:
    """How far some work has come. The last has a `report` or a `problem`. `done` runs from 0 to 1."""

    done: float = 0
    seconds_left: float | None = None
    games: int = 0
    report: str = ""
    problem: str = ""


S = TypeVar("S", bound=Status)


def serve(pipe: Connection, work: Callable[[Any, S, Connection], None], status: S, noun: str) -> None:
    """Reads a request from the pipe, and sends statuses back. Any further message means stop."""
    follow_parent()
    # Its parent made it a daemon so as never to wait for it, but a daemon may not start workers.
    multiprocessing.current_process().daemon = False
    request = pipe.recv()
    lower_session_priority()
    try:
        work(request, status, pipe)
    except BadInput as error:
        status.problem = str(error)
    except Exception as error:
        traceback.print_exc()
        status.problem = f"The {noun} crashed with {type(error).__name__}. The server's log has the details."
    pipe.send(status)


def spare_workers() -> Pool:
    """A pool that leaves the server a core."""
    return Pool(min(max(1, cores() - 1), _MOST_WORKERS))
