"""Finds or installs Node.js, the linters of the browser modules, axe-core and the tests' fonts."""

import hashlib
import re
import shutil
import threading
from pathlib import Path

from . import apt
from .commands import SetupError, output_of, run, say

# ESLint 9 sets this floor.
OLDEST = (18, 18)
_installing = threading.Lock()


def prepare(root: Path) -> str:
    """The linters and the browser tests both ask for it, from two threads."""
    with _installing:
        return _prepare(root)


def _prepare(root: Path) -> str:
    """Fill node_modules from the lock file, and return the path of node."""
    if not (shutil.which("node") and shutil.which("npm")):
        apt.install("nodejs", "npm")
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm or _version(node) < OLDEST:
        raise SetupError(
            f"ESLint, tsc and axe-core need Node.js {OLDEST[0]}.{OLDEST[1]} or newer, with npm, on PATH. "
            "Install it from https://nodejs.org/, or with `brew install node` "
            "or `sudo apt install nodejs npm`."
        )
    stamp = root / "node_modules" / ".paddock-stamp"
    manifests = b"".join((root / name).read_bytes() for name in ("package.json", "package-lock.json"))
    fingerprint = hashlib.sha256(manifests).digest()
    if not stamp.is_file() or stamp.read_bytes() != fingerprint:
        say("Installing ESLint, TypeScript, axe-core and the tests' fonts...")
        run([npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], "`npm ci` failed.")
        stamp.write_bytes(fingerprint)
    return node


def _version(node: str) -> tuple[int, ...]:
    found = re.search(r"v(\d+)\.(\d+)", output_of([node, "--version"]) or "")
    return tuple(map(int, found.groups())) if found else ()
