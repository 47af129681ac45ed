"""A slow network between two ports of loopback. Chromium's own throttle delays no socket's messages."""

import asyncio
from contextlib import closing, suppress
from threading import Thread
from typing import Final

from benchmarks.load.servers import LOOPBACK

ROUND_TRIP_SECONDS: Final = 0.15
BITS_DOWN: Final = 1_600_000
BITS_UP: Final = 750_000
PACKET_BYTES: Final = 4096


class Direction:
    """One way of the link, whose capacity all connections share."""

    def __init__(self, bits_a_second: int) -> None:
        self._bits_a_second = bits_a_second
        self._busy_until = 0.0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with closing(sink), suppress(ConnectionError):
            while packet := await source.read(PACKET_BYTES):
                sent = max(self._busy_until, loop.time()) + 8 * len(packet) / self._bits_a_second
                self._busy_until = sent
                loop.call_at(sent + ROUND_TRIP_SECONDS / 2, _deliver, sink, packet)
                # Waiting lets the connections take turns. Waking early keeps the link full.
                await asyncio.sleep(sent - loop.time() - ROUND_TRIP_SECONDS / 4)
            await asyncio.sleep(ROUND_TRIP_SECONDS)


def _deliver(sink: asyncio.StreamWriter, packet: bytes) -> None:
    if not sink.is_closing():
        sink.write(packet)


class SlowLink:
    """At `url`, the server on `port` answers slowly. A new connection costs a round trip."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._up, self._down = Direction(BITS_UP), Direction(BITS_DOWN)
        self._loop = asyncio.new_event_loop()
        self._listener = self._loop.run_until_complete(asyncio.start_server(self._relay, LOOPBACK, 0))
        self.url = f"http://{LOOPBACK}:{self._listener.sockets[0].getsockname()[1]}"
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def hang_up(self) -> None:
        """Ends every connection, as a pause between two visits does."""
        asyncio.run_coroutine_threadsafe(_cancel_other_tasks(), self._loop).result()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._listener.close)
        self.hang_up()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _relay(self, asking: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        with closing(to_phone), suppress(asyncio.CancelledError):
            await asyncio.sleep(ROUND_TRIP_SECONDS)
            answering, to_server = await asyncio.open_connection(LOOPBACK, self._port)
            await asyncio.gather(self._up.carry(asking, to_server), self._down.carry(answering, to_phone))


async def _cancel_other_tasks() -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
