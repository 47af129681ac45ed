"""Draws the parts of the editor's page."""

from typing import Any, Final
from urllib.parse import urlencode

from markupsafe import Markup

from paddock.boxes.editing import Entry, Revision, house_values
from paddock.boxes.forms import walk
from paddock.boxes.loading import Box
from paddock.boxes.origins import BoxFault
from paddock.web.editor.changes import path_of
from paddock.web.editor.comparing import why_not
from paddock.web.editor.fields import Form, headed, sentence, standing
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
    options = gallery.use.options if gallery.use else {}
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
    }
    left = [house_values(entry.values) for entry in gallery.used]
    at_first = sum(house_values(entry.former) for entry in gallery.used)
    counts = {"left": sum(left), "entries": sum(map(bool, left)), "at_first": max(at_first, sum(left))}
    drawn = {"status": part("editor/status.html", shows=SHOWS, **counts, **data), "entry": Markup()}

    entry = box.entries.get(path_of(look.open))
    if entry and entry.values:
        form = Form(entry, box.form(entry), [fault for owner, fault in faults if owner is entry])
        around = _neighbours(entry, [e for e in gallery.used if e is entry or (e.values and look.passes(e))])
        drawn["entry"] = part("editor/entry.html", entry=entry, form=form, headed=headed, **around, **data)
    if whole or not drawn["entry"]:
        sections: dict[str, list[Any]] = {}
        for kind in box.editor.kinds:
            entries = [entry for entry in gallery.used if entry.kind is kind and look.passes(entry)]
            is_browsing = not look.find and look.show != "changed" and (entries or not look.show)
            adds = stored.may_edit and kind.blank is not None and is_browsing
            if entries or (adds and not gallery.use):
                is_named = adds and kind.blank is not None and "title" in kind.blank(box.tables)
                sections.setdefault(kind.section, []).append((kind, entries, adds, is_named))
        drawn["gallery"] = part("editor/gallery.html", sections=sections, **data)
    return drawn


def _named(box: Revision, entry: Entry | None, fault: BoxFault) -> str:
    """A fault with its field's label, to be shown away from its form."""
    form = Form(entry, box.form(entry), [fault]) if entry and entry.values else None
    for placed in walk(form.controls) if form else ():
        if form and (problem := form.problems.get(placed.name)):
            return ": ".join(filter(None, (placed.control.label, problem)))
    return sentence(fault)


def _neighbours(entry: Entry, shown: list[Entry]) -> dict[str, Entry | None]:
    at = next((at for at, other in enumerate(shown) if other is entry), None)
    if at is None:
        return {"previous": None, "next": None}
    return {"previous": shown[at - 1] if at else None, "next": next(iter(shown[at + 1 :]), None)}
