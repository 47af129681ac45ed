"""`paddock serve`, which is also what `paddock` alone does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Final

import typer

from paddock.cli import output
from paddock.cli.options import bot_named, whole_number
from paddock.support.errors import BadInput

if TYPE_CHECKING:
    from paddock.tables.model.table import Table

LOOPBACK: Final = "127.0.0.1"

Host = Annotated[
    str | None, typer.Option("--host", metavar="H", help=f"The address to listen on. Default: {LOOPBACK}.")
]
Port = Annotated[
    str | None,
    typer.Option("--port", metavar="P", help="The port; 0 is any free one. Default: 8642, if it is free."),
]
Database = Annotated[
    str | None,
    typer.Option("--db", metavar="PATH_OR_URL", help="Where tables are kept. Default: your data folder."),
]
PublicUrl = Annotated[
    str | None,
    typer.Option("--public-url", metavar="URL", help="The address at which a proxy serves Paddock."),
]
OwnBots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="MODULE:CLASS", help="Offer a bot of your own at tables; may repeat."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Don't open the browser.")]


def by_default(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    db: Database = None,
    no_browser: NoBrowser = False,
    public_url: PublicUrl = None,
    bot: OwnBots = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A table, bots and a lab for board games. Without a command, it serves the table."""
    if version:
        from importlib import metadata

        from paddock.engine.build import build_name

        output.say(f"paddock {metadata.version('paddock-games')} ({build_name()})")
        raise typer.Exit
    command = context.invoked_subcommand
    if command is None:
        start(host, port, db, no_browser, public_url, bots=bot or [])
    elif command != "serve" and ((host, port, db, public_url) != (None,) * 4 or no_browser or bot):
        raise BadInput(f"Options before {command} belong to serve, not to {command}. Put its own after it.")
    context.obj = (host, port, db, no_browser, public_url, bot or [])


def serve(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    db: Database = None,
    no_browser: NoBrowser = False,
    public_url: PublicUrl = None,
    bot: OwnBots = None,
) -> None:
    """Serve the table and open it in the browser."""
    early_host, early_port, early_db, early_no_browser, early_url, early_bots = context.obj
    start(
        early_host if host is None else host,
        early_port if port is None else port,
        early_db if db is None else db,
        early_no_browser or no_browser,
        early_url if public_url is None else public_url,
        bots=early_bots + (bot or []),
    )


def start(
    host: str | None,
    port: str | None,
    db: str | None,
    no_browser: bool,
    public_url: str | None,
    record: "Table | None" = None,
    bots: Sequence[str] = (),
) -> None:
    number = None if port is None else whole_number("--port", port, 0, 65535)
    # An unset shell variable must not mean "every address", or a database that is lost on exit.
    for flag, value in (("--host", host), ("--db", db)):
        if value is not None and not value.strip():
            raise BadInput(f"{flag} is empty. Give it a value, or leave it out.")

    from paddock.web.http.hosts import public_origin
    from paddock.web.server import serve as run_server

    public = "" if public_url is None else public_origin(public_url)
    run_server(
        host or LOOPBACK,
        number,
        db,
        not no_browser,
        public,
        record,
        [bot_named("--bot", name) for name in bots],
    )
