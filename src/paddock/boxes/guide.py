"""The way through the house values of one way to play, and how long the rest of it should take."""

from collections.abc import Iterable
from typing import Final

from paddock.boxes.editing import Entry, Revision, house_values
from paddock.boxes.editor import Use

# Estimates, in seconds: to find a component, and to check and enter a number, a word or a list.
_TO_FIND: Final = 10
_TO_ENTER: Final[dict[type, int]] = {int: 4, bool: 4, str: 6, list: 25}


def seconds_for(entries: Iterable[Entry]) -> int:
    left = [[value for value, origin in entry.values.values() if origin == "house"] for entry in entries]
    return sum(_TO_FIND + sum(_TO_ENTER[type(value)] for value in values) for values in left if values)


class Guide:
    """`steps` are the entries that have or had house values, and `left` those that still have."""

    def __init__(self, box: Revision, use: Use) -> None:
        self.use = use
        used = [entry for path in use.entries if (entry := box.entries.get(path)) and entry.values]
        self.steps = [entry for entry in used if house_values(entry.values) or house_values(entry.former)]
        self.left = [entry for entry in self.steps if house_values(entry.values)]

    @property
    def seconds_left(self) -> int:
        return seconds_for(self.left)

    @property
    def own_left(self) -> list[Entry]:
        """What is left of the entries that set this way to play apart."""
        return [entry for entry in self.left if entry.path in self.use.entries[: self.use.own]]

    def after(self, entry: Entry | None) -> Entry | None:
        """The next entry to check. Those that were skipped come round again at the end."""
        paths = [step.path for step in self.steps]
        at = paths.index(entry.path) + 1 if entry and entry.path in paths else 0
        onward = (step for step in self.steps[at:] + self.steps[:at] if house_values(step.values))
        return next((step for step in onward if entry is None or step.path != entry.path), None)

    def before(self, entry: Entry) -> Entry | None:
        paths = [step.path for step in self.steps]
        at = paths.index(entry.path) if entry.path in paths else 0
        return self.steps[at - 1] if at else None
