"""What the lab's commands share: reading a match from their options, and showing its progress."""

from __future__ import annotations

import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from paddock.bots import LEVELS
from paddock.cli import output
from paddock.cli.options import bot_named, whole_number
from paddock.engine.errors import BadInput
from paddock.engine.extras import require
from paddock.engine.registry import title_named
from paddock.engine.words import counted, listed, quote

if TYPE_CHECKING:
    from paddock.lab.crashes import Crash
    from paddock.lab.matches import Match
    from paddock.lab.pool import Pool
    from paddock.lab.runs import Run

MOST_GAMES: Final = 10**9
CRASHED: Final = 1

Bots = Annotated[
    str,
    typer.Option(
        "--bots", metavar="A,B,...", help=f"A bot for each seat: {', '.join(LEVELS)} or module:Class."
    ),
]
Games = Annotated[str, typer.Option("--games", metavar="N", help="How many games to play.")]
Seed = Annotated[
    str | None, typer.Option("--seed", metavar="S", help="Repeats a run. Default: a new one, reported.")
]
Workers = Annotated[
    str | None, typer.Option("--workers", metavar="W", help="How many processes. Default: one a core.")
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="K=V", help="An option of the game; may repeat.")
]
Report = Annotated[
    str | None, typer.Option("--report", metavar="FILE.html", help="Write a page of findings and plots.")
]
Resume = Annotated[bool, typer.Option("--resume", help="Go on with the same run from where it stopped.")]


def read_games(text: str) -> int:
    return whole_number("--games", text, 1, MOST_GAMES)


def read_seed(text: str | None) -> int:
    return secrets.randbelow(10**9) if text is None else whole_number("--seed", text, -(2**64), 2**64)


def read_pool(workers: str | None, scheduler: str | None) -> Pool:
    from paddock.lab.pool import MOST_WORKERS, Pool

    if scheduler is None:
        return Pool(None if workers is None else whole_number("--workers", workers, 1, MOST_WORKERS))
    if workers is not None:
        raise BadInput("--workers can't go with --scheduler, which uses all the workers of its cluster.")
    require("cluster", "--scheduler", "dask", "distributed")
    from paddock.lab.cluster import Cluster

    return Cluster(scheduler, output.complain)


def read_match(name: str, box_name: str | None, bots: str, pairs: list[str] | None, seed: int) -> Match:
    from paddock.engine.boxes import find_box
    from paddock.engine.setups import setup_of
    from paddock.lab.matches import Match

    levels, options, title = _read_bots(bots), _read_options(pairs or []), title_named(name)
    box = find_box(title, box_name)
    named = f"--bots names {counted(len(levels), 'bot')}, one a seat"
    automata = title.automa_seats(box, options)
    if automata and title.automa:
        named += f" besides {counted(automata, title.automa.name)}"
    if "players" not in options and len(levels) + automata not in title.players(box):
        counts = listed(map(str, title.players(box)), "or")
        raise BadInput(f"{named}, but {title.label} is for {counts} players.")
    game = title.open(box, {"players": len(levels) + automata, **options})
    if game.sitters != len(levels):
        raise BadInput(f"{named}, but --option players={game.players} makes {counted(game.players, 'seat')}.")
    return Match(setup_of(game), levels, seed)


def _read_bots(text: str) -> tuple[str, ...]:
    names = text.strip().removesuffix(",").split(",")
    return tuple(bot_named("--bots", name) for name in names)


def _read_options(pairs: list[str]) -> dict[str, str]:
    options: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        key = key.strip().lower()
        if not (key and equals):
            raise BadInput(f"--option takes KEY=VALUE, such as players=3, not {quote(pair)}.")
        if options.setdefault(key, value) != value:
            raise BadInput(f"--option gives {quote(key)} twice: {quote(options[key])} and {quote(value)}.")
    return options


def read_target(flag: str, text: str | None, *endings: str) -> Path | None:
    """A file to write, tried now and not after a night's work. A slip can't replace another kind."""
    if text is None:
        return None
    path = Path(text)
    if path.suffix.lower() not in endings:
        raise BadInput(f"{flag} takes a file whose name ends in {endings[0]}, not {quote(text)}.")
    try:
        is_new = not path.exists()
        path.open("ab").close()
        if is_new:
            path.unlink()
    except (OSError, ValueError) as error:
        raise _unwritable(path, error) from None
    return path


def write(path: Path, text: str) -> None:
    try:
        path.write_bytes(text.encode("utf-8", "replace"))
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: Exception) -> BadInput:
    return BadInput(f"{path}: can't be written: {getattr(error, 'strerror', None) or error}.")


@contextmanager
def progress(doing: str, total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=total)
        yield lambda done: bar.update(task, completed=done)


def take_up(run: Run, insists: bool) -> None:
    """Starting afresh would give the same results, so forgetting --resume need not cost the games played."""
    try:
        run.resume()
    except BadInput:
        if insists:
            raise
        return
    if not insists:
        output.complain(
            f"going on with the same run, which stopped after {counted(run.tally.played, 'game')}."
        )


def heading(match: Match, boxes: str, games: int) -> str:
    options = ", ".join(f"{name}={value}" for name, value in match.game.options.items())
    return f"{match.game.title.label}, {options}, {boxes}: {counted(games, 'game')}, seed {match.seed}"


def skipped(run: Run) -> list[str]:
    return list(dict.fromkeys(title for match in run.work.matches for title in match.game.by_hand()))


def remarks(run: Run, crashes: list[Crash]) -> dict[str, Any]:
    """The keys that every command's JSON ends with."""
    match = run.work.matches[0]
    return {
        "skipped": skipped(run),
        "crashes": [crash._replace(number=crash.number + 1)._asdict() for crash in crashes],
        "stopped": run.stopped or None,
        "game": match.game.title.name,
        "options": match.game.options,
        "seed": match.seed,
    }


def say_skipped(run: Run) -> None:
    if titles := skipped(run):
        output.say(f"Bots skip what is applied by hand, so these results leave it out: {listed(titles)}.")


def end(run: Run, crashes: list[Crash]) -> None:
    """Says what went wrong, if anything, and sets the exit status."""
    for crash in crashes:
        saved = f" Its record is {crash.record}" if crash.record else ""
        output.complain(
            f"game {crash.number + 1} crashed, and is left out: {crash.cause.rstrip('.')}.{saved}"
        )
    if run.stopped:
        seed = run.work.matches[0].seed
        output.complain(
            f"stopped by {run.stopped} after {run.tally.played} of {counted(run.games, 'game')}. "
            f"To go on, give the same command with --seed {seed} --resume"
        )
    else:
        run.forget()
    if run.was_interrupted:
        raise KeyboardInterrupt
    if crashes or run.stopped:
        raise typer.Exit(CRASHED)
