"""Which entries of a box show, and the picture of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Final

from markupsafe import Markup

from paddock.boxes.editing import Entry, Revision, house_values
from paddock.boxes.editor import Editor
from paddock.boxes.families import Family
from paddock.boxes.guide import Guide
from paddock.boxes.loading import Box
from paddock.render.faces import Faces
from paddock.support.key_lines import KeyPath
from paddock.titles.title import Title

SHOWS: Final = {"": "Everything", "house": "House values", "changed": "My changes"}
LONGEST_OPTIONS: Final = 1000


@dataclass(frozen=True)
class Look:
    """The page's filters, and the dotted path of what is open: an entry, or a kind for its grid.

    `searching` names the control whose sentences are being searched for the `words`. `table` is the id of
    the table from which the owner came, and `options` are its game's, as a query.
    """

    use: str
    show: str
    find: str
    open: str
    guide: bool = False
    worked_on: Sequence[str] = ()
    searching: str = ""
    words: str = ""
    table: str = ""
    options: str = ""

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
        self._box = box
        self.uses = self._pictures.uses
        self.use = self.uses.get(look.use)
        self.order = {kind.path: number for number, kind in enumerate(box.editor.kinds)}
        in_use = set(self.use.entries) if self.use else box.entries
        used = [entry for entry in box.entries.values() if entry.path in in_use]
        self.used = sorted(used, key=lambda entry: self.order[entry.kind.path])
        self._known = {path[:depth] for path in sound.values for depth in range(1, len(path))}

    @cached_property
    def guide(self) -> Guide | None:
        return Guide(self._box, self.use) if self.use else None

    def family(self, path: KeyPath) -> Family | None:
        """The grid of the kind at this path, if that has any numbers."""
        kind = next((kind for kind in self._box.editor.kinds if kind.noun and kind.path == path), None)
        family = Family(self._box, kind, self.used) if kind else None
        return family if family and family.columns else None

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
