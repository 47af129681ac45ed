"""The table service: the one way to make, change and delete a server's tables."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Final

from paddock.engine.chance import Chance, Preset, System
from paddock.engine.game import Game
from paddock.engine.undo import DraftedGame
from paddock.tables.commands import Actor, Command, MeetDeadlines, Rematch, Reply
from paddock.tables.errors import Damaged, NoSuchTable, Overtaken, Stale
from paddock.tables.history.replay import History
from paddock.tables.history.reviews import Reviews
from paddock.tables.model import turns
from paddock.tables.model.seats import Seat, derived_id, new_id
from paddock.tables.model.table import Table
from paddock.tables.notices.notifier import Notifier
from paddock.tables.runtime.bot_pool import BotPool
from paddock.tables.runtime.bot_runner import BotRunner
from paddock.tables.runtime.committer import Committer
from paddock.tables.runtime.rooms import Room, Rooms
from paddock.tables.runtime.timekeeper import Timekeeper
from paddock.tables.storage.store import Change, Store
from paddock.tables.workers.lanes import OWN_BOT_SECONDS
from paddock.tables.workers.pool import Workers
from paddock.titles.game_spec import open_spec, spec_of
from paddock.titles.lessons import Lesson

KEPT_HISTORIES: Final = 8
# Each failure is another's success, and no table has so many seats.
CHANGE_ATTEMPTS: Final = 30


class TableService:
    def __init__(
        self,
        store: Store,
        chance: Callable[[], Chance] = System,
        own_bots: Sequence[str] = (),
        own_bot_seconds: float = OWN_BOT_SECONDS,
    ) -> None:
        self._store = store
        self._chance = chance
        self._committer = Committer(store)
        self._histories = OrderedDict[str, History]()
        self.query = self._committer.query
        self.rooms = Rooms(store, self._committer, on_change=self._wake_bots)
        self.workers = Workers()
        pool = BotPool(self.workers, own_bots, own_bot_seconds)
        self.bots = BotRunner(self.execute, self.query, self.rooms.peers, own_bots, pool)
        self.notifier = Notifier(self._committer)
        self.reviews = Reviews(self.workers)
        self._timekeeper = Timekeeper(self._committer, self._meet_deadlines, self._wake_paced_pages)
        self.clock = self._timekeeper.clock

    async def start(self) -> None:
        await self._timekeeper.start()
        self.rooms.peers.start()
        self.notifier.start()
        await self.workers.warm_up()
        for table_id in await self._committer.run(self._store.waiting_for_bots):
            with suppress(Damaged):
                await self.rooms.open(table_id)

    async def stop(self) -> None:
        await self._timekeeper.stop()
        await self.bots.stop()
        await self.notifier.stop()
        await self.rooms.peers.stop()
        self.workers.close()
        await self._committer.close()

    # Changing a table

    async def execute(self, table_id: str, actor: Actor, command: Command[Reply]) -> Reply:
        """Checks a command and carries it out. Nobody sees the change before it is stored."""
        room = self.rooms.in_memory.get(table_id) or await self.rooms.open(table_id)
        # Shielded, since a client that hangs up must not part the memory from the database.
        table = await asyncio.shield(self._change(room, actor, command))
        return command.reply(table, actor)

    async def _change(self, room: Room, actor: Actor, command: Command[Reply]) -> Table:
        async with room.lock:
            for _ in range(CHANGE_ATTEMPTS):
                try:
                    await self._commit(room, command.apply(room.table, actor))
                    return room.table
                except Overtaken:
                    await self.rooms.refresh(room)
        raise Stale("The table keeps changing, so nothing was done. Please try again.")

    async def _commit(self, room: Room, changed: Table) -> None:
        changed = turns.with_hidden_seats_recalled(room.table, turns.with_turns_closed(changed))
        changed = (await self._with_turns_timed(changed)).as_version(room.table.version + 1)
        await self._committer.commit(Change.between(room.table, changed))
        self.rooms.publish(room, changed)

    async def _with_turns_timed(self, table: Table) -> Table:
        if not (begun := turns.turns_to_time(table)):
            return table
        # The fair wait is far too long for a second to matter, so only a pace costs a query.
        if table.pace:
            await self.clock.read()
        return table.with_seats(begun, turn_began=self.clock.now())

    async def _meet_deadlines(self, table_id: str, now: float) -> None:
        # Another process may have begun the turn, so a room in memory must catch up first.
        await self.rooms.open(table_id)
        await self.execute(table_id, Actor(None), MeetDeadlines(now))

    def _wake_paced_pages(self) -> None:
        for room in list(self.rooms.in_memory.values()):
            if room.table.pace:
                room.wake()

    def _wake_bots(self, room: Room) -> None:
        self.bots.wake(room)

    # Finding, making and deleting tables

    async def table(self, table_id: str) -> Table:
        return (await self.rooms.open(table_id)).table

    async def invited_to(self, invitation: str) -> Table:
        return await self.table(await self._committer.run(self._store.invited_to, invitation))

    async def history(self, table: Table) -> History:
        table.check_is_past()
        history = self._histories.pop(table.id, None) or await asyncio.to_thread(History.of, table)
        self._histories[table.id] = history
        if len(self._histories) > KEPT_HISTORIES:
            self._histories.popitem(last=False)
        return history

    async def create(
        self,
        game: Game,
        seats: Sequence[Seat],
        host: str | None = None,
        has_hints: bool = True,
        club: str | None = None,
        pace: int | None = None,
        table_id: str = "",
    ) -> Table:
        """A new table. Here and below, a `table_id` that is taken gives the table that has it."""
        begun = _begun(game, self._chance(), seats, host)
        return await self._add(replace(begun, has_hints=has_hints, club=club, pace=pace), table_id)

    async def create_daily(self, game: Game, luck: Chance, player: Seat, day: date) -> Table:
        """A try at a daily sheet. Raises Stale if the player has had theirs."""
        table = _begun(game, luck, [player], player.holder)
        return await self._add(replace(table, has_hints=False, daily=day))

    async def create_lesson(
        self, lesson: Lesson, game: Game, seats: Sequence[Seat], table_id: str = ""
    ) -> Table:
        drafted, moves = await asyncio.to_thread(lesson.begin, game)
        table = Table(new_id(), new_id(), seats[0].holder, tuple(seats), drafted, tuple(moves), lesson=lesson)
        return await self._add(table, table_id)

    async def same_dice(self, finished: Table, seat: int, player: Seat, table_id: str = "") -> Table:
        """A solo table with the luck of a finished game, to be compared with one of its seats."""
        challenge, game = finished.as_challenge(seat), finished.game
        assert game.title.luck is not None
        luck = game.title.luck(game, [event for move in finished.moves for event in move["events"]])
        solo = open_spec(spec_of(game.title.open(game.box, game.options | {"players": 1})))
        table = _begun(solo, Preset(luck, self._chance()), [player], player.holder)
        return await self._add(replace(table, challenge=challenge, has_hints=finished.has_hints), table_id)

    async def play_on(
        self, history: History, step: int, seats: Sequence[Seat], host: str, table_id: str = ""
    ) -> Table:
        return await self._add(history.continued(step, seats, host, self._chance()), table_id)

    async def rematch(self, table: Table, actor: Actor) -> str:
        """The id of a new table for the same people. Whoever asks first makes it."""
        command = Rematch(derived_id("rematch", table.id, table.invitation))
        # Tried first, so that no table is made for someone who would be refused.
        command.apply(table, actor)
        if table.rematch:
            return table.rematch
        seats = [Seat(s.name, None if s.holder else s.bot, s.holder, s.confirms) for s in table.seats]
        secrets.SystemRandom().shuffle(seats)
        begun = _begun(table.game, self._chance(), seats, table.host)
        await self._add(
            replace(begun, has_hints=table.has_hints, club=table.club, pace=table.pace), command.table_id
        )
        return str((await self.execute(table.id, actor, command)).rematch)

    async def add_record(self, record: Table) -> Table:
        """Keeps a table that was opened from a record, unless it is here already."""
        try:
            return await self.table(record.id)
        except NoSuchTable:
            return await self._add(record)

    async def delete(self, table_id: str) -> None:
        await self._committer.run(self._store.delete, table_id)
        self._histories.pop(table_id, None)
        self.rooms.forget(table_id)

    async def _add(self, table: Table, table_id: str = "") -> Table:
        table = await self._with_turns_timed(replace(table, id=table_id or table.id))
        if not await self._committer.run(self._store.add, table):
            return await self.table(table.id)
        return self.rooms.admit(table).table


def _begun(game: Game, luck: Chance, seats: Sequence[Seat], host: str | None) -> Table:
    drafted, set_up = DraftedGame.begin(game, luck)
    return Table(new_id(), new_id(), host, tuple(seats), drafted, (set_up,))
