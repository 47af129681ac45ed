"""Changes to many values at once: a step of the guide, a paste, and confirming a whole grid."""

from dataclasses import replace

from paddock.boxes.editing import Revision
from paddock.boxes.forms import STALE
from paddock.boxes.guide import Guide
from paddock.boxes.pasting import pasted
from paddock.support.errors import BadInput
from paddock.support.words import counted
from paddock.web.editor.changes import Change, check_fits, path_of
from paddock.web.editor.gallery import Gallery, Look

# The box after a change, what the page then shows, and any news of it.
Outcome = tuple[Revision, Look, str]


def paste(box: Revision, look: Look, change: Change) -> Outcome:
    """`control` is the label of the column into which the text was pasted."""
    family = Gallery(box, look).family(path_of(look.open))
    paths = [row.entry.path for row in family.rows] if family else []
    if family is None or path_of(change.entry) not in paths or not family.has_column(change.control):
        raise BadInput(STALE)
    after, news = pasted(
        box, family, paths.index(path_of(change.entry)), change.control, "".join(change.given)
    )
    check_fits(after)
    return after, look, news


def confirm(box: Revision, look: Look, change: Change) -> Outcome:
    """Marks the house values of a grid or an entry as matching the owner's copy. A guide then goes on."""
    if box.faults:
        raise BadInput("Fill in or mend what is marked first, or undo it.")
    gallery = Gallery(box, look)
    if family := gallery.family(path_of(change.entry)):
        return box.as_printed(family.values), replace(look, open=""), ""
    entry = box.entries.get(path_of(change.entry))
    if not (entry and entry.values and gallery.guide):
        raise BadInput(STALE)
    after = box.ticked(entry, "", True)
    if following := gallery.guide.after(entry):
        use = gallery.guide.use
        is_milestone = entry.path in use.entries[: use.own] and not Guide(after, use).own_left
        news = "Its key components are in. Go on with the rest, or pause and play now."
        return after, replace(look, open=".".join(following.path)), news if is_milestone else ""
    checked = counted(len(gallery.guide.steps), "component")
    news = f"That was the last of {checked}. {gallery.guide.use.label} has no house values left."
    return after, replace(look, open="", guide=False), news
