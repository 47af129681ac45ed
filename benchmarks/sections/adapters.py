"""A step through PettingZoo, with its observation, beside PettingZoo's own connect_four."""

from collections.abc import Iterator

from benchmarks.comparing import Job, Trial, compare
from benchmarks.contestants import CONNECT_FOUR, stepping
from benchmarks.frame import Row, Run
from benchmarks.sections.engine import tables


def trials(is_brief: bool) -> Iterator[Trial]:
    peer = Job(stepping, (CONNECT_FOUR, 2))
    for name, counts in tables():
        for build in ("pure", "compiled"):
            wanted = 1 if build == "compiled" or name == "outback" else None
            for players in counts[-1:] if is_brief else counts:
                ours = Job(stepping, (name, players))
                yield Trial(f"{name} for {players}", "steps/s", build, ours, CONNECT_FOUR, peer, wanted)


def measure(run: Run) -> Iterator[Row]:
    return compare(run, list(trials(run.is_brief)))
