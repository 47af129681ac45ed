"""What a game tells the box editor: its kinds of component, their forms, and how each is drawn."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from paddock.boxes.forms import Control, Values
from paddock.support.key_lines import KeyPath

if TYPE_CHECKING:
    from paddock.boxes.loading import Box
    from paddock.titles.board import Region


@dataclass(frozen=True)
class Kind:
    """A table of a box, listed under the heading `section`. `form(box, entry)` gives an entry's controls.

    With a `noun`, the table holds many entries, which an owner can add and remove. `blank(box)` is a new
    one, sound as it stands if that is possible; its id is `new_id(box)`, or else made from its title. An
    entry with no `title` is called by the noun and its id.

    Without one, the table is a single entry called `label`, less any table in it that is a kind too.
    """

    path: KeyPath
    section: str
    form: Callable[[Values, Values], Sequence[Control]]
    label: str = ""
    noun: str = ""
    blank: Callable[[Values], Values] | None = None
    new_id: Callable[[Values], str] | None = None


@dataclass(frozen=True)
class Use:
    """A way to play, such as a mode, and its game's options.

    `entries` are the paths of those that it uses, the most often met first. The guide keeps that order.
    The first `own` of them are what sets it apart, and the guide says when those are done.
    """

    label: str
    entries: Sequence[KeyPath]
    options: dict[str, Any]
    own: int = 0


class Editor:
    """A game's part of the box editor. Its `board/static/editor.css` styles the faces and grids."""

    kinds: Sequence[Kind] = ()

    def face(self, game: Any, entry: KeyPath) -> Region | None:
        """The entry as it is drawn, about 220 px wide. The editor shows its title and origin."""
        return None

    def setting(self, box: Box, entry: KeyPath) -> dict[str, Any]:
        """The options of a game that can draw this entry."""
        return {}

    def uses(self, box: Box) -> dict[str, Use]:
        return {}

    def number(self, entry: KeyPath) -> str:
        """The number that is printed on a component to tell it from the others, if it has one."""
        return ""

    def clue(self, entry: KeyPath) -> str:
        """How an owner can tell the printed component, where its name is no help."""
        return ""

    def settle(self, box: Values, entry: KeyPath) -> None:
        """After an entry was changed, added or removed, make the changes elsewhere that can only follow."""

    def give_way(self, box: Values, house: Collection[KeyPath]) -> None:
        """After a pad took printed values, change those of the `house` values that contradict them."""


def free_letter(title: str, others: Iterable[Values]) -> str:
    """The first letter of the title, or else of the alphabet, that none of the others has."""
    taken = {other.get("letter", "").upper() for other in others}
    letters = (letter for letter in title.upper() + ascii_uppercase if letter in ascii_uppercase)
    return next((letter for letter in letters if letter not in taken), "")
