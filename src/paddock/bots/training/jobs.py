"""How training asks for games: as numbered jobs, whose results are added up."""

from collections.abc import Callable, Iterator
from typing import Final, Protocol

Sums = dict[str, float]

# The start of a key that counts the jobs which raised an error. The rest of it is the cause.
CRASH: Final = "crash: "


class Job(Protocol):
    """Some work that can be pickled. Its result depends on nothing but its number."""

    def play(self, number: int) -> Sums: ...


# Plays these numbers of a job, which take about so many games in all, and adds up their results in order.
Play = Callable[[Job, range, float], Sums]


def add(total: Sums, more: Sums) -> None:
    for key, amount in more.items():
        total[key] = total.get(key, 0.0) + amount


def parts(count: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, count)) for first in range(0, count, size))


def rounded(weight: float) -> float:
    return float(f"{weight:.4g}")
