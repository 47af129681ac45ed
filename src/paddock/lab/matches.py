"""Plays the numbered games of a match. A game depends only on the match's seed and its own number."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from hashlib import sha256
from typing import NamedTuple

from paddock.bots import Bot, bot
from paddock.engine.setups import Setup, open_setup
from paddock.engine.state import State


class Match(NamedTuple):
    setup: Setup
    bots: tuple[str, ...]
    seed: int

    def contestants(self) -> list[str]:
        """The bots, and then any automata, which keep their seats."""
        return [*self.bots, *open_setup(self.setup).automata]


@dataclass
class Totals:
    """Sums for each contestant. They are exact, so the order in which they are added can't matter."""

    games: int
    wins: list[Fraction]
    points: list[int]

    @classmethod
    def zero(cls, bots: int) -> "Totals":
        return cls(0, [Fraction(0)] * bots, [0] * bots)

    def count(self, seats: Sequence[int], scores: Sequence[int], winners: Sequence[int]) -> None:
        """Add a game in which each bot had the seat given."""
        self.games += 1
        for index, seat in enumerate(seats):
            self.points[index] += scores[seat]
            if seat in winners:
                self.wins[index] += Fraction(1, len(winners))

    def add(self, other: "Totals") -> None:
        self.games += other.games
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        self.points = [ours + theirs for ours, theirs in zip(self.points, other.points, strict=True)]


def play_games(match: Match, numbers: range) -> Totals:
    game = open_setup(match.setup)
    totals = Totals.zero(game.players)
    for number in numbers:
        seats = [(index + number) % len(match.bots) for index in range(len(match.bots))]
        players = {
            seat: bot(level, _seed(match, number, f"seat {seat}"))
            for seat, level in zip(seats, match.bots, strict=True)
        }
        state = game.new(_seed(match, number, "chance"))
        play_out(state, players)
        totals.count([*seats, *range(game.sitters, game.players)], state.scores(), state.winners())
    return totals


def play_out(state: State, players: dict[int, Bot]) -> None:
    while not state.is_over:
        seat = state.to_act()[0]
        state.apply(seat, players[seat].choose(state, seat))


def _seed(match: Match, number: int, use: str) -> int:
    return int.from_bytes(sha256(f"{match.seed} {number} {use}".encode()).digest()[:8])
