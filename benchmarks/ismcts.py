"""Plays `strong` against OpenSpiel's Python ISMCTS bot at Outback Crossing, with equal CPU time a game.

A seed is played twice, with the seats swapped. ISMCTS has random rollouts, and before each game its
simulations a decision are set so that its time keeps level with `strong`'s.
"""

import argparse
from random import Random
from statistics import fmean
from time import process_time
from typing import Final, NamedTuple

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from benchmarks.ladder import BUDGET, FIRST_SEED
from paddock.adapters.openspiel import load
from paddock.bots import frugal
from paddock.engine.build import build_name
from paddock.lab.stats.estimates import wilson

TARGET: Final = 0.7
# UCB1's constant for returns from 0 to 1.
EXPLORATION: Final = 2**0.5
# The first simulation only values the root.
FEWEST_SIMULATIONS: Final = 2


class Result(NamedTuple):
    """`win` and `lead` are strong's."""

    win: float
    lead: int
    strong_seconds: float
    ismcts_seconds: float
    simulations: int


def play(game: pyspiel.Game, number: int, budget: float, simulations: int) -> Result:
    seed, mine = FIRST_SEED + number // 2, number % 2
    luck, thought = Random(seed), np.random.RandomState(seed)
    strong = frugal("strong", seed, budget)
    ismcts = ISMCTSBot(
        game, RandomRolloutEvaluator(1, thought), EXPLORATION, simulations, random_state=thought
    )
    ismcts.set_resampler(lambda state, seat: state.resample_from_infostate(seat, thought.uniform))
    state, seconds = game.new_initial_state(), [0.0, 0.0]
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(luck.choices(outcomes, odds)[0])
            continue
        seat, began = state.current_player(), process_time()
        action = strong.choose(state.game_state, seat) if seat == mine else ismcts.step(state)
        seconds[seat] += process_time() - began
        state.apply_action(action)
    scores = state.game_state.scores()
    lead = scores[mine] - scores[1 - mine]
    return Result(state.returns()[mine], lead, seconds[mine], seconds[1 - mine], simulations)


def level_simulations(results: list[Result]) -> int:
    each = sum(r.ismcts_seconds for r in results) / sum(r.simulations for r in results)
    return max(FEWEST_SIMULATIONS, round(fmean(r.strong_seconds for r in results) / each))


def match(games: int, budget: float) -> list[Result]:
    game = load("outback", players=2)
    # Two games that don't count find the first number of simulations.
    results = [play(game, number, budget, 10) for number in (-2, -1)]
    for number in range(games):
        results.append(play(game, number, budget, level_simulations(results)))
    return results[2:]


def report(results: list[Result]) -> str:
    win, lead, strong, ismcts, simulations = map(fmean, zip(*results, strict=True))
    low, high = wilson(win, len(results))
    verdict = "met" if low >= TARGET else "NOT met" if high < TARGET else "within the interval"
    return (
        f"strong wins {win:.0%} ({low:.0%} to {high:.0%}) of {len(results)} games, by {lead:+.1f} points; "
        f"the target of {TARGET:.0%} is {verdict}.\n"
        f"CPU a game: strong {strong:.2f} s, ISMCTS {ismcts:.2f} s ({simulations:.0f} simulations a move)."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ismcts", description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="default: %(default)s")
    parser.add_argument(
        "--budget", type=float, default=BUDGET, help="strong's share of a table's (default: %(default)s)"
    )
    options = parser.parse_args()
    if options.games < 2 or options.games % 2 or options.budget < 0:
        parser.error("--games must be 2, 4, 6 or so on, and --budget at least 0")
    print(f"{build_name()}, with strong at {options.budget:g} of a table's budget. The interval is 95%.")
    print(report(match(options.games, options.budget)))


if __name__ == "__main__":
    main()
