"""Single requests: the pages that list tables, with few and with many stored, and the JSON API's calls."""

import random
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, closing
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Final

import httpx

from benchmarks.frame import Row, Target
from benchmarks.load.contest import OTHER, OURS, Contest, times_as_quick
from benchmarks.load.crowd import client_of, new_table
from benchmarks.load.stock import Ticket, multiply
from paddock.tables.club import membership
from paddock.tables.model.seats import holder_of, new_key
from paddock.tables.storage.database import open_database
from paddock.web.http.guards import KEY_COOKIE

FEW: Final = "few"
# Of the copies of each table, the regular sits only at the original, and the keeper sits at and hosts all.
REGULAR: Final = new_key()
KEEPER: Final = new_key()
MOST_SLOWDOWN: Final = 1.15
_PAGES: Final = (
    ("home page, others' tables", "/", REGULAR),
    ("home page, own tables", "/", KEEPER),
    ("past games, others' tables", "/past", REGULAR),
    ("past games, own tables", "/past", KEEPER),
    ("club page", "/club", KEEPER),
)
Request = Callable[[httpx.AsyncClient], Awaitable[float]]


async def requests(contest: Contest, copies: int) -> AsyncIterator[Row]:
    """The stock "stored" is copied so many times, and for the peer a tenth as many."""
    tickets = [ticket._replace(keys=[KEEPER, REGULAR]) for ticket in contest.tickets["stored"]]
    _seat_visitors(contest.folder / "stored.db")
    async with AsyncExitStack() as stack:
        servers = contest.start(stack, "stored")
        servers[FEW] = contest.start(stack, "stored", FEW, only=OURS)[OURS]
        clients = {}
        for name, server in servers.items():
            http = clients[name] = await stack.enter_async_context(client_of(server.await_port()))
            db = contest.folder / f"stored-{OURS + FEW if name == FEW else name}.db"
            if name != OTHER:
                _open_club(db)
            # A result and a summary are stored when they are first shown, so the copies must come after.
            for _, path, key in _PAGES[:4] * 2:
                await _page(path, key, http)
            multiply(db, copies // 10 if name == FEW else copies, kept=holder_of(KEEPER))

        peer = f"{len(tickets) * copies // 10:,} stored"
        for work, path, key in _PAGES:
            # The first release has no club.
            able = {name: http for name, http in clients.items() if (name, path) != (OTHER, "/club")}
            ms = await _in_turns(contest, able, partial(_page, path, key))
            yield _row(f"{work}, {len(tickets) * copies:,} stored", ms, peer)
        program = _Program(tickets[: len(tickets) // 2])
        for work, request in (("read", program.read), ("move", program.move), ("new table", program.create)):
            yield _row(f"API, {work}", await _in_turns(contest, clients, request), peer)


def _row(work: str, ms: Mapping[str, list[float]], peer: str) -> Row:
    ratio = times_as_quick(ms, FEW)
    assert ratio is not None
    flat = Target("flat", ratio * MOST_SLOWDOWN >= 1)
    return Row(work, median(ms[OURS]), "ms", peer, ratio, times_as_quick(ms), flat)


async def _in_turns(
    contest: Contest, clients: Mapping[str, httpx.AsyncClient], request: Request
) -> dict[str, list[float]]:
    """Each server's milliseconds. They take turns at single requests, of which the first is not counted."""
    ms: dict[str, list[float]] = {name: [] for name in clients}
    for _ in range(1 + max(round(30 * contest.seconds), 1)):
        for name, http in clients.items():
            ms[name].append(1000 * await request(http))
    return {name: own[1:] for name, own in ms.items()}


async def _timed(call: Awaitable[httpx.Response]) -> float:
    began = perf_counter()
    (await call).raise_for_status()
    return perf_counter() - began


async def _page(path: str, key: str, http: httpx.AsyncClient) -> float:
    return await _timed(http.get(path, headers={"Cookie": f"{KEY_COOKIE}={key}"}))


class _Program:
    """Plays at random through the JSON API, at each server's tables in the same order."""

    def __init__(self, tickets: list[Ticket]) -> None:
        self._tickets = tickets
        self._turns: dict[httpx.AsyncClient, cycle[Ticket]] = {}
        self._luck = random.Random(1)

    def _next(self, http: httpx.AsyncClient) -> Ticket:
        return next(self._turns.setdefault(http, cycle(self._tickets)))

    async def read(self, http: httpx.AsyncClient) -> float:
        path = f"/api/tables/{self._next(http).table}"
        # The first read opens the table.
        await http.get(path)
        return await _timed(http.get(path, headers={"Authorization": f"Bearer {KEEPER}"}))

    async def move(self, http: httpx.AsyncClient) -> float:
        for _ in self._tickets:
            ticket = self._next(http)
            for key in ticket.keys:
                path, token = f"/api/tables/{ticket.table}", {"Authorization": f"Bearer {key}"}
                if decision := (await http.get(path, headers=token)).json()["decision"]:
                    move = {"decision": decision["id"], "action": self._luck.choice(decision["actions"])}
                    return await _timed(http.post(f"{path}/moves", headers=token, json=move))
        raise RuntimeError("Every game is over.")

    async def create(self, http: httpx.AsyncClient) -> float:
        began = perf_counter()
        await new_table(http, self._next(http).game, ["human", "human"])
        return perf_counter() - began


def _seat_visitors(db: Path) -> None:
    with closing(sqlite3.connect(db)) as connection, connection:
        for seat, key in enumerate((KEEPER, REGULAR)):
            connection.execute("UPDATE seats SET holder = ? WHERE seat = ?", (holder_of(key), seat))
        connection.execute("UPDATE tables SET host = ?", (holder_of(KEEPER),))


def _open_club(db: Path) -> None:
    """Makes the keeper a member, and every table the club's."""
    engine = open_database(str(db))
    membership.open_club(engine, "The club", "UTC")
    club = membership.the_club(engine)
    assert club is not None
    membership.join(engine, holder_of(KEEPER), club.invitation, "Keeper")
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE tables SET club = 'listed'")
    engine.dispose()
