"""Lets slow work say how far it has come, to whoever waits for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Progress(NamedTuple):
    """`done` runs from 0 to 1, and `doing` is a sentence for the person who waits."""

    done: float
    doing: str


_listener = ContextVar[Callable[[Progress], object] | None]("progress", default=None)


def report(done: float, doing: str) -> None:
    if listener := _listener.get():
        listener(Progress(done, doing))


@contextmanager
def reporting_to(listener: Callable[[Progress], object]) -> Iterator[None]:
    """Hears the reports of the block, and of its tasks and jobs. They may come on another thread."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
