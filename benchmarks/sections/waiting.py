"""How long one person waits at a real server, while others' uploads and bots keep it busy."""

import asyncio
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks.frame import Checkout, Row, Run, Target, median_ratio
from benchmarks.load.servers import paddock_server
from benchmarks.waits.trials import Figure, Round, Scale

FULL: Final = Scale(maps=26, turns=6, file_size=1, head_start=1)
BRIEF: Final = Scale(maps=1, turns=1, file_size=0.01, head_start=0.1)
ROUNDS_A_SECOND: Final = 3


def measure(run: Run) -> Iterator[Row]:
    if sys.platform != "linux":
        print("The section `waiting` reads /proc, so it runs only on Linux.", file=sys.stderr)
        return
    scale = BRIEF if run.is_brief else FULL
    ours, others = [], []
    for _ in range(max(1, int(ROUNDS_A_SECOND * run.seconds))):
        ours.append(_round(run.ours, scale))
        if run.other:
            others.append(_round(run.other, scale))
    for number, (work, _, unit, most) in enumerate(ours[0]):
        times = [figures[number].seconds for figures in ours]
        ratio = median_ratio([figures[number].seconds for figures in others], times) if others else None
        target = Target(f"{most:g} s in every round", max(times) <= most) if most else None
        yield Row(work, median(times), unit, release_ratio=ratio, target=target)


def _round(checkout: Checkout, scale: Scale) -> list[Figure]:
    with (
        TemporaryDirectory(prefix="paddock-waiting-") as folder,
        paddock_server(Path(folder, "tables.db"), checkout.build) as server,
    ):
        return asyncio.run(Round(server.await_port(), scale).figures())
