"""What a game's package publishes through the entry-point group `paddock.games`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from paddock.engine.errors import BadInput
from paddock.engine.words import listed, quote, suggest

if TYPE_CHECKING:
    from pydantic import BaseModel

    from paddock.engine.board import Board
    from paddock.engine.boxes import Box
    from paddock.engine.events import Event
    from paddock.engine.game import Game
    from paddock.engine.judge import Judge


@dataclass(frozen=True)
class Option:
    """A choice made before the game. `choices` maps each value to its label; the first is the default."""

    name: str
    label: str
    choices: dict[Any, str]

    def read(self, given: object) -> Any:
        """The value meant. It may come as text, from a form or a command line."""
        for value in self.choices:
            if str(given).strip().lower() == str(value).lower():
                return value
        values = [str(value) for value in self.choices]
        numbers = all(isinstance(value, int) for value in self.choices)
        allowed = f"{values[0]} to {values[-1]}" if numbers and len(values) > 2 else listed(values, "or")
        raise BadInput(f"{self.name} must be {allowed}, not {quote(given)}.")


@dataclass(frozen=True)
class Tally:
    """A position typed in from a real table, scored. `rows` are (who, what, how, points)."""

    scores: dict[str, int]
    rows: list[tuple[str, str, str, int]]
    notes: list[str]
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Title:
    name: str
    label: str
    blurb: str
    credit: str
    # Rises when a change of rules can make an old record replay differently.
    rules: int
    # Holds box/*.toml, board/templates and board/static.
    folder: Path
    schema: type[BaseModel]
    players: Callable[[Box], Sequence[int]]
    game: Callable[[Title, Box, dict[str, Any]], Game]
    judge: Callable[[Any], Judge]
    board: Callable[[Any], Board]
    options: Callable[[Box], Sequence[Option]] = lambda box: ()
    score: Callable[[Box, str], Tally] | None = None
    # For "same dice": a finished game's outcomes by stream and key, read from its events.
    luck: Callable[[Any, Sequence[Event]], dict[str, dict[int, str]]] | None = None
    # How the rulebook picks who starts; empty where nobody does.
    start_question: str = ""
    # Games are listed by this, the easiest to learn first.
    order: int = 100

    def all_options(self, box: Box) -> list[Option]:
        return [Option("players", "Players", {n: str(n) for n in self.players(box)}), *self.options(box)]

    def open(self, box: Box, given: dict[str, Any]) -> Game:
        options = {option.name: option for option in self.all_options(box)}
        try:
            for name in given:
                if name not in options:
                    raise BadInput(f"there is no option {quote(name)}. {suggest(name, options)}")
            chosen = {
                name: option.read(given[name]) if name in given else next(iter(option.choices))
                for name, option in options.items()
            }
            return self.game(self, box, chosen)
        except BadInput as error:
            raise BadInput(f"{self.label}: {error}") from None

    def every_setting(self, box: Box) -> Iterator[dict[str, Any]]:
        options = self.all_options(box)
        for values in product(*(option.choices for option in options)):
            yield {option.name: value for option, value in zip(options, values, strict=True)}
