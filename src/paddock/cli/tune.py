"""`paddock tune`."""

from __future__ import annotations

import math
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from paddock.cli import matching, output
from paddock.cli.options import AsJson, BoxName, GameName, whole_number
from paddock.engine.errors import BadInput
from paddock.engine.extras import require
from paddock.engine.words import counted, listed

if TYPE_CHECKING:
    from paddock.lab.estimates import Estimate
    from paddock.lab.matches import Match
    from paddock.lab.targets import Target
    from paddock.lab.tuning import Trial, Tuning

MOST_TRIALS: Final = 10_000
MISSED: Final = 1
_FAULTS_SHOWN: Final = 5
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
    bots: matching.Bots,
    vary: Vary = None,
    target: Targets = None,
    out: Annotated[str | None, typer.Option("--out", metavar="FILE.toml", help="The box to write.")] = None,
    games: Annotated[str, typer.Option("--games", metavar="N", help="How many games a trial.")] = "400",
    trials: Annotated[str, typer.Option("--trials", metavar="T", help="How many boxes to try.")] = "30",
    seed: matching.Seed = None,
    workers: matching.Workers = None,
    scheduler: matching.Scheduler = None,
    option: matching.Options = None,
    box: BoxName = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    measures: Annotated[bool, typer.Option("--measures", help="Only list what --target takes.")] = False,
    as_json: AsJson = False,
) -> None:
    """Search values of a box toward targets, check the winner on fresh seeds, and write it."""
    from paddock.lab.pool import Halted
    from paddock.lab.results import FEWEST_GAMES

    match = matching.read_match(game, box, bots, option, matching.read_seed(seed))
    if measures:
        _list_measures(match, as_json)
        return
    count = whole_number("--games", games, FEWEST_GAMES, matching.MOST_GAMES)
    wanted, pool = whole_number("--trials", trials, 2, MOST_TRIALS), matching.read_pool(workers, scheduler)
    path = matching.read_target("--out", out, ".toml")
    if not (vary and target and path):
        missing = [
            flag for flag, given in (("--vary", vary), ("--target", target), ("--out", out)) if not given
        ]
        raise BadInput(f"tune needs {listed(missing)}. (See 'paddock tune --help'.)")
    if path.exists() and not force:
        raise BadInput(f"{path}: already exists. Choose another name, or add --force to replace it.")
    tuning = _read_tuning(match, vary, target, count)

    checked, stopped = None, ""
    try:
        with pool, matching.progress("Tuning", (tuning.most_trials(wanted) + 2) * count) as progress:
            tuning.search(pool, wanted, progress)
            if winner := tuning.best():
                checked = tuning.check(pool, winner, progress)
    except KeyboardInterrupt:
        stopped = _CTRL_C
    except Halted as cause:
        stopped = str(cause)

    _say_faults(tuning, checked)
    if winner := tuning.best():
        flags = {"--box": [box] if box else [], "--option": option or [], "--vary": vary, "--target": target}
        words = ["paddock", "tune", game, "--bots", bots, "--games", games, "--trials", trials]
        words += [word for flag, values in flags.items() for value in values for word in (flag, value)]
        outcome = _Outcome(tuning, winner, checked)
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


def _list_measures(match: Match, as_json: bool) -> None:
    from paddock.lab.quantities import quantities

    found = quantities(match).items()
    if as_json:
        output.say_json({"measures": [{"key": key, **quantity._asdict()} for key, quantity in found]})
    else:
        rows = [(key, "share" if q.is_share else "number", f"{q.group}: {q.label}") for key, q in found]
        output.say_columns([("Measure", "Kind", "Meaning"), *rows], "<<<")


def _read_tuning(match: Match, vary: list[str], wishes: list[str], games: int) -> Tuning:
    from paddock.lab.knobs import read_knobs
    from paddock.lab.quantities import quantities
    from paddock.lab.targets import read_targets

    with _reading("--vary"):
        knobs = read_knobs(match.game.box, vary)
    with _reading("--target"):
        targets = read_targets(quantities(match), wishes)
    require("lab", "tune", "optuna", "scipy")
    from paddock.lab.tuning import Tuning

    for knob in knobs:
        origin = match.game.box.origin(*knob.path).partition(":")[0]
        if origin not in ("house", "owner"):
            output.complain(
                f"warning: {knob.key} is a {origin} value. Changing it departs from the printed game."
            )
    return Tuning(match, knobs, targets, games)


@contextmanager
def _reading(flag: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{flag}: {error}") from None


def _say_faults(tuning: Tuning, checked: tuple[Trial, Trial] | None) -> None:
    from paddock.lab.knobs import shown

    faulty = [trial for trial in tuning.trials if trial.fault]
    for trial in faulty[:_FAULTS_SHOWN]:
        pairs = zip(tuning.knobs, trial.values, strict=True)
        output.complain(f"passed over {', '.join(f'{k.key}={shown(v)}' for k, v in pairs)}: {trial.fault}")
    if more := faulty[_FAULTS_SHOWN:]:
        output.complain(f"passed over {counted(len(more), 'more trial')}, which --json lists.")
    for name, trial in zip(("the box as it was", "the winner"), checked or (), strict=False):
        if trial.fault:
            output.complain(f"{name} failed on the fresh seeds: {trial.fault}")


class _Outcome:
    """Without a check on fresh seeds, its figures are those of the search, and prove nothing."""

    def __init__(self, tuning: Tuning, winner: Trial, checked: tuple[Trial, Trial] | None) -> None:
        self._tuning, self._winner, self._is_checked = tuning, winner, checked is not None
        unknown = [None] * len(tuning.targets)
        before, after = (trial.found or unknown for trial in checked or (tuning.trials[0], winner))
        self._rows = [
            (target, old, new, target.verdict(new) if checked else "unchecked")
            for target, old, new in zip(tuning.targets, before, after, strict=True)
        ]
        self._values = list(zip(tuning.knobs, winner.values, strict=True))
        self.is_met = all(verdict.endswith("met") for *_, verdict in self._rows)

    def write(self, path: Path, command: str) -> None:
        from paddock.engine.boxes import find_box, shipped_boxes
        from paddock.engine.boxtext import changes_as_toml
        from paddock.lab.knobs import shown, turned

        box, title = self._tuning.match.game.box, self._tuning.match.game.title
        boxes = [find_box(title, name) for name in reversed(shipped_boxes(title))]
        base = max(boxes, key=lambda base: sum(base.values.get(at) == v for at, v in box.values.items()))
        preface = [f"Made by Paddock {version('paddock-games')} with:", f"  {command}"]
        preface += [f"{k.key} was {shown(k.now)}." for k, value in self._values if value != k.now]
        preface.append(self._luck())
        preface += [
            f"  {target.key}, wanted {target.wanted()}: {_cell(target, new)}, {verdict}"
            for target, _, new, verdict in self._rows
        ]
        tuned = turned(box, self._tuning.knobs, self._winner.values)
        matching.write(path, changes_as_toml(tuned, base, preface))

    def say(self, path: Path) -> None:
        from paddock.lab.batches import Work
        from paddock.lab.knobs import shown
        from paddock.lab.runs import Run

        tuning, game = self._tuning, self._tuning.match.game
        trials = f"box {game.box.name}, in each of {counted(len(tuning.trials), 'trial')}"
        output.say(matching.heading(tuning.match, trials, tuning.games))
        values = [(knob.key, shown(knob.now), shown(value)) for knob, value in self._values]
        output.say_columns([("Value", "Before", "After"), *values], "<>>")
        output.say()
        output.say(self._luck())
        rows = [(t.key, t.wanted(), _cell(t, old), _cell(t, new), end) for t, old, new, end in self._rows]
        output.say_columns([("Target", "Wanted", "Before", "After", "Verdict"), *rows], "<<<<<")
        for remark in self._remarks():
            output.say(remark)
        matching.say_skipped(Run(Work((tuning.match,)), tuning.games))
        output.say(f"Wrote {path}.")

    def _luck(self) -> str:
        if not self._is_checked:
            return "Not checked on fresh seeds. The search's own figures, which flatter the winner:"
        return f"On {self._tuning.games} fresh games, seed {self._tuning.fresh_seed}, with 95% intervals:"

    def _remarks(self) -> Iterator[str]:
        tuning, verdicts = self._tuning, {verdict for *_, verdict in self._rows}
        if self._winner is tuning.trials[0]:
            yield "No trial did better than the box as it is, so nothing is changed."
        if "missed" in verdicts and tuning.rank(self._winner).miss:
            yield "No trial met every target. Try wider ranges, other values or more --trials."
        elif "missed" in verdicts:
            yield "The winner met every target in the search, but not on fresh seeds. Try more --games."
        elif "likely met" in verdicts:
            yield "Where a target is likely met, the interval reaches outside it. More --games would tell."

    def plain(self) -> dict[str, Any]:
        tuning, game = self._tuning, self._tuning.match.game
        keys = [knob.key for knob in tuning.knobs]
        return {
            "met": self.is_met,
            "values": [{"key": knob.key, "before": knob.now, "after": value} for knob, value in self._values],
            "targets": [
                {
                    "key": target.key,
                    "wanted": [end if math.isfinite(end) else None for end in (target.low, target.high)],
                    "before": _plain(old),
                    "after": _plain(new),
                    "verdict": verdict,
                }
                for target, old, new, verdict in self._rows
            ],
            "trials": [
                {
                    "values": dict(zip(keys, trial.values, strict=True)),
                    "measures": {
                        t.key: e and e.value for t, e in zip(tuning.targets, trial.found, strict=False)
                    },
                    "fault": trial.fault or None,
                }
                for trial in tuning.trials
            ],
            "games": tuning.games,
            "skipped": game.by_hand(),
            "game": game.title.name,
            "options": game.options,
            "box": game.box.name,
            "seed": tuning.match.seed,
            "fresh_seed": tuning.fresh_seed,
        }


def _cell(target: Target, found: Estimate | None) -> str:
    if found is None:
        return "no figure"
    return f"{target.figure(found.value)} ({target.figure(found.low)} to {target.figure(found.high)})"


def _plain(found: Estimate | None) -> dict[str, Any] | None:
    if found is None:
        return None
    return {"value": found.value, "interval": [found.low, found.high] if found.games > 1 else None}
