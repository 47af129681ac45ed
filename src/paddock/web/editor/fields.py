"""An entry's form as the page shows it: each control with its origin and its fault."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from paddock.boxes.editing import Entry, Flat, within
from paddock.boxes.families import Family
from paddock.boxes.forms import Group, Number, Placed, Switch, walk
from paddock.boxes.origins import BoxFault
from paddock.boxes.schema import plain_cause
from paddock.support.key_lines import KeyPath


@dataclass(frozen=True)
class Standing:
    """How some values stand. `origin` is the least certain; `tick` is None if none was a house value."""

    origin: str
    tick: bool | None
    is_changed: bool


def standing(values: Flat, former: Flat) -> Standing:
    origins = {origin for _, origin in values.values()}
    least = min(origins, key=lambda origin: (origin != "house", origin != "owner", origin), default="")
    is_changed = {at: v.value for at, v in values.items()} != {at: v.value for at, v in former.items()}
    was_house = any(origin == "house" for _, origin in former.values())
    return Standing(least, False if least == "house" else (was_house or None), is_changed)


class Form:
    """A form. `problems`, `standings` and `formers` are by control; `loose` problems have none."""

    def __init__(self, entry: Entry, controls: list[Placed], faults: list[BoxFault]) -> None:
        self.controls = controls
        self.problems: dict[str, str] = {}
        self.loose: list[str] = []
        self.standings: dict[str, Standing] = {}
        self.formers: dict[str, Any] = {}
        self._entry = entry
        self._marked: set[KeyPath] = set()
        self._mark(controls)
        for fault in faults:
            self._blame(fault)

    def has_problem(self, placed: Placed) -> bool:
        return any(inner.name in self.problems for inner in walk([placed]))

    def _mark(self, controls: list[Placed]) -> None:
        """Finds the standings. A list has one origin, and so has a row of figures whose origins agree."""
        for placed in controls:
            control = placed.control
            values = within(self._entry.values, placed.paths)
            agree = len({origin for _, origin in values.values()}) == 1
            if not control.key or (isinstance(control, Group) and not (control.inline and agree)):
                self._mark(placed.inner)
            elif values and self._marked.isdisjoint(values):
                self._marked.update(values)
                former = within(self._entry.former, placed.paths)
                self.standings[placed.name] = standing(values, former)
                was = former[placed.path].value if placed.path in former else None
                if isinstance(control, Number) and was != placed.value and was is not None:
                    self.formers[placed.name] = was

    def _blame(self, fault: BoxFault) -> None:
        found = [
            (len(path), not isinstance(placed.control, Switch), placed)
            for placed in walk(self.controls)
            for path in placed.paths
            if placed.control.key and fault.path[: len(path)] == path
        ]
        if not found:
            self.loose.append(plain_cause(fault))
            return
        placed = max(found, key=lambda match: match[:2])[2]
        is_text = isinstance(placed.control, Number) and isinstance(placed.value, str)
        self.problems.setdefault(placed.name, "Type a whole number." if is_text else plain_cause(fault))


def grid_problems(family: Family, faults: list[BoxFault]) -> set[KeyPath]:
    """The paths of a grid's cells that are at fault, or in a list that is."""
    at_fault = {fault.path for fault in faults}
    cells = [placed for row in family.rows for placed in (row.name, *row.cells.values()) if placed]
    return {
        cell.path
        for cell in cells
        if cell.path in at_fault or (cell.path[-1].isdecimal() and cell.path[:-1] in at_fault)
    }


def headed(choices: Mapping[Any, str]) -> dict[str, dict[Any, str]]:
    """A menu's choices under their headings."""
    groups: dict[str, dict[Any, str]] = {}
    for value, label in choices.items():
        heading, _, words = label.partition(": ") if ": " in label else ("", "", label)
        groups.setdefault(heading, {})[value] = words
    return groups
