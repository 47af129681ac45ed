"""A box while its owner edits it. It may have faults, and it knows how it differs from its base."""

from __future__ import annotations

import copy
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Final

from paddock.boxes import forms
from paddock.boxes.editor import Editor, Kind
from paddock.boxes.forms import Placed, Switch, Values
from paddock.boxes.loading import Box, box_from_values
from paddock.boxes.origins import BoxFault, Value, flatten, nest
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.support.words import normalized

if TYPE_CHECKING:
    from paddock.titles.title import Title

Flat = dict[KeyPath, Value]

_LONGEST_STEM: Final = 16


@dataclass
class Entry:
    """One component, or one table of figures. `values` are its own, and `former` those of the base."""

    kind: Kind
    path: KeyPath
    values: Flat = field(default_factory=dict)
    former: Flat = field(default_factory=dict)

    @property
    def title(self) -> str:
        if not self.kind.noun:
            return self.kind.label
        title = (self.values or self.former).get((*self.path, "title"))
        noun = self.kind.noun[0].upper() + self.kind.noun[1:]
        return str(title.value) if title and title.value else f"{noun} {self.path[-1]}"

    @property
    def is_changed(self) -> bool:
        return _plain(self.values) != _plain(self.former)


def house_values(values: Flat) -> int:
    return sum(origin == "house" for _, origin in values.values())


def _plain(values: Flat) -> dict[KeyPath, object]:
    return {path: value for path, (value, _) in values.items()}


@dataclass(frozen=True, eq=False)
class Revision:
    """One version of a box under edit. `sound` is the box as it last was without a fault."""

    title: Title
    editor: Editor
    base: Box
    sound: Box
    values: Flat

    @cached_property
    def tables(self) -> Values:
        return nest(self.values, with_origins=False)

    @cached_property
    def checked(self) -> Box | BoxFault:
        if self.values is self.sound.values:
            return self.sound
        try:
            return box_from_values(self.title, self.sound.name, self.sound.sources, self.values)
        except BoxFault as fault:
            return fault

    @property
    def faults(self) -> list[BoxFault]:
        return [self.checked, *self.checked.others] if isinstance(self.checked, BoxFault) else []

    @cached_property
    def entries(self) -> dict[KeyPath, Entry]:
        """Every entry by its path. Those removed from the base are here too, with no values."""
        found = {kind.path: Entry(kind, kind.path) for kind in self.editor.kinds if not kind.noun}
        for is_former, values in ((False, self.values), (True, self.base.values)):
            for path, value in values.items():
                if owner := self._owner(path):
                    entry = found.get(owner[1]) or found.setdefault(owner[1], Entry(*owner))
                    (entry.former if is_former else entry.values)[path] = value
        return {path: entry for path, entry in found.items() if entry.values or entry.former}

    @cached_property
    def _kinds(self) -> dict[KeyPath, Kind]:
        return {kind.path: kind for kind in self.editor.kinds}

    def _owner(self, path: KeyPath) -> tuple[Kind, KeyPath] | None:
        for depth in range(len(path), 0, -1):
            if kind := self._kinds.get(path[:depth]):
                return kind, path[: depth + 1] if kind.noun else kind.path
        return None

    def entry_at(self, path: KeyPath) -> Entry | None:
        """The entry that holds this key."""
        owner = self._owner(path)
        return self.entries.get(owner[1]) if owner else None

    def form(self, entry: Entry) -> list[Placed]:
        controls = entry.kind.form(self.tables, forms.get(self.tables, entry.path) or {})
        return forms.place(controls, self.tables, entry.path)

    def control(self, entry: Entry, name: str) -> Placed:
        for placed in forms.walk(self.form(entry)):
            if placed.name == name:
                return placed
        raise BadInput(forms.STALE)

    def edited(self, entry: Entry, name: str, act: str, given: list[str]) -> Revision:
        tables, placed = copy.deepcopy(self.tables), self.control(entry, name)
        forms.apply(placed, tables, act, given)
        old, new = _plain(self.values), _plain(flatten(tables, "owner"))
        changed = {path for path, value in new.items() if old.get(path) != value}
        if act == "add":
            entered = set()
        elif isinstance(placed.control, Switch):
            # Around the choice, it makes up whatever keys the new value needs.
            entered = {path for path in changed if path in old or str(forms.get(tables, path)) in given}
        else:
            entered = changed
        return self._settled(tables, entry.path, entered)

    def ticked(self, entry: Entry, name: str, matches: bool) -> Revision:
        """The revision in which an entry's or a control's house values match the owner's copy, or don't."""
        paths = self.control(entry, name).paths if name else [entry.path]
        values = dict(self.values)
        for path, (value, origin) in within(entry.values, paths).items():
            if matches and origin == "house":
                values[path] = Value(value, "owner")
            elif not matches and entry.former.get(path) == Value(value, "house"):
                values[path] = entry.former[path]
        return self.holding(values)

    def as_printed(self, given: Mapping[KeyPath, object]) -> Revision:
        """The revision with these values of the owner's copy, as if each had been typed in or ticked."""
        tables = copy.deepcopy(self.tables)
        for path, value in given.items():
            forms.put(tables, path, copy.deepcopy(value))
        # A list is one value, though its items may be given one by one.
        lists = {path[:-1] for path in given if path[:-1] in self.values}
        printed = {path: value for path, value in given.items() if path[:-1] not in lists}
        printed |= {path: copy.deepcopy(forms.get(tables, path)) for path in lists}
        house = {path for path, (_, origin) in self.values.items() if origin == "house"}
        self.editor.give_way(tables, house - printed.keys())
        entries = dict.fromkeys(owner[1] if (owner := self._owner(path)) else path for path in printed)
        values = self._settled_all(tables, entries).values
        # What follows from them may not replace them: the schema then names the fault.
        for path, value in printed.items():
            known = self._credited(path, value, is_entered=True)
            items = range(len(value)) if path in lists and isinstance(value, list) else ()
            is_whole = all((*path, str(at)) in given for at in items)
            values[path] = Value(value, "owner") if known.origin == "house" and is_whole else known
        return self.holding(values)

    def added(self, kind: Kind, title: str) -> tuple[Revision, KeyPath]:
        if kind.blank is None:
            raise BadInput(forms.STALE)
        blank = copy.deepcopy(kind.blank(self.tables))
        is_named = "title" in blank and bool(title.strip())
        if "title" in blank:
            blank["title"] = " ".join(title.split()) or f"New {kind.noun}"
        # A game may keep some words from being ids, but then takes them with a number.
        for least in (1, 2):
            name = kind.new_id(self.tables) if kind.new_id else self._free_id(blank["title"], kind, least)
            tables, path = copy.deepcopy(self.tables), (*kind.path, name)
            if forms.get(tables, path):
                raise BadInput(f"The box has no room for another {kind.noun}.")
            forms.put(tables, path, copy.deepcopy(blank))
            revision = self._settled(tables, path, [(*path, "title")] if is_named else [])
            if all(fault.path != path for fault in revision.faults):
                break
        return revision, path

    def _free_id(self, title: str, kind: Kind, least: int) -> str:
        stem = _slug(title) or _slug(kind.noun)
        taken = {"origin", *(path[-1].lower() for path in self.entries)}
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(least))
        return next(name for name in names if name not in taken)

    def removed(self, entry: Entry) -> Revision:
        if not entry.kind.noun:
            raise BadInput(forms.STALE)
        tables = copy.deepcopy(self.tables)
        forms.put(tables, entry.path, None)
        return self._settled(tables, entry.path)

    def changed_since(self, earlier: Revision) -> list[Entry]:
        """The entries that both revisions have, and whose values differ."""
        before = {path: _plain(entry.values) for path, entry in earlier.entries.items() if entry.values}
        in_both = [entry for path, entry in self.entries.items() if entry.values and path in before]
        return [entry for entry in in_both if _plain(entry.values) != before[entry.path]]

    def restored(self, entry: Entry) -> Revision:
        """The revision with this entry as it is in the base."""
        values = {path: value for path, value in self.values.items() if path not in entry.values}
        values |= entry.former if entry.values else self._lost_with(entry)
        values = _in_order(values, self.values if entry.values else self.base.values)
        return self.holding(values).settled_after([entry.path])

    def _lost_with(self, entry: Entry) -> Flat:
        """A removed entry's values, and what its removal changed elsewhere, unless changed since."""
        now, without = _plain(self.values), _plain(self.holding(self.base.values).removed(entry).values)
        gone = [path[-1] for path, other in self.entries.items() if not other.values]

        def is_untouched(path: KeyPath, former: object) -> bool:
            if without.get(path) == now.get(path):
                return True
            # A stand-in may be another than it would be in the base.
            is_house = path in now and self.values[path].origin == "house"
            return is_house and _differs_only_in(gone, former, now[path])

        return {
            path: value
            for path, value in self.base.values.items()
            if value.value != without.get(path) and is_untouched(path, value.value)
        }

    def holding(self, values: Flat) -> Revision:
        sound = self.checked if isinstance(self.checked, Box) else self.sound
        return Revision(self.title, self.editor, self.base, sound, values)

    def settled_after(self, entries: Collection[KeyPath]) -> Revision:
        """The revision with all that follows from changes to these entries."""
        return self._settled_all(copy.deepcopy(self.tables), entries)

    def _settled_all(self, tables: Values, entries: Collection[KeyPath]) -> Revision:
        for entry in entries:
            self.editor.settle(tables, entry)
        plain = _plain(flatten(tables, "owner"))
        return self.holding({path: self._credited(path, value, False) for path, value in plain.items()})

    def _settled(self, tables: Values, entry: KeyPath, entered: Collection[KeyPath] = ()) -> Revision:
        """The revision after a change and all that follows from it. The owner `entered` these paths."""
        self.editor.settle(tables, entry)
        plain = _plain(flatten(tables, "owner"))
        if entered and not any(path in plain or path in self.values for path in entered):
            # The control keeps no value of its own, so what follows from it is what was entered.
            entered = plain
        return self.holding({path: self._credited(path, plain[path], path in entered) for path in plain})

    def _credited(self, path: KeyPath, value: object, is_entered: bool) -> Value:
        """A value with its origin. What the editor fills in is a house value, to be checked too."""
        old = self.values.get(path)
        for known in (old, self.base.values.get(path)):
            if known is not None and known.value == value:
                return known
        only_lost_items = old is not None and old.origin != "house" and _is_part_of(value, old.value)
        return Value(value, "owner" if is_entered or only_lost_items else "house")


def _is_part_of(part: object, whole: object) -> bool:
    """Whether one list is the other with some items left out."""
    if not (isinstance(part, list) and isinstance(whole, list)):
        return False
    rest = iter(whole)
    return all(item in rest for item in part)


def _differs_only_in(gone: list[str], former: object, now: object) -> bool:
    """Whether a list is as it was, but for ids that have gone from it or been replaced."""
    if not (isinstance(former, list) and isinstance(now, list)):
        return True
    is_shortened = now == [item for item in former if item not in gone]
    return is_shortened or all(old == new or old in gone for old, new in zip(former, now, strict=False))


def within(values: Flat, paths: list[KeyPath]) -> Flat:
    return {at: value for at, value in values.items() if any(at[: len(path)] == path for path in paths)}


def _in_order(values: Flat, model: Flat) -> Flat:
    """The values in the model's order. Keys number a box's pieces, so one that returns keeps its place."""
    return {path: values[path] for path in model if path in values} | values


def _slug(title: str) -> str:
    plain = normalized("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain)).lstrip("-0123456789")[:_LONGEST_STEM].strip("-")
