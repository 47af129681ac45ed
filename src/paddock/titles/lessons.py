"""Guided first games. Each is a file in a game's `lessons/`: the luck, everyone's moves, and what to say.

A lesson keeps no place of its own. Where it stands follows from how many actions each seat has taken,
so undo needs no help from it.
"""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from pydantic import Field

from paddock.boxes.loading import find_box
from paddock.boxes.schema import Part
from paddock.engine.chance import Chance, Scripted, Stream, seeded
from paddock.engine.game import Game
from paddock.engine.undo import DraftedGame, Move
from paddock.titles.title import Title

LEARNER: Final = 0


class Beat(Part):
    """Words, a seat's actions, or both. Words alone are a page to be read before the next actions.

    `show` names targets, places and regions to frame. `then` is said while the turn waits to be confirmed.
    """

    seat: int = LEARNER
    say: str = ""
    show: list[str] = Field(default_factory=list)
    do: list[str] = Field(default_factory=list)
    then: str = ""


class Place(NamedTuple):
    """A seat's next beat with actions, the pages that lead up to it, and what is left to do of it."""

    pages: list[Beat]
    left: list[str]


class Lesson(Part):
    """`luck` gives the first outcomes of any deck or die, by its stream's name, and `seed` the rest.

    Beats before the first words are played as the table is set, and `closing` follows the last.
    """

    title: str
    blurb: str
    box: str
    options: dict[str, Any]
    seed: int
    luck: dict[str, list[str]] = Field(default_factory=dict)
    beats: list[Beat]
    closing: str

    def game(self, title: Title) -> Game:
        return title.open(find_box(title, self.box), dict(self.options))

    def place(self, seat: int, taken: int) -> Place | None:
        """Where a seat stands after so many actions, or None if the lesson has no more for it."""
        pages: list[Beat] = []
        for beat in self.beats:
            if beat.seat == seat:
                pages.append(beat)
                if taken < len(beat.do):
                    return Place(pages, beat.do[taken:])
                if beat.do:
                    pages, taken = [], taken - len(beat.do)
        return None

    def begin(self, game: Game) -> tuple[DraftedGame, list[Move]]:
        """The table at the first words, with a script of all the luck that the lesson will need."""
        moves = [move for _, final in self.rehearse(game) for move in final]
        script = [outcome for move in moves for outcome in move["outcomes"]]
        opening = next(n for n, beat in enumerate(self.beats) if beat.say)
        steps = list(_played(game, Scripted(script), self.beats[:opening]))
        return steps[-1][0], [move for _, final in steps for move in final]

    def rehearse(self, game: Game) -> Iterator[tuple[DraftedGame, list[Move]]]:
        """The table after the set-up and after each action, with the moves that have become final."""
        return _played(game, _ScriptedByStream(self.luck, seeded(self.seed)), self.beats)


@cache
def lessons_in(folder: Path) -> dict[str, Lesson]:
    """A folder's lessons by the names of their files, in whose order they are offered."""
    files = sorted(folder.glob("*.toml"))
    return {file.stem: Lesson.model_validate(tomllib.loads(file.read_text("utf-8"))) for file in files}


def _played(game: Game, luck: Chance, beats: Sequence[Beat]) -> Iterator[tuple[DraftedGame, list[Move]]]:
    drafted, set_up = DraftedGame.begin(game, luck)
    yield drafted, [set_up]
    for beat in beats:
        for action in beat.do:
            drafted, final = drafted.play(beat.seat, [action], confirms=False)
            yield drafted, final


class _ScriptedByStream(Chance):
    def __init__(self, outcomes: dict[str, list[str]], otherwise: Chance) -> None:
        self._outcomes = dict(outcomes)
        self._otherwise = otherwise

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        if not (waiting := self._outcomes.get(stream.name)):
            return self._otherwise.pick(stream, options, key)
        self._outcomes[stream.name] = waiting[1:]
        return Scripted(waiting[:1]).pick(stream, options)

    def clone(self) -> Chance:
        return _ScriptedByStream(self._outcomes, self._otherwise.clone())
