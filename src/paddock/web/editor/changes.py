"""What the page can ask of a box."""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from paddock.boxes.editing import Flat, Revision
from paddock.boxes.forms import STALE
from paddock.boxes.loading import MOST_BYTES
from paddock.boxes.origins import flatten, nest
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath


class Change(BaseModel):
    """One request of the page's. `entry` is a dotted path, and `control` the name of one of its controls.

    `worked_on` are the entries changed since the filters were set, which stay on the page. A change
    with the act `type` replaces what was typed there just before, unless it `begins` a visit to the field.
    """

    do: Literal["look", "edit", "tick", "add", "remove", "restore", "undo", "paste", "confirm"]
    revision: int
    entry: str = ""
    control: str = ""
    act: str = ""
    begins: bool = False
    given: Annotated[list[str], Field(max_length=500)] = Field(default_factory=list)
    worked_on: list[str] = Field(default_factory=list)


def path_of(dotted: str) -> KeyPath:
    return tuple(dotted.split("."))


def changed(box: Revision, change: Change) -> tuple[Revision, KeyPath | None]:
    """The next revision, and the entry to open if one was added."""
    path, added = path_of(change.entry), None
    kinds = {kind.path: kind for kind in box.editor.kinds}
    entry = box.entries.get(path)
    if change.do == "add" and path in kinds:
        box, added = box.added(kinds[path], "".join(change.given))
    elif entry and change.do == "restore":
        box = box.restored(entry)
    elif not entry or not entry.values:
        raise BadInput(STALE)
    elif change.do == "edit":
        box = box.edited(entry, change.control, change.act, change.given)
    elif change.do == "tick":
        box = box.ticked(entry, change.control, bool(change.given))
    else:
        box = box.removed(entry)
    check_fits(box)
    return box, added


def check_fits(box: Revision) -> None:
    """Refuses a change that takes the box past its limits."""
    if whole_box_faults := [fault for fault in box.faults if not fault.path]:
        raise BadInput(f"With that change, the box {whole_box_faults[0]}")
    if len(as_text(box.values).encode()) > MOST_BYTES // 2:
        raise BadInput("With that change, the box would be too large to download and upload again.")


def as_text(values: Flat) -> str:
    return json.dumps(nest(values, with_origins=True), separators=(",", ":"), ensure_ascii=False)


def from_text(text: str) -> Flat:
    return flatten(json.loads(text), "owner")
