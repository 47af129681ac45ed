"""Draws the parts of the editor's page."""

from typing import Any, Final
from urllib.parse import parse_qsl, urlencode

from markupsafe import Markup

from paddock.boxes.editing import Entry, Revision, house_values
from paddock.boxes.families import has_numbers
from paddock.boxes.forms import walk
from paddock.boxes.guide import Guide
from paddock.boxes.loading import Box
from paddock.boxes.origins import BoxFault
from paddock.boxes.schema import plain_cause
from paddock.web.editor.changes import path_of
from paddock.web.editor.comparing import why_not
from paddock.web.editor.fields import Form, grid_problems, headed, standing
from paddock.web.editor.gallery import SHOWS, Gallery, Look
from paddock.web.editor.history import Step
from paddock.web.http.box_lookup import StoredBox
from paddock.web.http.rendering import part

_MOST_FAULTS: Final = 3


def regions(
    stored: StoredBox, box: Revision, look: Look, last: Step | None, whole: bool
) -> dict[str, Markup]:
    """The page's parts. An open entry covers the gallery, which is then drawn only for the `whole` page."""
    gallery = Gallery(box, look)
    faults = [(box.entry_at(fault.path), fault) for fault in box.faults]
    options = gallery.use.options if gallery.use else {k: v for k, v in parse_qsl(look.options) if k != "box"}
    data: dict[str, Any] = {
        "stored": stored,
        "look": look,
        "gallery": gallery,
        "last_changed": last.entry if last else None,
        "faults": [(entry, _named(box, entry, fault)) for entry, fault in faults[:_MOST_FAULTS]],
        "standing": standing,
        "house_values": house_values,
        "no_comparing": why_not(stored, box.checked if isinstance(box.checked, Box) else box.sound),
        "play": f"/games/{box.title.name}/new?{urlencode({'box': stored.ref, **options})}",
        "print": _print_address(stored, gallery, look, last),
    }
    left = [house_values(entry.values) for entry in gallery.used]
    at_first = sum(house_values(entry.former) for entry in gallery.used)
    counts = {"left": sum(left), "entries": sum(map(bool, left)), "at_first": max(at_first, sum(left))}
    drawn = {
        "status": part("editor/status.html", shows=SHOWS, **counts, **data),
        "print": part("editor/print_link.html", **data),
        "from-table": part("editor/from_table.html", **data),
        "entry": _dialog(box, gallery, look, data),
    }
    if whole or not drawn["entry"]:
        guides = {name: Guide(box, use) for name, use in gallery.uses.items()}
        drawn["guides"] = part("editor/guides.html", guides=guides, **data)
        drawn["gallery"] = part("editor/gallery.html", sections=_sections(stored, box, gallery, look), **data)
    return drawn


def _dialog(box: Revision, gallery: Gallery, look: Look, data: dict[str, Any]) -> Markup:
    """What is open: a family's grid, an entry's form, or the first step that is left of a guide."""
    if family := gallery.family(path_of(look.open)):
        return part("editor/family.html", family=family, problems=grid_problems(family, box.faults), **data)
    guide = gallery.guide if look.guide and data["stored"].may_edit else None
    entry = guide.after(None) if guide and not look.open else box.entries.get(path_of(look.open))
    if not (entry and entry.values):
        return Markup()
    form = Form(entry, box.form(entry), [fault for fault in box.faults if box.entry_at(fault.path) is entry])
    if guide:
        around = {"previous": guide.before(entry), "next": guide.after(entry)}
    else:
        around = _neighbours(entry, [e for e in gallery.used if e is entry or (e.values and look.passes(e))])
    clue = box.editor.clue(entry.path)
    return part(
        "editor/entry.html", entry=entry, form=form, headed=headed, guide=guide, clue=clue, **around, **data
    )


def _sections(stored: StoredBox, box: Revision, gallery: Gallery, look: Look) -> dict[str, list[Any]]:
    sections: dict[str, list[Any]] = {}
    for kind in box.editor.kinds:
        entries = [entry for entry in gallery.used if entry.kind is kind and look.passes(entry)]
        is_browsing = not look.find and look.show != "changed" and (entries or not look.show)
        adds = stored.may_edit and kind.blank is not None and is_browsing
        if entries or (adds and not gallery.use):
            is_named = adds and kind.blank is not None and "title" in kind.blank(box.tables)
            has_grid = any(has_numbers(box, entry) for entry in entries[:1])
            sections.setdefault(kind.section, []).append((kind, entries, adds, is_named, has_grid))
    return sections


def _print_address(stored: StoredBox, gallery: Gallery, look: Look, last: Step | None) -> str:
    """Print's address, for the map or side that is open or chosen, or else was the last to be worked on."""
    if stored.title.printable is None:
        return ""
    choice = stored.title.printable.choice(stored.box)

    def only_use_of(dotted: str) -> str:
        using = [name for name, use in gallery.uses.items() if path_of(dotted) in use.entries]
        return using[0] if len(using) == 1 else ""

    earlier = [*reversed(look.worked_on), last.entry if last else ""]
    wanted = [only_use_of(look.open), look.use, *map(only_use_of, earlier)]
    query = next((f"?{urlencode({choice.name: name})}" for name in wanted if name in choice.choices), "")
    return f"/games/{stored.title.name}/boxes/{stored.ref}/print{query}"


def _named(box: Revision, entry: Entry | None, fault: BoxFault) -> str:
    """A fault with its field's label, to be shown away from its form."""
    form = Form(entry, box.form(entry), [fault]) if entry and entry.values else None
    for placed in walk(form.controls) if form else ():
        if form and (problem := form.problems.get(placed.name)):
            return ": ".join(filter(None, (placed.control.label, problem)))
    return plain_cause(fault)


def _neighbours(entry: Entry, shown: list[Entry]) -> dict[str, Entry | None]:
    at = next((at for at, other in enumerate(shown) if other is entry), None)
    if at is None:
        return {"previous": None, "next": None}
    return {"previous": shown[at - 1] if at else None, "next": next(iter(shown[at + 1 :]), None)}
