"""Real servers on loopback: moves on sockets beside a bare relay, lists of tables, and the JSON API."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.frame import Row, Run
from benchmarks.load import servers
from benchmarks.load.contest import Contest, Order
from benchmarks.load.moving import moves
from benchmarks.load.requesting import requests
from benchmarks.load.stock import GAMES


def measure(run: Run) -> list[Row]:
    if sys.platform != "linux":
        print("The section `server` reads /proc, so it runs only on Linux.", file=sys.stderr)
        return []
    tables, stored, copies = (6, 3, 10) if run.is_brief else (500, 25, 100)
    orders = {
        "mix": Order(list(GAMES), tables),
        "outback": Order(["outback"], tables),
        "stored": Order(list(GAMES), stored, finished=stored),
    }

    async def rows(contest: Contest) -> list[Row]:
        return [row async for row in moves(contest)] + [row async for row in requests(contest, copies)]

    with TemporaryDirectory(prefix="paddock-load-") as folder:
        return servers.run(rows(Contest(run, Path(folder), orders)))
