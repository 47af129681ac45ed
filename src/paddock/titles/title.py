"""What a game's package publishes through the entry-point group `paddock.games`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from paddock.support.errors import BadInput
from paddock.support.words import bare, listed, quote, suggest
from paddock.titles.gifts import Gifts
from paddock.titles.judge import Judge
from paddock.titles.measures import Measures
from paddock.titles.monte_carlo import MonteCarloJudge
from paddock.titles.plain_board import PlainBoard

if TYPE_CHECKING:
    from pydantic import BaseModel

    from paddock.boxes.editor import Editor
    from paddock.boxes.loading import Box
    from paddock.engine.events import Event
    from paddock.engine.game import Game
    from paddock.engine.migrations import Migration
    from paddock.titles.board import Board
    from paddock.titles.lessons import Lesson
    from paddock.titles.observer import Observer
    from paddock.titles.pads import Pad
    from paddock.titles.printable import Printable


@dataclass(frozen=True)
class Option:
    """A choice made before the game. `choices` maps each value to its label.

    The default is `usual`, or else the first. It applies only `when` these earlier options have one of
    these values. `notes` say more of a choice. With `parts`, each value is some of those, joined by commas.
    """

    name: str
    label: str
    choices: dict[Any, str]
    when: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    usual: Any = None
    notes: Mapping[Any, str] = field(default_factory=dict)
    parts: Mapping[str, str] = field(default_factory=dict)

    @property
    def default(self) -> Any:
        return next(iter(self.choices)) if self.usual is None else self.usual

    def settle(self, given: dict[str, Any], chosen: dict[str, Any]) -> None:
        """Add its value to those chosen so far, if it applies."""
        value = self.read(given[self.name]) if self.name in given else self.default
        unmet = [name for name, values in self.when.items() if chosen.get(name) not in values]
        if not unmet:
            chosen[self.name] = value
        elif self.name in given and value:
            needed = listed(map(str, self.when[unmet[0]]), "or")
            raise BadInput(f"{self.name} applies only when {unmet[0]} is {needed}.")

    def read(self, given: object) -> Any:
        """The value meant. It may come as text, from a form or a command line."""
        for value in self.choices:
            if str(given).strip().lower() == str(value).lower():
                return value
        numbers = all(isinstance(value, int) for value in self.choices)
        values = [str(value) for value in (sorted(self.choices) if numbers else self.choices)]
        allowed = f"{values[0]} to {values[-1]}" if numbers and len(values) > 2 else listed(values, "or")
        raise BadInput(f"{self.name} must be {allowed}, not {quote(given)}.")


@dataclass(frozen=True)
class Automa:
    """An opponent that the rules themselves play. `option` says how many of the last seats it takes."""

    name: str
    option: str

    def names(self, options: Mapping[str, Any]) -> list[str]:
        count = options.get(self.option, 0)
        return [self.name] if count == 1 else [f"{self.name} {n + 1}" for n in range(count)]


@dataclass(frozen=True)
class Tally:
    """A position typed in from a real table, scored. `rows` are (who, what, how, points)."""

    scores: dict[str, int]
    rows: list[tuple[str, str, str, int]]
    notes: list[str]
    details: dict[str, Any] = field(default_factory=dict)


def _empty_schema() -> type[BaseModel]:
    from paddock.boxes.schema import Part  # brings in Pydantic

    return Part


@dataclass(frozen=True, kw_only=True)
class Title:
    """All that Paddock knows of a game: its names, box schema, rules, board and optional parts."""

    name: str
    label: str
    blurb: str = ""
    credit: str = ""
    # Whether it is somebody else's game, with house values where theirs are unknown.
    is_unofficial: bool = False
    # Rises when a change of rules can make an old record replay differently.
    rules: int = 1
    # For each earlier version of the rules, the way to the next.
    migrations: Mapping[int, Migration] = field(default_factory=dict, hash=False)
    # Holds box/*.toml, board/templates, board/static and any lessons/*.toml.
    folder: Path
    # Without one the game needs no box file, and has one box, which is empty.
    schema: type[BaseModel] = field(default_factory=_empty_schema)
    # The first count is the default.
    players: Callable[[Box], Sequence[int]]
    game: Callable[[Title, Box, dict[str, Any]], Game]
    judge: Callable[[Any], Judge] = lambda game: MonteCarloJudge()
    board: Callable[[Any], Board] = PlainBoard
    options: Callable[[Box], Sequence[Option]] = lambda box: ()
    # Completes and tidies the options as given, before they are read.
    settle: Callable[[Box, dict[str, Any]], dict[str, Any]] = lambda box, given: given
    # The settings that between them reach every rule, where that is not every combination of the options.
    settings: Callable[[Box], Iterable[dict[str, Any]]] | None = None
    score: Callable[[Box, str], Tally] | None = None
    # Aids for a game played with the real pieces.
    pads: tuple[type[Pad], ...] = ()
    # For "same dice": a finished game's outcomes by stream and key, read from its events.
    luck: Callable[[Any, Sequence[Event]], dict[str, dict[int, str]]] | None = None
    automa: Automa | None = None
    # The option whose choices are solo games to be passed, such as scenarios.
    trials: str = ""
    measures: Callable[[Any], Measures] = Measures
    # What `paddock experiment` can hand to a seat.
    gifts: Callable[[Any], Gifts] = Gifts
    # The path of the box's `StartingPoints`, if its schema has them.
    starting_points: tuple[str, ...] = ()
    # Turns views into numbers for learning agents. Without one they are hashed.
    observer: Callable[[Any], Observer] | None = None
    editor: Callable[[], Editor] | None = None
    printable: Printable | None = None
    # How the rulebook picks who starts; empty where nobody does.
    start_question: str = ""
    # Whether the rulebook has players who are still tied play again, and not share the win.
    replays_ties: bool = False
    # Games are listed by this, the easiest to learn first.
    order: int = 100

    def is_called(self, name: str) -> bool:
        """Whether this is its short name or its label, in any case and spacing."""
        return bare(name) in (self.name, bare(self.label))

    def shipped_box(self, digest: object) -> Box | None:
        """The shipped box with these values, if there is one."""
        from paddock.boxes.loading import find_box, shipped_boxes  # brings in Pydantic

        boxes = (find_box(self, name) for name in shipped_boxes(self))
        return next((box for box in boxes if box.digest == digest), None)

    def lessons(self) -> dict[str, Lesson]:
        from paddock.titles.lessons import lessons_in

        return lessons_in(self.folder / "lessons")

    def all_options(self, box: Box) -> list[Option]:
        return [Option("players", "Players", {n: str(n) for n in self.players(box)}), *self.options(box)]

    def open(self, box: Box, given: dict[str, Any]) -> Game:
        options = {option.name: option for option in self.all_options(box)}
        try:
            for name in given:
                if name not in options:
                    raise BadInput(f"there is no option {quote(name)}. {suggest(name, options)}")
            given, chosen = self.settle(box, given), dict[str, Any]()
            for option in options.values():
                option.settle(given, chosen)
            return self.game(self, box, chosen)
        except BadInput as error:
            raise BadInput(f"{self.label}: {error}") from None

    def automa_seats(self, box: Box, given: Mapping[str, Any]) -> int:
        """How many seats the options, as given, leave to the automa."""
        for option in self.options(box):
            if self.automa and option.name == self.automa.option and given.get(option.name) is not None:
                try:
                    return int(option.read(given[option.name]))
                except BadInput as error:
                    raise BadInput(f"{self.label}: {error}") from None
        return 0

    def every_setting(self, box: Box) -> Iterator[dict[str, Any]]:
        if self.settings is not None:
            yield from self.settings(box)
            return
        options = self.all_options(box)
        for values in product(*(option.choices for option in options)):
            yield {option.name: value for option, value in zip(options, values, strict=True)}
