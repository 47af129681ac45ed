"""How a state shows itself. The engine cannot draw, so importing `paddock` plugs the renderer in here."""

from collections.abc import Callable
from typing import Any, Protocol


class Picture(Protocol):
    """A board as text for `print`, and as HTML for a notebook."""

    def _repr_html_(self) -> str: ...


class Display:
    # Takes a state, and the seat that looks at it or None for a spectator.
    picture: Callable[[Any, int | None], Picture]


DISPLAY = Display()
