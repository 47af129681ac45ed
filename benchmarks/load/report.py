"""The figures as text, each beside its target."""

from collections.abc import Iterator
from typing import Final

from benchmarks.load.trials import Figures

MOST_P99_MS: Final = 150
MOST_MEGABYTES: Final = 500
LEAST_RATIOS: Final = {"mix": 0.1, "outback": 0.2}
# The two servers' games part at the first draw, so their medians differ a little by chance.
MOST_SLOWDOWN: Final = 1.15


def steady(figures: Figures) -> Iterator[str]:
    megabytes, p99 = figures["megabytes"], figures["p99_ms"]
    yield (
        "Steady load: {tables} tables, {sockets} sockets, {moves} moves due at {offered_rate:g} a second "
        "and taken at {rate:.1f}; {replaced} games ended and were replaced"
    ).format(**figures)
    yield (
        f"  move to broadcast  median {figures['median_ms']:.1f} ms, 99% within {p99:.1f} ms, "
        f"slowest {figures['slowest_ms']:.0f} ms; {_verdict(f'under {MOST_P99_MS} ms', p99 < MOST_P99_MS)}"
    )
    yield (
        f"  peak memory        {sum(megabytes):.0f} MB ({' + '.join(f'{own:.0f}' for own in megabytes)}, by "
        f"process); {_verdict(f'under {MOST_MEGABYTES} MB', sum(megabytes) < MOST_MEGABYTES)}"
    )
    yield f"  CPU time a move    {_cpu(figures)}"


def highest(servers: dict[str, Figures]) -> Iterator[str]:
    yield "Highest rates: medians of interleaved rounds"
    for name, figures in servers.items():
        line = (
            f"  {name:<8}{figures['rate']:6.0f} a second, {sum(figures['megabytes']):.0f} MB; {_cpu(figures)}"
        )
        if least := LEAST_RATIOS.get(name):
            (low, high), ratio = figures["ratio_range"], figures["ratio"]
            line += f"\n{'':10}{ratio:6.2f} of the floor ({low:.2f} to {high:.2f}); "
            line += _verdict(f"{least:g}", ratio >= least)
        yield line


def stored(servers: list[Figures]) -> Iterator[str]:
    yield "Stored tables: medians, one request at a time"
    for figures in servers:
        yield (
            "  {tables:>6} tables: a move {move_ms:.2f} ms (of {moves}), "
            "the home page {home_ms:.2f} ms (of {home_pages})"
        ).format(**figures)
    move, home = (servers[1][key] / servers[0][key] for key in ("move_ms", "home_ms"))
    verdict = _verdict(f"no slowing, within {MOST_SLOWDOWN - 1:.0%},", max(move, home) <= MOST_SLOWDOWN)
    yield f"  a move takes {move:.2f} times as long, and the home page {home:.2f}; {verdict}"


def kills(figures: Figures) -> Iterator[str]:
    yield "Kills: {kills}, over {answered} answered moves and with {unanswered} in flight".format(**figures)
    yield from (
        f"  {fault}" for fault in figures["faults"] or ["No answered move was lost, and none was half made"]
    )


def _cpu(figures: Figures) -> str:
    return "server {server_cpu_ms:.2f} ms, client {client_cpu_ms:.2f} ms".format(**figures)


def _verdict(target: str, is_met: bool) -> str:
    return f"the target of {target} is {'met' if is_met else 'NOT met'}"
