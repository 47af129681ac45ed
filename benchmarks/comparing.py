"""Times work on both checkouts' builds, beside a peer's, and makes the rows."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.frame import Row, Run, at_least, median_ratio
from benchmarks.timing import Work, Workers, interleave


class Job(NamedTuple):
    """`make(*arguments)` gives the work."""

    make: Callable[..., Work]
    arguments: tuple[str | int, ...]


class Trial(NamedTuple):
    """`build` is "pure" or "compiled", and `wanted` the least ratio to the peer, if there is a target."""

    name: str
    unit: str
    build: str
    job: Job
    peer_name: str = ""
    peer: Job | None = None
    wanted: float | None = None


def compare(run: Run, trials: Sequence[Trial]) -> Iterator[Row]:
    """A trial on a build that the working tree lacks is left out."""
    ours, theirs = run.ours.builds, run.other.builds if run.other else {}
    trials = [trial for trial in trials if trial.build in ours]
    jobs: list[tuple[Path, Job]] = [(run.ours.pure, trial.peer) for trial in trials if trial.peer]
    jobs += [(side[t.build], t.job) for side in (ours, theirs) for t in trials if t.build in side]
    with Workers() as workers:
        rounds = {(build, job): workers.round_of(build, job.make, *job.arguments) for build, job in jobs}
        rates = interleave(rounds, run.seconds)
    for trial in trials:
        own = rates[ours[trial.build], trial.job]
        to_peer = median_ratio(own, rates[run.ours.pure, trial.peer]) if trial.peer else None
        to_other = median_ratio(own, rates[theirs[trial.build], trial.job]) if trial.build in theirs else None
        target = at_least(trial.wanted, to_peer) if trial.wanted and to_peer else None
        work = f"{trial.name}, {trial.build}"
        yield Row(work, median(own), trial.unit, trial.peer_name, to_peer, to_other, target)
