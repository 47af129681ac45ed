"""Pads: aids for a game that is played with its real pieces, such as a score pad.

A pad's state follows from its box and its entries, which are short texts such as `tile kangaroo`.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Final

from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.support.words import normalized, quote
from paddock.titles.board import Region

if TYPE_CHECKING:
    from paddock.boxes.loading import Box
    from paddock.engine.game import Game
    from paddock.titles.title import Title

NOT_ON_PAD: Final = "That is no longer on this pad."


@dataclass(frozen=True)
class Need:
    """A value of the box on which a pad's result rests: a whole number, or one of `choices`.

    With `parts` it is a list of those, and each part is the label of an item. The box's list may go on
    with items that the result doesn't need. A player who chooses `absent`, if it is given, leaves that item
    out. `picture` is a template that draws a `choice`.
    """

    path: KeyPath
    label: str
    parts: Sequence[str] = ()
    choices: Mapping[str, str] = field(default_factory=dict)
    hint: str = ""
    absent: str = ""
    picture: str = ""


@dataclass(frozen=True)
class PadPage:
    """What a pad shows, in the templates of `game`. The page scrolls to its top when `step` changes.

    While one of the `needs` is a house value, the `result` is withheld or marked. `news` is spoken.
    """

    game: Game
    body: Region
    step: str = ""
    result: Region | None = None
    needs: Sequence[Need] = ()
    news: str = ""


class Pad(ABC):
    """A pad on which nothing has been entered yet. `styles` are files in the game's `board/static`.

    Entries with one of the `lasting` verbs, such as players' names, are carried into the next game.
    """

    name: ClassVar[str]
    label: ClassVar[str]
    blurb: ClassVar[str]
    styles: ClassVar[Sequence[str]] = ("pieces.css", "pads.css")
    lasting: ClassVar[Sequence[str]] = ()

    def __init__(self, title: Title, box: Box) -> None:
        self.title = title
        self.box = box

    @abstractmethod
    def enter(self, verb: str, rest: str) -> None:
        """Takes an entry, or raises BadInput. A pad that has refused one is not used again."""

    @abstractmethod
    def page(self) -> PadPage: ...

    def take(self, entry: str) -> None:
        verb, _, rest = entry.partition(" ")
        self.enter(verb, rest)

    def open(self, options: Mapping[str, Any]) -> Game:
        """The game of this box with these options."""
        return _opened(self.title, self.box, tuple(options.items()))


@lru_cache(maxsize=32)
def _opened(title: Title, box: Box, options: tuple[tuple[str, Any], ...]) -> Game:
    return title.open(box, dict(options))


def replayed(kind: type[Pad], title: Title, box: Box, entries: Iterable[str]) -> Pad:
    pad = kind(title, box)
    for entry in entries:
        pad.take(entry)
    return pad


def whole_number(typed: str, least: int, most: int) -> int:
    text = "".join(normalized("NFKC", typed).split())
    text = re.sub("[\N{MINUS SIGN}\N{EN DASH}]", "-", text)
    if not (re.fullmatch(r"[+-]?\d{1,10}", text) and least <= int(text) <= most):
        raise BadInput(f"That must be a whole number from {least} to {most}, not {quote(typed)}.")
    return int(text)


def count_after(now: int, change: str, least: int = 0, most: int = 999) -> int:
    """A counter's number after a change such as `by -1` or `to 12`. An emptied counter is 0."""
    how, _, number = change.partition(" ")
    if how == "to":
        return whole_number(number or "0", least, most)
    if how != "by" or number not in ("1", "-1"):
        raise BadInput(NOT_ON_PAD)
    if not least <= now + int(number) <= most:
        raise BadInput(f"That can't go below {least}." if number == "-1" else f"That can't go above {most}.")
    return now + int(number)
