"""A comparison made for a server, in a process of its own. Only that process loads SciPy and Matplotlib."""

from __future__ import annotations

import json
import multiprocessing
import time
import traceback
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, NamedTuple

from paddock.boxes.loading import box_from_document, find_box
from paddock.lab.run.batches import Work
from paddock.lab.run.pool import Pool, cores
from paddock.lab.run.runs import Run
from paddock.lab.stats.pairing import Pairing
from paddock.lab.stats.studies import comparison_of
from paddock.lab.stats.tally import Tally
from paddock.support.errors import BadInput
from paddock.support.processes import follow_parent, lower_session_priority
from paddock.titles.registry import title_named

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_MOST_WORKERS: Final = 8
_MOST_CRASHES: Final = 20


class BackgroundCompare(NamedTuple):
    """A request for `games` more than the saved `tally` holds, or as many as fit into `seconds`."""

    game: str
    base: str
    box: str
    setting: str
    seed: int
    games: int
    seconds: float
    tally: str = ""


@dataclass
class CompareStatus:
    """How far a comparison has come. The last has a `report` or a `problem`. `done` runs from 0 to 1."""

    settings: dict[str, str] = field(default_factory=dict)
    setting: str = ""
    has_changes: bool = True
    games: int = 0
    done: float = 0
    seconds_left: float | None = None
    is_drawing: bool = False
    tally: str = ""
    report: str = ""
    problem: str = ""


def run_in_worker(pipe: Connection) -> None:
    """Reads a request from the pipe, and sends statuses back. Any further message means stop."""
    follow_parent()
    # Its parent made it a daemon so as never to wait for it, but a daemon may not start workers.
    multiprocessing.current_process().daemon = False
    request, status = pipe.recv(), CompareStatus()
    lower_session_priority()
    try:
        _compare(request, status, pipe)
    except BadInput as error:
        status.problem = str(error)
    except Exception as error:
        traceback.print_exc()
        status.problem = (
            f"The comparison crashed with {type(error).__name__}. The server's log has the details."
        )
    pipe.send(status)


def _compare(request: BackgroundCompare, status: CompareStatus, pipe: Connection) -> None:
    title = title_named(request.game)
    pairing = Pairing(title, find_box(title, request.base), box_from_document(title, json.loads(request.box)))
    status.settings = pairing.offered()
    status.setting = pairing.choose(request.setting)
    status.has_changes = pairing.has_changes(status.setting)
    tally = Tally.restore(json.loads(request.tally)) if request.tally else Tally.empty(2)
    run = Run(Work(pairing.matches(status.setting, request.seed)), tally.played + request.games)
    run.tally, status.games = tally, tally.games
    pipe.send(status)
    _play(run, request.seconds, status, pipe)
    if not tally.games:
        crash = tally.crashes[0]
        raise BadInput(f"No game could be played to its end with the box {crash.box}: {crash.cause}.")
    status.done, status.is_drawing = 1, True
    pipe.send(status)
    from paddock.lab.report import comparison_page

    status.report, status.tally = comparison_page(comparison_of(run)), json.dumps(tally.save())


def _play(run: Run, seconds: float, status: CompareStatus, pipe: Connection) -> None:
    tally, numbers, began = run.tally, range(run.tally.played, run.games), time.monotonic()
    with Pool(min(max(1, cores() - 1), _MOST_WORKERS)) as pool:
        for batch in pool.batches(run.work, numbers):
            # Visitors' crashes must not fill the server's disk with records.
            batch.tally.crashes = [crash._replace(record="") for crash in batch.tally.crashes]
            tally.add(batch.tally)
            spent = time.monotonic() - began
            status.games = tally.games
            status.done = min(1, max((tally.played - numbers.start) / len(numbers), spent / seconds))
            status.seconds_left = spent / status.done - spent
            pipe.send(status)
            if status.done == 1:
                run.games = tally.played
            if status.done == 1 or pipe.poll() or len(tally.crashes) >= _MOST_CRASHES:
                return
