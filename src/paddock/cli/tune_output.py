"""What `paddock tune` found: as text, as JSON and as a box."""

import math
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, Final

from paddock.boxes.loading import find_box, shipped_boxes
from paddock.boxes.writing import changes_as_toml
from paddock.cli import files, output, progress
from paddock.lab.run.batches import Work
from paddock.lab.run.runs import Run
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.number_format import about
from paddock.lab.tuning.parameters import shown, with_values
from paddock.lab.tuning.search import Trial, Tuning
from paddock.lab.tuning.targets import CANT_TELL, MET, MISSED, Target
from paddock.support.words import counted
from paddock.titles.registry import title_named

_FAULTS_SHOWN: Final = 5


def say_needs(tuning: Tuning, pilot: Sequence[Estimate | None], played: int, most_games: int) -> None:
    """Says before the search what its games can show, going by a pilot of `played` games."""
    for target, found in zip(tuning.targets, pilot, strict=True):
        needed, reach = target.games_needed(found, played), target.reach(found, played, tuning.games)
        name = f"{target.key}, wanted {target.wanted()},"
        if needed and needed > tuning.games:
            output.complain(
                f"warning: {name} needs {about(needed)} a trial to be shown met. With {tuning.games:,}, "
                'expect the verdict "can\'t tell". Raise --games, or widen the target.'
            )
        elif needed:
            output.complain(f"{name} needs {about(needed)} a trial to be shown met.")
        elif reach is None:
            output.complain(f"warning: {name} had no figure in {played} games, so its needs are unknown.")
        elif target.low == target.high and reach:
            output.complain(f"warning: {name} is a single value, which no games can show met. Give a range.")
        else:
            output.complain(
                f"{name} can be shown met only by a box that clears it by about {target.figure(reach)}. "
                "Four times the games would halve that."
            )
    output.complain(f"playing {tuning.games:,} games a trial, and up to {most_games:,} in all.")


def say_faults(tuning: Tuning, checked: tuple[Trial, Trial] | None) -> None:
    faulty = [trial for trial in tuning.trials if trial.fault]
    for trial in faulty[:_FAULTS_SHOWN]:
        pairs = zip(tuning.parameters, trial.values, strict=True)
        output.complain(f"passed over {', '.join(f'{k.key}={shown(v)}' for k, v in pairs)}: {trial.fault}")
    if more := faulty[_FAULTS_SHOWN:]:
        output.complain(f"passed over {counted(len(more), 'more trial')}, which --json lists.")
    if checked is None:
        return
    for name, trial in zip(("the box as it was", "the winner"), checked, strict=True):
        if trial.fault:
            output.complain(f"{name} failed on the fresh seeds: {trial.fault}")


class Outcome:
    """A tuning's result. Without a check on fresh seeds, its figures are the search's, and prove nothing."""

    def __init__(self, tuning: Tuning, winner: Trial, checked: tuple[Trial, Trial] | None) -> None:
        self._tuning, self._winner, self._is_checked = tuning, winner, checked is not None
        unknown = [None] * len(tuning.targets)
        before, after = (trial.found or unknown for trial in checked or (tuning.trials[0], winner))
        self._rows = [
            (target, old, new, target.verdict(new) if checked else "unchecked")
            for target, old, new in zip(tuning.targets, before, after, strict=True)
        ]
        self._values = list(zip(tuning.parameters, winner.values, strict=True))
        self.is_met = all(verdict == MET for *_, verdict in self._rows)

    def write(self, path: Path, command: str) -> None:
        box, title = self._tuning.match.game.box, self._tuning.match.game.title
        boxes = [find_box(title, name) for name in reversed(shipped_boxes(title))]
        base = max(boxes, key=lambda base: sum(base.values.get(at) == v for at, v in box.values.items()))
        preface = [f"Made by Paddock {version('paddock-games')} with:", f"  {command}"]
        preface += [f"{k.key} was {shown(k.now)}." for k, value in self._values if value != k.now]
        preface.append(self._source_of_figures())
        preface += [
            f"  {target.key}, wanted {target.wanted()}: {_cell(target, new)}, {verdict}"
            for target, _, new, verdict in self._rows
        ]
        tuned = with_values(box, self._tuning.parameters, self._winner.values)
        files.write(path, changes_as_toml(title_named(base.game), tuned, base, preface))

    def say(self, path: Path) -> None:
        tuning, game = self._tuning, self._tuning.match.game
        trials = f"box {game.box.name}, in each of {counted(len(tuning.trials), 'trial')}"
        output.say(progress.heading(tuning.match, trials, tuning.games))
        values = [(parameter.key, shown(parameter.now), shown(value)) for parameter, value in self._values]
        output.say_columns([("Value", "Before", "After"), *values], "<>>")
        output.say()
        output.say(self._source_of_figures())
        rows = [(t.key, t.wanted(), _cell(t, old), _cell(t, new), end) for t, old, new, end in self._rows]
        output.say_columns([("Target", "Wanted", "Before", "After", "Verdict"), *rows], "<<<<<")
        for remark in self._remarks():
            output.say(remark)
        progress.say_skipped(Run(Work((tuning.match,)), tuning.games))
        output.say(f"Wrote {path}.")

    def _source_of_figures(self) -> str:
        if not self._is_checked:
            return "Not checked on fresh seeds. The search's own figures, which flatter the winner:"
        return f"On {self._tuning.games} fresh games, seed {self._tuning.fresh_seed}, with 95% intervals:"

    def _remarks(self) -> Iterator[str]:
        tuning, verdicts = self._tuning, {verdict for *_, verdict in self._rows}
        if self._winner is tuning.trials[0]:
            yield "No trial did better than the box as it is, so nothing is changed."
        if verdicts & {MISSED, CANT_TELL} and tuning.rank(self._winner).miss:
            yield "No trial met every target. Try wider ranges, other values or more --trials."
        elif MISSED in verdicts:
            yield "The winner met every target in the search, but not on fresh seeds. Try more --games."
        if CANT_TELL in verdicts:
            yield "Where an interval straddles an end of its target, only more --games can tell."

    def plain(self) -> dict[str, Any]:
        tuning, game = self._tuning, self._tuning.match.game
        keys = [parameter.key for parameter in tuning.parameters]
        return {
            "met": self.is_met,
            "values": [
                {"key": parameter.key, "before": parameter.now, "after": value}
                for parameter, value in self._values
            ],
            "targets": [
                {
                    "key": target.key,
                    "wanted": [end if math.isfinite(end) else None for end in (target.low, target.high)],
                    "before": _plain(old),
                    "after": _plain(new),
                    "verdict": verdict,
                    "games_needed": target.games_needed(new, tuning.games),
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
