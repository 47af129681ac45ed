"""One server under a steady load, for long enough to meet its rare pauses."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from time import process_time
from typing import Any

from benchmarks.load.crowd import crowd_at, percentile, rate_of
from benchmarks.load.servers import paddock_server
from benchmarks.load.stock import Ticket


async def steady(db: Path, tickets: Sequence[Ticket], rate: float, seconds: float) -> dict[str, Any]:
    """It has no warm-up: every move since the pages were opened counts."""
    async with crowd_at(paddock_server(db), tickets) as crowd:
        server_cpu, client_cpu = crowd.server.cpu_seconds(), process_time()
        timings = await crowd.paced(rate, seconds)
        return {
            "tables": len(tickets),
            "sockets": sum(len(ticket.keys) for ticket in tickets),
            "moves": len(timings),
            "offered_rate": rate,
            "rate": rate_of(timings),
            "replaced": crowd.replaced,
            "median_ms": percentile(timings, 50),
            "p99_ms": percentile(timings, 99),
            "slowest_ms": 1000 * max(timing.seconds for timing in timings),
            "client_cpu_ms": 1000 * (process_time() - client_cpu) / len(timings),
            "server_cpu_ms": 1000 * (crowd.server.cpu_seconds() - server_cpu) / len(timings),
            "megabytes": sum(crowd.server.peak_megabytes()),
        }


def lines(figures: dict[str, Any]) -> Iterator[str]:
    for line in (
        "Steady load: {tables} tables, {sockets} sockets, {moves} moves due at {offered_rate:g} a second "
        "and taken at {rate:.1f}; {replaced} games ended and were replaced",
        "  move to broadcast  median {median_ms:.1f} ms, 99% {p99_ms:.1f} ms, slowest {slowest_ms:.0f} ms",
        "  peak memory        {megabytes:.0f} MB",
        "  CPU time a move    server {server_cpu_ms:.2f} ms, client {client_cpu_ms:.2f} ms",
    ):
        yield line.format(**figures)
