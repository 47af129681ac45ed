"""The timed trials: a steady load, the highest rates, and many stored tables."""

import shutil
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import median
from time import perf_counter, process_time
from typing import Any, Final

import httpx

from benchmarks.load.crowd import Crowd, Party, RelayParty, Timing
from benchmarks.load.servers import Server, paddock_server
from benchmarks.load.stock import Ticket, multiply, stock
from paddock.tables.model.seats import new_id, new_key
from paddock.tables.model.table import Table
from paddock.web.http.guards import KEY_COOKIE

Figures = dict[str, Any]

IN_FLIGHT: Final = 32
ROUNDS: Final = 5
# Of the stored tables, these many are open, and are listed on the home page that is timed.
VISITED: Final = 30
TIMES_AS_MANY: Final = 10


@asynccontextmanager
async def crowd_at(
    server: Server, tickets: Sequence[Ticket], party: Callable[[Crowd, Ticket], Party] = Party
) -> AsyncIterator[Crowd]:
    with server:
        crowd = Crowd(server.await_port(), party)
        try:
            await crowd.seat(tickets)
            yield crowd
        finally:
            await crowd.leave()


async def steady(folder: Path, tables: Sequence[Table], rate: float, seconds: float) -> Figures:
    """It has no warm-up: every move since the pages were opened counts."""
    tickets = stock(folder / "steady.db", tables)
    async with crowd_at(paddock_server(folder / "steady.db"), tickets) as crowd:
        server_cpu, client_cpu = crowd.server.cpu_seconds(), process_time()
        timings = await crowd.paced(rate, seconds)
        waits = sorted(1000 * timing.seconds for timing in timings)
        return {
            "tables": len(tables),
            "sockets": sum(len(ticket.keys) for ticket in tickets),
            "moves": len(timings),
            "offered_rate": rate,
            "rate": _rate(timings),
            "replaced": crowd.replaced,
            "median_ms": median(waits),
            "p99_ms": waits[len(waits) * 99 // 100],
            "slowest_ms": waits[-1],
            "client_cpu_ms": 1000 * (process_time() - client_cpu) / len(timings),
            "server_cpu_ms": 1000 * (crowd.server.cpu_seconds() - server_cpu) / len(timings),
            "megabytes": crowd.server.peak_megabytes(),
        }


async def highest(folder: Path, stocks: dict[str, list[Table]], seconds: float) -> dict[str, Figures]:
    """The servers take turns, so that both sides of a ratio meet the same machine."""
    async with AsyncExitStack() as stack:
        rooms = [Ticket("", new_id(), [new_key(), new_key()]) for _ in next(iter(stocks.values()))]
        floor = Server("benchmarks.load.floor", str(folder / "floor.db"))
        crowds = {"floor": await stack.enter_async_context(crowd_at(floor, rooms, RelayParty))}
        for name, tables in stocks.items():
            tickets = stock(folder / f"{name}.db", tables)
            server = paddock_server(folder / f"{name}.db")
            crowds[name] = await stack.enter_async_context(crowd_at(server, tickets))

        rounds: dict[str, list[Figures]] = {name: [] for name in crowds}
        for _ in range(ROUNDS):
            for name, crowd in crowds.items():
                rounds[name].append(await _burst(crowd, seconds / ROUNDS))
        figures = {}
        for name, own in rounds.items():
            ratios = [
                ours["rate"] / theirs["rate"] for ours, theirs in zip(own, rounds["floor"], strict=True)
            ]
            figures[name] = {key: median(burst[key] for burst in own) for key in own[0]} | {
                "ratio": median(ratios),
                "ratio_range": [min(ratios), max(ratios)],
                "megabytes": crowds[name].server.peak_megabytes(),
            }
        return figures


async def _burst(crowd: Crowd, seconds: float) -> Figures:
    server_cpu, client_cpu = crowd.server.cpu_seconds(), process_time()
    timings = await crowd.flat_out(IN_FLIGHT, seconds)
    return {
        "rate": _rate(timings),
        "client_cpu_ms": 1000 * (process_time() - client_cpu) / len(timings),
        "server_cpu_ms": 1000 * (crowd.server.cpu_seconds() - server_cpu) / len(timings),
    }


def _rate(timings: list[Timing]) -> float:
    return len(timings) / (max(timing.shown for timing in timings) - timings[0].due)


async def stored(folder: Path, tables: Sequence[Table], seconds: float) -> list[Figures]:
    """Two servers with the same open tables take turns at single moves and home pages."""
    few, many, regular = folder / "few.db", folder / "many.db", new_key()
    tickets = stock(few, tables, regular, VISITED)[:VISITED]
    shutil.copy(few, many)
    multiply(many, TIMES_AS_MANY)
    async with AsyncExitStack() as stack:
        crowds = [
            await stack.enter_async_context(crowd_at(paddock_server(db), tickets)) for db in (few, many)
        ]
        http = await stack.enter_async_context(
            httpx.AsyncClient(headers={"Cookie": f"{KEY_COOKIE}={regular}"}, trust_env=False)
        )
        moves: list[list[float]] = [[], []]
        homes: list[list[float]] = [[], []]
        for _ in range(2 * ROUNDS):
            for crowd, own_moves, own_homes in zip(crowds, moves, homes, strict=True):
                length = seconds / (4 * ROUNDS)
                own_homes.extend(await _home_pages(http, crowd.server.url, length))
                own_moves.extend(timing.seconds for timing in await crowd.flat_out(1, length))
    return [
        {
            "tables": len(tables) * times,
            "moves": len(own_moves),
            "move_ms": 1000 * median(own_moves),
            "home_pages": len(own_homes),
            "home_ms": 1000 * median(own_homes),
        }
        for times, own_moves, own_homes in zip((1, TIMES_AS_MANY), moves, homes, strict=True)
    ]


async def _home_pages(http: httpx.AsyncClient, url: str, seconds: float) -> list[float]:
    end, times = perf_counter() + seconds, list[float]()
    while not times or perf_counter() < end:
        began = perf_counter()
        (await http.get(url)).raise_for_status()
        times.append(perf_counter() - began)
    return times
