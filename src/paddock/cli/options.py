"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from paddock.engine.errors import BadInput
from paddock.engine.words import quote

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's short name.")]
BoxName = Annotated[
    str | None,
    typer.Option("--box", metavar="B", help="A box's name, or the path of its file. Default: the newest."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def whole_number(flag: str, text: str, low: int, high: int) -> int:
    """Numbers arrive as text, because Typer's own complaints don't show the value."""
    try:
        number = int(text)
    except ValueError:
        number = low - 1
    if not low <= number <= high:
        raise BadInput(f"{flag} must be a whole number from {low} to {high}, not {quote(text)}.")
    return number
