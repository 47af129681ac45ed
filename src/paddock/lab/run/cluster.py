"""A pool whose workers are those of a Dask cluster."""

import asyncio
import logging
import pickle
import threading
import time
import warnings
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Final, NamedTuple, Self
from urllib.parse import urlsplit
from uuid import uuid4

from distributed import Client, KilledWorker
from distributed.client import ClosedClientError

from paddock.lab.run.fingerprints import Fingerprint, difference, fingerprint
from paddock.lab.run.pool import Batch, Halted, Playable, Pool
from paddock.support.errors import BadInput
from paddock.support.words import counted, quote

_CONNECT_SECONDS: Final = 10
_ANSWER_SECONDS: Final = 60
_POLL_SECONDS: Final = 1
# The threads of a worker share each Game, with its tables and its judge's memory.
_ONE_THREAD: Final = threading.Lock()


class Cluster(Pool):
    """A pool that plays on a Dask scheduler's workers. `say` gets messages for the user."""

    # A task costs the scheduler some milliseconds, and it has many workers to serve.
    _batch_seconds = 1.0

    def __init__(self, address: str, say: Callable[[str], None]) -> None:
        super().__init__(1)
        self._address, self._say = _read_address(address), say
        self._closing = ExitStack()
        self._name = f"paddock-{uuid4().hex}"
        self._next_poll = 0.0
        self._has_advised = self._has_begun = self._is_waiting = False
        self._pending: dict[Future[Any], range] = {}

    def __enter__(self) -> Self:
        with ExitStack() as closing:
            closing.enter_context(_quiet())
            try:
                self._dask: Any = Client(  # type: ignore[no-untyped-call]
                    self._address, timeout=_CONNECT_SECONDS, set_as_default=False
                )
            except Exception as error:
                cause = error.__cause__ or error
                raise BadInput(
                    f"--scheduler: no Dask scheduler answers at {self._address}: {_named(cause)}"
                ) from None
            closing.callback(self._close)
            self._closing = closing.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def batches(self, work: Playable[Batch], numbers: range) -> Iterator[Batch]:
        self._players = work.players
        # A few KB. Sent with each batch, it can't be lost with a worker, as scattered data can.
        self._payload = zlib.compress(pickle.dumps((fingerprint(*self._players), work)))
        if not self._has_begun:
            with self._connected():
                while not self._poll_workers():
                    time.sleep(0.2)
                if refusal := self._refusal():
                    raise BadInput(refusal)
            self._has_begun = True
        return self._cancelling_the_rest(super().batches(work, numbers))

    def _cancelling_the_rest(self, batches: Iterator[Batch]) -> Iterator[Batch]:
        try:
            with self._connected():
                yield from batches
        finally:
            while self._pending:
                self._pending.popitem()[0].cancel()

    def _is_better_alone(self, games: int) -> bool:
        return False

    def _submit(self, work: Playable[Batch], numbers: range) -> Future[Batch]:
        self._submitted += 1
        # Keys with one name make one group. The scheduler remembers every group.
        key, call = (self._name, self._submitted), pickle.dumps(_Call(_play, (self._payload, numbers)))
        task = self._client.submit(pickle.loads, call, key=key, fifo_timeout=0)
        future = asyncio.run_coroutine_threadsafe(_fetch(task), self._client.loop.asyncio_loop)
        self._pending[future] = numbers
        return future

    def _result(self, future: Future[Batch]) -> Batch:
        self._poll_workers()
        while not wait([future], timeout=0.2).done:
            self._poll_workers()
        numbers = self._pending.pop(future)
        try:
            return future.result()
        except KilledWorker as error:
            deaths = counted(error.allowed_failures + 1, "worker")
            games = (
                f"game {numbers.stop}"
                if len(numbers) == 1
                else f"games {numbers.start + 1} to {numbers.stop}"
            )
            self._say(f"{deaths} died while playing {games}, the last at {error.last_worker.address}.")
            raise Halted("a batch that kills workers") from None
        except CancelledError:
            raise
        except Exception as error:
            refusal = self._refusal()
            self._say(refusal or f"A worker failed: {_named(error)}")
            raise Halted("a worker that was refused" if refusal else "a worker that failed") from None

    def _poll_workers(self) -> bool:
        """Counts the workers now and then, and tells whether there are any."""
        if time.monotonic() >= self._next_poll:
            threads = self._client.nthreads(callback_timeout=_ANSWER_SECONDS).values()
            if not threads and not self._is_waiting:
                self._say(f"Waiting for a worker. Start one with: dask worker {self._address} --nthreads 1")
            if max(threads, default=1) > 1 and not self._has_advised:
                self._has_advised = True
                self._say(
                    "warning: a worker plays one game at a time, however many threads it has. "
                    "To use every core, start workers with --nworkers -1 --nthreads 1."
                )
            self.workers, self._is_waiting = max(1, len(threads)), not threads
            self._next_poll = time.monotonic() + _POLL_SECONDS
        return not self._is_waiting

    def _refusal(self) -> str:
        """Names a worker that can't play these games as they would be played here, if there is one."""
        ours, call = fingerprint(*self._players), pickle.dumps(_Call(fingerprint, self._players))
        answers = self._client.run(pickle.loads, call, on_error="return")
        faults = {worker: fault for worker, answer in answers.items() if (fault := _fault(answer, ours))}
        if not faults:
            return ""
        first, *others = sorted(faults)
        more = f" Also refused: {counted(len(others), 'more worker')}." if others else ""
        return (
            f"The worker at {first} is refused. It {faults[first].rstrip('.')}.{more} "
            "Give it the same code as here and start it again, or stop it."
        )

    @property
    def _client(self) -> Any:
        """The Dask client. Raises ConnectionError if it is reconnecting, since it has then lost its tasks."""
        if self._dask.status != "running":
            raise ConnectionError
        return self._dask

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except (OSError, CancelledError, ClosedClientError):
            raise Halted(f"the loss of the scheduler at {self._address}") from None

    def _close(self) -> None:
        """Closes the client if it can. Either way, the scheduler drops the work of a client that has gone."""
        with suppress(OSError):
            self._dask.close(timeout=2)


class _Call(NamedTuple):
    """A function call that is made as it is unpickled, so that Dask sees only bytes.

    The scheduler then needs no Paddock, and a worker that has none fails the task and not its connection.
    """

    function: Callable[..., object]
    args: tuple[object, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.function, self.args


def _play(payload: bytes, numbers: range) -> bytes:
    """Plays a batch on a worker, after checking the worker's code, since it may have joined at any time."""
    with _ONE_THREAD:
        wanted, work = pickle.loads(zlib.decompress(payload))
        if fault := difference(fingerprint(*work.players), wanted):
            raise BadInput(f"it has {fault}.")
        return pickle.dumps(work.play(numbers))


async def _fetch(task: Any) -> Any:
    """Collects a batch as soon as it is played, so that the cluster doesn't hold it for long."""
    try:
        batch = pickle.loads(await task)
    finally:
        task.release()
    return batch


def _fault(answer: Fingerprint | Exception, ours: Fingerprint) -> str:
    """What is wrong with the worker that gave this answer. One that has just left is no matter."""
    if isinstance(answer, dict):
        fault = difference(answer, ours)
        return fault and f"has {fault}"
    if isinstance(answer, OSError):
        return ""
    if isinstance(answer, BadInput):
        return f"lacks the game or a bot: {answer}"
    if isinstance(answer, ModuleNotFoundError) and answer.name == "paddock":
        return "has no Paddock"
    return f"has another version of Paddock, or a broken one: {_named(answer)}"


def _named(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _read_address(text: str) -> str:
    address = text.strip() if "://" in text else f"tcp://{text.strip()}"
    with suppress(ValueError):
        parts = urlsplit(address)
        if parts.scheme in ("tcp", "tls") and parts.hostname and parts.port and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise BadInput(f"--scheduler takes an address such as tcp://10.0.0.5:8786, not {quote(text)}.")


@contextmanager
def _quiet() -> Iterator[None]:
    """Silences Dask, Tornado and asyncio, which would each log a failure before Paddock reports it."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="distributed|tornado|asyncio")
            yield
    finally:
        logging.disable(before)
