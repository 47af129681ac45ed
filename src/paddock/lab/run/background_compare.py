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
from paddock.support.processes import follow_parent, give_way_as_a_session
from paddock.titles.registry import title_named

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_MOST_WORKERS: Final = 8
_MOST_CRASHES: Final = 20


class BackgroundCompare(NamedTuple):
    """It plays `games` more than the saved `tally` holds, or as many as fit into `seconds`."""

    game: str
    base: str
    box: str
    setting: str
    seed: int
    games: int
    seconds: float
    tally: str = ""


@dataclass
class News:
    """All that is known so far. The last has a `report` or a `problem`. `done` runs from 0 to 1."""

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


def run_errand(line: Connection) -> None:
    """Takes an Errand from the line, and sends News back. Anything more that arrives means stop."""
    follow_parent()
    # Its parent made it a daemon so as never to wait for it, but a daemon may not start workers.
    multiprocessing.current_process().daemon = False
    errand, news = line.recv(), News()
    give_way_as_a_session()
    try:
        _compare(errand, news, line)
    except BadInput as error:
        news.problem = str(error)
    except Exception as error:
        traceback.print_exc()
        news.problem = (
            f"The comparison crashed with {type(error).__name__}. The server's log has the details."
        )
    line.send(news)


def _compare(errand: BackgroundCompare, news: News, line: Connection) -> None:
    title = title_named(errand.game)
    pairing = Pairing(title, find_box(title, errand.base), box_from_document(title, json.loads(errand.box)))
    news.settings = pairing.offered()
    news.setting = pairing.choose(errand.setting)
    news.has_changes = pairing.has_changes(news.setting)
    tally = Tally.restore(json.loads(errand.tally)) if errand.tally else Tally.empty(2)
    run = Run(Work(pairing.matches(news.setting, errand.seed)), tally.played + errand.games)
    run.tally, news.games = tally, tally.games
    line.send(news)
    _play(run, errand.seconds, news, line)
    if not tally.games:
        crash = tally.crashes[0]
        raise BadInput(f"No game could be played to its end with the box {crash.box}: {crash.cause}.")
    news.done, news.is_drawing = 1, True
    line.send(news)
    from paddock.lab.report import comparison_page

    news.report, news.tally = comparison_page(comparison_of(run)), json.dumps(tally.save())


def _play(run: Run, seconds: float, news: News, line: Connection) -> None:
    tally, numbers, began = run.tally, range(run.tally.played, run.games), time.monotonic()
    with Pool(min(max(1, cores() - 1), _MOST_WORKERS)) as pool:
        for batch in pool.batches(run.work, numbers):
            # Visitors' crashes must not fill the server's disk with records.
            batch.tally.crashes = [crash._replace(record="") for crash in batch.tally.crashes]
            tally.add(batch.tally)
            spent = time.monotonic() - began
            news.games = tally.games
            news.done = min(1, max((tally.played - numbers.start) / len(numbers), spent / seconds))
            news.seconds_left = spent / news.done - spent
            line.send(news)
            if news.done == 1:
                run.games = tally.played
            if news.done == 1 or line.poll() or len(tally.crashes) >= _MOST_CRASHES:
                return
