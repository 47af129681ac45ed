"""Forks one server after another from a process that has done their imports and drawn some boards.

Each line of input starts one. Its id is printed, then whatever it prints, and then ENDED.
"""

import gc
import os
import sys
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from typing import Final

from benchmarks.load.servers import Server, serving
from paddock.boxes.loading import find_box
from paddock.cli import main as paddock
from paddock.tables.storage.database import open_database
from paddock.tables.storage.listings import everyones
from paddock.tables.storage.store import Store
from paddock.tables.workers.process import start_method
from paddock.titles.registry import titles
from paddock.web.live.page_diff import PageDiff

ENDED: Final = "ended\n"


class Nursery(Server):
    """Stands for whichever server it has forked last."""

    def __init__(self, db: Path) -> None:
        super().__init__(__name__, str(db))
        self._is_serving = False

    def fork(self) -> "Nursery":
        print(file=self.input, flush=True)
        self.pid, self._is_serving = int(self.output.readline()), True
        return self

    def kill(self) -> None:
        if self._is_serving:
            self._is_serving = False
            os.kill(self.pid, 9)
            while self.output.readline() not in (ENDED, ""):
                pass

    def close(self) -> None:
        self.kill()
        super().kill()


def _warm_up(db: str) -> None:
    for module in ("paddock.cli.app", "paddock.web.server", "uvicorn.protocols.http.auto", "uvloop"):
        import_module(module)
    # The servers share one process from which to fork workers, which would otherwise be most of their cost.
    start_method()
    for title in titles():
        find_box(title)
    with closing(Store(open_database(db))) as store:
        for listing in everyones(store.engine):
            table = store.load(listing.id)
            for seat in table.seats:
                PageDiff(table, str(seat.holder)).message(table)
    gc.freeze()


def main(db: str) -> None:
    _warm_up(db)
    for _ in sys.stdin:
        if not (child := os.fork()):
            print(os.getpid(), flush=True)
            with suppress(SystemExit):
                paddock(serving(db))
            os._exit(1)
        os.waitpid(child, 0)
        print(end=ENDED, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
