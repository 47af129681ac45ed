"""The order of a record's keys, as data. JSON doesn't promise to keep it, and many tools sort keys.

It matters in the box, where it numbers the pieces, and in an event's facts, which the log tells in order.
"""

from collections.abc import Iterator
from typing import Any, Final, TypeAlias

from paddock.support.key_lines import KeyPath
from paddock.support.words import bare

# The keys of each table that is not in alphabetical order, by the table's dotted path.
Order: TypeAlias = dict[str, list[str]]
_Table: TypeAlias = tuple[KeyPath, dict[str, Any]]
_NESTED: Final = (dict, list, tuple)


def order_of(box: object, steps: list[Any]) -> Order:
    tables = _tables(box, steps)
    return {".".join(path): list(table) for path, table in tables if list(table) != sorted(table)}


def put_in_order(order: Order, box: object, steps: list[Any]) -> None:
    """Rearranges the tables in place. As elsewhere in a record, the letter case of keys doesn't matter."""
    listed = {tuple(bare(path).split(".")): keys for path, keys in order.items()}
    for path, table in _tables(box, steps):
        keys = sorted(table)
        if path in listed:
            places = {bare(key): place for place, key in enumerate(listed[path])}
            keys = [key for _, key in sorted((places.get(bare(key), len(places)), key) for key in keys)]
        for key in keys:
            table[key] = table.pop(key)


def _tables(box: object, steps: list[Any]) -> Iterator[_Table]:
    """In a damaged table's record, the box or a step's events may be any value at all."""
    yield from _within(box, ("box",))
    # The keys of a step, an event and its facts are read by name. Only the tables within a fact count.
    for number, step in enumerate(steps):
        events = step["events"]
        for place, event in enumerate(events if isinstance(events, _NESTED) else ()):
            for part in ("facts", "cover"):
                if isinstance(event, dict) and (facts := event.get(part)):
                    yield from _below(facts, ("steps", str(number), "events", str(place), part))


def _within(value: object, path: KeyPath) -> Iterator[_Table]:
    if isinstance(value, dict):
        yield path, value
    yield from _below(value, path)


def _below(value: object, path: KeyPath) -> Iterator[_Table]:
    if not isinstance(value, _NESTED):
        return
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(inner, _NESTED):
            yield from _within(inner, (*path, bare(str(key))))
