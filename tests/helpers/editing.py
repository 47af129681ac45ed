"""Editing a box through its forms, by the labels that an owner reads."""

import random
from functools import cache

from pydantic import BaseModel

from paddock.boxes import forms
from paddock.boxes.editing import Revision
from paddock.boxes.loading import find_box
from paddock.render.board_renderer import BoardRenderer
from paddock.titles.registry import title_named


@cache
def opened(game, name="house-1"):
    title = title_named(game)
    box = find_box(title, name)
    return Revision(title, title.editor(), box, box, box.values)


class Owner:
    """`now` is the box as edited so far. Entries, tables and values are named by their dotted keys."""

    def __init__(self, game, box="house-1"):
        self.now = opened(game, box)

    def __getitem__(self, dotted):
        return forms.get(self.now.tables, tuple(dotted.split(".")))

    @property
    def faults(self):
        return [".".join(fault.path) for fault in self.now.faults]

    @property
    def parts(self):
        assert [fault.describe() for fault in self.now.faults] == []
        return self.now.checked.parts

    def entry(self, dotted):
        return self.now.entries[tuple(dotted.split("."))]

    def controls(self, dotted):
        return list(forms.walk(self.now.form(self.entry(dotted))))

    def set(self, dotted, label, *given, act="set"):
        """Uses the first control with this label, or the first list of this noun."""
        name = next(
            placed.name
            for placed in self.controls(dotted)
            if label in (placed.control.label, getattr(placed.control, "noun", None))
        )
        self.now = self.now.edited(self.entry(dotted), name, act, list(map(str, given)))

    def type(self, dotted, text):
        """Types into the control of this value."""
        path = tuple(dotted.split("."))
        entry = self.now.entry_at(path)
        name = next(p.name for p in forms.walk(self.now.form(entry)) if p.path == path and p.control.key)
        self.now = self.now.edited(entry, name, "type", [text])

    def add(self, table, title=""):
        kind = next(kind for kind in self.now.editor.kinds if ".".join(kind.path) == table)
        self.now, path = self.now.added(kind, title)
        return ".".join(path)

    def remove(self, dotted):
        self.now = self.now.removed(self.entry(dotted))

    def restore(self, dotted):
        self.now = self.now.restored(self.entry(dotted))

    def game(self, dotted):
        """The game that draws the entry."""
        box = self.now.checked
        return self.now.title.open(box, self.now.editor.setting(box, tuple(dotted.split("."))))

    def face(self, dotted):
        game = self.game(dotted)
        return " ".join(
            BoardRenderer(game).draw(self.now.editor.face(game, tuple(dotted.split(".")))).split()
        )

    def entries(self):
        return [".".join(path) for path, entry in self.now.entries.items() if entry.values]

    def tables(self):
        """Those to which entries can be added."""
        return [".".join(kind.path) for kind in self.now.editor.kinds if kind.noun]

    def meddle(self, rng: random.Random):
        """Does one thing that the page allows, sensible or not."""
        dotted = rng.choice(self.entries())
        entry = self.entry(dotted)
        if rng.random() < 0.1:
            self.add(rng.choice(self.tables()))
        elif rng.random() < 0.15 and entry.kind.noun:
            self.remove(dotted)
        elif rng.random() < 0.1:
            self.now = self.now.restored(rng.choice(list(self.now.entries.values())))
        else:
            placed = rng.choice(self.controls(dotted))
            if change := any_change(placed, rng):
                self.now = self.now.edited(entry, placed.name, *change)


def any_change(placed, rng):
    """Something that the page could send for this control."""
    match control := placed.control:
        case forms.Number() | forms.Text():
            return "set", [rng.choice(["", "x", "A: b", "-1", "0", "1", "2", "3", "999", "999999999"])]
        case forms.Flag():
            return "set", rng.choice([[], ["on"]])
        case forms.Menu() | forms.Switch() if control.choices:
            return "set", [str(rng.choice([*control.choices, *[""] * control.optional]))]
        case forms.Several():
            return "set", [str(choice) for choice in control.choices if rng.random() < 0.5]
        case forms.Series() if control.noun:
            return rng.choice([("add", []), *[("remove", ["0"])] * 2 * bool(placed.value)])
        case forms.Group() if control.optional:
            return "remove" if placed.value else "add", []
        case forms.Grid():
            squares = [f"{x},{y}" for y, row in enumerate(control.rows) for x in range(len(row))]
            many = rng.choice([1, 3, rng.randint(1, len(squares)), len(squares)])
            return rng.choice(list(control.brushes)), rng.sample(squares, many)
    return None


def keys_of(value, at=()):
    """The path of every key that the schema allows in these parts, set or not."""
    if isinstance(value, BaseModel):
        value = {key: getattr(value, key) for key in type(value).model_fields}
    if not isinstance(value, dict):
        return [at]
    return [path for key, inner in value.items() for path in keys_of(inner, (*at, key))]
