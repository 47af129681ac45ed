"""Enters the games of another build, which has to run in a process of its own. It works only when asked."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.contestants import games
from benchmarks.timing import Entry, enter, settle


@contextmanager
def entries_on(build: Path, checkout: Path = Path(), commit: str = "") -> Iterator[list[Entry]]:
    """The build's games. It is driven by its own checkout's copy of this module, which knows its layout."""
    with subprocess.Popen(
        [sys.executable, "-m", __name__],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": str(build)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        requests, replies = process.stdin, process.stdout
        assert requests is not None
        assert replies is not None

        def ask(number: int, figure: str, seconds: float) -> float:
            print(number, figure, seconds, file=requests, flush=True)
            return float(replies.readline())

        yield [
            Entry(name, players, label, partial(ask, number, "play"), partial(ask, number, "clone"), commit)
            for number, (name, players, label) in enumerate(json.loads(replies.readline()))
        ]


def _answer() -> None:
    entries = [enter(game) for game in games()]
    settle()
    print(json.dumps([[entry.name, entry.players, entry.build] for entry in entries]), flush=True)
    for number, figure, seconds in map(str.split, sys.stdin):
        entry = entries[int(number)]
        print((entry.play if figure == "play" else entry.clone)(float(seconds)), flush=True)


if __name__ == "__main__":
    try:
        _answer()
    except KeyboardInterrupt:
        sys.exit(130)
