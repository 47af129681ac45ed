"""Finds or installs a Chromium for the browser tests."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from . import apt
from .commands import WINDOWS, SetupError, output_of, run, say

VARIABLE = "PADDOCK_CHROMIUM"


def prepare(python: Path) -> str | None:
    """The browser's path, or None for Playwright's own."""
    if chosen := os.environ.get(VARIABLE):
        if found := shutil.which(chosen):
            return str(Path(found).absolute())
        raise SetupError(f"{VARIABLE} is {chosen!r}, which is not a program. Correct it or unset it.")
    if found := _find():
        return found
    apt.install("chromium")
    if found := _find():
        return found
    say("Making sure that Playwright has a Chromium of its own...")
    run(
        [python, "-m", "playwright", "install", "chromium"],
        "The browser tests need Chromium or Google Chrome. Install one (on Debian, `sudo apt install "
        f"chromium`), or set {VARIABLE} to the path of one.",
    )
    return None


def _find() -> str | None:
    for candidate in _candidates():
        found = shutil.which(candidate)
        # Ubuntu's chromium-browser may be a stub that only asks for a snap.
        # On Windows, --version would open a window.
        if found and (WINDOWS or output_of([found, "--version"]) is not None):
            return found
    return None


def _candidates() -> Iterator[str]:
    yield from ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    for folder in ("/Applications", f"{Path.home()}/Applications"):
        for name in ("Chromium", "Google Chrome"):
            yield f"{folder}/{name}.app/Contents/MacOS/{name}"
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if variable in os.environ:
            for maker in ("Chromium", "Google/Chrome"):
                yield str(Path(os.environ[variable], maker, "Application", "chrome.exe"))
