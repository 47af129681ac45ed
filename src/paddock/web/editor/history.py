"""The way back from changes to a box. It is kept in memory, and a restart forgets it."""

from collections import OrderedDict, deque
from dataclasses import dataclass, field, replace
from typing import Final, NamedTuple

from paddock.boxes.editing import Revision
from paddock.boxes.loading import box_from_values
from paddock.web.editor.changes import Change, as_text, from_text

UNDO_STEPS: Final = 30
UNDO_BOXES: Final = 12


class Step(NamedTuple):
    """A change to the `entry`, as the values before it. If they had a fault, `sound` are earlier ones."""

    entry: str
    values: str
    sound: str | None

    def taken_back(self, box: Revision) -> Revision:
        """The box as it was, with nothing of the change in what tables would play."""
        values = from_text(self.values)
        sound_values = values if self.sound is None else from_text(self.sound)
        sound = box_from_values(box.title, box.sound.name, box.sound.sources, sound_values)
        return replace(box, sound=sound, values=values)


def step_from(box: Revision, entry: str) -> Step:
    return Step(entry, as_text(box.values), as_text(box.sound.values) if box.faults else None)


@dataclass
class _Trail:
    revision: int
    typing_in: str = ""
    steps: deque[Step] = field(default_factory=lambda: deque(maxlen=UNDO_STEPS))


class History:
    """The last steps of the boxes edited last. All that is typed in one visit to a field is one step."""

    def __init__(self) -> None:
        self._trails: OrderedDict[str, _Trail] = OrderedDict()

    def last(self, box_id: str, revision: int) -> Step | None:
        trail = self._trails.get(box_id)
        return trail.steps[-1] if trail and trail.revision == revision and trail.steps else None

    def continued_by(self, box_id: str, change: Change) -> Step | None:
        """The last step, if this change is more typing in its field."""
        step = self.last(box_id, change.revision)
        if step is None or change.begins or not _typing_in(change):
            return None
        return step if self._trails[box_id].typing_in == _typing_in(change) else None

    def note(self, box_id: str, change: Change, step: Step) -> None:
        is_more_typing = self.continued_by(box_id, change) is not None
        trail = self._trails.pop(box_id, None)
        if trail is None or trail.revision != change.revision:
            trail = _Trail(change.revision)
        if change.do == "undo":
            if trail.steps:
                trail.steps.pop()
        elif not is_more_typing:
            trail.steps.append(step)
        trail.revision, trail.typing_in = change.revision + 1, _typing_in(change)
        self._trails[box_id] = trail
        if len(self._trails) > UNDO_BOXES:
            self._trails.popitem(last=False)


def _typing_in(change: Change) -> str:
    return f"{change.entry} {change.control}" if change.do == "edit" and change.act == "type" else ""
