"""Joins the commands, and turns each way of ending into a message and an exit status."""

import sys
from collections.abc import Sequence
from typing import Final

import typer

from paddock.cli import lab_options, output
from paddock.cli.commands import (
    backup,
    box,
    compare,
    copy_db,
    experiment,
    new_game,
    owner,
    replay,
    score,
    serve,
    simulate,
    tournament,
    train,
    tune,
)
from paddock.support.errors import BadInput

PIPE_CLOSED: Final = 1
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve.by_default)
app.command()(serve.serve)
app.command()(score.score)
app.command()(simulate.simulate)
app.command()(tournament.tournament)
app.command()(compare.compare)
app.command()(experiment.experiment)
app.command()(tune.tune)
app.command()(train.train)
app.command()(replay.replay)
app.command()(new_game.new_game)
app.command()(backup.backup)
app.command()(copy_db.copy_db)
app.command()(owner.owner)
boxes = typer.Typer(help="Work with boxes: a game's components as a file.", rich_markup_mode=None)
boxes.command()(box.export)
boxes.command()(box.check)
boxes.command()(box.diff)
boxes.command()(box.schema)
app.add_typer(boxes, name="box")


def run(args: Sequence[str] | None) -> int:
    output.prepare_streams()
    try:
        status = typer.main.get_command(app).main(args, prog_name="paddock", standalone_mode=False)
        sys.stdout.flush()
    except BadInput as error:
        output.complain(str(error))
        return BAD_INPUT
    except typer.TyperException as error:
        output.complain(_misuse(error, sys.argv[1:] if args is None else args))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        output.abandon_stdout()
        return PIPE_CLOSED
    return status if isinstance(status, int) else 0


def _misuse(error: typer.TyperException, args: Sequence[str]) -> str:
    # Typer takes a bot that follows a space for an argument of the command.
    words = [word for arg in args for word in arg.split("=", 1)]
    if "--bots" in words and (hint := lab_options.commas_for(words[words.index("--bots") + 1 :])):
        return hint
    context = getattr(error, "ctx", None)
    return f"{error.format_message()} (See '{context.command_path if context else 'paddock'} --help'.)"
