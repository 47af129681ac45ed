"""What `paddock simulate` found: the bots' results and the seats'. It needs no optional library."""

from collections.abc import Iterator
from statistics import NormalDist
from typing import Any

from paddock.bots import LEVELS, split_name
from paddock.cli import output
from paddock.lab.run.runs import Run
from paddock.lab.stats.estimates import LEVEL, wilson
from paddock.support.words import listed


def standings(run: Run) -> list[dict[str, Any]]:
    """Each contestant's results, in the order given."""
    sums, names = run.tally.sides[0], run.work.matches[0].contestants() if run.tally.games else []
    return [
        {"name": name, **_results(run, f"wins.{index}", sums.mean(f"score.{index}"))}
        for index, name in enumerate(names, 1)
    ]


def seats(run: Run) -> list[dict[str, Any]]:
    """The results of each seat that the bots take in turn. None with one bot."""
    count, found = len(run.work.matches[0].bots), []
    for seat in range(1, count + 1) if count > 1 and run.tally.games else ():
        scores = run.tally.sides[0].counts[f"seat.{seat}"]
        mean = sum(score * games for score, games in scores.items()) / scores.total()
        found.append({"seat": seat, **_results(run, f"seat.{seat}", mean)})
    return found


def _results(run: Run, wins: str, mean_score: float) -> dict[str, Any]:
    rate = run.tally.sides[0].mean(wins)
    return {"win_rate": rate, "interval": wilson(rate, run.tally.games), "mean_score": mean_score}


def say_summary(run: Run) -> None:
    bots, by_seat = standings(run), seats(run)
    # Rows of one bot against itself would tell nothing, and would be taken for seats.
    if len({bot["name"] for bot in bots}) > 1 or len(bots) == 1:
        _say_table("Bot", bots)
        for remark in _about_random(bots):
            output.say(remark)
        if by_seat:
            output.say()
    if by_seat:
        _say_table("Seat", by_seat)
        output.say(f"Each bot takes each seat in turn. {_about_seats(run, by_seat)}")


def _say_table(heading: str, rows: list[dict[str, Any]]) -> None:
    lines = [
        (str(name), f"{rate:.1%}", f"{low:.1%} to {high:.1%}", f"{mean:.1f}")
        for name, rate, (low, high), mean in map(dict.values, rows)
    ]
    output.say_columns([(heading, "Wins", "95% interval", "Mean score"), *lines], "<>>>")


def _about_seats(run: Run, rows: list[dict[str, Any]]) -> str:
    even = sum(row["win_rate"] for row in rows) / len(rows)
    # Two seats mirror each other, and so are one test.
    z = NormalDist().inv_cdf(1 - LEVEL / 2 / (len(rows) if len(rows) > 2 else 1))
    told = []
    for row in rows:
        low, high = wilson(row["win_rate"], run.tally.games, z)
        if not low <= even <= high:
            told.append(f"seat {row['seat']} wins {'more' if low > even else 'less'}")
    if not told:
        return "No seat is shown to have an advantage."
    verdict = f"The seat matters: {listed(told)} than an even {even:.1%}."
    if run.work.matches[0].game.title.starting_points:
        verdict += " 'paddock tune' can find starting points that even it."
    return verdict


def _about_random(bots: list[dict[str, Any]]) -> Iterator[str]:
    floor = max((bot["interval"][0] for bot in bots if bot["name"] == "random"), default=0.0)
    levels = [bot for bot in bots if bot["name"] != "random" and split_name(bot["name"])[0] in LEVELS]
    if beaten := dict.fromkeys(bot["name"] for bot in levels if bot["interval"][1] < floor):
        yield f"Random moves beat {listed(beaten)}. The fault is the bots', and not the game's."
