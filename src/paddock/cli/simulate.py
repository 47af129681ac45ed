"""`paddock simulate`."""

import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Final

import typer

from paddock.bots import LEVELS, level_named
from paddock.cli import output
from paddock.cli.options import AsJson, BoxName, GameName, whole_number
from paddock.engine.errors import BadInput
from paddock.engine.game import Game
from paddock.engine.registry import title_named
from paddock.engine.words import counted, listed, quote

MOST_GAMES: Final = 10**9


def simulate(
    game: GameName,
    bots: Annotated[
        str, typer.Option("--bots", metavar="A,B,...", help=f"A bot for each seat: {listed(LEVELS, 'or')}.")
    ],
    games: Annotated[str, typer.Option("--games", metavar="N", help="How many games to play.")],
    seed: Annotated[
        str | None, typer.Option("--seed", metavar="S", help="Repeats a run. Default: a new one, reported.")
    ] = None,
    workers: Annotated[
        str | None, typer.Option("--workers", metavar="W", help="How many processes. Default: one a core.")
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option("--option", metavar="K=V", help="An option of the game; may repeat.")
    ] = None,
    box: BoxName = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other and report who wins."""
    from paddock.engine.setups import setup_of
    from paddock.lab import simulate as lab
    from paddock.lab.matches import Match
    from paddock.lab.pool import MOST_WORKERS

    count = whole_number("--games", games, 1, MOST_GAMES)
    processes = None if workers is None else whole_number("--workers", workers, 1, MOST_WORKERS)
    luck = secrets.randbelow(10**9) if seed is None else whole_number("--seed", seed, -(2**64), 2**64)
    levels = _read_bots(bots)
    opened = _open(game, box, _read_options(option or []), len(levels))
    with _progress(count) as progress:
        standings = lab.simulate(Match(setup_of(opened), levels, luck), count, processes, progress)

    if as_json:
        setting = {"game": opened.title.name, "options": opened.options, "box": opened.box.name, "seed": luck}
        found = [standing._asdict() for standing in standings]
        automata = {"automata": found[len(levels) :]} if opened.automata else {}
        report = {"games": count, "bots": found[: len(levels)], **automata, "skipped": opened.by_hand()}
        output.say_json(report | setting)
        return
    options = ", ".join(f"{name}={value}" for name, value in opened.options.items())
    output.say(
        f"{opened.title.label}, {options}, box {opened.box.name}: {counted(count, 'game')}, seed {luck}"
    )
    rows = [
        (name, f"{rate:.1%}", f"{low:.1%} to {high:.1%}", f"{mean:.1f}")
        for name, rate, (low, high), mean in standings
    ]
    output.say_columns([("Bot", "Wins", "95% interval", "Mean score"), *rows], "<>>>")
    if skipped := opened.by_hand():
        output.say(f"Bots skip what is applied by hand, so these results leave it out: {listed(skipped)}.")


def _read_bots(text: str) -> tuple[str, ...]:
    names = text.strip().removesuffix(",").split(",")
    try:
        return tuple(level_named(name) for name in names)
    except BadInput as error:
        raise BadInput(f"--bots: {error}") from None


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


def _open(name: str, box_name: str | None, options: dict[str, str], bots: int) -> Game:
    from paddock.engine.boxes import find_box

    title = title_named(name)
    box = find_box(title, box_name)
    named = f"--bots names {counted(bots, 'bot')}, one a seat"
    automata = title.automa_seats(box, options)
    if automata and title.automa:
        named += f" besides {counted(automata, title.automa.name)}"
    if "players" not in options and bots + automata not in title.players(box):
        counts = listed(map(str, title.players(box)), "or")
        raise BadInput(f"{named}, but {title.label} is for {counts} players.")
    game = title.open(box, {"players": bots + automata, **options})
    if game.sitters != bots:
        raise BadInput(f"{named}, but --option players={game.players} makes {counted(game.players, 'seat')}.")
    return game


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda played: bar.update(task, completed=played)
