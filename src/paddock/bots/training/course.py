"""A whole training: each table in turn is trained, checked, and kept or dropped."""

import shlex
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from paddock.bots.training.arena import Arena
from paddock.bots.training.forecasts import fit_forecast
from paddock.bots.training.jobs import Play
from paddock.bots.training.regression import Examples, solve, summed
from paddock.bots.training.spsa import climb
from paddock.bots.training.verdicts import Verdict, check
from paddock.engine.game import Game
from paddock.support.errors import BadInput
from paddock.support.words import quote, suggest
from paddock.titles.game_spec import GameSpec, open_spec, spec_of
from paddock.titles.judge import Tables
from paddock.titles.trainable import FORECAST, trainable_of
from paddock.titles.weights_file import WeightsFile

# Games of training for each that checks the result.
GAMES_A_CHECK: Final = 5
# A forecast needs this many times fewer games than the tables that it is trained with, and so many checks.
FORECAST_SAVING: Final = 10
FORECAST_CHECKS: Final = 12
FEWEST_GAMES: Final = 4


class Course(NamedTuple):
    """What to train, from which weights, and on how many games."""

    setup: GameSpec
    start: Tables
    tables: tuple[str, ...]
    games: int
    check_games: int
    rivals: tuple[str, ...]
    seed: int

    @property
    def game(self) -> Game:
        return open_spec(self.setup)

    @property
    def set(self) -> str:
        return trainable_of(self.game.title).sets(self.game)[0]

    def all_games(self) -> int:
        return sum(sum(self._games_for(table)) for table in self.tables)

    def command(self, box: str | None, out: str) -> str:
        """The command for this course, with the box as it was named, if it was."""
        game = self.game
        words = ["paddock", "train", game.title.name, "--box", box or game.box.name]
        for name, value in game.options.items():
            words += ["--option", f"{name}={value}"]
        for table in self.tables:
            words += ["--table", table]
        if self.rivals:
            words += ["--rivals", ",".join(self.rivals)]
        words += ["--games", str(self.games), "--check-games", str(self.check_games)]
        return shlex.join([*words, "--seed", str(self.seed), "--out", out])

    def verdicts(self, play: Play) -> Iterator[Verdict]:
        tables = self.start
        for name in self.tables:
            verdict = self._train(name, tables, play)
            if verdict.is_kept:
                tables = {**tables, **verdict.tables}
            yield verdict

    def written_into(self, file: WeightsFile, verdicts: Sequence[Verdict], command: str) -> WeightsFile:
        """A copy of the file, with what was kept and a note of this run."""
        sets = dict(file.sets)
        for verdict in verdicts:
            if verdict.is_kept and verdict.tables:
                sets[self.set] = sets.get(self.set, {}) | verdict.tables
        run = {"command": command, "result": " ".join(verdict.sentence() for verdict in verdicts)}
        return WeightsFile(file.game, sets, [*file.runs, run])

    def _train(self, name: str, tables: Tables, play: Play) -> Verdict:
        arena = Arena(self.setup, "normal", tables, self.rivals, self.seed)
        games, check_games = self._games_for(name)
        if name == FORECAST:
            return fit_forecast(arena, games, check_games, play)
        table = trainable_of(self.game.title).tables[name]
        arena = arena._replace(level=table.level)
        if table.examples:
            weights = {**tables[name], **solve(summed(Examples(arena, name), games, play), table.ridge)}
        else:
            weights = climb(arena, name, games, play)
        return check(arena, name, weights, check_games, play)

    def _games_for(self, table: str) -> tuple[int, int]:
        if table != FORECAST or len(self.tables) == 1:
            return self.games, self.check_games
        fewest_checks = min(self.check_games, FORECAST_CHECKS)
        checks = max(self.check_games // FORECAST_SAVING, fewest_checks)
        return max(self.games // FORECAST_SAVING, FEWEST_GAMES), checks


def course_for(
    game: Game,
    own: WeightsFile | None,
    games: int,
    seed: int,
    *,
    tables: Sequence[str] = (),
    check_games: int | None = None,
    rivals: Sequence[str] = (),
) -> Course:
    """By default it trains the tables of `normal`, and then the forecast."""
    trainable = trainable_of(game.title)
    known = [*trainable.tables, FORECAST]
    for name in tables:
        if name not in known:
            raise BadInput(
                f"{game.title.label} has no table of weights {quote(name)}. {suggest(name, known)}"
            )
    usual = [*(name for name, table in trainable.tables.items() if table.level == "normal"), FORECAST]
    checks = max(games // GAMES_A_CHECK, FEWEST_GAMES) if check_games is None else check_games
    chosen = tuple(dict.fromkeys(tables or usual))
    return Course(spec_of(game), trainable.tables_for(game, own), chosen, games, checks, tuple(rivals), seed)
