"""The people at many tables of one server, and the time from each move to its broadcast."""

import asyncio
import random
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Final

import httpx

from benchmarks.load.pages import Page
from benchmarks.load.servers import Server
from benchmarks.load.sockets import Message, Socket
from benchmarks.load.stock import GAMES, Ticket

# How long an answer may take before the run is given up.
PATIENCE: Final = 120
# A rival's update may follow the mover's, and is still counted for this long after a run.
STRAGGLERS: Final = 0.1
# At full load.
IN_FLIGHT: Final = 32


@dataclass
class Timing:
    """`shown` is when the last update came to any socket at the table, before that table's next move."""

    due: float
    shown: float = 0

    @property
    def seconds(self) -> float:
        return self.shown - self.due


def percentile(timings: Sequence[Timing], share: int) -> float:
    """The milliseconds within which so many in a hundred were shown."""
    return 1000 * sorted(timing.seconds for timing in timings)[len(timings) * share // 100]


def rate_of(timings: Sequence[Timing]) -> float:
    return len(timings) / (max(timing.shown for timing in timings) - timings[0].due)


def client_of(server: Server) -> httpx.AsyncClient:
    # There is no TLS, and loading the certificates would be most of the cost of a client.
    return httpx.AsyncClient(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False)


async def new_table(http: httpx.AsyncClient, game: str, seats: Sequence[str]) -> Ticket:
    response = await http.post("/api/tables", json={"game": game, "options": GAMES[game], "seats": seats})
    made = response.raise_for_status().json()
    return Ticket(game, made["id"], made["tokens"])


class Party:
    """The two pages at one table. It has one move in flight at most."""

    def __init__(self, crowd: "Crowd", ticket: Ticket) -> None:
        self.ticket = ticket
        self._crowd = crowd
        self._pages = [Page() for _ in ticket.keys]
        self._sockets: list[Socket] = []
        self._timing = Timing(0)
        self._mover: int | None = None
        self._sent: Message = {}
        self._is_handed_back = False

    async def open(self, ports: Sequence[int]) -> None:
        for seat, key in enumerate(self.ticket.keys):
            socket = Socket(ports[seat % len(ports)], self.ticket.table, str(key), partial(self._hear, seat))
            self._sockets.append(await socket.open())
        self._hand_back()

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()

    def move(self, timing: Timing, luck: random.Random) -> None:
        self._mover, self._sent = self._choose(luck)
        self._timing, self._is_handed_back = timing, False
        self._sockets[self._mover].send(self._sent)

    @property
    def is_over(self) -> bool:
        return all(page.is_over for page in self._pages)

    def _choose(self, luck: random.Random) -> tuple[int, Message]:
        seat = luck.choice([seat for seat, page in enumerate(self._pages) if page.turn])
        return seat, self._pages[seat].move(luck)

    def _take(self, seat: int, message: Message) -> bool:
        """Whether the message is a broadcast."""
        if message["type"] in ("refused", "gone"):
            self._crowd.fail(RuntimeError(f"{self.ticket.game}: {message['message']}"))
        if message["type"] == "update":
            self._pages[seat].show(message)
        return bool(message["type"] == "update")

    def _is_answer(self, seat: int, message: Message) -> bool:
        return self._pages[seat].decision != str(self._sent["decision"])

    def _can_go_on(self) -> bool:
        return all(page.is_drawn for page in self._pages) and (
            self.is_over or any(page.turn for page in self._pages)
        )

    def _hear(self, seat: int, message: Message) -> None:
        if self._take(seat, message):
            self._timing.shown = perf_counter()
            if seat == self._mover and self._is_answer(seat, message):
                self._mover = None
            self._hand_back()

    def _hand_back(self) -> None:
        is_open = len(self._sockets) == len(self._pages)
        if is_open and self._mover is None and not self._is_handed_back and self._can_go_on():
            self._is_handed_back = True
            self._crowd.take_back(self)


class RelayParty(Party):
    """Sends the floor a message of a move's size, which comes back to both sockets."""

    def _choose(self, luck: random.Random) -> tuple[int, Message]:
        move = {"type": "move", "decision": f"{luck.getrandbits(64):016x}", "actions": ["place c3"]}
        return luck.randrange(len(self._pages)), move

    def _take(self, seat: int, message: Message) -> bool:
        return True

    def _is_answer(self, seat: int, message: Message) -> bool:
        return message == self._sent

    def _can_go_on(self) -> bool:
        return True


class Crowd:
    """Tables move in the order in which they became free, and a finished one is replaced by a new game."""

    def __init__(
        self, server: Server, party: Callable[["Crowd", Ticket], Party] = Party, ports: Sequence[int] = ()
    ) -> None:
        self.server = server
        # Seats take these in turn, where several servers share the tables.
        self._ports = ports
        self.replaced = 0
        self._party = party
        self._http = client_of(server)
        self._luck = random.Random(0)
        self._parties: set[Party] = set()
        self._free = deque[Party]()
        self._freed = asyncio.Event()
        self._replacing: set[asyncio.Task[None]] = set()
        self._failure: BaseException | None = None

    async def seat(self, tickets: Sequence[Ticket]) -> None:
        for ticket in tickets:
            await self._open(ticket)
        await self._until_busy(0)

    async def leave(self) -> None:
        for task in self._replacing:
            task.cancel()
        for party in self._parties:
            party.close()
        await self._http.aclose()

    async def paced(self, rate: float, seconds: float) -> list[Timing]:
        """Moves fall due at random moments whatever the server does, and are timed from then."""
        began = perf_counter()
        moments = sorted(self._luck.uniform(0, seconds) for _ in range(round(rate * seconds)))
        timings = [Timing(began + moment) for moment in moments]
        for timing in timings:
            while (early := timing.due - perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            await self._until_busy(len(self._parties) - 1)
            self._free.popleft().move(timing, self._luck)
        await self._until_busy(0)
        await asyncio.sleep(STRAGGLERS)
        return timings

    async def flat_out(self, in_flight: int, seconds: float) -> list[Timing]:
        """Each answer sets off another move."""
        end, timings = perf_counter() + seconds, list[Timing]()
        while not timings or perf_counter() < end:
            await self._until_busy(min(in_flight, len(self._parties)) - 1)
            timings.append(Timing(perf_counter()))
            self._free.popleft().move(timings[-1], self._luck)
        await self._until_busy(0)
        await asyncio.sleep(STRAGGLERS)
        return timings

    def take_back(self, party: Party) -> None:
        if party.is_over:
            task = asyncio.create_task(self._replace(party))
            self._replacing.add(task)
            task.add_done_callback(self._replacing.discard)
        else:
            self._free.append(party)
            self._freed.set()

    def fail(self, failure: BaseException) -> None:
        self._failure = failure
        self._freed.set()

    async def _open(self, ticket: Ticket, instead_of: Party | None = None) -> None:
        party = self._party(self, ticket)
        self._parties.add(party)
        if instead_of is not None:
            self._parties.remove(instead_of)
            instead_of.close()
        await party.open(self._ports or [self.server.port])

    async def _replace(self, party: Party) -> None:
        try:
            await self._open(await new_table(self._http, party.ticket.game, ["human", "human"]), party)
            self.replaced += 1
        except (OSError, httpx.HTTPError) as error:
            self.fail(error)

    async def _until_busy(self, most: int) -> None:
        while self._failure is None and len(self._parties) - len(self._free) > most:
            self._freed.clear()
            async with asyncio.timeout(PATIENCE):
                await self._freed.wait()
        if self._failure is not None:
            raise self._failure


@asynccontextmanager
async def crowd_at(
    server: Server, tickets: Sequence[Ticket], party: Callable[[Crowd, Ticket], Party] = Party
) -> AsyncIterator[Crowd]:
    """Seats people at a server, and kills it when they leave."""
    with server:
        crowd = Crowd(server.await_port(), party)
        try:
            await crowd.seat(tickets)
            yield crowd
        finally:
            await crowd.leave()
