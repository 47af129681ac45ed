"""The waits of the command line and the library, from the start of a new process to its end."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks.frame import Row, Run, environment, median_ratio
from benchmarks.timing import interleave
from paddock.titles.registry import titles

# By game, a position for `paddock score`.
POSITIONS: Final = {
    "outback": "KKW*K\nPEDTW\nTWTEP\nDWEPD\n*WPDT\nAnn: row 1 left, diagonal a1\nBen: column a bottom\n",
    "dinoworld": """
        map: A
        breakouts: 0
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . . . . ~ ~ . . . . .
        . . . . ~ ~ ~ ~ . . . .
        . . . . . ~ ~ . . . . .
        . . . . . . . . . . . .
        . . . . . . . . . . . .
        . . P1 P1 P1 ns . . . C1 C1 C1
        . . . G2 G2 nesw R1 R1 . . . .
        . . . . . ns R1 R1 . . . .
    """,
}
# By game, so many games of `random` take about a second.
MANY_GAMES: Final = {"outback": 2000, "dinoworld": 200, "dinogenics": 100}
READ_RECORDS: Final = """
import sys, pathlib, paddock
for path in pathlib.Path(sys.argv[1]).iterdir():
    list(paddock.read_record(path).decisions())
"""


def paddock(*arguments: object) -> list[str]:
    return ["-m", "paddock", *map(str, arguments)]


def simulate(game: str, games: int, *more: object) -> list[str]:
    """`random` plays, since the other bots differ between commits."""
    return paddock(
        "simulate", game, "--bots=random,random", f"--games={games}", "--seed=1", "--workers=1", *more
    )


def shared_waits(folder: Path, is_brief: bool) -> Iterator[tuple[str, list[str]]]:
    """Python's arguments for what the first release can do too."""
    yield "import paddock", ["-c", "import paddock"]
    yield "paddock --help", paddock("--help")
    for name in _games(is_brief):
        yield f"load {name}", ["-c", f"import paddock; paddock.load({name!r}).new(1)"]
        if name in POSITIONS:
            (folder / name).write_text(POSITIONS[name])
            yield f"score {name}", paddock("score", name, folder / name)
        for games in (10,) if is_brief else (10, MANY_GAMES.get(name, 100)):
            yield f"simulate {name}, {games:,} games", simulate(name, games)


def record_waits(folder: Path, is_brief: bool) -> Iterator[tuple[str, list[str]]]:
    """Each game's records are written before they are read, since every wait has a warm-up in this order."""
    games = 2 if is_brief else 20
    for name in _games(is_brief):
        records = folder / f"{name}-records"
        yield f"simulate {name}, {games} records", simulate(name, games, f"--records={records}")
        yield f"read_record {name}, {games} records", ["-c", READ_RECORDS, str(records)]


def _games(is_brief: bool) -> list[str]:
    return [title.name for title in titles()][: 1 if is_brief else None]


def _runs_a_second(build: Path, arguments: list[str], _seconds: float) -> float:
    """By CPU time, where the system counts a child's; on Windows, by the clock."""
    command, before = [sys.executable, *arguments], _clock()
    subprocess.run(command, env=environment(build), stdout=subprocess.DEVNULL, check=True)
    return 1 / (_clock() - before)


def _clock() -> float:
    if sys.platform == "win32":
        from time import perf_counter

        return perf_counter()
    import resource

    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure(run: Run) -> Iterator[Row]:
    with TemporaryDirectory(prefix="paddock-commands-") as temporary:
        shared = dict(shared_waits(Path(temporary), run.is_brief))
        waits = shared | dict(record_waits(Path(temporary), run.is_brief))
        for work, arguments in waits.items():
            builds = [run.ours.build, *([run.other.build] if run.other and work in shared else [])]
            jobs = {side: partial(_runs_a_second, build, arguments) for side, build in enumerate(builds)}
            ours, *theirs = interleave(jobs, run.seconds / 2).values()
            ratio = median_ratio(ours, theirs[0]) if theirs else None
            yield Row(work, 1000 / median(ours), "ms", release_ratio=ratio)
