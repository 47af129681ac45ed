"""How much one client may ask for. A client is an address, since a new cookie costs nothing."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final, NamedTuple

from paddock.tables.errors import TooMany

DAY: Final = 24 * 3600
REMEMBERED_CLIENTS: Final = 10_000


class Client(NamedTuple):
    address: str
    # A script on the server's own machine may ask for far more than a browser needs.
    is_local: bool


@dataclass(frozen=True)
class Allowance:
    """So many `what` in `seconds`, all at once if need be."""

    what: str
    period: str
    seconds: float
    remote: int
    local: int


REQUESTS: Final = Allowance("requests", "20 seconds", 20, 2_000, 200_000)
TABLES: Final = Allowance("new tables", "a day", DAY, 300, 100_000)
UPLOADS: Final = Allowance("uploaded records", "an hour", 3600, 60, 10_000)
BOXES: Final = Allowance("new or uploaded boxes", "a day", DAY, 100, 10_000)
BORROWINGS: Final = Allowance("looks into another box", "an hour", 3600, 120, 10_000)
HINTS: Final = Allowance("requests for a hint", "10 minutes", 600, 120, 10_000)
REVIEWS: Final = Allowance("reviews", "an hour", 3600, 30, 1_000)
COMPARISONS: Final = Allowance("comparisons", "an hour", 3600, 12, 1_000)
TEST_NOTICES: Final = Allowance("test notices", "an hour", 3600, 30, 1_000)
SUBSCRIPTIONS: Final = Allowance("push subscriptions", "an hour", 3600, 60, 10_000)
PLAYER_CHANGES: Final = Allowance("private links and changes of name or device", "an hour", 3600, 120, 10_000)
CLUB_JOINS: Final = Allowance("tries at joining the club", "an hour", 3600, 100, 10_000)
TRAININGS: Final = Allowance("trainings", "an hour", 3600, 6, 1_000)
REMOTE_SOCKETS: Final = 100
LOCAL_SOCKETS: Final = 5_000


class Limits:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        # How much of an allowance each client had used, and when. Use drains away at an even rate.
        self._used: dict[Allowance, OrderedDict[Client, tuple[float, float]]] = {}
        self._sockets = Counter[Client]()

    def spend(self, client: Client, allowance: Allowance) -> None:
        most, now = allowance.local if client.is_local else allowance.remote, self._clock()
        clients, rate = self._used.setdefault(allowance, OrderedDict()), most / allowance.seconds
        used, then = clients.get(client, (0, now))
        used = max(used - (now - then) * rate, 0)
        if used + 1 > most:
            wait = math.ceil((used + 1 - most) / rate)
            limit = f"{most:,} {allowance.what} in {allowance.period}"
            raise TooMany(f"One client may make {limit}. Please try again in {wait} s.", wait)
        clients[client] = used + 1, now
        clients.move_to_end(client)
        if len(clients) > REMEMBERED_CLIENTS:
            clients.popitem(last=False)

    @contextmanager
    def socket(self, client: Client) -> Iterator[None]:
        most = LOCAL_SOCKETS if client.is_local else REMOTE_SOCKETS
        if self._sockets[client] >= most:
            raise TooMany(f"One client may have {most:,} tables open at once. Close some, and reload.")
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]
