"""The order of a record's keys, as data. JSON doesn't promise to keep it, and many tools sort keys.

It matters in the box, where it numbers the pieces, and in an event's facts, which the log tells in order.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

from paddock.support.key_lines import KeyPath
from paddock.support.words import bare

# The keys of each table that is not in alphabetical order, by the table's dotted path.
Order: TypeAlias = dict[str, list[str]]
_Table: TypeAlias = tuple[KeyPath, dict[str, Any]]


def order_of(box: object, steps: list[Any]) -> Order:
    tables = _tables(box, steps)
    return {".".join(path): list(table) for path, table in tables if list(table) != sorted(table)}


def put_in_order(order: Order, box: object, steps: list[Any]) -> None:
    """Rearranges the tables in place. As elsewhere in a record, the letter case of keys doesn't matter."""
    listed = {tuple(bare(path).split(".")): keys for path, keys in order.items()}
    for path, table in _tables(box, steps):
        places = {bare(key): place for place, key in enumerate(listed.get(path, ()))}
        for _, key in sorted((places.get(bare(key), len(places)), key) for key in table):
            table[key] = table.pop(key)


def _tables(box: object, steps: list[Any]) -> Iterator[_Table]:
    yield from _within(box, ("box",))
    for path, table in _within(steps, ("steps",)):
        # The keys of a step, an event and its facts are read by name: steps.N.events.N.facts.
        if len(path) > 5:
            yield path, table


def _within(value: object, path: KeyPath) -> Iterator[_Table]:
    if isinstance(value, dict):
        yield path, value
        for key, inner in value.items():
            yield from _within(inner, (*path, bare(str(key))))
    elif isinstance(value, list | tuple):
        for index, inner in enumerate(value):
            yield from _within(inner, (*path, str(index)))
