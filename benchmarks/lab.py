"""Measures how `paddock simulate` scales: to a second worker, ten times the games, and Dask. Linux only."""

import argparse
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Final

from benchmarks.clusters import OwnCluster

SPEED_UP: Final = 1.7
CLUSTER_SHARE: Final = 0.8
GROWTH: Final = 1.1


def simulate(bots: str, games: int, *more: str) -> tuple[float, int]:
    """The command's seconds from start to end, and the peak memory of its largest process in KB."""
    command = [sys.executable, "-m", "paddock", "simulate", "outback", f"--bots={bots}", f"--games={games}"]
    began = perf_counter()
    with subprocess.Popen([*command, "--seed=1", *more], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    return perf_counter() - began, usage.ru_maxrss


def workers(games: int) -> bool:
    rounds = [[simulate("normal,normal", games, f"--workers={n}")[0] for n in (1, 2)] for _ in range(3)]
    ratios = sorted(one / two for one, two in rounds)
    print(
        f"Two workers play {games} games {ratios[1]:.2f} times as fast as one ({ratios[0]:.2f} to "
        f"{ratios[2]:.2f}), which takes {median(one for one, _ in rounds):.0f} s. Target: {SPEED_UP}"
    )
    return ratios[1] >= SPEED_UP


def memory(games: int) -> bool:
    with TemporaryDirectory() as folder:
        flags = "--workers=2", f"--csv={Path(folder) / 'games.csv'}"
        few, many = (simulate("random,random", count, *flags)[1] for count in (games, 10 * games))
    print(
        f"The largest process takes {few / 1024:.1f} MB for {games} games, and {many / few:.2f} times that "
        f"for {10 * games}. Target: at most {GROWTH}"
    )
    return many / few <= GROWTH


def cluster(games: int) -> bool:
    """The cluster stands ready, as a real one would. The command's import of Dask counts against it."""
    with TemporaryDirectory() as folder, closing(OwnCluster(Path(folder))) as own:
        own.add_worker()
        own.add_worker()
        ways = "--workers=2", f"--scheduler={own.address}"
        rounds = [[simulate("normal,normal", games, way)[0] for way in ways] for _ in range(3)]
    ratios = sorted(local / dask for local, dask in rounds)
    print(
        f"Two Dask workers play {games} games at {ratios[1]:.2f} times the rate of two local ones "
        f"({ratios[0]:.2f} to {ratios[2]:.2f}), which take {median(local for local, _ in rounds):.0f} s. "
        f"Target: {CLUSTER_SHARE}"
    )
    return ratios[1] >= CLUSTER_SHARE


def main() -> int:
    trials = {"workers": (workers, 1000), "memory": (memory, 10_000), "cluster": (cluster, 2000)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks.lab", description=__doc__)
    parser.add_argument("--only", choices=trials)
    parser.add_argument("--games", type=int, metavar="N", help="default: 1,000, 10,000 and 2,000")
    asked = parser.parse_args()
    met = [
        trial(asked.games or games) for name, (trial, games) in trials.items() if asked.only in (None, name)
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
