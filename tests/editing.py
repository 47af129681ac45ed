"""Editing a box through its forms, by the labels that an owner reads."""

import random

from pydantic import BaseModel

from paddock.engine import forms
from paddock.engine.boxes import find_box
from paddock.engine.pictures.painter import Painter
from paddock.engine.registry import title_named
from paddock.engine.revising import Revision


class Owner:
    def __init__(self, game):
        title = title_named(game)
        box = find_box(title, "house-1")
        self.now = Revision(title, title.editor(), box, box, box.values)

    def __getitem__(self, dotted):
        return forms.get(self.now.tables, tuple(dotted.split(".")))

    @property
    def faults(self):
        return [".".join(fault.path) for fault in self.now.faults]

    def entry(self, dotted):
        return self.now.entries[tuple(dotted.split("."))]

    def controls(self, dotted):
        return list(forms.walk(self.now.form(self.entry(dotted))))

    def set(self, dotted, label, *given, act="set"):
        name = next(placed.name for placed in self.controls(dotted) if placed.control.label == label)
        self.now = self.now.edited(self.entry(dotted), name, act, list(map(str, given)))

    def add(self, table, title=""):
        kind = next(kind for kind in self.now.editor.kinds if kind.path == (table,))
        self.now, path = self.now.added(kind, title)
        return ".".join(path)

    def remove(self, dotted):
        self.now = self.now.removed(self.entry(dotted))

    def face(self, dotted):
        box, editor, path = self.now.checked, self.now.editor, tuple(dotted.split("."))
        game = self.now.title.open(box, editor.setting(box, path))
        return " ".join(Painter(game).draw(editor.face(game, path)).split())

    def entries(self):
        return [".".join(path) for path, entry in self.now.entries.items() if entry.values]

    def meddle(self, rng: random.Random):
        """Does one thing that the page allows, sensible or not."""
        dotted = rng.choice(self.entries())
        entry = self.entry(dotted)
        if rng.random() < 0.1:
            self.add(rng.choice([kind for kind in self.now.editor.kinds if kind.noun]).path[0])
        elif rng.random() < 0.15 and entry.kind.noun:
            self.remove(dotted)
        elif rng.random() < 0.1:
            self.now = self.now.restored(rng.choice(list(self.now.entries.values())))
        else:
            placed = rng.choice(self.controls(dotted))
            if change := _any_change(placed, rng):
                self.now = self.now.edited(entry, placed.name, *change)


def _any_change(placed, rng):
    match control := placed.control:
        case forms.Number() | forms.Text():
            return "set", [rng.choice(["", "x", "-1", "1", "3", "999999999"])]
        case forms.Flag():
            return "set", rng.choice([[], ["on"]])
        case forms.Menu() | forms.Switch() if control.choices:
            return "set", [str(rng.choice([*control.choices, *[""] * control.optional]))]
        case forms.Several():
            return "set", [str(choice) for choice in control.choices if rng.random() < 0.5]
        case forms.Series() if control.noun:
            return rng.choice([("add", []), *[("remove", ["0"])] * 2 * bool(placed.value)])
        case forms.Grid():
            squares = [f"{x},{y}" for y, row in enumerate(control.rows) for x in range(len(row))]
            return rng.choice(list(control.brushes)), rng.sample(squares, rng.choice([1, 3, len(squares)]))
    return None


def keys_of(value, at=()):
    """The path of every key that the schema allows in these parts, set or not."""
    if isinstance(value, BaseModel):
        value = {key: getattr(value, key) for key in type(value).model_fields}
    if not isinstance(value, dict):
        return [at]
    return [path for key, inner in value.items() for path in keys_of(inner, (*at, key))]
