"""Kills a busy server again and again, and compares its database with what the players were told."""

import asyncio
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, Final

from benchmarks.load.crowd import IN_FLIGHT, PATIENCE, Crowd, Party, crowd_at
from benchmarks.load.nursery import Nursery
from benchmarks.load.servers import Server, is_running, paddock_server
from benchmarks.load.sockets import Message
from benchmarks.load.stock import Ticket, add_all
from paddock.engine.undo import CONFIRM
from paddock.tables.history.replay import History
from paddock.tables.model.table import Table
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store

# Most servers answer far fewer moves, but some must live to see SQLite's log copied into its file.
MOST_MOVES: Final = 500
# After those moves, the kill comes at any moment within this many seconds.
LAST_SECONDS: Final = 0.03
# One in so many is a whole new `paddock serve`. The others are forked, which saves their imports.
NEW_ONE_IN: Final = 100
ORPHAN_SECONDS: Final = 20

Figures = dict[str, Any]


class Ledger:
    """The moves that each seat of a table sent since it was last checked, and how many were answered."""

    def __init__(self, ticket: Ticket, table: Table | None = None) -> None:
        self.ticket = ticket
        self.sent: list[list[list[str]]] = [[] for _ in ticket.keys]
        self.answered = [0] * len(ticket.keys)
        self._before = [_done(table, seat) if table else (0, []) for seat in range(len(ticket.keys))]

    def faults(self, table: Table) -> list[str]:
        """A move that was sent but not answered may be there or not, but only whole."""
        found = [History.of(table).divergence]
        for seat, (serial, actions) in enumerate(self._before):
            now, stored = _done(table, seat)
            kept = self.sent[seat][: now - serial]
            if now - serial < self.answered[seat]:
                found.append(f"Seat {seat} lost an answered move.")
            elif stored != actions + [action for move in kept for action in move if action != CONFIRM]:
                found.append(f"Seat {seat} has other actions stored than it sent.")
        return [f"{self.ticket.game}: {fault}" for fault in found if fault]


def _done(table: Table, seat: int) -> tuple[int, list[str]]:
    moves = (*table.moves, *table.drafted.draft(seat).moves)
    return table.seats[seat].serial, [move["action"] for move in moves if move["seat"] == seat]


class WitnessedParty(Party):
    def __init__(self, ledgers: dict[str, Ledger], crowd: Crowd, ticket: Ticket) -> None:
        super().__init__(crowd, ticket)
        self._ledger = ledgers.setdefault(ticket.table, Ledger(ticket))

    def _choose(self, luck: random.Random) -> tuple[int, Message]:
        seat, message = super()._choose(luck)
        self._ledger.sent[seat].append(message["actions"])
        return seat, message

    def _is_answer(self, seat: int, message: Message) -> bool:
        is_answer = super()._is_answer(seat, message)
        self._ledger.answered[seat] += is_answer
        return is_answer


async def kills(folder: Path, tables: Sequence[Table], times: int, seed: int) -> Figures:
    db, luck = folder / "kills.db", random.Random(seed)
    figures: Figures = {"kills": 0, "answered": 0, "unanswered": 0, "faults": []}
    with closing(Store(open_database(str(db)))) as store:
        ledgers = _restocked(store, {}, tables)
        store.close()
        with closing(Nursery(db)) as nursery:
            while figures["kills"] < times:
                server = nursery.fork() if figures["kills"] % NEW_ONE_IN else paddock_server(db)
                played = luck.sample(list(ledgers), luck.randint(1, min(IN_FLIGHT, len(ledgers))))
                witnessed = {table_id: ledgers.pop(table_id) for table_id in played}
                await _kill_under_load(server, witnessed, luck)
                ledgers = _restocked(store, ledgers | _check(store, witnessed, figures), tables)
                # While a connection stayed open, the next kill would leave SQLite nothing to recover.
                store.close()
                figures["kills"] += 1
                if not figures["kills"] % NEW_ONE_IN:
                    print(*lines(figures), file=sys.stderr, flush=True)
        # A table that sat a kill out is checked with its next, or now.
        _check(store, ledgers, figures)
    return figures


async def _kill_under_load(server: Server, ledgers: dict[str, Ledger], luck: random.Random) -> None:
    moves, seconds = MOST_MOVES ** luck.random(), luck.uniform(0, LAST_SECONDS)
    tickets = [ledger.ticket for ledger in ledgers.values()]
    async with crowd_at(server, tickets, partial(WitnessedParty, ledgers)) as crowd:
        load = asyncio.create_task(crowd.flat_out(IN_FLIGHT, PATIENCE))
        family = server.family()
        while sum(sum(ledger.answered) for ledger in ledgers.values()) < moves and not load.done():
            await asyncio.sleep(0.005)
        await asyncio.sleep(seconds)
        if load.done():
            load.result()
        server.kill()
        load.cancel()
        # Answers that were on their way still count.
        await asyncio.sleep(0.1)
    async with asyncio.timeout(ORPHAN_SECONDS):
        while any(map(is_running, family)):
            await asyncio.sleep(0.05)


def _restocked(store: Store, ledgers: dict[str, Ledger], tables: Sequence[Table]) -> dict[str, Ledger]:
    """Makes up the number of tables, since a kill may have cut short the replacement of a finished game."""
    tickets = add_all(store, tables[len(ledgers) :])
    return ledgers | {ticket.table: Ledger(ticket, store.load(ticket.table)) for ticket in tickets}


def _check(store: Store, ledgers: dict[str, Ledger], figures: Figures) -> dict[str, Ledger]:
    """Returns fresh ledgers for the games that go on."""
    fresh = {}
    for table_id, ledger in ledgers.items():
        table = store.load(table_id)
        figures["faults"] += ledger.faults(table)
        figures["answered"] += sum(ledger.answered)
        figures["unanswered"] += sum(map(len, ledger.sent)) - sum(ledger.answered)
        if table.is_over:
            # Each server checks the whole file as it starts, which would take ever longer.
            store.delete(table_id)
        else:
            fresh[table_id] = Ledger(ledger.ticket, table)
    return fresh


def lines(figures: Figures) -> Iterator[str]:
    yield "Kills: {kills}, over {answered} answered moves and with {unanswered} in flight.".format(**figures)
    yield from figures["faults"] or ["No answered move was lost, and none was half made."]
