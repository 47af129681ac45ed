"""`paddock experiment`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Annotated, Final

import typer

from paddock.cli import files, lab_options, output, progress
from paddock.cli.options import AsJson, BoxName, GameName, whole_number
from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.support.words import quote

if TYPE_CHECKING:
    from paddock.lab.run.matches import Match

LATEST_MOMENT: Final = 10_000

Give = Annotated[
    list[str] | None,
    typer.Option("--give", metavar="KEY", help="A component's key in the box, or a family. May repeat."),
]
MostGames = Annotated[
    str, typer.Option("--games", metavar="N", help="The most games. It stops sooner if the answer is clear.")
]
At = Annotated[str, typer.Option("--at", metavar="N", help="The turn, round or season from which to give.")]
Within = Annotated[
    str | None, typer.Option("--within", metavar="POINTS", help="Stop only once effects are known this well.")
]


def experiment(
    game: GameName,
    bots: lab_options.Bots,
    give: Give = None,
    games: MostGames = "2000",
    at: At = "1",
    pay: Annotated[bool, typer.Option("--pay", help="Make the seat pay the price. Default: free.")] = False,
    within: Within = None,
    seed: lab_options.Seed = None,
    workers: lab_options.Workers = None,
    scheduler: lab_options.Scheduler = None,
    option: lab_options.Options = None,
    box: BoxName = None,
    report: lab_options.Report = None,
    resume: lab_options.Resume = False,
    gifts: Annotated[bool, typer.Option("--gifts", help="Only list what --give takes.")] = False,
    as_json: AsJson = False,
) -> None:
    """Give a component to a random seat, and measure what it is worth."""
    from paddock.cli import experiment_output
    from paddock.lab.experiment.design import Design
    from paddock.lab.experiment.run import Experiment

    count, pool = lab_options.read_games(games), lab_options.read_pool(workers, scheduler)
    match = lab_options.read_match(game, box, bots, option, lab_options.read_seed(seed))
    if gifts:
        experiment_output.list_gifts(match.game, as_json)
        return
    moment = whole_number("--at", at, 1, LATEST_MOMENT)
    design = Design(match, _read_gifts(match, give or [], pay), moment, pay, _read_precision(within))
    page = files.reserve("--report", report, ".html", ".htm")
    require("lab", "experiment", "scipy", "matplotlib")
    run = Experiment(design, count, is_resumable=True)
    progress.resume_if_stopped(run, resume)
    with pool, progress.showing("Playing", count, is_local=scheduler is None) as advance:
        run.run(pool, advance)

    if as_json:
        output.say_json(experiment_output.plain(run))
    else:
        experiment_output.say(run)
    if page and run.played:
        from paddock.lab.report.pages import experiment_page

        files.write(page, experiment_page(run))
        if not as_json:
            output.say(f"Wrote {page}.")
    progress.end(run, run.crashes)


def _read_gifts(match: Match, texts: list[str], pays: bool) -> tuple[str, ...]:
    from paddock.lab.experiment.design import read_keys

    names = [name.strip() for text in texts for name in text.split(",") if name.strip()]
    if not names:
        raise BadInput("experiment needs --give. --gifts lists what it takes.")
    try:
        return read_keys(match.game, names, pays)
    except BadInput as error:
        raise BadInput(f"--give: {error}") from None


def _read_precision(text: str | None) -> float | None:
    if text is None:
        return None
    try:
        points = float(text)
    except ValueError:
        points = math.nan
    if not 0 <= points < math.inf:
        raise BadInput(f"--within takes a number of points, such as 1.5, or 0 to play on, not {quote(text)}.")
    return points
