"""What the lab's commands say as a run starts, goes on and ends."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Final

import typer

from paddock.cli import output
from paddock.engine.build import is_compiled
from paddock.support.errors import BadInput
from paddock.support.words import counted, listed

if TYPE_CHECKING:
    from paddock.engine.game import Game
    from paddock.lab.run.crashes import Crash
    from paddock.lab.run.matches import Match
    from paddock.lab.run.resumable import Resumable

CRASHED: Final = 1
LONG_RUN_SECONDS: Final = 20
HOW_TO_COMPILE: Final = (
    "this is the pure Python build, and the compiled one plays the same games faster. For later runs, "
    "compile it with 'python3 scripts/compiled.py' in a clone, or install Paddock again with a C compiler."
)


@contextmanager
def showing(doing: str, total: int, *, is_local: bool) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the games played so far. A long run here says once how to compile."""
    began = time.monotonic()
    may_advise = is_local and not is_compiled() and not os.environ.get("PADDOCK_PURE")

    def advance(done: int) -> None:
        nonlocal may_advise
        update_bar(done)
        if may_advise and done < total and time.monotonic() - began >= LONG_RUN_SECONDS:
            may_advise = False
            output.complain(HOW_TO_COMPILE)

    with bar(doing, total) as update_bar:
        yield advance


@contextmanager
def bar(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as shown:
        task = shown.add_task(doing, total=total)
        yield lambda done: shown.update(task, completed=done)


def resume_if_stopped(run: Resumable[Any], is_required: bool) -> None:
    """Resumes the same run if it stopped, even without --resume: afresh it would give the same results."""
    try:
        run.resume()
    except BadInput:
        if is_required:
            raise
        return
    if not is_required:
        output.complain(f"going on with the same run, which stopped after {counted(run.played, 'game')}.")


def heading(match: Match, boxes: str, games: int) -> str:
    return heading_of(match.game, boxes, games, match.seed)


def heading_of(game: Game, boxes: str, games: int, seed: int) -> str:
    options = ", ".join(f"{name}={value}" for name, value in game.options.items())
    return f"{game.title.label}, {options}, {boxes}: {counted(games, 'game')}, seed {seed}"


def skipped(run: Resumable[Any]) -> list[str]:
    return list(dict.fromkeys(title for game in run.setups for title in game.by_hand()))


def closing_keys(run: Resumable[Any], crashes: list[Crash]) -> dict[str, Any]:
    """The keys that every command's JSON ends with."""
    game = run.setups[0]
    return {
        "skipped": skipped(run),
        "crashes": [crash._replace(number=crash.number + 1)._asdict() for crash in crashes],
        "stopped": run.stopped or None,
        "game": game.title.name,
        "options": game.options,
        "seed": run.seed,
    }


def say_skipped(run: Resumable[Any]) -> None:
    if titles := skipped(run):
        output.say(f"Bots skip what is applied by hand, so these results leave it out: {listed(titles)}.")


def end(run: Resumable[Any], crashes: list[Crash], then: str = "") -> None:
    """Says what went wrong, if anything, and sets the exit status. `then` is what follows the run's games."""
    for crash in crashes:
        saved = f" Its record is {crash.record}" if crash.record else ""
        output.complain(
            f"game {crash.number + 1} crashed, and is left out: {crash.cause.rstrip('.')}.{saved}"
        )
    if run.stopped:
        seed = run.seed
        when = f"after {run.played} of {counted(run.games, 'game')}"
        if then and run.played == run.games:
            when = f"after its {counted(run.games, 'game')}, during {then}"
        output.complain(
            f"stopped by {run.stopped} {when}. To go on, give the same command with --seed {seed} --resume"
        )
    else:
        run.delete_checkpoint()
    if run.was_interrupted:
        raise KeyboardInterrupt
    if crashes or run.stopped:
        raise typer.Exit(CRASHED)
