"""`paddock simulate`."""

from __future__ import annotations

from typing import Annotated

import typer

from paddock.cli import files, lab_options, output, progress
from paddock.cli.options import AsJson, BoxName, GameName
from paddock.support.optional import require
from paddock.support.words import counted


def simulate(
    game: GameName,
    bots: lab_options.Bots,
    games: lab_options.Games,
    seed: lab_options.Seed = None,
    workers: lab_options.Workers = None,
    scheduler: lab_options.Scheduler = None,
    option: lab_options.Options = None,
    box: BoxName = None,
    report: lab_options.Report = None,
    csv: Annotated[str | None, typer.Option("--csv", metavar="FILE.csv", help="Write a row a game.")] = None,
    records: Annotated[
        str | None, typer.Option("--records", metavar="FOLDER", help="Write a record a game.")
    ] = None,
    resume: lab_options.Resume = False,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other and report who wins."""
    from paddock.cli import simulate_output
    from paddock.lab.run.batches import Work
    from paddock.lab.run.runs import Run
    from paddock.lab.stats.studies import skill_runs, study_of

    count, pool = lab_options.read_games(games), lab_options.read_pool(workers, scheduler)
    match = lab_options.read_match(game, box, bots, option, lab_options.read_seed(seed))
    page = files.reserve("--report", report, ".html", ".htm")
    rows = files.reserve("--csv", csv, ".csv")
    if page:
        require("lab", "--report", "scipy", "matplotlib")
    folder = files.reserve_folder("--records", records)
    work = Work((match,), measuring=bool(page or rows), with_rows=bool(rows), with_records=bool(folder))
    run = Run(work, count, rows, is_resumable=True, records=folder)
    progress.resume_if_stopped(run, resume)
    more = sum(extra.games for extra in skill_runs(match, count).values()) if page else 0
    with pool, progress.showing("Playing", count + more, is_local=scheduler is None) as advance:
        crashes = run.play(pool, advance).crashes
        study = study_of(run, pool, lambda done: advance(count + done)) if page and run.tally.games else None
    crashes = study.crashes if study else crashes

    standings = simulate_output.standings(run)
    if as_json:
        automata = {"automata": standings[len(match.bots) :]} if match.game.automata else {}
        found = {"games": run.tally.games, "bots": standings[: len(match.bots)], **automata}
        found["seats"] = simulate_output.seats(run)
        output.say_json(found | progress.closing_keys(run, crashes) | {"box": match.game.box.name})
    else:
        output.say(progress.heading(match, f"box {match.game.box.name}", run.tally.games))
        simulate_output.say_summary(run)
        progress.say_skipped(run)
    if page and study:
        from paddock.lab.report.pages import study_page

        files.write(page, study_page(study))
        if not as_json:
            output.say(f"Wrote {page}.")
    if rows and not as_json:
        output.say(f"Wrote {rows}.")
    if folder and not as_json:
        output.say(f"Wrote {counted(run.tally.games, 'record')} in {folder}.")
    progress.end(run, crashes, "the report's further games for skill against luck" if more else "")
