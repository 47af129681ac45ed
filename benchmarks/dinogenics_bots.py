"""Measures how the `normal` bot plays DinoGenics: in each mode and scenario, and against other opponents."""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from time import process_time
from typing import Any, Final, NamedTuple

import paddock
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.position import Position
from paddock.games.dinogenics.rules.scenarios import band, is_met


class Condition(NamedTuple):
    options: dict[str, Any]
    levels: tuple[str, ...]
    games: int


CONDITIONS: Final = {
    "core": Condition({"mode": "core"}, ("normal",) * 4, 60),
    "wild": Condition({"mode": "wild"}, ("normal",) * 4, 30),
    "full": Condition({"mode": "full"}, ("normal",) * 4, 30),
    "against-random": Condition({"mode": "core"}, ("normal", "random"), 40),
    "18": Condition({"scenario": "18"}, ("normal",), 300),
    "18-random": Condition({"scenario": "18"}, ("random",), 300),
    "H1": Condition({"scenario": "H1"}, ("normal",), 100),
    "H2": Condition({"scenario": "H2"}, ("normal",), 100),
    **{
        f"dino-{level}": Condition({"mode": "full", "dino": 1, "dino_level": level}, ("normal",), 50)
        for level in range(1, 6)
    },
}


class Result(NamedTuple):
    """One game. `seat` is the first level's, and the counts and times are of every seat with that level."""

    state: Position
    seat: int
    seats: list[int]
    turns: Counter[str]
    checks: int
    seconds: list[float]


def play(game: DinoGenics, levels: tuple[str, ...], seed: int, number: int) -> Result:
    """The bots' seats rotate with the game's number. DiNO always sits last."""
    luck, first = random.Random(f"{seed} {number}"), number % len(levels)
    state = game.new(luck.getrandbits(60))
    assert isinstance(state, Position)
    seated = [levels[(seat - first) % len(levels)] for seat in range(len(levels))]
    bots = [paddock.bot(level, luck.getrandbits(60)) for level in seated]
    seats, seconds = [seat for seat, level in enumerate(seated) if level == levels[0]], []
    events = state.events = []
    while not state.is_over:
        seat, began = state.to_act()[0], process_time()
        action = bots[seat].choose(state, seat)
        if seat in seats:
            seconds.append(process_time() - began)
        state.apply(seat, action)
    own = [event for event in events if event["seat"] in seats]
    turns = Counter(
        event["facts"].get("place", "rest") for event in own if event["kind"] in ("worker", "rest")
    )
    return Result(state, first, seats, turns, sum(event["kind"] == "check" for event in own), seconds)


def mean(values: Sequence[float]) -> str:
    return (
        f"{fmean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}" if values[1:] else f"{values[0]:.1f}"
    )


def share(count: float, total: int) -> str:
    return f"{count / total:.1%} ({count:g} of {total})"


def figures(game: DinoGenics, results: list[Result]) -> Iterator[tuple[str, str]]:
    games, scenario = len(results), game.scenario
    parks = [result.state.parks[seat] for result in results for seat in result.seats]
    if scenario:
        bands = Counter(band(result.state, scenario) for result in results)
        yield "passed", share(games - bands["failure"], games)
        yield "top band", share(bands["top"], games)
        met = sum(all(is_met(result.state, goal) for goal in scenario.objective) for result in results)
        yield "objective met, score aside", share(met, games)
    elif len(results[0].seats) < game.players:
        wins = sum((r.seat in r.state.winners()) / len(r.state.winners()) for r in results)
        yield "won", share(wins, games)
    else:
        yield "winning score", mean([max(result.state.scores()) for result in results])
    yield "score", mean([fmean(r.state.scores()[seat] for seat in r.seats) for r in results])
    for seat in range(game.sitters, game.players):
        yield "DiNO's score", mean([result.state.scores()[seat] for result in results])
        yield "DiNO's dinosaurs", mean([len(result.state.parks[seat].dinos) for result in results])
    yield "dinosaurs a player", f"{fmean(len(park.dinos) for park in parks):.1f} ({len(parks)} parks)"
    yield "facilities a player", f"{fmean(len(park.tiles) for park in parks):.1f}"
    if game.parts.specialist_cards:
        yield (
            "Large Facilities a player",
            f"{fmean(sum(t.kind.is_large for t in p.tiles) for p in parks):.2f}",
        )
        yield "Specialists a player", f"{fmean(len(park.specialists) for park in parks):.2f}"
        yield "Training Tokens a player", f"{fmean(len(park.training) for park in parks):.2f}"
    yield (
        "rampage checks a game",
        f"{fmean(r.checks for r in results):.2f} ({sum(r.checks for r in results)})",
    )
    turns = sum((result.turns for result in results), Counter[str]())
    total = turns.total()
    for place in ["rest", *(place.id for place in game.parts.locations)]:
        yield f"turns: {place}", share(turns.pop(place, 0), total)
    yield "turns: on news and tiles", share(turns.total(), total)
    times = sorted(seconds for result in results for seconds in result.seconds)
    yield "thinking a game", f"{sum(times) / games:.2f} s"
    slow, slowest = 1000 * times[len(times) * 99 // 100], 1000 * times[-1]
    yield (
        "a decision",
        f"mean {1000 * fmean(times):.1f} ms, 99% within {slow:.0f} ms, slowest {slowest:.0f} ms",
    )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.dinogenics_bots",
        description="Measure the normal bot at DinoGenics. ± is a standard error; times are CPU time.",
    )
    parser.add_argument("conditions", nargs="*", help=f"any of {', '.join(CONDITIONS)} (default: all)")
    parser.add_argument("--games", type=int, metavar="N", help="for each condition (default: 30 to 300)")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="(default: %(default)s)")
    options = parser.parse_args(arguments)
    if options.games is not None and options.games < 1:
        parser.error("--games must be 1 or more")
    for name in options.conditions:
        if name not in CONDITIONS:
            parser.error(f"there is no condition {name!r}; there are {', '.join(CONDITIONS)}")

    for name in options.conditions or CONDITIONS:
        chosen, levels, games = CONDITIONS[name]
        game = paddock.load("dinogenics", players=len(levels) + chosen.get("dino", 0), **chosen)
        assert isinstance(game, DinoGenics)
        results = [play(game, levels, options.seed, number) for number in range(options.games or games)]
        print(f"{name}: {', '.join([*levels, *game.automata])}; {len(results)} games, seed {options.seed}")
        for label, figure in figures(game, results):
            print(f"  {label:<28}{figure}", flush=True)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
