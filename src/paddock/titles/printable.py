"""How a game offers a box as pages to print."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from paddock.boxes.loading import Box
    from paddock.titles.board import Region
    from paddock.titles.title import Option

# The millimetres that a page's template can count on, on every paper.
WIDTH: Final = 186
HEIGHT: Final = 246


@dataclass(frozen=True)
class Printout:
    """A region a page, drawn by the board of a game with these `options` and styled by its print.css.

    The one child of an element marked `data-fit` is scaled down until it fits in that element.
    """

    options: dict[str, Any]
    pages: list[Region]


@dataclass(frozen=True)
class Printable:
    """A game's offer to print. `printout` takes a value of the `choice`, such as one of the box's maps."""

    choice: Callable[[Box], Option]
    printout: Callable[[Box, str], Printout]
