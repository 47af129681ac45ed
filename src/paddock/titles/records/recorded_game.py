"""A record as a researcher reads it: the decisions that were made, and how the game ended."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Final

from paddock.engine.playing_on import is_playing_on
from paddock.engine.state import State
from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.titles.records.record import replay

if TYPE_CHECKING:
    from paddock.titles.records.reading import Record

_MOST_BYTES: Final = 64 * 1024 * 1024


class RecordedGame:
    """Public: `game`, `names`, `state` (the last position) and `decisions`."""

    def __init__(self, path: Path, record: Record) -> None:
        self.game = record.state.game
        self.names = record.names
        self.state = record.state
        self._path = path
        self._moves = record.moves
        self._stand_in_steps = record.stand_in_steps

    def decisions(self, stand_ins: bool = True) -> Iterator[tuple[State, int, int]]:
        """The state before each decision, its seat and its action. Each state is the caller's to change.

        Without `stand_ins`, the moves that a bot made in somebody else's seat are left out.
        """
        left_out = frozenset[int]() if stand_ins else self._stand_in_steps
        states = replay(self.game, self._moves, self.state.began)
        try:
            # A step is yielded only once it has been replayed, and so checked.
            for step, (before, _) in enumerate(pairwise(states), 1):
                move = self._moves[step]
                if not is_playing_on(move) and step not in left_out:
                    yield before.clone(), move["seat"], before.parse(move["seat"], move["action"])
        except BadInput as error:
            raise BadInput(f"{self._path}: {error}") from None

    def __repr__(self) -> str:
        return f"<Record of {self.game.title.label}, {len(self._moves) - 1} steps, from {self._path}>"


def read_record(path: str | PathLike[str]) -> RecordedGame:
    """The game in a record's file, from a table or from `paddock simulate --records`."""
    from paddock.support.files import read_text
    from paddock.titles.records import reading  # brings in Pydantic

    if not isinstance(path, str | PathLike):
        raise BadInput(f"A record is read from a path, not from {quote(path)}.")
    file = Path(path)
    text = read_text(file, _MOST_BYTES)
    try:
        return RecordedGame(file, reading.read_record(text))
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
