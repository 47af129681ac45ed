"""How a game is shown and played on a page. A board gets views only, never a state.

Anything on the page that can be pointed at is a target: an element with a `data-target` id.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from paddock.engine.undo import Question
from paddock.support.plain_text import outline

View = dict[str, Any]


@dataclass
class Region:
    """A part of the page: a template of the game's, and all the JSON-ready data that it may use."""

    template: str
    data: dict[str, Any]


@dataclass
class Pick:
    """What choosing a target does, and what pointing at it shows.

    `ghost` names a piece to show on the target. `ghosts` and `badges` put pieces and short texts on
    other targets. With a `warning`, it takes a second click. A `good` one stands out.
    """

    actions: list[str]
    label: str
    ghost: str = ""
    note: str = ""
    badges: dict[str, str] = field(default_factory=dict)
    warning: str = ""
    ghosts: dict[str, str] = field(default_factory=dict)
    good: bool = False


@dataclass(frozen=True)
class Button:
    """A button beside the prompt. With a `refusal` it is greyed and says why.

    One that `finishes` ends the turn, and stands for the confirmation too.
    """

    label: str
    actions: list[str]
    key: str = ""
    primary: bool = False
    refusal: str = ""
    finishes: bool = False


@dataclass(frozen=True)
class Remark:
    """What a place means for a tool. A stamp starts in the shape with the highest `rank`."""

    note: str
    rank: int = 0
    warning: str = ""


@dataclass(frozen=True)
class Shape:
    """One rotation of a stamp. `covers` are columns and rows from its anchor, which is `{}` in `action`."""

    label: str
    piece: str
    covers: list[tuple[int, int]]
    action: str
    remarks: dict[str, Remark] = field(default_factory=dict)


@dataclass(frozen=True)
class Stamp:
    """A tool for a grid of `data-at` targets. A shape fits where all that it covers is in `squares`.

    `first` are actions to send before its own. An `optional` stamp waits behind a button.
    """

    label: str
    squares: list[str]
    shapes: list[Shape]
    note: str = ""
    first: list[str] = field(default_factory=list)
    optional: bool = False
    kind: Literal["stamp"] = "stamp"


@dataclass(frozen=True)
class Cue:
    """A remark on a painted area that has any of these squares, or `every` one of them."""

    squares: list[str]
    remark: Remark
    every: bool = False


@dataclass(frozen=True)
class Brush:
    """A tool that paints `size` joined squares, and sends an `action` for each, in a joined order.

    `piece` shows on each painted square, and `icon` in the palette.
    """

    label: str
    squares: list[str]
    piece: str
    icon: str
    size: int
    action: str
    note: str = ""
    cues: list[Cue] = field(default_factory=list)
    first: list[str] = field(default_factory=list)
    kind: Literal["brush"] = "brush"


@dataclass
class Offers:
    """A decision, as things to point at. `refusals` says why other targets can't be chosen.

    `prompt` replaces the rules' own where the board offers more than one step at once. `pane` names
    the `data-pane` to turn to, on a screen too small for them all.
    """

    picks: dict[str, Pick] = field(default_factory=dict)
    buttons: list[Button] = field(default_factory=list)
    refusals: dict[str, str] = field(default_factory=dict)
    tools: list[Stamp | Brush] = field(default_factory=list)
    prompt: str = ""
    warning: str = ""
    pane: str = ""


@dataclass(frozen=True)
class Flight:
    """A piece that moves from one target to another. With no destination it shows where it is."""

    piece: str
    source: str
    destination: str = ""


@dataclass(frozen=True)
class Line:
    """An event as the log tells it and the board plays it. `marks` are targets to flag meanwhile.

    A `detail` follows from the line before it. A seat's latest `summary` stays in `data-summary`, with
    the `share` of each of the seat's lines since the heading: what that line added, in a few words.
    """

    text: str
    piece: str = ""
    flights: list[Flight] = field(default_factory=list)
    style: Literal["step", "detail", "heading", "alert", "summary"] = "step"
    marks: list[str] = field(default_factory=list)
    share: str = ""


@dataclass(frozen=True)
class Tip:
    """What a kind of component says about itself. `entry` is the dotted path of its form in the editor."""

    title: str
    text: str
    origin: str = ""
    entry: str = ""


class Board:
    """Turns a game's views into regions, offers and lines of the log.

    The game's templates include `layout.html` (an element with `data-region` for each region), and may
    include `pieces.html` (a `<template data-piece>` for each piece), `result.html` and `rules.html`.
    """

    def regions(self, view: View, seat: int | None, names: Sequence[str]) -> dict[str, Region]:
        raise NotImplementedError

    def offers(self, view: View, seat: int, question: Question, names: Sequence[str]) -> Offers:
        raise NotImplementedError

    def caution(self, view: View, seat: int) -> str:
        """What the seat should know before it confirms its turn."""
        return ""

    def line(self, event: dict[str, Any], names: Sequence[str]) -> Line | None:
        return None

    def result(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        """The data of `result.html`, which shows where each point came from.

        The template also gets `standings`, `winners`, and `challenger`: None, or `{"seat", "result"}` of
        the game whose luck this one repeated.
        """
        return {}

    def text(self, view: View) -> str:
        """The board for a terminal. A game may outline a view in which it has drawn some parts itself."""
        return outline(view)

    def tips(self) -> dict[str, Tip]:
        """The catalogue behind `data-tip` attributes."""
        return {}

    def constants(self) -> dict[str, Any]:
        """What every template may know of the box."""
        return {}
