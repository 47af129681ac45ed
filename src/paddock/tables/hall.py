"""All the tables of one server: it opens them, stores each change, and then tells whoever watches."""

import asyncio
import logging
import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from paddock.engine.chance import Chance, Preset, System
from paddock.engine.drafts import Sitting
from paddock.engine.errors import BadInput
from paddock.engine.game import Game
from paddock.engine.setups import open_setup, setup_of
from paddock.tables.errors import Damaged, NotYourSeat, Stale, StorageFailure
from paddock.tables.seats import Seat
from paddock.tables.store import Listing, Store
from paddock.tables.table import Challenge, Table
from paddock.tables.workers import Workers

logger = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

IDLE_ROOMS: Final = 200
BOT_ATTEMPTS: Final = 3


class Room:
    """A table in memory. Each watcher's flag is set after every stored change."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()


class Hall:
    def __init__(self, store: Store, chance: Callable[[], Chance] = System) -> None:
        self._store = store
        self._chance = chance
        self._thread = ThreadPoolExecutor(1, "database")
        self._workers = Workers()
        # A room lives while a socket or a bot holds it, or while it is among the last ones used.
        self._rooms = WeakValueDictionary[str, Room]()
        self._recent = OrderedDict[str, Room]()
        self._bots: dict[tuple[str, int], asyncio.Task[None]] = {}

    async def start(self) -> None:
        self._workers.warm_up()
        for table_id in await self._stored(self._store.waiting_for_bots):
            with suppress(Damaged):
                await self.room(table_id)

    async def stop(self) -> None:
        bots = list(self._bots.values())
        for task in bots:
            task.cancel()
        await asyncio.gather(*bots, return_exceptions=True)
        self._workers.close()
        self._thread.shutdown()
        self._store.close()

    async def create(self, game: Game, seats: Sequence[Seat], host: str | None = None) -> Room:
        return await self._create(game, self._chance(), seats, host)

    async def same_dice(self, finished: Table, seat: int, player: Seat) -> Room:
        """A solo table with the luck of a finished game, to be compared with one of its seats."""
        challenge, game = finished.as_challenge(seat), finished.game
        assert game.title.luck is not None
        luck = game.title.luck(game, [event for move in finished.moves for event in move["events"]])
        solo = open_setup(setup_of(game.title.open(game.box, game.options | {"players": 1})))
        return await self._create(solo, Preset(luck, self._chance()), [player], player.holder, challenge)

    async def room(self, table_id: str) -> Room:
        room = self._rooms.get(table_id)
        if room is None:
            return self._admit(await self._stored(self._store.load, table_id))
        async with room.lock:
            await self._refresh(room)
        return self._admit(room.table)

    async def invited_to(self, invitation: str) -> Room:
        return await self.room(await self._stored(self._store.invited_to, invitation))

    async def unfinished(self, holder: str) -> list[Listing]:
        return await self._stored(self._store.unfinished, holder)

    async def change(self, room: Room, change: Callable[[Table], Table]) -> Table:
        """Check and make a change under the table's lock. Nobody sees it before it is stored."""
        # Shielded, since a client that hangs up must not part the memory from the database.
        return await asyncio.shield(self._change(room, change))

    async def rematch(self, room: Room, holder: str) -> str:
        """The id of a new table for the same people. Whoever asks first makes it."""
        table = room.table
        if not table.seats_of(holder):
            raise NotYourSeat("Only someone who played can ask for a rematch.")
        if not table.is_over:
            raise BadInput("This game is not over yet.")
        async with room.lock:
            if room.table.rematch is not None:
                return room.table.rematch
            seats = [replace(seat, serial=0, standing={}) for seat in table.seats]
            secrets.SystemRandom().shuffle(seats)
            again = await self.create(table.game, seats, table.host)
            await self._commit(room, replace(room.table, rematch=again.table.id))
            return again.table.id

    async def _create(
        self,
        game: Game,
        luck: Chance,
        seats: Sequence[Seat],
        host: str | None,
        rival: Challenge | None = None,
    ) -> Room:
        sitting, set_up = Sitting.begin(game, luck)
        table = Table(_new_id(), _new_id(), host, tuple(seats), sitting, (set_up,), challenge=rival)
        await self._stored(self._store.add, table)
        return self._admit(table)

    async def _change(self, room: Room, change: Callable[[Table], Table]) -> Table:
        async with room.lock:
            await self._commit(room, change(room.table))
            return room.table

    async def _commit(self, room: Room, changed: Table) -> None:
        changed = replace(changed, version=room.table.version + 1)
        try:
            await self._stored(self._store.replace, room.table, changed)
        except Stale:
            await self._refresh(room)
            raise
        self._show(room, changed)

    async def _refresh(self, room: Room) -> None:
        """Take up what a second server on the same database has done."""
        table = await self._stored(self._store.load, room.table.id, room.table)
        if table is not room.table:
            self._show(room, table)

    def _show(self, room: Room, table: Table) -> None:
        room.table = table
        for watcher in room.watchers:
            watcher.set()
        self._wake_bots(room)

    def _admit(self, table: Table) -> Room:
        room = self._recent[table.id] = self._rooms.setdefault(table.id, Room(table))
        self._recent.move_to_end(table.id)
        if len(self._recent) > IDLE_ROOMS:
            self._recent.popitem(last=False)
        self._wake_bots(room)
        return room

    def _wake_bots(self, room: Room) -> None:
        for seat in room.table.bots_to_act():
            if (room.table.id, seat) not in self._bots:
                self._bots[room.table.id, seat] = asyncio.create_task(self._play_bot(room, seat))

    async def _play_bot(self, room: Room, seat: int) -> None:
        failures = 0
        try:
            while seat in room.table.bots_to_act() and failures < 2 * BOT_ATTEMPTS:
                table = room.table
                # A fault in a judge must not hold up the people at the table.
                level = str(table.seats[seat].bot) if failures < BOT_ATTEMPTS else "random"
                try:
                    actions = await self._workers.think(level, table.sitting.state, seat)
                    move = partial(
                        Table.after_move, seat=seat, decision=table.decision_id(seat), actions=actions
                    )
                    await self.change(room, move)
                    failures = 0
                except Stale:
                    pass
                except StorageFailure:
                    await asyncio.sleep(1)
                except Exception:
                    logger.exception("The %s bot failed to move", level)
                    failures += 1
        finally:
            del self._bots[room.table.id, seat]

    async def _stored(self, work: Callable[P, T], *args: P.args, **keywords: P.kwargs) -> T:
        return await asyncio.wrap_future(self._thread.submit(work, *args, **keywords))


def _new_id() -> str:
    return secrets.token_hex(10)
