"""One round at one server: what somebody waits for, while others keep the server busy."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from time import perf_counter
from typing import Final, NamedTuple

import httpx

from benchmarks.load.servers import Server, is_running
from benchmarks.waits import files
from benchmarks.waits.visitor import MOST_SECONDS, POLL_SECONDS, Visitor
from paddock.boxes.loading import MOST_BYTES
from paddock.tables.history.replay import LARGEST_RECORD

GAMES: Final = ("outback", "dinoworld", "dinogenics")
_BOXES: Final = "/api/games/dinoworld/boxes"


class Scale(NamedTuple):
    maps: int
    # Of the quick bot, in each game.
    turns: int
    # The share of the largest size allowed that a refused file has.
    file_size: float
    # The seconds that others' work has before anything is timed.
    head_start: float


class Figure(NamedTuple):
    work: str
    seconds: float
    unit: str = "s"
    most: float | None = None


class Round:
    """Ann waits, while Bob uploads and Cy watches bots."""

    def __init__(self, server: Server, scale: Scale) -> None:
        self._server = server
        self._scale = scale
        self._is_stopping = False
        self._ann, self._bob, self._cy = (Visitor(server.url) for _ in range(3))

    async def figures(self) -> list[Figure]:
        """The last of them stops the server."""
        async with self._ann, self._bob, self._cy:
            for game in GAMES:
                await self._ann.longest_wait_for_bot(game, 1)
            return [*await self._refusals(), *await self._beside_an_upload(), *await self._beside_bots()]

    async def _refusals(self) -> list[Figure]:
        share = self._scale.file_size
        record = await self._costliest("/api/records", files.no_records(int(share * LARGEST_RECORD)))
        box = await self._costliest(_BOXES, files.no_boxes(int(share * MOST_BYTES)))
        return [
            Figure("refusing a large file that is no record", record, "s of CPU"),
            Figure("refusing a large file that is no box", box, "s of CPU"),
        ]

    async def _costliest(self, address: str, refused: Iterable[bytes]) -> float:
        costs = []
        for data in refused:
            before = self._server.cpu_seconds()
            answer = await self._bob.post(address, content=data)
            if answer.status_code != httpx.codes.UNPROCESSABLE_ENTITY:
                raise RuntimeError(f"A bad file got the status {answer.status_code}: {data[:40]!r}")
            costs.append(self._server.cpu_seconds() - before)
        return max(costs)

    async def _beside_an_upload(self) -> list[Figure]:
        box = await self._ann.copy_of_box("outback", "house-1")
        upload = asyncio.create_task(_timed(self._upload))
        await asyncio.sleep(self._scale.head_start)
        table, download = await asyncio.gather(
            _timed(partial(self._ann.new_table, "outback", ["human", "human"], box=box)),
            _timed(partial(self._download, f"/games/outback/boxes/{box}/download")),
        )
        return [
            Figure("a new table with a saved box, beside an upload", table),
            Figure("a box's download, beside an upload", download),
            Figure("that upload itself", await upload),
        ]

    async def _beside_bots(self) -> list[Figure]:
        found = []
        wait_for_bot = partial(self._ann.longest_wait_for_bot, turns=self._scale.turns)
        async with self._again_and_again(self._strong_bots):
            found += [
                Figure("outback's quick bot, beside 11 strong", await wait_for_bot("outback"), most=0.5)
            ]
            async with self._again_and_again(self._upload):
                for game in GAMES:
                    work = f"{game}'s quick bot, beside 11 strong and an upload"
                    found += [Figure(work, await wait_for_bot(game), most=0.5)]
                found += [Figure("Ctrl-C, beside 11 strong and an upload", await _timed(self._stop), most=2)]
        return found

    @asynccontextmanager
    async def _again_and_again(self, work: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """Keeps the work going throughout the block. It may fail only once the server is being stopped."""

        async def repeat() -> None:
            try:
                while True:
                    await work()
            except httpx.HTTPError:
                if not self._is_stopping:
                    raise

        repeating = asyncio.create_task(repeat())
        await asyncio.sleep(self._scale.head_start)
        try:
            yield
        finally:
            repeating.cancel()
            with suppress(asyncio.CancelledError):
                await repeating

    async def _upload(self) -> None:
        (await self._bob.post(_BOXES, content=files.box_with_maps(self._scale.maps))).raise_for_status()

    async def _download(self, address: str) -> None:
        (await self._ann.get(address)).raise_for_status()

    async def _strong_bots(self) -> None:
        table, _ = await self._cy.new_table("dinoworld", ["bot:strong"] * 11)
        await self._cy.watch_to_the_end(table)

    async def _stop(self) -> None:
        self._is_stopping = True
        os.kill(self._server.pid, signal.SIGINT)
        async with asyncio.timeout(MOST_SECONDS):
            while is_running(self._server.pid):
                await asyncio.sleep(POLL_SECONDS)


async def _timed(work: Callable[[], Awaitable[object]]) -> float:
    began = perf_counter()
    await work()
    return perf_counter() - began
