"""Plays the numbered games of a match. A game depends only on the match's seed and its own number."""

import json
from functools import lru_cache
from typing import NamedTuple

from paddock.bots import Bot, bot
from paddock.bots.custom import label_of
from paddock.bots.playing import play_out, seed_for
from paddock.engine.chance import seeded
from paddock.engine.game import Game
from paddock.titles.game_spec import GameSpec, open_spec
from paddock.titles.measures import Measured, Measures
from paddock.titles.records.record import make_record
from paddock.titles.records.recorder import Recorder


class Match(NamedTuple):
    """A game's set-up, a bot for each seat, and the seed of all their games."""

    setup: GameSpec
    bots: tuple[str, ...]
    seed: int

    @property
    def game(self) -> Game:
        return open_spec(self.setup)

    def contestants(self) -> list[str]:
        """The bots, and then any automata, which keep their seats."""
        return [*self.bots, *self.game.automata]

    def seats(self, number: int) -> list[int]:
        """Each contestant's seat in that game."""
        count = len(self.bots)
        return [*((index + number) % count for index in range(count)), *range(count, self.game.players)]

    def names(self, number: int) -> list[str]:
        """The seats' names in that game's record."""
        seated = sorted(zip(self.seats(number), self.contestants(), strict=True))
        return [f"{label_of(name)} {seat + 1}" for seat, name in seated]

    def luck(self, number: int, use: str = "chance") -> int:
        return seed_for(self.seed, number, use)

    def players(self, number: int) -> dict[int, Bot]:
        seated = zip(self.seats(number), self.bots, strict=False)
        return {seat: bot(level, self.luck(number, f"seat {seat}")) for seat, level in seated}


class Outcome(NamedTuple):
    """The result of one game of a match."""

    number: int
    seats: list[int]
    scores: list[int]
    winners: list[int]
    measured: Measured | None
    # As JSON, if one was asked for.
    record: str = ""


@lru_cache(maxsize=16)
def measures_of(game: Game) -> Measures:
    return game.title.measures(game)


def play(match: Match, number: int, measuring: bool, recording: bool = False) -> Outcome:
    game = match.game
    state = game.blank(seeded(match.luck(number)))
    if recording:
        recorder = Recorder(state)
        decisions = play_out(state, match.players(number), recorder.watch)
        record = json.dumps(make_record(state, recorder.moves, match.names(number)), separators=(",", ":"))
    else:
        state.events = [] if measuring else None
        state.begin()
        decisions, record = play_out(state, match.players(number)), ""
    measured = measures_of(game).measure(state, state.events or [], decisions) if measuring else None
    return Outcome(number, match.seats(number), state.scores(), state.winners(), measured, record)
