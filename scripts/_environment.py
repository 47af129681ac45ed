"""Makes `.venv`, has uv fill it from `uv.lock`, and starts programs in it. Standard library only."""

import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

# The scripts keep to syntax that any Python 3.6 can parse, so that it gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Paddock needs Python 3.11 or newer, and this is Python {sys.version.split()[0]}. "
        "Install a newer one from https://www.python.org/downloads/ and run this command with it."
    )

UV_VERSION = "0.13.15"
INTERRUPTED = 130
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if WINDOWS else "python")
# Holds the path at which `.venv` was made. If it is moved or copied, its programs still point there.
_LOCATION = VENV / "paddock-location"


def sync(*groups: str) -> None:
    """Installs the locked packages, with these dependency groups. Other packages stay.

    It needs no network if nothing has changed.
    """
    if not _is_usable():
        _create()
    _LOCATION.write_bytes(os.fsencode(VENV.resolve()))
    if UV_VERSION not in _output(PYTHON, "-m", "uv", "--version").split():
        failure = f"The installer, uv, could not be installed. If this keeps happening, delete {VENV}."
        pip_options = ["--quiet", "--disable-pip-version-check", "--no-user", "--only-binary=:all:"]
        run(PYTHON, "-m", "ensurepip", failure=failure, is_quiet=True)
        run(PYTHON, "-m", "pip", "install", *pip_options, f"uv=={UV_VERSION}", failure=failure)
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(VENV)
    options = ["--quiet", "--frozen", "--inexact", "--system-certs", f"--python={PYTHON}"]
    packages = ["--no-default-groups", "--extra=lab", *(f"--group={group}" for group in groups)]
    failure = "Paddock's dependencies could not be installed."
    run(PYTHON, "-m", "uv", "sync", *options, *packages, failure=failure)


def _is_usable() -> bool:
    if _LOCATION.is_file() and _LOCATION.read_bytes() != os.fsencode(VENV.resolve()):
        return False
    check = "import sys; print(sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix)"
    return _output(PYTHON, "-c", check) == "True"


def _create() -> None:
    say(f"Setting Paddock up in {VENV} (the first time takes a minute or so)...")
    # Unlike venv's own clearing, this doesn't follow a link into somebody's other environment.
    shutil.rmtree(VENV, ignore_errors=True)
    try:
        venv.create(VENV, symlinks=not WINDOWS, with_pip=True)
    except (OSError, ValueError, SystemExit, subprocess.CalledProcessError) as error:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(
            f"{VENV} could not be made: {error}\nPaddock needs a folder that you can write to, and Python's "
            "venv module (on Debian or Ubuntu, `sudo apt install python3-venv`)."
        )


def _output(*command: str | Path) -> str:
    """What the command prints, or nothing if it can't be started."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    except OSError:
        return ""


def say(message: str) -> None:
    """Prints to standard error, since standard output belongs to the program that is being started."""
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path, failure: str, is_quiet: bool = False) -> None:
    """Runs a set-up command in the repository's root, and exits with `failure` if it fails."""
    try:
        status = subprocess.call(command, cwd=ROOT, stdout=subprocess.DEVNULL if is_quiet else sys.stderr)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    if status:
        sys.exit(failure)


def exec_program(*command: str | Path) -> NoReturn:
    """Hands this process's terminal, signals and exit status over to the command."""
    if not WINDOWS:
        os.execv(command[0], command)
    # On Windows exec would return to the prompt at once. Ctrl-C reaches the child too, so just wait for it.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))
