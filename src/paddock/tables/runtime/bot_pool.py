"""The processes in which bots think, so that they never stall a table."""

import asyncio
import multiprocessing
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from typing import Final, ParamSpec, TypeVar

from paddock.bots import Bot, bot
from paddock.bots.hints import Advice, Teacher
from paddock.engine.state import State
from paddock.engine.undo import DraftedGame
from paddock.support.processes import follow_parent, run_job
from paddock.titles.game_spec import GameSpec, open_spec, spec_of
from paddock.titles.registry import titles

P = ParamSpec("P")
T = TypeVar("T")
MOST_WORKERS: Final = 4


class BotPool:
    """Worker processes. Each is an executor of its own, since a death fails all of an executor's jobs."""

    def __init__(self) -> None:
        self._pools = [_new_pool() for _ in range(min(MOST_WORKERS, os.cpu_count() or 1))]
        # The one that was last used goes first, so the others start only when they are needed.
        self._idle = asyncio.LifoQueue[int]()
        for number in range(len(self._pools)):
            self._idle.put_nowait(number)
        self._is_closed = False

    def warm_up(self) -> None:
        self._pools[-1].submit(_load_games)

    async def think(self, level: str, state: State, seat: int, weights: str = "") -> list[str]:
        """The bot's actions up to its next final step. The worker gets a sample, and so no secret."""
        sample = state.sample(seat).to_json()
        return await self.run(_think, spec_of(state.game, weights), sample, seat, level, secrets.randbits(64))

    async def advise(self, state: State, seat: int, names: list[str], weights: str = "") -> list[Advice]:
        sample = state.sample(seat).to_json()
        return await self.run(_advise, spec_of(state.game, weights), sample, seat, names)

    async def run(self, work: Callable[P, T], *args: P.args, **keywords: P.kwargs) -> T:
        """Runs work in an idle process. It may be run twice, so it must change nothing."""
        number = await self._idle.get()
        running = asyncio.create_task(self._run_on(number, partial(work, *args, **keywords)))
        # A caller that gives up can't stop the process, which stays taken until its job ends.
        running.add_done_callback(lambda _: self._idle.put_nowait(number))
        return await asyncio.shield(running)

    async def _run_on(self, number: int, job: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self._pools[number].submit(run_job, job))
        except BrokenProcessPool:
            if self._is_closed:
                raise
        # An earlier job, or the system, may have killed the process.
        self._pools[number].shutdown(wait=False)
        self._pools[number] = _new_pool()
        return await asyncio.wrap_future(self._pools[number].submit(run_job, job))

    def close(self) -> None:
        self._is_closed = True
        for pool in self._pools:
            pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=follow_parent)


def _load_games() -> None:
    titles()


def _advise(setup: GameSpec, sample: str, seat: int, names: list[str]) -> list[Advice]:
    return Teacher(open_spec(setup).from_json(sample), seat, names).hints()


@cache
def _own_bot(name: str) -> Bot:
    """The worker's one copy of an owner's bot, which may take long to load. It serves every table."""
    return bot(name, secrets.randbits(32))


def _think(setup: GameSpec, sample: str, seat: int, level: str, seed: int) -> list[str]:
    drafted = DraftedGame(open_spec(setup).from_json(sample))
    player = _own_bot(level) if ":" in level else bot(level, seed)
    actions: list[str] = []
    while True:
        state = drafted.draft(seat).state
        actions.append(state.name(seat, player.choose(state, seat)))
        drafted, final = drafted.play(seat, actions[-1:], confirms=False)
        if final:
            return actions
