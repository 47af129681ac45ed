"""A training made for a server, in a process of its own. Only that process loads NumPy and SciPy."""

from __future__ import annotations

import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, NamedTuple

from paddock.bots import judged
from paddock.bots.playing import play_out
from paddock.engine.game import Game
from paddock.lab.run.background import Status, serve, spare_workers
from paddock.support.errors import BadInput
from paddock.titles.game_spec import GameSpec, open_spec
from paddock.titles.trainable import FORECAST
from paddock.titles.weights_file import WeightsFile

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

FEWEST_GAMES: Final = 60
MOST_GAMES: Final = 100_000
# Games are timed for this share of the training's time, to see how many will fit.
_TIMED_SHARE: Final = 0.01


class BackgroundTraining(NamedTuple):
    """A request to train for about so many `seconds`, from the text of a weights file if there is one."""

    setup: GameSpec
    weights: str
    seed: int
    seconds: float


@dataclass
class TrainingStatus(Status):
    """The last one's `report` says what was kept, and `weights` is the new file's text if anything was."""

    weights: str = ""
    plays_better: bool = False


def run_in_worker(pipe: Connection) -> None:
    serve(pipe, _train, TrainingStatus(), "training")


def _train(request: BackgroundTraining, status: TrainingStatus, pipe: Connection) -> None:
    from paddock.bots.training.course import course_for
    from paddock.lab.run.training import Training

    game = open_spec(request.setup)
    file = WeightsFile.from_toml(request.weights) if request.weights else WeightsFile(game.title.name)
    with spare_workers() as pool:
        affordable = (
            pool.workers * request.seconds / _seconds_a_game(game, file, _TIMED_SHARE * request.seconds)
        )
        # Of the games, some go to the check and the forecast.
        share = MOST_GAMES / course_for(game, file, MOST_GAMES, 0).all_games()
        course = course_for(
            game, file, min(max(round(affordable * share), FEWEST_GAMES), MOST_GAMES), request.seed
        )
        training, began = Training(course), time.monotonic()

        def tell(games: int) -> None:
            if games > status.games:
                status.games, status.done = games, games / course.all_games()
                status.seconds_left = (time.monotonic() - began) * (1 / status.done - 1)
                pipe.send(status)

        training.play(pool, tell)
    if training.stopped:
        raise BadInput(f"The training was stopped by {training.stopped}.")
    if any(verdict.is_kept for verdict in training.verdicts):
        command = course.command("box.toml", "weights.toml")
        status.weights = course.written_into(file, training.verdicts, command).as_toml()
    status.plays_better = any(one.is_kept and one.table != FORECAST for one in training.verdicts)
    status.report = "\n".join(verdict.sentence() for verdict in training.verdicts)


def _seconds_a_game(game: Game, file: WeightsFile, least_seconds: float) -> float:
    """The CPU time of a game of `normal`. The first is left out, since it fills the judge's tables."""
    games, began = -1, time.process_time()
    while games < 1 or time.process_time() - began < least_seconds:
        play_out(game.new(games), {seat: judged("normal", games, file, 0.0) for seat in range(game.sitters)})
        games += 1
        if not games:
            began = time.process_time()
    return max(time.process_time() - began, 1e-6) / games
