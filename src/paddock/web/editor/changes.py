"""What the page can ask of a box, and the way back from it."""

import json
from collections import OrderedDict, deque
from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from pydantic import BaseModel, Field

from paddock.engine.boxes import MOST_BYTES
from paddock.engine.errors import BadInput
from paddock.engine.forms import STALE
from paddock.engine.origins import KeyPath, flatten, nest
from paddock.engine.revising import Flat, Revision

UNDO_STEPS: Final = 30
UNDO_BOXES: Final = 12


class Change(BaseModel):
    """`entry` is a dotted path, and `control` the name of one of its controls.

    `worked_on` are the entries changed since the filters were set, which stay on the page.
    """

    do: Literal["look", "edit", "tick", "add", "remove", "restore", "undo"]
    revision: int
    entry: str = ""
    control: str = ""
    act: str = ""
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
    for fault in (fault for fault in box.faults if not fault.path):
        raise BadInput(f"With that change, the box {fault}")
    if len(as_text(box.values).encode()) > MOST_BYTES // 2:
        raise BadInput("With that change, the box would be too large to download and upload again.")
    return box, added


def as_text(values: Flat) -> str:
    return json.dumps(nest(values, with_origins=True), separators=(",", ":"), ensure_ascii=False)


def from_text(text: str) -> Flat:
    return flatten(json.loads(text), "owner")


@dataclass
class _Trail:
    revision: int
    typing_in: str = ""
    earlier: deque[str] = field(default_factory=lambda: deque(maxlen=UNDO_STEPS))


class History:
    """The earlier values of the boxes edited last. It is kept in memory, and a restart forgets it."""

    def __init__(self) -> None:
        self._trails: OrderedDict[str, _Trail] = OrderedDict()

    def before(self, box_id: str, revision: int) -> str | None:
        trail = self._trails.get(box_id)
        return trail.earlier[-1] if trail and trail.revision == revision and trail.earlier else None

    def note(self, box_id: str, change: Change, earlier: str) -> None:
        """What is typed into one control is one step."""
        trail = self._trails.pop(box_id, None)
        if trail is None or trail.revision != change.revision:
            trail = _Trail(change.revision)
        typing_in = f"{change.entry} {change.control}" if change.act == "type" else ""
        if change.do == "undo":
            if trail.earlier:
                trail.earlier.pop()
        elif not typing_in or typing_in != trail.typing_in:
            trail.earlier.append(earlier)
        trail.revision, trail.typing_in = change.revision + 1, typing_in
        self._trails[box_id] = trail
        if len(self._trails) > UNDO_BOXES:
            self._trails.popitem(last=False)
