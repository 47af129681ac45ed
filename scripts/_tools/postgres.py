"""Finds or installs PostgreSQL's programs. The tests start a server of their own with them."""

import shutil
from pathlib import Path

from . import apt
from .commands import SetupError


def prepare() -> None:
    if find() is None:
        apt.install("postgresql")
    if find() is None:
        raise SetupError(
            "The full tier needs PostgreSQL. Install it (on Debian, `sudo apt install postgresql`), "
            "or put its initdb on the PATH."
        )


def find() -> Path | None:
    """The folder of its programs, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None
