"""`paddock tournament`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from paddock.cli import lab_options, output, progress
from paddock.cli.options import AsJson, BoxName, GameName
from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.support.words import counted

if TYPE_CHECKING:
    from paddock.lab.tournament.run import Tournament
    from paddock.lab.tournament.schedule import Schedule
    from paddock.lab.tournament.standings import Standings

Entrants = Annotated[
    str, typer.Option("--bots", metavar="A,B,C,...", help=f"Two or more bots: {lab_options.KINDS_OF_BOT}.")
]


def tournament(
    game: GameName,
    bots: Entrants,
    games: lab_options.Games,
    seed: lab_options.Seed = None,
    workers: lab_options.Workers = None,
    scheduler: lab_options.Scheduler = None,
    option: lab_options.Options = None,
    box: BoxName = None,
    resume: lab_options.Resume = False,
    as_json: AsJson = False,
) -> None:
    """Rate any number of bots against each other."""
    from paddock.lab.tournament.run import Tournament

    count, pool = lab_options.read_games(games), lab_options.read_pool(workers, scheduler)
    schedule = _read_schedule(game, box, bots, option, lab_options.read_seed(seed))
    require("lab", "paddock tournament", "numpy", "scipy")
    run = Tournament(schedule, count)
    _check_everyone_plays(run)
    progress.resume_if_stopped(run, resume)
    with pool, progress.showing("Playing", run.games, is_local=scheduler is None) as advance:
        run.run(pool, advance)

    results, box_name = _results(run), schedule.game.box.name
    if as_json:
        found = {"games": run.counted, "bots": results}
        output.say_json(found | progress.closing_keys(run, run.crashes) | {"box": box_name})
    else:
        output.say(progress.heading_of(schedule.game, f"box {box_name}", run.counted, schedule.seed))
        if results:
            _say_tables(results)
        progress.say_skipped(run)
    progress.end(run, run.crashes)


def _read_schedule(name: str, box: str | None, bots: str, pairs: list[str] | None, seed: int) -> Schedule:
    from paddock.lab.tournament.schedule import Schedule
    from paddock.titles.game_spec import spec_of

    names = lab_options.read_bots(bots)
    if len(names) < 2:
        raise BadInput("--bots: a tournament needs two or more, such as normal,easy,random.")
    game = lab_options.read_contest(name, box, pairs)
    lab_options.check_bots(names, game)
    return Schedule(spec_of(game), names, seed)


def _check_everyone_plays(run: Tournament) -> None:
    schedule = run.schedule
    waiting, deals = set(range(len(schedule.bots))), 0
    while waiting:
        waiting -= set(schedule.line_up(deals))
        deals += 1
    if run.games < deals * schedule.games_a_deal:
        needed = counted(deals * schedule.games_a_deal, "game")
        raise BadInput(
            f"--games: with this seed it takes {needed} for every bot to play, and more to rate them."
        )


def _results(run: Tournament) -> list[dict[str, Any]]:
    """Each bot's results, in the order given."""
    from paddock.lab.tournament.ratings import ratings

    standings, names = run.standings, run.schedule.bots
    if not standings.deals:
        return []
    return [
        {
            "name": name,
            "rating": rating.value,
            "interval": [rating.low, rating.high],
            "games": standings.seats[bot],
            "mean_score": standings.scores[bot] / standings.seats[bot] if standings.seats[bot] else None,
            "ahead": [_share_ahead(standings, bot, rival) for rival in range(len(names))],
            "meetings": [standings.meetings(bot, rival) for rival in range(len(names))],
        }
        for bot, (name, rating) in enumerate(zip(names, ratings(standings), strict=True))
    ]


def _share_ahead(standings: Standings, bot: int, rival: int) -> float | None:
    meetings = standings.meetings(bot, rival)
    return standings.halves[bot][rival] / (2 * meetings) if meetings else None


def _say_tables(results: list[dict[str, Any]]) -> None:
    order = sorted(range(len(results)), key=lambda bot: -results[bot]["rating"])
    places = [str(place + 1) for place in range(len(order))]
    rated = [["", "Bot", "Rating", "95% interval", "Games", "Mean score"]]
    crossed = [["", "Bot", *places]]
    for place, bot in zip(places, order, strict=True):
        result = results[bot]
        low, high = result["interval"]
        figures = [f"{result['rating']:.0f}", f"{low:.0f} to {high:.0f}", str(result["games"])]
        rated.append([place, result["name"], *figures, _cell(result["mean_score"], ".1f")])
        crossed.append([place, result["name"], *(_cell(result["ahead"][rival], ".0%") for rival in order)])
    output.say_columns(rated, "><>>>>")
    output.say()
    output.say("How often each finished ahead of each other bot:")
    output.say_columns(crossed, "><" + ">" * len(order))


def _cell(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)
