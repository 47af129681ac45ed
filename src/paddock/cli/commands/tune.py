"""`paddock tune`."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Final

import typer

from paddock.cli import files, lab_options, output, progress
from paddock.cli.options import AsJson, BoxName, GameName, whole_number
from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.support.words import counted, listed

if TYPE_CHECKING:
    from paddock.lab.run.matches import Match
    from paddock.lab.run.pool import Pool
    from paddock.lab.tuning.search import Tuning

MOST_TRIALS: Final = 10_000
USUAL_GAMES: Final = 400
MOST_UNASKED_GAMES: Final = 10_000
PILOT_GAMES: Final = 100
MISSED: Final = 1
_CTRL_C: Final = "Ctrl-C"

Vary = Annotated[
    list[str] | None,
    typer.Option("--vary", metavar="KEY=LOW..HIGH", help="A value of the box; or KEY=A,B,C. May repeat."),
]
Targets = Annotated[
    list[str] | None,
    typer.Option("--target", metavar="MEASURE=LOW..HIGH", help="Such as wins.1=35%..65%. May repeat."),
]


def tune(
    game: GameName,
    bots: lab_options.Bots,
    vary: Vary = None,
    target: Targets = None,
    out: Annotated[str | None, typer.Option("--out", metavar="FILE.toml", help="The box to write.")] = None,
    games: Annotated[
        str | None,
        typer.Option("--games", metavar="N", help="Games a trial. Default: what the targets need."),
    ] = None,
    trials: Annotated[str, typer.Option("--trials", metavar="T", help="How many boxes to try.")] = "30",
    seed: lab_options.Seed = None,
    workers: lab_options.Workers = None,
    scheduler: lab_options.Scheduler = None,
    option: lab_options.Options = None,
    box: BoxName = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    measures: Annotated[bool, typer.Option("--measures", help="Only list what --target takes.")] = False,
    as_json: AsJson = False,
) -> None:
    """Search values of a box toward targets, check the winner on fresh seeds, and write it."""
    from paddock.cli.measures import list_measures
    from paddock.lab.run.pool import Halted
    from paddock.lab.stats.results import FEWEST_GAMES

    match = lab_options.read_match(game, box, bots, option, lab_options.read_seed(seed))
    if measures:
        list_measures(match, as_json)
        return
    count = (
        USUAL_GAMES if games is None else whole_number("--games", games, FEWEST_GAMES, lab_options.MOST_GAMES)
    )
    wanted, pool = whole_number("--trials", trials, 2, MOST_TRIALS), lab_options.read_pool(workers, scheduler)
    path = files.reserve("--out", out, ".toml")
    if not (vary and target and path):
        missing = [
            flag for flag, given in (("--vary", vary), ("--target", target), ("--out", out)) if not given
        ]
        raise BadInput(f"tune needs {listed(missing)}. (See 'paddock tune --help'.)")
    if path.exists() and not force:
        raise files.in_the_way(path)
    tuning = _read_tuning(match, vary, target, count)
    from paddock.cli.tune_output import Outcome, say_faults  # needs the extra that was just asked for

    checked, stopped = None, ""
    try:
        with pool:
            most_games = _plan(tuning, pool, wanted, may_raise_games=games is None)
            with progress.showing("Tuning", most_games, is_local=scheduler is None) as advance:
                tuning.search(pool, wanted, advance)
                if winner := tuning.best():
                    checked = tuning.check(pool, winner, advance)
    except KeyboardInterrupt:
        stopped = _CTRL_C
    except Halted as cause:
        stopped = str(cause)

    say_faults(tuning, checked)
    if winner := tuning.best():
        flags = {"--box": [box] if box else [], "--option": option or [], "--vary": vary, "--target": target}
        words = ["paddock", "tune", game, "--bots", bots, "--games", str(tuning.games), "--trials", trials]
        words += [word for flag, values in flags.items() for value in values for word in (flag, value)]
        outcome = Outcome(tuning, winner, checked)
        outcome.write(path, shlex.join([*words, "--seed", str(match.seed), "--out", path.name]))
        if as_json:
            output.say_json(outcome.plain() | {"out": str(path), "stopped": stopped or None})
        else:
            outcome.say(path)
    if stopped or not winner:
        why = f"stopped by {stopped} after {counted(len(tuning.trials), 'trial')}." if stopped else ""
        kept = "The best so far is kept." if winner else "No box was played to the end, so none is written."
        output.complain(f"{why} {kept}".strip())
    if stopped == _CTRL_C:
        raise KeyboardInterrupt
    if not winner or not outcome.is_met:
        raise typer.Exit(MISSED)


def _plan(tuning: Tuning, pool: Pool, wanted: int, may_raise_games: bool) -> int:
    """Settles the games a trial, says what they can show, and returns the most games in all."""
    from paddock.cli.tune_output import say_needs
    from paddock.lab.stats.number_format import rounded_up

    played = min(tuning.games, PILOT_GAMES)
    pilot = tuning.pilot(pool, played)
    if may_raise_games:
        needs = [
            target.games_needed(found, played) for target, found in zip(tuning.targets, pilot, strict=True)
        ]
        needed = rounded_up(max(filter(None, needs), default=0))
        tuning.games = min(max(tuning.games, needed), MOST_UNASKED_GAMES)
    # The check plays two boxes more: the first and the winner.
    most_games = (tuning.most_trials(wanted) + 2) * tuning.games
    say_needs(tuning, pilot, played, most_games)
    return most_games


def _read_tuning(match: Match, vary: list[str], wishes: list[str], games: int) -> Tuning:
    from paddock.lab.stats.quantities import quantities
    from paddock.lab.tuning.parameters import read_parameters
    from paddock.lab.tuning.targets import read_targets

    with _reading("--vary"):
        parameters = read_parameters(match.game.box, vary)
    with _reading("--target"):
        targets = read_targets(quantities(match), wishes)
    require("lab", "tune", "optuna", "scipy")
    from paddock.lab.tuning.search import Tuning

    for parameter in parameters:
        origin = match.game.box.origin(*parameter.path).partition(":")[0]
        if origin not in ("house", "owner"):
            output.complain(
                f"warning: {parameter.key} is a {origin} value. Changing it departs from the printed game."
            )
    return Tuning(match, parameters, targets, games)


@contextmanager
def _reading(flag: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{flag}: {error}") from None
