"""Installs Debian's packages, where that needs no password."""

import os
import shutil
import sys
import threading

from .commands import SetupError, output_of, run, say

# The linters' tools and the tests' are installed side by side, and apt-get can't run twice at once.
_TURN = threading.Lock()


def install(*packages: str) -> None:
    """Try to install. The caller looks for the program again, and has advice ready if it is not there."""
    as_root = _as_root()
    if as_root is None:
        return
    names = " and ".join(packages)
    say(f"Installing {names} with apt-get...")
    apt_get = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=120"]
    fetch = [*apt_get, "install", "-y", "--no-install-recommends", *packages]
    with _TURN:
        # One dead source fails the update, though the others may well have the package.
        output_of([*apt_get, "update"])
        try:
            run(fetch, f"apt-get failed on {names}.")
        except SetupError as error:
            say(str(error))


def _as_root() -> list[str] | None:
    """What to put before apt-get, or None if it can't be used."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return None
    if os.geteuid() == 0:
        return []
    return ["sudo", "-n"] if output_of(["sudo", "-n", "true"]) is not None else None
