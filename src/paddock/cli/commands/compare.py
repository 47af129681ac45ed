"""`paddock compare`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Annotated, Any

import typer

from paddock.cli import files, lab_options, output, progress
from paddock.cli.options import AsJson, GameName
from paddock.support.errors import BadInput
from paddock.support.optional import require

if TYPE_CHECKING:
    from paddock.lab.stats.results import Difference


def compare(
    game: GameName,
    old: Annotated[str, typer.Argument(metavar="OLD", help="A box's name, or the path of its file.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The box to compare with it.")],
    bots: lab_options.Bots,
    games: lab_options.Games,
    seed: lab_options.Seed = None,
    workers: lab_options.Workers = None,
    scheduler: lab_options.Scheduler = None,
    option: lab_options.Options = None,
    report: lab_options.Report = None,
    resume: lab_options.Resume = False,
    as_json: AsJson = False,
) -> None:
    """Play two boxes against the same luck, and say which differences are real."""
    from paddock.lab.run.batches import Work
    from paddock.lab.run.runs import Run
    from paddock.lab.stats.studies import comparison_of

    count, luck = lab_options.read_games(games), lab_options.read_seed(seed)
    pool = lab_options.read_pool(workers, scheduler)
    before, after = (lab_options.read_match(game, box, bots, option, luck) for box in (old, new))
    for name, value in after.game.options.items():
        if before.game.options.get(name, value) != value:
            raise BadInput(
                f"These boxes differ in their usual {name}. Choose one with --option {name}=VALUE."
            )
    page = files.reserve("--report", report, ".html", ".htm")
    require("lab", "compare", "scipy", "matplotlib")
    run = Run(Work((before, after)), count, is_resumable=True)
    progress.resume_if_stopped(run, resume)
    with pool, progress.showing("Playing both boxes", count, is_local=scheduler is None) as advance:
        run.play(pool, advance)

    comparison, names = comparison_of(run), [match.game.box.name for match in (before, after)]
    if as_json:
        found = {"games": run.tally.games, "differences": [_plain(one) for one in comparison.differences]}
        output.say_json(found | progress.closing_keys(run, comparison.crashes) | {"boxes": names})
    else:
        from paddock.lab.report.findings import of_comparison

        # An exported box keeps its name however it is edited.
        was, now = (old, new) if names[0] == names[1] else names
        output.say(progress.heading(after, f"box {now} against {was}", run.tally.games))
        for finding in of_comparison(comparison) if run.tally.games else ():
            output.say(f"- {finding}")
    if page and run.tally.games:
        from paddock.lab.report import comparison_page

        files.write(page, comparison_page(comparison))
        if not as_json:
            output.say(f"Wrote {page}.")
    progress.end(run, comparison.crashes)


def _plain(one: Difference) -> dict[str, Any]:
    return {
        "key": one.key,
        "label": f"{one.quantity.group}: {one.quantity.label}",
        "old": one.base.value,
        "new": one.value.value,
        "change": one.change.value,
        "interval": [one.change.low, one.change.high] if 0 < one.change.error < math.inf else None,
        "real": one.is_real,
        "games_to_settle": one.settled_by,
    }
