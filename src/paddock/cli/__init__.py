"""Private: the `paddock` command, one module a command. It knows no game.

Commands import what they need when they run, so that `paddock --help` stays fast.
"""

import atexit
import gc
import sys
from collections.abc import Sequence
from typing import NoReturn


def main(args: Sequence[str] | None = None) -> NoReturn:
    from paddock.cli.app import run  # worker processes import this package too, and need no Typer

    # Else Python searches every module for garbage as it exits, which is a sixth of a short command's time.
    atexit.register(gc.freeze)
    sys.exit(run(args))
