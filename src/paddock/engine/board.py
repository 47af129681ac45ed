"""How a game is shown and played on a page. A board gets views only, never a state.

Anything on the page that can be pointed at is a target: an element with a `data-target` id.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from paddock.engine.drafts import Question

View = dict[str, Any]


@dataclass(frozen=True)
class Region:
    """A part of the page: a template of the game's, and all the JSON-ready data that it may use."""

    template: str
    data: dict[str, Any]


@dataclass(frozen=True)
class Pick:
    """What choosing a target does, and what pointing at it shows.

    `ghost` names a piece to show on the target, and `badges` puts short texts on other targets.
    """

    actions: list[str]
    label: str
    ghost: str = ""
    note: str = ""
    badges: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Button:
    """A button beside the prompt. With a `refusal` it is greyed and says why."""

    label: str
    actions: list[str]
    key: str = ""
    primary: bool = False
    refusal: str = ""


@dataclass
class Offers:
    """A decision, as things to point at. `refusals` says why other targets can't be chosen."""

    picks: dict[str, Pick] = field(default_factory=dict)
    buttons: list[Button] = field(default_factory=list)
    refusals: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Flight:
    """A piece that moves from one target to another. With no destination it shows where it is."""

    piece: str
    source: str
    destination: str = ""


@dataclass(frozen=True)
class Line:
    """An event as the log tells it and the board plays it."""

    text: str
    piece: str = ""
    flights: list[Flight] = field(default_factory=list)
    style: Literal["step", "heading", "alert"] = "step"


@dataclass(frozen=True)
class Tip:
    """What a kind of component says about itself."""

    title: str
    text: str
    origin: str = ""


class Board:
    """The game's templates include `layout.html` (an element with `data-region` for each region),
    `pieces.html` (a `<template data-piece>` for each piece), `result.html` and `rules.html`.
    """

    def regions(self, view: View, seat: int | None, names: Sequence[str]) -> dict[str, Region]:
        raise NotImplementedError

    def offers(self, view: View, seat: int, question: Question, names: Sequence[str]) -> Offers:
        raise NotImplementedError

    def line(self, event: dict[str, Any], names: Sequence[str]) -> Line | None:
        raise NotImplementedError

    def result(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        """The data of `result.html`, which shows where each point came from."""
        raise NotImplementedError

    def tips(self) -> dict[str, Tip]:
        """The catalogue behind `data-tip` attributes."""
        raise NotImplementedError

    def constants(self) -> dict[str, Any]:
        """What every template may know of the box."""
        raise NotImplementedError
