"""Gathers what each page shows."""

import shlex
from functools import cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any, Final

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from paddock.boxes.loading import find_box, shipped_boxes
from paddock.lab.experiment.run import Experiment
from paddock.lab.report import findings, plots
from paddock.lab.report.changes import changes_between, enclosed, faces_of
from paddock.lab.report.findings.phrases import few_names
from paddock.lab.report.tables import Row, either_side, from_nothing, grouped, spanning
from paddock.lab.run.matches import Match, measures_of
from paddock.lab.stats import number_format
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.quantities import COURSE, ENDINGS, RESULTS, SEATS, contestant_names
from paddock.lab.stats.results import FEWEST_GAMES, Difference, Results
from paddock.lab.stats.skill import can_lose, spread, tested
from paddock.lab.stats.studies import Comparison, Study

# About what a phone shows under the heading.
_LETTERS_A_SCREEN: Final = 720


def study_page(study: Study) -> str:
    results, family = study.results, tested(study)
    match, groups = results.match, grouped(results, family)
    common = {group: groups.pop(group, []) for group in (RESULTS, SEATS, COURSE, ENDINGS)}
    steps = [one for one in family if one.key.startswith("skill.")]
    seats = [row.lift for row in common[SEATS] if row.lift]
    rows = [row for group in groups.values() for row in group]
    parts = [row for row in rows if row.key.startswith("taken.")]
    parts.sort(key=lambda row: -row.estimate.value if row.estimate else 0)
    lifts = [row.lift for row in parts if row.lift and row.lift.change.games >= FEWEST_GAMES]
    return _page(
        "study.html",
        study,
        results,
        found=findings.of_study(study),
        family=family,
        command=_command("simulate", match, study.wanted, "--box", _box_word(match, "BOX.toml")),
        contestants=contestant_names(match),
        seats=seats,
        course={row.key: row for row in common[COURSE]},
        endings=common[ENDINGS],
        rungs=study.rungs,
        can_lose=can_lose(rung.results for rung in study.rungs),
        steps={label: list(gains) for label, gains in groupby(steps, lambda one: one.quantity.label)},
        components=_by_group(parts, list(groups)),
        lift_scale=either_side(lift.change for lift in lifts),
        figures=_by_group([row for row in rows if not row.key.startswith("taken.")], list(groups)),
        plots=_study_plots(study, seats),
    )


def comparison_page(comparison: Comparison, back: str = "") -> str:
    """A comparison's report as HTML. `back` is the address of the editor that asked for it."""
    old, new, family = comparison.old, comparison.new, comparison.differences
    sides, groups = {"Old": old, "New": new}, dict[str, list[Difference]]()
    for one in family:
        groups.setdefault(one.quantity.group, []).append(one)
    drawn = _histograms(sides)
    if seats := _seat_estimates(new):
        drawn["seats"] = plots.dots(
            "seats", "Wins by seat", {"Old": _seat_estimates(old), "New": seats}, True, across="Seat"
        )
    boxes = _box_word(old.match, "OLD.toml"), _box_word(new.match, "NEW.toml")
    asked = [word for key in comparison.asked for word in ("--measure", key)]
    title, was, now = new.match.game.title, old.match.game.box, new.match.game.box
    changes = changes_between(title, was, now)
    listing = _templates().get_template("changes.html")
    drawn_changes = enclosed(title, listing.render(changes=changes, faces=faces_of(title, was, now, changes)))
    return _page(
        "comparison.html",
        comparison,
        new,
        back=back,
        old=was,
        asked=asked,
        found=findings.of_comparison(comparison),
        family=family,
        command=_command("compare", new.match, comparison.wanted, *boxes, *asked),
        changes=changes and drawn_changes,
        changed=few_names([one.title for one in changes], 4),
        real=_with_any({group: [one for one in some if one.is_real] for group, some in groups.items()}),
        rest=_with_any({group: [one for one in some if not one.is_real] for group, some in groups.items()}),
        unmatched=_with_any({"Only in the new box": _only(new, old), "Only in the old box": _only(old, new)}),
        plots=drawn,
    )


def experiment_page(run: Experiment) -> str:
    design, effects = run.design, run.ledger.effects()
    words = [
        "--box",
        _box_word(design.match, "BOX.toml"),
        "--give",
        ",".join(design.keys),
        "--at",
        str(design.at),
    ]
    if design.pays:
        words.append("--pay")
    if design.within is not None:
        words += ["--within", f"{design.within:g}"]
    return _render(
        "experiment.html",
        design.match,
        findings.of_experiment(run),
        warnings=list(findings.experiment_warnings(run)),
        crashes=run.crashes,
        games=run.played,
        command=_command("experiment", design.match, run.played, *words),
        design=design,
        effects=effects,
        median=run.ledger.median(),
        scale=spanning(one.score for one in effects),
        can_lose=run.counts_wins,
    )


def _study_plots(study: Study, seats: list[Difference]) -> dict[str, Markup]:
    results = study.results
    drawn = _histograms({"All games": results})
    if seats:
        label = "Wins" if results.by_wins else "Mean score"
        series = {label: {one.key.removeprefix("seat."): one.value for one in seats}}
        drawn["seats"] = plots.dots(
            "seats", f"{label} by seat", series, results.by_wins, seats[0].base.value, "Seat"
        )
    drawn["ladder"] = plots.ladder(
        [
            (level, mean, played.histogram("score.1"))
            for level, played in study.rungs
            if (mean := played.estimate("score.1"))
        ]
    )
    return drawn


def _histograms(sides: dict[str, Results]) -> dict[str, Markup]:
    *_, last = sides.values()
    across = {"score": "A bot's score", "length": f"{measures_of(last.match.game).unit.capitalize()}s"}
    return {
        key: plots.histogram(
            key, label, {name: side.histogram(key) for name, side in sides.items()}, last.games
        )
        for key, label in across.items()
    }


def _seat_estimates(results: Results) -> dict[str, Estimate]:
    seats = range(1, len(results.match.bots) + 1)
    return {str(seat): wins for seat in seats if (wins := results.estimate(f"seat.{seat}"))}


def _by_group(rows: list[Row], order: list[str]) -> dict[str, list[Row]]:
    return _with_any({group: [row for row in rows if row.quantity.group == group] for group in order})


def _with_any(groups: dict[str, list[Any]]) -> dict[str, list[Any]]:
    return {group: some for group, some in groups.items() if some}


def _only(ours: Results, theirs: Results) -> list[Row]:
    return [row for rows in grouped(ours).values() for row in rows if row.key not in theirs.quantities]


def _box_word(match: Match, file: str) -> str:
    """The box as a command line names it. `file` stands for a designer's box, whose path is unknown."""
    title, box = match.game.title, match.game.box
    is_shipped = box.name in shipped_boxes(title) and find_box(title, box.name).digest == box.digest
    return box.name if is_shipped else file


def _command(verb: str, match: Match, games: int, *own: str) -> list[str]:
    words = ["paddock", verb, match.game.title.name, *own, "--bots", ",".join(match.bots)]
    words += [word for name, value in match.game.options.items() for word in ("--option", f"{name}={value}")]
    words += ["--games", str(games), "--seed", str(match.seed), "--report", "report.html"]
    return [shlex.quote(word) for word in words]


def _page(template: str, run: Study | Comparison, results: Results, **shown: Any) -> str:
    shown |= {"warnings": list(findings.warnings(run)), "crashes": run.crashes, "games": results.games}
    return _render(template, results.match, results=results, **shown)


def _render(template: str, match: Match, found: list[str], back: str = "", **shown: Any) -> str:
    game = match.game
    options = [
        (option.label, option.choices[game.options[option.name]])
        for option in game.title.all_options(game.box)
        if option.name in game.options
    ]
    shown["first_findings"], shown["further_findings"] = _first_screen(found, shown["warnings"])
    return (
        _templates().get_template(template).render(shown, match=match, game=game, options=options, back=back)
    )


def _first_screen(found: list[str], warnings: list[str]) -> tuple[list[str], list[str]]:
    """The findings that open a page, and the others. It opens with every warning, and then more."""
    found = [one for one in found if one != findings.BOTS]
    fitting = sum(total <= _LETTERS_A_SCREEN for total in accumulate(map(len, found)))
    count = max(fitting, len(warnings) + 1)
    return found[:count], found[count:]


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "number_format": number_format,
        "spread": spread,
        "from_nothing": from_nothing,
        "strongest": findings.strongest,
        "either_side": either_side,
        "whose_play": findings.BOTS,
        "FEWEST_GAMES": FEWEST_GAMES,
    }
    return templates
