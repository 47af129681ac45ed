"""Times a step through PettingZoo: Paddock's games beside PettingZoo's own connect_four, in one loop."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from itertools import count
from statistics import median
from typing import Any, Final

from pettingzoo.classic.connect_four import connect_four

from benchmarks.contestants import SETTINGS
from benchmarks.timing import FEWEST_ROUNDS, ROUND_SECONDS, rate, settle
from paddock.adapters.pettingzoo import env
from paddock.engine.build import build_name
from paddock.titles.registry import titles

PEER: Final = "connect_four"
# Its wrappers are a large share of its time, and ours has only one of the three.
BARE_PEER: Final = "connect_four without wrappers"
TARGET: Final = "outback, 2 players", 1.0


def play(environment: Any, seeds: Iterator[int], games: int) -> int:
    """PettingZoo's usual loop, with resets. Returns the number of steps that took an action."""
    steps = 0
    for _ in range(games):
        environment.reset(seed=next(seeds))
        for agent in environment.agent_iter():
            seen, _, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                environment.step(None)
            else:
                environment.step(environment.action_space(agent).sample(seen["action_mask"]))
                steps += 1
    return steps


def environments() -> Iterator[tuple[str, Any]]:
    yield PEER, connect_four.env()
    yield BARE_PEER, connect_four.raw_env()
    for title in titles():
        options, _ = SETTINGS.get(title.name, ({}, 1))
        for players in (2, 4):
            yield f"{title.name}, {players} players", env(title.name, players=players, **options)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.adapters", description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each figure (default: 2)")
    rounds = max(FEWEST_ROUNDS, round(parser.parse_args().seconds / ROUND_SECONDS))
    work = {name: partial(play, environment, count()) for name, environment in environments()}
    for job in work.values():
        job(1)
    settle()
    rates = [{name: rate(job, 1, ROUND_SECONDS) for name, job in work.items()} for _ in range(rounds)]

    def ratio(name: str, peer: str) -> float:
        return median(one[name] / one[peer] for one in rates)

    print(f"Medians of {rounds} interleaved rounds, in CPU time, on the {build_name()} build.")
    print(f"{'':30}{'steps/s':>8}{PEER:>14}{'unwrapped':>11}")
    for name in work:
        speed = median(one[name] for one in rates)
        print(f"{name:30}{speed:8,.0f}{ratio(name, PEER):13.2f}x{ratio(name, BARE_PEER):10.2f}x")
    name, target = TARGET
    print(f"Target for {name}: {target:g}x {PEER}, {'met' if ratio(name, PEER) >= target else 'NOT MET'}.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
