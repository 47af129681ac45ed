"""Each game's random play and clone, beside OpenSpiel and Catanatron."""

from collections.abc import Iterator
from typing import Final

from benchmarks.comparing import Job, Trial, compare
from benchmarks.contestants import CATANATRON, CONNECT_FOUR, TIC_TAC_TOE, cloning, playing
from benchmarks.frame import Row, Run
from paddock.boxes.loading import find_box
from paddock.titles.registry import titles

# A game's peer on a build, and the least ratio to it. Any other is timed beside Catanatron.
PLAY_TARGETS: Final = {
    ("outback", "pure"): (TIC_TAC_TOE, 5),
    ("outback", "compiled"): (CONNECT_FOUR, 1),
    ("dinoworld", "pure"): (CATANATRON, 1),
    ("dinoworld", "compiled"): (CATANATRON, 7),
    ("dinogenics", "pure"): (CATANATRON, 1),
    ("dinogenics", "compiled"): (CATANATRON, 7),
}
CLONE_TARGETS: Final = {("dinogenics", "pure"): 1, ("dinogenics", "compiled"): 3.3}


def tables() -> Iterator[tuple[str, list[int]]]:
    """Each game, with its numbers of players: the fewest above one, and the nearest to four."""
    for title in titles():
        allowed = title.players(find_box(title))
        shared = [count for count in allowed if count > 1] or allowed
        yield title.name, sorted({min(shared), min(shared, key=lambda count: abs(count - 4))})


def trials(is_brief: bool) -> Iterator[Trial]:
    for name, counts in tables():
        for build in ("pure", "compiled"):
            peer, wanted = PLAY_TARGETS.get((name, build), (CATANATRON, None))
            for players in counts[-1:] if is_brief else counts:
                ours, theirs = Job(playing, (name, players)), Job(playing, (peer, 0))
                yield Trial(f"{name} for {players}, play", "decisions/s", build, ours, peer, theirs, wanted)
            ours, theirs = Job(cloning, (name, counts[-1])), Job(cloning, (CATANATRON, 0))
            least = CLONE_TARGETS.get((name, build))
            yield Trial(f"{name} for {counts[-1]}, clone", "clones/s", build, ours, CATANATRON, theirs, least)


def measure(run: Run) -> Iterator[Row]:
    return compare(run, list(trials(run.is_brief)))
