"""Servers of the working tree and of another commit, on copies of the same stored tables."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Final, NamedTuple

from benchmarks.frame import Run, environment, median_ratio
from benchmarks.load.servers import Server, paddock_server
from benchmarks.load.stock import Ticket

OURS: Final = "ours"
OTHER: Final = "other"


class Order(NamedTuple):
    """So many unfinished `tables` of these games in turn, and then some `finished` ones."""

    games: Sequence[str]
    tables: int
    finished: int = 0


class Contest:
    """The other commit stocks the databases, since only a newer server opens an older one's."""

    def __init__(self, run: Run, folder: Path, orders: Mapping[str, Order]) -> None:
        self.folder = folder
        self.builds = {OURS: run.ours.build} | ({OTHER: run.other.build} if run.other else {})
        self.rounds = 1 if run.is_brief else 5
        self.seconds = run.seconds
        stocker = run.other or run.ours
        wanted = [order._asdict() | {"db": str(folder / f"{name}.db")} for name, order in orders.items()]
        printed = subprocess.check_output(
            [sys.executable, "-P", str(Path(__file__).with_name("stocking.py"))],
            input=json.dumps(wanted),
            env=environment(stocker.build) | {"PYTHONPATH": f"{stocker.build}{os.pathsep}{stocker.folder}"},
            text=True,
        )
        self.tickets = {
            name: [Ticket(*ticket) for ticket in tickets]
            for name, tickets in zip(orders, json.loads(printed), strict=True)
        }

    def copy(self, stock: str, name: str) -> Path:
        return Path(shutil.copy(self.folder / f"{stock}.db", self.folder / f"{stock}-{name}.db"))

    def start(self, stack: AsyncExitStack, stock: str, label: str = "", only: str = "") -> dict[str, Server]:
        """Each build's server, on its way up."""
        return {
            name: stack.enter_context(paddock_server(self.copy(stock, name + label), build))
            for name, build in self.builds.items()
            if only in (name, "")
        }


def times_as_quick(seconds: Mapping[str, Sequence[float]], than: str = OTHER) -> float | None:
    """How many times as long another server took as ours, round by round, if it took part."""
    return median_ratio(seconds[than], seconds[OURS]) if than in seconds else None
