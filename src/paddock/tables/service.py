"""All the tables of one server: it opens them, stores each change, and then tells whoever watches."""

import asyncio
import logging
import secrets
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Concatenate, Final, ParamSpec, TypeVar
from weakref import WeakValueDictionary

import sqlalchemy as sa

from paddock.bots import LEVELS
from paddock.bots.hints import Advice
from paddock.engine.chance import Chance, Preset, System
from paddock.engine.game import Game
from paddock.engine.undo import CONFIRM, DraftedGame
from paddock.support.errors import BadInput
from paddock.support.words import quote, suggest
from paddock.tables.errors import Damaged, NoSuchTable, NotYourSeat, Overtaken, Stale, StorageFailure
from paddock.tables.history.replay import History
from paddock.tables.history.reviews import Reviews
from paddock.tables.model.seats import Seat, bot_label, new_id
from paddock.tables.model.table import Table
from paddock.tables.runtime import notifier
from paddock.tables.runtime.bot_pool import BotPool
from paddock.tables.runtime.committer import Committer
from paddock.tables.runtime.rooms import Peers, Room
from paddock.tables.storage import ownership
from paddock.tables.storage.database import is_shared
from paddock.tables.storage.store import Change, Store
from paddock.titles.game_spec import open_setup, setup_of
from paddock.titles.lessons import Lesson

logger = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

IDLE_ROOMS: Final = 200
BOT_ATTEMPTS: Final = 3
HISTORIES: Final = 8
# Each failure is another's success, and no table has so many seats.
CHANGE_ATTEMPTS: Final = 30


class TableService:
    def __init__(
        self, store: Store, chance: Callable[[], Chance] = System, own_bots: Sequence[str] = ()
    ) -> None:
        # The bots on offer, each with its name at a table.
        self.levels = {level: bot_label(level) for level in (*reversed(LEVELS), *own_bots)}
        self._store = store
        self._chance = chance
        self._committer = Committer(store)
        self._sender = notifier.Sender()
        self._sending: set[asyncio.Task[None]] = set()
        self._histories = OrderedDict[str, History]()
        self._pool = BotPool()
        self.reviews = Reviews(self._pool)
        # A room lives while a socket or a bot holds it, or while it is among the last ones used.
        self._rooms = WeakValueDictionary[str, Room]()
        self._recent = OrderedDict[str, Room]()
        self._bots: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._peers = Peers()
        if is_shared(store.engine):
            from paddock.tables.runtime.postgres_peers import PostgresPeers

            self._peers = PostgresPeers(store.engine, self._rooms, self.room)

    async def start(self) -> None:
        self._peers.start()
        self._pool.warm_up()
        for table_id in await self._committer.run(self._store.waiting_for_bots):
            with suppress(Damaged):
                await self.room(table_id)

    async def stop(self) -> None:
        tasks = [*self._bots.values(), *self._sending]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._peers.stop()
        self._pool.close()
        await self._sender.close()
        await self._committer.close()

    def level_named(self, text: str) -> str:
        known = {level.lower(): level for level in self.levels}
        if text.strip().lower() not in known:
            raise BadInput(f"There is no bot called {quote(text)}. {suggest(text, self.levels)}")
        return known[text.strip().lower()]

    async def query(
        self, work: Callable[Concatenate[sa.Engine, P], T], *args: P.args, **keywords: P.kwargs
    ) -> T:
        """Runs a function of the storage package."""
        return await self._committer.run(work, self._store.engine, *args, **keywords)

    async def create(
        self, game: Game, seats: Sequence[Seat], host: str | None = None, has_hints: bool = True
    ) -> Room:
        return await self._add(replace(_begun(game, self._chance(), seats, host), has_hints=has_hints))

    async def create_lesson(self, lesson: Lesson, game: Game, seats: Sequence[Seat]) -> Room:
        drafted, moves = await asyncio.to_thread(lesson.begin, game)
        table = Table(new_id(), new_id(), seats[0].holder, tuple(seats), drafted, tuple(moves), lesson=lesson)
        return await self._add(table)

    async def same_dice(self, finished: Table, seat: int, player: Seat) -> Room:
        """A solo table with the luck of a finished game, to be compared with one of its seats."""
        challenge, game = finished.as_challenge(seat), finished.game
        assert game.title.luck is not None
        luck = game.title.luck(game, [event for move in finished.moves for event in move["events"]])
        solo = open_setup(setup_of(game.title.open(game.box, game.options | {"players": 1})))
        table = _begun(solo, Preset(luck, self._chance()), [player], player.holder)
        return await self._add(replace(table, challenge=challenge, has_hints=finished.has_hints))

    async def room(self, table_id: str) -> Room:
        room = self._rooms.get(table_id)
        if room is None:
            return self._admit(await self._committer.run(self._store.load, table_id))
        async with room.lock:
            await self._refresh(room)
        return self._admit(room.table)

    @contextmanager
    def visit(self, room: Room, holder: str, watcher: asyncio.Event) -> Iterator[None]:
        """While a page is open at the table."""
        room.watchers.add(watcher)
        room.here[holder] += 1
        room.wake()
        self._peers.mention(room)
        try:
            yield
        finally:
            room.watchers.discard(watcher)
            room.here.subtract([holder])
            room.here = +room.here
            room.wake()
            self._peers.mention(room)

    async def invited_to(self, invitation: str) -> Room:
        return await self.room(await self._committer.run(self._store.invited_to, invitation))

    async def history(self, table: Table) -> History:
        table.check_is_past()
        history = self._histories.pop(table.id, None) or await asyncio.to_thread(History.of, table)
        self._histories[table.id] = history
        if len(self._histories) > HISTORIES:
            self._histories.popitem(last=False)
        return history

    async def hints(self, table: Table, seat: int) -> list[Advice]:
        return await self._pool.advise(table.drafted.draft(seat).state, seat, table.names)

    async def play_on(self, table: Table, step: int, seats: Sequence[Seat], host: str) -> Room:
        return await self._add((await self.history(table)).continued(step, seats, host, self._chance()))

    async def add_record(self, record: Table) -> Room:
        """Keeps a table that was opened from a record, unless it is here already."""
        try:
            return await self.room(record.id)
        except NoSuchTable:
            return await self._add(record)

    async def delete(self, table_id: str) -> None:
        await self._committer.run(self._store.delete, table_id)
        self._forget(table_id)

    async def call(self, webhook: dict[str, str], text: str) -> None:
        """The owner's list is read each time, so that taking a host off it has effect at once."""
        await self._sender.send(webhook, text, await self.query(ownership.webhook_hosts))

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
        if table.rematch is not None:
            return table.rematch
        seats = [Seat(s.name, None if s.holder else s.bot, s.holder, s.confirms) for s in table.seats]
        secrets.SystemRandom().shuffle(seats)
        ours = (await self.create(table.game, seats, table.host, table.has_hints)).table.id
        first = (await self.change(room, lambda now: replace(now, rematch=now.rematch or ours))).rematch
        if first != ours:
            await self.delete(ours)
        return str(first)

    async def _add(self, table: Table) -> Room:
        await self._committer.run(self._store.add, table)
        return self._admit(table)

    async def _change(self, room: Room, change: Callable[[Table], Table]) -> Table:
        async with room.lock:
            for _ in range(CHANGE_ATTEMPTS):
                try:
                    await self._commit(room, change(room.table))
                    return room.table
                except Overtaken:
                    await self._refresh(room)
        raise Stale("The table keeps changing, so nothing was done. Please try again.")

    async def _commit(self, room: Room, changed: Table) -> None:
        changed = replace(changed, version=room.table.version + 1)
        await self._committer.commit(Change.between(room.table, changed))
        for webhook, text in notifier.due(room.table, changed, room.present):
            task = asyncio.create_task(self._notify(webhook, text))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)
        self._show(room, changed)

    async def _notify(self, webhook: dict[str, str], text: str) -> None:
        try:
            await self.call(webhook, text)
        except (BadInput, StorageFailure) as error:
            logger.warning("A webhook was not delivered. %s", error)

    def _forget(self, table_id: str) -> None:
        self._recent.pop(table_id, None)
        self._histories.pop(table_id, None)
        if room := self._rooms.pop(table_id, None):
            room.is_gone = True
            room.wake()

    async def _refresh(self, room: Room) -> None:
        """Take up what another process on the same database has done."""
        try:
            table = await self._committer.run(self._store.load, room.table.id, room.table)
        except NoSuchTable:
            self._forget(room.table.id)
            raise
        if table is not room.table:
            self._show(room, table)

    def _show(self, room: Room, table: Table) -> None:
        room.table = table
        room.wake()
        self._wake_bots(room)

    def _admit(self, table: Table) -> Room:
        room = self._rooms.get(table.id)
        if room is None:
            room = self._rooms[table.id] = Room(table)
            self._peers.mention(room)
        self._recent[table.id] = room
        self._recent.move_to_end(table.id)
        if len(self._recent) > IDLE_ROOMS:
            self._recent.popitem(last=False)
        self._wake_bots(room)
        return room

    def _wake_bots(self, room: Room) -> None:
        for seat in room.table.bots_to_act():
            if (room.table.id, seat) not in self._bots:
                self._bots[room.table.id, seat] = asyncio.create_task(self._run_bot(room, seat))

    async def _run_bot(self, room: Room, seat: int) -> None:
        """If another process has claimed the bot and then dies, the neighbours find the table waiting."""
        table_id = room.table.id
        try:
            if await self._peers.claim(table_id, seat):
                try:
                    await self._play_bot(room, seat)
                finally:
                    self._peers.release(table_id, seat)
        finally:
            del self._bots[table_id, seat]

    async def _play_bot(self, room: Room, seat: int) -> None:
        failures = 0
        while seat in room.table.bots_to_act() and failures < 2 * BOT_ATTEMPTS:
            table = room.table
            # A fault in a judge must not hold up the people at the table.
            level = str(table.seats[seat].bot) if failures < BOT_ATTEMPTS else "random"
            level = level if level in self.levels else "normal"
            try:
                # A bot that stands in may find a turn begun, or waiting to be confirmed.
                state = table.drafted.draft(seat).state
                actions = [CONFIRM] if state.is_paused(seat) else table.scripted_actions(seat)[:1]
                actions = actions or await self._pool.think(level, state, seat)
                move = partial(Table.after_move, seat=seat, decision=table.decision_id(seat), actions=actions)
                await self.change(room, move)
                failures = 0
            except Stale:
                pass
            except NoSuchTable:
                return
            except StorageFailure:
                await asyncio.sleep(1)
            except Exception:
                logger.exception("The %s bot failed to move", level)
                failures += 1


def _begun(game: Game, luck: Chance, seats: Sequence[Seat], host: str | None) -> Table:
    drafted, set_up = DraftedGame.begin(game, luck)
    return Table(new_id(), new_id(), host, tuple(seats), drafted, (set_up,))
