"""The bot runner: a task for each bot that is due to move, which gives its commands like any player."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Final

from paddock.bots import LEVELS
from paddock.bots.custom import check_plays, is_for
from paddock.engine.game import Game
from paddock.engine.undo import CONFIRM
from paddock.support.errors import BadInput
from paddock.support.words import quote, suggest
from paddock.tables.commands import Actor, Move
from paddock.tables.errors import NoSuchTable, OutOfTime, Stale, Stopping, StorageFailure
from paddock.tables.model.seats import bot_label
from paddock.tables.model.table import Table
from paddock.tables.runtime.bot_pool import BotPool
from paddock.tables.runtime.fallbacks import FallbackMove
from paddock.tables.runtime.rooms import Peers, Room
from paddock.tables.storage import trained_weights
from paddock.tables.workers.fair_queue import Asker
from paddock.titles.title import Title

logger = logging.getLogger(__name__)
BOT_ATTEMPTS: Final = 3


class BotRunner:
    def __init__(
        self,
        execute: Callable[[str, Actor, Move], Awaitable[object]],
        query: Callable[..., Awaitable[Any]],
        peers: Peers,
        own_bots: Sequence[str],
        pool: BotPool,
    ) -> None:
        # The bots on offer, each with its name at a table.
        self.levels = {level: bot_label(level) for level in (*reversed(LEVELS), *own_bots)}
        self.pool = pool
        self._execute = execute
        self._query = query
        self._peers = peers
        self._tasks: dict[tuple[str, int], asyncio.Task[None]] = {}

    def levels_for(self, title: Title) -> dict[str, str]:
        """The bots on offer for this game."""
        return {level: label for level, label in self.levels.items() if is_for(level, title)}

    def level_named(self, text: str, game: Game) -> str:
        """The bot with this name, if it plays this game."""
        known = {level.lower(): level for level in self.levels}
        level = known.get(text.strip().lower())
        if level is None:
            hint = suggest(text, self.levels_for(game.title))
            raise BadInput(f"There is no bot called {quote(text)}. {hint}")
        check_plays(level, game)
        return level

    async def weights_for(self, table: Table) -> str:
        """The text of the weights that were trained on the table's box; empty for the game's own."""
        weights: str = await self._query(trained_weights.for_table, table.game.box.digest, table.host)
        return weights

    def wake(self, room: Room) -> None:
        for seat in room.table.bots_to_act():
            if (room.table.id, seat) not in self._tasks:
                self._tasks[room.table.id, seat] = asyncio.create_task(self._claim_and_play(room, seat))

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _claim_and_play(self, room: Room, seat: int) -> None:
        """Plays the seat unless another process does. If that one dies, its peers find the table waiting."""
        table_id = room.table.id
        try:
            if await self._peers.claim(table_id, seat):
                try:
                    await self._play(room, seat)
                finally:
                    self._peers.release(table_id, seat)
        finally:
            del self._tasks[table_id, seat]

    async def _play(self, room: Room, seat: int) -> None:
        failures = 0
        while not room.is_gone and seat in room.table.bots_to_act() and failures < 2 * BOT_ATTEMPTS:
            table = room.table
            # A fault in a judge must not hold up the people at the table.
            level = str(table.seats[seat].bot) if failures < BOT_ATTEMPTS else "random"
            level = level if level in self.levels else "normal"
            try:
                actions = await self._choose(table, seat, level)
                move = Move(table.decision_id(seat), actions)
                if level != table.seats[seat].bot:
                    move = FallbackMove(move.decision, actions, is_random=level == "random")
                await self._execute(table.id, Actor(None, seat), move)
                failures = 0
            except Stale:
                pass
            except (NoSuchTable, Stopping):
                return
            except OutOfTime as error:
                logger.error("The %s bot did not move within %g s", level, error.seconds)
                # Another try would keep the table waiting as long again.
                failures = max(failures + 1, BOT_ATTEMPTS)
            except StorageFailure:
                await asyncio.sleep(1)
            except Exception:
                logger.exception("The %s bot failed to move", level)
                failures += 1

    async def _choose(self, table: Table, seat: int, level: str) -> list[str]:
        # A bot that stands in may find a turn begun, or waiting to be confirmed.
        state = table.drafted.draft(seat).state
        if state.is_paused(seat):
            return [CONFIRM]
        if scripted := table.scripted_actions(seat):
            return scripted[:1]
        asker = Asker(table.host or "", table.id)
        return await self.pool.think(level, state, seat, await self.weights_for(table), asker)
