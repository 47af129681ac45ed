"""What a move costs on PostgreSQL, with a table's players on one server process and on two."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Final

import sqlalchemy as sa

from benchmarks.load.crowd import Crowd
from benchmarks.load.servers import cpu_seconds, paddock_server
from benchmarks.load.stock import stock
from paddock.tables.model.table import Table
from paddock.tables.storage.database import open_database

# Slow enough that few moves share a commit, and that two cores carry everything.
RATE: Final = 40
WARM_UP_SECONDS: Final = 8


async def shared(
    folder: Path, url: str, tables: Sequence[Table], seconds: float
) -> dict[str, dict[str, float]]:
    """PostgreSQL must run on this machine, and the database be one that may be filled with tables."""
    engine = open_database(url)
    ways = {"SQLite": (str(folder / "shared.db"), 1), "one process": (url, 1), "two processes": (url, 2)}
    figures = {name: await _cost(engine, db, count, tables, seconds) for name, (db, count) in ways.items()}
    engine.dispose()
    return figures


async def _cost(
    engine: sa.Engine, db: str, count: int, tables: Sequence[Table], seconds: float
) -> dict[str, float]:
    tickets = stock(db, tables)
    with ExitStack() as stack:
        servers = [stack.enter_context(paddock_server(db)).await_port() for _ in range(count)]

        def used() -> list[float]:
            with engine.connect() as connection:
                pids = connection.scalars(sa.text("SELECT pid FROM pg_stat_activity")).all()
                log = connection.scalar(sa.text("SELECT pg_current_wal_lsn() - '0/0'"))
            return [sum(server.cpu_seconds() for server in servers), cpu_seconds(pids), float(log)]

        crowd = Crowd(servers[0], ports=[server.port for server in servers])
        try:
            await crowd.seat(tickets)
            await crowd.paced(RATE, WARM_UP_SECONDS)
            before, timings = used(), await crowd.paced(RATE, seconds)
            ours, theirs, log = (
                (now - then) / len(timings) for now, then in zip(used(), before, strict=True)
            )
        finally:
            await crowd.leave()
    wait = median(timing.seconds for timing in timings)
    return {
        "server_ms": 1000 * ours,
        "database_ms": 1000 * theirs,
        "log_kb": log / 1000,
        "wait_ms": 1000 * wait,
    }


def lines(figures: dict[str, dict[str, float]]) -> Iterator[str]:
    yield f"A move at {RATE} a second: CPU of the servers and of PostgreSQL, its log, and the median wait"
    for name, cost in figures.items():
        ratio = cost["server_ms"] / figures["SQLite"]["server_ms"]
        yield (
            f"  {name:<14}{cost['server_ms']:5.1f} ms ({ratio:.2f}x)"
            f"{cost['database_ms']:6.2f} ms{cost['log_kb']:6.1f} KB{cost['wait_ms']:6.0f} ms"
        )
