"""Which entries of a box show, and the picture of each."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from markupsafe import Markup

from paddock.boxes.editing import Entry, Revision, house_values
from paddock.boxes.editor import Editor
from paddock.boxes.loading import Box
from paddock.render.faces import Faces
from paddock.titles.title import Title

SHOWS: Final = {"": "Everything", "house": "House values", "changed": "My changes"}


@dataclass(frozen=True)
class Look:
    """The page's filters, and the dotted path of the entry that is open."""

    use: str
    show: str
    find: str
    open: str
    worked_on: Collection[str] = ()

    def passes(self, entry: Entry) -> bool:
        if ".".join(entry.path) in self.worked_on:
            return True
        if self.find.strip().casefold() not in entry.title.casefold():
            return False
        if self.show == "house":
            return house_values(entry.values) > 0
        return entry.is_changed if self.show == "changed" else True


class Gallery:
    """The entries on show. Their pictures come from the box as it last was sound."""

    def __init__(self, box: Revision, look: Look) -> None:
        sound = box.checked if isinstance(box.checked, Box) else box.sound
        self._pictures = _pictures(box.title, box.editor, _ByPlay(sound))
        self.uses = self._pictures.uses
        self.use = self.uses.get(look.use)
        self.order = {kind.path: number for number, kind in enumerate(box.editor.kinds)}
        used = [e for e in box.entries.values() if self.use is None or e.path in self.use.entries]
        self.used = sorted(used, key=lambda entry: self.order[entry.kind.path])
        self._known = {path[:depth] for path in sound.values for depth in range(1, len(path))}

    def face(self, entry: Entry) -> Markup:
        return self._pictures.face(entry.path) if entry.values and entry.path in self._known else Markup()

    def can_be_given(self, entry: Entry) -> bool:
        return self._pictures.can_be_given(entry.path)


@dataclass(frozen=True, eq=False)
class _ByPlay:
    """A box as a cache's key. Boxes that differ only in their origins look the same."""

    box: Box

    def __hash__(self) -> int:
        return hash(self.box.digest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByPlay) and self.box.digest == other.box.digest


@lru_cache(maxsize=8)
def _pictures(title: Title, editor: Editor, key: _ByPlay) -> Faces:
    return Faces(title, editor, key.box)
