"""`paddock train`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from paddock.cli import files, lab_options, output, progress
from paddock.cli.options import AsJson, BoxName, GameName, whole_number
from paddock.support.optional import require
from paddock.support.words import counted

if TYPE_CHECKING:
    from paddock.lab.run.training import Training
    from paddock.titles.title import Title
    from paddock.titles.weights_file import WeightsFile

MOST_GAMES: Final = 10**7

Out = Annotated[
    str, typer.Option("--out", metavar="FILE.toml", help="The weights file to write, or to train further.")
]
Games = Annotated[str, typer.Option("--games", metavar="N", help="How many games to train each table on.")]
CheckGames = Annotated[
    str | None,
    typer.Option(
        "--check-games", metavar="N", help="How many games check a result. Default: a fifth as many."
    ),
]
Tables = Annotated[
    list[str] | None,
    typer.Option(
        "--table", metavar="NAME", help="A table of weights; may repeat. Default: normal's and the forecast."
    ),
]
Rivals = Annotated[
    str | None, typer.Option("--rivals", metavar="A,B,...", help="Bots to play half of the time.")
]


def train(
    game: GameName,
    out: Out,
    games: Games = "2000",
    check_games: CheckGames = None,
    table: Tables = None,
    rivals: Rivals = None,
    seed: lab_options.Seed = None,
    workers: lab_options.Workers = None,
    scheduler: lab_options.Scheduler = None,
    option: lab_options.Options = None,
    box: BoxName = None,
    resume: lab_options.Resume = False,
    as_json: AsJson = False,
) -> None:
    """Train the bots' weights for a box and setting."""
    require("lab", "Training", "numpy", "scipy")
    from paddock.bots.training.course import FEWEST_GAMES, course_for
    from paddock.lab.run.checkpoints import ctrl_c_held, save_whole
    from paddock.lab.run.training import Training

    def read_games(flag: str, text: str) -> int:
        return whole_number(flag, text, FEWEST_GAMES, MOST_GAMES)

    pool, opened = lab_options.read_pool(workers, scheduler), lab_options.read_game(game, box, option)
    path = files.reserve("--out", out, ".toml")
    assert path is not None
    course = course_for(
        opened,
        _weights_at(path, opened.title),
        read_games("--games", games),
        lab_options.read_seed(seed),
        tables=table or (),
        check_games=None if check_games is None else read_games("--check-games", check_games),
        rivals=() if rivals is None else lab_options.read_rivals(rivals, opened),
    )
    training = Training(course)
    if training.keep_a_journal(resume) and not resume:
        output.complain("going on with the same training, which stopped.")
    with pool, progress.showing("Training", course.all_games(), is_local=scheduler is None) as advance:
        training.play(pool, advance)
    if not training.stopped:
        # It is read again, since another training may have added a set meanwhile.
        file = course.written_into(
            _weights_at(path, opened.title), training.verdicts, course.command(box, path.name)
        )
        with ctrl_c_held():
            save_whole(path.resolve(), file.as_toml())
            training.forget()
    if as_json:
        output.say_json(_findings(training))
    else:
        _say_findings(training, path)
    _end(training)


def _weights_at(path: Path, title: Title) -> WeightsFile:
    from paddock.bots.weights import check_game, read_weights
    from paddock.titles.weights_file import WeightsFile

    if not path.exists() or not path.stat().st_size:
        return WeightsFile(title.name)
    weights = read_weights(path)
    check_game(weights, title)
    return weights


def _findings(training: Training) -> dict[str, Any]:
    course = training.course
    tables = [
        {
            "name": one.table,
            "kept": one.is_kept,
            "gain": one.gain,
            "interval": one.interval,
            "games": one.games,
        }
        for one in training.verdicts
    ]
    return {
        "set": course.set,
        "tables": tables,
        "crashes": dict(training.crashes),
        "stopped": training.stopped or None,
        "game": course.game.title.name,
        "options": course.game.options,
        "seed": course.seed,
        "box": course.game.box.name,
    }


def _say_findings(training: Training, path: Path) -> None:
    course, game = training.course, training.course.game
    output.say(progress.heading_of(game, f"box {game.box.name}", training.games, course.seed))
    for verdict in training.verdicts:
        output.say(verdict.sentence())
    if not training.stopped:
        output.say(f"Wrote {path}. A bot that plays by it is called, for example, normal@{path}")


def _end(training: Training) -> None:
    for cause, count in training.crashes.items():
        output.complain(f"{counted(count, 'game')} crashed, and counted for nothing: {cause}.")
    if training.stopped:
        output.complain(
            f"stopped by {training.stopped}, and no weights were written. "
            f"To go on, give the same command with --seed {training.course.seed} --resume"
        )
    if training.was_interrupted:
        raise KeyboardInterrupt
    if training.crashes or training.stopped:
        raise typer.Exit(progress.CRASHED)
