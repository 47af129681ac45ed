"""Takes what another owner has entered into a box. What they never touched stays as it is."""

from collections.abc import Collection

from paddock.boxes.editing import Flat, Revision
from paddock.boxes.origins import Value
from paddock.support.key_lines import KeyPath


def taken(mine: Revision, theirs: Revision, sections: Collection[str]) -> Revision:
    """My box with their changes, ticks, additions and removals in these sections of the editor."""
    values, touched = dict(mine.values), []
    for entry in theirs.entries.values():
        if entry.kind.section not in sections or entry.values == entry.former:
            continue
        own = mine.entries.get(entry.path)
        is_whole = not (entry.values and entry.former and own and own.values)
        entered = {path: v for path, v in entry.values.items() if is_whole or entry.former.get(path) != v}
        gone = set(own.values if own and is_whole else entry.former) - set(entry.values)
        for path in own.values if own else ():
            if path in gone or _clashes(path, entered):
                del values[path]
        values |= {path: _credited(value, mine) for path, value in entered.items()}
        touched.append(entry.path)
    return mine.holding(values).settled_after(touched)


def _clashes(path: KeyPath, entered: Flat) -> bool:
    """Whether one has a table where the other has a single value."""
    return any(
        len(path) != len(other) and all(a == b for a, b in zip(path, other, strict=False))
        for other in entered
    )


def _credited(value: Value, mine: Revision) -> Value:
    """A source that my box doesn't list can't be cited in it."""
    source = value.origin.partition(":")[2]
    return Value(value.value, "owner") if source and source not in mine.sound.sources else value
