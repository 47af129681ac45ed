"""A judge whose weights `paddock train` sets: what a game declares, and which weights a setting gets."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from paddock.titles.adjusted_judge import STEPS, AdjustedJudge
from paddock.titles.judge import Features, Judge, Tables, Weights
from paddock.titles.weights_file import WeightsFile, shipped_weights

if TYPE_CHECKING:
    from paddock.engine.game import Game
    from paddock.titles.title import Title

# Every judge has these two tables besides its own. They are fitted to `Judge.prospects` and `time_left`.
FORECAST: Final = "forecast"
DOUBT: Final = "doubt"


class Example(NamedTuple):
    """One equation of a linear fit: the weighted features should come to the target.

    Its error is made uncorrelated with `instruments`, such as a temporal-difference trace. Without them it
    is a row of a least-squares fit.
    """

    features: Features
    target: float
    instruments: Features | None = None


@dataclass(frozen=True)
class WeightTable:
    """Some weights that are trained together, with a first guess at each."""

    guesses: Weights
    # The bot that plays by them. Its games decide whether a result is kept.
    level: str = "normal"
    # A weight is varied by a share of itself, so it keeps its sign. These are varied by so much instead,
    # and 0 holds one as it is.
    steps: Weights = field(default_factory=dict)
    # Those that a person's file must give a value above 0, since the judge divides by them.
    positive: Collection[str] = ()
    # A quick stand-in for real games: `practice(game, one, other, seed)` is how many points better the
    # first tables do than the second on the same luck.
    practice: Callable[[Any, Tables, Tables, int], float] | None = None
    # In place of varying the weights, a linear fit to `examples(game, tables, seed)`, one call a game.
    examples: Callable[[Any, Tables, int], Iterable[Example]] | None = None
    # How hard that fit pulls each weight towards 0, as a share of its feature's sum of squares.
    ridge: float = 1e-5


def sets_by_players(game: Game) -> Sequence[str]:
    """The sets of a game whose options need none of their own."""
    return {1: ["solo", "two"], 2: ["two"]}.get(game.players, ["many", "two"])


@dataclass(frozen=True)
class Trainable:
    """A `Title.judge` that plays by the game's `judge/weights.toml`."""

    make: Callable[[Any, Tables], Judge]
    tables: Mapping[str, WeightTable] = field(hash=False)
    # The names of the sets that suit a setting, the closest first. Training writes the first.
    sets: Callable[[Any], Sequence[str]] = sets_by_players
    # `luck(before, seat, action, after)` is the points that chance gave each seat in that move. It must be
    # 0 on average. Training takes it off the scores, and so needs fewer games.
    luck: Callable[[Any, int, int, Any], Sequence[float]] | None = None

    def __call__(self, game: Game) -> Judge:
        return self.judge_with(game, None)

    def judge_with(self, game: Game, own: WeightsFile | None) -> Judge:
        return self.judge(game, self.tables_for(game, own))

    def judge(self, game: Game, tables: Tables) -> Judge:
        judge = self.make(game, tables)
        judge.tables = tables
        return judge

    def tables_for(self, game: Game, own: WeightsFile | None = None) -> dict[str, dict[str, float]]:
        """Each weight from the closest set that has it, where one's own file goes before the game's."""
        tables = {name: dict(table.guesses) for name, table in self.tables.items()}
        files = [shipped_weights(game.title.folder), *([own] if own else [])]
        for name in reversed(self.sets(game)):
            for file in files:
                for table, weights in file.sets.get(name, {}).items():
                    # A fit's weights make sense only together.
                    kept = {} if table == FORECAST else tables.get(table, {})
                    tables[table] = kept | weights
        return tables

    def uses(self, game: Game, own: WeightsFile) -> bool:
        """Whether a file has a set for this game that none of the game's own overrides."""
        shipped = shipped_weights(game.title.folder).sets
        for name in self.sets(game):
            if name in own.sets:
                return True
            if not self.tables.keys().isdisjoint(shipped.get(name, ())):
                return False
        return False


def trainable_of(title: Title) -> Trainable:
    """The title's judge, or for one that declares no weights, corrections to it."""
    if isinstance(title.judge, Trainable):
        return title.judge
    corrections = WeightTable(dict.fromkeys(STEPS, 0.0), steps=STEPS)
    return Trainable(lambda game, tables: AdjustedJudge(title.judge(game), tables), {"normal": corrections})
