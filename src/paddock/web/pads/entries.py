"""A pad's list of entries, which the browser keeps, and the entries that every pad understands."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Final

from paddock.support.errors import BadInput
from paddock.titles.pads import Pad

MOST_ENTRIES: Final = 3_000
MOST_CHARACTERS: Final = 50_000
LONGEST_ENTRY: Final = 200

UNDO: Final = "undo"
# It stays in the list, after the game that it ended, so that Undo can bring that game back.
AGAIN: Final = "again"
WITH_HOUSE_VALUES: Final = "house yes"
WITHOUT_HOUSE_VALUES: Final = "house no"
_OF_HOUSE_VALUES: Final = (WITH_HOUSE_VALUES, WITHOUT_HOUSE_VALUES)


class Entries:
    """The `kept` entries, and the pad to which those of the present game lead."""

    def __init__(self, blank_pad: Callable[[], Pad], kept: list[str], lasting: Sequence[str] = ()) -> None:
        self._blank_pad = blank_pad
        self._lasting_verbs = lasting
        self._keep(kept)

    @property
    def kept(self) -> list[str]:
        return [*self._earlier, *self._present]

    @property
    def pad(self) -> Pad:
        return self._replay[0]

    @property
    def misfit(self) -> str:
        """Why the pad stops short of its last entry, if it does."""
        _, taken, cause = self._replay
        if not cause:
            return ""
        return (
            f"Entry {taken + 1} of {len(self._present)} doesn't fit this box, so the pad stops before it. "
            f"{cause} Choose the box that you began with, under Printed values, or go on from here."
        )

    @property
    def is_blank(self) -> bool:
        """Whether this game has no entries but those that the last one left to it."""
        return self._present == self._lasting(self._earlier)

    @property
    def accepts_house_values(self) -> bool:
        answers = [entry for entry in self._present if entry in _OF_HOUSE_VALUES]
        return answers[-1:] == [WITH_HOUSE_VALUES]

    def add(self, typed: str) -> None:
        """Adds an entry, or raises BadInput and stays as it is."""
        if len(typed) > LONGEST_ENTRY:
            raise BadInput(f"An entry can have at most {LONGEST_ENTRY} characters.")
        entry = " ".join(typed.split())
        if entry == AGAIN:
            if not self.is_blank:
                self._keep([*self._present, AGAIN, *self._lasting(self._present)])
        elif entry == UNDO:
            self._undo()
        else:
            self._enter(entry)

    def _undo(self) -> None:
        if not self.kept:
            raise BadInput("There is nothing to undo.")
        present = self._fitting()
        while present and _is_look(present[-1]):
            present.pop()
        if len(present) > len(self._lasting(self._earlier)):
            self._keep([*self._earlier, *present[:-1]])
        else:
            self._keep(self._earlier[:-1])

    def _lasting(self, entries: list[str]) -> list[str]:
        return [entry for entry in entries if entry.partition(" ")[0] in self._lasting_verbs]

    def _enter(self, entry: str) -> None:
        present, pad = self._fitting(), self.pad
        if present and _is_look(present[-1]) and _is_look(entry):
            present.pop()
        _check_size([*present, entry])
        try:
            _give(pad, entry)
        except BadInput:
            del self._replay
            raise
        self._present = [*present, entry]
        self._replay = pad, len(self._present), ""

    def _fitting(self) -> list[str]:
        return self._present[: self._replay[1]]

    def _keep(self, kept: list[str]) -> None:
        start = len(kept) - kept[::-1].index(AGAIN) if AGAIN in kept else 0
        _check_size(kept[start:])
        self._earlier, self._present = kept[:start], kept[start:]
        vars(self).pop("_replay", None)

    @cached_property
    def _replay(self) -> tuple[Pad, int, str]:
        """The pad, the number of entries that it took, and why it refused the next."""
        pad = self._blank_pad()
        for taken, entry in enumerate(self._present):
            try:
                _give(pad, entry)
            except BadInput as refusal:
                return Entries(self._blank_pad, self._present[:taken]).pad, taken, str(refusal)
        return pad, len(self._present), ""


def _give(pad: Pad, entry: str) -> None:
    if entry not in _OF_HOUSE_VALUES:
        pad.take(entry)


def _is_look(entry: str) -> bool:
    """Whether it only changes what is in sight."""
    return entry.startswith("look ")


def _check_size(entries: list[str]) -> None:
    if len(entries) > MOST_ENTRIES or sum(map(len, entries)) > MOST_CHARACTERS:
        limit = f"{MOST_ENTRIES:,} entries and {MOST_CHARACTERS:,} characters"
        raise BadInput(f"A pad holds at most {limit}. Undo some, or start again.")
