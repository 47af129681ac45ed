"""Judges the moves and positions of Welcome to DinoWorld for bots, hints and reviews."""

from functools import lru_cache
from typing import Final

from paddock.games.dinoworld.judge import weights
from paddock.games.dinoworld.judge.lookahead import Lookahead
from paddock.games.dinoworld.judge.luck import luck
from paddock.games.dinoworld.judge.plans import plan
from paddock.games.dinoworld.judge.prospects import prospects, rounds_to_come
from paddock.games.dinoworld.judge.ratings import Rater
from paddock.games.dinoworld.judge.sketches.playing import practice
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.text.advice import DinoWorldAdviser
from paddock.games.dinoworld.text.reasons import Reasons
from paddock.kit import Judge, State
from paddock.kit.extras import Features, Plan, Tables, Trainable, WeightTable

# The doubt about a lead lies mostly in the last rounds: half of its variance in this many.
DOUBTFUL_ROUNDS: Final = 2.0


class DinoWorldJudge(Judge):
    def __init__(self, game: DinoWorld, tables: Tables) -> None:
        self._weights = weights.merged(tables)
        self._rater = Rater(game, self._weights)
        self._beginner = Rater(game, weights.BEGINNER)
        self._lookahead = Lookahead(game, self._rater, self._weights)

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._rater.rate(_position(sample), seat, actions)

    def terms(self, sample: State, seat: int, actions: list[int]) -> list[Features]:
        return self._rater.terms(_position(sample), seat, actions)

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._beginner.rate(_position(sample), seat, actions)

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        return plan(_position(sample), seat, actions, ratings, self._weights["trust in ratings"])

    def playout(self, sample: State, seat: int, action: int) -> float:
        return self._lookahead.playout(_position(sample), seat, action)

    def prospects(self, state: State, seat: int) -> Features:
        return prospects(_position(state), seat, self._weights)

    def adviser(self) -> DinoWorldAdviser:
        return DinoWorldAdviser(self._weights)

    def time_left(self, state: State) -> float:
        if state.is_over:
            return 0.0
        position = _position(state)
        rounds = rounds_to_come(position, self._weights) + (0.0 if position.guarding else 0.5)
        return rounds / (rounds + DOUBTFUL_ROUNDS)

    def reason(self, sample: State, seat: int, action: int) -> str:
        return Reasons(_position(sample), seat, self._weights).of(action)


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state


def _practise_layout(game: DinoWorld, one: Tables, other: Tables, seed: int) -> float:
    alone = _alone(game)
    return _safe_score(alone, one, seed) - _safe_score(alone, other, seed)


@lru_cache(maxsize=4)
def _alone(game: DinoWorld) -> DinoWorld:
    return DinoWorld(game.title, game.box, game.options | {"players": 1})


def _safe_score(game: DinoWorld, tables: Tables, seed: int) -> float:
    """A lone park's score if its pens are mended after each roll, since escapes would drown all else."""
    judge, state = DinoWorldJudge(game, tables), _position(game.new(seed))
    sheet = state.sheets[0]
    while not state.is_over:
        judge.play_on(state, 0)
        for number, (kind, _) in enumerate(sheet.items):
            if kind.is_pen and sheet.crosses[number] < kind.limit:
                sheet.crosses[number] = 0
    return float(sheet.score().total)


def _sets(game: DinoWorld) -> list[str]:
    return {1: ["solo"], 2: ["two", "solo"]}.get(game.players, ["many", "two", "solo"])


JUDGE: Final = Trainable(
    DinoWorldJudge,
    {
        "numbers": WeightTable(
            weights.NUMBERS, steps=weights.NUMBER_STEPS, positive=weights.NUMBER_DIVISORS, practice=practice
        ),
        "race": WeightTable(weights.RACE, steps=weights.RACE_STEPS),
        "layout": WeightTable(
            weights.LAYOUT,
            steps=weights.LAYOUT_STEPS,
            positive=weights.LAYOUT_DIVISORS,
            practice=_practise_layout,
        ),
        "neighbours": WeightTable(weights.NEIGHBOURS),
        "search": WeightTable(weights.SEARCH, level="strong"),
    },
    _sets,
    luck,
)
