"""`paddock simulate`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from paddock.cli import files, matching, output, running
from paddock.cli.options import AsJson, BoxName, GameName
from paddock.engine.extras import require

if TYPE_CHECKING:
    from paddock.lab.runs import Run


def simulate(
    game: GameName,
    bots: matching.Bots,
    games: matching.Games,
    seed: matching.Seed = None,
    workers: matching.Workers = None,
    scheduler: matching.Scheduler = None,
    option: matching.Options = None,
    box: BoxName = None,
    report: matching.Report = None,
    csv: Annotated[str | None, typer.Option("--csv", metavar="FILE.csv", help="Write a row a game.")] = None,
    resume: matching.Resume = False,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other and report who wins."""
    from paddock.lab.batches import Work
    from paddock.lab.runs import Run
    from paddock.lab.studies import skill_runs, study_of

    count, pool = matching.read_games(games), matching.read_pool(workers, scheduler)
    match = matching.read_match(game, box, bots, option, matching.read_seed(seed))
    page = files.reserve("--report", report, ".html", ".htm")
    rows = files.reserve("--csv", csv, ".csv")
    if page:
        require("lab", "--report", "scipy", "matplotlib")
    run = Run(Work((match,), bool(page or rows), bool(rows)), count, rows, keeps=True)
    running.take_up(run, resume)
    more = sum(extra.games for extra in skill_runs(match, count).values()) if page else 0
    with pool, running.progress("Playing", count + more) as progress:
        crashes = run.play(pool, progress).crashes
        study = study_of(run, pool, lambda done: progress(count + done)) if page and run.tally.games else None
    crashes = study.crashes if study else crashes

    standings = _standings(run)
    if as_json:
        automata = {"automata": standings[len(match.bots) :]} if match.game.automata else {}
        found = {"games": run.tally.games, "bots": standings[: len(match.bots)], **automata}
        output.say_json(found | running.remarks(run, crashes) | {"box": match.game.box.name})
    else:
        output.say(running.heading(match, f"box {match.game.box.name}", run.tally.games))
        lines = [
            (name, f"{rate:.1%}", f"{low:.1%} to {high:.1%}", f"{mean:.1f}")
            for name, rate, (low, high), mean in map(dict.values, standings)
        ]
        if lines:
            output.say_columns([("Bot", "Wins", "95% interval", "Mean score"), *lines], "<>>>")
        running.say_skipped(run)
    if page and study:
        from paddock.lab.report import study_page

        files.write(page, study_page(study))
    for written in () if as_json else (study and page, rows):
        if written:
            output.say(f"Wrote {written}.")
    running.end(run, crashes, "the report's further games for skill against luck" if more else "")


def _standings(run: Run) -> list[dict[str, Any]]:
    from paddock.lab.estimates import wilson

    games, sums, standings = run.tally.games, run.tally.sides[0], []
    for index, name in enumerate(run.work.matches[0].contestants() if games else (), 1):
        rate, mean = sums.mean(f"wins.{index}"), sums.mean(f"score.{index}")
        standings.append(
            {"name": name, "win_rate": rate, "interval": wilson(rate, games), "mean_score": mean}
        )
    return standings
