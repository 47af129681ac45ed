"""Moves on pages' sockets: their CPU time, their wait, and the highest rate."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from statistics import median
from typing import Final

from benchmarks.frame import Row, Target, median_ratio
from benchmarks.load.contest import OTHER, OURS, Contest, times_as_quick
from benchmarks.load.crowd import IN_FLIGHT, Crowd, RelayParty, Timing, crowd_at, percentile, rate_of
from benchmarks.load.servers import Server
from benchmarks.load.stock import Ticket
from paddock.tables.model.seats import new_id, new_key

FLOOR: Final = "floor"
# The first release can take the one rate, and so do its work in the same way, but not the other.
CALM_RATE: Final = 200
BUSY_RATE: Final = 400
MOST_P99_MS: Final = 100
MOST_MEGABYTES: Final = 500
LEAST_SHARE_OF_FLOOR: Final = {"mix": 0.1, "outback": 0.35}
_GAMES: Final = {"mix": "the games mixed", "outback": "outback"}


async def moves(contest: Contest) -> AsyncIterator[Row]:
    """There is no warm-up: every move since the pages were opened counts."""
    async with AsyncExitStack() as stack:
        relay = stack.enter_context(Server("benchmarks.load.floor", str(contest.folder / "floor.db")))
        servers = {stock: contest.start(stack, stock) for stock in _GAMES}
        rooms = [Ticket("", new_id(), [new_key(), new_key()]) for _ in contest.tickets["mix"]]
        floor = {FLOOR: await stack.enter_async_context(crowd_at(relay, rooms, RelayParty))}
        for stock, own in servers.items():
            async with AsyncExitStack() as seated:
                crowds = {
                    name: await seated.enter_async_context(crowd_at(server, contest.tickets[stock]))
                    for name, server in own.items()
                }
                if stock == "mix":
                    yield await _cpu(contest, crowds | floor)
                    for row in await _waits(contest, crowds):
                        yield row
                    yield _memory(crowds)
                yield await _highest(contest, stock, crowds | floor)


async def _in_turns(
    contest: Contest, crowds: Mapping[str, Crowd], load: Callable[[Crowd], Awaitable[list[Timing]]]
) -> dict[str, list[list[Timing]]]:
    """Each server's rounds. They take turns, so that both sides of a ratio meet the same machine."""
    rounds: dict[str, list[list[Timing]]] = {name: [] for name in crowds}
    for _ in range(contest.rounds):
        for name, crowd in crowds.items():
            rounds[name].append(await load(crowd))
    return rounds


async def _cpu(contest: Contest, crowds: Mapping[str, Crowd]) -> Row:
    spent: dict[Crowd, list[float]] = {crowd: [] for crowd in crowds.values()}

    async def load(crowd: Crowd) -> list[Timing]:
        before, timings = crowd.server.cpu_seconds(), await crowd.paced(CALM_RATE, 1.5 * contest.seconds)
        spent[crowd].append(1000 * (crowd.server.cpu_seconds() - before) / len(timings))
        return timings

    await _in_turns(contest, crowds, load)
    ms = {name: spent[crowd] for name, crowd in crowds.items()}
    gain = times_as_quick(ms)
    target = None if gain is None else Target("half the other's", gain >= 2)
    work = f"CPU a move, at {CALM_RATE} a second"
    return Row(work, median(ms[OURS]), "ms", FLOOR, times_as_quick(ms, FLOOR), gain, target)


async def _waits(contest: Contest, crowds: Mapping[str, Crowd]) -> list[Row]:
    rounds = await _in_turns(contest, crowds, lambda crowd: crowd.paced(BUSY_RATE, 2 * contest.seconds))
    rows = []
    for share, most in ((50, None), (99, MOST_P99_MS)):
        ms = {name: [percentile([it for one in own for it in one], share)] for name, own in rounds.items()}
        work, (ours,) = f"move to broadcast at {BUSY_RATE} a second, {share}%", ms[OURS]
        target = Target(f"{most} ms", ours <= most) if most else None
        rows.append(Row(work, ours, "ms", release_ratio=times_as_quick(ms), target=target))
    return rows


def _memory(crowds: Mapping[str, Crowd]) -> Row:
    peaks = {name: [sum(crowd.server.peak_megabytes())] for name, crowd in crowds.items()}
    target = Target(f"{MOST_MEGABYTES} MB", peaks[OURS][0] <= MOST_MEGABYTES)
    return Row("peak memory", peaks[OURS][0], "MB", release_ratio=times_as_quick(peaks), target=target)


async def _highest(contest: Contest, stock: str, crowds: Mapping[str, Crowd]) -> Row:
    rounds = await _in_turns(contest, crowds, lambda crowd: crowd.flat_out(IN_FLIGHT, 0.7 * contest.seconds))
    rates = {name: list(map(rate_of, own)) for name, own in rounds.items()}
    share, least = median_ratio(rates[OURS], rates[FLOOR]), LEAST_SHARE_OF_FLOOR[stock]
    gain = median_ratio(rates[OURS], rates[OTHER]) if OTHER in rates else None
    work, target = f"highest rate, {_GAMES[stock]}", Target(f"{least:g}x the peer", share >= least)
    return Row(work, median(rates[OURS]), "moves/s", FLOOR, share, gain, target)
