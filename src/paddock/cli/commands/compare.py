"""`paddock compare`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from paddock.cli import files, lab_options, output, progress
from paddock.cli.options import AsJson, GameName
from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.support.words import counted

if TYPE_CHECKING:
    from paddock.lab.run.matches import Match
    from paddock.lab.stats.results import Difference

_MOST_CHANGES: Final = 6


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
    measure: Annotated[
        list[str] | None,
        typer.Option("--measure", metavar="KEY", help="The measure that you care about, to be tested alone."),
    ] = None,
    measures: Annotated[bool, typer.Option("--measures", help="Only list what --measure takes.")] = False,
    report: lab_options.Report = None,
    resume: lab_options.Resume = False,
    as_json: AsJson = False,
) -> None:
    """Play two boxes against the same luck, and say which differences are real."""
    from paddock.cli.measures import list_measures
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
    if measures:
        list_measures(after, as_json)
        return
    asked = _read_measures(before, after, measure or [])
    page = files.reserve("--report", report, ".html", ".htm")
    require("lab", "compare", "scipy", "matplotlib")
    run = Run(Work((before, after)), count, is_resumable=True)
    progress.resume_if_stopped(run, resume)
    with pool, progress.showing("Playing both boxes", count, is_local=scheduler is None) as advance:
        run.play(pool, advance)

    comparison, names = comparison_of(run, asked), [match.game.box.name for match in (before, after)]
    if as_json:
        found = {
            "games": run.tally.games,
            "differences": [_plain(one, asked) for one in comparison.differences],
        }
        output.say_json(found | progress.closing_keys(run, comparison.crashes) | {"boxes": names})
    else:
        from paddock.lab.report.findings import of_comparison

        # An exported box keeps its name however it is edited.
        was, now = (old, new) if names[0] == names[1] else names
        output.say(progress.heading(after, f"box {now} against {was}", run.tally.games))
        _say_changes(before, after)
        for finding in of_comparison(comparison) if run.tally.games else ():
            output.say(f"- {finding}")
    if page and run.tally.games:
        from paddock.lab.report.pages import comparison_page

        files.write(page, comparison_page(comparison))
        if not as_json:
            output.say(f"Wrote {page}.")
    progress.end(run, comparison.crashes)


def _read_measures(before: Match, after: Match, names: list[str]) -> tuple[str, ...]:
    from paddock.lab.stats.quantities import key_named, quantities

    old, new = quantities(before), quantities(after)
    try:
        keys = tuple(dict.fromkeys(key_named(old | new, name) for name in names))
    except BadInput as error:
        raise BadInput(f"--measure: {error}") from None
    for key in keys:
        if key not in old or key not in new:
            raise BadInput(f"--measure: only one of the boxes has {key}, so it can't be compared.")
    return keys


def _say_changes(before: Match, after: Match) -> None:
    from paddock.lab.report.changes import changes_between
    from paddock.lab.report.findings.phrases import first_few

    changes = changes_between(after.game.title, before.game.box, after.game.box)
    for one in changes[:_MOST_CHANGES]:
        fields = [f"{label}, {old} to {new}" for label, old, new in one.fields]
        what = "added" if one.is_added else "removed" if one.is_removed else first_few(fields) or "changed"
        output.say(f"  {one.title}: {what}")
    if more := changes[_MOST_CHANGES:]:
        output.say(f"  and {counted(len(more), 'more change')}, which --report shows")


def _plain(one: Difference, asked: tuple[str, ...]) -> dict[str, Any]:
    return {
        "key": one.key,
        "label": f"{one.quantity.group}: {one.quantity.label}",
        "old": one.base.value,
        "new": one.value.value,
        "change": one.change.value,
        "interval": [one.change.low, one.change.high] if 0 < one.change.error < math.inf else None,
        "asked": one.key in asked,
        "real": one.is_real,
        "games_to_settle": one.settled_by,
    }
