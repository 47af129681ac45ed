"""Measures a box of DinoGenics against its balance targets."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from math import hypot, inf
from typing import Final

from benchmarks import dinogenics_policies as policies
from benchmarks.targets import Bench, Reading, Target, main
from paddock.boxes.loading import box_from_values
from paddock.boxes.origins import Value
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.lab.stats.estimates import Estimate
from paddock.lab.stats.results import Results

GAMES: Final = 1000
WINNING_SCORES: Final = {"core": (110, 160), "full": (120, 180)}
PASSES: Final = {"H1": (0.9, 1.0), "H2": (0.6, 0.85), "18": (0.35, 0.65)}
WINS_AGAINST_DINO: Final = {1: (0.9, 1.0), 3: (0.5, 0.75), 5: (0.2, 0.45)}
LIFTS_SHOWN: Final = 3
# Their printed prices keep a good player away, so nothing says how often they should be used.
DEAR_AS_PRINTED: Final = ("boneyard", "refinement")
# A name, a policy, and the species of the three cards that it starts with, if they aren't dealt.
LINES: Final = (
    ("no line", None, ""),
    ("Gallimimus and hotels", policies.GallimimusAndHotels, ""),
    ("no line, from 3 Gallimimus", None, "gallimimus"),
    ("Plesiosaurus rolls", policies.PlesiosaurusRolls, ""),
    ("Dunkleosteus and fences, from 3 of it", policies.DunkleosteusAndFences, "dunkleosteus"),
    ("no line, from 3 Tyrannosaurus", None, "tyrannosaurus"),
)


def _table(bench: Bench, mode: str, players: int) -> Iterator[Reading]:
    results, fair = bench.play([bench.bot] * players, mode=mode), 1 / players
    game = results.match.game
    assert isinstance(game, DinoGenics)
    lowest, highest = WINNING_SCORES.get(mode, (-inf, inf))
    targets = {
        "winning-score": Target("winning score", lowest, highest, ".1f"),
        "dinosaurs": Target("dinosaurs a player", 4, 7, ".2f"),
        **{f"seat.{n}": Target(f"wins of seat {n}", fair - 0.06, fair + 0.06) for n in range(1, players + 1)},
        "rests": Target("rests", high=0.03),
    }
    for place in game.parts.locations:
        least = 0.0 if place.id in DEAR_AS_PRINTED else 0.02
        targets[f"turns.{place.id}"] = Target(f"turns at {place.title}", least, 0.22)
    if players == 4:
        targets |= {
            f"created.{kind.id}": Target(f"games with {kind.title}", 0.2)
            for kind in game.parts.species
            if kind.written_deck == "dna" and f"created.{kind.id}" in results.quantities
        }
    readings = [(target, results.estimate(key)) for key, target in targets.items()]
    for target, figure in (*readings, *_lifts(results)):
        yield target._replace(name=f"{mode}, {players}: {target.name}"), figure


def _lifts(results: Results) -> Iterator[Reading]:
    """The cards, tiles and tokens whose owners are surest to win more than others."""
    lifts = [
        lift
        for lift in results.lifts
        if lift.key.startswith("taken.") and not lift.key.startswith("taken.species.")
    ]
    for lift in sorted(lifts, key=lambda lift: -lift.change.low)[:LIFTS_SHOWN]:
        yield Target(f"more wins with {lift.quantity.label}", high=0.15), lift.change


def four(bench: Bench) -> Iterator[Reading]:
    """Four players, in the Core Game and the Full Game"""
    for mode in WINNING_SCORES:
        yield from _table(bench, mode, 4)


def others(bench: Bench) -> Iterator[Reading]:
    """Two, three and five players"""
    for mode in WINNING_SCORES:
        for players in (2, 3, 5):
            yield from _table(bench, mode, players)


def wild(bench: Bench) -> Iterator[Reading]:
    """Wild Mode, for four and for two. Its winning score has no target"""
    for players in (4, 2):
        yield from _table(bench, "wild", players)


def scenarios(bench: Bench) -> Iterator[Reading]:
    """Scenarios"""
    for name, bounds in PASSES.items():
        results = bench.play([bench.bot], scenario=name)
        yield Target(f"{name}: passed", *bounds), results.estimate("passed")
        yield Target(f"{name}: top band"), results.estimate("ending.top")
        yield Target(f"{name}: objective met"), results.estimate("objective")
        yield Target(f"{name}: mean score", style=".1f"), results.estimate("score.1")


def dino(bench: Bench) -> Iterator[Reading]:
    """The Full Game against one DiNO"""
    below = None
    for level in range(1, 6):
        results = bench.play([bench.bot], players=2, mode="full", dino=1, dino_level=level)
        score = results.estimate("score.2")
        yield Target(f"level {level}: wins", *WINS_AGAINST_DINO.get(level, ())), results.estimate("wins.1")
        yield Target(f"level {level}: DiNO's score", style=".1f"), score
        if score and below:
            yield Target(f"level {level}: its rise from the level below", 0, style=".1f"), _rise(below, score)
        below = score


def _rise(old: Estimate, new: Estimate) -> Estimate:
    """As if the two had met different luck, which is cautious."""
    rise, reach = new.value - old.value, hypot(new.high - new.value, old.high - old.value)
    return Estimate(rise, rise - reach, rise + reach, hypot(new.error, old.error), new.games)


def random(bench: Bench) -> Iterator[Reading]:
    """Random play. A game that doesn't end, or a decision with no option, stops the benchmark"""
    # Under 3,840 games, even no pass at all leaves 0.1% within the interval.
    alone = bench.play(["random"], 4 * bench.games, scenario="18")
    yield Target("18: passed", high=0.001, style=".2%"), alone.estimate("passed")
    for mode in WINNING_SCORES:
        results = bench.play(["random"] * 4, mode=mode)
        yield Target(f"{mode}, 4: winning score", style=".1f"), results.estimate("winning-score")


def lines(bench: Bench) -> Iterator[Reading]:
    """Scenario 18, with a line of play forced"""
    for name, policy, species in LINES:
        results = _dealt(bench, species).play([policy.named() if policy else bench.bot], scenario="18")
        yield Target(f"{name}: mean score", style=".1f"), results.estimate("score.1")
        yield Target(f"{name}: top band", high=0.05), results.estimate("ending.top")


def _dealt(bench: Bench, species: str) -> Bench:
    if not species:
        return bench
    box, scenario = bench.box, ("scenarios", "18")
    start = {(*scenario, "dna"): Value(0, "house"), (*scenario, "cards"): Value([species] * 3, "house")}
    return replace(bench, box=box_from_values(bench.title, box.name, box.sources, box.values | start))


SECTIONS: Final = (four, others, wild, scenarios, dino, random, lines)

if __name__ == "__main__":
    sys.exit(main("dinogenics", SECTIONS, GAMES))
