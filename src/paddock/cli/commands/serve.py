"""`paddock serve`, which is also what `paddock` alone does."""

import ipaddress
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from paddock.cli import output
from paddock.cli.options import bot_named, whole_number
from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.workers.lanes import OWN_BOT_SECONDS

if TYPE_CHECKING:
    from paddock.tables.model.table import Table

LOOPBACK: Final = "127.0.0.1"
PORT_HELP: Final = "The port; 0 is any free one. Default: 8642, if it is free."


def _variable_for(flag: str) -> str:
    return "PADDOCK_" + flag.removeprefix("--").replace("-", "_").upper()


def _setting(flag: str, metavar: str | None, meaning: str) -> Any:
    """An option that an environment variable can give too."""
    return typer.Option(flag, metavar=metavar, help=meaning, envvar=_variable_for(flag))


Host = Annotated[str | None, _setting("--host", "H", f"The address to listen on. Default: {LOOPBACK}.")]
Port = Annotated[str | None, _setting("--port", "P", PORT_HELP)]
Database = Annotated[
    str | None, _setting("--db", "PATH_OR_URL", "Where tables are kept. Default: your data folder.")
]
PublicUrl = Annotated[
    str | None, _setting("--public-url", "URL", "The address at which a proxy serves Paddock.")
]
TrustedProxies = Annotated[
    list[str] | None,
    _setting("--trusted-proxy", "ADDRESS", "The IP address or network of a proxy elsewhere; may repeat."),
]
OwnBots = Annotated[
    list[str] | None, _setting("--bot", "MODULE:CLASS", "Offer a bot of your own at tables; may repeat.")
]
BotSeconds = Annotated[
    str | None,
    _setting("--bot-seconds", "S", f"The time limit of your bot's moves. Default: {OWN_BOT_SECONDS}."),
]
NoBrowser = Annotated[bool, _setting("--no-browser", None, "Don't open the browser.")]


def by_default(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    db: Database = None,
    no_browser: NoBrowser = False,
    public_url: PublicUrl = None,
    trusted_proxy: TrustedProxies = None,
    bot: OwnBots = None,
    bot_seconds: BotSeconds = None,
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
        _start_from(context)
    elif command != "serve" and _given(context, "COMMANDLINE"):
        raise BadInput(f"Options before {command} belong to serve, not to {command}. Put its own after it.")
    context.obj = context


def serve(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    db: Database = None,
    no_browser: NoBrowser = False,
    public_url: PublicUrl = None,
    trusted_proxy: TrustedProxies = None,
    bot: OwnBots = None,
    bot_seconds: BotSeconds = None,
) -> None:
    """Serve the table and open it in the browser."""
    _start_from(context.obj, context)


def _given(context: typer.Context, source: str) -> dict[str, Any]:
    """The options whose values came from the COMMANDLINE, or from the ENVIRONMENT."""
    return {
        name: value
        for name, value in context.params.items()
        if (found := context.get_parameter_source(name)) and found.name == source
    }


def _start_from(*contexts: typer.Context) -> None:
    """Serves with the flags before and after the word `serve`, and with variables for those left out."""
    flags: dict[str, Any] = {}
    for context in contexts:
        for name, value in _given(context, "COMMANDLINE").items():
            may_repeat = isinstance(value, list | tuple)
            flags[name] = [*flags.get(name, ()), *value] if may_repeat else value
    variables = _given(contexts[0], "ENVIRONMENT")
    try:
        start(**(variables | flags))
    except BadInput as error:
        # Whoever set a variable would look in vain for the flag that a refusal names.
        for name in variables.keys() - flags.keys():
            flag = "--" + name.replace("_", "-")
            if flag in str(error):
                raise BadInput(f"{error} ({_variable_for(flag)} sets {flag} here.)") from None
        raise


def start(
    host: str | None = None,
    port: str | None = None,
    db: str | None = None,
    no_browser: bool = False,
    public_url: str | None = None,
    trusted_proxy: Sequence[str] = (),
    bot: Sequence[str] = (),
    bot_seconds: str | None = None,
    record: "Table | None" = None,
) -> None:
    number = None if port is None else whole_number("--port", port, 0, 65535)
    seconds = (
        OWN_BOT_SECONDS if bot_seconds is None else whole_number("--bot-seconds", bot_seconds, 1, 86_400)
    )
    # An unset shell variable must not mean "every address", or a database that is lost on exit.
    for flag, value in (("--host", host), ("--db", db)):
        if value is not None and not value.strip():
            raise BadInput(f"{flag} is empty. Give it a value, or leave it out.")
    proxies = [_proxy_network(text) for text in trusted_proxy]

    from paddock.web.http.hosts import public_origin
    from paddock.web.server import serve as run_server

    public = "" if public_url is None else public_origin(public_url)
    own_bots = [bot_named("--bot", name) for name in bot]
    run_server(host or LOOPBACK, number, db, not no_browser, public, record, own_bots, proxies, seconds)


def _proxy_network(text: str) -> str:
    try:
        network = ipaddress.ip_network(text.strip())
    except ValueError:
        raise BadInput(
            f"--trusted-proxy is one IP address or network, like 10.0.0.2 or 10.0.0.0/24, not {quote(text)}."
        ) from None
    if network.prefixlen == 0:
        raise BadInput(f"--trusted-proxy {network} would let every client choose its own address.")
    return str(network)
