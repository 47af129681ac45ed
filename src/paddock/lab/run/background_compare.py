"""A comparison made for a server, in a process of its own. Only that process loads SciPy and Matplotlib."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, NamedTuple

from paddock.boxes.loading import box_from_document, find_box
from paddock.lab.run.background import Status, serve, spare_workers
from paddock.lab.run.batches import Work
from paddock.lab.run.runs import Run
from paddock.lab.stats.pairing import Pairing
from paddock.lab.stats.studies import comparison_of
from paddock.lab.stats.tally import Tally
from paddock.support.errors import BadInput
from paddock.titles.registry import title_named

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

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
class CompareStatus(Status):
    settings: dict[str, str] = field(default_factory=dict)
    setting: str = ""
    has_changes: bool = True
    is_drawing: bool = False
    tally: str = ""


def run_in_worker(pipe: Connection) -> None:
    serve(pipe, _compare, CompareStatus(), "comparison")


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
    from paddock.lab.report.pages import comparison_page

    status.report, status.tally = comparison_page(comparison_of(run)), json.dumps(tally.save())


def _play(run: Run, seconds: float, status: CompareStatus, pipe: Connection) -> None:
    tally, numbers, began = run.tally, range(run.tally.played, run.games), time.monotonic()
    with spare_workers() as pool:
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
