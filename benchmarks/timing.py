"""Times the contestants in short, interleaved rounds, so that a noisy machine slows them all alike."""

import gc
import random
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from benchmarks.contestants import Contestant
from paddock.engine.build import is_compiled

# Long enough for Windows, whose CPU clock ticks every 16 ms.
ROUND_SECONDS = 0.1
FEWEST_ROUNDS = 3
# Reading the CPU clock is a system call, which would weigh on a game of microseconds.
BATCH_SECONDS = 0.005
POSITIONS = 8

# Does some work this many times, and returns the decisions or clones made.
Work = Callable[[int], int]
# Works for this much CPU time, and returns the rate a second.
Round = Callable[[float], float]


@dataclass(frozen=True)
class Entry:
    """A contestant on one build, which for a peer is empty. `commit` is empty for the working tree."""

    name: str
    players: int
    build: str
    play: Round
    clone: Round
    commit: str = ""


@dataclass(frozen=True)
class Result:
    """Rates a second, one a round."""

    name: str
    players: int
    build: str
    decisions: list[float] = field(default_factory=list)
    clones: list[float] = field(default_factory=list)
    commit: str = ""


def enter(contestant: Contestant) -> Entry:
    build = "" if contestant.is_peer else "compiled" if is_compiled() else "pure"
    play, clone = (partial(rate, w, _batch_size(w)) for w in (_playing(contestant), _cloning(contestant)))
    return Entry(contestant.name, contestant.players, build, play, clone)


def measure(entries: Sequence[Entry], seconds: float) -> list[Result]:
    """Spend about `seconds` of CPU time on each figure."""
    rounds = max(FEWEST_ROUNDS, round(seconds / ROUND_SECONDS))
    length = seconds / rounds
    results = [Result(entry.name, entry.players, entry.build, commit=entry.commit) for entry in entries]
    jobs = [(entry.play, result.decisions) for entry, result in zip(entries, results, strict=True)]
    jobs += [(entry.clone, result.clones) for entry, result in zip(entries, results, strict=True)]
    for job, _ in jobs:
        job(length)  # fills the engine's caches
    order = random.Random(0)
    for _ in range(rounds):
        for job, rates in order.sample(jobs, len(jobs)):
            rates.append(job(length))
    return results


def settle() -> None:
    """The collector stays on, but nobody pays for walking the others' modules."""
    gc.collect()
    gc.freeze()


def _playing(contestant: Contestant) -> Work:
    play, choose = contestant.play, random.Random(0).choice
    seeds = count(1)  # Catanatron takes 0 for no seed

    def work(games: int) -> int:
        return sum(play(next(seeds), choose, sys.maxsize)[0] for _ in range(games))

    return work


def _cloning(contestant: Contestant) -> Work:
    methods = [getattr(halfway(contestant, seed + 1), contestant.clone_method) for seed in range(POSITIONS)]

    def work(times: int) -> int:
        for clone in methods:
            for _ in range(times):
                clone()
        return times * POSITIONS

    return work


def halfway(contestant: Contestant, seed: int) -> object:
    length, _ = contestant.play(seed, random.Random(seed).choice, sys.maxsize)
    return contestant.play(seed, random.Random(seed).choice, length // 2)[1]


def _batch_size(work: Work) -> int:
    work(1)
    size = 1
    while True:
        began = time.perf_counter()
        work(size)
        if time.perf_counter() - began >= BATCH_SECONDS:
            return size
        size *= 2


def rate(work: Work, batch: int, seconds: float) -> float:
    # Not process_time, which would charge NumPy's idling threads to whoever is playing.
    began = time.thread_time()
    done = 0
    while True:
        done += work(batch)
        spent = time.thread_time() - began
        if spent >= seconds:
            return done / spent
