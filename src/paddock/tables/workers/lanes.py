"""The kinds of slow work. Each has workers of its own, so that none waits behind a slower kind."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Lane:
    """Up to `workers` processes, whose jobs are stopped after `seconds`."""

    name: str
    workers: int
    seconds: float
    gives_way: bool = True
    # Whether its last worker stays when there is nothing to do.
    stays_warm: bool = False
    # What a new worker does first, with time of its own.
    prepare: Callable[[], object] | None = None


# Most lanes have more workers than cores, so that a short job shares a core instead of waiting for one.
QUICK_BOTS: Final = Lane("quick bots", 4, 30, gives_way=False, stays_warm=True)
SEARCHES: Final = Lane("strong bots and hints", min(os.cpu_count() or 1, 4) + 1, 60)
BOX_JOBS: Final = Lane("downloads and trial games", 4, 30)
LONG_JOBS: Final = Lane("uploads and reviews", 6, 180)

OWN_BOT_SECONDS: Final = 30
PREPARING_SECONDS: Final = 120
