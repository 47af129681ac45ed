"""Install the peers if need be, and time Paddock beside them. Try --help."""

import argparse
import os
import shutil
import sys
from pathlib import Path

import _builds
from _environment import PYTHON, ROOT, VENV, exec_program, run, say, sync


def export(commit: str) -> Path:
    """A folder with the files of a commit."""
    checkout, archive = VENV / "against", VENV / "against.zip"
    failure = f"--against takes a commit of this repository, not {commit!r}."
    run("git", "archive", f"--output={archive}", "--end-of-options", commit, failure=failure)
    shutil.rmtree(checkout, ignore_errors=True)
    shutil.unpack_archive(archive, checkout)
    archive.unlink()
    return checkout


def build_option(flag: str, checkout: Path) -> list[str]:
    """The option that names a checkout's compiled build, if it can have one."""
    if os.environ.get("PADDOCK_PURE"):
        return []
    try:
        return [f"{flag}={_builds.make(checkout)}"]
    except SystemExit as stop:
        if not isinstance(stop.code, str):
            raise
        say(f"{stop.code}\nOnly its pure Python will be measured.")
        return []


if __name__ == "__main__":
    # The benchmark itself reads and explains all the options.
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--against")
    options, _ = parser.parse_known_args()
    say("Making sure that OpenSpiel and Catanatron are installed...")
    sync("bench")
    arguments = sys.argv[1:]
    if not options.help:
        if options.against:
            other = export(options.against)
            arguments += [f"--other-checkout={other}", *build_option("--other-build", other)]
        arguments += build_option("--build", ROOT)
    os.chdir(ROOT)
    exec_program(PYTHON, "-m", "benchmarks", *arguments)
