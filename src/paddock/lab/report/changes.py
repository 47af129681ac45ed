"""What differs between two boxes, in the editor's words and pictures."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from markupsafe import Markup

from paddock.boxes.editing import Entry, Revision
from paddock.boxes.editor import Editor
from paddock.boxes.forms import Flag, Grid, Group, Menu, Placed, Sentences, Series, Several, Switch
from paddock.boxes.loading import Box, changed_values
from paddock.render.faces import Faces
from paddock.render.notebook import styles_of, with_art
from paddock.render.static_folders import STATIC
from paddock.support.key_lines import KeyPath
from paddock.titles.title import Title

_NONE: Final = "none"
_MOST_DRAWN: Final = 40


class Field(NamedTuple):
    label: str
    before: str
    after: str


class Change(NamedTuple):
    """A changed entry, with `fields` if both boxes have it. Values that no editor knows have no `path`."""

    path: KeyPath
    section: str
    title: str
    fields: list[Field]
    is_added: bool = False
    is_removed: bool = False


def changes_between(title: Title, old: Box, new: Box) -> list[Change]:
    """A new origin alone changes no game, and is left out."""
    editor = title.editor() if title.editor else Editor()
    before, after = (Revision(title, editor, old, box, box.values) for box in (old, new))
    found = [_change(entry, before, after) for entry in after.entries.values() if entry.is_changed]
    unknown = [
        Field(key, *(_NONE if one is None else json.dumps(one.value, ensure_ascii=False) for one in pair))
        for key, pair in changed_values(old, new).items()
        if after.entry_at(tuple(key.split("."))) is None
    ]
    if unknown := [field for field in unknown if field.before != field.after]:
        found.append(Change((), "", "Values", unknown))
    return found


def _change(entry: Entry, before: Revision, after: Revision) -> Change:
    change = Change(entry.path, entry.kind.section, entry.title, [], not entry.former, not entry.values)
    if change.is_added or change.is_removed:
        return change
    was, now = (dict(_inputs(box.form(box.entries[entry.path]), ())) for box in (before, after))
    reworded: KeyPath = ("",)
    for name, (label, placed) in (was | now).items():
        # Inputs come and go with a choice above them. One that was never filled in is no news.
        is_in_both = name in was and name in now
        if not is_in_both and (placed.value is None or isinstance(placed.control, Switch)):
            continue
        old, new = (_value(side[name][1]) if name in side else _NONE for side in (was, now))
        # A sentence that has changed says all that its menus would.
        if old != new and placed.path[: len(reworded)] != reworded:
            if isinstance(placed.control, Sentences):
                reworded = placed.path
            is_grid = isinstance(placed.control, Grid)
            change.fields.append(Field(label, "as it was", "redrawn") if is_grid else Field(label, old, new))
    return change


def _inputs(form: Sequence[Placed], headings: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, Placed]]]:
    """Each input's name, with its label and itself."""
    for placed in form:
        labels = tuple(filter(None, (*headings, placed.control.label)))
        if isinstance(placed.control, Group | Series):
            yield from _inputs(placed.inner, labels)
        else:
            yield placed.name, (": ".join(labels[-2:]), placed)


def _value(placed: Placed) -> Any:
    """What an input shows: words, or a grid's squares."""
    control = placed.control
    value = control.usual if placed.value is None else placed.value
    if isinstance(control, Grid):
        return control.rows
    if isinstance(control, Sentences):
        return control.text or _NONE
    if isinstance(control, Flag):
        return "yes" if value else "no"
    if isinstance(control, Switch):
        return control.choices.get(control.chosen, _NONE)
    if isinstance(control, Several):
        return ", ".join(control.choices.get(one, str(one)) for one in value or ()) or _NONE
    if value is None:
        return _NONE
    return control.choices.get(value, str(value)) if isinstance(control, Menu) else str(value)


def faces_of(title: Title, old: Box, new: Box, changes: list[Change]) -> dict[KeyPath, tuple[Markup, Markup]]:
    """The first changes' pictures, before and after."""
    editor = title.editor() if title.editor else Editor()
    was, now = Faces(title, editor, old), Faces(title, editor, new)
    return {
        one.path: (
            Markup() if one.is_added else was.face(one.path),
            Markup() if one.is_removed else now.face(one.path),
        )
        for one in changes[:_MOST_DRAWN]
        if one.path
    }


def enclosed(title: Title, html: str) -> Markup:
    """HTML with the editor's styles and art, in a shadow root, so that the report's own are untouched."""
    static = title.folder / "board" / "static"
    html, art = with_art(html, static)
    styles = styles_of([STATIC / "css" / "base.css", static / "editor.css"]).replace(":root", ":host")
    sprites = f'<svg class="sprites" aria-hidden="true"><defs>{art}</defs></svg>'
    return Markup(
        f'<div><template shadowrootmode="open"><style>{styles}</style>{sprites}{html}</template></div>'
    )
