"""The options that the lab's commands share, and reading a match from them."""

from __future__ import annotations

import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from paddock.bots import LEVELS, split_name
from paddock.bots.custom import check_plays
from paddock.bots.weights import check_use, read_weights
from paddock.cli import output
from paddock.cli.options import bot_named, whole_number
from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.support.words import counted, listed, quote
from paddock.titles.registry import title_named

if TYPE_CHECKING:
    from paddock.engine.game import Game
    from paddock.lab.run.matches import Match
    from paddock.lab.run.pool import Pool

MOST_GAMES: Final = 10**9
_OWN_BOT: Final = re.compile(r"[\w.]+:[\w.]+(@.*)?")
KINDS_OF_BOT: Final = f"{', '.join(LEVELS)}, level@WEIGHTS.toml or module:Class[@ARGUMENT...]"

Bots = Annotated[
    str,
    typer.Option(
        "--bots",
        metavar="A,B,...",
        help=f"A bot for each seat: {KINDS_OF_BOT}.",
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
    from paddock.lab.run.pool import MOST_WORKERS, Pool

    if scheduler is None:
        return Pool(None if workers is None else whole_number("--workers", workers, 1, MOST_WORKERS))
    if workers is not None:
        raise BadInput("--workers can't go with --scheduler, which uses all the workers of its cluster.")
    require("cluster", "--scheduler", "dask", "distributed")
    from paddock.lab.run.cluster import Cluster

    return Cluster(scheduler, output.complain)


def read_match(name: str, box_name: str | None, bots: str, pairs: list[str] | None, seed: int) -> Match:
    from paddock.boxes.loading import find_box
    from paddock.lab.run.matches import Match
    from paddock.titles.game_spec import spec_of

    levels, options, title = read_bots(bots), _read_options(pairs or []), title_named(name)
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
    check_bots(levels, game)
    return Match(spec_of(game), levels, seed)


def read_game(name: str, box_name: str | None, pairs: list[str] | None) -> Game:
    from paddock.boxes.loading import find_box

    options, title = _read_options(pairs or []), title_named(name)
    return title.open(find_box(title, box_name), options)


def read_contest(name: str, box_name: str | None, pairs: list[str] | None) -> Game:
    """The game with its options. By default it has the fewest players that give two bots a seat."""
    game = read_game(name, box_name, pairs)
    options = _read_options(pairs or [])
    if game.sitters > 1 or "players" in options:
        return game
    for players in sorted(game.title.players(game.box)):
        # Some options, such as a scenario, are for one player only.
        with suppress(BadInput):
            larger = game.title.open(game.box, {"players": players, **options})
            if larger.sitters > 1:
                return larger
    return game


def read_rivals(text: str, game: Game) -> tuple[str, ...]:
    if game.sitters == 1:
        raise BadInput("--rivals needs a seat for them, and this setting has one player.")
    rivals = tuple(bot_named("--rivals", name) for name in text.strip().removesuffix(",").split(","))
    check_bots(rivals, game)
    return rivals


def check_bots(bots: Sequence[str], game: Game) -> None:
    """Refuses a bot that is not for this game, or whose weights are not."""
    for player, file in map(split_name, bots):
        check_plays(player, game)
        if file:
            check_use(read_weights(Path(file)), game)


def commas_for(words: Sequence[str]) -> str:
    """A hint, if these words begin with several bots that are parted by spaces."""
    names = [name for word in words for name in word.replace(",", " ").split()]
    bots = [
        *names[:1],
        *takewhile(lambda name: name.lower() in LEVELS or _OWN_BOT.fullmatch(name), names[1:]),
    ]
    if not words or len(bots) <= len([name for name in words[0].split(",") if name.strip()]):
        return ""
    return f"Join the bots with commas and no spaces: --bots {','.join(bots)}"


def read_bots(text: str) -> tuple[str, ...]:
    if hint := commas_for([text]):
        raise BadInput(hint)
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
