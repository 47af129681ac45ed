"""Arguments and options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from paddock.support.errors import BadInput
from paddock.support.words import quote

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's short name.")]
BoxName = Annotated[
    str | None,
    typer.Option("--box", metavar="B", help="A box's name, or the path of its file. Default: the newest."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def bot_named(flag: str, text: str) -> str:
    """Checks a bot's name: a level, `level@FILE`, or `module:Class`, whose module may lie in this folder."""
    from paddock.bots import bot, custom, level_named, split_name

    try:
        player, file = split_name(text)
        if file:
            bot(text)
            return f"{level_named(player)}@{file}"
        if ":" not in text:
            return level_named(text)
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        custom.limits_of(text.strip())
    except BadInput as error:
        raise BadInput(f"{flag}: {error}") from None
    return text.strip()


def whole_number(flag: str, text: str, low: int, high: int) -> int:
    """Reads a whole number. It arrives as text, because Typer's own complaints don't show the value."""
    try:
        number = int(text)
    except ValueError:
        number = low - 1
    if not low <= number <= high:
        raise BadInput(f"{flag} must be a whole number from {low} to {high}, not {quote(text)}.")
    return number
