"""What `paddock experiment` found, as text and as JSON."""

import math
from typing import Any, Final

from paddock.cli import output, progress
from paddock.engine.game import Game
from paddock.lab.experiment.design import families, gifts_of
from paddock.lab.experiment.effects import Effect
from paddock.lab.experiment.run import Experiment
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.number_format import interval, middle
from paddock.support.words import listed

_CHART_WIDTH: Final = 25


def list_gifts(game: Game, as_json: bool) -> None:
    offered, groups = gifts_of(game).offered, families(game)
    if as_json:
        gifts = [{"key": key, "title": one.title, "price": one.price or None} for key, one in offered.items()]
        output.say_json({"gifts": gifts, "families": groups, "unit": gifts_of(game).unit})
    elif offered:
        rows = [(key, one.title, one.price) for key, one in offered.items()]
        output.say_columns([("Key", "Gift", "Price"), *rows], "<<<")
        output.say(f"The families are {listed(groups)}. --at counts {gifts_of(game).unit}s.")
    else:
        output.say(f"{game.title.label} has nothing to give.")


def say(run: Experiment) -> None:
    from paddock.lab.report.findings import of_experiment

    design = run.design
    output.say(progress.heading(design.match, f"box {design.match.game.box.name}", run.played))
    if len(effects := run.ledger.effects()) > 1:
        _say_chart(run, effects)
    for finding in of_experiment(run):
        output.say(f"- {finding}")


def _say_chart(run: Experiment, effects: list[Effect]) -> None:
    from paddock.lab.report.tables import spanning

    scale = spanning(one.score for one in effects)

    def column(value: float) -> int:
        return round(scale.share(value) * (_CHART_WIDTH - 1))

    rows = [("Gift", "Points", "95% interval", "", "Wins" if run.counts_wins else "", "Games", "")]
    for one in effects:
        bar = [
            "-" if column(one.score.low) <= at <= column(one.score.high) else " "
            for at in range(_CHART_WIDTH)
        ]
        bar[column(0)] = "|"
        bar[column(one.score.value)] = "o"
        points, bounds = middle(one.score, signed=True), interval(one.score, signed=True)
        wins = f"{100 * one.wins.value:+z.0f} pp" if run.counts_wins else ""
        title = run.design.gifts.offered[one.key].title
        rows.append((title, points, bounds, "".join(bar), wins, str(one.score.games), one.standing))
    output.say_columns(rows, "<>><>><")


def plain(run: Experiment) -> dict[str, Any]:
    design, effects = run.design, {one.key: one for one in run.ledger.effects()}
    gifts = [_plain_gift(run, key, effects.get(key)) for key in dict.fromkeys((*effects, *design.keys))]
    alone = {name: gifts[0][name] for name in ("score", "wins")} if len(gifts) == 1 else {}
    return {
        **alone,
        "games": run.played,
        "gifts": gifts,
        "median": run.ledger.median(),
        "at": design.at,
        "pays": design.pays,
        **progress.closing_keys(run, run.crashes),
        "box": design.match.game.box.name,
    }


def _plain_gift(run: Experiment, key: str, one: Effect | None) -> dict[str, Any]:
    return {
        "key": key,
        "title": run.design.gifts.offered[key].title,
        "score": _plain(one.score if one else None),
        "wins": _plain(one.wins if one else None),
        "games": one.score.games if one else 0,
        "tried": run.ledger.arms[key].tried,
        "moment": one.moment if one else None,
        "clear": bool(one and one.is_clear),
        "standing": one.standing if one and one.standing else None,
    }


def _plain(found: Estimate | None) -> dict[str, Any]:
    if found is None:
        return {"effect": None, "interval": None}
    return {"effect": found.value, "interval": [found.low, found.high] if math.isfinite(found.high) else None}
