"""Who plays each numbered game of a tournament, and what a worker makes of those games.

A deal is one line-up on one seed, played once from each rotation of the seats. Alone in a solo game,
every bot plays the deal.
"""

from functools import lru_cache
from itertools import combinations
from math import comb
from random import Random
from time import perf_counter
from typing import Final, NamedTuple

from paddock.bots.playing import play_out, seed_for
from paddock.engine.game import Game
from paddock.lab.run.crashes import Crash, crash_of
from paddock.lab.run.matches import Match
from paddock.titles.game_spec import GameSpec, open_spec

# With more line-ups than this, each deal draws its own.
MOST_LISTED: Final = 5000

# How a seat finished: whether it won, its score and its tie-breaks. The greater is the better.
Merit = list[int]


class Games(NamedTuple):
    """Some consecutive games. Each is its seats' merits, or None if it crashed."""

    merits: list[list[Merit] | None]
    crashes: list[Crash]
    seconds: float

    @property
    def played(self) -> int:
        return len(self.merits)


class Schedule(NamedTuple):
    """A game's set-up, the bots, and the seed of all their games. Bots go by their place in `bots`."""

    setup: GameSpec
    bots: tuple[str, ...]
    seed: int

    @property
    def game(self) -> Game:
        return open_spec(self.setup)

    @property
    def players(self) -> tuple[str, tuple[str, ...]]:
        return self.setup.game, self.bots

    @property
    def games_a_deal(self) -> int:
        return len(self.bots) if self.game.sitters == 1 else self.game.sitters

    @property
    def line_ups(self) -> int:
        """How many different line-ups there are."""
        return comb(len(self.bots), self.games_a_deal % len(self.bots))

    def line_up(self, deal: int) -> list[int]:
        """The deal's bots in playing order. Every line-up has a deal before any has another.

        With more seats than bots, each takes as many as all can, and the line-ups differ in the rest.
        """
        count, luck = len(self.bots), Random(seed_for(self.seed, deal, "line-up"))
        each, left = divmod(self.games_a_deal, count)
        if self.line_ups > MOST_LISTED:
            chosen = luck.sample(range(count), left)
        else:
            lap, place = divmod(deal, self.line_ups)
            chosen = list(_shuffled_combinations(count, left, seed_for(self.seed, lap, "lap"))[place])
        line_up = [*range(count)] * each + chosen
        luck.shuffle(line_up)
        return line_up

    def seated(self, number: int) -> list[int]:
        """The bot in each seat of that game."""
        deal, turn = divmod(number, self.games_a_deal)
        line_up = self.line_up(deal)
        return (line_up[turn:] + line_up[:turn])[: self.game.sitters]

    def play(self, numbers: range) -> Games:
        began, merits, crashes = perf_counter(), list[list[Merit] | None](), []
        for number in numbers:
            bots = tuple(self.bots[index] for index in self.seated(number))
            match = Match(self.setup, bots, seed_for(self.seed, number // self.games_a_deal, "deal"))
            try:
                merits.append(_merits(match))
            except Exception as error:
                merits.append(None)
                crashes.append(crash_of(match, 0, error)._replace(number=number))
        return Games(merits, crashes, perf_counter() - began)


@lru_cache(maxsize=4)
def _shuffled_combinations(count: int, size: int, seed: int) -> list[tuple[int, ...]]:
    every = list(combinations(range(count), size))
    Random(seed).shuffle(every)
    return every


def _merits(match: Match) -> list[Merit]:
    state = match.game.new(match.luck(0))
    play_out(state, match.players(0))
    winners, scores = state.winners(), state.tie_broken_scores()
    return [[int(seat in winners), *scores[seat]] for seat in range(match.game.sitters)]
