"""Searches in lists of ints. Compiled, they are several times as quick as `in`, `index` and `bisect`."""

from bisect import bisect_left
from operator import contains

from mypy_extensions import i64


def includes(numbers: list[int], wanted: int) -> bool:
    return any(number == wanted for number in numbers)


def count_below(ascending: list[int], limit: int) -> int:
    low: i64 = 0
    high: i64 = len(ascending)
    while low < high:
        middle = low + high >> 1
        if ascending[middle] < limit:
            low = middle + 1
        else:
            high = middle
    return low


def distinct(numbers: tuple[int, ...]) -> list[int]:
    """Each of a few numbers once, in the order in which they first come."""
    found: list[int] = []
    for number in numbers:
        if not includes(found, number):
            found.append(number)
    return found


# Compiled callers are bound to the loops above. Interpreted ones get Python's own, which are quicker there.
globals().update(includes=contains, count_below=bisect_left)
