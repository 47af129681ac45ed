"""Bots think in other processes, so that they never stall a table."""

import asyncio
import multiprocessing
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from paddock.bots import bot
from paddock.bots.teaching import Advice, Teacher
from paddock.engine.drafts import Sitting
from paddock.engine.processes import follow_parent
from paddock.engine.registry import titles
from paddock.engine.setups import Setup, open_setup, setup_of
from paddock.engine.state import State

P = ParamSpec("P")
T = TypeVar("T")


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    def warm_up(self) -> None:
        self._pool.submit(_load_games)

    async def think(self, level: str, state: State, seat: int) -> list[str]:
        """The bot's actions up to its next final step. The worker gets a sample, and so no secret."""
        sample = state.sample(seat).to_json()
        return await self.run(_think, setup_of(state.game), sample, seat, level, secrets.randbits(64))

    async def advise(self, state: State, seat: int, names: list[str]) -> list[Advice]:
        sample = state.sample(seat).to_json()
        return await self.run(_advise, setup_of(state.game), sample, seat, names, secrets.randbits(64))

    async def run(self, work: Callable[P, T], *args: P.args, **keywords: P.kwargs) -> T:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *args, **keywords))
        except BrokenProcessPool:
            if pool is self._pool:
                pool.shutdown(wait=False)
                self._pool = _new_pool()
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    count = min(4, os.cpu_count() or 1)
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=follow_parent)


def _load_games() -> None:
    titles()


def _advise(setup: Setup, sample: str, seat: int, names: list[str], seed: int) -> list[Advice]:
    return Teacher(open_setup(setup).from_json(sample), seat, names, seed).hints()


def _think(setup: Setup, sample: str, seat: int, level: str, seed: int) -> list[str]:
    sitting = Sitting(open_setup(setup).from_json(sample))
    player = bot(level, seed)
    actions: list[str] = []
    while True:
        state = sitting.draft(seat).state
        actions.append(state.name(seat, player.choose(state, seat)))
        sitting, final = sitting.play(seat, actions[-1:], confirms=False)
        if final:
            return actions
